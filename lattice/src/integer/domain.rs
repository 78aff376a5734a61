//! What a domain of integers must say for the value analysis to run on it.

use std::fmt::Display;

use super::{BinaryOp, CastOp, Flags, Int, Integers, Predicate, UnaryOp, WrappedRange};
use crate::Lattice;

/// A lattice whose elements stand for sets of integers of one width.
///
/// An operation must cover every result that is neither poison nor undefined behaviour. One that
/// is left out gives top. The width comes with each call, so an element need not hold it.
#[expect(unused_variables, reason = "the defaults name their parameters for the docs")]
pub trait IntDomain: Lattice + Display + Send + Sync + 'static {
    /// What reports call the domain.
    const NAME: &'static str;

    /// No integer.
    fn empty(width: u32) -> Self;
    /// Every integer.
    fn full(width: u32) -> Self;
    /// The least element that holds `value`.
    fn constant(value: Int) -> Self;
    /// Whether `value` may be a member.
    fn contains(&self, value: Int) -> bool;

    /// Whether this is [`empty`](Self::empty).
    fn is_empty(&self, width: u32) -> bool {
        *self == Self::empty(width)
    }
    /// Whether this is [`full`](Self::full).
    fn is_full(&self, width: u32) -> bool {
        *self == Self::full(width)
    }
    /// The only member, if the domain can tell.
    fn as_constant(&self) -> Option<Int> {
        None
    }
    /// Covers `range`.
    fn from_range(range: WrappedRange) -> Self {
        Self::full(range.first.width())
    }
    /// A range that covers every member, if the domain knows one short of all integers.
    fn to_range(&self) -> Option<WrappedRange> {
        None
    }
    /// Every member in rising unsigned order, if the domain can tell that there are at most `limit`.
    fn members(&self, limit: usize) -> Option<Vec<Int>> {
        None
    }
    /// How many low bits are zero in every member.
    fn trailing_zeros(&self) -> u32 {
        0
    }

    /// The results of `op`.
    fn binary(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        Self::full(width)
    }
    /// The results of `op`.
    fn unary(op: UnaryOp, flags: Flags, width: u32, operand: &Self) -> Self {
        Self::full(width)
    }
    /// The results of changing the width `from` one `to` another.
    fn cast(op: CastOp, flags: Flags, from: u32, to: u32, operand: &Self) -> Self {
        Self::full(to)
    }
    /// The outcome of a comparison, if it is the same for all members.
    fn compare(
        predicate: Predicate,
        flags: Flags,
        width: u32,
        left: &Self,
        right: &Self,
    ) -> Option<bool> {
        None
    }
    /// Whether `op` breaks `flags` or is otherwise poison, if that is the same for all members.
    ///
    /// With `NSW` or `NUW` this is the overflow bit of the `with.overflow` intrinsics.
    fn overflows(
        op: BinaryOp,
        flags: Flags,
        width: u32,
        left: &Self,
        right: &Self,
    ) -> Option<bool> {
        None
    }

    /// Covers the members for which `member predicate x` holds for some `x` in `other`.
    fn refine(&self, predicate: Predicate, width: u32, other: &Self) -> Self {
        self.clone()
    }
    /// Covers the members that `other` has too, and lies within `self`.
    fn intersect(&self, other: &Self) -> Self {
        if other.leq(self) { other.clone() } else { self.clone() }
    }
    /// Joins so that any series of calls stops changing `self`, trying `thresholds` as bounds first.
    fn widen_towards(&mut self, newer: &Self, width: u32, thresholds: &[Int]) -> bool {
        self.join(newer)
    }
    /// In a product, tightens this and what the built-in domain knows of the same value, each by the
    /// other. Ranges, members, trailing zeros and whether zero is a member are exchanged without it.
    fn reduce_with(&mut self, width: u32, built_in: &mut Integers) {}
    /// Stops listing members one by one if there are more than `max_values`.
    fn limit(&mut self, max_values: usize) {}
}
