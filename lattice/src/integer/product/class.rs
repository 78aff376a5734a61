//! Residue classes of natural numbers.

use super::Word;
use super::word::{divide, gcd, remainder};

/// The natural numbers `remainder + k * modulus`. A modulus of 0 leaves one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub modulus: Word,
    pub remainder: Word,
}

impl Class {
    pub const ANY: Self = Self { modulus: 1, remainder: 0 };

    /// The class of `member`.
    #[inline]
    pub fn new(modulus: Word, member: Word) -> Self {
        match modulus {
            0 => Self { modulus, remainder: member },
            1 => Self::ANY,
            _ => Self { modulus, remainder: remainder(member, modulus) },
        }
    }

    /// The class of `member` for the odd part of `modulus`. Known bits hold the rest.
    #[inline]
    pub fn odd(modulus: Word, member: Word) -> Self {
        Self::new(modulus.unbounded_shr(modulus.trailing_zeros()), member)
    }

    pub fn is_any(self) -> bool {
        self.modulus == 1
    }

    #[inline]
    pub fn contains(self, value: Word) -> bool {
        Self::new(self.modulus, value) == self
    }

    /// The greatest number that divides every member.
    pub fn factor(self) -> Word {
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
    pub fn common_modulus(self, other: Self) -> Word {
        gcd(gcd(self.modulus, other.modulus), self.remainder.abs_diff(other.remainder))
    }

    /// The common members that fit the word, by the Chinese remainder theorem.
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
    fn distance_from(self, value: Word) -> Word {
        modular_difference(self.remainder, remainder(value, self.modulus), self.modulus)
    }

    /// The least member from `value` on that has the same `run` low bits. The modulus must be odd.
    pub fn next(self, value: Word, run: u32) -> Option<Word> {
        let halve = |x: Word, _| if x & 1 == 0 { x / 2 } else { x / 2 + self.modulus / 2 + 1 };
        let steps = (0..run).fold(self.distance_from(value), halve);
        value.checked_add(steps.checked_mul(Word::checked_shl(1, run)?)?)
    }
}

fn modular_difference(a: Word, b: Word, modulus: Word) -> Word {
    if a >= b { a - b } else { modulus - (b - a) }
}

fn modular_product(a: Word, b: Word, modulus: Word) -> Word {
    if let Some(product) = a.checked_mul(b) {
        return remainder(product, modulus);
    }
    let add = |x, y| modular_difference(x, modulus - y, modulus);
    (0..Word::BITS)
        .rev()
        .fold(0, |sum, bit| add(add(sum, sum), if a >> bit & 1 == 1 { b } else { 0 }))
}

/// The `x` with `x * divisor ≡ dividend`, for a divisor that shares no factor with the modulus.
fn modular_quotient(dividend: Word, divisor: Word, modulus: Word) -> Word {
    // Euclid's algorithm on equations of the form x * left ≡ right.
    let (mut old, mut new) = ((modulus, 0), (divisor % modulus, dividend % modulus));
    while new.0 != 0 {
        let (times, rest) = divide(old.0, new.0);
        let right = modular_difference(old.1, modular_product(times, new.1, modulus), modulus);
        (old, new) = (new, (rest, right));
    }
    old.1
}
