//! Concrete integers of 1 to 128 bits.

use std::fmt;

/// An integer of 1 to 128 bits, with no sign of its own.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "super::wire::WireInt")]
// Facts and edits hold many of these, and the alignment of `u128` would nearly double them.
#[repr(C, packed(4))]
pub struct Int {
    bits: u128,
    width: u32,
}

impl Int {
    /// The widest integer that is modelled.
    pub const MAX_WIDTH: u32 = 128;

    /// The low `width` bits of `bits`. The width must be from 1 to [`MAX_WIDTH`](Self::MAX_WIDTH).
    #[inline]
    pub fn new(width: u32, bits: u128) -> Self {
        debug_assert!((1..=Self::MAX_WIDTH).contains(&width));
        Self { bits: bits & (u128::MAX >> (128 - width)), width }
    }

    /// The low `width` bits of `value` in two's complement.
    #[inline]
    pub fn from_signed(width: u32, value: i128) -> Self {
        Self::new(width, value as u128)
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.width
    }

    /// The value, read as unsigned.
    #[inline]
    pub fn unsigned(self) -> u128 {
        self.bits
    }

    /// The value, read as two's complement.
    #[inline]
    pub fn signed(self) -> i128 {
        ((self.bits << (128 - self.width)) as i128) >> (128 - self.width)
    }
}

/// The integers from `first` up to and including `last`, wrapping round if `last` is the smaller.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct WrappedRange {
    /// The first member.
    pub first: Int,
    /// The last member.
    pub last: Int,
}

impl WrappedRange {
    /// The number of members less one, which always fits.
    #[inline]
    pub fn span(self) -> u128 {
        Int::new(self.first.width, self.last.bits.wrapping_sub(self.first.bits)).bits
    }

    /// Whether `value` is a member.
    pub fn contains(self, value: Int) -> bool {
        Self { last: value, ..self }.span() <= self.span()
    }
}

/// Signed decimal, or `true` and `false` at one bit.
impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.width == 1 { (self.bits == 1).fmt(f) } else { self.signed().fmt(f) }
    }
}

impl fmt::Debug for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "i{} {self}", self.width())
    }
}

/// `first..=last` in a reading that does not wrap, or else `not` and the gap.
impl fmt::Display for WrappedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last } = *self;
        let gap = Self {
            first: Int::new(last.width, last.bits.wrapping_add(1)),
            last: Int::new(first.width, first.bits.wrapping_sub(1)),
        };
        if first == last {
            write!(f, "{first}")
        } else if gap.first == gap.last && gap.first.bits == 0 {
            f.write_str("not 0")
        } else if first.width > 1 && first.signed() <= last.signed() {
            write!(f, "{first}..={last}")
        } else if first.bits <= last.bits {
            write!(f, "{}..={}", first.unsigned(), last.unsigned())
        } else if gap.first == first {
            f.write_str("any")
        } else {
            write!(f, "not {gap}")
        }
    }
}
