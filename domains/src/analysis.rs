//! Sets up a run and takes it through its stages.

use std::sync::Arc;

use tarski_ir::{FunctionId, Position, Program, ProgramIds};
use tarski_lattice::{IntDomain, Integers};
use tarski_solver::{Cancellation, Context, Deduction, Direction, Options, Solver, Stats, Stop};

use crate::deductions::*;
use crate::env::Settings;
use crate::kinds::{Kind, Register, Seed, Stage, pointer_arguments};
use crate::pointers::{Demands, MayFree, MayLose};
use crate::value_facts::{Domain, VALUE_KINDS};
use crate::values::{self, BodyValues, Sketch};
use crate::{Env, Report, Solution};

/// Why a run gave no solution.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// [`Analysis::only`] named a kind that no deduction has.
    #[error("there is no kind of fact called `{name}`; the kinds are {}", known.join(", "))]
    UnknownKind {
        /// That name.
        name: String,
        /// The kinds that there are.
        known: Vec<&'static str>,
    },
    /// A kind of fact was asked about at a position that it cannot be about.
    #[error("`{kind}` does not apply to that position; the kinds that do: {}", if fitting.is_empty() { "none".into() } else { fitting.join(", ") })]
    WrongKind {
        /// That kind.
        kind: &'static str,
        /// The kinds that can.
        fitting: Vec<&'static str>,
    },
    /// A deduction panicked, or failed the solution check.
    #[error("{source}{}", function.as_ref().map(|name| format!(" (in the function {name:?})")).unwrap_or_default())]
    Deduction {
        /// Which one, where, and how.
        source: tarski_solver::Error<ProgramIds>,
        /// The name of the function that its position lies in.
        function: Option<String>,
    },
}

/// The settings of a run: which deductions, and how far they go.
#[derive(Clone)]
pub struct Analysis {
    settings: Settings,
    pub(crate) options: Options<ProgramIds>,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) domains: Vec<Domain>,
    helpers: Vec<Arc<Register>>,
    only: Option<Vec<String>>,
    focus: Option<Vec<FunctionId>>,
    reports_contexts: bool,
}

impl Analysis {
    /// Every built-in deduction, with no contexts and no budget.
    pub fn standard() -> Self {
        let kinds = vec![
            Kind::new(Stage::Effects, || NoReturn),
            Kind::new(Stage::Effects, || NoUnwind),
            Kind::new(Stage::Effects, || NoSync),
            Kind::new(Stage::Effects, || NoFree),
            Kind::new(Stage::Effects, || NoRecurse),
            Kind::new(Stage::Effects, || Memory),
            Kind::new(Stage::Effects, || WillReturn),
            Kind::new(Stage::Effects, || MustProgress),
            Kind::new(Stage::Uses, || Returned),
            Kind::new(Stage::Uses, || PointerCaptures),
            Kind::new(Stage::Uses, || PointerAccess),
            Kind::new(Stage::Uses, || PointerNoFree),
            Kind::new(Stage::Uses, || NoUndef),
            Kind::new(Stage::Uses, || DeadStore),
            Kind::new(Stage::Uses, || HeapToStack),
            Kind::new(Stage::Guarantees, || NonNull),
            Kind::new(Stage::Guarantees, || Align),
            Kind::new(Stage::Guarantees, || Dereferenceable),
            Kind::new(Stage::Guarantees, || NoAlias),
        ];
        Self {
            settings: Settings::default(),
            options: Options::default(),
            kinds,
            domains: Vec::new(),
            helpers: Vec::new(),
            only: None,
            focus: None,
            reports_contexts: true,
        }
    }

    /// Adds a deduction, whose facts are reported.
    pub fn with<D: Report + Clone>(mut self, deduction: D) -> Self {
        self.kinds.push(Kind::new(Stage::Custom, move || deduction.clone()));
        self
    }

    /// Adds a deduction that is solved only where another reads it.
    pub fn with_helper<D: Deduction<Env> + Clone>(mut self, deduction: D) -> Self {
        self.helpers.push(Arc::new(move |solver| solver.register(deduction.clone())));
        self
    }

    /// Runs the value analysis in another integer domain too, on the code that is live.
    pub fn with_values<D: IntDomain>(mut self) -> Self {
        self.domains.push(Domain::new::<D>());
        self
    }

    /// Analyses a callee apart for each of its last `depth` call sites, within [`MAX_CONTEXTS`](crate::MAX_CONTEXTS).
    pub fn context(mut self, depth: usize) -> Self {
        self.settings.context = depth;
        self
    }

    /// Says whether to solve facts under contexts also where no caller needs them. A rewrite does not.
    pub fn report_contexts(mut self, reports_contexts: bool) -> Self {
        self.reports_contexts = reports_contexts;
        self
    }

    /// Says that only `main` and `exports` are used from outside, and that each definition is the one that will run.
    pub fn whole_program(mut self, exports: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        self.settings.exports =
            Some(exports.into_iter().map(|name| name.as_ref().to_vec()).collect());
        self
    }

    /// Sets how many members a set of potential values may have, up to 64. The default is 8.
    pub fn max_values(mut self, count: usize) -> Self {
        self.settings.max_values = count;
        self
    }

    /// Sets the size, in instructions, up to which a program's arguments, results and memory are
    /// solved in one fixpoint. A larger one is solved in rounds, which is far quicker and loses only
    /// what rests on a cycle through more than one of the three. The default is 2,000.
    pub fn patience(mut self, instructions: usize) -> Self {
        self.settings.patience = instructions;
        self
    }

    /// Stops after about this many updates. The facts that are settled by then still hold.
    pub fn budget(mut self, updates: u64) -> Self {
        self.options.budget = Some(updates);
        self
    }

    /// Reports, and rewrites by, only these [kinds](Self::kinds) of fact.
    pub fn only(mut self, kinds: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.only = Some(kinds.into_iter().map(Into::into).collect());
        self
    }

    /// Solves only what the facts of these functions need. With none, nothing is solved until it is
    /// [asked](Solution::ask) for.
    pub fn focus(mut self, functions: impl IntoIterator<Item = FunctionId>) -> Self {
        self.settings.is_focused = true;
        self.focus = Some(functions.into_iter().collect());
        self
    }

    /// Runs every update once more on each fixpoint, and fails if one is not borne out.
    pub fn check(mut self, check: bool) -> Self {
        self.options.check = check;
        self
    }

    /// Stops the run when the handle is cancelled.
    pub fn cancellation(mut self, cancellation: Cancellation) -> Self {
        self.options.cancellation = cancellation;
        self
    }

    /// Calls `progress` after each wave of the solver.
    pub fn progress(mut self, progress: impl Fn(&Stats) + Send + Sync + 'static) -> Self {
        self.options.progress = Some(Arc::new(progress));
        self
    }

    /// Records each change of the facts at a position.
    pub fn trace(mut self, position: Position) -> Self {
        self.options.trace = Some(position);
        self
    }

    /// The names of the kinds of fact.
    pub fn kinds(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self
            .kinds
            .iter()
            .map(|kind| kind.name)
            .chain(self.domains.iter().map(|domain| domain.name))
            .chain(VALUE_KINDS.iter().copied())
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub(crate) fn reports(&self, kind: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.iter().any(|name| name == kind))
    }

    /// Solves a program, on the current rayon pool.
    pub fn run(&self, program: Arc<Program>) -> Result<Solution, Error> {
        let known = self.kinds();
        if let Some(name) = self.only.iter().flatten().find(|name| !known.contains(&name.as_str()))
        {
            return Err(Error::UnknownKind { name: name.clone(), known });
        }
        // On a worker of the pool, waves are shared out without waking a sleeping thread.
        rayon::scope(|_| self.solve(Env::new(program, self.settings.clone())))
    }

    fn solver(&self) -> Solver<Env> {
        let mut solver = Solver::default();
        values::register::<Integers>(&mut solver);
        solver.register_view(Cycles);
        solver.register(Grounded);
        solver.register_view(Demands);
        solver.register_view(MayFree {});
        solver.register_view(MayLose {});
        solver.register_view(ReadGroups { replaces_loads: self.reports("constant") });
        self.kinds
            .iter()
            .map(|kind| &kind.register)
            .chain(&self.helpers)
            .for_each(|register| register(&mut solver));
        self.domains.iter().for_each(|domain| (domain.register)(&mut solver));
        solver
    }

    fn solve(&self, env: Env) -> Result<Solution, Error> {
        let mut functions =
            self.focus.clone().unwrap_or_else(|| env.program().functions().collect());
        functions.retain(|&function| env.is_analysed(function));
        functions.sort_unstable();
        functions.dedup();
        let contexts = |function| {
            std::iter::once(&Context::NONE).chain(if self.reports_contexts {
                env.contexts_of(function)
            } else {
                &[]
            })
        };
        let bodies: Vec<_> = functions
            .iter()
            .flat_map(|&function| {
                contexts(function).map(move |&context| Position::Function(function, context))
            })
            .collect();
        let mut solution = Solution {
            solver: self.solver(),
            env,
            analysis: self.clone(),
            functions,
            stop: Stop::Converged,
        };

        if self.focus.is_none() && !solution.env.is_patient {
            let called = solution
                .functions
                .iter()
                .filter(|&&function| !solution.env.uses.calls(function).is_empty());
            solution.solver.want::<Sketch>(
                &solution.env,
                called.map(|&function| Position::returned(function)),
            );
            solution.solve(Direction::BottomUp, true)?;
        }
        solution.solver.want_view::<BodyValues>(&solution.env, bodies.iter().copied());
        solution.solve(Direction::TopDown, true)?;
        if self.focus.is_none() && (self.reports(NoRecurse::NAME) || self.reports(WillReturn::NAME))
        {
            solution.solver.want_view::<Cycles>(&solution.env, [Cycles::POSITION]);
            solution.solve(Direction::BottomUp, true)?;
        }
        self.stage::<0>(&mut solution, &bodies, Stage::Effects, Direction::BottomUp)?;
        self.stage::<1>(&mut solution, &bodies, Stage::Uses, Direction::BottomUp)?;
        self.stage::<2>(&mut solution, &bodies, Stage::Guarantees, Direction::TopDown)?;
        for domain in &self.domains {
            (domain.want)(&mut solution.solver, &solution.env, &bodies);
            solution.solve(Direction::TopDown, true)?;
        }
        self.stage::<3>(&mut solution, &bodies, Stage::Custom, Direction::BottomUp)?;
        Ok(solution)
    }

    fn stage<const N: usize>(
        &self,
        solution: &mut Solution,
        bodies: &[Position],
        stage: Stage,
        direction: Direction,
    ) -> Result<(), Error> {
        let mut demands: Vec<_> = self
            .kinds
            .iter()
            .filter(|kind| kind.stage == stage && self.reports(kind.name))
            .map(|kind| kind.demand)
            .collect();
        // Until they are computed, demands say nothing, and a guarantee that read them then would stay lost.
        if stage == Stage::Uses
            && self
                .kinds
                .iter()
                .any(|kind| kind.stage == Stage::Guarantees && self.reports(kind.name))
        {
            demands.insert(0, |cx, function, context| {
                if context == Context::NONE
                    && pointer_arguments(cx.world(), function).next().is_some()
                {
                    cx.view::<Demands>(Position::function(function));
                }
            });
        }
        if demands.is_empty() {
            return Ok(());
        }
        solution.solver.register_view(Seed::<N>(demands));
        solution.solver.want_view::<Seed<N>>(&solution.env, bodies.iter().copied());
        // A focused run meets values that no earlier stage has solved, and those need narrowing.
        solution.solve(direction, stage == Stage::Custom || self.focus.is_some())
    }
}
