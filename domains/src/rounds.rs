//! Solves the values in rounds, each of which uses all that the earlier ones proved.
//!
//! In the first, arguments rise from the top of the call graph down, against each callee's summary
//! and with memory unknown. Narrowing then brings in the true outcomes and the contents of memory.
//! That is exact except on a cycle, so the facts on each [`Recurrence`] are restarted from bottom.
//! Then the oracles are asked, and the functions for which they have news are narrowed again.

use std::sync::Arc;
use std::time::Instant;

use tarski_ir::Position;
use tarski_solver::{Context, Direction, Moment, Stop};

use crate::positions::scope;
use crate::program_oracle::AnyProgramOracle;
use crate::values::{Instance, Recurrence, recurrences};
use crate::{Error, Solution};

/// How often narrowing may lower the arguments or the outcome of a function, or an object's contents.
const NARROWINGS: u8 = 6;

impl Solution {
    /// Solves the instance of the value analysis that has this index.
    pub(crate) fn solve_values(&mut self, index: usize, bodies: &[Position]) -> Result<(), Error> {
        let instance = self.env.settings.instances[index].clone();
        if self.analysis.focus.is_none() || self.env.has_program_oracles() {
            let is_called = |function: &_| !self.env.uses.calls(*function).is_empty();
            let functions =
                bodies.iter().filter(|it| it.context() == Context::NONE).map(|&it| scope(it));
            let results: Vec<_> = functions.filter(is_called).map(Position::returned).collect();
            (instance.want_summaries)(&mut self.solver, &self.env, &results);
            self.solve_with(Direction::BottomUp, |options| options.exact_off_cycles = false)?;
        }
        (instance.want)(&mut self.solver, &self.env, bodies);
        let start = self.solver.now();
        if self.round(Direction::TopDown)? {
            self.env.is_first_round = false;
            let outcome = self.later_rounds(&instance, index == 0, start);
            self.env.is_first_round = true;
            outcome?;
        }
        Ok(())
    }

    fn later_rounds(
        &mut self,
        instance: &Instance,
        asks_oracles: bool,
        start: Moment,
    ) -> Result<(), Error> {
        let recurrences = recurrences(&self.solver, &self.env, instance);
        let mut converges = self.restart(instance, &recurrences, start)?;
        let (derived, oracles) = (self.solver.now(), self.env.settings.program_oracles.clone());
        // How many oracles in a row have had no news. Those of functions count as one, and come first.
        let (mut quiet, count) = (0, 1 + oracles.len());
        for turn in (0..self.analysis.rounds.saturating_mul(count)).take_while(|_| asks_oracles) {
            if !converges || quiet >= count {
                break;
            }
            let before = self.solver.now();
            let has_news = match (turn % count).checked_sub(1) {
                None => self.ask_functions(instance, derived)?,
                Some(index) => self.ask_program(instance, &*oracles[index])?,
            };
            quiet = if has_news { 0 } else { quiet + 1 };
            converges = self.stop == Stop::Converged
                && (!has_news
                    || self.round(Direction::TopDown)?
                        && self.restart(instance, &recurrences, before)?);
        }
        self.solver.resume(&self.env);
        self.solve_with(Direction::BottomUp, |options| options.exact_off_cycles = false)
    }

    /// Asks the oracles of single functions, and says whether they had news.
    fn ask_functions(&mut self, instance: &Instance, derived: Moment) -> Result<bool, Error> {
        let (bodies, oracles) =
            ((instance.open_bodies)(&self.solver), self.env.settings.oracles.clone());
        let asked: Vec<Vec<_>> = (oracles.iter())
            .map(|oracle| {
                bodies.iter().copied().filter(|&it| oracle.is_asked(&self.env, it)).collect()
            })
            .collect();
        if asked.iter().all(Vec::is_empty) {
            return Ok(false);
        }
        self.solver.resume(&self.env);
        oracles
            .iter()
            .zip(&asked)
            .for_each(|(oracle, asked)| oracle.want(&mut self.solver, &self.env, asked));
        if !self.round(Direction::BottomUp)? {
            return Ok(false);
        }
        self.solver.suspend(derived);
        let mut has_news = false;
        for (oracle, asked) in oracles.iter().zip(&asked) {
            for &body in asked {
                let news = oracle.news(&self.solver, &self.env, body);
                has_news |= news.is_some_and(|news| self.advise(instance, body, &news));
            }
        }
        Ok(has_news)
    }

    fn ask_program(
        &mut self,
        instance: &Instance,
        oracle: &dyn AnyProgramOracle,
    ) -> Result<bool, Error> {
        let start = Instant::now();
        let news = oracle.ask(self)?;
        let serial = start.elapsed().saturating_sub(news.parallel.elapsed);
        self.solver.count_work(serial + news.parallel.work, serial + news.parallel.critical_path);
        if self.is_cancelled() {
            self.stop = Stop::Cancelled;
            return Ok(false);
        }
        let mut has_news = !news.callers.is_empty();
        for (function, callers) in news.callers {
            self.env.set_callers(function, callers);
            let key = (instance.arguments_key)(&self.solver, Position::function(function));
            self.solver.revisit(&self.env, key);
        }
        for (function, advice) in &news.advice {
            has_news |= self.advise(instance, Position::function(*function), advice);
        }
        news.knowledge.into_iter().for_each(|knowledge| self.env.learn(knowledge));
        Ok(has_news)
    }

    /// Says whether the solver converged.
    fn round(&mut self, direction: Direction) -> Result<bool, Error> {
        let mut options = self.analysis.options.clone();
        (options.direction, options.narrowings, options.exact_off_cycles) =
            (direction, NARROWINGS, false);
        let outcome = self.solver.solve_round(&self.env, &options);
        self.note(outcome)?;
        Ok(self.stop == Stop::Converged)
    }

    /// Solves again the recurrences in which something has changed.
    fn restart(
        &mut self,
        instance: &Instance,
        all: &[Recurrence],
        since: Moment,
    ) -> Result<bool, Error> {
        let (solver, env) = (&self.solver, &self.env);
        let has_changed = |&function| {
            solver.has_changed(env, (instance.key)(solver, Position::function(function)), since)
        };
        let changed = all.iter().filter(|recurrence| recurrence.functions.iter().any(has_changed));
        let keys: Vec<_> =
            changed.flat_map(|recurrence| (instance.keys_of)(solver, env, recurrence)).collect();
        if keys.is_empty() {
            return Ok(true);
        }
        self.solver.restart(&self.env, keys);
        self.round(Direction::TopDown)
    }

    /// Has a function solved again if an oracle has news for it, and says whether it has.
    fn advise(
        &mut self,
        instance: &Instance,
        body: Position,
        news: &crate::values::Advice,
    ) -> bool {
        let (function, context) = (scope(body), body.context());
        // What always holds also holds under each context.
        let contexts = if context == Context::NONE { self.env.contexts_of(function) } else { &[] };
        let mut is_news = false;
        for context in [&[context], contexts].concat() {
            if Arc::make_mut(self.env.advice.entry((function, context)).or_default()).meet(news) {
                let key = (instance.key)(&self.solver, Position::Function(function, context));
                self.solver.revisit(&self.env, key);
                is_news = true;
            }
        }
        is_news
    }
}
