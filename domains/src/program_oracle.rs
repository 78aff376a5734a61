//! Oracles that look at the whole program at once, between the solver's rounds.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tarski_ir::{FunctionId, Position};

use crate::values::Advice;
use crate::{Answers, Caller, Error, Solution, Values};

/// An analysis with a fixpoint of its own, whose results improve the values of all functions.
///
/// It is asked in each round in which something has got better. The built-in analyses of the heap
/// and of relations are two of these. A false answer miscompiles the program.
pub trait ProgramOracle: Send + Sync + 'static {
    /// What errors and explanations call it.
    const NAME: &'static str;

    /// What it has worked out, which [`Env::knowledge`](crate::Env::knowledge) then gives to anyone.
    type Knowledge: Send + Sync + 'static;

    /// Gives what follows from the [values](Solution::values) that are proved so far. With `None`,
    /// its earlier knowledge stays.
    fn answer(&self, solution: &Solution, answers: &ProgramAnswers) -> Option<Self::Knowledge>;
}

/// What a [`ProgramOracle`] says, from any number of threads.
#[derive(Debug)]
pub struct ProgramAnswers<'s> {
    solution: &'s Solution,
    oracle: &'static str,
    news: Mutex<News>,
}

#[derive(Debug, Default)]
pub(crate) struct News {
    pub advice: Vec<(FunctionId, Advice)>,
    pub callers: Vec<(FunctionId, Vec<Caller>)>,
    pub knowledge: Option<Arc<dyn Any + Send + Sync>>,
    pub parallel: Parallel,
}

/// The times of all that an oracle has run side by side.
#[derive(Debug, Default)]
pub(crate) struct Parallel {
    pub elapsed: Duration,
    pub work: Duration,
    pub critical_path: Duration,
}

impl<'s> ProgramAnswers<'s> {
    /// Gives answers about one function, unless it is not analysed or never entered.
    pub fn about(
        &self,
        function: FunctionId,
        answer: impl FnOnce(&Values<'s>, &mut Answers<'_, 's>),
    ) {
        let env = self.solution.env();
        let values =
            env.is_analyzed(function).then(|| self.solution.values(Position::function(function)));
        let Some(values) = values.filter(Values::is_entered) else { return };
        let mut answers = Answers::new(&values, self.oracle);
        answer(&values, &mut answers);
        if let Some(advice) = answers.finish() {
            self.news().advice.push((function, advice));
        }
    }

    /// No other call enters a function. That is ignored for one that other modules may call.
    pub fn callers(&self, function: FunctionId, mut callers: Vec<Caller>) {
        let env = self.solution.env();
        callers.sort_unstable();
        callers.dedup();
        if let Some(known) = env.callers(function) {
            callers.retain(|caller| known.binary_search(caller).is_ok());
        }
        if env.may_know_callers(function) && env.callers(function) != Some(&callers) {
            self.news().callers.push((function, callers));
        }
    }

    /// Maps items side by side, so many in a task, and keeps the times for the solver's statistics.
    pub(crate) fn in_parallel<T: Sync, R: Send>(
        &self,
        items: &[T],
        task: usize,
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        if items.len() <= task {
            return items.iter().map(work).collect();
        }
        let timed = |items: &[T]| {
            let start = Instant::now();
            (items.iter().map(&work).collect::<Vec<_>>(), start.elapsed())
        };
        let start = Instant::now();
        let (results, times): (Vec<_>, Vec<_>) =
            items.par_chunks(task).with_max_len(8).map(timed).unzip();
        let parallel = &mut self.news().parallel;
        parallel.elapsed += start.elapsed();
        parallel.work += times.iter().sum::<Duration>();
        parallel.critical_path += times.into_iter().max().unwrap_or_default();
        results.into_iter().flatten().collect()
    }

    fn news(&self) -> std::sync::MutexGuard<'_, News> {
        self.news.lock().expect("nothing panics under the lock")
    }
}

/// A program oracle, without its type.
pub(crate) trait AnyProgramOracle: Send + Sync {
    fn name(&self) -> &'static str;
    fn ask(&self, solution: &Solution) -> Result<News, Error>;
}

impl<O: ProgramOracle> AnyProgramOracle for O {
    fn name(&self) -> &'static str {
        O::NAME
    }

    fn ask(&self, solution: &Solution) -> Result<News, Error> {
        let answers = ProgramAnswers { solution, oracle: O::NAME, news: Mutex::default() };
        let knowledge = catch_unwind(AssertUnwindSafe(|| self.answer(solution, &answers)))
            .map_err(|payload| {
                let text = payload
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(payload.downcast_ref::<&str>().copied());
                Error::Oracle { name: O::NAME, message: text.unwrap_or("no message").to_owned() }
            })?;
        let mut news = std::mem::take(&mut *answers.news());
        news.advice.sort_by_key(|it| it.0);
        news.callers.sort_unstable();
        news.knowledge = knowledge.map(|it| Arc::new(it) as _);
        Ok(news)
    }
}

impl std::fmt::Debug for dyn AnyProgramOracle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
