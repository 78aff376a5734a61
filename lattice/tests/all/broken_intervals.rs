//! The law kit, given a user's interval domain that is correct but for one planted fault.

use std::fmt;

use tarski_lattice::laws::{Laws, check_domain, check_operations};
use tarski_lattice::{
    BinaryOp, CastOp, Flags, Int, IntDomain, KnownBits, Lattice, PotentialValues,
};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    JoinKeepsLow,
    WideningIsJoin,
    WidensOnlyUp,
    WidensOnlyDown,
    WideningCreeps,
    AddIgnoresWrapping,
    ZextIsSextFrom(u32),
}
use Fault::*;

thread_local! {
    static PLANTED: std::cell::Cell<Option<Fault>> = const { std::cell::Cell::new(None) };
}

fn has(fault: Fault) -> bool {
    PLANTED.get() == Some(fault)
}

/// The least and the greatest signed member.
#[derive(Clone, Debug, PartialEq)]
struct Interval(Option<(i128, i128)>);

fn limits(width: u32) -> (i128, i128) {
    (i128::MIN >> (128 - width), i128::MAX >> (128 - width))
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl Lattice for Interval {
    fn join(&mut self, other: &Self) -> bool {
        let joined = match (self.0, other.0) {
            (Some(a), Some(b)) if has(JoinKeepsLow) => Some((a.0, a.1.max(b.1))),
            (Some(a), Some(b)) => Some((a.0.min(b.0), a.1.max(b.1))),
            (a, b) => a.or(b),
        };
        std::mem::replace(&mut self.0, joined) != joined
    }
}

impl IntDomain for Interval {
    const NAME: &'static str = "interval";

    fn empty(_: u32) -> Self {
        Self(None)
    }
    fn full(width: u32) -> Self {
        Self(Some(limits(width)))
    }
    fn constant(value: Int) -> Self {
        Self(Some((value.signed(), value.signed())))
    }
    fn contains(&self, value: Int) -> bool {
        self.0.is_some_and(|(low, high)| (low..=high).contains(&value.signed()))
    }
    fn binary(op: BinaryOp, _: Flags, width: u32, left: &Self, right: &Self) -> Self {
        let (Some(a), Some(b)) = (left.0, right.0) else { return Self(None) };
        let (min, max) = limits(width);
        match (op, a.0.checked_add(b.0).zip(a.1.checked_add(b.1))) {
            (BinaryOp::Add, Some((low, high))) if min <= low && high <= max => {
                Self(Some((low, high)))
            }
            (BinaryOp::Add, Some((low, high))) if has(AddIgnoresWrapping) => {
                Self(Some((low.clamp(min, max), high.clamp(min, max))))
            }
            _ => Self::full(width),
        }
    }
    fn cast(op: CastOp, _: Flags, from: u32, to: u32, operand: &Self) -> Self {
        let keeps_sign = has(ZextIsSextFrom(from));
        match op {
            CastOp::SExt => operand.clone(),
            CastOp::ZExt if keeps_sign || operand.0.is_none_or(|(low, _)| low >= 0) => {
                operand.clone()
            }
            _ => Self::full(to),
        }
    }
    fn widen_towards(&mut self, newer: &Self, width: u32, _: &[Int]) -> bool {
        let (old, changed, (min, max)) = (self.0, self.join(newer), limits(width));
        if let (Some(old), Some((low, high))) = (old, &mut self.0) {
            if *low < old.0 && !has(WideningIsJoin) && !has(WidensOnlyUp) {
                *low = min;
            }
            if *high > old.1 && !has(WideningIsJoin) && !has(WidensOnlyDown) {
                *high = if has(WideningCreeps) { high.saturating_add(1000).min(max) } else { max };
            }
        }
        changed
    }
}

fn check() {
    check_domain::<Interval>();
    check_operations::<Interval>(3);
}

#[test]
fn the_correct_domain_passes() {
    check();
}

macro_rules! refuted {
    ($($name:ident: $fault:expr => $message:literal,)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            PLANTED.set(Some($fault));
            check();
        }
    )*};
}

refuted! {
    a_join_that_keeps_its_low_bound: JoinKeepsLow => "the law \"order is antisymmetric\" is broken",
    a_widening_that_only_joins: WideningIsJoin => "\"widening ends\" is broken by a chain",
    a_widening_of_the_high_bound_only: WidensOnlyUp => "\"widening ends\" is broken by a chain",
    a_widening_of_the_low_bound_only: WidensOnlyDown => "\"widening ends\" is broken by a chain",
    a_widening_that_creeps: WideningCreeps => "\"widening ends\" is broken by a chain",
    an_add_that_ignores_wrapping: AddIgnoresWrapping => "\"add is sound\" is broken",
    a_zext_that_is_wrong_from_1_bit: ZextIsSextFrom(1) => "from 1 to 3 bits",
    a_zext_that_is_wrong_from_8_bits: ZextIsSextFrom(8) => "from 8 to 16 bits",
    a_zext_that_is_wrong_from_16_bits: ZextIsSextFrom(16) => "from 16 to 32 bits",
    a_zext_that_is_wrong_from_32_bits: ZextIsSextFrom(32) => "\"zext is sound\" is broken",
    a_zext_that_is_wrong_from_64_bits: ZextIsSextFrom(64) => "from 64 to 128 bits",
}

#[test]
fn an_endless_widening_is_found_with_two_samples() {
    PLANTED.set(Some(WidensOnlyUp));
    let samples = [Interval::empty(64), Interval::full(64)];
    let failures = Laws::exhaustive(samples).domain(64).failures();
    assert!(!failures.is_empty() && failures.iter().all(|it| it.law == "widening ends"));
}

#[test]
fn a_join_is_a_widening_where_the_height_is_small() {
    check_domain::<KnownBits>();
    check_domain::<PotentialValues<Int>>();
    PLANTED.set(Some(WideningIsJoin));
    Laws::<Interval>::of_width(7).domain(7).check();
}
