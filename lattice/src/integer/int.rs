//! Concrete integers of 1 to 128 bits.

/// An integer of 1 to 128 bits, with no sign of its own.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Int {
    bits: u128,
    width: u32,
}

impl Int {
    /// The widest integer that is modelled.
    pub const MAX_WIDTH: u32 = 128;

    /// The low `width` bits of `bits`.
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
    /// Whether `value` is a member.
    pub fn contains(self, value: Int) -> bool {
        let from_first = |end: Int| Int::new(end.width, end.bits.wrapping_sub(self.first.bits));
        from_first(value) <= from_first(self.last)
    }
}
