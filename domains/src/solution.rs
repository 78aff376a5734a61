//! The result of a run.

use std::any::TypeId;
use std::fmt;

use rayon::prelude::*;
use tarski_ir::{Claim, Edits, Fact, FunctionId, Position, Program, ProgramIds};
use tarski_lattice::{Int, IntDomain, Integers};
use tarski_solver::{
    Context, Contexts, Deduction, Direction, FactKey, Options, Solver, Stats, Stop,
};

use crate::value_facts::domains;
use crate::values::Instance;
use crate::{Analysis, Env, Error, Values, rewrite, value_facts};

/// The facts about a program, which it keeps alive.
pub struct Solution {
    pub(crate) env: Env,
    pub(crate) solver: Solver<Env>,
    pub(crate) analysis: Analysis,
    /// The functions that were solved.
    pub(crate) functions: Vec<FunctionId>,
    pub(crate) stop: Stop,
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("stop", &self.stop)
            .field("solver", &self.solver)
            .finish_non_exhaustive()
    }
}

impl Solution {
    /// The program.
    pub fn program(&self) -> &Program {
        self.env.program()
    }

    /// The program with its call graph.
    pub fn env(&self) -> &Env {
        &self.env
    }

    /// The solver, to inspect and explain facts with.
    pub fn solver(&self) -> &Solver<Env> {
        &self.solver
    }

    /// The contexts that positions may carry.
    pub fn contexts(&self) -> &Contexts<ProgramIds> {
        self.env.contexts()
    }

    /// Why the solver stopped.
    pub fn stop(&self) -> Stop {
        self.stop
    }

    /// What the solver did.
    pub fn stats(&self) -> &Stats {
        self.solver.stats()
    }

    /// What a deduction says of a position. Where it was not solved, that is what is declared.
    pub fn get<D: Deduction<Env>>(&self, at: Position) -> D::Value {
        self.solver.get::<D>(&self.env, at)
    }

    /// As [`get`](Self::get), after solving the fact and what it needs, if that was not done.
    pub fn ask<D: Deduction<Env>>(&mut self, at: Position) -> Result<D::Value, Error> {
        self.solver.want::<D>(&self.env, [at]);
        self.solve(Direction::BottomUp, true)?;
        Ok(self.get::<D>(at))
    }

    /// Solves the facts of one [kind](Analysis::kinds) at a position, and gives their keys.
    pub fn ask_kind(
        &mut self,
        kind: &str,
        at: Position,
    ) -> Result<Vec<FactKey<ProgramIds>>, Error> {
        let kinds = self.analysis.kinds.iter().filter(|known| known.name == kind);
        let keys = kinds.map(|kind| (kind.want)(&mut self.solver, &self.env, at)).collect();
        self.solve(Direction::BottomUp, true)?;
        Ok(keys)
    }

    /// The values and liveness of the function that `at` lies in, under its context.
    ///
    /// # Panics
    /// If that function has no body.
    pub fn values(&self, at: Position) -> Values<'_> {
        self.env.standard().values(&self.solver, &self.env, at)
    }

    /// As [`values`](Self::values), in a domain that was given to [`Analysis::with_integers`] or
    /// [`Analysis::with_values`].
    pub fn values_in<D: IntDomain>(&self, at: Position) -> Values<'_, D> {
        let apart = Instance::find::<D>(&self.env)
            .filter(|_| TypeId::of::<D>() != TypeId::of::<Integers>());
        apart.unwrap_or(self.env.standard()).values(&self.solver, &self.env, at)
    }

    /// The integers that the value at a position may be, or `None` if it is no integer.
    pub fn domain_value<D: IntDomain>(&self, at: Position) -> Option<D> {
        let width = self.program().ty(self.env.type_at(at)?).int_width()?;
        self.program().function(at.scope()?).body()?;
        let values = self.values_in::<D>(at);
        Some(values.members(&*value_facts::value_at(&self.env, &values, at)?, width))
    }

    /// For the fact of a user's domain, a test of whether its element allows an integer, an address,
    /// or the float that has these bits.
    #[doc(hidden)] // Not part of the API.
    pub fn membership(&self, fact: &Fact) -> Option<impl Fn(Int) -> bool + use<>> {
        let Claim::Custom { kind, text, .. } = &fact.claim else { return None };
        self.env.settings.instances.iter().find_map(|instance| {
            let factor = instance.product.factors.iter().find(|it| it.name() == *kind)?.clone();
            let values: Values = instance.values(&self.solver, &self.env, fact.position);
            let value = value_facts::value_at(&self.env, &values, fact.position)?.into_owned();
            (value.components.text_of(kind)? == *text)
                .then_some(move |member| factor.may_be(&value, member))
        })
    }

    /// Every fact that the program does not state itself, function by function.
    pub fn facts(&self) -> Vec<Fact> {
        self.functions
            .par_iter()
            .with_min_len(16)
            .flat_map_iter(|&function| self.facts_of(function))
            .collect()
    }

    /// The new facts of one function: those that always hold, and then what each context adds.
    pub fn facts_of(&self, function: FunctionId) -> Vec<Fact> {
        if !self.env.is_analyzed(function) {
            return Vec::new();
        }
        let mut facts = self.facts_under(function, Context::NONE, true);
        let mut always = rustc_hash::FxHashMap::<_, Vec<_>>::default();
        if !self.env.contexts_of(function).is_empty() {
            facts
                .iter()
                .for_each(|fact| always.entry(fact.position).or_default().push(fact.claim.clone()));
        }
        for &context in self
            .env
            .contexts_of(function)
            .iter()
            .filter(|&&context| self.values(Position::Function(function, context)).is_entered())
        {
            let is_new = |fact: &Fact| {
                always
                    .get(&fact.position.under(Context::NONE))
                    .is_none_or(|claims| !claims.contains(&fact.claim))
            };
            facts.extend(
                self.facts_under(function, context, true)
                    .into_iter()
                    .filter(|fact| fact.position.context() == context && is_new(fact)),
            );
        }
        facts
    }

    /// The changes that the facts allow.
    pub fn edits(&self) -> Edits {
        rewrite::edits(self)
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.analysis.options.cancellation.is_cancelled()
    }

    pub(crate) fn facts_under(
        &self,
        function: FunctionId,
        context: Context,
        with_instructions: bool,
    ) -> Vec<Fact> {
        let mut facts = Vec::new();
        let values = self.values(Position::Function(function, context));
        if values.is_entered() {
            for kind in self.analysis.kinds.iter().filter(|kind| self.analysis.reports(kind.name)) {
                (kind.collect)(self, function, context, &mut facts);
            }
        }
        value_facts::collect(&self.env, &values, with_instructions, &mut facts);
        if with_instructions {
            for domain in domains(&self.env) {
                value_facts::collect_domain(
                    self,
                    domain,
                    Position::Function(function, context),
                    &mut facts,
                );
            }
        }
        facts.retain(|fact| self.analysis.reports(fact.claim.kind()));
        facts
    }

    pub(crate) fn solve(&mut self, direction: Direction, narrows: bool) -> Result<(), Error> {
        self.solve_with(direction, |options| {
            if !narrows {
                (options.narrowings, options.widen_after) = (0, 16);
            }
        })
    }

    pub(crate) fn solve_with(
        &mut self,
        direction: Direction,
        adjust: impl FnOnce(&mut Options<ProgramIds>),
    ) -> Result<(), Error> {
        let mut options = self.analysis.options.clone();
        options.direction = direction;
        adjust(&mut options);
        let outcome = self.solver.solve(&self.env, &options);
        self.note(outcome)
    }

    /// Takes in how a run of the solver ended.
    pub(crate) fn note(
        &mut self,
        outcome: Result<Stop, tarski_solver::Error<ProgramIds>>,
    ) -> Result<(), Error> {
        let stop = outcome.map_err(|source| {
            let (tarski_solver::Error::Panicked { fact, .. }
            | tarski_solver::Error::Unsettled { fact, .. }
            | tarski_solver::Error::Diverged { fact, .. }) = &source
            else {
                return Error::Deduction { source, function: None };
            };
            let function = fact.position.scope().map(|function| {
                String::from_utf8_lossy(&self.env.program().function(function).name).into_owned()
            });
            Error::Deduction { source, function }
        })?;
        if stop != Stop::Converged {
            self.stop = stop;
        }
        Ok(())
    }
}
