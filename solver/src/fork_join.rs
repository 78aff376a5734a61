//! Runs a wave on several threads of the current rayon pool.
//!
//! Most waves take less time than waking a thread does, so threads may spin between them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rayon::Yield;

/// How long a thread looks for work, or waits for the others, before it lets rayon put it to sleep.
const MAX_SPIN: Duration = Duration::from_millis(2);

pub(crate) struct ForkJoin {
    spins: bool,
    /// Each job that keeps a thread spinning holds a reference.
    is_done: Arc<AtomicBool>,
}

impl ForkJoin {
    pub fn new(spins: bool) -> Self {
        Self { spins, is_done: Arc::default() }
    }

    /// Calls `work` on each item, side by side.
    pub fn run<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Sync) {
        let (own, others) = items.split_first_mut().expect("there is an item");
        if others.is_empty() {
            return work(own);
        }
        if self.spins {
            self.keep_spinning(others.len());
        }
        let running = AtomicUsize::new(others.len());
        rayon::in_place_scope(|scope| {
            for item in others {
                scope.spawn(|_| {
                    work(item);
                    running.fetch_sub(1, Ordering::Relaxed);
                });
            }
            work(own);
            let start = Instant::now();
            while self.spins && running.load(Ordering::Relaxed) > 0 && start.elapsed() < MAX_SPIN {
                if rayon::yield_local() != Some(Yield::Executed) {
                    thread::yield_now();
                }
            }
        });
    }

    fn keep_spinning(&self, threads: usize) {
        let caller = thread::current().id();
        for _ in Arc::strong_count(&self.is_done)..=threads {
            let is_done = self.is_done.clone();
            rayon::spawn(move || {
                let (is_other, mut last) = (thread::current().id() != caller, Instant::now());
                while is_other && !is_done.load(Ordering::Relaxed) && last.elapsed() < MAX_SPIN {
                    match rayon::yield_now() {
                        Some(Yield::Executed) => last = Instant::now(),
                        _ => thread::yield_now(),
                    }
                }
            });
        }
    }
}

impl Drop for ForkJoin {
    fn drop(&mut self) {
        self.is_done.store(true, Ordering::Relaxed);
    }
}
