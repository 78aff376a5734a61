//! The law kit, given domains of floats with one fault each.

use std::fmt;

use tarski_lattice::laws::{check_floats, try_floats};
use tarski_lattice::{
    Float, FloatBinaryOp, FloatClasses, FloatDomain, FloatIntervals, FloatOutcomes, FloatType,
    FloatUnaryOp, Lattice,
};

thread_local! {
    /// The law that `Faulty` is meant to break.
    static BREAKS: std::cell::Cell<&'static str> = const { std::cell::Cell::new("") };
}

/// It leaves out what it can, so that the defaults are tried too.
#[derive(Clone, Debug, PartialEq, Lattice)]
struct Faulty(FloatIntervals);

impl Faulty {
    /// Loses the classes `lost`, if that is to break `law`.
    fn losing(set: FloatIntervals, ty: FloatType, law: &str, lost: FloatClasses) -> Self {
        let lost = if BREAKS.get() == law { lost } else { FloatClasses::empty() };
        Self(set.intersect(&FloatIntervals::from_classes(ty, !lost)))
    }
}

impl fmt::Display for Faulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FloatDomain for Faulty {
    const NAME: &'static str = "faulty";

    fn empty(ty: FloatType) -> Self {
        Self(FloatIntervals::empty(ty))
    }
    fn full(ty: FloatType) -> Self {
        Self(FloatIntervals::full(ty))
    }
    fn constant(value: Float) -> Self {
        Self(FloatIntervals::constant(value))
    }
    fn contains(&self, value: Float) -> bool {
        self.0.contains(value)
    }
    fn from_bounds(low: Float, high: Float) -> Self {
        Self(FloatIntervals::from_bounds(low, high))
    }
    fn bounds(&self) -> Option<(Float, Float)> {
        self.0.bounds()
    }
    fn unary(op: FloatUnaryOp, ty: FloatType, operand: &Self) -> Self {
        let result = FloatIntervals::unary(op, ty, &operand.0);
        match op {
            FloatUnaryOp::Ceil => Self::losing(result, ty, "ceil is sound", FloatClasses::NZERO),
            _ => Self(result),
        }
    }
    fn binary(op: FloatBinaryOp, ty: FloatType, left: &Self, right: &Self) -> Self {
        let result = FloatIntervals::binary(op, ty, &left.0, &right.0);
        let has_nan = [left, right].iter().any(|it| it.contains(Float::new(ty, f64::NAN)));
        match op {
            FloatBinaryOp::Mul if !has_nan => {
                Self::losing(result, ty, "mul is sound", FloatClasses::NAN)
            }
            FloatBinaryOp::Add => Self::losing(result, ty, "add is sound", FloatClasses::NZERO),
            _ => Self(result),
        }
    }
    fn convert(from: FloatType, to: FloatType, operand: &Self) -> Self {
        let result = FloatIntervals::convert(from, to, &operand.0);
        let overflow = FloatClasses::PINF - operand.classes(from);
        Self::losing(result, to, "convert is sound", overflow)
    }
    fn compare(ty: FloatType, left: &Self, right: &Self) -> FloatOutcomes {
        let mut outcomes = FloatIntervals::compare(ty, &left.0, &right.0);
        if BREAKS.get() == "compare is sound" && left.0.intersect(&right.0).is_empty(ty) {
            // This forgets that the two zeros are equal.
            outcomes -= FloatOutcomes::EQUAL;
        }
        outcomes
    }
    fn refine(&self, predicate: FloatOutcomes, ty: FloatType, other: &Self) -> Self {
        Self::losing(
            self.0.refine(predicate, ty, &other.0),
            ty,
            "refine is sound",
            FloatClasses::NAN,
        )
    }
    fn widen_towards(&mut self, newer: &Self, ty: FloatType, thresholds: &[Float]) -> bool {
        match BREAKS.get() {
            "widening ends" => self.join(newer),
            _ => self.0.widen_towards(&newer.0, ty, thresholds),
        }
    }
}

#[test]
fn the_defaults_are_sound() {
    check_floats::<Faulty>();
}

#[test]
fn each_fault_is_named() {
    for law in [
        "widening ends",
        "ceil is sound",
        "add is sound",
        "mul is sound",
        "convert is sound",
        "compare is sound",
        "refine is sound",
    ] {
        BREAKS.set(law);
        assert_eq!(try_floats::<Faulty>().expect_err(law).law, law);
    }
}
