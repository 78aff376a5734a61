//! A parallel, deterministic fixpoint solver for any IR.
//!
//! A [`Deduction`] says what holds at a [`Position`], given optimistic answers about others. The
//! [`Solver`] makes facts on demand and updates them until nothing changes. The result is the same
//! for any number of threads.
//!
//! ```
//! use tarski_lattice::{Boolean, State};
//! use tarski_solver::{Cx, Deduction, Ids, Options, Position, Solver, World};
//!
//! #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
//! struct Numbers;
//! impl Ids for Numbers {
//!     type Function = usize;
//!     type Value = u32;
//!     type Call = u32;
//! }
//!
//! /// For each function: whether it prints, and what it calls.
//! struct Program(Vec<(bool, Vec<usize>)>);
//! impl World for Program {
//!     type Ids = Numbers;
//! }
//!
//! struct Silent;
//! impl Deduction<Program> for Silent {
//!     type Value = Boolean;
//!     const NAME: &'static str = "silent";
//!
//!     fn initialize(&self, _: &Program, _: Position<Numbers>) -> State<Boolean> {
//!         State::optimistic(())
//!     }
//!
//!     fn update(&self, cx: &mut Cx<Program>, at: Position<Numbers>) -> Boolean {
//!         let (prints, callees) = &cx.world().0[at.scope().unwrap()];
//!         Boolean::new(!prints && callees.iter().all(|&f| cx.require::<Self>(Position::function(f)).holds()))
//!     }
//! }
//!
//! let program = Program(vec![(false, vec![1]), (false, vec![0]), (true, vec![0])]);
//! let mut solver = Solver::default();
//! solver.register(Silent);
//! solver.want::<Silent>(&program, (0..3).map(Position::function));
//! solver.solve(&program, &Options::default())?;
//! assert!(solver.get::<Silent>(&program, Position::function(0)).holds());
//! assert!(!solver.get::<Silent>(&program, Position::function(2)).holds());
//! # Ok::<(), tarski_solver::Error<Numbers>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod candidates;
mod column;
mod commit;
mod context;
mod culprits;
mod cx;
mod deduction;
mod delta;
mod fork_join;
mod inspect;
mod narrowing;
mod options;
mod position;
mod remark;
mod rounds;
mod rule;
mod schedule;
mod solver;
mod stopping;
mod store;
mod support;
mod wave;
mod why;
mod worker;

pub use context::{Context, Contexts};
pub use cx::Cx;
pub use deduction::{Deduction, View, World};
#[doc(hidden)]
pub use inspect::{Event, Record};
pub use inspect::{FactKey, Inspection, Standing};
pub use options::{Cancellation, Change, Direction, Error, Options, Progress, Stats, Stop};
pub use position::{Calls, Id, Ids, Position, Site};
pub use remark::{Reason, Remark, Role};
#[doc(hidden)]
pub use rounds::Moment;
pub use solver::Solver;
pub use support::{Edge, Slice, Step, Visit};
pub use why::{Cause, Chain};

/// A position of the IR that `W` is a program of.
type At<W> = Position<<W as World>::Ids>;
