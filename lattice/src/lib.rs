//! Lattices, integer domains and a kit that tests their laws.
#![forbid(unsafe_code)]

mod integer;
mod scalar;
mod state;
mod traits;

pub use integer::{BinaryOp, CastOp, Flags, Int, IntDomain, Predicate, UnaryOp, WrappedRange};
pub use scalar::{BitSet, Boolean, Growing, Shrinking};
pub use state::State;
pub use traits::{Bounded, Lattice, Meet, Narrow, Widen};

/// Stores `value`, and says whether that was a change.
#[inline]
fn assign<T: PartialEq>(place: &mut T, value: T) -> bool {
    let changed = *place != value;
    *place = value;
    changed
}
