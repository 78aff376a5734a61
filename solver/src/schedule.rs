//! Picks the next wave: sweeps go up and down the call graph in turn.
//!
//! What the first sweep leaves to do is scattered, and mostly unrelated. So while there is much of
//! it, a wave takes all depths at once. Only a few may, since news then moves by one call a wave.

use std::collections::BTreeMap;

use crate::store::{FactId, Partition, partition};
use crate::{Direction, Ids, Position, World};

/// How many facts must wait for a wave to take all depths.
const MIN_FLAT_SIZE: usize = 32;
/// How many waves of one ascent or descent may.
const MAX_FLAT_WAVES: u8 = 8;

type Queued<I> = Vec<(Partition<I>, FactId)>;

pub(crate) struct Wave<I: Ids> {
    /// Sorted.
    pub facts: Queued<I>,
    /// Whether it takes all depths. A fact may then change where a sweep would have had it wait.
    pub is_flat: bool,
}

/// The facts that wait for an update, by the depth of their function.
pub(crate) struct Schedule<I: Ids> {
    waiting: BTreeMap<u64, Queued<I>>,
    size: usize,
    direction: Direction,
    /// The level of the last wave of the current sweep.
    last: Option<u64>,
    is_first_sweep: bool,
    flat_waves: u8,
}

impl<I: Ids> Schedule<I> {
    /// With no direction, there is no first sweep.
    pub fn new(first_sweep: Option<Direction>) -> Self {
        Self {
            waiting: BTreeMap::new(),
            size: 0,
            direction: first_sweep.unwrap_or_default(),
            last: None,
            is_first_sweep: first_sweep.is_some(),
            flat_waves: 0,
        }
    }

    pub fn push(&mut self, world: &impl World<Ids = I>, position: Position<I>, fact: FactId) {
        let level = position.scope().map_or(0, |function| u64::from(world.depth(function)) + 1);
        self.waiting.entry(level).or_default().push((partition(position), fact));
        self.size += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// # Panics
    /// If no fact waits.
    pub fn next_wave(&mut self) -> Wave<I> {
        if self.ahead().is_none() {
            (self.last, self.is_first_sweep) = (None, false);
            self.direction = match self.direction {
                Direction::TopDown => Direction::BottomUp,
                Direction::BottomUp => Direction::TopDown,
            };
        }
        let is_flat =
            !self.is_first_sweep && self.size >= MIN_FLAT_SIZE && self.flat_waves < MAX_FLAT_WAVES;
        let mut facts = if is_flat {
            self.flat_waves += 1;
            std::mem::take(&mut self.waiting).into_values().flatten().collect()
        } else {
            self.last = self.ahead();
            self.last.and_then(|level| self.waiting.remove(&level)).expect("a fact waits")
        };
        self.size -= facts.len();
        facts.sort_unstable();
        Wave { facts, is_flat }
    }

    fn ahead(&self) -> Option<u64> {
        let next = match self.direction {
            Direction::TopDown => self.waiting.range(self.last.map_or(0, |last| last + 1)..).next(),
            Direction::BottomUp => self.waiting.range(..self.last.unwrap_or(u64::MAX)).next_back(),
        };
        next.map(|(&level, _)| level)
    }
}
