//! The domain that the value analysis runs on, and how it is stored.

use std::fmt;
use std::sync::Arc;

use super::wide::product::storage;
use super::wire::Wire;
use super::{Int, KnownBits};

/// The reduced product of potential values, ranges, known bits and congruences.
///
/// An element either lists its members, up to 64, or describes them: by a signed and an unsigned
/// interval, one excluded interval, known bits and a congruence, each tightened by the others.
/// A list lies below any description that covers it, and never above one.
///
/// There is room for one excluded interval only. So join is an upper bound but neither least nor
/// associative, meet covers the common members and lies within its left operand, and an operation
/// on more members may choose to exclude another interval.
///
/// ```
/// use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, Predicate};
///
/// let constant = |value| Integers::constant(Int::new(32, value));
/// let index = Integers::full(32).refine(Predicate::Ult, 32, &constant(100));
/// let offset = Integers::binary(BinaryOp::Mul, Flags::empty(), 32, &index, &constant(12));
/// assert_eq!(offset.to_string(), "0..=1188, 0 mod 12");
/// ```
#[derive(Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct Integers(pub(super) Stored);

/// Each element has one form: the first that can hold it. Past 64 bits a member takes two words,
/// the low one first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Stored {
    Full { width: u8 },
    Empty { width: u8 },
    One { width: u8, words: [u64; 2] },
    Few { width: u8, length: u8, words: [u64; 8] },
    Many { width: u8, words: Arc<[u64]> },
    Packed { width: u8, modulus: u16, remainder: u16, words: [u64; 8] },
    Boxed { width: u8, words: Arc<[u128; 10]> },
}

impl Integers {
    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        use Stored::*;
        let (Full { width }
        | Empty { width }
        | One { width, .. }
        | Few { width, .. }
        | Many { width, .. }
        | Packed { width, .. }
        | Boxed { width, .. }) = self.0;
        width.into()
    }

    /// The bits that are the same in every member.
    pub fn known_bits(&self) -> KnownBits {
        by_width!(self.width(), |on| on::elements::known_bits(self))
    }

    /// A modulus and the remainder of every member read as unsigned, unless known bits say as much.
    pub fn congruence(&self) -> Option<(u128, u128)> {
        by_width!(self.width(), |on| on::elements::congruence(self))
    }

    /// The members in rising unsigned order, if they are listed rather than described.
    pub fn potential_values(&self) -> Option<Vec<Int>> {
        Some(storage::listed(self)?.map(|member| Int::new(self.width(), member)).collect())
    }

    /// The least and the greatest member, read as unsigned. With no member the first is greater.
    pub fn unsigned_bounds(&self) -> (u128, u128) {
        by_width!(self.width(), |on| on::storage::spans(self).unsigned_bounds())
    }

    /// The least and the greatest member, read as signed. With no member the first is greater.
    pub fn signed_bounds(&self) -> (i128, i128) {
        by_width!(self.width(), |on| on::storage::spans(self).signed_bounds())
    }

    #[inline]
    pub(super) fn one(width: u32, value: u128) -> Self {
        Self(Stored::One { width: width as u8, words: [value as u64, (value >> 64) as u64] })
    }

    #[inline]
    pub(super) fn only(&self) -> Option<u128> {
        let Stored::One { words: [low, high], .. } = self.0 else { return None };
        Some(u128::from(low) | u128::from(high) << 64)
    }
}

/// `none`, `any`, a constant, a list such as `{-1, 4}`, or a description.
impl fmt::Display for Integers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.potential_values().filter(|members| members.len() > 1) {
            Some(mut members) => {
                members.sort_by_key(|member| member.signed());
                crate::write_set(f, members)
            }
            None => storage::facts(self).fmt(f),
        }
    }
}

impl fmt::Debug for Integers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "i{} {self}", self.width())
    }
}
