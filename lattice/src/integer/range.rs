//! The interval domain.

use super::wide::product::{Facts, Span, Spans};
use super::wire::Wire;
use crate::{Lattice, Meet, assign};

/// A signed and an unsigned interval side by side, each tightened by the other.
///
/// Unlike a wrapped range this has an associative join. It can say `x ≠ 0`, but not `x ≠ 4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct Range {
    width: u32,
    halves: [Span; 2],
}

impl Range {
    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The least and the greatest member, read as unsigned. With no member the first is greater.
    pub fn unsigned_bounds(&self) -> (u128, u128) {
        self.spans().unsigned_bounds()
    }

    /// The least and the greatest member, read as signed. With no member the first is greater.
    pub fn signed_bounds(&self) -> (i128, i128) {
        self.spans().signed_bounds()
    }

    pub(super) fn admits(&self, value: u128) -> bool {
        self.spans().contains(value)
    }

    fn spans(&self) -> Spans {
        Spans::of_halves(self.width, self.halves)
    }

    pub(super) fn facts(&self) -> Facts {
        Facts::of_spans(self.spans())
    }

    pub(super) fn of_facts(facts: &Facts) -> Self {
        Self { width: facts.width(), halves: facts.spans.halves }
    }

    fn combine(&mut self, other: &Self, each: impl Fn(Span, Span) -> Span) -> bool {
        let halves = [0, 1].map(|index| each(self.halves[index], other.halves[index]));
        assign(&mut self.halves, halves)
    }
}

impl Lattice for Range {
    fn join(&mut self, other: &Self) -> bool {
        self.combine(other, Span::hull)
    }
}

impl Meet for Range {
    fn meet(&mut self, other: &Self) -> bool {
        self.combine(other, Span::meet)
    }
}
