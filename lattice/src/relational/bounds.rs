//! Intervals of mathematical integers.

use std::fmt;

use num_integer::Integer;
use serde::{Deserialize, Serialize};

/// The integers from `lower` to `upper`, both included. An end that is `None` is open.
///
/// Arithmetic opens an end that would leave `i128`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds {
    /// No member is less.
    pub lower: Option<i128>,
    /// No member is greater.
    pub upper: Option<i128>,
}

impl Bounds {
    /// Every integer.
    pub const ALL: Self = Self { lower: None, upper: None };
    /// No integer.
    pub const EMPTY: Self = Self::between(1, 0);

    /// From `lower` to `upper`.
    pub const fn between(lower: i128, upper: i128) -> Self {
        Self { lower: Some(lower), upper: Some(upper) }
    }

    /// `value` alone.
    pub const fn exactly(value: i128) -> Self {
        Self::between(value, value)
    }

    /// `lower` and all above it.
    pub const fn at_least(lower: i128) -> Self {
        Self { lower: Some(lower), upper: None }
    }

    /// `upper` and all below it.
    pub const fn at_most(upper: i128) -> Self {
        Self { lower: None, upper: Some(upper) }
    }

    /// Whether there is no member.
    pub fn is_empty(self) -> bool {
        self.lower.zip(self.upper).is_some_and(|(lower, upper)| lower > upper)
    }

    /// The only member, if there is just one.
    pub fn as_constant(self) -> Option<i128> {
        self.lower.filter(|_| self.lower == self.upper)
    }

    /// Whether `value` is a member.
    pub fn contains(self, value: i128) -> bool {
        self.lower.is_none_or(|end| end <= value) && self.upper.is_none_or(|end| value <= end)
    }

    /// Whether every member is one of `other`.
    pub fn is_within(self, other: Self) -> bool {
        self.is_empty() || self.intersection(other) == self
    }

    /// The least bounds that hold both.
    pub fn hull(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                lower: self.lower.zip(other.lower).map(|(a, b)| a.min(b)),
                upper: self.upper.zip(other.upper).map(|(a, b)| a.max(b)),
            },
        }
    }

    /// The members of both.
    pub fn intersection(self, other: Self) -> Self {
        let upper = self.upper.into_iter().chain(other.upper).min();
        let common = Self { lower: self.lower.max(other.lower), upper };
        if common.is_empty() { Self::EMPTY } else { common }
    }

    /// Bounds of the sum of a member of each.
    pub fn plus(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::EMPTY;
        }
        let sum = |a: Option<i128>, b: Option<i128>| a?.checked_add(b?);
        Self { lower: sum(self.lower, other.lower), upper: sum(self.upper, other.upper) }
    }

    /// Bounds of a member times `factor`.
    pub fn times(self, factor: i128) -> Self {
        let product = |end: Option<i128>| end?.checked_mul(factor);
        match factor {
            _ if self.is_empty() => Self::EMPTY,
            0 => Self::exactly(0),
            1.. => Self { lower: product(self.lower), upper: product(self.upper) },
            _ => Self { lower: product(self.upper), upper: product(self.lower) },
        }
    }

    /// The integers whose product with a positive `divisor` is a member.
    pub(super) fn divided(self, divisor: i128) -> Self {
        if divisor == 1 {
            return self;
        }
        let lower = self.lower.map(|end| Integer::div_ceil(&end, &divisor));
        Self { lower, upper: self.upper.map(|end| end.div_euclid(divisor)) }.intersection(Self::ALL)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("empty");
        }
        let end = |end: Option<i128>, open: &str| end.map_or(open.into(), |end| end.to_string());
        write!(f, "[{}, {}]", end(self.lower, "-inf"), end(self.upper, "inf"))
    }
}

impl fmt::Debug for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
