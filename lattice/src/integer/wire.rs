//! The serialised forms. Reading checks and rebuilds, so no input breaks an invariant.

use serde::{Deserialize, Serialize};

use super::wide::product::word::mask;
use super::wide::product::{Bits, Class, Cover, Facts, Span, storage};
use super::{Int, Integers};

fn check(width: u32, values: impl IntoIterator<Item = u128>) -> Result<(), String> {
    if !(1..=Int::MAX_WIDTH).contains(&width) {
        return Err(format!("a width of {width} is not from 1 to {}", Int::MAX_WIDTH));
    }
    match values.into_iter().find(|&value| value > mask(width)) {
        Some(value) => Err(format!("{value} does not fit in {width} bits")),
        None => Ok(()),
    }
}

#[derive(Deserialize)]
pub(super) struct WireInt {
    bits: u128,
    width: u32,
}

impl TryFrom<WireInt> for Int {
    type Error = String;

    fn try_from(WireInt { bits, width }: WireInt) -> Result<Self, String> {
        check(width, [bits]).map(|()| Self::new(width, bits))
    }
}

/// Any built-in domain of integers. All values are unsigned.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wire {
    Listed {
        width: u32,
        members: Vec<u128>,
    },
    Described {
        width: u32,
        intervals: Vec<(u128, u128)>,
        zeros: u128,
        ones: u128,
        modulus: u128,
        remainder: u128,
    },
}

impl From<Integers> for Wire {
    fn from(integers: Integers) -> Self {
        let width = integers.width();
        if let Some(members) = storage::listed(&integers) {
            return Self::Listed { width, members: members.collect() };
        }
        let Facts { spans, bits, class: Class { modulus, remainder } } = storage::facts(&integers);
        let intervals = spans.pieces().map(|piece| (piece.lo, piece.hi)).collect();
        Self::Described { width, intervals, zeros: bits.zeros, ones: bits.ones, modulus, remainder }
    }
}

impl TryFrom<Wire> for Integers {
    type Error = String;

    fn try_from(wire: Wire) -> Result<Self, String> {
        match wire {
            Wire::Listed { width, members } => {
                check(width, members.iter().copied())?;
                Ok(storage::of_values(width, &mut members.into()))
            }
            Wire::Described { width, intervals, zeros, ones, modulus, remainder } => {
                let ends = intervals.iter().flat_map(|&(lo, hi)| [lo, hi]);
                check(width, ends.chain([zeros, ones, modulus, remainder]))?;
                let mut cover = Cover::new(width);
                intervals.into_iter().for_each(|(lo, hi)| cover.add(Span::new(lo, hi)));
                let (spans, bits) = (cover.finish(true), Bits::new(width, zeros, ones));
                let class = Class::odd(modulus, remainder);
                Ok(storage::of_facts(&Facts { spans, bits, class }.reduced()))
            }
        }
    }
}
