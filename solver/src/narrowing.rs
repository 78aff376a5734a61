//! The turn from rising to falling.

use crate::store::{FactId, Phase};
use crate::{Solver, World};

impl<W: World> Solver<W> {
    /// At a fixpoint every assumption is borne out, so from here on values only fall.
    pub(crate) fn start_narrowing(&mut self, exact_off_cycles: bool) {
        let mut has_widened = false;
        for &id in &self.open {
            let status = &mut self.store.facts[id as usize].status;
            has_widened |= status.widened;
            status.runs = 0;
            if status.phase == Phase::Rising {
                (status.phase, status.changes, status.dirty) = (Phase::Proved, 0, status.widened);
            }
            status.dirty |= std::mem::take(&mut status.stale) && status.phase == Phase::Proved;
        }
        if has_widened && exact_off_cycles {
            self.mark_acyclic();
        }
    }

    /// Widening goes by counts, so it also hits a fact that merely has many inputs. Peeling the
    /// graph from its sources finds such facts, which can then win back all that they lost.
    fn mark_acyclic(&mut self) {
        let store = &mut self.store;
        let dirty = self.open.iter().copied().filter(|&id| store.facts[id as usize].status.dirty);
        let may_fall = store.reach(dirty, |fact| fact.status.phase == Phase::Proved);
        let falling = || self.open.iter().copied().filter(|&id| may_fall[id as usize]);

        let mut inputs = vec![0_u32; may_fall.len()];
        for id in falling() {
            let status = &mut store.facts[id as usize].status;
            status.acyclic = false;
            inputs[id as usize] += u32::from(status.postponed);
            store.readers(id).for_each(|edge| inputs[edge.reader as usize] += 1);
        }
        let mut sources: Vec<FactId> = falling().filter(|&id| inputs[id as usize] == 0).collect();
        while let Some(id) = sources.pop() {
            store.facts[id as usize].status.acyclic = true;
            for edge in store.readers(id).filter(|edge| may_fall[edge.reader as usize]) {
                inputs[edge.reader as usize] -= 1;
                if inputs[edge.reader as usize] == 0 {
                    sources.push(edge.reader);
                }
            }
        }
    }
}
