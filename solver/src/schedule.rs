//! Picks the next wave: sweeps go up and down the call graph like a lift.

use std::collections::BTreeMap;

use crate::store::FactId;
use crate::{Direction, Position, World};

/// The facts that wait for an update, by the depth of their function.
#[derive(Default)]
pub(crate) struct Schedule {
    waiting: BTreeMap<u64, Vec<FactId>>,
    direction: Direction,
    /// The level of the last wave of the current sweep.
    last: Option<u64>,
}

impl Schedule {
    pub fn push<W: World>(&mut self, world: &W, position: Position<W::Ids>, fact: FactId) {
        let level = position.scope().map_or(0, |function| u64::from(world.depth(function)) + 1);
        self.waiting.entry(level).or_default().push(fact);
    }

    pub fn start_sweep(&mut self, direction: Direction) {
        (self.direction, self.last) = (direction, None);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    pub fn next_wave(&mut self) -> Option<Vec<FactId>> {
        let level = self.ahead().or_else(|| {
            self.start_sweep(match self.direction {
                Direction::TopDown => Direction::BottomUp,
                Direction::BottomUp => Direction::TopDown,
            });
            self.ahead()
        })?;
        self.last = Some(level);
        self.waiting.remove(&level)
    }

    fn ahead(&self) -> Option<u64> {
        let next = match self.direction {
            Direction::TopDown => self.waiting.range(self.last.map_or(0, |last| last + 1)..).next(),
            Direction::BottomUp => self.waiting.range(..self.last.unwrap_or(u64::MAX)).next_back(),
        };
        next.map(|(&level, _)| level)
    }
}
