//! Makes each part of the product a domain of its own: an operation is done on the product, and
//! the other parts are then forgotten.

use std::fmt;

use super::wide::product::{Facts, storage};
use super::wire::Wire;
use super::{
    BinaryOp, CastOp, Congruence, Flags, Int, IntDomain, Integers, KnownBits, Predicate, Range,
    UnaryOp, WrappedRange,
};
use crate::{Bounded, Lattice, Narrow, Widen};

macro_rules! part_domain {
    ($part:ty, $name:literal) => {
        impl IntDomain for $part {
            const NAME: &'static str = $name;

            fn empty(width: u32) -> Self {
                Self::of_facts(&Facts::none(width))
            }
            fn full(width: u32) -> Self {
                Self::of_facts(&Facts::any(width))
            }
            fn constant(value: Int) -> Self {
                Self::of_facts(&Facts::point(value.width(), value.unsigned()))
            }
            fn contains(&self, value: Int) -> bool {
                self.admits(value.unsigned())
            }
            fn as_constant(&self) -> Option<Int> {
                let facts = self.facts();
                facts.as_constant().map(|value| Int::new(facts.width(), value))
            }
            fn from_range(range: WrappedRange) -> Self {
                Self::of_facts(&Facts::of_range(range))
            }
            fn to_range(&self) -> Option<WrappedRange> {
                self.facts().spans.to_range()
            }
            fn members(&self, limit: usize) -> Option<Vec<Int>> {
                Integers::from(*self).members(limit)
            }
            fn trailing_zeros(&self) -> u32 {
                self.facts().bits.low_zeros()
            }
            fn binary(op: BinaryOp, flags: Flags, _: u32, left: &Self, right: &Self) -> Self {
                Self::of_facts(&Facts::binary(op, flags, &left.facts(), &right.facts()))
            }
            fn unary(op: UnaryOp, flags: Flags, _: u32, operand: &Self) -> Self {
                Self::of_facts(&operand.facts().unary(op, flags))
            }
            fn cast(op: CastOp, flags: Flags, _: u32, to: u32, operand: &Self) -> Self {
                Self::of_facts(&operand.facts().cast(op, flags, to))
            }
            fn compare(test: Predicate, flags: Flags, _: u32, a: &Self, b: &Self) -> Option<bool> {
                Facts::compare(test, flags, &a.facts(), &b.facts())
            }
            fn overflows(op: BinaryOp, flags: Flags, _: u32, a: &Self, b: &Self) -> Option<bool> {
                Facts::overflows(op, flags, &a.facts(), &b.facts())
            }
            fn refine(&self, predicate: Predicate, _: u32, other: &Self) -> Self {
                self.intersect(&Self::of_facts(&self.facts().refine(predicate, &other.facts())))
            }
            fn intersect(&self, other: &Self) -> Self {
                crate::met(self, other)
            }
            fn widen_towards(&mut self, newer: &Self, _: u32, thresholds: &[Int]) -> bool {
                let old = self.facts();
                self.join(newer) && {
                    *self = Self::of_facts(&old.widened(&self.facts(), thresholds));
                    true
                }
            }
        }

        impl Bounded for $part {
            type Shape = u32;

            fn bottom(width: u32) -> Self {
                Self::empty(width)
            }
            fn top(width: u32) -> Self {
                Self::full(width)
            }
            fn is_bottom(&self) -> bool {
                self.facts().is_empty()
            }
            fn is_top(&self) -> bool {
                self.is_full(self.width())
            }
        }

        impl Widen for $part {
            fn widen(&mut self, newer: &Self) -> bool {
                self.widen_towards(newer, self.width(), &[])
            }
        }

        impl Narrow for $part {}

        impl fmt::Display for $part {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.facts().fmt(f)
            }
        }

        impl fmt::Debug for $part {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "i{} {self}", self.width())
            }
        }

        impl From<$part> for Integers {
            fn from(part: $part) -> Self {
                storage::listing_if_few(&part.facts())
            }
        }

        impl From<$part> for Wire {
            fn from(part: $part) -> Self {
                storage::of_facts(&part.facts()).into()
            }
        }

        impl TryFrom<Wire> for $part {
            type Error = String;

            fn try_from(wire: Wire) -> Result<Self, String> {
                Ok(Self::of_facts(&storage::facts(&Integers::try_from(wire)?)))
            }
        }
    };
}

part_domain!(Range, "range");
part_domain!(KnownBits, "known-bits");
part_domain!(Congruence, "congruence");
