//! Tells what lost a fact from what its rule merely looked at, by experiment.
//!
//! A rule may read a weak fact, or meet an obstacle, and not be weakened by it. So each such suspect
//! is excused in turn: the update is run again with that input at its best, or without that obstacle.
//! The result is handed up the chain, and a suspect stays excused if the first fact is still lost.
//! What is left at the end is needed for the loss.

use std::any::Any;
use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::inspect::{Record, Rewind};
use crate::support::{Looking, with_visits};
use crate::{
    Cause, Chain, Error, Event, FactKey, Ids, Position, Remark, Role, Solver, Standing, Step, World,
};

/// How many facts a result is handed up through. A longer chain is judged in pieces.
const MAX_ANCESTORS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Suspect<I: Ids> {
    Input(FactKey<I>),
    Obstacle(Position<I>, &'static str),
}

/// How one update is run in an experiment.
pub(crate) struct Experiment<I: Ids> {
    /// All other suspects are excused.
    pub kept: FxHashSet<Suspect<I>>,
    /// An input, and the value that it is to have.
    pub replaced: Option<(FactKey<I>, Box<dyn Any + Send>)>,
    /// What the update gave.
    pub result: Option<Box<dyn Any + Send>>,
}

/// A fact of the chain, and the suspects that it is lost by.
type Link<I> = (FactKey<I>, FxHashSet<Suspect<I>>);

impl<W: World> Solver<W> {
    /// The start of a chain of causes, as far as it goes through facts that `is_tested` accepts, and
    /// whether that is the whole chain. If not, it has no cause yet, and goes on from its last step.
    ///
    /// An obstacle that `is_start` accepts is needed for anything to happen at all, as the state on
    /// entry is in a flow whose bottom means unreached. The chain ends at the next one after it.
    #[doc(hidden)]
    #[expect(clippy::type_complexity, reason = "the ids make it long")]
    pub fn culprits(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
        is_tested: &dyn Fn(FactKey<W::Ids>) -> bool,
        is_start: &dyn Fn(&Remark) -> bool,
    ) -> Result<(Chain<W::Ids>, bool), Error<W::Ids>> {
        let first = Step::new(key, self.inspect(world, key), None);
        let mut chain = Chain { steps: vec![first], cause: Cause::NotLost, remark: None };
        let (mut links, mut entered) = (Vec::new(), FxHashSet::default());
        // The latest step that needs an obstacle, and the end that this would give.
        let mut latest = None;
        loop {
            let &Step { fact, standing, .. } = chain.steps.last().expect("there is a first step");
            if !is_tested(fact) || !matches!(standing, Standing::Solved | Standing::Widened) {
                return Ok((chain, false));
            }
            entered.insert(fact);
            let Some(records) = self.needed(world, fact, &mut links, &entered)? else {
                return Ok((chain, false));
            };
            let start = records.iter().position(|it| it.remark.as_ref().is_some_and(is_start));
            let after_start = &records[start.map_or(0, |start| start + 1)..];
            if after_start.iter().any(|record| record.is_obstacle) {
                latest = Some((chain.steps.len(), own_cause(after_start)));
            }
            let kept = &links.last().expect("the fact was added").1;
            let inputs = with_visits(&records).filter_map(|(record, looking)| match record.event {
                Event::Read { fact, .. } if kept.contains(&Suspect::Input(fact)) => {
                    Some((fact, looking))
                }
                _ => None,
            });
            match inputs.min_by_key(|&(fact, _)| entered.contains(&fact)) {
                Some((input, _)) if entered.contains(&input) => return Ok((chain, false)),
                Some((input, looking)) => {
                    chain.steps.push(Step::new(input, self.inspect(world, input), looking))
                }
                None => {
                    let is_blamed =
                        records.iter().any(|it| matches!(it.event, Event::Blame { .. }));
                    let is_ended = is_blamed || !records.iter().any(|it| self.is_opaque(world, it));
                    let (length, end) = (latest.filter(|_| start.is_some()))
                        .unwrap_or_else(|| (chain.steps.len(), own_cause(&records)));
                    chain.steps.truncate(length);
                    (chain.cause, chain.remark) = end;
                    return Ok((chain, is_ended));
                }
            }
        }
    }

    /// Adds a fact to `links` with the suspects that are needed, and gives what its update does with
    /// only those. It is `None` if the update does not account for the loss, as after widening.
    #[expect(clippy::type_complexity, reason = "the ids make it long")]
    fn needed(
        &self,
        world: &W,
        fact: FactKey<W::Ids>,
        links: &mut Vec<Link<W::Ids>>,
        entered: &FxHashSet<FactKey<W::Ids>>,
    ) -> Result<Option<Vec<Record<W::Ids>>>, Error<W::Ids>> {
        let mut seen = FxHashSet::default();
        let mut suspects: Vec<_> = (self.records(world, fact)?.iter().rev())
            .filter_map(|record| match record.event {
                Event::Read { fact, .. } if fact.role() == Role::Fact => Some(Suspect::Input(fact)),
                Event::Blame { place, what } if record.is_obstacle => {
                    Some(Suspect::Obstacle(place, what))
                }
                _ => None,
            })
            .filter(|&suspect| match suspect {
                Suspect::Input(fact) if self.inspect(world, fact).is_bottom => false,
                _ => seen.insert(suspect),
            })
            .collect();
        // Of two that would each do, the one that is excused last stays: the nearer, or the earlier.
        suspects.sort_by_cached_key(|suspect| match *suspect {
            Suspect::Input(fact) => {
                Reverse((true, entered.contains(&fact), self.inspect(world, fact).tick))
            }
            Suspect::Obstacle(..) => Reverse((false, false, 0)),
        });
        links.push((fact, seen));
        if links.len() > MAX_ANCESTORS || self.loss(world, links).is_none() {
            links.drain(..links.len() - 1);
        }
        let Some(mut records) = self.loss(world, links) else { return Ok(None) };
        // Most suspects are innocent, so they are excused in runs, which are halved on failure.
        let mut runs = vec![&suspects[..]];
        let own = links.len() - 1;
        while let Some(run) = runs.pop() {
            for suspect in run {
                links[own].1.remove(suspect);
            }
            match self.loss(world, links) {
                Some(fewer) => records = fewer,
                None => {
                    links[own].1.extend(run);
                    let (first, second) = run.split_at(run.len() / 2);
                    runs.extend((run.len() > 1).then_some([second, first]).into_iter().flatten());
                }
            }
        }
        Ok(Some(records))
    }

    /// What the last update does, if the first fact is still lost with only the kept suspects. An
    /// update that cannot cope with an excused input evidently needs it.
    fn loss(&self, world: &W, links: &[Link<W::Ids>]) -> Option<Vec<Record<W::Ids>>> {
        let (mut records, mut replaced, mut is_lost) = (None, None, false);
        for (fact, kept) in links.iter().rev() {
            let experiment = Experiment { kept: kept.clone(), replaced, result: None };
            let replay = self.replay_under(world, *fact, Rewind::NONE, Some(experiment)).ok()?;
            is_lost = replay.result.is_as_weak;
            replaced = replay.value.map(|value| (*fact, value));
            records.get_or_insert(replay.records);
        }
        records.filter(|_| is_lost)
    }

    /// Whether it is a read that may weaken the reader, and that no experiment can excuse.
    fn is_opaque(&self, world: &W, record: &Record<W::Ids>) -> bool {
        let Event::Read { fact, .. } = record.event else { return false };
        let is_stuck = || {
            let state = self.inspect(world, fact);
            !self.store.columns[fact.kind as usize].has_bottom()
                && state.standing == Standing::Given
                && !state.is_bottom
        };
        fact.role() == Role::Relay || fact.role() == Role::Fact && is_stuck()
    }
}

/// The first obstacle, in the rule's own words if it blames that place. Otherwise the last blame,
/// since a rule that has lost all tends to stop right there.
fn own_cause<I: Ids>(records: &[Record<I>]) -> (Cause<I>, Option<Remark>) {
    let blames = || {
        records.iter().filter_map(|record| match record.event {
            Event::Blame { place, what } => Some((record, place, what)),
            _ => None,
        })
    };
    let obstacle = blames().find(|(record, ..)| record.is_obstacle);
    let is_there = |place: Position<I>| {
        let bare = |place: Position<I>| place.under(crate::Context::NONE);
        obstacle.is_none_or(|(_, there, _)| bare(there) == bare(place))
    };
    match blames().rfind(|&(record, place, _)| !record.is_obstacle && is_there(place)).or(obstacle)
    {
        Some((record, place, what)) => (Cause::Blamed { place, what }, record.remark.clone()),
        None => Looking::own_update(with_visits(records).last().and_then(|(_, looking)| looking)),
    }
}
