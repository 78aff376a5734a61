//! How a run is set up, and how it reports back.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::{FactKey, Ids, Position};

/// Which way a sweep crosses the call graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// Callees first.
    #[default]
    BottomUp,
    /// Callers first.
    TopDown,
}

/// Stops a run from another thread. The result stays sound.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Asks every run that holds this handle to stop after the updates that are running.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What [`Options::progress`] calls.
pub type Progress = dyn Fn(&Stats) + Send + Sync;

/// The settings of one call to [`Solver::solve`](crate::Solver::solve).
#[derive(Clone)]
#[non_exhaustive]
pub struct Options<I: Ids> {
    /// Which way the first sweep goes. Sweeps then alternate.
    pub direction: Direction,
    /// How often a fact may rise before it is widened.
    pub widen_after: u8,
    /// How often widening may change one fact before the run fails with [`Error::Diverged`]. A view
    /// changes with each of its inputs, so it may change 100 times as often. The default is 10,000.
    pub max_widenings: u32,
    /// How often narrowing may lower a fact on or after a cycle. Zero turns narrowing off.
    pub narrowings: u8,
    /// Whether facts on no cycle may be narrowed without that limit, so that they come out exact.
    /// Finding them takes a walk over the graph.
    #[doc(hidden)]
    pub exact_off_cycles: bool,
    /// Stop once the solver has made this many updates, over all its runs. It is tested between waves,
    /// and within a partition before each update of a fact that is due to be widened.
    pub budget: Option<u64>,
    /// Stop when this is cancelled.
    pub cancellation: Cancellation,
    /// Whether idle threads spin for up to 2 ms between waves, rather than sleep. That shortens a
    /// run, but burns time on the pool's threads, so it is off by default.
    pub spin: bool,
    /// Called after each wave.
    pub progress: Option<Arc<Progress>>,
    /// Whether to run every update once more before narrowing, and fail if one would still rise.
    pub check: bool,
    /// Record each change of a fact at this position, for [`Solver::trace`](crate::Solver::trace).
    pub trace: Option<Position<I>>,
}

impl<I: Ids> Default for Options<I> {
    fn default() -> Self {
        Self {
            direction: Direction::default(),
            widen_after: 4,
            max_widenings: 10_000,
            narrowings: 3,
            exact_off_cycles: true,
            budget: None,
            cancellation: Cancellation::default(),
            spin: false,
            progress: None,
            check: false,
            trace: None,
        }
    }
}

impl<I: Ids> fmt::Debug for Options<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("direction", &self.direction)
            .field("widen_after", &self.widen_after)
            .field("max_widenings", &self.max_widenings)
            .field("narrowings", &self.narrowings)
            .field("budget", &self.budget)
            .field("spin", &self.spin)
            .field("check", &self.check)
            .finish_non_exhaustive()
    }
}

/// Why the solver stopped. Unless it converged, unsettled facts fell to what is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// Nothing changes any more.
    Converged,
    /// The budget was spent.
    Budget,
    /// The run was cancelled.
    Cancelled,
}

/// What the solver has done, over all its runs. The counts do not depend on threads.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// How many facts were made.
    pub facts: u64,
    /// How many updates were run.
    pub updates: u64,
    /// How many waves were committed.
    pub waves: u64,
    /// How often a fact was widened.
    pub widenings: u64,
    /// The time of all threads together.
    pub work: Duration,
    /// The time that unlimited threads would take: each wave's longest partition, and all that is
    /// done between waves.
    pub critical_path: Duration,
}

/// One change of a traced fact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The wave that made it.
    pub wave: u64,
    /// The name of the deduction.
    pub deduction: &'static str,
    /// The state after it, as `known / assumed`.
    pub state: String,
}

/// A fault in a deduction. The solver's facts are then not to be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error<I: Ids> {
    /// A deduction panicked.
    #[error("the deduction `{}` panicked at {:?}: {message}", fact.deduction, fact.position)]
    #[non_exhaustive]
    Panicked {
        /// The fact that was being worked on.
        fact: FactKey<I>,
        /// What the panic said.
        message: String,
    },
    /// The solution check found a fact that its own update does not bear out.
    #[error("the deduction `{}` is not settled at {:?}", fact.deduction, fact.position)]
    #[non_exhaustive]
    Unsettled {
        /// That fact.
        fact: FactKey<I>,
    },
    /// A value kept changing past [`Options::max_widenings`].
    #[error(
        "`{domain}` needs a widening that ends: the deduction `{}` still changes at {:?} after {widenings} widenings",
        fact.deduction,
        fact.position
    )]
    #[non_exhaustive]
    Diverged {
        /// The fact that kept changing, or whose update gave up.
        fact: FactKey<I>,
        /// The name of the domain whose widening does not end.
        domain: &'static str,
        /// The limit that was passed.
        widenings: u32,
    },
}
