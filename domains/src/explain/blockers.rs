//! Ranks the declarations and instructions that cost the most facts.

use std::cmp::Reverse;

use rayon::prelude::*;
use tarski_ir::FunctionId;
use tarski_solver::Context;

use super::explanation::Explanation;
use super::words::{Remedy, Step};
use crate::catalogue;
use crate::reasons::Cause;
use crate::{Error, Solution};

/// One place at which the chains of many failed facts end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocker {
    /// The last step of one of those chains.
    pub step: Step,
    /// What sort of thing it is.
    pub cause: Cause,
    /// What would take it away.
    pub remedy: Option<Remedy>,
    /// How many facts of each kind it costs, the most first.
    pub kinds: Vec<(&'static str, usize)>,
}

impl Blocker {
    /// How many facts it costs.
    pub fn count(&self) -> usize {
        self.kinds.iter().map(|&(_, count)| count).sum()
    }
}

impl Solution {
    /// The facts that one would hope for and that fail, about a function, its parameters, its
    /// result, its indirect calls and its small allocations.
    pub fn failures(&self, function: FunctionId) -> Result<Vec<Explanation>, Error> {
        let mut failures = Vec::new();
        for (kind, at) in self.questions_in(function, false) {
            let is_expected = catalogue::find(kind).is_none_or(|it| it.is_expected);
            let holds = || {
                self.deduction_key(kind, at)
                    .is_some_and(|key| !self.solver.inspect(&self.env, key).is_top)
            };
            if is_expected && !holds() {
                failures.extend(Some(self.answer(kind, at)?).filter(|it| !it.holds));
            }
        }
        Ok(failures)
    }

    /// Where the chains of all [`failures`](Self::failures) end, the costliest first.
    ///
    /// Each fact counts once, against its nearest cause. With that gone, it may meet another.
    pub fn blockers(&self) -> Result<Vec<Blocker>, Error> {
        let ends = |&function: &FunctionId| {
            let end = |mut it: Explanation| {
                let (step, cause, remedy) = (it.chain.pop()?, it.cause?, it.remedy);
                Some((it.chain.len(), Blocker { step, cause, remedy, kinds: vec![(it.kind, 1)] }))
            };
            Ok(self.failures(function)?.into_iter().filter_map(end).collect())
        };
        let ends: Vec<Vec<_>> =
            self.functions.par_iter().map(ends).collect::<Result<_, Error>>()?;
        let mut ends: Vec<_> = ends.into_iter().flatten().collect();
        let place = |end: &Blocker| (end.step.place.under(Context::NONE), end.cause);
        // The shortest chain words its end best: it need not go on from an earlier step.
        ends.sort_by_key(|(length, end)| (place(end), end.kinds[0].0, *length));
        let merge = |ends: &[(usize, Blocker)]| {
            let mut kinds: Vec<_> = ends.chunk_by(|a, b| a.1.kinds == b.1.kinds).collect();
            kinds.sort_by_key(|same| Reverse(same.len()));
            let counts = kinds.iter().map(|same| (same[0].1.kinds[0].0, same.len())).collect();
            Blocker { kinds: counts, ..kinds[0][0].1.clone() }
        };
        let mut blockers: Vec<_> =
            ends.chunk_by(|a, b| place(&a.1) == place(&b.1)).map(merge).collect();
        blockers.sort_by_key(|blocker| Reverse(blocker.count()));
        Ok(blockers)
    }
}
