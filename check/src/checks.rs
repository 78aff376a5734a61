//! The trait for a kind of obligation, and the set of kinds that a run judges.

use std::fmt;
use std::sync::Arc;

use tarski_domains::Solution;
use tarski_ir::{FunctionId, SourceMap};

use crate::plan::Plan;
use crate::{Judgement, Obligation, Point, kinds, roots};

/// A kind of obligation.
///
/// It is shown each instruction, once for each state in which that is reached, and the judgements of
/// all those [points](Point) are joined by their order. An instruction that is never reached is shown
/// once with nothing known, to count its obligations.
pub trait Check: Send + Sync + 'static {
    /// Its name in findings and in `--only`.
    fn kind(&self) -> &'static str;

    /// What must hold, in one sentence. The default is its [kind](Self::kind).
    fn description(&self) -> &'static str {
        self.kind()
    }

    /// Adds a judgement for each obligation that the instruction has.
    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>);
}

/// The checks of a run, and their settings.
#[derive(Clone)]
pub struct Checks {
    pub(crate) all: Vec<Arc<dyn Check>>,
    pub(crate) failing: Vec<FunctionId>,
    pub(crate) is_optimized: bool,
}

impl fmt::Debug for Checks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(Check::kind)).finish()
    }
}

impl Checks {
    /// Every built-in kind.
    pub fn standard() -> Self {
        Self { all: kinds::built_in(), failing: Vec::new(), is_optimized: false }
    }

    /// Adds a check, in place of one of its kind.
    pub fn with(mut self, check: impl Check) -> Self {
        self.all.retain(|known| known.kind() != check.kind());
        self.all.push(Arc::new(check));
        self
    }

    /// Keeps only the kinds that `is_wanted` accepts. Runs still end at a fault of the others.
    pub fn retain(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.all.retain(|check| is_wanted(check.kind()));
        self
    }

    /// Makes each call of these functions a failed assertion.
    pub fn failing(mut self, functions: impl IntoIterator<Item = FunctionId>) -> Self {
        self.failing.extend(functions);
        self
    }

    /// Says whether the code has been optimised. An operation may then make poison that is never
    /// used, so none that does is said to fail.
    pub fn optimized(mut self, is_optimized: bool) -> Self {
        self.is_optimized = is_optimized;
        self
    }

    /// The checks, in the order in which they were added.
    #[doc(hidden)] // Not part of the API.
    pub fn iter(&self) -> impl Iterator<Item = &dyn Check> {
        self.all.iter().map(|check| &**check)
    }

    /// Judges every obligation of a program, on the current rayon pool, and gives them in its order.
    ///
    /// A flag that no check judges, such as `inbounds`, is trusted if the program has it.
    ///
    /// # Panics
    /// If the solution is not that of an analysis [for checking](tarski_domains::Analysis::for_checking).
    pub fn judge(&self, solution: &Solution, sources: &SourceMap) -> Vec<Obligation> {
        assert!(solution.env().is_checking(), "the facts of this solution assume faults away");
        roots::judge(&Plan::new(solution, sources, self))
    }
}
