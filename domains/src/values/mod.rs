//! Values and liveness, in one sparse pass over each function.
//!
//! Each folder uses only those before it: `abs` is the lattice, `product` puts users' domains beside
//! the built-in one, `graph` gives a value a new name wherever a condition says more about it, `pass`
//! evaluates that graph into a table, and `facts` ties the passes of all functions together.

mod abs;
mod advice;
mod facts;
mod graph;
mod load;
mod outcome;
mod pass;
mod product;
mod recurrences;
mod table;

pub(crate) use abs::attributes::covers;
pub(crate) use abs::{Abs, Overlap, Shape};
pub use abs::{Marks, Offsets, Pointer, Target};
pub(crate) use advice::{Advice, Answer};
pub(crate) use facts::{Instance, Outcomes, Recurrence, Standard};
pub(crate) use graph::Graph;
pub(crate) use load::{Memory, Part, Write, kept};
pub(crate) use outcome::Same;
pub use product::PointerDomain;
pub(crate) use product::{Factor, Floats, Ints, Operation, Pointers, Product, is_within};
pub(crate) use recurrences::recurrences;
pub use table::Values;
