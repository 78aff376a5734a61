//! Lattices, integer domains and a kit that tests their laws.
//!
//! Bottom is the optimistic end ("no value seen") and top is "anything". [`Lattice`] and its
//! companions are the traits, [`State`] pairs what is known with what is assumed, and [`IntDomain`]
//! is what a domain of integers such as [`Integers`] provides. The feature `laws` adds the module
//! of that name.
//!
//! ```
//! use tarski_lattice::{Boolean, Bounded, Int, IntDomain, Integers, Lattice};
//!
//! #[derive(Clone, Debug, PartialEq, Lattice, Bounded)]
//! struct Returned {
//!     #[lattice(shape = 32)]
//!     values: Integers,
//!     no_unwind: Boolean,
//! }
//!
//! let mut returned = Returned::bottom(());
//! for value in [4, -1] {
//!     let values = Integers::constant(Int::from_signed(32, value));
//!     assert!(returned.join(&Returned { values, no_unwind: Boolean::HOLDS }));
//! }
//! assert_eq!(returned.values.to_string(), "{-1, 4}");
//! assert!(returned.no_unwind.holds());
//! ```
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod combinator;
mod float;
mod integer;
#[cfg(feature = "laws")]
pub mod laws;
mod potential;
pub mod relational;
mod scalar;
mod state;
mod traits;

pub use combinator::{
    Dual, Flat, FlatIntDomain, Lifted, Map, Powerset, Product, ReducedProduct, Reduction,
};
pub use float::{
    Float, FloatBinaryOp, FloatClasses, FloatDomain, FloatIntervals, FloatOutcomes, FloatType,
    FloatUnaryOp,
};
pub use integer::{
    BinaryOp, CastOp, Congruence, Flags, Int, IntDomain, Integers, KnownBits, Predicate, Range,
    UnaryOp, WrappedRange,
};
pub use potential::PotentialValues;
pub use scalar::{BitSet, Boolean, Growing, Shrinking};
pub use state::State;
pub use tarski_lattice_derive::{Bounded, Lattice, Meet, Narrow, Widen};
pub use traits::{Bounded, Lattice, Meet, Narrow, Widen};

/// Runs the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/lattices.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../docs/relations.md")]
struct RelationsManual;

/// Stores `value`, and says whether that was a change.
#[inline]
fn assign<T: PartialEq>(place: &mut T, value: T) -> bool {
    let changed = *place != value;
    *place = value;
    changed
}

fn met<L: Meet>(a: &L, b: &L) -> L {
    let mut common = a.clone();
    common.meet(b);
    common
}

/// Writes `{a, b}`.
fn write_set(
    f: &mut std::fmt::Formatter<'_>,
    members: impl IntoIterator<Item: std::fmt::Display>,
) -> std::fmt::Result {
    let members: Vec<_> = members.into_iter().map(|member| member.to_string()).collect();
    write!(f, "{{{}}}", members.join(", "))
}
