//! The law kit, given domains of integers with one fault each.

use std::fmt;

use tarski_lattice::laws::{Laws, Operations};
use tarski_lattice::{
    BinaryOp, CastOp, Flags, Int, IntDomain, Lattice, Predicate, Range, UnaryOp, WrappedRange,
};

thread_local! {
    /// The law that `Faulty` is meant to break.
    static BREAKS: std::cell::Cell<&'static str> = const { std::cell::Cell::new("") };
}

fn breaks(law: &str) -> bool {
    BREAKS.get() == law
}

#[derive(Clone, Debug, PartialEq, Lattice)]
struct Faulty(Range);

impl fmt::Display for Faulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl IntDomain for Faulty {
    const NAME: &'static str = "faulty";

    fn empty(width: u32) -> Self {
        if breaks("empty is least") { Self::full(width) } else { Self(Range::empty(width)) }
    }
    fn full(width: u32) -> Self {
        if breaks("full is greatest") { Self::empty(width) } else { Self(Range::full(width)) }
    }
    fn constant(value: Int) -> Self {
        Self(Range::constant(value))
    }
    fn contains(&self, value: Int) -> bool {
        self.0.contains(value) && !breaks("contains is sound")
    }
    fn is_full(&self, width: u32) -> bool {
        self.0.is_full(width) && !breaks("empty and full are recognised")
    }
    fn as_constant(&self) -> Option<Int> {
        self.0.to_range().filter(|_| breaks("as_constant is sound")).map(|range| range.first)
    }
    fn to_range(&self) -> Option<WrappedRange> {
        let first = self.0.to_range().filter(|_| breaks("to_range is sound"))?.first;
        Some(WrappedRange { first, last: first })
    }
    fn members(&self, _: usize) -> Option<Vec<Int>> {
        breaks("members is sound").then(Vec::new)
    }
    fn trailing_zeros(&self) -> u32 {
        breaks("trailing_zeros is sound").into()
    }
    fn binary(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        if breaks("add is monotone") && left.0.as_constant().is_some() {
            return Self::full(width);
        }
        let flags = if breaks("add is sound") { Flags::NSW } else { flags };
        Self(Range::binary(op, flags, width, &left.0, &right.0))
    }
    fn unary(_: UnaryOp, _: Flags, width: u32, operand: &Self) -> Self {
        if breaks("abs is sound") { operand.clone() } else { Self::full(width) }
    }
    fn cast(op: CastOp, flags: Flags, from: u32, to: u32, operand: &Self) -> Self {
        let op = if breaks("sext is sound") && op == CastOp::SExt { CastOp::ZExt } else { op };
        Self(Range::cast(op, flags, from, to, &operand.0))
    }
    fn compare(_: Predicate, _: Flags, _: u32, _: &Self, _: &Self) -> Option<bool> {
        breaks("icmp eq is sound").then_some(false)
    }
    fn overflows(_: BinaryOp, _: Flags, _: u32, _: &Self, _: &Self) -> Option<bool> {
        breaks("overflow of add nsw is sound").then_some(false)
    }
    fn refine(&self, _: Predicate, _: u32, other: &Self) -> Self {
        if breaks("refine ne is sound") { other.clone() } else { self.clone() }
    }
    fn intersect(&self, other: &Self) -> Self {
        if breaks("intersection lowers") { other.clone() } else { self.clone() }
    }
    fn widen_towards(&mut self, newer: &Self, width: u32, thresholds: &[Int]) -> bool {
        !breaks("widen_towards is sound") && self.0.widen_towards(&newer.0, width, thresholds)
    }
    fn limit(&mut self, _: usize) {
        if let Some(range) = self.0.to_range().filter(|_| breaks("a limit raises")) {
            *self = Self::constant(range.first);
        }
    }
}

#[test]
fn each_faulty_operation_is_named() {
    for law in [
        "contains is sound",
        "as_constant is sound",
        "to_range is sound",
        "members is sound",
        "trailing_zeros is sound",
        "add is sound",
        "add is monotone",
        "overflow of add nsw is sound",
        "abs is sound",
        "sext is sound",
        "icmp eq is sound",
        "refine ne is sound",
        "widen_towards is sound",
    ] {
        BREAKS.set(law);
        for width in [2, 64] {
            assert_eq!(Operations::<Faulty>::new(width).run().unwrap_err().law, law, "{width}");
        }
    }
}

#[test]
fn each_law_of_domains_catches_its_fault() {
    for law in [
        "empty is least",
        "full is greatest",
        "empty and full are recognised",
        "intersection lowers",
        "a limit raises",
    ] {
        BREAKS.set(law);
        let constants = (0..4).map(|value| Faulty::constant(Int::new(8, value)));
        let samples =
            Laws::exhaustive(constants.chain([Faulty(Range::from_range(WrappedRange {
                first: Int::new(8, 0),
                last: Int::new(8, 9),
            }))]));
        assert_eq!(samples.domain(8).run().unwrap_err().law, law);
    }
}

#[test]
fn precision_tells_the_best_from_the_rest() {
    BREAKS.set("");
    let scores = Operations::<Faulty>::new(2).check().scores;
    let best =
        |name: &str| scores.iter().find(|score| score.operation == name).map(|s| (s.best, s.tried));
    assert_eq!(best("add"), Some((256, 256)));
    // A count of two bits is never all four values, and so top is never the best.
    assert_eq!(best("ctpop"), Some((0, 16)));
}
