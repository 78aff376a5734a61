//! Inclusion-based points-to analysis by byte offset, on the call graph that it finds as it goes
//! (Andersen 1994; Pearce, Kelly and Hankin 2007).
//!
//! A value has a set of targets, and may also be *unknown*: it may then point outside the module, or
//! to any object that has escaped. An escaped object that can be written stands in no set, which keeps
//! the sets small. A number that was computed is unknown too, and a pointer whose bits are computed
//! with makes its objects escape. Only a plain copy, of whatever type, carries a set along.

mod calls;
mod constants;
mod graph;
mod instructions;
mod library;
mod memory;
mod solver;
mod wrappers;

pub(crate) use graph::{
    Access, Action, Allocation, Graph, Length, ObjectId, Reason, Source, Target, Why,
};
pub(crate) use solver::solve;
