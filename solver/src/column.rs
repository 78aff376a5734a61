//! The values of one kind of fact.

use std::any::Any;
use std::marker::PhantomData;

use crate::rule::{Cell, Rerun, Rule, Summary};
use crate::store::Phase;
use crate::worker::Worker;
use crate::{At, Cx, Remark, Role, World};

pub(crate) struct Column<W: World, R: Rule<W>> {
    pub rule: R,
    pub cells: Vec<Cell<R::Value>>,
    world: PhantomData<fn(W)>,
}

impl<W: World, R: Rule<W>> Column<W, R> {
    pub fn new(rule: R) -> Self {
        Self { rule, cells: Vec::new(), world: PhantomData }
    }
}

/// A worker's own cells of one kind: a `Vec<Cell<_>>`, made when first needed.
pub(crate) type Scratch = Option<Box<dyn Any + Send>>;

#[inline]
pub(crate) fn cells_of<V: Send + 'static>(scratch: &mut Scratch) -> &mut Vec<Cell<V>> {
    scratch
        .get_or_insert_with(|| Box::new(Vec::<Cell<V>>::new()))
        .downcast_mut()
        .expect("a kind has one type of value")
}

/// A [`Column`] of any type.
pub(crate) trait AnyColumn<W: World>: Any + Send + Sync {
    fn name(&self) -> &'static str;
    fn role(&self) -> Role;
    fn is_view(&self) -> bool;
    fn has_bottom(&self) -> bool;
    fn why_given(&self, world: &W, at: At<W>) -> Option<Remark>;
    /// Sets a cell, or a new one, to its first state. Gives its index, and whether it is fixed.
    fn start(&mut self, world: &W, at: At<W>, cell: Option<u32>) -> (u32, bool);
    fn copy_out(&self, cell: u32, scratch: &mut Scratch) -> u32;
    fn copy_in(&mut self, scratch: &mut Scratch, from: u32) -> u32;
    fn swap_in(&mut self, scratch: &mut Scratch, from: u32, to: u32);
    fn clear(&self, scratch: &mut Scratch);
    fn update(&self, worker: &mut Worker<W>, local: u32);
    /// Runs an update on committed values, and compares its result with the cell.
    fn rerun(&self, worker: &mut Worker<W>, at: At<W>, cell: Option<u32>, phase: Phase) -> Rerun;
    fn give_up(&mut self, cell: u32);
    /// Takes a cell's value as known, and assumes its first one again. Says whether they differ.
    fn restart(&mut self, world: &W, at: At<W>, cell: u32) -> bool;
    fn reset_known(&mut self, world: &W, at: At<W>, cell: u32);
    /// The known and the assumed value, and whether they were equal from the start.
    fn summarise(&self, world: &W, at: At<W>, cell: Option<u32>) -> (Summary, Summary, bool);
}

impl<W: World, R: Rule<W>> AnyColumn<W> for Column<W, R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn is_view(&self) -> bool {
        R::IS_VIEW
    }

    fn role(&self) -> Role {
        R::ROLE
    }

    fn has_bottom(&self) -> bool {
        R::bottom().is_some()
    }

    fn why_given(&self, world: &W, at: At<W>) -> Option<Remark> {
        self.rule.why_given(world, at)
    }

    fn start(&mut self, world: &W, at: At<W>, cell: Option<u32>) -> (u32, bool) {
        let first = self.rule.start(world, at);
        let is_fixed = R::is_saturated(&first);
        (put(&mut self.cells, cell, first), is_fixed)
    }

    fn copy_out(&self, cell: u32, scratch: &mut Scratch) -> u32 {
        put(cells_of(scratch), None, self.cells[cell as usize].clone())
    }

    fn copy_in(&mut self, scratch: &mut Scratch, from: u32) -> u32 {
        put(&mut self.cells, None, cells_of::<R::Value>(scratch)[from as usize].clone())
    }

    fn swap_in(&mut self, scratch: &mut Scratch, from: u32, to: u32) {
        std::mem::swap(&mut self.cells[to as usize], &mut cells_of(scratch)[from as usize]);
    }

    fn clear(&self, scratch: &mut Scratch) {
        cells_of::<R::Value>(scratch).clear();
    }

    fn update(&self, worker: &mut Worker<W>, local: u32) {
        worker.update(&self.rule, local);
    }

    fn rerun(&self, worker: &mut Worker<W>, at: At<W>, cell: Option<u32>, phase: Phase) -> Rerun {
        let result = self.rule.run(&mut Cx::new(worker, None, phase), at);
        if let Some(experiment) = &mut worker.experiment {
            experiment.result = Some(Box::new(result.clone()));
        }
        match cell {
            Some(cell) => R::compare(&self.cells[cell as usize], result),
            None => R::compare(&self.rule.start(worker.world, at), result),
        }
    }

    fn restart(&mut self, world: &W, at: At<W>, cell: u32) -> bool {
        let (first, cell) = (self.rule.start(world, at).assumed, &mut self.cells[cell as usize]);
        let restarts = R::exceeds(&cell.assumed, &first);
        if restarts {
            cell.known = std::mem::replace(&mut cell.assumed, first);
        }
        restarts
    }

    fn reset_known(&mut self, world: &W, at: At<W>, cell: u32) {
        self.cells[cell as usize].known = self.rule.start(world, at).known;
    }

    fn give_up(&mut self, cell: u32) {
        let cell = &mut self.cells[cell as usize];
        cell.assumed = cell.known.clone();
    }

    fn summarise(&self, world: &W, at: At<W>, cell: Option<u32>) -> (Summary, Summary, bool) {
        let first = self.rule.start(world, at);
        let assumed = cell.map_or(&first.known, |cell| &self.cells[cell as usize].assumed);
        (self.rule.summarise(&first.known), self.rule.summarise(assumed), R::is_saturated(&first))
    }
}

#[inline]
pub(crate) fn put<T>(items: &mut Vec<T>, index: Option<u32>, item: T) -> u32 {
    match index {
        Some(index) => items[index as usize] = item,
        None => {
            // Growing copies everything while other threads wait, and room that is never used is free.
            if items.len() == items.capacity() {
                items.reserve(3 * items.len());
            }
            items.push(item)
        }
    }
    index.unwrap_or(items.len() as u32 - 1)
}
