//! Runs updates again on a solution, to check it or to explain it. Ordinary runs pay nothing.

use std::any::Any;

use rayon::prelude::*;

use crate::culprits::Experiment;
use crate::delta::Delta;
use crate::rule::{Deduced, Rerun, Viewed};
use crate::store::{FactId, Kind, Phase};
use crate::worker::Worker;
use crate::{Deduction, Error, Ids, Options, Position, Remark, Role, Solver, View, World};

/// Names one fact of one solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FactKey<I: Ids> {
    /// The name of its deduction or view.
    pub deduction: &'static str,
    /// What it is about.
    pub position: Position<I>,
    pub(crate) kind: Kind,
    pub(crate) role: Role,
}

impl<I: Ids> FactKey<I> {
    /// The role of its deduction or view.
    pub fn role(&self) -> Role {
        self.role
    }
}

/// One thing that an update did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<I: Ids> {
    /// It called [`Cx::visit`](crate::Cx::visit).
    Visit {
        /// Where.
        place: Position<I>,
        /// What happens there.
        what: &'static str,
    },
    /// It called [`Cx::blame`](crate::Cx::blame).
    Blame {
        /// Where.
        place: Position<I>,
        /// What happens there.
        what: &'static str,
    },
    /// It read another fact.
    Read {
        /// That fact.
        fact: FactKey<I>,
        /// Whether the edge is required.
        required: bool,
    },
}

/// An event, with the reason that the rule gave for it.
#[derive(Clone, Debug)]
pub struct Record<I: Ids> {
    /// The event.
    pub event: Event<I>,
    /// The reason.
    pub remark: Option<Remark>,
    /// Whether it is a blame that the rule may not mind.
    pub(crate) is_obstacle: bool,
}

impl<I: Ids> Record<I> {
    pub(crate) fn new(event: Event<I>, remark: Option<Remark>) -> Self {
        Self { event, remark, is_obstacle: false }
    }
}

/// How a fact came by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// `initialize` settled it.
    Given,
    /// Its updates did.
    Solved,
    /// Its updates did, and it was widened on the way.
    Widened,
    /// The solver stopped before it was settled.
    Abandoned,
    /// Nothing asked for it.
    Unasked,
    /// Its updates did, but it is a view that was denied one by [`View::max_runs`].
    Limited,
}

/// Where a fact ended up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inspection {
    /// What was known at the start, as it prints. A view has no text.
    pub known: String,
    /// Its value, as it prints.
    pub value: String,
    /// Whether it is a view.
    pub is_view: bool,
    /// Whether its value is the best there is.
    pub is_bottom: bool,
    /// Whether its value says nothing.
    pub is_top: bool,
    /// How it came by its value.
    pub standing: Standing,
    /// When it last changed. A cause has a lower tick than the change that it caused.
    #[doc(hidden)]
    pub tick: u32,
}

/// A replay sees the facts, and the views, that changed at or after these ticks as they started.
#[derive(Clone, Copy)]
pub(crate) struct Rewind {
    pub facts: u32,
    pub views: u32,
}

impl Rewind {
    pub const NONE: Self = Self { facts: u32::MAX, views: u32::MAX };

    pub fn hides(self, tick: u32, is_view: bool) -> bool {
        tick >= if is_view { self.views } else { self.facts }
    }
}

pub(crate) struct Replay<I: Ids> {
    pub records: Vec<Record<I>>,
    pub result: Rerun,
    /// What the update gave, in an experiment.
    pub value: Option<Box<dyn Any + Send>>,
    pub rewind: Rewind,
}

impl<I: Ids> Error<I> {
    pub(crate) fn panicked(fact: FactKey<I>, payload: &(dyn Any + Send)) -> Self {
        let text = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        Self::Panicked { fact, message: text.unwrap_or("no message").to_owned() }
    }
}

impl<W: World> Solver<W> {
    /// The key of a deduction's fact.
    pub fn key<D: Deduction<W>>(&self, at: Position<W::Ids>) -> FactKey<W::Ids> {
        self.store.key(self.store.column::<Deduced<D>>().0, at)
    }

    /// The key of a view's result.
    #[doc(hidden)]
    pub fn view_key<V: View<W>>(&self, at: Position<W::Ids>) -> FactKey<W::Ids> {
        self.store.key(self.store.column::<Viewed<V>>().0, at)
    }

    /// Every fact that was made, in an order that does not depend on threads.
    pub fn keys(&self) -> impl Iterator<Item = FactKey<W::Ids>> {
        self.store.facts.iter().map(|fact| self.store.key(fact.kind, fact.position))
    }

    /// Where a fact ended up.
    pub fn inspect(&self, world: &W, key: FactKey<W::Ids>) -> Inspection {
        let fact =
            self.store.find(world, key.kind, key.position).map(|id| &self.store.facts[id as usize]);
        let column = &self.store.columns[key.kind as usize];
        let (known, value, is_given) =
            column.summarise(world, key.position, fact.map(|fact| fact.cell));
        let standing = match fact {
            _ if is_given => Standing::Given,
            None => Standing::Unasked,
            Some(fact) if fact.status.abandoned => Standing::Abandoned,
            Some(fact) if fact.status.limited => Standing::Limited,
            Some(fact) if fact.status.widened => Standing::Widened,
            Some(_) => Standing::Solved,
        };
        let tick = fact.map_or(0, |fact| fact.tick);
        Inspection {
            known: known.text,
            value: value.text,
            is_view: column.is_view(),
            is_bottom: value.is_bottom,
            is_top: value.is_top,
            standing,
            tick,
        }
    }

    /// Runs a fact's update on the solution, and gives what it did, in order.
    ///
    /// Do not ask for a fact that is [`Standing::Given`]: its update was never meant to run.
    #[doc(hidden)]
    pub fn replay(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
    ) -> Result<Vec<Event<W::Ids>>, Error<W::Ids>> {
        Ok(self.records(world, key)?.into_iter().map(|record| record.event).collect())
    }

    /// As [`replay`](Self::replay), with the reasons that the rule gave.
    #[doc(hidden)]
    pub fn records(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
    ) -> Result<Vec<Record<W::Ids>>, Error<W::Ids>> {
        Ok(self.replay_under(world, key, Rewind::NONE, None)?.records)
    }

    /// Whether a fact's update, run on the solution, gives better than the fact has. Then it was
    /// widened, or it fell at an input that later got better.
    #[doc(hidden)]
    pub fn would_improve(&self, world: &W, key: FactKey<W::Ids>) -> Result<bool, Error<W::Ids>> {
        Ok(!self.replay_under(world, key, Rewind::NONE, None)?.result.is_as_weak)
    }

    /// As [`replay`](Self::replay), but without the changes that `rewind` hides.
    pub(crate) fn replay_under(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
        rewind: Rewind,
        experiment: Option<Experiment<W::Ids>>,
    ) -> Result<Replay<W::Ids>, Error<W::Ids>> {
        let (store, options) = (&self.store, self.rerun_options());
        let cell =
            store.find(world, key.kind, key.position).map(|id| store.facts[id as usize].cell);
        let mut worker = Worker::new(store, world, &options, Phase::Fixed, Delta::default());
        (worker.events, worker.rewind, worker.experiment) = (Some(Vec::new()), rewind, experiment);
        worker.stack.push((key.kind, key.position));
        let result = worker.guarded(|worker| {
            store.columns[key.kind as usize].rerun(worker, key.position, cell, Phase::Fixed)
        });
        match result {
            Some(result) => {
                let value = worker.experiment.and_then(|experiment| experiment.result);
                Ok(Replay { records: worker.events.unwrap_or_default(), result, value, rewind })
            }
            None => Err(worker.error.expect("a fault is kept as an error")),
        }
    }

    /// Runs every update once more on the solution, and fails if one would still rise.
    ///
    /// After narrowing, that holds only of monotone updates. [`Options::check`] suits any.
    pub fn check(&self, world: &W) -> Result<(), Error<W::Ids>> {
        self.check_facts(
            world,
            &(0..self.store.facts.len() as FactId).collect::<Vec<_>>(),
            Phase::Fixed,
        )
    }

    fn rerun_options(&self) -> Options<W::Ids> {
        Options { max_widenings: self.max_widenings, ..Options::default() }
    }

    pub(crate) fn check_facts(
        &self,
        world: &W,
        facts: &[FactId],
        phase: Phase,
    ) -> Result<(), Error<W::Ids>> {
        let options = self.rerun_options();
        let fault = facts.par_chunks(256).find_map_first(|facts| {
            let mut worker = Worker::new(&self.store, world, &options, phase, Delta::default());
            facts.iter().map(|&id| &self.store.facts[id as usize]).find_map(|fact| {
                let (column, status) = (&self.store.columns[fact.kind as usize], fact.status);
                if status.abandoned || status.given || status.limited {
                    return None;
                }
                worker.stack = vec![(fact.kind, fact.position)];
                match worker
                    .guarded(|worker| column.rerun(worker, fact.position, Some(fact.cell), phase))
                {
                    Some(result) if result.is_covered => None,
                    Some(_) => {
                        Some(Error::Unsettled { fact: self.store.key(fact.kind, fact.position) })
                    }
                    None => worker.error.take(),
                }
            })
        });
        fault.map_or(Ok(()), Err)
    }
}
