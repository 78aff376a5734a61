//! Takes the work of one wave into the store, in the order of its partitions.

use crate::store::{FactId, NIL, Phase, partition};
use crate::worker::{Delta, Input};
use crate::{Change, Solver, World};

impl<W: World> Solver<W> {
    /// The result does not depend on how the partitions were shared out among `deltas`.
    pub(crate) fn commit(&mut self, world: &W, mut deltas: Vec<Delta<W::Ids>>, phase: Phase) {
        let mut changed = Vec::new();
        for delta in &mut deltas {
            self.commit_values(world, delta, phase, &mut changed);
            self.stats.updates += delta.updates;
            self.stats.widenings += delta.widenings;
            let wave = self.stats.waves;
            self.trace.extend(delta.trace.drain(..).map(|(deduction, state)| Change {
                wave,
                deduction,
                state,
            }));
        }
        // Edges come before waking: a partition may have read what another changed in this wave.
        for delta in &deltas {
            self.commit_edges(delta);
        }
        // Within a partition, ticks follow the order of the changes.
        changed.sort_by_key(|&(order, _)| order);
        for (_, fact) in changed {
            self.ticks += 1;
            self.store.facts[fact as usize].tick = self.ticks;
            self.wake_other_partitions(world, fact);
        }
        self.stats.waves += 1;
        self.stats.facts = self.store.facts.len() as u64;
    }

    fn commit_values(
        &mut self,
        world: &W,
        delta: &mut Delta<W::Ids>,
        phase: Phase,
        changed: &mut Vec<(u32, FactId)>,
    ) {
        let store = &mut self.store;
        for local in &mut delta.locals {
            let existing = local.stored.or_else(|| store.find(world, local.kind, local.position));
            let (column, scratch) =
                (&mut store.columns[local.kind as usize], &mut delta.scratch[local.kind as usize]);
            let id = match existing {
                Some(id) if local.is_own => {
                    let fact = &mut store.facts[id as usize];
                    fact.status = local.status;
                    if local.last_change != 0 {
                        column.copy_in(scratch, local.cell, Some(fact.cell));
                    }
                    id
                }
                Some(id) => id,
                None => {
                    let cell = column.copy_in(scratch, local.cell, None);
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
                changed.push((local.last_change, id));
            }
        }
    }

    fn commit_edges(&mut self, delta: &Delta<W::Ids>) {
        let id =
            |local: u32| delta.locals[local as usize].stored.expect("values are committed first");
        for &(input, reader, required) in &delta.reads {
            if self.store.keeps_edges || delta.locals[reader as usize].status.phase != Phase::Fixed
            {
                let input = match input {
                    Input::Stored(fact) => fact,
                    Input::Local(local) => id(local),
                };
                self.store.link(input, id(reader), required);
            }
        }
    }

    fn wake_other_partitions(&mut self, world: &W, changed: FactId) {
        let store = &mut self.store;
        let fact = &mut store.facts[changed as usize];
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
