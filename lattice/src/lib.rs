//! Lattices, integer domains and a kit that tests their laws.
#![forbid(unsafe_code)]

mod integer;
mod potential;
mod scalar;
mod state;
mod traits;

pub use integer::{
    BinaryOp, CastOp, Congruence, Flags, Int, IntDomain, Integers, KnownBits, Predicate, Range,
    UnaryOp, WrappedRange,
};
pub use potential::PotentialValues;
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

/// Writes `{a, b}`.
fn write_set(
    f: &mut std::fmt::Formatter<'_>,
    members: impl IntoIterator<Item: std::fmt::Display>,
) -> std::fmt::Result {
    let members: Vec<_> = members.into_iter().map(|member| member.to_string()).collect();
    write!(f, "{{{}}}", members.join(", "))
}
