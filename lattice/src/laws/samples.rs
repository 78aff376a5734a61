//! Elements of an integer domain, made through its own interface.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::runner::{draw, joined};
use crate::{BinaryOp, Flags, Int, IntDomain, Predicate, WrappedRange};

/// Up to this width every member of an element is tried.
pub(super) const MAX_EXHAUSTIVE_WIDTH: u32 = 5;
/// The widths that programs use.
pub(super) const COMMON_WIDTHS: [u32; 6] = [1, 8, 16, 32, 64, 128];
/// The search for every element of a small width stops here.
const MAX_ELEMENTS: usize = 2048;

/// An element with all its members, or at a large width with some.
pub(super) struct Sample<D> {
    pub element: D,
    pub members: Vec<Int>,
}

/// Mostly near where operations change their behaviour: zero and the powers of two.
pub(super) fn integers(width: u32) -> impl Strategy<Value = Int> + Clone {
    let near = move |base: u128, offset: i128| Int::new(width, base.wrapping_add_signed(offset));
    prop_oneof![
        3 => (-4..20i128).prop_map(move |offset| near(0, offset)),
        1 => (-3..3i128).prop_map(move |offset| near(1 << (width - 1), offset)),
        1 => (0..width, -2..2i128).prop_map(move |(bit, offset)| near(1 << bit, offset)),
        2 => (any::<i128>(), 0..width).prop_map(move |(x, cut)| near(0, x >> (128 - width + cut))),
    ]
}

pub(super) fn covering<D: IntDomain>(width: u32, values: impl IntoIterator<Item = Int>) -> D {
    values.into_iter().fold(D::empty(width), |all, value| joined(&all, &D::constant(value)))
}

/// One of several shapes, and the values that it was made to hold.
fn build<D: IntDomain>(shape: u8, [a, b, c]: [Int; 3], described: bool) -> (D, Vec<Int>) {
    let width = a.width();
    let nth = |n: u128| Int::new(width, a.unsigned().wrapping_add(b.unsigned().wrapping_mul(n)));
    let range = || D::from_range(WrappedRange { first: a, last: b });
    let apply = |op: BinaryOp| {
        let results = [a, b].map(|end| op.evaluate(Flags::empty(), end, c));
        let element = D::binary(op, Flags::empty(), width, &range(), &D::constant(c));
        (element, results.into_iter().flatten().collect())
    };
    let listing = |values: Vec<Int>| (covering(width, values.clone()), values);
    let (mut element, values): (D, _) = match shape {
        0 | 1 => listing(vec![a]),
        2 => listing(vec![a, b]),
        3 => listing(vec![a, b, c]),
        4 => listing((0..3 + c.unsigned() % 8).map(nth).collect()),
        5 | 6 => (range(), vec![a, b]),
        7 => (range().refine(Predicate::Ne, width, &D::constant(c)), vec![a, b, c]),
        8 => (joined(&range(), &D::constant(c)), vec![a, b, c]),
        9 => apply(BinaryOp::And),
        10 => apply(BinaryOp::Mul),
        11 => apply(BinaryOp::Or),
        12 => (D::full(width), vec![a, b, c]),
        _ => (D::empty(width), vec![a]),
    };
    if described {
        element.limit(1);
    }
    (element, values)
}

fn recipes<D: IntDomain>(width: u32) -> impl Strategy<Value = (D, Vec<Int>)> {
    (0..14u8, [(); 3].map(|()| integers(width)), any::<bool>())
        .prop_map(|(shape, values, described)| build(shape, values, described))
}

pub(super) fn elements<D: IntDomain>(width: u32) -> impl Strategy<Value = D> {
    recipes(width).prop_map(|(element, _)| element)
}

pub(super) fn every_integer(width: u32) -> impl Iterator<Item = Int> + Clone {
    (0..1 << width).map(move |bits| Int::new(width, bits))
}

/// Elements of a large width, each with the members found near the values that made it.
pub(super) fn sampled<D: IntDomain>(width: u32, count: usize) -> Vec<Sample<D>> {
    let sample = |(element, mut values): (D, Vec<Int>)| {
        values.extend(element.to_range().into_iter().flat_map(|range| [range.first, range.last]));
        let (first, sign) = (values[0].unsigned(), 1 << (width - 1));
        let middle = first.midpoint(values[values.len() - 1].unsigned());
        let mut members: Vec<_> = (values.iter().map(|value| value.unsigned()))
            .chain([0, sign, middle])
            .flat_map(|x| [x.wrapping_sub(1), x, x.wrapping_add(1)].map(|x| Int::new(width, x)))
            .filter(|&value| element.contains(value))
            .collect();
        members.sort();
        members.dedup();
        Sample { element, members }
    };
    draw(&recipes(width), count).into_iter().map(sample).collect()
}

/// Elements of a small width, fewest members first, and whether they are closed under join.
pub(super) fn enumerated<D: IntDomain>(width: u32) -> (Vec<Sample<D>>, bool) {
    let mut found: BTreeMap<Vec<Int>, Vec<D>> = BTreeMap::new();
    let mut order = Vec::new();
    let mut add = |element: D, order: &mut Vec<D>| {
        let members = every_integer(width).filter(|&value| element.contains(value)).collect();
        let alike = found.entry(members).or_default();
        if !alike.contains(&element) {
            alike.push(element.clone());
            order.push(element);
        }
    };
    let ranges = every_integer(width)
        .flat_map(|first| every_integer(width).map(move |last| WrappedRange { first, last }));
    let seeds = [D::empty(width), D::full(width)].into_iter().chain(ranges.map(D::from_range));
    for seed in seeds.chain(draw(&elements(width), MAX_ELEMENTS)) {
        add(seed, &mut order);
    }
    let mut next = 0;
    while next < order.len() && order.len() < MAX_ELEMENTS {
        for value in every_integer(width) {
            add(joined(&order[next], &D::constant(value)), &mut order);
        }
        next += 1;
    }
    let mut samples = Vec::new();
    for (members, alike) in found {
        samples
            .extend(alike.into_iter().map(|element| Sample { element, members: members.clone() }));
    }
    samples.sort_by_key(|sample| sample.members.len());
    (samples, next == order.len())
}
