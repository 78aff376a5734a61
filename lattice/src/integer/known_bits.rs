//! The domain of bits that are the same in every member.

use super::wide::product::{Bits, Facts};
use super::wire::Wire;
use crate::{Lattice, Meet, assign};

/// The bits that are 0 in every member, and those that are 1. With no member, every bit is both.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct KnownBits(Bits);

impl KnownBits {
    /// The integers of `width` bits that have `zeros` clear and `ones` set.
    #[inline]
    pub fn new(width: u32, zeros: u128, ones: u128) -> Self {
        Self(Bits::new(width, zeros, ones))
    }

    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The bits that are clear in every member.
    #[inline]
    pub fn zeros(&self) -> u128 {
        self.0.zeros
    }

    /// The bits that are set in every member.
    #[inline]
    pub fn ones(&self) -> u128 {
        self.0.ones
    }

    pub(super) fn admits(&self, value: u128) -> bool {
        self.0.admits(value)
    }

    pub(super) fn facts(&self) -> Facts {
        Facts { bits: self.0, ..Facts::any(self.0.width) }.reduced()
    }

    pub(super) fn of_facts(facts: &Facts) -> Self {
        Self(facts.bits)
    }
}

impl Lattice for KnownBits {
    fn join(&mut self, other: &Self) -> bool {
        assign(self, Self(self.0.join(&other.0)))
    }
}

impl Meet for KnownBits {
    fn meet(&mut self, other: &Self) -> bool {
        assign(self, Self(self.0.meet(&other.0)))
    }
}
