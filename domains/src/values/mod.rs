//! Values and liveness, in one sparse pass over each function. It is generic over the integer domain.
//!
//! [`Graph`] gives each value a new name wherever a condition says more about it. `pass` evaluates
//! that graph, and `facts` ties the passes of all functions together through the solver.

mod abs;
mod attributes;
mod calls;
mod conditions;
mod facts;
mod float;
mod graph;
mod integer;
mod loads;
mod offsets;
mod outline;
mod pass;
mod pointer;
mod refine;
mod table;
mod transfer;
mod worklist;

pub(crate) use abs::{Abs, Marks, Shape};
pub(crate) use attributes::covers;
pub(crate) use facts::{BodyValues, Outcomes, Same, Sketch, register};
pub(crate) use graph::Graph;
pub(crate) use offsets::{Offsets, Overlap};
pub use table::{Callees, Values};
