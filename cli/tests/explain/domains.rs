//! A user's domain in the product is explained, and named where it decides something.

use std::fmt;

use tarski::ir::{GepFlags, ValueAttributes};
use tarski::lattice::{
    BinaryOp, Flags, Flat, FlatIntDomain, FloatDomain, FloatIntervals, Int, IntDomain, Integers,
    Lattice, Predicate,
};
use tarski::{Analysis, PointerDomain};

use crate::analyze_text;

const DOMAINS: &str = include_str!("domains.ll");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Parity {
    Even,
    Odd,
}

impl FlatIntDomain for Parity {
    const NAME: &'static str = "parity";

    fn of(value: Int) -> Self {
        if value.unsigned() & 1 == 0 { Self::Even } else { Self::Odd }
    }

    fn binary(op: BinaryOp, _: Flags, a: Option<Self>, b: Option<Self>) -> Option<Self> {
        match op {
            BinaryOp::Add => Some(if a? == b? { Self::Even } else { Self::Odd }),
            BinaryOp::Mul if [a, b].contains(&Some(Self::Even)) => Some(Self::Even),
            _ => None,
        }
    }
}

/// The parity of an address, if it is known.
#[derive(Clone, Debug, PartialEq)]
struct LowBit(Option<Parity>);

impl fmt::Display for LowBit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |parity| write!(f, "{parity:?}"))
    }
}

impl Lattice for LowBit {
    fn leq(&self, other: &Self) -> bool {
        self == other || other.0.is_none()
    }

    fn join(&mut self, other: &Self) -> bool {
        !other.leq(self) && self.0.take().is_some()
    }
}

impl PointerDomain for LowBit {
    const NAME: &'static str = "low-bit";

    fn full() -> Self {
        Self(None)
    }

    fn declared(attributes: &ValueAttributes) -> Self {
        Self((attributes.align_log2 > 0).then_some(Parity::Even))
    }

    fn offset(&self, bytes: &Integers, _: GepFlags) -> Self {
        let step = bytes.as_constant().map(Parity::of);
        Self(Parity::binary(BinaryOp::Add, Flags::empty(), self.0, step))
    }

    fn compare(predicate: Predicate, left: &Self, right: &Self) -> Option<bool> {
        (predicate == Predicate::Eq && left.0? != right.0?).then_some(false)
    }
}

fn analysis() -> Analysis {
    let integers = Analysis::standard().with_integers::<Flat<Parity>>();
    integers.with_floats::<FloatIntervals>().with_pointers::<LowBit>()
}

#[test]
fn a_dead_branch_shows_the_elements_that_decided_it() {
    let mut analyzed = analyze_text(DOMAINS, &analysis());
    let texts = ["integers:dead", "floats:dead", "pointers:dead"]
        .map(|position| analyzed.why(position, "liveness").unwrap().to_string());
    for (text, name) in texts.iter().zip(["parity", FloatIntervals::NAME, "low-bit"]) {
        assert!(text.contains(&format!("the domain `{name}` shows")), "{text}");
        assert!(text.contains(&format!("{name}: ")), "{text}");
    }
    insta::assert_snapshot!(texts.concat());
}

#[test]
fn an_export_is_blamed_only_where_the_domain_would_use_what_it_lacks() {
    let mut analyzed = analyze_text(DOMAINS, &analysis());
    for (position, kind, cause, end) in [
        ("integers:half", "parity", "unmodelled", "integers:%half"),
        ("integers:next", "parity", "exported", "integers"),
        ("floats:any", FloatIntervals::NAME, "exported", "floats"),
        ("pointers:any", "low-bit", "exported", "pointers"),
    ] {
        let why = analyzed.why(position, kind).unwrap();
        let last = why.chain.last().map(|step| &*step.position);
        assert_eq!((why.holds, why.cause, last), (false, Some(cause), Some(end)), "{why}");
    }
}

#[test]
fn an_element_rests_on_those_of_the_operands() {
    let mut analyzed = analyze_text(DOMAINS, &analysis());
    let questions = [
        ("integers:odd", "parity"),
        ("floats:sum", FloatIntervals::NAME),
        ("pointers:odd", "low-bit"),
    ];
    let texts = questions.map(|(position, kind)| analyzed.why(position, kind).unwrap().to_string());
    insta::assert_snapshot!(texts.concat());
}
