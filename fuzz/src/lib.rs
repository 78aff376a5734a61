//! Tests Tarski's facts by running generated programs.
//!
//! A [`Trial`] is a module and a way to analyse it. Checking one runs the module in an interpreter
//! that follows LLVM's language reference, holds every fact against every step, and then runs the
//! rewritten module to see that it refines the original.
//!
//! ```
//! use tarski_fuzz::{Tally, Trial};
//!
//! let mut tally = Tally::default();
//! for seed in 0..10 {
//!     Trial::from_seed(seed).check(&mut tally)?;
//! }
//! assert!(tally.facts["nounwind"] > 0);
//! # Ok::<(), tarski_fuzz::Violation>(())
//! ```
//!
//! [`Trial::check_analysis`] tests your own domains and oracles in the same way.
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod check;
mod choices;
mod faults;
mod generate;
mod judges;
mod magnitude;
mod promise;
mod run;
mod shrink;
mod tally;
mod trial;
mod verdicts;

pub use check::Violation;
pub use tally::Tally;
pub use trial::{Domains, Trial};
