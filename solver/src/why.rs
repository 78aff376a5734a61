//! Follows a lost fact back to what lost it.
//!
//! The search takes the least doubtful chain of candidates, and among equals the shortest. It
//! enters no fact twice, so it never ends in a cycle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use crate::candidates::{Candidate, CauseSearch, Trust};
use crate::{Error, FactKey, Ids, Position, Remark, Role, Solver, Step, Visit, World};

/// What lost the last fact of a [`Chain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause<I: Ids> {
    /// Its update called [`Cx::blame`](crate::Cx::blame).
    Blamed {
        /// Where.
        place: Position<I>,
        /// What happens there.
        what: &'static str,
    },
    /// `initialize` settled it, as it does for a declaration.
    Given,
    /// It was widened.
    Widened,
    /// The solver stopped before it was settled.
    Stopped,
    /// Its own update loses it, and blames nothing.
    OwnUpdate {
        /// What the update was looking at last.
        visit: Option<Visit<I>>,
    },
    /// Nothing asked for it, so it was never solved.
    Unasked,
    /// Nothing did: it is the best value there is.
    NotLost,
}

/// Why a fact is as weak as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain<I: Ids> {
    /// The fact in question, then each input that weakened the one before. Views are left out.
    pub steps: Vec<Step<I>>,
    /// What lost the last of them.
    pub cause: Cause<I>,
    /// The reason that the rule gave for that cause: for its blame or last visit, or for
    /// [settling the fact](crate::Deduction::why_given) from the start.
    pub remark: Option<Remark>,
}

/// For each level of trust, how many candidates of a chain have it.
type Cost = [u32; Trust::Full as usize + 1];
type Found<I> = (Chain<I>, Cost);

impl<W: World> Solver<W> {
    /// Why a fact failed, or is weaker than it could be.
    ///
    /// It works for any deduction. One that calls [`Cx::visit`](crate::Cx::visit) and
    /// [`Cx::blame`](crate::Cx::blame) also gets its own words and places into the chain. The chain leads
    /// through no [table](Role::Table).
    pub fn why(&self, world: &W, key: FactKey<W::Ids>) -> Result<Chain<W::Ids>, Error<W::Ids>> {
        self.why_among(world, key, &|_| true)
    }

    /// As [`why`](Self::why), through only the inputs that `follows` accepts.
    #[doc(hidden)]
    pub fn why_among(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
        follows: &dyn Fn(FactKey<W::Ids>) -> bool,
    ) -> Result<Chain<W::Ids>, Error<W::Ids>> {
        let follows =
            |fact: FactKey<_>| matches!(fact.role(), Role::Fact | Role::Relay) && follows(fact);
        let mut search = CauseSearch::new(self, world, &follows);
        let (chain, cost) = search.best_chain(key)?;
        if cost[Trust::LastResort as usize] == 0 {
            return Ok(chain);
        }
        search.seeks_first_rise = true;
        Ok(search.best_chain(key)?.0)
    }
}

impl<W: World> CauseSearch<'_, W> {
    fn best_chain(&mut self, key: FactKey<W::Ids>) -> Result<Found<W::Ids>, Error<W::Ids>> {
        // Each candidate, with the index of the one that it came from.
        let mut trail = vec![(Candidate::Input(key, None), None)];
        let mut queue = BinaryHeap::from([Reverse((Cost::default(), 0))]);
        let mut entered = FxHashSet::default();
        while let Some(Reverse((cost, index))) = queue.pop() {
            match trail[index].0.clone() {
                Candidate::End(cause, remark) => {
                    let path = std::iter::successors(Some(index), |&index| trail[index].1);
                    let path: Vec<_> = path.map(|index| trail[index].0.clone()).collect();
                    let steps = self.steps(path.into_iter().rev());
                    return Ok((Chain { steps, cause, remark }, cost));
                }
                Candidate::Input(fact, _) if entered.insert(fact) => {
                    for (trust, candidate) in self.candidates(fact, fact == key)? {
                        let mut cost = cost;
                        cost[trust as usize] += 1;
                        queue.push(Reverse((cost, trail.len())));
                        trail.push((candidate, Some(index)));
                    }
                }
                Candidate::Input(..) => {}
            }
        }
        unreachable!("the first fact always has a candidate that ends")
    }

    fn steps(&mut self, path: impl Iterator<Item = Candidate<W::Ids>>) -> Vec<Step<W::Ids>> {
        let mut steps = Vec::new();
        let mut latest = None;
        for candidate in path {
            let Candidate::Input(fact, visit) = candidate else { break };
            latest = visit.or(latest);
            let state = self.state(fact);
            if !state.is_view || steps.is_empty() {
                steps.push(Step::new(fact, state.clone(), latest.take()));
            }
        }
        steps
    }
}
