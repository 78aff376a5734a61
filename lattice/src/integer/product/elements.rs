//! Operations on [`Integers`]. Lists are worked member by member, and the rest as [`Facts`].

use super::spans::smallest_range;
use super::storage::{facts, listed, listing_if_few, of_facts, of_result, of_values, spans};
use super::word::mask;
use super::{Facts, Members, Span, Spans, Word, concrete, int, shortcuts, word};
use crate::{
    BinaryOp, CastOp, Flags, Int, Integers, KnownBits, Lattice, Predicate, UnaryOp, WrappedRange,
};

/// Two lists with more pairs than this are described before they are combined.
const MAX_PAIRS: usize = 256;

/// Visits every pair of members, if both sides are listed and the pairs are few enough.
#[inline]
fn each_pair(left: &Integers, right: &Integers, mut visit: impl FnMut(Word, Word)) -> bool {
    let (Some(left), Some(right)) = (listed(left), listed(right)) else { return false };
    let few = left.len() * right.len() <= MAX_PAIRS;
    if few {
        left.for_each(|a| right.clone().for_each(|b| visit(a, b)));
    }
    few
}

/// The outcome that all pairs of listed members share, or else `otherwise`.
#[inline]
fn unanimous(
    left: &Integers,
    right: &Integers,
    test: impl Fn(Word, Word) -> Option<bool>,
    otherwise: impl FnOnce() -> Option<bool>,
) -> Option<bool> {
    let mut seen = 0;
    if each_pair(left, right, |a, b| seen |= test(a, b).map_or(0, |outcome| 1 << u8::from(outcome)))
    {
        matches!(seen, 1 | 2).then_some(seen == 2)
    } else {
        otherwise()
    }
}

/// The results of `each` on a list, or else `otherwise`.
#[inline]
fn map_listed(
    operand: &Integers,
    to: u32,
    each: impl Fn(Word) -> Option<Word>,
    otherwise: impl FnOnce() -> Integers,
) -> Integers {
    if let Some(only) = operand.only() {
        return of_result(to, each(word(only)));
    }
    let Some(members) = listed(operand) else { return otherwise() };
    let mut results = Members::new();
    members.filter_map(each).for_each(|result| results.push(result));
    of_values(to, &mut results)
}

#[inline]
fn filter_listed(
    operand: &Integers,
    test: impl Fn(Word) -> bool,
    otherwise: impl FnOnce() -> Integers,
) -> Integers {
    map_listed(operand, operand.width(), |member| test(member).then_some(member), otherwise)
}

pub fn contains(integers: &Integers, value: Word) -> bool {
    match listed(integers) {
        Some(mut members) => members.any(|member| member == value),
        None => facts(integers).contains(value),
    }
}

pub fn leq(left: &Integers, right: &Integers) -> bool {
    match (listed(left), listed(right)) {
        (Some(mut ours), Some(mut theirs)) => ours.all(|x| theirs.any(|y| x == y)),
        (Some(mut ours), None) => {
            let theirs = facts(right);
            ours.all(|member| theirs.contains(member))
        }
        (None, Some(_)) => false,
        (None, None) => facts(left).leq(&facts(right)),
    }
}

pub fn join(left: &Integers, right: &Integers) -> Integers {
    let width = left.width();
    let add = |facts: Facts, member| facts.join(&Facts::point(width, member));
    match (listed(left), listed(right)) {
        (Some(ours), Some(theirs)) => {
            let mut members = Members::new();
            ours.chain(theirs).for_each(|member| members.push(member));
            of_values(width, &mut members)
        }
        (Some(members), None) => of_facts(&members.fold(facts(right), add)),
        (None, Some(members)) => of_facts(&members.fold(facts(left), add)),
        (None, None) => of_facts(&facts(left).join(&facts(right))),
    }
}

/// Covers the common members. `store` decides whether a description may become a list.
pub fn common(left: &Integers, right: &Integers, store: fn(&Facts) -> Integers) -> Integers {
    if right.leq(left) {
        return right.clone();
    }
    let described = || store(&facts(left).intersect(&facts(right)));
    let from_right = || filter_listed(right, |member| contains(left, member), described);
    filter_listed(left, |member| contains(right, member), from_right)
}

pub fn widened(old: &Integers, newer: &Integers, thresholds: &[Int]) -> Integers {
    let old = facts(old);
    of_facts(&old.widened(&old.join(&facts(newer)), thresholds))
}

pub fn binary(
    op: BinaryOp,
    flags: Flags,
    width: u32,
    left: &Integers,
    right: &Integers,
) -> Integers {
    let shortcut = match (left.only(), right.only()) {
        (Some(a), Some(b)) => {
            return of_result(width, concrete::binary(op, flags, width, word(a), word(b)));
        }
        (None, Some(constant)) => shortcuts::binary(op, flags, left, word(constant)),
        _ => None,
    };
    shortcut.unwrap_or_else(|| general_binary(op, flags, left, right))
}

#[inline(never)]
fn general_binary(op: BinaryOp, flags: Flags, left: &Integers, right: &Integers) -> Integers {
    let width = left.width();
    let evaluate = |a, b| concrete::binary(op, flags, width, a, b);
    let mut results = Members::new();
    if each_pair(left, right, |a, b| evaluate(a, b).into_iter().for_each(|x| results.push(x))) {
        return of_values(width, &mut results);
    }
    listing_if_few(&Facts::binary(op, flags, &facts(left), &facts(right)))
}

pub fn unary(op: UnaryOp, flags: Flags, operand: &Integers) -> Integers {
    let width = operand.width();
    let described = || listing_if_few(&facts(operand).unary(op, flags));
    map_listed(operand, width, |member| concrete::unary(op, flags, width, member), described)
}

pub fn cast(op: CastOp, flags: Flags, to: u32, operand: &Integers) -> Integers {
    let from = operand.width();
    let general = || listing_if_few(&facts(operand).cast(op, flags, to));
    let described = || shortcuts::cast(op, flags, to, operand).unwrap_or_else(general);
    map_listed(operand, to, |member| concrete::cast(op, flags, from, to, member), described)
}

pub fn compare(test: Predicate, flags: Flags, left: &Integers, right: &Integers) -> Option<bool> {
    let described = || {
        if !matches!(test, Predicate::Eq | Predicate::Ne) {
            return Spans::compare(test, flags, &spans(left), &spans(right));
        }
        let (mut members, other) = match (listed(left), listed(right)) {
            (Some(members), _) => (members, right),
            (_, Some(members)) => (members, left),
            _ => return Facts::compare(test, flags, &facts(left), &facts(right)),
        };
        (!members.any(|member| contains(other, member))).then_some(test == Predicate::Ne)
    };
    unanimous(left, right, |a, b| concrete::compare(test, flags, left.width(), a, b), described)
}

pub fn overflows(op: BinaryOp, flags: Flags, left: &Integers, right: &Integers) -> Option<bool> {
    let fails = |a, b| Some(concrete::binary(op, flags, left.width(), a, b).is_none());
    unanimous(left, right, fails, || Facts::overflows(op, flags, &facts(left), &facts(right)))
}

/// Not for `Eq`, nor for an empty `other`.
pub fn refine(integers: &Integers, predicate: Predicate, other: &Integers) -> Integers {
    if let Some(constant) = other.only().map(word) {
        if let Some(refined) = shortcuts::refine(integers, predicate, constant) {
            return refined;
        }
        let holds = |member| {
            concrete::compare(predicate, Flags::empty(), other.width(), member, constant)
                == Some(true)
        };
        return filter_listed(integers, holds, || general_refine(integers, predicate, other));
    }
    general_refine(integers, predicate, other)
}

#[inline(never)]
fn general_refine(integers: &Integers, predicate: Predicate, other: &Integers) -> Integers {
    let allowed = spans(other).satisfying(predicate);
    let described = || match facts(integers) {
        facts if facts.spans.leq(&allowed) => integers.clone(),
        facts => listing_if_few(&facts.within(&allowed)),
    };
    filter_listed(integers, |member| allowed.contains(member), described)
}

pub fn to_range(integers: &Integers) -> Option<WrappedRange> {
    match listed(integers) {
        Some(members) => smallest_range(integers.width(), members.map(Span::point)),
        None => spans(integers).to_range(),
    }
}

pub fn members(integers: &Integers, limit: usize) -> Option<Vec<Int>> {
    let int = |member| int(integers.width(), member);
    if let Some(members) = listed(integers) {
        return (members.len() <= limit).then(|| members.map(int).collect());
    }
    let facts = facts(integers);
    facts.has_few_members(limit).then(|| facts.members(limit).into_iter().map(int).collect())
}

pub fn known_bits(integers: &Integers) -> KnownBits {
    let (width, all) = (integers.width(), mask(integers.width()));
    let (zeros, ones) = match listed(integers) {
        Some(members) => members.fold((all, all), |(zeros, ones), x| (zeros & !x, ones & x)),
        None => (facts(integers).bits.zeros, facts(integers).bits.ones),
    };
    KnownBits::new(width, zeros.into(), ones.into())
}

pub fn congruence(integers: &Integers) -> Option<(u128, u128)> {
    let facts = facts(integers);
    (facts.class.modulus > 1)
        .then(|| (facts.stride().into(), (facts.least() % facts.stride()).into()))
}
