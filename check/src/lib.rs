//! Tarski's checker: it proves that a program cannot fail, or shows where it does.
//!
//! A walk carries a state of registers and memory through the program, and meets it with what the
//! value analysis has proved. Each [`Check`] judges the state before each instruction. The walk then
//! goes on with the runs that have no fault there, so "proved" means that no run fails here first.
//!
//! ```
//! use std::sync::Arc;
//! use tarski_check::{Checks, Verdict};
//! use tarski_domains::Analysis;
//! use tarski_ir::{BodyBuilder, Function, Op, ProgramBuilder, SourceMap, Type, Value};
//! use tarski_lattice::{BinaryOp, Flags};
//!
//! let mut program = ProgramBuilder::new(64);
//! let (byte, void) = (program.intern_type(Type::integer(8)), program.intern_type(Type::VOID));
//! let ratio = program.add_function(Function::new(*b"ratio", byte, &[byte, byte]));
//! let mut body = BodyBuilder::default();
//! let operands = [Value::argument(0), Value::argument(1)];
//! let quotient = body.push(Op::Binary(BinaryOp::UDiv, Flags::empty()), byte, operands);
//! body.push(Op::Return, void, [quotient.into()]);
//! body.end_block([]);
//! program.define(ratio, body.finish());
//!
//! let solution = Analysis::standard().for_checking().run(Arc::new(program.finish()))?;
//! let obligations = Checks::standard().judge(&solution, &SourceMap::default());
//! assert!(obligations.iter().any(|it| it.kind == "division" && it.verdict == Verdict::Unknown));
//! # Ok::<(), tarski_domains::Error>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod cause;
mod checks;
mod demands;
mod goals;
mod kinds;
mod library;
mod plan;
mod point;
mod records;
mod roots;
mod state;
mod verdict;
mod walk;

pub use cause::Cause;
pub use checks::{Check, Checks};
pub use point::Point;
pub use verdict::{Details, Judgement, Obligation, Verdict};
