//! A parallel, deterministic fixpoint solver for any IR.
#![forbid(unsafe_code)]

mod context;
mod position;

pub use context::{Context, Contexts};
pub use position::{Calls, Id, Ids, Position, Site};
