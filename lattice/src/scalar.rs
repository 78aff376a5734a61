//! The lattices that fit in a machine word.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen};

/// Whether a property holds. Holding is the optimistic end.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Boolean(bool);

impl Boolean {
    /// Bottom: nothing has broken the property.
    pub const HOLDS: Self = Self(true);
    /// Top: the property may be broken.
    pub const FAILS: Self = Self(false);

    /// [`HOLDS`](Self::HOLDS) or [`FAILS`](Self::FAILS).
    #[inline]
    pub const fn new(holds: bool) -> Self {
        Self(holds)
    }

    /// Whether this is [`HOLDS`](Self::HOLDS).
    #[inline]
    pub const fn holds(self) -> bool {
        self.0
    }
}

/// A set of up to 64 things that may happen. Bottom is empty, and join is union.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BitSet(u64);

/// An upper bound. Bottom is 0, and join takes the greater. Widening goes straight to top.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Growing(u64);

/// A lower bound, such as an alignment. Bottom is `u64::MAX`, top is 0, and join takes the lesser.
/// Widening falls to a power of two.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shrinking(u64);

macro_rules! word_lattice {
    ($name:ident, bottom: $bottom:expr, top: $top:expr, join: $join:expr, meet: $meet:expr) => {
        impl Lattice for $name {
            #[inline]
            fn join(&mut self, other: &Self) -> bool {
                crate::assign(self, Self($join(self.0, other.0)))
            }
        }

        impl Meet for $name {
            #[inline]
            fn meet(&mut self, other: &Self) -> bool {
                crate::assign(self, Self($meet(self.0, other.0)))
            }
        }

        impl Bounded for $name {
            type Shape = ();

            #[inline]
            fn bottom((): ()) -> Self {
                Self($bottom)
            }
            #[inline]
            fn top((): ()) -> Self {
                Self($top)
            }
            #[inline]
            fn is_bottom(&self) -> bool {
                *self == Self::bottom(())
            }
            #[inline]
            fn is_top(&self) -> bool {
                *self == Self::top(())
            }
        }
    };
}

word_lattice!(Boolean, bottom: true, top: false, join: |a, b| a & b, meet: |a, b| a | b);
word_lattice!(BitSet, bottom: 0, top: u64::MAX, join: |a, b| a | b, meet: |a, b| a & b);
word_lattice!(Growing, bottom: 0, top: u64::MAX, join: u64::max, meet: u64::min);
word_lattice!(Shrinking, bottom: u64::MAX, top: 0, join: u64::min, meet: u64::max);

macro_rules! word_accessors {
    ($($name:ident prints $format:literal),*) => {$(
        impl $name {
            /// Wraps `value`.
            #[inline]
            pub const fn new(value: u64) -> Self {
                Self(value)
            }

            /// The word inside.
            #[inline]
            pub const fn get(self) -> u64 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, $format, self.0)
            }
        }
    )*};
}

word_accessors!(BitSet prints "{:#b}", Growing prints "at most {}", Shrinking prints "at least {}");

impl fmt::Display for Boolean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 { "holds" } else { "may fail" })
    }
}

macro_rules! debug_as_display {
    ($($name:ident)*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_display!(Boolean BitSet Growing Shrinking);

impl Widen for Boolean {}
impl Narrow for Boolean {}
impl Widen for BitSet {}
impl Narrow for BitSet {}

impl Widen for Growing {
    fn widen(&mut self, newer: &Self) -> bool {
        let widened = if self.is_bottom() { *newer } else { Self::top(()) };
        newer.0 > self.0 && crate::assign(self, widened)
    }
}

impl Widen for Shrinking {
    fn widen(&mut self, newer: &Self) -> bool {
        let power_of_two = Self(newer.0.checked_ilog2().map_or(0, |log| 1 << log));
        let widened = if self.is_bottom() { *newer } else { power_of_two };
        newer.0 < self.0 && crate::assign(self, widened)
    }
}

impl Narrow for Growing {
    fn narrow(&mut self, newer: &Self) -> bool {
        self.is_top() && self.meet(newer)
    }
}

impl Narrow for Shrinking {
    fn narrow(&mut self, newer: &Self) -> bool {
        (self.is_top() || self.0.is_power_of_two()) && self.meet(newer)
    }
}
