//! Lattices, integer domains and a kit that tests their laws.
#![forbid(unsafe_code)]

mod integer;
mod traits;

pub use integer::{BinaryOp, CastOp, Flags, Int, IntDomain, Predicate, UnaryOp, WrappedRange};
pub use traits::{Bounded, Lattice, Meet, Narrow, Widen};
