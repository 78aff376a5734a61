//! How two states are put together, where paths meet.

use smallvec::SmallVec;
use tarski_lattice::{Int, IntDomain, Integers, Lattice};

/// How many members of a set are listed. An operation on two sets tries each pair.
pub(crate) const MAX_VALUES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) enum Rise<'t> {
    Join,
    /// A bound that moves goes to the next of these thresholds.
    Widen(&'t [i128]),
    /// What still changes is given up, so that every loop ends.
    GiveUp,
}

impl Rise<'_> {
    pub fn widens(self) -> bool {
        !matches!(self, Self::Join)
    }

    /// Says whether `own` changed.
    pub fn integers(self, own: &mut Integers, other: &Integers) -> bool {
        let width = own.width();
        if own == other || own.is_full(width) {
            return false;
        }
        let has_changed = match self {
            Self::Widen(thresholds) => {
                let thresholds: SmallVec<[_; 16]> =
                    thresholds.iter().map(|&it| Int::from_signed(width, it)).collect();
                own.widen_towards(other, width, &thresholds)
            }
            _ => own.join(other),
        };
        match self {
            Self::GiveUp if has_changed => *own = Integers::full(width),
            _ if has_changed => own.limit(MAX_VALUES),
            _ => {}
        }
        has_changed
    }
}
