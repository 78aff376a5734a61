//! What a worker hands back from a wave, to be committed.

use std::ops::Range;
use std::time::Duration;

use crate::column::Scratch;
use crate::store::{FactId, Kind, Status, Store};
use crate::{Error, Ids, Position, Stop, World};

/// A worker's copy of a fact, or a fact that it asks to be made.
pub(crate) struct Local<I: Ids> {
    pub position: Position<I>,
    pub kind: Kind,
    pub stored: Option<FactId>,
    pub cell: u32,
    pub status: Status,
    /// The number of its last change among those in this partition and wave, or zero.
    pub last_change: u32,
    /// Whether it is in the partition being solved. Any other is only being asked for.
    pub is_own: bool,
    pub is_running: bool,
    /// The first of its readers among the worker's edges.
    pub readers: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    Stored(FactId),
    Local(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Read {
    pub input: Input,
    /// A local.
    pub reader: u32,
    pub required: bool,
}

/// The part of a [`Delta`] that one partition gave.
pub(crate) struct Solved<I: Ids> {
    /// The partition's place in the wave, by key.
    pub rank: usize,
    pub locals: Range<usize>,
    pub reads: Range<usize>,
    pub trace: Range<usize>,
    pub changes: u32,
    pub time: Duration,
    /// Why it was left unsolved, if it was.
    pub stop: Option<Stop>,
    pub error: Option<Box<Error<I>>>,
}

/// The work of one thread in one wave. Its buffers serve the next wave too.
// Threads write to neighbouring ones, which must not share a cache line.
#[repr(align(128))]
pub(crate) struct Delta<I: Ids> {
    pub solved: Vec<Solved<I>>,
    pub locals: Vec<Local<I>>,
    /// By kind.
    pub scratch: Vec<Scratch>,
    pub reads: Vec<Read>,
    pub trace: Vec<(&'static str, String)>,
    pub updates: u64,
    pub widenings: u64,
}

impl<I: Ids> Default for Delta<I> {
    fn default() -> Self {
        let (solved, locals, scratch, reads, trace) = Default::default();
        Self { solved, locals, scratch, reads, trace, updates: 0, widenings: 0 }
    }
}

impl<I: Ids> Delta<I> {
    /// The values that the last commit replaced are freed here, so not on the one thread that commits.
    pub fn clear<W: World<Ids = I>>(&mut self, store: &Store<W>) {
        self.scratch.resize_with(store.columns.len(), || None);
        for (column, scratch) in store.columns.iter().zip(&mut self.scratch) {
            if scratch.is_some() {
                column.clear(scratch);
            }
        }
        self.solved.clear();
        self.locals.clear();
        self.reads.clear();
        self.trace.clear();
        (self.updates, self.widenings) = (0, 0);
    }
}
