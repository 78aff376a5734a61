//! Values and liveness, in one sparse pass over each function. It is generic over the integer domain.
//!
//! [`Graph`] gives each value a new name wherever a condition says more about it. `pass` evaluates
//! that graph, and `facts` ties the passes of all functions together through the solver.

mod abs;
mod addresses;
mod attributes;
mod builder;
mod calls;
mod conditions;
mod copies;
mod facts;
mod float;
mod graph;
mod integer;
mod loads;
mod offsets;
mod outcome;
mod outline;
mod pass;
mod pointer;
mod refine;
mod shape;
mod table;
mod terminators;
mod transfer;
mod worklist;

pub(crate) use abs::{Abs, Marks};
pub(crate) use attributes::covers;
pub(crate) use facts::{BodyValues, Outcomes, Sketch, register};
pub(crate) use graph::Graph;
pub(crate) use offsets::{Offsets, Overlap};
pub(crate) use outcome::Same;
pub(crate) use shape::Shape;
pub use table::Values;
