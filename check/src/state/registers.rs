//! The values that are in scope, as a stack whose chunks are shared between states.

use std::rc::Rc;

use super::{Lost, Pointer, Rise, Val};

const CHUNK: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Registers {
    /// The last may be longer than `len` says.
    chunks: Vec<Rc<Vec<Val>>>,
    len: usize,
}

impl Registers {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, index: usize) -> &Val {
        &self.chunks[index / CHUNK][index % CHUNK]
    }

    pub fn set(&mut self, index: usize, val: Val) {
        if *self.get(index) != val {
            Rc::make_mut(&mut self.chunks[index / CHUNK])[index % CHUNK] = val;
        }
    }

    pub fn push(&mut self, val: Val) {
        if self.len.is_multiple_of(CHUNK) {
            self.chunks.push(Rc::new(Vec::with_capacity(CHUNK)));
        }
        let last = Rc::make_mut(&mut self.chunks[self.len / CHUNK]);
        last.truncate(self.len % CHUNK);
        last.push(val);
        self.len += 1;
    }

    pub fn pop(&mut self) -> Val {
        let top = self.get(self.len - 1).clone();
        self.truncate(self.len - 1);
        top
    }

    pub fn truncate(&mut self, len: usize) {
        self.chunks.truncate(len.div_ceil(CHUNK));
        self.len = len;
    }

    /// Joins a stack of the same height, and says whether this one changed.
    pub fn join(&mut self, other: &Self, rise: Rise, lost: &mut Lost) -> bool {
        let mut has_changed = false;
        for (number, (own, other)) in self.chunks.iter_mut().zip(&other.chunks).enumerate() {
            if Rc::ptr_eq(own, other) {
                continue;
            }
            for index in 0..CHUNK.min(self.len - number * CHUNK) {
                if own[index] != other[index] {
                    has_changed |= Rc::make_mut(own)[index].join(&other[index], rise, lost);
                }
            }
        }
        has_changed
    }

    /// Says whether `change` changed a pointer.
    pub fn change_pointers(&mut self, change: &impl Fn(&Pointer) -> Option<Pointer>) -> bool {
        let mut has_changed = false;
        for index in 0..self.len {
            if let Some(changed) = self.get(index).with_pointers(change) {
                self.set(index, changed);
                has_changed = true;
            }
        }
        has_changed
    }
}
