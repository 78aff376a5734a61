//! Users' domains and oracles: sound ones pass, and a planted fault is caught.

use std::fmt;

use tarski_domains::{Analysis, Answers, Cx, Oracle, PointerDomain, Values};
use tarski_fuzz::{Domains, Tally, Trial};
use tarski_ir::{GepFlags, Op, ValueAttributes};
use tarski_lattice::{
    BinaryOp, Flags, Flat, Float, FloatBinaryOp, FloatDomain, FloatType, FloatUnaryOp, Int,
    IntDomain, Integers, Lattice, Predicate,
};

use crate::generated::Odd;

/// Checks that generated programs show no violation.
#[track_caller]
fn passes(analysis: &Analysis, seeds: impl Iterator<Item = u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let outcome = Trial::from_seed(seed).check_analysis(analysis, &mut tally);
        assert_eq!(outcome, Ok(()), "seed {seed}");
    }
    tally
}

/// Checks that some generated program refutes `faulty`, and that `sound` passes it and others.
#[track_caller]
fn tells_apart(sound: &Analysis, faulty: &Analysis) -> Tally {
    let check = |seed| Trial::from_seed(seed).check_analysis(faulty, &mut Tally::default());
    let refutation = (0..2000).find_map(|seed| Some((seed, check(seed).err()?)));
    let (seed, violation) = refutation.expect("some program shows the fault");
    assert!(!["interpreter", "panic", "analysis"].contains(&violation.kind), "{violation}");
    passes(sound, (0..30).chain([seed]))
}

/// The kind of fact that a module refutes.
fn refuted(text: &str, analysis: &Analysis) -> Option<&'static str> {
    Trial::new(text).check_analysis(analysis, &mut Tally::default()).err().map(|it| it.kind)
}

#[test]
fn a_domain_of_integers_in_the_product_and_alone() {
    for is_alone in [false, true] {
        let base = || Analysis::standard().alone(is_alone);
        let (sound, faulty) =
            (base().with_integers::<Flat<Odd<true>>>(), base().with_integers::<Flat<Odd<false>>>());
        assert!(tells_apart(&sound, &faulty).facts.contains_key("parity"));
    }
}

/// Whether a float may be below zero. The faulty one takes a difference for a sum.
#[derive(Clone, Debug, PartialEq)]
struct Sign<const IS_RIGHT: bool> {
    has_members: bool,
    may_be_negative: bool,
}

impl<const IS_RIGHT: bool> fmt::Display for Sign<IS_RIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl<const IS_RIGHT: bool> Lattice for Sign<IS_RIGHT> {
    fn join(&mut self, other: &Self) -> bool {
        let old = self.clone();
        self.has_members |= other.has_members;
        self.may_be_negative |= other.may_be_negative;
        *self != old
    }
}

impl<const IS_RIGHT: bool> FloatDomain for Sign<IS_RIGHT> {
    const NAME: &'static str = "sign";

    fn empty(_: FloatType) -> Self {
        Self { has_members: false, may_be_negative: false }
    }
    fn full(_: FloatType) -> Self {
        Self { has_members: true, may_be_negative: true }
    }
    fn constant(value: Float) -> Self {
        Self { has_members: true, may_be_negative: value.value() < 0.0 }
    }
    fn contains(&self, value: Float) -> bool {
        Self::constant(value).leq(self)
    }
    fn unary(op: FloatUnaryOp, _: FloatType, _: &Self) -> Self {
        Self { has_members: true, may_be_negative: op != FloatUnaryOp::Abs }
    }
    fn binary(op: FloatBinaryOp, _: FloatType, left: &Self, right: &Self) -> Self {
        let is_sum = op == FloatBinaryOp::Add || !IS_RIGHT && op == FloatBinaryOp::Sub;
        Self {
            has_members: true,
            may_be_negative: !is_sum || left.may_be_negative || right.may_be_negative,
        }
    }
}

#[test]
fn a_domain_of_floats() {
    let text = "define double @f(double noundef %x) {
        %size = call double @llvm.fabs.f64(double %x)
        %rest = fsub double 0.25, %size
        ret double %rest
    }";
    let (sound, faulty) = (
        Analysis::standard().with_floats::<Sign<true>>(),
        Analysis::standard().with_floats::<Sign<false>>(),
    );
    assert_eq!(refuted(text, &sound), None);
    assert_eq!(refuted(text, &faulty.clone().only(["sign"])), Some("sign"));
    assert!(passes(&sound, 0..30).facts.contains_key("sign"));
}

/// How many low bits of an address are zero, up to 8. The faulty one overlooks offsets.
#[derive(Clone, Debug, PartialEq)]
struct Aligned<const IS_RIGHT: bool>(u32);

impl<const IS_RIGHT: bool> fmt::Display for Aligned<IS_RIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", 1 << self.0)
    }
}

impl<const IS_RIGHT: bool> Lattice for Aligned<IS_RIGHT> {
    fn join(&mut self, other: &Self) -> bool {
        let changes = other.0 < self.0;
        self.0 = self.0.min(other.0);
        changes
    }
}

impl<const IS_RIGHT: bool> PointerDomain for Aligned<IS_RIGHT> {
    const NAME: &'static str = "aligned";

    fn full() -> Self {
        Self(0)
    }
    fn declared(attributes: &ValueAttributes) -> Self {
        Self(attributes.align_log2.min(8).into())
    }
    fn offset(&self, bytes: &Integers, _: GepFlags) -> Self {
        Self(if IS_RIGHT { self.0.min(bytes.trailing_zeros()) } else { self.0 })
    }
    fn address(&self, width: u32) -> Integers {
        let mask = Integers::constant(Int::new(width, u128::MAX << self.0));
        Integers::binary(BinaryOp::And, Flags::empty(), width, &Integers::full(width), &mask)
    }
}

#[test]
fn a_domain_of_pointers() {
    let text = "define ptr @f(ptr noundef nonnull align 4 %p) {
        %next = getelementptr i8, ptr %p, i64 2
        ret ptr %next
    }";
    let (sound, faulty) = (
        Analysis::standard().with_pointers::<Aligned<true>>(),
        Analysis::standard().with_pointers::<Aligned<false>>(),
    );
    assert_eq!(refuted(text, &sound), None);
    assert_eq!(refuted(text, &faulty), Some("aligned"));
    assert!(passes(&sound, 0..30).facts.contains_key("aligned"));
}

/// Says that `x & y` is at most `x`, as unsigned integers. The liar says that it is less.
struct Masks<const IS_RIGHT: bool>;

impl<const IS_RIGHT: bool> Oracle for Masks<IS_RIGHT> {
    const NAME: &'static str = "masks";

    fn answer<'s>(&self, _: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        let body = values.body();
        for inst in body.insts().filter(|&inst| values.is_live(inst)) {
            if let Op::Binary(BinaryOp::And, _) = body.inst(inst).op
                && let Some(bound) = values.integers(body.operands(inst)[0])
            {
                let (width, test) =
                    (bound.width(), if IS_RIGHT { Predicate::Ule } else { Predicate::Ult });
                answers.integers(inst.into(), Integers::full(width).refine(test, width, &bound));
            }
        }
    }
}

#[test]
fn an_oracle() {
    tells_apart(
        &Analysis::standard().with_oracle(Masks::<true>),
        &Analysis::standard().with_oracle(Masks::<false>),
    );
}

#[test]
fn the_command_s_own_product() {
    for domains in [Domains::Product, Domains::Alone] {
        let mut tally = Tally::default();
        for seed in 0..40 {
            let mut trial = Trial::from_seed(seed);
            trial.domains = domains;
            assert_eq!(trial.check(&mut tally), Ok(()), "seed {seed}");
        }
        assert!(
            tally.facts.contains_key("magnitude") && tally.facts.contains_key("float-intervals")
        );
    }
}
