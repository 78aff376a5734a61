//! What ends the iteration in a partition early: a cancellation, the budget, or a fault.

use crate::store::Status;
use crate::worker::Worker;
use crate::{Error, Stop, World};

/// How many times more often than a fact a view may change.
const VIEW_FACTOR: u32 = 100;

impl<W: World> Worker<'_, W> {
    /// Whether the partition is being left, so that no running update's result may be used.
    #[inline]
    pub fn is_stopping(&self) -> bool {
        self.stop.is_some() || self.error.is_some()
    }

    #[inline]
    pub fn poll_cancellation(&mut self) -> bool {
        if self.options.cancellation.is_cancelled() {
            self.stop.get_or_insert(Stop::Cancelled);
        }
        self.is_stopping()
    }

    /// Whether to leave the partition rather than update a fact.
    ///
    /// Only the partition's own updates count against the budget, since what other threads have done
    /// by now depends on time. A fact that is not yet widened has few changes left, and may finish.
    #[inline]
    pub fn stops_before(&mut self, status: Status) -> bool {
        if self.budget.is_some_and(|budget| self.updates >= budget)
            && status.changes >= self.options.widen_after
        {
            self.stop.get_or_insert(Stop::Budget);
        }
        self.poll_cancellation()
    }

    /// Counts a widening of the running fact, or a change of the running view.
    pub fn count_widening(&mut self, status: &mut Status, domain: &'static str, is_view: bool) {
        status.widenings = status.widenings.saturating_add(1);
        let factor = if is_view { VIEW_FACTOR } else { 1 };
        if status.widenings > self.options.max_widenings.saturating_mul(factor) {
            self.diverge(domain);
        }
    }

    #[cold]
    pub fn diverge(&mut self, domain: &'static str) {
        let &(kind, position) = self.stack.last().expect("an update is running");
        let (fact, widenings) = (self.store.key(kind, position), self.options.max_widenings);
        self.error.get_or_insert(Error::Diverged { fact, domain, widenings });
    }

    /// Runs `work`. If it panics or diverges, that is kept as an error and there is no result.
    pub fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let payload = match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(self))) {
            Ok(result) => return self.error.is_none().then_some(result),
            Err(payload) => payload,
        };
        let Some(&(kind, position)) = self.stack.last() else { std::panic::resume_unwind(payload) };
        self.error.get_or_insert(Error::panicked(self.store.key(kind, position), &*payload));
        self.stack.clear();
        None
    }
}
