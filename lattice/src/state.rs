//! What is proved of a fact, beside what is still hoped.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BitSet, Bounded, Lattice, Meet, Widen, assign, met};

/// A pair with `assumed ⊑ known`.
///
/// Known is proved: it starts at top and only falls. Assumed starts at bottom and only rises, never
/// past known. The state is fixed when they meet. Each method that changes it says whether it did.
///
/// ```
/// use tarski_lattice::{Shrinking, State};
///
/// let mut alignment = State::<Shrinking>::optimistic(());
/// alignment.lower_known(&Shrinking::new(4));
/// alignment.raise_assumed(&Shrinking::new(16));
/// assert_eq!(alignment.to_string(), "at least 4 / at least 16");
/// alignment.raise_assumed(&Shrinking::new(1));
/// assert_eq!(alignment, State::fixed(Shrinking::new(4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct State<L> {
    known: L,
    assumed: L,
}

impl<L: Lattice> State<L> {
    /// A state with both halves given. If `assumed` is not within `known`, it takes `known`.
    #[inline]
    pub fn new(known: L, assumed: L) -> Self {
        if assumed.leq(&known) { Self { known, assumed } } else { Self::fixed(known) }
    }

    /// A state that is settled at `value`.
    #[inline]
    pub fn fixed(value: L) -> Self {
        Self { known: value.clone(), assumed: value }
    }

    /// What is proved.
    #[inline]
    pub fn known(&self) -> &L {
        &self.known
    }

    /// What holds if every other assumption does.
    #[inline]
    pub fn assumed(&self) -> &L {
        &self.assumed
    }

    /// Whether the halves have met.
    #[inline]
    pub fn is_fixed(&self) -> bool {
        self.known == self.assumed
    }

    /// Takes the assumption as proved.
    pub fn fix_optimistically(&mut self) -> bool {
        assign(&mut self.known, self.assumed.clone())
    }

    /// Gives up the assumption.
    pub fn fix_pessimistically(&mut self) -> bool {
        assign(&mut self.assumed, self.known.clone())
    }
}

impl<L: Bounded> State<L> {
    /// Nothing proved, and everything assumed.
    pub fn optimistic(shape: L::Shape) -> Self {
        Self { known: L::top(shape), assumed: L::bottom(shape) }
    }

    /// Whether the assumption still says something.
    pub fn is_valid(&self) -> bool {
        !self.assumed.is_top()
    }
}

impl<L: Meet> State<L> {
    /// Raises assumed to cover `value`, as far as known allows.
    pub fn raise_assumed(&mut self, value: &L) -> bool {
        self.raise_with(value, L::join)
    }

    /// Raises assumed by widening, as far as known allows.
    pub fn widen_assumed(&mut self, newer: &L) -> bool
    where
        L: Widen,
    {
        self.raise_with(newer, L::widen)
    }

    fn raise_with(&mut self, value: &L, raise: impl Fn(&mut L, &L) -> bool) -> bool {
        let mut raised = self.assumed.clone();
        // Known is on the left, since a meet that is not exact still lies within that side.
        raise(&mut raised, value) && assign(&mut self.assumed, met(&self.known, &raised))
    }

    /// Records that `proved` holds. Assumed follows known down if it must.
    pub fn lower_known(&mut self, proved: &L) -> bool {
        let changed = self.known.meet(proved);
        if changed {
            self.assumed = met(&self.known, &self.assumed);
        }
        changed
    }

    /// Assumes no more than `other` does.
    pub fn clamp_assumed(&mut self, other: &Self) -> bool {
        self.raise_assumed(&other.assumed)
    }

    /// Knows all that `other` does.
    pub fn clamp_known(&mut self, other: &Self) -> bool {
        self.lower_known(&other.known)
    }
}

/// These speak of guarantees, each being that one bit of the set stays clear.
impl State<BitSet> {
    /// Records that `guarantees` are proved.
    pub fn add_known(&mut self, guarantees: u64) -> bool {
        self.lower_known(&BitSet::new(!guarantees))
    }

    /// Takes back the proof of `guarantees`, which stay assumed. For use while initialising.
    pub fn remove_known(&mut self, guarantees: u64) -> bool {
        self.known.join(&BitSet::new(guarantees))
    }

    /// Stops assuming those of `guarantees` that are not proved.
    pub fn remove_assumed(&mut self, guarantees: u64) -> bool {
        self.raise_assumed(&BitSet::new(guarantees))
    }

    /// Goes on assuming only `guarantees` and those that are proved.
    pub fn intersect_assumed(&mut self, guarantees: u64) -> bool {
        self.remove_assumed(!guarantees)
    }
}

impl<L: fmt::Display> fmt::Display for State<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} / {}", self.known, self.assumed)
    }
}

/// As [`State::new`], so that no input puts assumed above known.
impl<'de, L: Lattice + Deserialize<'de>> Deserialize<'de> for State<L> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "State")]
        struct Halves<L> {
            known: L,
            assumed: L,
        }
        Halves::deserialize(deserializer).map(|Halves { known, assumed }| Self::new(known, assumed))
    }
}
