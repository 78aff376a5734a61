//! Takes a run through its stages, each of which is one run of the solver.

use std::sync::Arc;

use tarski_ir::{Position, Program};
use tarski_solver::{Context, Deduction, Direction, Solver, Stop};

use crate::catalogue::DEDUCED;
use crate::deductions::*;
use crate::kinds::{Seed, Stage, pointer_arguments};
use crate::pointers::{Demands, MayFree, MayLose, UnusedAfterFree};
use crate::{Analysis, Env, Error, Solution};

impl Analysis {
    /// Solves a program, on the current rayon pool.
    pub fn run(&self, program: Arc<Program>) -> Result<Solution, Error> {
        let known = self.kinds();
        if let Some(name) = self.only.iter().flatten().find(|name| !known.contains(&name.as_str()))
        {
            return Err(Error::UnknownKind { name: name.clone(), known });
        }
        let mut settings = self.settings.clone();
        settings.is_for_rewrite &=
            self.focus.is_none() && self.reports("constant") && self.reports("liveness");
        // On a worker of the pool, waves are shared out without waking a sleeping thread.
        rayon::scope(|_| self.solve(Env::new(program, settings)))
    }

    fn solver(&self) -> Solver<Env> {
        let mut solver = Solver::default();
        self.settings.instances.iter().for_each(|instance| (instance.register)(&mut solver));
        solver.register_view(Cycles);
        solver.register(UnusedAfterFree);
        solver.register_view(Demands);
        solver.register_view(MayFree {});
        solver.register_view(MayLose {});
        DEDUCED.iter().for_each(|built_in| (built_in.register_helpers)(self, &mut solver));
        self.kinds
            .iter()
            .map(|kind| &kind.register)
            .chain(&self.helpers)
            .for_each(|register| register(&mut solver));
        self.settings.oracles.iter().for_each(|oracle| oracle.register(&mut solver));
        solver
    }

    fn solve(&self, env: Env) -> Result<Solution, Error> {
        let mut functions =
            self.focus.clone().unwrap_or_else(|| env.program().functions().collect());
        functions.retain(|&function| env.is_analyzed(function));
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
        // An oracle of the whole program needs the values of all of it.
        let mut all = bodies.clone();
        if env.has_program_oracles() && self.focus.is_some() {
            let others = env
                .program()
                .functions()
                .filter(|it| env.is_analyzed(*it) && functions.binary_search(it).is_err());
            all.extend(others.map(Position::function));
            all.sort_unstable();
        }
        let mut solution = Solution {
            solver: self.solver(),
            env,
            analysis: self.clone(),
            functions,
            stop: Stop::Converged,
        };

        solution.solve_values(0, &all)?;
        if self.focus.is_none() && (self.reports(NoRecurse::NAME) || self.reports(WillReturn::NAME))
        {
            solution.solver.want_view::<Cycles>(&solution.env, [Cycles::POSITION]);
            solution.solve(Direction::BottomUp, true)?;
        }
        self.stage::<0>(&mut solution, &bodies, Stage::Effects, Direction::BottomUp)?;
        self.stage::<1>(&mut solution, &bodies, Stage::Uses, Direction::BottomUp)?;
        self.stage::<2>(&mut solution, &bodies, Stage::Guarantees, Direction::TopDown)?;
        for instance in 1..self.settings.instances.len() {
            solution.solve_values(instance, &bodies)?;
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
            && self.kinds.iter().any(|kind| {
                matches!(kind.stage, Stage::Guarantees | Stage::Custom) && self.reports(kind.name)
            })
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
