//! Solves partitions one after the other, on copies of their facts.

use std::collections::VecDeque;
use std::time::Instant;

use rustc_hash::FxHashMap;

use crate::column::{cells_of, put};
use crate::culprits::Experiment;
use crate::delta::{Delta, Input, Local, Read, Solved};
use crate::inspect::Rewind;
use crate::rule::{Cell, Merge, Merged, Rule};
use crate::store::{Edge, FactId, Kind, NIL, Partition, Phase, Status, Store, chain, partition};
use crate::{At, Cx, Error, Options, Record, Stop, World};

pub(crate) struct Worker<'s, W: World> {
    pub store: &'s Store<W>,
    pub world: &'s W,
    pub options: &'s Options<W::Ids>,
    /// The facts in this phase are the ones being updated.
    phase: Phase,
    /// Whether each fact may change once without coming nearer to a limit.
    pub first_change_is_free: bool,
    /// What was left of the budget when the wave began.
    pub budget: Option<u64>,
    /// How many updates the current partition has had.
    pub updates: u64,
    partition: Partition<W::Ids>,
    pub delta: Delta<W::Ids>,
    index: FxHashMap<(Kind, At<W>), u32>,
    edges: Vec<Edge>,
    queue: VecDeque<u32>,
    changes: u32,
    /// The facts being worked on, innermost last, so that a panic can be placed.
    pub stack: Vec<(Kind, At<W>)>,
    /// Why the current partition is left unsolved.
    pub stop: Option<Stop>,
    /// The fault that ended the current partition.
    pub error: Option<Error<W::Ids>>,
    /// What an update does, if it is being inspected.
    pub events: Option<Vec<Record<W::Ids>>>,
    pub experiment: Option<Experiment<W::Ids>>,
    pub rewind: Rewind,
}

impl<'s, W: World> Worker<'s, W> {
    /// How deep a read may go on updating what it reads before it answers.
    const MAX_NESTING: usize = 12;
    const KEPT_CAPACITY: usize = 200;

    pub fn new(
        store: &'s Store<W>,
        world: &'s W,
        options: &'s Options<W::Ids>,
        phase: Phase,
        mut delta: Delta<W::Ids>,
    ) -> Self {
        delta.clear(store);
        let (index, edges, queue, stack) = Default::default();
        Self {
            store,
            world,
            options,
            phase,
            first_change_is_free: false,
            budget: None,
            updates: 0,
            stop: None,
            partition: Default::default(),
            delta,
            index,
            edges,
            queue,
            changes: 0,
            stack,
            error: None,
            events: None,
            experiment: None,
            rewind: Rewind::NONE,
        }
    }

    /// Solves a partition, from the facts in it that were queued. Says whether it had no fault.
    pub fn solve(
        &mut self,
        rank: usize,
        partition: Partition<W::Ids>,
        queued: impl Iterator<Item = FactId>,
    ) -> bool {
        let start = Instant::now();
        let (locals, reads, trace) =
            (self.delta.locals.len(), self.delta.reads.len(), self.delta.trace.len());
        (self.partition, self.changes, self.updates) = (partition, 0, 0);
        self.index.clear();
        // Clearing takes as long as the map is large.
        self.index.shrink_to(Self::KEPT_CAPACITY);
        self.edges.clear();
        for fact in queued {
            let status = self.store.facts[fact as usize].status;
            if status.dirty && status.phase == self.phase {
                let local = self.adopt(fact);
                self.queue.push_back(local);
            }
        }
        let outcome = self.guarded(|worker| {
            while let Some(local) = worker.queue.pop_front() {
                worker.settle(local);
            }
        });
        self.queue.clear();
        self.delta.updates += self.updates;
        let delta = &mut self.delta;
        if !self.store.keeps_edges {
            let is_needless =
                |read: &mut Read| delta.locals[read.reader as usize].status.phase == Phase::Fixed;
            delta.reads.extract_if(reads.., is_needless).for_each(drop);
        }
        delta.solved.push(Solved {
            rank,
            locals: locals..delta.locals.len(),
            reads: reads..delta.reads.len(),
            trace: trace..delta.trace.len(),
            changes: self.changes,
            time: start.elapsed(),
            stop: self.stop.take(),
            error: self.error.take().map(Box::new),
        });
        outcome.is_some()
    }

    #[inline]
    pub fn owns(&self, position: At<W>) -> bool {
        partition(position) == self.partition
    }

    #[inline]
    pub fn find(&self, kind: Kind, position: At<W>) -> Option<u32> {
        self.index.get(&(kind, position)).copied()
    }

    /// The worker's copy of a committed fact of its own partition.
    pub fn adopt(&mut self, id: FactId) -> u32 {
        let fact = &self.store.facts[id as usize];
        self.find(fact.kind, fact.position).unwrap_or_else(|| {
            let cell = self.store.columns[fact.kind as usize]
                .copy_out(fact.cell, &mut self.delta.scratch[fact.kind as usize]);
            self.add(fact.kind, fact.position, Some(id), cell, fact.status)
        })
    }

    pub fn create<V: Send + 'static>(
        &mut self,
        kind: Kind,
        position: At<W>,
        first: Cell<V>,
        is_fixed: bool,
    ) -> u32 {
        let cell = put(cells_of(&mut self.delta.scratch[kind as usize]), None, first);
        let local = self.add(kind, position, None, cell, Status::new(is_fixed));
        if self.owns(position) {
            self.queue.push_back(local);
        }
        local
    }

    fn add(
        &mut self,
        kind: Kind,
        position: At<W>,
        stored: Option<FactId>,
        cell: u32,
        status: Status,
    ) -> u32 {
        let is_own = self.owns(position);
        let local = put(
            &mut self.delta.locals,
            None,
            Local {
                position,
                kind,
                stored,
                cell,
                status,
                last_change: 0,
                is_own,
                is_running: false,
                readers: NIL,
            },
        );
        self.index.insert((kind, position), local);
        local
    }

    #[inline]
    pub fn cell<V: Send + 'static>(&mut self, local: u32) -> &mut Cell<V> {
        let local = &self.delta.locals[local as usize];
        &mut cells_of(&mut self.delta.scratch[local.kind as usize])[local.cell as usize]
    }

    /// Updates a fact now, if it needs it and can be.
    #[inline]
    pub fn settle(&mut self, local: u32) {
        let Local { status, kind, is_own, is_running, .. } = self.delta.locals[local as usize];
        if status.dirty
            && is_own
            && status.phase == self.phase
            && !is_running
            && self.stack.len() < Self::MAX_NESTING
            && !self.stops_before(status)
        {
            let store = self.store;
            store.columns[kind as usize].update(self, local);
        }
    }

    pub fn record(&mut self, input: Input, reader: u32, required: bool) {
        let read = Read { input, reader, required };
        if self.delta.reads.last() != Some(&read) {
            self.delta.reads.push(read);
        }
        // A change uses up the edges here, so even a repeated read needs a new one.
        if let Input::Local(input) = input {
            let next = std::mem::replace(
                &mut self.delta.locals[input as usize].readers,
                self.edges.len() as u32,
            );
            self.edges.push(Edge { reader, next, required });
        }
    }

    pub fn update<R: Rule<W>>(&mut self, rule: &R, local: u32) {
        let fact = &mut self.delta.locals[local as usize];
        let (at, phase) = (fact.position, fact.status.phase);
        let is_limited = fact.status.runs > rule.max_runs(self.world, at).saturating_sub(1);
        fact.status.runs = (fact.status.runs + 1).min(u16::MAX - 1);
        fact.status.limited |= is_limited;
        if is_limited && phase != Phase::Rising {
            fact.status.dirty = false;
            return;
        }
        let forced = fact.status.forced || is_limited;
        (fact.status.dirty, fact.status.forced, fact.status.stale, fact.is_running) =
            (false, false, forced, true);
        self.stack.push((fact.kind, at));

        let (result, is_final) = if forced {
            (self.cell::<R::Value>(local).known.clone(), false)
        } else {
            self.updates += 1;
            let mut cx = Cx::new(self, Some(local), phase);
            let result = rule.run(&mut cx, at);
            (result, !cx.is_provisional())
        };
        if self.is_stopping() {
            // The update may have been cut short, so the fact still needs one.
            self.stack.pop();
            let fact = &mut self.delta.locals[local as usize];
            (fact.status.dirty, fact.is_running) = (true, false);
            return;
        }
        let mut status = self.delta.locals[local as usize].status;
        let how = match phase {
            Phase::Rising if is_final => Merge::Replace,
            Phase::Rising
                if status.changes >= self.options.widen_after && !forced && !R::IS_VIEW =>
            {
                Merge::Widen
            }
            Phase::Rising => Merge::Join,
            _ if is_final || status.acyclic => Merge::Meet,
            _ => Merge::Narrow,
        };
        let world = self.world;
        let is_last_widening = status.widenings >= self.options.max_widenings;
        let cell = self.cell::<R::Value>(local);
        let domain =
            if is_last_widening { rule.rising_domain(&cell.assumed, &result) } else { R::NAME };
        let Merged { changed, overshoots } = rule.merge(world, at, cell, result, how);
        let (is_saturated, is_top) = (R::is_saturated(cell), R::is_top(&cell.assumed));

        let is_free =
            self.first_change_is_free && self.delta.locals[local as usize].last_change == 0;
        status.changes = status.changes.saturating_add((changed && !is_free).into());
        status.stale |= overshoots;
        if how == Merge::Widen && changed && overshoots {
            status.widened = true;
            self.delta.widenings += 1;
        }
        if changed && (how == Merge::Widen || R::IS_VIEW) {
            self.count_widening(&mut status, domain, R::IS_VIEW);
        }
        status.invalid = is_top && !status.widened;
        status.saturated = is_saturated;
        let is_spent = match phase {
            Phase::Rising => is_saturated && self.options.narrowings == 0,
            // A read that is new in this phase may close a cycle after all.
            _ if status.acyclic => !R::IS_VIEW && status.changes == u8::MAX,
            _ => !R::IS_VIEW && status.changes >= self.options.narrowings,
        };
        if is_final || is_spent && phase == Phase::Rising {
            (status.phase, status.dirty) = (Phase::Fixed, false);
        } else if is_spent {
            (status.spent, status.dirty, status.stale) = (true, false, false);
        }
        if changed && !R::IS_VIEW && self.options.trace == Some(at) {
            let cell = self.cell::<R::Value>(local);
            let state = format!(
                "{} / {}",
                rule.summarise(&cell.known).text,
                rule.summarise(&cell.assumed).text
            );
            self.delta.trace.push((R::NAME, state));
        }

        self.stack.pop();
        let fact = &mut self.delta.locals[local as usize];
        (fact.status, fact.is_running) = (status, false);
        if status.dirty {
            self.queue.push_back(local);
        }
        if changed {
            self.wake_readers(local);
        }
    }

    /// Wakes the readers in this partition. The commit wakes the others.
    fn wake_readers(&mut self, local: u32) {
        self.changes += 1;
        let fact = &mut self.delta.locals[local as usize];
        let is_first_change = std::mem::replace(&mut fact.last_change, self.changes) == 0;
        let (invalid, stored, readers) =
            (fact.status.invalid, fact.stored, std::mem::replace(&mut fact.readers, NIL));
        let store = self.store;
        for edge in
            stored.filter(|_| is_first_change).into_iter().flat_map(|fact| store.readers(fact))
        {
            let reader = &store.facts[edge.reader as usize];
            if reader.status.phase != Phase::Fixed && self.owns(reader.position) {
                let reader = self.adopt(edge.reader);
                if self.delta.locals[reader as usize].status.wake(edge.required && invalid) {
                    self.queue.push_back(reader);
                }
            }
        }
        for edge in chain(&self.edges, readers) {
            if self.delta.locals[edge.reader as usize].status.wake(edge.required && invalid) {
                self.queue.push_back(edge.reader);
            }
        }
    }
}
