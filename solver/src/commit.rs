//! Takes the work of one wave into the store, in the order of its partitions.

use crate::delta::{Delta, Input};
use crate::store::{FactId, NIL, Phase, partition};
use crate::{Change, Error, Solver, Stop, World};

impl<W: World> Solver<W> {
    /// The result does not depend on how the partitions were shared out among `deltas`. It says
    /// why the first partition that stopped early did so.
    pub(crate) fn commit(
        &mut self,
        world: &W,
        deltas: &mut [Delta<W::Ids>],
        phase: Phase,
    ) -> Result<Option<Stop>, Error<W::Ids>> {
        let solved = || deltas.iter().flat_map(|delta| &delta.solved);
        let faults = solved().filter_map(|solved| Some((solved.rank, solved.error.as_deref()?)));
        if let Some((_, fault)) = faults.min_by_key(|&(rank, _)| rank) {
            return Err(fault.clone());
        }
        let mut order = vec![(0, 0); solved().count()];
        for (thread, delta) in deltas.iter().enumerate() {
            for (index, solved) in delta.solved.iter().enumerate() {
                order[solved.rank] = (thread, index);
            }
            self.stats.updates += delta.updates;
            self.stats.widenings += delta.widenings;
        }
        let (mut changed, mut stop) = (Vec::new(), None);
        for (thread, index) in order {
            let delta = &mut deltas[thread];
            stop = stop.or(delta.solved[index].stop);
            self.commit_values(world, delta, index, phase, &mut changed);
            self.commit_edges(delta, index);
            let (wave, trace) = (self.stats.waves, &delta.trace[delta.solved[index].trace.clone()]);
            let changes = trace.iter().cloned();
            self.trace.extend(changes.map(|(deduction, state)| Change { wave, deduction, state }));
        }
        // Edges come before waking: a partition may have read what another changed in this wave.
        for fact in changed {
            self.wake_other_partitions(world, fact);
        }
        self.stats.waves += 1;
        self.stats.facts = self.store.facts.len() as u64;
        Ok(stop)
    }

    fn commit_values(
        &mut self,
        world: &W,
        delta: &mut Delta<W::Ids>,
        index: usize,
        phase: Phase,
        changed: &mut Vec<FactId>,
    ) {
        let (store, solved) = (&mut self.store, &delta.solved[index]);
        for local in &mut delta.locals[solved.locals.clone()] {
            let existing = local.stored.or_else(|| store.find(world, local.kind, local.position));
            let (column, scratch) =
                (&mut store.columns[local.kind as usize], &mut delta.scratch[local.kind as usize]);
            let id = match existing {
                Some(id) if local.is_own => {
                    let fact = &mut store.facts[id as usize];
                    fact.status = local.status;
                    if local.last_change != 0 {
                        column.swap_in(scratch, local.cell, fact.cell);
                    }
                    id
                }
                Some(id) => id,
                None => {
                    let cell = column.copy_in(scratch, local.cell);
                    let id = store.insert(world, local.kind, local.position, cell, local.status);
                    self.open.push(id);
                    // A fact that is made while narrowing waits for the next ascent.
                    if local.status.dirty && phase == Phase::Rising {
                        self.schedule.push(world, local.position, id);
                    }
                    id
                }
            };
            local.stored = Some(id);
            if local.last_change != 0 {
                // Within a partition, ticks follow the order of the changes.
                store.facts[id as usize].tick = self.ticks + local.last_change;
                changed.push(id);
            }
        }
        self.ticks += solved.changes;
    }

    fn commit_edges(&mut self, delta: &Delta<W::Ids>, index: usize) {
        let id =
            |local: u32| delta.locals[local as usize].stored.expect("values are committed first");
        for read in &delta.reads[delta.solved[index].reads.clone()] {
            let input = match read.input {
                Input::Stored(fact) => fact,
                Input::Local(local) => id(local),
            };
            self.store.link(input, id(read.reader), read.required);
        }
    }

    fn wake_other_partitions(&mut self, world: &W, changed: FactId) {
        let store = &mut self.store;
        let fact = &mut store.facts[changed as usize];
        if fact.readers == NIL {
            return;
        }
        let (home, invalid) = (partition(fact.position), fact.status.invalid);
        let mut next = std::mem::replace(&mut fact.readers, NIL);
        while let Some(&edge) = store.edges.get(next as usize) {
            let reader = &mut store.facts[edge.reader as usize];
            let is_home = partition(reader.position) == home;
            if !is_home && reader.status.wake(edge.required && invalid) {
                self.schedule.push(world, reader.position, edge.reader);
            }
            // A woken reader records its reads again, unless it is not going to run.
            if is_home || store.keeps_edges || reader.status.saturated || reader.status.forced {
                store.edges[next as usize].next =
                    std::mem::replace(&mut store.facts[changed as usize].readers, next);
            }
            next = edge.next;
        }
    }
}
