//! Says why a fact holds, and what lost one that fails.
//!
//! A kind that is a deduction of its own is explained by running its update again. The kinds that
//! the value analysis gives share one table for each function, so those tables are walked backwards.
//! Ordinary runs pay for neither.

// Each group uses only those above it.
mod words;

mod deduced;
mod values;

mod questions;

mod explanation;
mod graph;

mod blockers;

pub use blockers::Blocker;
pub use explanation::Explanation;
pub use graph::{Dependencies, Edge, Node};
pub use words::{Name, Phrase, Remedy, Step};

pub use crate::reasons::Cause;
