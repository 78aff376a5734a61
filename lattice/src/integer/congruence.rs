//! The domain of residue classes (Granger, "Static analysis of arithmetical congruences", 1989).

use super::wide::product::word::{low_bits, mask};
use super::wide::product::{Bits, Class, Facts};
use super::wire::Wire;
use crate::{Lattice, Meet, assign};

/// The integers whose unsigned reading leaves one remainder on division by a modulus.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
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

    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The modulus, which is 0 for a single member, and the remainder. `None` if there is no member.
    pub fn modulus_and_remainder(&self) -> Option<(u128, u128)> {
        self.class.map(|class| (class.modulus, class.remainder))
    }

    pub(super) fn admits(&self, value: u128) -> bool {
        self.class.is_some_and(|class| class.contains(value))
    }

    pub(super) fn facts(&self) -> Facts {
        let Some(Class { modulus, remainder }) = self.class else {
            return Facts::none(self.width);
        };
        let bits = Bits::part_of(self.width, remainder, low_bits(modulus.trailing_zeros()));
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
