//! Tarski's deductions: a program goes in, facts and edits come out.
//!
//! ```
//! use std::sync::Arc;
//! use tarski_domains::{Analysis, deductions::NoUnwind};
//! use tarski_ir::{BodyBuilder, Claim, Function, Op, Position, ProgramBuilder, Type, Value};
//!
//! let mut program = ProgramBuilder::new(64);
//! let (byte, void) = (program.intern_type(Type::integer(8)), program.intern_type(Type::VOID));
//! let identity = program.add_function(Function::new(*b"identity", byte, &[byte]));
//! let mut body = BodyBuilder::default();
//! body.push(Op::Return, void, [Value::argument(0)]);
//! body.end_block([]);
//! program.define(identity, body.finish());
//!
//! let solution = Analysis::standard().run(Arc::new(program.finish()))?;
//! assert!(solution.get::<NoUnwind>(Position::function(identity)).holds());
//! assert!(solution.facts().iter().any(|fact| fact.claim == Claim::Returned));
//! # Ok::<(), tarski_domains::Error>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod analysis;
mod catalogue;
#[doc(hidden)] // Not part of the API.
pub mod compare;
pub mod deductions;
mod env;
mod error;
pub mod explain;
mod flow;
mod heap;
mod kinds;
mod memory;
mod oracle;
mod oracles;
mod pointers;
mod positions;
mod program_oracle;
mod queries;
mod reasons;
mod relations;
mod rewrite;
mod rounds;
mod selection;
mod solution;
mod stages;
mod value_facts;
mod values;

pub use analysis::Analysis;
pub use env::{Caller, Env};
pub use error::Error;
pub use flow::{Before, Cursor, Flow, FlowCall};
pub use heap::{Heap, Region};
pub use kinds::Report;
pub use memory::Offsets;
pub use oracle::{Answers, Oracle};
pub use pointers::Demand;
pub use program_oracle::{ProgramAnswers, ProgramOracle};
pub use queries::Queries;
#[doc(hidden)] // Not part of the API.
pub use relations::{Goal, Prover};
pub use solution::Solution;
pub use values::{Entry, Marks, Pointer, PointerDomain, Target, Values};

/// What an update sees of the solver, with [`Queries`] for the built-in facts.
pub type Cx<'a, 's> = tarski_solver::Cx<'a, 's, Env>;
