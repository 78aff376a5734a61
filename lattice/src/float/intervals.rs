//! The interval domain of floats, as a lattice.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Float, FloatType};
use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// An interval of negative numbers, one of positive numbers, and perhaps NaN.
///
/// Each zero and each infinity belongs to the interval of its sign. So it can say `x ≠ 0`, and tell
/// `-0.0` from `0.0`.
///
/// ```
/// use tarski_lattice::{Float, FloatBinaryOp, FloatDomain, FloatIntervals, FloatType::Double};
///
/// let number = |value| Float::new(Double, value);
/// let one = FloatIntervals::constant(number(1.0));
/// let divisor = FloatIntervals::from_bounds(number(-0.0), number(4.0));
/// let quotient = FloatIntervals::binary(FloatBinaryOp::Div, Double, &one, &divisor);
/// assert_eq!(quotient.to_string(), "-inf or 0.25..=inf");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct FloatIntervals {
    pub(super) ty: FloatType,
    /// The ranks of the first and last negative member, and of the positive ones.
    halves: [Option<(i64, i64)>; 2],
    pub(super) has_nan: bool,
}

impl FloatIntervals {
    pub(super) fn of_nan(ty: FloatType, has_nan: bool) -> Self {
        Self { ty, halves: [None; 2], has_nan }
    }

    /// The numbers with ranks from `low` to `high`.
    pub(super) fn of_ranks(ty: FloatType, low: i64, high: i64) -> Self {
        let limits = [(!ty.infinity(), -1), (0, ty.infinity())];
        Self { ty, halves: limits.map(|half| overlap(half, (low, high))), has_nan: false }
    }

    /// The first and last rank of each interval, in rising order.
    pub(super) fn spans(&self) -> impl DoubleEndedIterator<Item = (i64, i64)> + Clone + use<> {
        self.halves.into_iter().flatten()
    }

    /// Moves each bound that `newer` passes to the nearest threshold, or else to a landmark of the type.
    pub(super) fn widen_to(&mut self, newer: &Self, thresholds: &[Float]) -> bool {
        let (ty, mut wider) = (self.ty, *self);
        wider.join(newer);
        let one = Float::new(ty, 1.0).rank();
        let landmarks = [0, 1, ty.least_normal(), one, ty.infinity() - 1, ty.infinity()];
        let given = thresholds.iter().filter(|value| value.ty() == ty && !value.is_nan());
        let stops = (landmarks.into_iter().flat_map(|rank| [rank, !rank]))
            .chain(given.map(|value| value.rank()));
        for (old, new) in self.halves.iter().zip(&mut wider.halves) {
            let (Some(old), Some((low, high))) = (old, new) else { continue };
            if *low < old.0 {
                *low = stops.clone().filter(|stop| stop <= low).fold(i64::MIN, i64::max);
            }
            if *high > old.1 {
                *high = stops.clone().filter(|stop| stop >= high).fold(i64::MAX, i64::min);
            }
        }
        assign(self, wider)
    }
}

pub(super) fn overlap(a: (i64, i64), b: (i64, i64)) -> Option<(i64, i64)> {
    Some((a.0.max(b.0), a.1.min(b.1))).filter(|(low, high)| low <= high)
}

impl Lattice for FloatIntervals {
    fn join(&mut self, other: &Self) -> bool {
        let halves = [0, 1].map(|sign| match (self.halves[sign], other.halves[sign]) {
            (Some(a), Some(b)) => Some((a.0.min(b.0), a.1.max(b.1))),
            (a, b) => a.or(b),
        });
        assign(self, Self { ty: self.ty, halves, has_nan: self.has_nan || other.has_nan })
    }
}

impl Meet for FloatIntervals {
    fn meet(&mut self, other: &Self) -> bool {
        let halves = [0, 1].map(|sign| overlap(self.halves[sign]?, other.halves[sign]?));
        assign(self, Self { ty: self.ty, halves, has_nan: self.has_nan && other.has_nan })
    }
}

impl Bounded for FloatIntervals {
    type Shape = FloatType;

    fn bottom(ty: FloatType) -> Self {
        Self::of_nan(ty, false)
    }
    fn top(ty: FloatType) -> Self {
        Self { has_nan: true, ..Self::of_ranks(ty, i64::MIN, i64::MAX) }
    }
    fn is_bottom(&self) -> bool {
        *self == Self::bottom(self.ty)
    }
    fn is_top(&self) -> bool {
        *self == Self::top(self.ty)
    }
}

impl Widen for FloatIntervals {
    fn widen(&mut self, newer: &Self) -> bool {
        self.widen_to(newer, &[])
    }
}

impl Narrow for FloatIntervals {}

/// Such as `-1.0..=2.5 or NaN`.
impl fmt::Display for FloatIntervals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_top() || self.is_bottom() {
            return f.write_str(if self.has_nan { "any" } else { "none" });
        }
        let spans = match self.halves {
            [Some((low, -1)), Some((0, high))] => vec![(low, high)],
            _ => self.spans().collect(),
        };
        let number = |rank| Float::from_rank(self.ty, rank);
        let parts = spans.into_iter().map(|(low, high)| match low == high {
            true => number(low).to_string(),
            false => format!("{}..={}", number(low), number(high)),
        });
        let parts: Vec<_> = parts.chain(self.has_nan.then(|| "NaN".to_owned())).collect();
        f.write_str(&parts.join(" or "))
    }
}

impl fmt::Debug for FloatIntervals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {self}", self.ty)
    }
}

/// The stored form. Bounds are encodings, since JSON has no infinities.
#[derive(Serialize, Deserialize)]
struct Wire {
    ty: FloatType,
    intervals: Vec<[u64; 2]>,
    nan: bool,
}

impl From<FloatIntervals> for Wire {
    fn from(set: FloatIntervals) -> Self {
        let bits = |rank| Float::from_rank(set.ty, rank).bits();
        let intervals = set.spans().map(|(low, high)| [bits(low), bits(high)]).collect();
        Self { ty: set.ty, intervals, nan: set.has_nan }
    }
}

impl TryFrom<Wire> for FloatIntervals {
    type Error = String;

    fn try_from(Wire { ty, intervals, nan }: Wire) -> Result<Self, String> {
        let mut set = Self::of_nan(ty, nan);
        for bounds in intervals {
            let [low, high] = bounds.map(|bits| Float::from_bits(ty, bits));
            let are_numbers =
                [low.bits(), high.bits()] == bounds && !low.is_nan() && !high.is_nan();
            if !are_numbers || low.rank() > high.rank() {
                return Err(format!("{bounds:?} encodes no interval of type {ty:?}"));
            }
            set.join(&Self::of_ranks(ty, low.rank(), high.rank()));
        }
        Ok(set)
    }
}
