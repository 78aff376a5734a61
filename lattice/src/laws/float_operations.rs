//! Checks the operations of a domain of floats against concrete arithmetic.

use std::fmt::{Debug, Display};

use super::Failure;
use super::float_samples::{Sample, ordered, sampled, special, special_constants, values};
use super::runner::{after, draw, joined};
use super::samples::{COMMON_WIDTHS, integers};
use crate::{
    Float, FloatBinaryOp, FloatClasses, FloatDomain, FloatOutcomes, FloatType, FloatUnaryOp, Int,
    WrappedRange,
};

const SAMPLES: usize = 256;
const PAIRS: usize = 512;

pub(super) fn check<D: FloatDomain>(ty: FloatType) -> Result<(), Failure> {
    constructors::<D>(ty)?;
    from_integers::<D>(ty)?;
    let (constants, samples) = (special_constants::<D>(ty), sampled::<D>(ty, SAMPLES));
    for sample in constants.iter().chain(&samples) {
        queries(ty, sample)?;
        of_one_operand(ty, sample)?;
    }
    // Drawn pairs would seldom be, say, the two zeros.
    for a in &constants {
        constants.iter().try_for_each(|b| of_two_operands(ty, a, b))?;
    }
    let mut pairs = draw(&(0..SAMPLES, 0..SAMPLES), PAIRS);
    pairs.sort_by_key(|&(a, b)| a + b);
    pairs.into_iter().try_for_each(|(a, b)| of_two_operands(ty, &samples[a], &samples[b]))
}

/// Fails with the first of `inputs` that `answer` does not allow for.
fn sound<T: Debug + Copy>(
    name: impl Display,
    operands: impl Debug,
    answer: impl Debug,
    inputs: impl IntoIterator<Item = T>,
    is_covered: impl Fn(T) -> bool,
) -> Result<(), Failure> {
    let Some(input) = inputs.into_iter().find(|&input| !is_covered(input)) else { return Ok(()) };
    let values = format!("{operands:?}, giving {answer:?}, which is wrong for {input:?}");
    Err(Failure::new(format!("{name} is sound").to_lowercase(), values))
}

/// Everything else trusts `contains`, so it is tied to what makes elements first.
fn constructors<D: FloatDomain>(ty: FloatType) -> Result<(), Failure> {
    let values = [special(ty), values(ty, 64)].concat();
    let all = || values.iter().copied();
    for value in all() {
        let elements = [D::constant(value), D::full(ty), D::empty(ty)];
        let same = all().filter(|&x| x == value || x.is_nan() && value.is_nan());
        sound("contains", value, &elements, same, |x| {
            elements.each_ref().map(|element| element.contains(x)) == [true, true, false]
        })?;
    }
    for [low, high] in values.windows(2).map(|ends| ordered(ends[0], ends[1])) {
        let element = D::from_bounds(low, high);
        let within = all().filter(|x| (low.rank()..=high.rank()).contains(&x.rank()));
        sound("from_bounds", (low, high), &element, within, |x| element.contains(x))?;
    }
    for classes in FloatClasses::all().iter().flat_map(|class| [class, !class]) {
        let element = D::from_classes(ty, classes);
        let within = all().filter(|&x| classes.intersects(FloatClasses::of(x)));
        sound("from_classes", classes, &element, within, |x| element.contains(x))?;
    }
    Ok(())
}

fn conversions() -> impl Iterator<Item = (bool, u32)> {
    COMMON_WIDTHS.into_iter().flat_map(|width| [(true, width), (false, width)])
}

fn from_integers<D: FloatDomain>(ty: FloatType) -> Result<(), Failure> {
    for (is_signed, width) in conversions() {
        let sign = 1u128 << (width - 1);
        let edges = [0, u128::MAX, sign - 1, sign].map(|bits| Int::new(width, bits));
        for [first, other, inner] in draw(&[(); 3].map(|()| integers(width)), 32) {
            for range in [first, other].map(|last| WrappedRange { first, last }) {
                let element = D::from_ints(ty, is_signed, range);
                let members = edges.into_iter().chain([first, other, inner]);
                let members = members.filter(|&x| range.contains(x));
                sound("from_ints", (is_signed, range), &element, members, |x| {
                    element.contains(Float::from_int(ty, is_signed, x))
                })?;
            }
        }
    }
    Ok(())
}

fn queries<D: FloatDomain>(ty: FloatType, sample: &Sample<D>) -> Result<(), Failure> {
    let (a, members) = (&sample.element, || sample.members.iter().copied());
    let (constant, bounds, classes) = (a.as_constant(), a.bounds(), a.classes(ty));
    sound("as_constant", a, constant, members(), |x| {
        constant.is_none_or(|only| only == x && !x.is_nan())
    })?;
    sound("bounds", a, bounds, members().filter(|x| !x.is_nan()), |x| {
        bounds.is_none_or(|(low, high)| (low.rank()..=high.rank()).contains(&x.rank()))
    })?;
    sound("classes", a, classes, members(), |x| classes.contains(FloatClasses::of(x)))?;
    for (is_signed, width) in conversions() {
        let (range, fits) = (a.to_ints(ty, is_signed, width), a.fits_int(ty, is_signed, width));
        let (operands, whole) = ((a, is_signed, width), |x: Float| x.to_int(is_signed, width));
        sound("to_ints", operands, range, members(), |x| {
            range.zip(whole(x)).is_none_or(|(range, whole)| range.contains(whole))
        })?;
        sound("fits_int", operands, fits, members(), |x| !fits || whole(x).is_some())?;
    }
    Ok(())
}

/// A value, and the zeros that flushing may make of it.
fn readings(value: Float) -> [Float; 3] {
    let zero = |sign: f64| Float::new(value.ty(), 0f64.copysign(sign));
    let is_denormal = FloatClasses::of(value).intersects(FloatClasses::NSUB | FloatClasses::PSUB);
    if is_denormal { [value, zero(1.0), zero(value.value())] } else { [value; 3] }
}

fn of_one_operand<D: FloatDomain>(ty: FloatType, sample: &Sample<D>) -> Result<(), Failure> {
    let (a, members) = (&sample.element, || sample.members.iter().copied());
    for &op in FloatUnaryOp::ALL {
        let result = D::unary(op, ty, a);
        sound(format_args!("{op:?}"), a, &result, members(), |x| result.contains(op.evaluate(x)))?;
    }
    let to = if ty == FloatType::Single { FloatType::Double } else { FloatType::Single };
    let result = D::convert(ty, to, a);
    sound("convert", a, &result, members(), |x| result.contains(Float::new(to, x.value())))?;
    let result = a.or_flushed(ty);
    sound("or_flushed", a, &result, members().flat_map(readings), |x| result.contains(x))
}

fn of_two_operands<D: FloatDomain>(
    ty: FloatType,
    left: &Sample<D>,
    right: &Sample<D>,
) -> Result<(), Failure> {
    let operands @ (a, b) = (&left.element, &right.element);
    let either = || left.members.iter().chain(&right.members).copied();
    let pairs = || left.members.iter().flat_map(|&x| right.members.iter().map(move |&y| (x, y)));

    let widened = after(a, b, |a, b| a.widen_towards(b, ty, &[]));
    for (name, result) in [("join", joined(a, b)), ("widen_towards", widened)] {
        sound(name, operands, &result, either(), |x| result.contains(x))?;
    }
    let (result, both) = (a.intersect(b), either().filter(|&x| a.contains(x) && b.contains(x)));
    sound("intersect", operands, &result, both, |x| result.contains(x))?;

    for &op in FloatBinaryOp::ALL {
        let result = D::binary(op, ty, a, b);
        sound(format_args!("{op:?}"), operands, &result, pairs(), |(x, y)| {
            op.evaluate(x, y).into_iter().all(|z| result.contains(z))
        })?;
    }

    let outcomes = D::compare(ty, a, b);
    sound("compare", operands, outcomes, pairs(), |(x, y)| {
        outcomes.contains(FloatOutcomes::of(x, y))
    })?;
    let outcomes_of = |x: Float, read: fn(Float) -> [Float; 3]| -> FloatOutcomes {
        let others = right.members.iter().flat_map(|&y| read(y));
        others.flat_map(|y| read(x).map(|x| FloatOutcomes::of(x, y))).collect()
    };
    let met: Vec<_> = (left.members.iter())
        .map(|&x| (x, [outcomes_of(x, |x| [x; 3]), outcomes_of(x, readings)]))
        .collect();
    for predicate in (0..16).map(FloatOutcomes::from_bits_retain) {
        let results = [
            ("refine", a.refine(predicate, ty, b)),
            ("refine_flushed", a.refine_flushed(predicate, ty, b)),
        ];
        for (index, (name, result)) in results.into_iter().enumerate() {
            let passing = met.iter().filter(|(_, outcomes)| outcomes[index].intersects(predicate));
            let members = passing.map(|&(x, _)| x);
            sound(name, (a, predicate, b), &result, members, |x| result.contains(x))?;
        }
    }
    Ok(())
}
