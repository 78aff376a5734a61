//! Abstract interpretation of LLVM modules: load one, deduce facts about it, and read or apply them.
//!
//! ```
//! use tarski::{Analysis, Module};
//!
//! let text = "define i8 @low(i8 noundef %x) {\n %bits = and i8 %x, 15\n ret i8 %bits\n}";
//! let mut module = Module::parse("low.ll", text.as_bytes())?; // or `tarski::load("low.bc")?`
//! let results = tarski::analyze(&mut module, &Analysis::standard())?.results();
//! println!("{results}");
//! assert!(results.at("low:return").any(|fact| fact.text == "0..=15"));
//! # Ok::<(), tarski::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | choose deductions, contexts and budgets | [`Analysis`] |
//! | get every fact, or those of one position | [`analyze`], [`query`] |
//! | judge whether it can fail, or write a check | [`check`] |
//! | rewrite a module | [`optimize`] |
//! | supply facts about declarations | [`Assumptions`] |
//! | keep, print or serialise facts | [`Results`] |
//! | name positions, and find them by name | [`Names`] |
//! | ask why a fact holds or fails | [`Analyzed::why`], [`explain`] |
//! | compare two domains or settings | [`compare`] |
//! | write a deduction | [`Deduction`], [`Report`], [`Queries`] |
//! | write a deduction about pointers | [`Pointer`], [`Marks`], [`Demand`] |
//! | write a flow-sensitive analysis | [`Flow`], [`Before`] |
//! | write an integer domain | [`lattice`] |
//! | give your own deductions and domains the whole command | `main` |
//! | analyse another IR | [`ir::ProgramBuilder`], or [`solver`] alone |
//!
//! Nothing but `main` prints, and work runs on the current rayon pool. Before reading files that you do
//! not trust, see [`llvm`](llvm#untrusted-files).
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod assumptions;
pub mod check;
#[cfg(feature = "command")]
mod command;
pub mod compare;
mod error;
pub mod explain;
mod names;
pub mod results;
mod run;
mod sources;

pub use tarski_domains::{
    Analysis, Answers, Before, Caller, Cursor, Cx, Demand, Entry, Env, Error as AnalysisError,
    Flow, FlowCall, Heap, Marks, Offsets, Oracle, Pointer, PointerDomain, ProgramAnswers,
    ProgramOracle, Queries, Region, Report, Solution, Target, Values, deductions,
};
pub use tarski_ir::{self as ir, Claim, Fact, Position, Program};
pub use tarski_lattice as lattice;
pub use tarski_llvm::{self as llvm, Module};
pub use tarski_solver::{self as solver, Cancellation, Deduction, Stats, Stop, View};

pub use assumptions::Assumptions;
#[cfg(feature = "command")]
pub use command::{main, main_with_checks};
pub use error::Error;
pub use names::{Names, SourceLocation, printable};
pub use results::Results;
pub use run::{Analyzed, analyze, load, optimize, query};

/// Runs the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
struct Manual;
