//! Solving in rounds, each of which may use all that the earlier ones proved.
//!
//! Between rounds facts are proved but not fixed, and keep their edges. Narrowing cannot lower a
//! fact that lies on a cycle, so such a fact is *restarted*: it rises again from bottom, and what it
//! had proved is its bound.

use std::time::Duration;

use crate::store::{FactId, Phase, Status};
use crate::{Error, FactKey, Options, Solver, Stop, World};

impl<W: World> Solver<W> {
    /// As [`solve`](Self::solve), but if it converges, a later round may still improve the facts.
    /// The last round is a call to `solve`.
    #[doc(hidden)]
    pub fn solve_round(
        &mut self,
        world: &W,
        options: &Options<W::Ids>,
    ) -> Result<Stop, Error<W::Ids>> {
        self.run(world, options, false)
    }

    /// The facts of the same kind as `like` that a round may still improve.
    #[doc(hidden)]
    pub fn open_facts(&self, like: FactKey<W::Ids>) -> impl Iterator<Item = FactKey<W::Ids>> {
        let facts = self.open.iter().map(|&id| &self.store.facts[id as usize]);
        facts
            .filter(move |fact| fact.kind == like.kind && fact.status.phase != Phase::Fixed)
            .map(move |fact| FactKey { position: fact.position, ..like })
    }

    /// A number that tells what happens from now on from what has happened.
    #[doc(hidden)]
    pub fn now(&self) -> Moment {
        Moment { facts: self.store.facts.len(), ticks: self.ticks }
    }

    /// Counts work that was done between two rounds.
    #[doc(hidden)]
    pub fn count_work(&mut self, work: Duration, critical_path: Duration) {
        self.stats.work += work;
        self.stats.critical_path += critical_path;
    }

    /// Whether a fact has changed since a moment.
    #[doc(hidden)]
    pub fn has_changed(&self, world: &W, key: FactKey<W::Ids>, since: Moment) -> bool {
        let fact = self.store.find(world, key.kind, key.position);
        fact.is_some_and(|id| self.store.facts[id as usize].tick > since.ticks)
    }

    /// Has the next round narrow a fact whose part of the world has changed. Its update must have
    /// called [`Cx::stay_open`](crate::Cx::stay_open).
    #[doc(hidden)]
    pub fn revisit(&mut self, world: &W, key: FactKey<W::Ids>) {
        if let Some(id) = self.store.find(world, key.kind, key.position) {
            self.store.facts[id as usize].status.wake(false);
        }
    }

    /// Has the next round solve these facts again from bottom, on top of all the others.
    #[doc(hidden)]
    pub fn restart(&mut self, world: &W, keys: impl IntoIterator<Item = FactKey<W::Ids>>) {
        let ids = keys.into_iter().filter_map(|key| self.store.find(world, key.kind, key.position));
        let ids: Vec<_> = ids.collect();
        self.timed(|solver| solver.restart_facts(world, ids));
    }

    /// Keeps the facts that were made since a moment from being narrowed, until [`resume`](Self::resume).
    #[doc(hidden)]
    pub fn suspend(&mut self, since: Moment) {
        for fact in &mut self.store.facts[since.facts..] {
            fact.status.suspended = true;
        }
    }

    /// Restarts the suspended facts whose inputs got better, with the suspended ones that read them.
    #[doc(hidden)]
    pub fn resume(&mut self, world: &W) {
        let open = || self.open.iter().copied();
        let outdated = open().filter(|&id| self.store.facts[id as usize].status.outdated);
        let reached = self.store.reach(outdated, |fact| fact.status.suspended);
        let ids = open().filter(|&id| reached[id as usize]).collect();
        for &id in &self.open {
            let status = &mut self.store.facts[id as usize].status;
            (status.suspended, status.outdated) = (false, false);
        }
        self.timed(|solver| solver.restart_facts(world, ids));
    }

    fn restart_facts(&mut self, world: &W, mut ids: Vec<FactId>) {
        let store = &mut self.store;
        ids.retain(|&id| {
            let fact = &mut store.facts[id as usize];
            let restarts = fact.status.phase == Phase::Proved
                && store.columns[fact.kind as usize].restart(world, fact.position, fact.cell);
            if restarts {
                fact.status = Status { restarted: true, ..Status::new(false) };
            }
            restarts
        });
        // A fact that stays at bottom has got better, and would wake nobody.
        let readers = ids.iter().flat_map(|&id| store.readers(id)).map(|edge| edge.reader);
        for reader in readers.collect::<Vec<_>>() {
            store.facts[reader as usize].status.wake(false);
        }
    }
}

/// A point in a solver's history.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Moment {
    facts: usize,
    ticks: u32,
}
