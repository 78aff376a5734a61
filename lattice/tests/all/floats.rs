//! Concrete floats, and float intervals.

use tarski_lattice::FloatBinaryOp::{
    Add, CopySign, Div, MinNum, Minimum, MinimumNum, Mul, Rem, Sub,
};
use tarski_lattice::FloatType::{Double, Single};
use tarski_lattice::laws::{Laws, check_floats, check_lattice};
use tarski_lattice::{
    Float, FloatClasses, FloatDomain, FloatIntervals, FloatOutcomes, FloatUnaryOp, Int,
    WrappedRange,
};

const INFINITY: f64 = f64::INFINITY;

fn number(value: f64) -> Float {
    Float::new(Double, value)
}

fn between(low: f64, high: f64) -> FloatIntervals {
    FloatIntervals::from_bounds(number(low), number(high))
}

fn only(value: f64) -> FloatIntervals {
    FloatIntervals::constant(number(value))
}

#[test]
fn intervals_are_lawful_and_sound() {
    check_floats::<FloatIntervals>();
    for ty in [Single, Double] {
        check_lattice(crate::combinators::serialising(Laws::<FloatIntervals>::of_floats(ty)), ty);
    }
}

#[test]
fn singles_round_as_the_machine_does() {
    let singles = (0..300u32).map(|n| f32::from_bits(n.wrapping_mul(0x9e37_79b9)));
    let same = |ours: Float, real: f32| {
        ours.bits() == u64::from(real.to_bits()) || ours.is_nan() && real.is_nan()
    };
    let single = |x: f32| Float::from_bits(Single, x.to_bits().into());
    for x in singles.clone() {
        assert!(same(FloatUnaryOp::Sqrt.evaluate(single(x)), x.sqrt()), "{x}");
        for y in singles.clone() {
            for (op, real) in [(Add, x + y), (Sub, x - y), (Mul, x * y), (Div, x / y), (Rem, x % y)]
            {
                assert!(same(op.evaluate(single(x), single(y))[0], real), "{op:?} {x} {y}");
            }
        }
    }
    // As a double this is a tie between two singles, which it is not itself.
    let above_tie = Int::new(64, (1 << 60) + (1 << 36) + 1);
    assert_eq!(
        Float::from_int(Single, false, above_tie).value(),
        ((1u64 << 60) + (1 << 37)) as f64
    );
}

#[test]
fn arithmetic_keeps_zeros_infinities_and_nan_apart() {
    for (op, left, right, expected) in [
        (Add, only(0.1), only(0.2), "0.30000000000000004"),
        (Add, only(-0.0), only(-0.0), "-0.0"),
        (Sub, between(1.0, 2.0), between(1.0, 2.0), "-1.0..=-5e-324 or 0.0..=1.0"),
        (Sub, only(INFINITY), between(0.0, INFINITY), "inf or NaN"),
        (Mul, between(0.0, 1.0), between(-2.0, -1.0), "-2.0..=-0.0"),
        (Mul, between(0.0, 1.0), only(INFINITY), "inf or NaN"),
        (Mul, only(1e300), between(1.0, 1e300), "1e300..=inf"),
        (Div, only(1.0), between(-2.0, 4.0), "-inf..=-0.5 or 0.25..=inf"),
        (Rem, between(0.0, 100.0), only(-1.0), "0.0..=0.9999999999999999"),
        (CopySign, only(2.0), only(f64::NAN), "-2.0 or 2.0"),
        (Minimum, only(0.0), only(-0.0), "-0.0"),
        (Minimum, only(1.0), only(f64::NAN), "NaN"),
        (MinimumNum, only(1.0), only(f64::NAN), "1.0"),
        (MinNum, only(1.0), only(f64::NAN), "1.0 or NaN"),
    ] {
        let result = FloatIntervals::binary(op, Double, &left, &right);
        assert_eq!(result.to_string(), expected, "{op:?} of {left} and {right}");
    }
    let root = FloatIntervals::unary(FloatUnaryOp::Sqrt, Double, &between(-1.0, 4.0));
    assert_eq!(root.to_string(), "-0.0..=2.0 or NaN");
}

#[test]
fn a_comparison_refines_and_is_decided() {
    let (any, zero) = (FloatIntervals::full(Double), only(0.0));
    let refined = |predicate| any.refine(predicate, Double, &zero).to_string();
    assert_eq!(refined(FloatOutcomes::EQUAL), "-0.0..=0.0");
    assert_eq!(refined(FloatOutcomes::GREATER), "5e-324..=inf");
    assert_eq!(refined(!FloatOutcomes::GREATER), "-inf..=0.0 or NaN");
    let outcomes = FloatIntervals::compare(Double, &between(-0.0, 1.0), &zero);
    assert_eq!(outcomes.decide(FloatOutcomes::LESS), Some(false));
    assert_eq!(outcomes.decide(FloatOutcomes::LESS.swapped()), None);
    assert_eq!(outcomes.decide(!FloatOutcomes::LESS), Some(true));
}

#[test]
fn flushing_lets_a_denormal_be_zero() {
    assert_eq!(only(-1e-320).or_flushed(Double).to_string(), "-1e-320..=0.0");
    assert_eq!(only(1.0).or_flushed(Double), only(1.0));
    let zeros =
        FloatIntervals::full(Double).refine_flushed(FloatOutcomes::EQUAL, Double, &only(0.0));
    assert_eq!(zeros.classes(Double).to_string(), "nsub nzero pzero psub");
}

#[test]
fn integers_convert_both_ways() {
    let range = |first, last| WrappedRange {
        first: Int::from_signed(8, first),
        last: Int::from_signed(8, last),
    };
    assert_eq!(FloatIntervals::from_ints(Double, true, range(-3, 9)), between(-3.0, 9.0));
    assert_eq!(FloatIntervals::from_ints(Double, false, range(-3, 9)), between(0.0, 255.0));
    assert_eq!(between(-2.5, 1e9).to_ints(Double, true, 8), Some(range(-2, 127)));
    assert!(between(-0.9, 255.9).fits_int(Double, false, 8));
    assert!(!between(0.0, 256.0).fits_int(Double, false, 8));
    assert!(!FloatIntervals::from_classes(Double, FloatClasses::QNAN).fits_int(Double, true, 8));
}

#[test]
fn widening_stops_at_a_threshold_and_then_short_of_infinity() {
    let mut counter = between(0.0, 2.0);
    counter.widen_towards(&only(3.0), Double, &[number(10.0)]);
    assert_eq!(counter, between(0.0, 10.0));
    counter.widen_towards(&only(11.0), Double, &[number(10.0)]);
    assert_eq!(counter, between(0.0, f64::MAX));
}

#[test]
fn a_stored_interval_with_a_nan_for_a_bound_is_refused() {
    let text = r#"{"ty":"Single","intervals":[[0,2143289344]],"nan":false}"#;
    let error = serde_json::from_str::<FloatIntervals>(text).unwrap_err();
    assert!(error.to_string().contains("encodes no interval"), "{error}");
}
