//! Follows a lost fact back to what lost it.
//!
//! Replaying an update gives leads: weak inputs to follow, and causes to end at. The search takes
//! the least doubtful chain, and among equals the shortest. It enters no fact twice.
//!
//! On a cycle, an update may give up at an input that only failed because of the update itself.
//! It is then replayed as of its own last change, which shows what it saw first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::inspect::Replay;
use crate::support::with_visits;
use crate::{
    Error, Event, FactKey, Ids, Inspection, Position, Solver, Standing, Step, Visit, World,
};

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
}

/// How far a lead is to be trusted, from least to most.
#[derive(Clone, Copy)]
enum Trust {
    LastResort,
    /// It is an update with no weak input in sight, but a view may be handing it one.
    Unproved,
    /// It is an input that changed after its reader, or a cause that may account for only a part.
    Doubtful,
    /// It is a view, which most often just tells its reader where to look.
    Indirect,
    /// The update has a likelier lead.
    Secondary,
    Full,
}

/// For each level of trust, how many leads of a chain have it.
type Cost = [u32; Trust::Full as usize + 1];

#[derive(Clone, Copy)]
enum Lead<I: Ids> {
    Input(FactKey<I>, Option<Visit<I>>),
    End(Cause<I>),
}

type Leads<I> = Vec<(Trust, Lead<I>)>;

impl<W: World> Solver<W> {
    /// Why a fact failed, or is weaker than it could be.
    ///
    /// It works for any deduction. One that calls [`Cx::visit`](crate::Cx::visit) and
    /// [`Cx::blame`](crate::Cx::blame) also gets its own words and places into the chain.
    pub fn why(&self, world: &W, key: FactKey<W::Ids>) -> Result<Chain<W::Ids>, Error<W::Ids>> {
        let mut search = Search { solver: self, world, states: FxHashMap::default() };
        // Each lead, with the index of the one that it came from.
        let mut trail = vec![(Lead::Input(key, None), None)];
        let mut queue = BinaryHeap::from([Reverse((Cost::default(), 0))]);
        let mut entered = FxHashSet::default();
        while let Some(Reverse((cost, index))) = queue.pop() {
            match trail[index].0 {
                Lead::End(cause) => {
                    let path = std::iter::successors(Some(index), |&index| trail[index].1);
                    let path: Vec<_> = path.map(|index| trail[index].0).collect();
                    return Ok(Chain { steps: search.steps(path.into_iter().rev()), cause });
                }
                Lead::Input(fact, _) if entered.insert(fact) => {
                    for (trust, lead) in search.leads(fact, fact == key)? {
                        let mut cost = cost;
                        cost[trust as usize] += 1;
                        queue.push(Reverse((cost, trail.len())));
                        trail.push((lead, Some(index)));
                    }
                }
                Lead::Input(..) => {}
            }
        }
        unreachable!("the first fact always has a lead that ends")
    }
}

struct Search<'a, W: World> {
    solver: &'a Solver<W>,
    world: &'a W,
    states: FxHashMap<FactKey<W::Ids>, Inspection>,
}

impl<W: World> Search<'_, W> {
    fn state(&mut self, fact: FactKey<W::Ids>) -> &Inspection {
        self.states.entry(fact).or_insert_with(|| self.solver.inspect(self.world, fact))
    }

    fn steps(&mut self, path: impl Iterator<Item = Lead<W::Ids>>) -> Vec<Step<W::Ids>> {
        let mut steps = Vec::new();
        let mut latest = None;
        for lead in path {
            let Lead::Input(fact, visit) = lead else { break };
            latest = visit.or(latest);
            let state = self.state(fact);
            if !state.is_view || steps.is_empty() {
                steps.push(Step::new(fact, state.clone(), latest.take()));
            }
        }
        steps
    }

    fn leads(
        &mut self,
        fact: FactKey<W::Ids>,
        is_first: bool,
    ) -> Result<Leads<W::Ids>, Error<W::Ids>> {
        let state = self.state(fact).clone();
        let end = |trust, cause| Ok(vec![(trust, Lead::End(cause))]);
        match state.standing {
            _ if state.is_bottom => return end(Trust::Full, Cause::NotLost),
            Standing::Given => return end(Trust::Full, Cause::Given),
            Standing::Abandoned => return end(Trust::Full, Cause::Stopped),
            Standing::Unasked => return end(Trust::LastResort, Cause::Unasked),
            Standing::Solved | Standing::Widened => {}
        }

        let since = state.tick.max(1);
        let mut replay = self.solver.replay_as_of(self.world, fact, u32::MAX)?;
        let later: Leads<_> = (self.suspects(&replay, u32::MAX).into_iter())
            .filter(|suspect| suspect.tick >= since)
            .map(|suspect| (Trust::Doubtful, suspect.lead))
            .collect();
        if !later.is_empty() && !state.is_view {
            replay = self.solver.replay_as_of(self.world, fact, since)?;
        }
        let suspects = self.suspects(&replay, since);
        let is_lost = !state.is_view && state.value == state.known;
        let likeliest = suspects.iter().map(|suspect| suspect.likelihood(is_lost)).max();
        let mut leads: Leads<_> = (suspects.iter())
            .map(|suspect| {
                let is_likeliest = Some(suspect.likelihood(is_lost)) == likeliest;
                (if is_likeliest { Trust::Full } else { Trust::Secondary }, suspect.lead)
            })
            .chain(later)
            .collect();

        let mut reads_view = false;
        let mut last_visit = None;
        for (event, visit) in with_visits(&replay.events) {
            last_visit = visit;
            if let Event::Read { fact, .. } = *event
                && self.state(fact).is_view
            {
                reads_view = true;
                leads.push((Trust::Indirect, Lead::Input(fact, visit)));
            }
        }
        if state.is_view && !is_first {
            return Ok(leads);
        }
        if state.standing == Standing::Widened {
            if !replay.result.is_as_weak {
                return end(Trust::Full, Cause::Widened);
            }
            leads.push((Trust::Doubtful, Lead::End(Cause::Widened)));
        }
        let trust = if !suspects.is_empty() || replay.result.is_bottom {
            Trust::LastResort
        } else if reads_view {
            Trust::Unproved
        } else if replay.result.is_as_weak {
            Trust::Full
        } else {
            Trust::Doubtful
        };
        leads.push((trust, Lead::End(Cause::OwnUpdate { visit: last_visit })));
        Ok(leads)
    }

    /// The blames of a replay, and the weak facts that it read and that last changed before `tick`.
    fn suspects(&mut self, replay: &Replay<W::Ids>, tick: u32) -> Vec<Suspect<W::Ids>> {
        let last = replay.events.iter().rposition(|event| !matches!(event, Event::Visit { .. }));
        let suspects =
            with_visits(&replay.events).enumerate().filter_map(|(index, (event, visit))| {
                let is_last = Some(index) == last;
                match *event {
                    Event::Visit { .. } => None,
                    Event::Blame { place, what } => {
                        let lead = Lead::End(Cause::Blamed { place, what });
                        Some(Suspect { lead, tick: 0, is_grave: true, is_last })
                    }
                    Event::Read { fact, .. } => {
                        let input = self.state(fact);
                        (!input.is_view && !input.is_bottom && input.tick < tick).then_some(
                            Suspect {
                                lead: Lead::Input(fact, visit),
                                tick: input.tick,
                                is_grave: input.is_top,
                                is_last,
                            },
                        )
                    }
                }
            });
        suspects.collect()
    }
}

struct Suspect<I: Ids> {
    lead: Lead<I>,
    tick: u32,
    /// It is a blame, or an input that says nothing.
    is_grave: bool,
    /// The update read and blamed nothing after it.
    is_last: bool,
}

impl<I: Ids> Suspect<I> {
    /// An update that has lost all tends to stop right there.
    fn likelihood(&self, has_lost_all: bool) -> u8 {
        u8::from(self.is_grave) + u8::from(self.is_grave && self.is_last && has_lost_all)
    }
}
