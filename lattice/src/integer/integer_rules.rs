//! The lattice and the operations of [`Integers`]: the trivial cases, inlined into callers.

use super::integers::Stored;
use super::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers, Predicate, UnaryOp, WrappedRange};
use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

impl Lattice for Integers {
    #[inline]
    fn join(&mut self, other: &Self) -> bool {
        if other.leq(self) {
            return false;
        }
        *self = if self.leq(other) {
            other.clone()
        } else {
            by_width!(self.width(), |on| on::elements::join(self, other))
        };
        true
    }

    #[inline]
    fn leq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Stored::Empty { .. }, _) | (_, Stored::Full { .. }) => true,
            (Stored::Full { .. }, _) | (_, Stored::Empty { .. }) => false,
            (_, Stored::One { .. }) => self.only() == other.only(),
            _ => by_width!(self.width(), |on| on::elements::leq(self, other)),
        }
    }
}

/// Unlike `intersect` this lists no description, and so stays above all that is below both sides.
impl Meet for Integers {
    fn meet(&mut self, other: &Self) -> bool {
        !self.leq(other)
            && assign(
                self,
                by_width!(self.width(), |on| on::elements::common(
                    self,
                    other,
                    on::storage::of_facts
                )),
            )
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
        self.is_top()
            || by_width!(self.width(), |on| on::elements::contains(
                self,
                on::word(value.unsigned())
            ))
    }

    fn from_range(range: WrappedRange) -> Self {
        by_width!(range.first.width(), |on| on::storage::listing_if_few(&on::Facts::of_range(
            range
        )))
    }

    fn to_range(&self) -> Option<WrappedRange> {
        by_width!(self.width(), |on| on::elements::to_range(self))
    }

    fn members(&self, limit: usize) -> Option<Vec<Int>> {
        by_width!(self.width(), |on| on::elements::members(self, limit))
    }

    #[inline]
    fn trailing_zeros(&self) -> u32 {
        if self.is_top() { 0 } else { self.known_bits().zeros().trailing_ones() }
    }

    #[inline]
    fn binary(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        use BinaryOp::*;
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
        by_width!(width, |on| on::elements::binary(op, flags, width, left, right))
    }

    fn unary(op: UnaryOp, flags: Flags, width: u32, operand: &Self) -> Self {
        by_width!(width, |on| on::elements::unary(op, flags, operand))
    }

    #[inline]
    fn cast(op: CastOp, flags: Flags, from: u32, to: u32, operand: &Self) -> Self {
        if op == CastOp::Trunc && operand.is_top() && !flags.contains(Flags::NSW | Flags::NUW) {
            return Self::full(to);
        }
        by_width!(from.max(to), |on| on::elements::cast(op, flags, to, operand))
    }

    #[inline]
    fn compare(test: Predicate, flags: Flags, width: u32, a: &Self, b: &Self) -> Option<bool> {
        let equality = matches!(test, Predicate::Eq | Predicate::Ne);
        if (a.is_top() && b.is_top()) || (equality && (a.is_top() || b.is_top())) {
            return None;
        }
        by_width!(width, |on| on::elements::compare(test, flags, a, b))
    }

    fn overflows(op: BinaryOp, flags: Flags, width: u32, a: &Self, b: &Self) -> Option<bool> {
        by_width!(width, |on| on::elements::overflows(op, flags, a, b))
    }

    #[inline]
    fn refine(&self, predicate: Predicate, width: u32, other: &Self) -> Self {
        if predicate == Predicate::Eq || other.is_bottom() {
            return self.intersect(other);
        }
        by_width!(width, |on| on::elements::refine(self, predicate, other))
    }

    #[inline]
    fn intersect(&self, other: &Self) -> Self {
        if self.leq(other) {
            return self.clone();
        }
        by_width!(self.width(), |on| on::elements::common(self, other, on::storage::listing_if_few))
    }

    fn widen_towards(&mut self, newer: &Self, width: u32, thresholds: &[Int]) -> bool {
        if self.is_bottom() || newer.leq(self) {
            return self.join(newer);
        }
        *self = by_width!(width, |on| on::elements::widened(self, newer, thresholds));
        true
    }

    #[inline]
    fn limit(&mut self, max_values: usize) {
        let words = match &self.0 {
            Stored::Few { length, .. } => usize::from(*length),
            Stored::Many { words, .. } => words.len(),
            _ => return,
        };
        if words >> usize::from(self.width() > 64) > max_values {
            *self = by_width!(self.width(), |on| on::storage::of_facts(&on::storage::facts(self)));
        }
    }
}
