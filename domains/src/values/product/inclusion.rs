//! Whether all that one run allows of a value is allowed by another, which may have other domains.
//!
//! A yes is proved by translating the one value into the other's domains, which can only add members.
//! A no is shown by a member that the other lacks. With neither, there is no answer.

use std::collections::VecDeque;

use tarski_ir::{Type, TypeId};
use tarski_lattice::{
    BinaryOp, Flags, Float, FloatClasses, FloatType, Int, IntDomain, Integers, Lattice, Predicate,
};

use super::Product;
use super::floats::float_type;
use crate::Env;
use crate::values::abs::{self, Abs, ValueSet};

/// How many parts one bisection of an integer may look at.
const MAX_PARTS: usize = 512;
/// A part with at most this many members is tested member by member.
const MAX_MEMBERS: usize = 16;

/// Whether `outer` allows every member of `inner`. `domains` are those of both, and marks are ignored.
pub(crate) fn is_within(
    env: &Env,
    domains: &Product,
    ty: TypeId,
    inner: &Abs,
    outer: &Abs,
) -> Option<bool> {
    let question = Inclusion { env, domains, ty, inner, outer };
    let ty = env.program().ty(ty);
    if inner.leq(outer) || question.is_covered(inner.set.clone()) {
        Some(true)
    } else if let Some(width) = ty.int_width() {
        question.of_integers(width, by_size).or_else(|| question.of_integers(width, by_low_bit))
    } else if ty.is_pointer() {
        question.of_pointers()
    } else {
        question.of_floats(ty)
    }
}

struct Inclusion<'a> {
    env: &'a Env,
    domains: &'a Product,
    ty: TypeId,
    inner: &'a Abs,
    outer: &'a Abs,
}

impl Inclusion<'_> {
    /// Whether the outer value is proved to allow the members of the inner one that are in this set.
    fn is_covered(&self, set: ValueSet) -> bool {
        let part = Abs::defined(set).with(self.inner.components.clone());
        self.domains.reduce(self.env, self.ty, part).leq(self.outer)
    }

    /// Bisects the inner value until each part is covered, or one holds a counterexample.
    fn of_integers(&self, width: u32, split: fn(&Integers) -> [Integers; 2]) -> Option<bool> {
        let (inner, outer) = (self.inner.set.ints(width), self.outer.set.ints(width));
        let is_counterexample = |member: Int| {
            inner.contains(member)
                && self.domains.may_be(self.inner, member)
                && !(outer.contains(member) && self.domains.may_be(self.outer, member))
        };
        let mut open = VecDeque::from([inner.clone().into_owned()]);
        for _ in 0..MAX_PARTS {
            let Some(part) = open.pop_front() else { return Some(true) };
            let (low, high) = part.unsigned_bounds();
            let members = part.members(MAX_MEMBERS);
            let ends = || vec![Int::new(width, low), Int::new(width, high)];
            if members.clone().unwrap_or_else(ends).into_iter().any(is_counterexample) {
                return Some(false);
            }
            if members.is_none() && !self.is_covered(ValueSet::int(width, part.clone())) {
                open.extend(split(&part).into_iter().filter(|half| !half.is_empty(width)));
            }
        }
        None
    }

    /// Tries the ends of each class and element, and their neighbours. Then covers class by class.
    fn of_floats(&self, ty: &Type) -> Option<bool> {
        let inner = abs::Float::read(&self.inner.set);
        let Some(ty) = float_type(ty) else {
            return Some(abs::Float::read(&self.outer.set).classes.contains(inner.classes));
        };
        let allows = |value: &Abs, member: Float| {
            let known = abs::Float::read(&value.set);
            value.set != ValueSet::Nothing
                && known.classes.intersects(FloatClasses::of(member))
                && (member.is_nan() || known.bits.is_none_or(|bits| bits == member.bits()))
                && self.domains.may_be(value, Int::new(64, member.bits().into()))
        };
        let factors = self.domains.factors.iter();
        let bounds =
            factors.flat_map(|it| [it.bounds(self.inner), it.bounds(self.outer)]).flatten();
        let ends = bounds.map(|bits| bits.unsigned() as u64).chain(inner.bits).chain(landmarks(ty));
        let mut members = ends
            .flat_map(|bits| [bits.wrapping_sub(1), bits, bits.wrapping_add(1)])
            .map(|bits| Float::from_bits(ty, bits));
        if members.any(|member| allows(self.inner, member) && !allows(self.outer, member)) {
            return Some(false);
        }
        let is_covered = |classes| self.is_covered(abs::Float { classes, ..inner }.into());
        inner.classes.iter().all(is_covered).then_some(true)
    }

    /// No domain lists pointers, so the order of the lattices says no, where the two share them.
    fn of_pointers(&self) -> Option<bool> {
        let (inner, outer) = (self.inner, self.outer);
        if !Abs::defined(inner.set.clone()).leq(&Abs::defined(outer.set.clone())) {
            return Some(false);
        }
        let is_shared = |name| {
            outer.components.text_of(name).is_none() || inner.components.text_of(name).is_some()
        };
        let is_any = inner.components.is_empty() && inner.set.as_pointer().targets().is_none();
        let width = self.env.program().index_width();
        let lacks_an_address = || {
            let mut addresses = (1..=64).flat_map(|it| [it, -it]);
            addresses.any(|address| !self.domains.may_be(outer, Int::from_signed(width, address)))
        };
        (self.domains.factors.iter().all(|factor| is_shared(factor.name()))
            || is_any && lacks_an_address())
        .then_some(false)
    }
}

/// Covers the upper and the lower half.
fn by_size(part: &Integers) -> [Integers; 2] {
    let ((low, high), width) = (part.unsigned_bounds(), part.width());
    let middle = Integers::constant(Int::new(width, low.midpoint(high)));
    [Predicate::Ugt, Predicate::Ule].map(|side| part.refine(side, width, &middle))
}

/// Covers the members that have the lowest unknown bit set, and those that have it clear.
fn by_low_bit(part: &Integers) -> [Integers; 2] {
    let (bits, width) = (part.known_bits(), part.width());
    let known = bits.zeros() | bits.ones();
    let bit = !known & known.wrapping_add(1);
    [(BinaryOp::Or, bit), (BinaryOp::And, !bit)].map(|(op, mask)| {
        let (any, mask) = (Integers::full(width), Integers::constant(Int::new(width, mask)));
        part.intersect(&Integers::binary(op, Flags::empty(), width, &any, &mask))
    })
}

/// The bits of the numbers at which a class begins, and of one.
fn landmarks(ty: FloatType) -> impl Iterator<Item = u64> {
    let numbers = [0.0, f32::MIN_POSITIVE.into(), f64::MIN_POSITIVE, 1.0, f64::INFINITY];
    numbers.into_iter().flat_map(|it| [it, -it]).map(move |it| Float::new(ty, it).bits())
}
