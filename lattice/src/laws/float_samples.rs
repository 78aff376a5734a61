//! Elements of a domain of floats, made through its own interface.

use proptest::prelude::*;

use super::runner::{draw, joined};
use crate::{Float, FloatBinaryOp, FloatClasses, FloatDomain, FloatOutcomes, FloatType};

/// An element with some of its members.
pub(super) struct Sample<D> {
    pub element: D,
    pub members: Vec<Float>,
}

/// The number so many places further on, but not past an infinity.
fn shifted(value: Float, places: i64) -> Float {
    let ty = value.ty();
    Float::from_rank(ty, value.rank().saturating_add(places).clamp(!ty.infinity(), ty.infinity()))
}

/// Of both signs: the ends of each class, one, and a signalling NaN. Then a quiet NaN.
pub(super) fn special(ty: FloatType) -> Vec<Float> {
    let (normal, infinity, one) = (ty.least_normal(), ty.infinity(), Float::new(ty, 1.0).rank());
    let ranks = [0, 1, normal - 1, normal, one, infinity - 1, infinity, infinity + 1];
    let both = ranks.into_iter().flat_map(|rank| [rank, !rank]);
    both.map(|rank| Float::from_rank(ty, rank)).chain([Float::new(ty, f64::NAN)]).collect()
}

/// Mostly near where operations change their behaviour: special values, ties, and the powers of two
/// at which integers overflow or a format runs out of digits.
fn floats(ty: FloatType) -> impl Strategy<Value = Float> + Clone {
    let powers = [-150, -149, -126, 7, 8, 23, 24, 31, 32, 52, 53, 63, 64, 127, 128];
    let power = (proptest::sample::select(powers.to_vec()), any::<bool>(), -1..2i64);
    prop_oneof![
        3 => proptest::sample::select(special(ty)),
        3 => (-8..9).prop_map(move |halves| Float::new(ty, f64::from(halves) / 2.0)),
        1 => (-1000..1000).prop_map(move |tenths| Float::new(ty, f64::from(tenths) / 10.0)),
        1 => power.prop_map(move |(exponent, is_negative, places)| {
            let magnitude = f64::from_bits(((1023 + exponent) as u64) << 52);
            shifted(Float::new(ty, if is_negative { -magnitude } else { magnitude }), places)
        }),
        1 => any::<u64>().prop_map(move |bits| Float::from_bits(ty, bits)),
    ]
}

/// The two in rising order, with an infinity in place of a NaN.
pub(super) fn ordered(a: Float, b: Float) -> [Float; 2] {
    let mut ends = [a, b].map(|end| shifted(end, 0));
    ends.sort_by_key(|end| end.rank());
    ends
}

fn build<D: FloatDomain>(shape: u8, [a, b, c]: [Float; 3]) -> D {
    let (ty, [low, high]) = (a.ty(), ordered(a, b));
    let range = || D::from_bounds(low, high);
    match shape {
        0..=2 => D::constant(a),
        3 => joined(&D::constant(a), &D::constant(b)),
        4..=6 => range(),
        7 => joined(&range(), &D::constant(c)),
        8 => range().refine(!FloatOutcomes::EQUAL, ty, &D::constant(c)),
        9 => D::from_classes(ty, FloatClasses::of(a) | FloatClasses::of(b)),
        10 => D::binary(FloatBinaryOp::Mul, ty, &range(), &D::constant(c)),
        11 => D::full(ty),
        _ => D::empty(ty),
    }
}

fn recipes(ty: FloatType) -> impl Strategy<Value = (u8, [Float; 3])> {
    (0..13u8, [(); 3].map(|()| floats(ty)))
}

pub(super) fn elements<D: FloatDomain>(ty: FloatType) -> impl Strategy<Value = D> {
    recipes(ty).prop_map(|(shape, values)| build(shape, values))
}

/// The same values on every call.
pub(super) fn values(ty: FloatType, count: usize) -> Vec<Float> {
    draw(&floats(ty), count)
}

pub(super) fn special_constants<D: FloatDomain>(ty: FloatType) -> Vec<Sample<D>> {
    let sample = |value| Sample { element: D::constant(value), members: vec![value] };
    special(ty).into_iter().map(sample).collect()
}

/// Elements, each with the members found among the special values and near those that made it.
pub(super) fn sampled<D: FloatDomain>(ty: FloatType, count: usize) -> Vec<Sample<D>> {
    let sample = |(shape, values @ [a, b, _]): (u8, [Float; 3])| {
        let (element, [low, high]) = (build::<D>(shape, values), ordered(a, b));
        let middle = Float::new(ty, low.value().midpoint(high.value()));
        let bounds = element.bounds().into_iter().flat_map(<[Float; 2]>::from);
        let near = bounds.chain(values).flat_map(|x| [x, shifted(x, -1), shifted(x, 1)]);
        let mut members: Vec<_> =
            near.chain([middle]).chain(special(ty)).filter(|&x| element.contains(x)).collect();
        members.sort_by_key(|member| member.rank());
        members.dedup();
        Sample { element, members }
    };
    let mut samples: Vec<_> = draw(&recipes(ty), count).into_iter().map(sample).collect();
    // Small elements come first, and so the first counterexample is a small one.
    samples.sort_by_key(|sample| sample.members.len());
    samples
}
