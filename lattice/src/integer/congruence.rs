//! The domain of residue classes (Granger, "Static analysis of arithmetical congruences", 1989).

use super::KnownBits;
use super::facts::Facts;
use super::wire::Wire;
use super::word::{divide, gcd, low_bits, mask, remainder};
use crate::{Lattice, Meet, assign};

/// The natural numbers `remainder + k * modulus`. A modulus of 0 leaves one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class {
    pub modulus: u128,
    pub remainder: u128,
}

impl Class {
    pub const ANY: Self = Self { modulus: 1, remainder: 0 };

    /// The class of `member`.
    #[inline]
    pub fn new(modulus: u128, member: u128) -> Self {
        match modulus {
            0 => Self { modulus, remainder: member },
            1 => Self::ANY,
            _ => Self { modulus, remainder: remainder(member, modulus) },
        }
    }

    /// The class of `member` for the odd part of `modulus`. Known bits hold the rest.
    #[inline]
    pub fn odd(modulus: u128, member: u128) -> Self {
        Self::new(modulus.unbounded_shr(modulus.trailing_zeros()), member)
    }

    pub fn is_any(self) -> bool {
        self.modulus == 1
    }

    #[inline]
    pub fn contains(self, value: u128) -> bool {
        Self::new(self.modulus, value) == self
    }

    /// The greatest number that divides every member.
    pub fn factor(self) -> u128 {
        gcd(self.modulus, self.remainder)
    }

    #[inline]
    pub fn leq(self, other: Self) -> bool {
        other.is_any()
            || (Self::new(other.modulus, 0).contains(self.modulus)
                && other.contains(self.remainder))
    }

    /// The modulus of the least class that holds both.
    #[inline]
    pub fn common_modulus(self, other: Self) -> u128 {
        gcd(gcd(self.modulus, other.modulus), self.remainder.abs_diff(other.remainder))
    }

    /// The common members below 2^128, by the Chinese remainder theorem.
    pub fn meet(self, other: Self) -> Option<Self> {
        for (narrow, wide) in [(self, other), (other, self)] {
            if narrow.leq(wide) {
                return Some(narrow);
            }
        }
        if self.modulus == 0 || other.modulus == 0 {
            return None;
        }
        let shared = gcd(self.modulus, other.modulus);
        let (distance, rest) = divide(other.distance_from(self.remainder), shared);
        if rest != 0 {
            return None;
        }
        let period = other.modulus / shared;
        let steps = modular_quotient(distance, self.modulus / shared, period);
        let first = self.modulus.checked_mul(steps)?.checked_add(self.remainder)?;
        Some(Self::new(self.modulus.checked_mul(period).unwrap_or(0), first))
    }

    /// How far it is from `value` up to a member. The modulus must not be 0.
    fn distance_from(self, value: u128) -> u128 {
        modular_difference(self.remainder, remainder(value, self.modulus), self.modulus)
    }

    /// The least member from `value` on that has the same `run` low bits. The modulus must be odd.
    pub fn next(self, value: u128, run: u32) -> Option<u128> {
        let halve = |x: u128, _| if x & 1 == 0 { x / 2 } else { x / 2 + self.modulus / 2 + 1 };
        let steps = (0..run).fold(self.distance_from(value), halve);
        value.checked_add(steps.checked_mul(1u128.checked_shl(run)?)?)
    }
}

fn modular_difference(a: u128, b: u128, modulus: u128) -> u128 {
    if a >= b { a - b } else { modulus - (b - a) }
}

fn modular_product(a: u128, b: u128, modulus: u128) -> u128 {
    if let Some(product) = a.checked_mul(b) {
        return remainder(product, modulus);
    }
    let add = |x, y| modular_difference(x, modulus - y, modulus);
    (0..128).rev().fold(0, |sum, bit| add(add(sum, sum), if a >> bit & 1 == 1 { b } else { 0 }))
}

/// The `x` with `x * divisor ≡ dividend`, for a divisor that shares no factor with the modulus.
fn modular_quotient(dividend: u128, divisor: u128, modulus: u128) -> u128 {
    // Euclid's algorithm on equations of the form x * left ≡ right.
    let (mut old, mut new) = ((modulus, 0), (divisor % modulus, dividend % modulus));
    while new.0 != 0 {
        let (times, rest) = divide(old.0, new.0);
        let right = modular_difference(old.1, modular_product(times, new.1, modulus), modulus);
        (old, new) = (new, (rest, right));
    }
    old.1
}

/// The integers whose unsigned reading leaves one remainder on division by a modulus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct Congruence {
    width: u32,
    class: Option<Class>,
}

impl Congruence {
    /// The integers of `width` bits that are congruent to `member`. A modulus of 0 asks for equality.
    pub fn new(width: u32, modulus: u128, member: u128) -> Self {
        let Class { modulus, remainder } = Class::new(modulus, member);
        let class = mask(width)
            .checked_sub(remainder)
            .map(|room| Class { modulus: if modulus > room { 0 } else { modulus }, remainder });
        Self { width, class }
    }

    /// The modulus, which is 0 for a single member, and the remainder. `None` if there is no member.
    pub fn get(&self) -> Option<(u128, u128)> {
        self.class.map(|class| (class.modulus, class.remainder))
    }

    pub(super) fn admits(&self, value: u128) -> bool {
        self.class.is_some_and(|class| class.contains(value))
    }

    pub(super) fn facts(&self) -> Facts {
        let Some(Class { modulus, remainder }) = self.class else {
            return Facts::none(self.width);
        };
        let bits = KnownBits::part_of(self.width, remainder, low_bits(modulus.trailing_zeros()));
        Facts { bits, class: Class::odd(modulus, remainder), ..Facts::any(self.width) }.reduced()
    }

    pub(super) fn of_facts(facts: &Facts) -> Self {
        let class = (!facts.is_empty()).then(|| Class::new(facts.stride(), facts.least()));
        Self { width: facts.width(), class }
    }
}

impl Lattice for Congruence {
    fn join(&mut self, other: &Self) -> bool {
        let class = match (self.class, other.class) {
            (Some(a), Some(b)) => Some(Class::new(a.common_modulus(b), a.remainder)),
            (a, b) => a.or(b),
        };
        assign(&mut self.class, class)
    }
}

impl Meet for Congruence {
    fn meet(&mut self, other: &Self) -> bool {
        let common = self.class.zip(other.class).and_then(|(a, b)| a.meet(b));
        let class = common.and_then(|c| Self::new(self.width, c.modulus, c.remainder).class);
        assign(&mut self.class, class)
    }
}
