//! Runs a wave on several threads of the current rayon pool.
//!
//! Most waves take less time than waking a thread does, so threads stay awake between them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rayon::Yield;

/// How long a thread looks for work, or waits for the others, before it lets rayon put it to sleep.
const PATIENCE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(crate) struct Crew {
    /// Each job that keeps a thread awake holds a reference.
    is_dismissed: Arc<AtomicBool>,
}

impl Crew {
    /// Calls `work` on each lane, side by side.
    pub fn run<T: Send>(&self, lanes: &mut [T], work: impl Fn(&mut T) + Sync) {
        let (own, others) = lanes.split_first_mut().expect("there is a lane");
        if others.is_empty() {
            return work(own);
        }
        self.keep_awake(others.len());
        let running = AtomicUsize::new(others.len());
        rayon::in_place_scope(|scope| {
            for lane in others {
                scope.spawn(|_| {
                    work(lane);
                    running.fetch_sub(1, Ordering::Relaxed);
                });
            }
            work(own);
            let start = Instant::now();
            while running.load(Ordering::Relaxed) > 0 && start.elapsed() < PATIENCE {
                if rayon::yield_local() != Some(Yield::Executed) {
                    thread::yield_now();
                }
            }
        });
    }

    fn keep_awake(&self, threads: usize) {
        let leader = thread::current().id();
        for _ in Arc::strong_count(&self.is_dismissed)..=threads {
            let is_dismissed = self.is_dismissed.clone();
            rayon::spawn(move || {
                let (is_follower, mut last) = (thread::current().id() != leader, Instant::now());
                while is_follower
                    && !is_dismissed.load(Ordering::Relaxed)
                    && last.elapsed() < PATIENCE
                {
                    match rayon::yield_now() {
                        Some(Yield::Executed) => last = Instant::now(),
                        _ => thread::yield_now(),
                    }
                }
            });
        }
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.is_dismissed.store(true, Ordering::Relaxed);
    }
}
