//! Compares two analyses of one module: their precision, the branches that they decide, and their cost.
//!
//! ```
//! use tarski::compare::Comparison;
//! use tarski::{Analysis, Module};
//!
//! let text = "define float @half(i8 noundef %x) {
//!   %number = uitofp i8 %x to float
//!   ret float %number
//! }";
//! let mut module = Module::parse("half.ll", text.as_bytes())?;
//! let intervals = Analysis::standard().domains(["float-intervals"])?;
//! let comparison = Comparison::new(&mut module, [&intervals, &Analysis::standard()])?;
//! assert_eq!((comparison.floats.first, comparison.floats.second), (1, 0));
//! println!("{comparison}");
//! # Ok::<(), tarski::Error>(())
//! ```

mod count;
mod table;

use std::sync::Arc;

use serde::Serialize;
use tarski_domains::compare::Runs;

use crate::results::Stopped;
use crate::{Analysis, Error, Module, Names, Position, SourceLocation};

/// The outcome of comparing two runs. It prints as `tarski compare` does, and serialises as its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The first run.
    pub first: Run,
    /// The second run.
    pub second: Run,
    /// The parameters and results of instructions that are integers, in code that both runs reach.
    pub integers: ValueCounts,
    /// Those that are floats.
    pub floats: ValueCounts,
    /// Those that are pointers.
    pub pointers: ValueCounts,
    /// Of the branches and switches that both runs reach, those that go at most one way.
    pub decided_branches: ProofCounts,
    /// Of the edges of those branches and switches, those that are never taken.
    pub dead_edges: ProofCounts,
    /// Of all instructions, those that are never reached.
    pub dead_instructions: ProofCounts,
    /// The values and branches that were not found equal, in the order of the module. The text and
    /// the JSON list them, unless you clear them first.
    pub differences: Vec<Difference>,
}

/// One of the two runs, and its cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// What to call it. At first that is the names of its domains.
    pub name: String,
    /// Its wall time, without reading the module.
    pub milliseconds: f64,
    /// The solver's updates, which are the same on every machine.
    pub updates: u64,
    /// Why the solver stopped.
    pub stopped: Stopped,
}

/// How many values have each [`Verdict`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named for its verdict")]
pub struct ValueCounts {
    pub first: usize,
    pub second: usize,
    pub equal: usize,
    pub incomparable: usize,
    pub unknown: usize,
}

/// Of how many things each run proves a property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProofCounts {
    /// Only the first does.
    pub first: usize,
    /// Only the second does.
    pub second: usize,
    /// Both do.
    pub both: usize,
    /// Neither does.
    pub neither: usize,
}

/// Which run is the more precise, where they are not found equal. It prints as it is serialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The first allows only part of what the second does.
    First,
    /// The other way round.
    Second,
    /// Each allows something that the other does not.
    Incomparable,
    /// Their domains do not say enough of their elements to tell.
    Unknown,
}

/// A value or a branch on which the runs were not found equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// Its [position name](Names).
    pub position: String,
    /// The demangled name of its function.
    pub function: String,
    /// The source variable that holds it.
    pub variable: Option<String>,
    /// Where it was written.
    pub location: Option<SourceLocation>,
    /// `integer`, `float`, `pointer` or `branch`.
    pub kind: &'static str,
    /// Which run is the more precise.
    pub verdict: Verdict,
    /// What the first knows.
    pub first: String,
    /// What the second knows.
    pub second: String,
}

impl Comparison {
    /// Runs both analyses on a module, which stays as it is.
    ///
    /// A domain of [`Analysis::with_values`] runs in the product here, as any other does.
    pub fn new(module: &mut Module, analyses: [&Analysis; 2]) -> Result<Self, Error> {
        let program = Arc::new(module.lower());
        let runs = Runs::new(program.clone(), analyses)?;
        Ok(Self::of(&runs, analyses, &Names::new(program, module.source_map()), &|_| true))
    }

    /// Counts the positions that `is_wanted` accepts.
    pub(crate) fn of(
        runs: &Runs,
        analyses: [&Analysis; 2],
        names: &Names,
        is_wanted: &dyn Fn(Position) -> bool,
    ) -> Self {
        let [first, second] = [0, 1].map(|side| Run {
            name: analyses[side].domain_names().join(" + "),
            milliseconds: runs.times()[side].as_micros() as f64 / 1e3,
            updates: runs.solutions()[side].stats().updates,
            stopped: runs.solutions()[side].stop().into(),
        });
        let mut comparison = Self {
            first,
            second,
            integers: ValueCounts::default(),
            floats: ValueCounts::default(),
            pointers: ValueCounts::default(),
            decided_branches: ProofCounts::default(),
            dead_edges: ProofCounts::default(),
            dead_instructions: ProofCounts::default(),
            differences: Vec::new(),
        };
        for function in runs.functions() {
            count::function(&mut comparison, runs, names, function, is_wanted);
        }
        comparison
    }
}
