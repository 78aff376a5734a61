//! The lattice and the operations of [`Integers`]. Lists are worked member by member, and anything
//! else on the reduced product.

use super::facts::Facts;
use super::integers::Stored;
use super::spans::{Span, Spans, smallest_range};
use super::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers, Predicate, UnaryOp, WrappedRange};
use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// Two lists with more pairs than this are described before they are combined.
const MAX_PAIRS: usize = 256;

impl Integers {
    /// Every pair of members, if both are listed and the pairs are few enough.
    #[inline]
    fn pairs<'a>(&'a self, other: &'a Self) -> Option<impl Iterator<Item = (Int, Int)> + 'a> {
        let (left, right, width) = (self.listed()?, other.listed()?, self.width());
        (left.len() * right.len() <= MAX_PAIRS).then(move || {
            left.flat_map(move |a| {
                right.clone().map(move |b| (Int::new(width, a), Int::new(width, b)))
            })
        })
    }

    #[inline]
    fn of_result(width: u32, result: Option<Int>) -> Self {
        result.map_or(Self::empty(width), Self::constant)
    }

    /// The results of `each` on a list.
    #[inline]
    fn map_listed(&self, to: u32, each: impl Fn(Int) -> Option<Int>) -> Option<Self> {
        if let Some(only) = self.as_constant() {
            return Some(Self::of_result(to, each(only)));
        }
        let results = self.listed()?.filter_map(|member| each(Int::new(self.width(), member)));
        Some(Self::of_values(to, results.map(Int::unsigned)))
    }

    /// The members of a list that pass `test`.
    #[inline]
    fn filter_listed(&self, test: impl Fn(Int) -> bool) -> Option<Self> {
        self.map_listed(self.width(), |member| test(member).then_some(member))
    }

    fn binary_on_many(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        match left.pairs(right) {
            Some(pairs) => {
                let results = pairs.filter_map(|(a, b)| op.evaluate(flags, a, b));
                Self::of_values(width, results.map(Int::unsigned))
            }
            None => Self::listing_if_few(&Facts::binary(op, flags, &left.facts(), &right.facts())),
        }
    }

    fn leq_unless_trivial(&self, other: &Self) -> bool {
        match (self.listed(), other.listed()) {
            (Some(mut ours), Some(mut theirs)) => ours.all(|x| theirs.any(|y| x == y)),
            (Some(mut ours), None) => {
                let theirs = other.facts();
                ours.all(|member| theirs.contains(member))
            }
            (None, Some(_)) => false,
            (None, None) => self.facts().leq(&other.facts()),
        }
    }

    #[inline]
    fn common(&self, other: &Self, store: impl Fn(&Facts) -> Self) -> Self {
        if self.leq(other) {
            return self.clone();
        }
        if other.leq(self) {
            return other.clone();
        }
        self.filter_listed(|member| other.contains(member))
            .or_else(|| other.filter_listed(|member| self.contains(member)))
            .unwrap_or_else(|| store(&self.facts().intersect(&other.facts())))
    }

    fn joined(&self, other: &Self) -> Self {
        let width = self.width();
        let add = |facts: Facts, member| facts.join(&Facts::point(width, member));
        match (self.listed(), other.listed()) {
            (Some(ours), Some(theirs)) => Self::of_values(width, ours.chain(theirs)),
            (Some(members), None) => Self::of_facts(&members.fold(other.facts(), add)),
            (None, Some(members)) => Self::of_facts(&members.fold(self.facts(), add)),
            (None, None) => Self::of_facts(&self.facts().join(&other.facts())),
        }
    }
}

/// The outcome that all share, if there is one.
#[inline]
fn unanimous(mut outcomes: impl Iterator<Item = bool>) -> Option<bool> {
    let first = outcomes.next()?;
    outcomes.all(|outcome| outcome == first).then_some(first)
}

impl Lattice for Integers {
    #[inline]
    fn join(&mut self, other: &Self) -> bool {
        if other.leq(self) {
            return false;
        }
        *self = if self.leq(other) { other.clone() } else { self.joined(other) };
        true
    }

    #[inline]
    fn leq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Stored::Empty { .. }, _) | (_, Stored::Full { .. }) => true,
            (Stored::Full { .. }, _) | (_, Stored::Empty { .. }) => false,
            (_, Stored::One { .. }) => self.only() == other.only(),
            _ => self.leq_unless_trivial(other),
        }
    }
}

/// Unlike `intersect` this lists no description, and so stays above all that is below both sides.
impl Meet for Integers {
    fn meet(&mut self, other: &Self) -> bool {
        assign(self, self.common(other, Self::of_facts))
    }
}

impl Bounded for Integers {
    type Shape = u32;

    #[inline]
    fn bottom(width: u32) -> Self {
        Self(Stored::Empty { width: width as u8 })
    }
    #[inline]
    fn top(width: u32) -> Self {
        Self(Stored::Full { width: width as u8 })
    }
    #[inline]
    fn is_bottom(&self) -> bool {
        matches!(self.0, Stored::Empty { .. })
    }
    #[inline]
    fn is_top(&self) -> bool {
        matches!(self.0, Stored::Full { .. })
    }
}

impl Widen for Integers {
    fn widen(&mut self, newer: &Self) -> bool {
        self.widen_towards(newer, self.width(), &[])
    }
}

impl Narrow for Integers {}

impl IntDomain for Integers {
    const NAME: &'static str = "integers";

    #[inline]
    fn empty(width: u32) -> Self {
        Self::bottom(width)
    }
    #[inline]
    fn full(width: u32) -> Self {
        Self::top(width)
    }
    #[inline]
    fn constant(value: Int) -> Self {
        Self::one(value.width(), value.unsigned())
    }
    #[inline]
    fn is_empty(&self, _: u32) -> bool {
        self.is_bottom()
    }
    #[inline]
    fn is_full(&self, _: u32) -> bool {
        self.is_top()
    }
    #[inline]
    fn as_constant(&self) -> Option<Int> {
        self.only().map(|value| Int::new(self.width(), value))
    }

    #[inline]
    fn contains(&self, value: Int) -> bool {
        match self.listed() {
            Some(mut members) => members.any(|member| member == value.unsigned()),
            None => self.is_top() || self.facts().contains(value.unsigned()),
        }
    }

    fn from_range(range: WrappedRange) -> Self {
        Self::listing_if_few(&Facts::of_range(range))
    }

    fn to_range(&self) -> Option<WrappedRange> {
        match self.listed() {
            Some(members) => smallest_range(self.width(), members.map(Span::point)),
            None => self.spans().to_range(),
        }
    }

    fn members(&self, limit: usize) -> Option<Vec<Int>> {
        let int = |member| Int::new(self.width(), member);
        match self.listed() {
            Some(members) => (members.len() <= limit).then(|| members.map(int).collect()),
            None => Some(self.facts().members(limit)?.into_iter().map(int).collect()),
        }
    }

    #[inline]
    fn trailing_zeros(&self) -> u32 {
        if self.is_top() { 0 } else { self.known_bits().low_zeros() }
    }

    #[inline]
    fn binary(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        use BinaryOp::*;
        if let (Some(a), Some(b)) = (left.as_constant(), right.as_constant()) {
            return Self::of_result(width, op.evaluate(flags, a, b));
        }
        if left.is_bottom() || right.is_bottom() {
            return Self::empty(width);
        }
        let gives_anything = match (left.is_top(), right.is_top()) {
            (true, true) => !matches!(op, URem | SRem),
            (false, false) => false,
            _ => op == Xor || (matches!(op, Add | Sub) && flags.is_empty()),
        };
        if gives_anything {
            return Self::full(width);
        }
        Self::binary_on_many(op, flags, width, left, right)
    }

    fn unary(op: UnaryOp, flags: Flags, width: u32, operand: &Self) -> Self {
        operand
            .map_listed(width, |member| op.evaluate(flags, member))
            .unwrap_or_else(|| Self::listing_if_few(&operand.facts().unary(op, flags)))
    }

    fn cast(op: CastOp, flags: Flags, _: u32, to: u32, operand: &Self) -> Self {
        if op == CastOp::Trunc && operand.is_top() && !flags.contains(Flags::NSW | Flags::NUW) {
            return Self::full(to);
        }
        operand
            .map_listed(to, |member| op.evaluate(flags, to, member))
            .unwrap_or_else(|| Self::listing_if_few(&operand.facts().cast(op, flags, to)))
    }

    fn compare(test: Predicate, flags: Flags, _: u32, left: &Self, right: &Self) -> Option<bool> {
        if let Some(pairs) = left.pairs(right) {
            return unanimous(pairs.filter_map(|(a, b)| test.evaluate(flags, a, b)));
        }
        let equality = matches!(test, Predicate::Eq | Predicate::Ne);
        if (left.is_top() && right.is_top()) || (equality && (left.is_top() || right.is_top())) {
            return None;
        }
        if !equality {
            return Spans::compare(test, flags, &left.spans(), &right.spans());
        }
        let (members, other) = match (left.listed(), right.listed()) {
            (Some(members), _) => (members, right),
            (_, Some(members)) => (members, left),
            _ => return Facts::compare(test, flags, &left.facts(), &right.facts()),
        };
        let mut members = members.map(|member| Int::new(other.width(), member));
        (!members.any(|member| other.contains(member))).then_some(test == Predicate::Ne)
    }

    fn overflows(op: BinaryOp, flags: Flags, _: u32, left: &Self, right: &Self) -> Option<bool> {
        match left.pairs(right) {
            Some(pairs) => unanimous(pairs.map(|(a, b)| op.evaluate(flags, a, b).is_none())),
            None => Facts::overflows(op, flags, &left.facts(), &right.facts()),
        }
    }

    fn refine(&self, predicate: Predicate, _: u32, other: &Self) -> Self {
        if predicate == Predicate::Eq || other.is_bottom() {
            return self.intersect(other);
        }
        let (allowed, spans) = (other.spans().satisfying(predicate), self.spans());
        if spans.leq(&allowed) {
            return self.clone();
        }
        self.filter_listed(|member| allowed.contains(member.unsigned()))
            .unwrap_or_else(|| Self::listing_if_few(&self.facts().within(&allowed)))
    }

    #[inline]
    fn intersect(&self, other: &Self) -> Self {
        self.common(other, Self::listing_if_few)
    }

    fn widen_towards(&mut self, newer: &Self, _: u32, thresholds: &[Int]) -> bool {
        if self.is_bottom() || newer.leq(self) {
            return self.join(newer);
        }
        let old = self.facts();
        *self = Self::of_facts(&old.widened(&old.join(&newer.facts()), thresholds));
        true
    }

    #[inline]
    fn limit(&mut self, max_values: usize) {
        if self.listed().is_some_and(|members| members.len() > max_values.max(1)) {
            *self = Self::of_facts(&self.facts());
        }
    }
}
