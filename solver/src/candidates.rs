//! The candidates that the replay of one update gives: weak inputs to follow, and causes to end at.
//!
//! On a cycle, an update may give up at an input that only failed because of the update itself.
//! It is then replayed as of its own last change, which shows what it saw first.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::inspect::{Replay, Rewind};
use crate::support::{Looking, with_visits};
use crate::{Cause, Error, Event, FactKey, Ids, Inspection, Remark, Solver, Standing, World};

/// How far a candidate is to be trusted, from least to most.
#[derive(Clone, Copy)]
pub(crate) enum Trust {
    LastResort,
    /// It is an input that changed after its reader, or a cause that may account for only a part.
    Doubtful,
    /// It is a view, which most often just tells its reader where to look.
    Indirect,
    /// The update has a likelier candidate.
    Secondary,
    Full,
}

#[derive(Clone)]
pub(crate) enum Candidate<I: Ids> {
    Input(FactKey<I>, Option<Looking<I>>),
    End(Cause<I>, Option<Remark>),
}

type Read<I> = (FactKey<I>, Option<Looking<I>>);
pub(crate) type Candidates<I> = Vec<(Trust, Candidate<I>)>;

pub(crate) struct CauseSearch<'a, W: World> {
    solver: &'a Solver<W>,
    world: &'a W,
    follows: &'a dyn Fn(FactKey<W::Ids>) -> bool,
    states: FxHashMap<FactKey<W::Ids>, Inspection>,
    /// Whether to also replay each update with every change hidden. That finds where a cycle that
    /// went round many times began.
    pub seeks_first_rise: bool,
}

impl<'a, W: World> CauseSearch<'a, W> {
    pub fn new(
        solver: &'a Solver<W>,
        world: &'a W,
        follows: &'a dyn Fn(FactKey<W::Ids>) -> bool,
    ) -> Self {
        Self { solver, world, follows, states: FxHashMap::default(), seeks_first_rise: false }
    }

    fn replay(
        &self,
        fact: FactKey<W::Ids>,
        rewind: Rewind,
    ) -> Result<Replay<W::Ids>, Error<W::Ids>> {
        let mut replay = self.solver.replay_under(self.world, fact, rewind, None)?;
        replay
            .records
            .retain(|it| !matches!(it.event, Event::Read { fact, .. } if !(self.follows)(fact)));
        Ok(replay)
    }

    pub fn state(&mut self, fact: FactKey<W::Ids>) -> &Inspection {
        self.states.entry(fact).or_insert_with(|| self.solver.inspect(self.world, fact))
    }

    pub fn candidates(
        &mut self,
        fact: FactKey<W::Ids>,
        is_first: bool,
    ) -> Result<Candidates<W::Ids>, Error<W::Ids>> {
        let state = self.state(fact).clone();
        let end = |trust, cause| Ok(vec![(trust, Candidate::End(cause, None))]);
        match state.standing {
            _ if state.is_bottom => return end(Trust::Full, Cause::NotLost),
            Standing::Given => {
                let column = &self.solver.store.columns[fact.kind as usize];
                let remark = column.why_given(self.world, fact.position);
                return Ok(vec![(Trust::Full, Candidate::End(Cause::Given, remark))]);
            }
            Standing::Abandoned => return end(Trust::Full, Cause::Stopped),
            Standing::Unasked => return end(Trust::LastResort, Cause::Unasked),
            Standing::Solved | Standing::Widened | Standing::Limited => {}
        }

        let since = state.tick.max(1);
        let mut replay = self.replay(fact, Rewind::NONE)?;
        let mut candidates: Candidates<_> = (self.suspects(&replay).into_iter())
            .filter(|suspect| suspect.tick >= since && !state.is_view)
            .map(|suspect| (Trust::Doubtful, suspect.candidate))
            .collect();
        if !candidates.is_empty() {
            let rewind = Rewind { facts: since, ..Rewind::NONE };
            replay = self.replay(fact, rewind)?;
        }
        if state.standing == Standing::Widened {
            if !replay.result.is_as_weak {
                return end(Trust::Full, Cause::Widened);
            }
            candidates.push((Trust::Doubtful, Candidate::End(Cause::Widened, None)));
        }
        let may_end = is_first || !state.is_view;
        candidates.extend(self.candidates_of(&replay, &state, may_end)?);

        // A view as it started may show nothing at all, so this comes on top of the above.
        if !state.is_view
            && self.views(&replay).iter().any(|(view, _)| self.state(*view).tick >= since)
        {
            let rewind = Rewind { facts: since, views: since };
            let replay = self.replay(fact, rewind)?;
            candidates.extend(self.candidates_of(&replay, &state, may_end)?);
        }
        if self.seeks_first_rise && !state.is_view {
            let replay = self.replay(fact, Rewind { facts: 1, views: 1 })?;
            candidates.extend(self.candidates_of(&replay, &state, may_end)?);
            // An input that has since been narrowed may have left its mark on a cycle.
            let replay = Replay { rewind: Rewind::NONE, ..replay };
            let inputs = self.candidates_of(&replay, &state, false)?;
            candidates
                .extend(inputs.into_iter().map(|(_, candidate)| (Trust::Doubtful, candidate)));
        }
        Ok(candidates)
    }

    fn candidates_of(
        &mut self,
        replay: &Replay<W::Ids>,
        state: &Inspection,
        may_end: bool,
    ) -> Result<Candidates<W::Ids>, Error<W::Ids>> {
        let (suspects, views) = (self.suspects(replay), self.views(replay));
        let has_lost_all = !state.is_view && state.value == state.known;
        let likeliest = suspects.iter().map(|suspect| suspect.likelihood(has_lost_all)).max();
        let direct = suspects.iter().map(|suspect| {
            let is_likeliest = Some(suspect.likelihood(has_lost_all)) == likeliest;
            (if is_likeliest { Trust::Full } else { Trust::Secondary }, suspect.candidate.clone())
        });
        let indirect = views
            .iter()
            .map(|(view, visit)| (Trust::Indirect, Candidate::Input(*view, visit.clone())));
        let mut candidates: Candidates<_> = direct.chain(indirect).collect();
        if may_end {
            let mut is_alone = suspects.is_empty() && !replay.result.is_bottom;
            for &(view, _) in &views {
                is_alone = is_alone && !self.may_weaken(view)?;
            }
            let trust = match (is_alone, replay.result.is_as_weak) {
                (true, true) => Trust::Full,
                (true, false) => Trust::Doubtful,
                (false, _) => Trust::LastResort,
            };
            let visit = with_visits(&replay.records).last().and_then(|(_, visit)| visit);
            let (cause, remark) = Looking::own_update(visit);
            candidates.push((trust, Candidate::End(cause, remark)));
        }
        Ok(candidates)
    }

    /// Whether a view has anything weak to hand on to its readers.
    fn may_weaken(&mut self, view: FactKey<W::Ids>) -> Result<bool, Error<W::Ids>> {
        if self.state(view).standing != Standing::Solved {
            return Ok(true);
        }
        let replay = self.replay(view, Rewind::NONE)?;
        Ok(!self.suspects(&replay).is_empty() || !self.views(&replay).is_empty())
    }

    /// The views that a replay read, each once.
    fn views(&mut self, replay: &Replay<W::Ids>) -> Vec<Read<W::Ids>> {
        let mut seen = FxHashSet::default();
        let views = with_visits(&replay.records).filter_map(|(record, visit)| {
            let Event::Read { fact, .. } = record.event else { return None };
            let input = self.state(fact);
            (input.is_view && !replay.rewind.hides(input.tick, true) && seen.insert(fact))
                .then_some((fact, visit))
        });
        views.collect()
    }

    /// The blames of a replay, and the weak facts that it read.
    fn suspects(&mut self, replay: &Replay<W::Ids>) -> Vec<Suspect<W::Ids>> {
        let last = replay.records.iter().rposition(|it| !matches!(it.event, Event::Visit { .. }));
        let suspects =
            with_visits(&replay.records).enumerate().filter_map(|(index, (record, visit))| {
                let is_last = Some(index) == last;
                match record.event {
                    Event::Visit { .. } => None,
                    Event::Blame { place, what } => {
                        let candidate =
                            Candidate::End(Cause::Blamed { place, what }, record.remark.clone());
                        Some(Suspect { candidate, tick: 0, is_grave: true, is_last })
                    }
                    Event::Read { fact, .. } => {
                        let input = self.state(fact);
                        (!input.is_view
                            && !input.is_bottom
                            && !replay.rewind.hides(input.tick, false))
                        .then_some(Suspect {
                            candidate: Candidate::Input(fact, visit),
                            tick: input.tick,
                            is_grave: input.is_top,
                            is_last,
                        })
                    }
                }
            });
        suspects.collect()
    }
}

struct Suspect<I: Ids> {
    candidate: Candidate<I>,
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
