//! The solver's phases: ascend to a fixpoint, narrow it, and fix the result.

use std::fmt;
use std::time::Duration;

use crate::rule::{Deduced, Rule, Viewed};
use crate::schedule::Schedule;
use crate::store::{FactId, NIL, Phase, Status, Store};
use crate::wave::Threads;
use crate::{At, Change, Deduction, Direction, Error, Options, Position, Stats, Stop, View, World};

/// Holds facts and solves them, on the current rayon pool.
///
/// It can solve several times. What one run settled is final for the next, so asking first for the
/// facts that others rest on saves updates and changes no result.
pub struct Solver<W: World> {
    pub(crate) store: Store<W>,
    pub(crate) schedule: Schedule<W::Ids>,
    /// The facts that were made or reset since the last run.
    pub(crate) open: Vec<FactId>,
    /// How many of them the solution check has seen.
    checked: usize,
    pub(crate) stats: Stats,
    pub(crate) ticks: u32,
    pub(crate) trace: Vec<Change>,
    /// How long the current run has waited for workers.
    pub(crate) time_in_workers: Duration,
    /// The limit of the last run, which also holds when an update is run again.
    pub(crate) max_widenings: u32,
    /// A panic in `initialize` outside a run, which the next run reports.
    fault: Option<Error<W::Ids>>,
}

impl<W: World> Default for Solver<W> {
    fn default() -> Self {
        Self {
            store: Store::default(),
            schedule: Schedule::new(None),
            open: Vec::new(),
            checked: 0,
            stats: Stats::default(),
            ticks: 0,
            trace: Vec::new(),
            time_in_workers: Duration::ZERO,
            max_widenings: Options::<W::Ids>::default().max_widenings,
            fault: None,
        }
    }
}

impl<W: World> fmt::Debug for Solver<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("stats", &self.stats).finish_non_exhaustive()
    }
}

impl<W: World> Solver<W> {
    /// A solver that remembers every dependence, so that it can [`invalidate`](Self::invalidate).
    pub fn incremental() -> Self {
        let mut solver = Self::default();
        solver.store.keeps_edges = true;
        solver
    }

    /// Makes a deduction available. Reading one that is not is a panic in the reader.
    pub fn register<D: Deduction<W>>(&mut self, deduction: D) {
        self.store.register(Deduced(deduction));
    }

    /// Makes a view available.
    pub fn register_view<V: View<W>>(&mut self, view: V) {
        self.store.register(Viewed(view));
    }

    /// Asks the next run for these facts. It solves them and what they read, and no more.
    ///
    /// # Panics
    /// If the deduction is not registered.
    pub fn want<D: Deduction<W>>(
        &mut self,
        world: &W,
        positions: impl IntoIterator<Item = Position<W::Ids>>,
    ) {
        self.timed(|solver| solver.want_rule::<Deduced<D>>(world, positions));
    }

    /// As [`want`](Self::want), for a view.
    pub fn want_view<V: View<W>>(
        &mut self,
        world: &W,
        positions: impl IntoIterator<Item = Position<W::Ids>>,
    ) {
        self.timed(|solver| solver.want_rule::<Viewed<V>>(world, positions));
    }

    /// What holds at a position. For a fact that is not solved, that is what is known at the start.
    ///
    /// # Panics
    /// If the deduction is not registered.
    pub fn get<D: Deduction<W>>(&self, world: &W, at: Position<W::Ids>) -> D::Value {
        self.get_rule::<Deduced<D>>(world, at)
    }

    /// What holds at a position, if solving made that better than what was known at the start.
    #[doc(hidden)]
    pub fn improved<D: Deduction<W>>(&self, world: &W, at: Position<W::Ids>) -> Option<D::Value> {
        let (kind, column) = self.store.column::<Deduced<D>>();
        let fact = &self.store.facts[self.store.find(world, kind, at)? as usize];
        let cell = &column.cells[fact.cell as usize];
        (fact.status.phase == Phase::Fixed && cell.assumed != cell.known)
            .then(|| cell.assumed.clone())
    }

    /// As [`get`](Self::get), for a view.
    pub fn view<V: View<W>>(&self, world: &W, at: Position<W::Ids>) -> V::Value {
        self.get_rule::<Viewed<V>>(world, at)
    }

    /// What the solver has done so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The changes at the position that [`Options::trace`] named.
    pub fn trace(&self) -> &[Change] {
        &self.trace
    }

    /// Solves the facts that are wanted.
    pub fn solve(&mut self, world: &W, options: &Options<W::Ids>) -> Result<Stop, Error<W::Ids>> {
        self.run(world, options, true)
    }

    pub(crate) fn run(
        &mut self,
        world: &W,
        options: &Options<W::Ids>,
        is_last: bool,
    ) -> Result<Stop, Error<W::Ids>> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        self.timed(|solver| {
            let stop = solver.run_phases(world, options)?;
            if stop != Stop::Converged {
                solver.abandon_unsettled();
            }
            if is_last || stop != Stop::Converged {
                solver.fix_all(world);
            }
            Ok(stop)
        })
    }

    fn run_phases(&mut self, world: &W, options: &Options<W::Ids>) -> Result<Stop, Error<W::Ids>> {
        let mut threads = Threads::new(options.spin);
        self.max_widenings = options.max_widenings;
        loop {
            self.queue(world, Phase::Rising, Some(options.direction));
            let stop = self.run_waves(world, options, Phase::Rising, &mut threads)?;
            if stop != Stop::Converged {
                return Ok(stop);
            }
            if options.check {
                let checked = std::mem::replace(&mut self.checked, self.open.len());
                let (old, new) = self.open.split_at(checked);
                let is_rising =
                    |&&id: &&FactId| self.store.facts[id as usize].status.phase == Phase::Rising;
                let risen: Vec<_> = old.iter().filter(is_rising).chain(new).copied().collect();
                self.check_facts(world, &risen, Phase::Rising)?;
            }
            if options.narrowings == 0 {
                return Ok(stop);
            }
            self.start_narrowing(options.exact_off_cycles);
            self.queue(world, Phase::Proved, None);
            let made = self.open.len();
            let stop = self.run_waves(world, options, Phase::Proved, &mut threads)?;
            if stop != Stop::Converged || self.open.len() == made {
                return Ok(stop);
            }
        }
    }

    fn fix_all(&mut self, world: &W) {
        self.checked = 0;
        for fact in self.open.drain(..) {
            let fact = &mut self.store.facts[fact as usize];
            (fact.status.phase, fact.status.dirty) = (Phase::Fixed, false);
            if fact.status.restarted {
                self.store.columns[fact.kind as usize].reset_known(world, fact.position, fact.cell);
            }
            if !self.store.keeps_edges {
                fact.readers = NIL;
            }
        }
        if !self.store.keeps_edges {
            self.store.edges.clear();
        }
    }

    /// Takes a new `world`, in which `initialize` or `update` may give something else at the
    /// positions that `changed` accepts. The next run solves the facts there again, with all that
    /// rested on them and all that an early stop gave up. [`World::slot`] must stay the same.
    ///
    /// A solver that was not made [`incremental`](Self::incremental) solves everything again.
    pub fn invalidate(&mut self, world: &W, changed: impl Fn(Position<W::Ids>) -> bool) {
        let store = &self.store;
        let seeds = (0..).zip(&store.facts).filter(|(_, fact)| {
            !store.keeps_edges || fact.status.abandoned || changed(fact.position)
        });
        let reset = store.reach(seeds.map(|(id, _)| id), |_| true);
        let mut kept: Vec<_> = (0..store.facts.len() as FactId)
            .flat_map(|input| {
                store.readers(input).map(move |edge| (input, edge.reader, edge.required))
            })
            .filter(|&(_, reader, _)| !reset[reader as usize])
            .collect();
        kept.sort_unstable();
        kept.dedup();
        self.store.edges.clear();
        for (id, reset) in (0..).zip(reset) {
            let fact = &mut self.store.facts[id as usize];
            fact.readers = NIL;
            if reset {
                let (kind, position, cell) = (fact.kind, fact.position, fact.cell);
                let is_fixed = self
                    .start(world, kind, position, Some(cell))
                    .is_none_or(|(_, is_fixed)| is_fixed);
                let fact = &mut self.store.facts[id as usize];
                (fact.status, fact.tick) = (Status::new(is_fixed), 0);
                self.open.push(id);
            }
        }
        self.open.sort_unstable();
        self.open.dedup();
        for (input, reader, required) in kept {
            self.store.link(input, reader, required);
        }
    }

    fn start(&mut self, world: &W, kind: u16, at: At<W>, cell: Option<u32>) -> Option<(u32, bool)> {
        let start = std::panic::AssertUnwindSafe(|| {
            self.store.columns[kind as usize].start(world, at, cell)
        });
        std::panic::catch_unwind(start)
            .map_err(|payload| {
                self.fault = Some(Error::panicked(self.store.key(kind, at), &*payload))
            })
            .ok()
    }

    fn want_rule<R: Rule<W>>(&mut self, world: &W, positions: impl IntoIterator<Item = At<W>>) {
        let kind = self.store.column::<R>().0;
        for at in positions {
            if self.store.find(world, kind, at).is_none() {
                let Some((cell, is_fixed)) = self.start(world, kind, at, None) else { return };
                self.open.push(self.store.insert(world, kind, at, cell, Status::new(is_fixed)));
            }
        }
    }

    fn get_rule<R: Rule<W>>(&self, world: &W, at: At<W>) -> R::Value {
        let (kind, column) = self.store.column::<R>();
        match self.store.find(world, kind, at).map(|fact| &self.store.facts[fact as usize]) {
            Some(fact) if fact.status.phase != Phase::Rising => {
                column.cells[fact.cell as usize].assumed.clone()
            }
            _ => column.rule.start(world, at).known,
        }
    }

    fn queue(&mut self, world: &W, phase: Phase, first_sweep: Option<Direction>) {
        self.schedule = Schedule::new(first_sweep);
        for &id in &self.open {
            let fact = &self.store.facts[id as usize];
            if fact.status.dirty && fact.status.phase == phase {
                self.schedule.push(world, fact.position, id);
            }
        }
    }

    fn abandon_unsettled(&mut self) {
        let dirty =
            self.open.iter().copied().filter(|&fact| self.store.facts[fact as usize].status.dirty);
        let unsettled = self.store.reach(dirty, |fact| fact.status.phase == Phase::Rising);
        for (fact, _) in
            self.store.facts.iter_mut().zip(unsettled).filter(|&(_, unsettled)| unsettled)
        {
            self.store.columns[fact.kind as usize].give_up(fact.cell);
            fact.status.abandoned = true;
        }
        // These keep a value that holds, but that narrowing would have improved.
        for &id in &self.open {
            let status = &mut self.store.facts[id as usize].status;
            status.abandoned |=
                status.phase != Phase::Fixed && (status.dirty || status.stale || status.widened);
        }
    }

    fn run_waves(
        &mut self,
        world: &W,
        options: &Options<W::Ids>,
        phase: Phase,
        threads: &mut Threads<W::Ids>,
    ) -> Result<Stop, Error<W::Ids>> {
        while !self.schedule.is_empty() {
            if options.cancellation.is_cancelled() {
                return Ok(Stop::Cancelled);
            }
            if options.budget.is_some_and(|budget| self.stats.updates >= budget) {
                return Ok(Stop::Budget);
            }
            let stop = self.run_wave(world, options, phase, threads)?;
            if let Some(progress) = &options.progress {
                progress(&self.stats);
            }
            if let Some(stop) = stop {
                return Ok(stop);
            }
        }
        Ok(Stop::Converged)
    }
}
