//! The values of one kind of fact, and the one interface that deductions and views share.

use std::any::Any;
use std::marker::PhantomData;

use tarski_lattice::{Bounded, Lattice, Meet, Narrow};

use crate::store::Phase;
use crate::worker::Worker;
use crate::{At, Cx, Deduction, View, World};

#[derive(Clone)]
pub(crate) struct Cell<V> {
    pub known: V,
    pub assumed: V,
}

/// How a new result is taken into a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Merge {
    Join,
    Widen,
    Narrow,
    /// It rests on fixed facts alone, so it simply holds.
    Replace,
}

pub(crate) trait Rule<W: World>: Send + Sync + 'static {
    type Value: Clone + PartialEq + Send + Sync + 'static;
    const NAME: &'static str;
    const IS_VIEW: bool;

    fn start(&self, world: &W, at: At<W>) -> Cell<Self::Value>;
    fn run(&self, cx: &mut Cx<W>, at: At<W>) -> Self::Value;
    fn merge(
        &self,
        world: &W,
        at: At<W>,
        cell: &mut Cell<Self::Value>,
        result: Self::Value,
        how: Merge,
    ) -> bool;
    /// Whether the cell already accounts for `result`.
    fn covers(cell: &Cell<Self::Value>, result: Self::Value) -> bool;
    fn summarise(&self, value: &Self::Value) -> Summary;
    fn is_top(value: &Self::Value) -> bool;

    fn is_saturated(cell: &Cell<Self::Value>) -> bool {
        !Self::IS_VIEW && cell.assumed == cell.known
    }
}

pub(crate) struct Summary {
    pub text: String,
    pub is_bottom: bool,
    pub is_top: bool,
}

pub(crate) struct Deduced<D>(pub D);

impl<W: World, D: Deduction<W>> Rule<W> for Deduced<D> {
    type Value = D::Value;
    const NAME: &'static str = D::NAME;
    const IS_VIEW: bool = false;

    fn start(&self, world: &W, at: At<W>) -> Cell<D::Value> {
        let state = self.0.initialize(world, at);
        Cell { known: state.known().clone(), assumed: state.assumed().clone() }
    }

    fn run(&self, cx: &mut Cx<W>, at: At<W>) -> D::Value {
        self.0.update(cx, at)
    }

    fn merge(
        &self,
        world: &W,
        at: At<W>,
        cell: &mut Cell<D::Value>,
        mut result: D::Value,
        how: Merge,
    ) -> bool {
        result.meet(&cell.known);
        match how {
            Merge::Narrow => return cell.assumed.narrow(&result),
            Merge::Replace => return std::mem::replace(&mut cell.assumed, result) != cell.assumed,
            Merge::Join | Merge::Widen if result.leq(&cell.assumed) => return false,
            Merge::Join => cell.assumed.join(&result),
            Merge::Widen => self.0.widen(world, at, &mut cell.assumed, &result),
        };
        if !cell.assumed.leq(&cell.known) {
            cell.assumed.meet(&cell.known);
            // A meet that is not exact could undo the rise, and then it would never end.
            if !result.leq(&cell.assumed) {
                cell.assumed = cell.known.clone();
            }
        }
        true
    }

    fn covers(cell: &Cell<D::Value>, mut result: D::Value) -> bool {
        result.meet(&cell.known);
        cell.assumed == cell.known || result.leq(&cell.assumed)
    }

    fn summarise(&self, value: &D::Value) -> Summary {
        Summary {
            text: self.0.describe(value),
            is_bottom: value.is_bottom(),
            is_top: value.is_top(),
        }
    }

    fn is_top(value: &D::Value) -> bool {
        value.is_top()
    }
}

pub(crate) struct Viewed<V>(pub V);

impl<W: World, V: View<W>> Rule<W> for Viewed<V> {
    type Value = V::Value;
    const NAME: &'static str = V::NAME;
    const IS_VIEW: bool = true;

    fn start(&self, world: &W, at: At<W>) -> Cell<V::Value> {
        Cell { known: self.0.fallback(world, at), assumed: self.0.initial(world, at) }
    }

    fn run(&self, cx: &mut Cx<W>, at: At<W>) -> V::Value {
        self.0.compute(cx, at)
    }

    fn merge(
        &self,
        _: &W,
        _: At<W>,
        cell: &mut Cell<V::Value>,
        result: V::Value,
        _: Merge,
    ) -> bool {
        std::mem::replace(&mut cell.assumed, result) != cell.assumed
    }

    fn covers(cell: &Cell<V::Value>, result: V::Value) -> bool {
        cell.assumed == result
    }

    fn summarise(&self, _: &V::Value) -> Summary {
        Summary { text: String::new(), is_bottom: false, is_top: false }
    }

    fn is_top(_: &V::Value) -> bool {
        false
    }
}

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
    fn is_view(&self) -> bool;
    /// Sets a cell, or a new one, to its first state. Gives its index, and whether it is fixed.
    fn start(&mut self, world: &W, at: At<W>, cell: Option<u32>) -> (u32, bool);
    fn copy_out(&self, cell: u32, scratch: &mut Scratch) -> u32;
    fn copy_in(&mut self, scratch: &mut Scratch, from: u32, to: Option<u32>) -> u32;
    fn update(&self, worker: &mut Worker<W>, local: u32);
    /// Runs an update on committed values, and says whether the cell covers its result.
    fn rerun(&self, worker: &mut Worker<W>, at: At<W>, cell: Option<u32>, phase: Phase) -> bool;
    fn give_up(&mut self, cell: u32);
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

    fn start(&mut self, world: &W, at: At<W>, cell: Option<u32>) -> (u32, bool) {
        let first = self.rule.start(world, at);
        let is_fixed = R::is_saturated(&first);
        (put(&mut self.cells, cell, first), is_fixed)
    }

    fn copy_out(&self, cell: u32, scratch: &mut Scratch) -> u32 {
        put(cells_of(scratch), None, self.cells[cell as usize].clone())
    }

    fn copy_in(&mut self, scratch: &mut Scratch, from: u32, to: Option<u32>) -> u32 {
        put(&mut self.cells, to, cells_of::<R::Value>(scratch)[from as usize].clone())
    }

    fn update(&self, worker: &mut Worker<W>, local: u32) {
        worker.update(&self.rule, local);
    }

    fn rerun(&self, worker: &mut Worker<W>, at: At<W>, cell: Option<u32>, phase: Phase) -> bool {
        let result = self.rule.run(&mut Cx::new(worker, None, phase), at);
        cell.is_none_or(|cell| R::covers(&self.cells[cell as usize], result))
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
        None => items.push(item),
    }
    index.unwrap_or(items.len() as u32 - 1)
}
