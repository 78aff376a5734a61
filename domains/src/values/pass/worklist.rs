//! The nodes that wait to be evaluated, in an order that settles a loop before what follows it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::{SmallVec, smallvec};

/// A cursor moves forward over the marked nodes. It goes back to one that was marked behind it
/// only at the end of that node's loop, so one turn takes in all back edges.
pub(super) struct Worklist {
    marked: SmallVec<[u64; 4]>,
    /// One bit for each word of `marked` that is not zero.
    words: SmallVec<[u64; 2]>,
    cursor: usize,
    /// When to go back, and where to.
    returns: BinaryHeap<Reverse<(usize, usize)>>,
}

impl Worklist {
    pub fn new(nodes: usize) -> Self {
        Self {
            marked: smallvec![0; nodes / 64 + 1],
            words: smallvec![0; nodes / 4096 + 1],
            cursor: 0,
            returns: BinaryHeap::new(),
        }
    }

    /// `loop_end` is asked only for a node behind the cursor.
    #[inline]
    pub fn mark(&mut self, node: usize, loop_end: impl FnOnce() -> usize) {
        let (word, bit) = (&mut self.marked[node / 64], 1 << (node % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.words[node / 4096] |= 1 << (node / 64 % 64);
            if node < self.cursor {
                self.returns.push(Reverse((loop_end().max(self.cursor), node)));
            }
        }
    }

    /// Takes note that `node` is evaluated next, though it was never marked.
    #[inline]
    pub fn pass(&mut self, node: usize) {
        self.cursor = node + 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        loop {
            let ahead = self.first_from(self.cursor);
            match self.returns.peek() {
                Some(&Reverse((end, node))) if ahead.is_none_or(|ahead| ahead >= end) => {
                    self.returns.pop();
                    self.cursor = self.cursor.min(node);
                }
                _ => {
                    let node = ahead?;
                    self.marked[node / 64] &= !(1 << (node % 64));
                    if self.marked[node / 64] == 0 {
                        self.words[node / 4096] &= !(1 << (node / 64 % 64));
                    }
                    self.cursor = node + 1;
                    return Some(node);
                }
            }
        }
    }

    #[inline]
    fn first_from(&self, node: usize) -> Option<usize> {
        let here = self.marked[node / 64] >> (node % 64);
        if here != 0 {
            return Some(node + here.trailing_zeros() as usize);
        }
        let from = node / 64 + 1;
        let word = (from / 64..self.words.len()).find_map(|index| {
            let bits = if index == from / 64 {
                self.words[index] >> (from % 64) << (from % 64)
            } else {
                self.words[index]
            };
            (bits != 0).then(|| index * 64 + bits.trailing_zeros() as usize)
        })?;
        Some(word * 64 + self.marked[word].trailing_zeros() as usize)
    }
}
