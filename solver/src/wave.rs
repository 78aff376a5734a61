//! One wave: shares its partitions out among threads, and commits what they find.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::delta::Delta;
use crate::fork_join::ForkJoin;
use crate::store::Phase;
use crate::worker::Worker;
use crate::{Error, Ids, Options, Solver, Stop, World};

/// The least weight for which another thread is called in.
const WEIGHT_PER_THREAD: usize = 50;

/// What the waves of one run share.
pub(crate) struct Threads<I: Ids> {
    fork_join: ForkJoin,
    /// One for each thread.
    deltas: Vec<Delta<I>>,
}

impl<I: Ids> Threads<I> {
    pub fn new(spins: bool) -> Self {
        let deltas = std::iter::repeat_with(Delta::default).take(rayon::current_num_threads());
        Self { fork_join: ForkJoin::new(spins), deltas: deltas.collect() }
    }
}

impl<W: World> Solver<W> {
    /// Says why, if a partition stopped before it was solved.
    pub(crate) fn run_wave(
        &mut self,
        world: &W,
        options: &Options<W::Ids>,
        phase: Phase,
        Threads { fork_join, deltas }: &mut Threads<W::Ids>,
    ) -> Result<Option<Stop>, Error<W::Ids>> {
        let wave = self.schedule.next_wave();
        let mut tasks: Vec<_> = (wave.facts.chunk_by(|a, b| a.0 == b.0).enumerate())
            .map(|(rank, facts)| (rank, facts[0].0.0.map_or(1, |it| world.weight(it)), facts))
            .collect();
        let weight: usize = tasks.iter().map(|&(_, weight, _)| weight).sum();
        let threads = (weight / WEIGHT_PER_THREAD).min(tasks.len()).clamp(1, deltas.len());
        if threads > 1 {
            // A heavy task that started last would keep the other threads waiting.
            tasks.sort_by_key(|&(_, own, _)| Reverse(own * 16 * threads / weight));
        }

        let (next, deltas) = (AtomicUsize::new(0), &mut deltas[..threads]);
        let first_fault = AtomicUsize::new(usize::MAX);
        let budget = options.budget.map(|budget| budget.saturating_sub(self.stats.updates));
        let start = Instant::now();
        fork_join.run(deltas, |delta| {
            let mut worker = Worker::new(&self.store, world, options, phase, std::mem::take(delta));
            (worker.first_change_is_free, worker.budget) = (wave.is_flat, budget);
            while let Some(&(rank, _, facts)) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                // Only the first fault in key order is reported, and finding another may take long.
                if rank < first_fault.load(Ordering::Relaxed)
                    && !worker.solve(rank, facts[0].0, facts.iter().map(|&(_, fact)| fact))
                {
                    first_fault.fetch_min(rank, Ordering::Relaxed);
                }
            }
            *delta = worker.delta;
        });
        self.time_in_workers += start.elapsed();

        let times = || deltas.iter().flat_map(|delta| &delta.solved).map(|solved| solved.time);
        self.stats.work += times().sum::<Duration>();
        self.stats.critical_path += times().max().unwrap_or_default();
        self.commit(world, deltas, phase)
    }

    /// Runs `work`, and counts all of it that no worker did as on the critical path.
    pub(crate) fn timed<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let start = Instant::now();
        let result = work(self);
        let serial = start.elapsed().saturating_sub(std::mem::take(&mut self.time_in_workers));
        self.stats.work += serial;
        self.stats.critical_path += serial;
        result
    }
}
