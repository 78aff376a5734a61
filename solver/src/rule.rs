//! The one interface that deductions and views share.

use std::any::Any;

use tarski_lattice::{Bounded, Lattice, Meet, Narrow};

use crate::{At, Cx, Deduction, Remark, Role, View, World};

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
    /// Narrowing that gives up nothing, for where it cannot go on forever.
    Meet,
    /// It rests on fixed facts alone, so it simply holds.
    Replace,
}

/// What a merge did to a cell.
pub(crate) struct Merged {
    pub changed: bool,
    /// It rose, or stayed, above the result.
    pub overshoots: bool,
}

/// How the result of an update that was run again compares with its cell.
#[derive(Clone, Copy)]
pub(crate) struct Rerun {
    /// The cell already accounts for the result.
    pub is_covered: bool,
    /// The result is as weak as the cell.
    pub is_as_weak: bool,
    pub is_bottom: bool,
}

pub(crate) trait Rule<W: World>: Send + Sync + 'static {
    type Value: Clone + PartialEq + Send + Sync + 'static;
    const NAME: &'static str;
    const ROLE: Role;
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
    ) -> Merged;
    fn compare(cell: &Cell<Self::Value>, result: Self::Value) -> Rerun;
    fn summarise(&self, value: &Self::Value) -> Summary;
    fn is_top(value: &Self::Value) -> bool;

    fn rising_domain(&self, _assumed: &Self::Value, _newer: &Self::Value) -> &'static str {
        Self::NAME
    }

    fn max_runs(&self, _world: &W, _at: At<W>) -> u16 {
        u16::MAX
    }

    /// Whether a value could still be improved on, by rising again from `first`.
    fn exceeds(value: &Self::Value, first: &Self::Value) -> bool {
        value != first
    }

    /// The best value, if it is the same at all positions.
    fn bottom() -> Option<Self::Value> {
        None
    }

    fn why_given(&self, _world: &W, _at: At<W>) -> Option<Remark> {
        None
    }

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
    const ROLE: Role = D::ROLE;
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
    ) -> Merged {
        result.meet(&cell.known);
        let holds = |changed| Merged { changed, overshoots: false };
        match how {
            Merge::Narrow => return holds(cell.assumed.narrow(&result)),
            Merge::Meet => return holds(cell.assumed.meet(&result)),
            Merge::Replace => {
                return holds(std::mem::replace(&mut cell.assumed, result) != cell.assumed);
            }
            Merge::Join | Merge::Widen if result.leq(&cell.assumed) => {
                return Merged { changed: false, overshoots: result != cell.assumed };
            }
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
        Merged { changed: true, overshoots: result != cell.assumed }
    }

    fn compare(cell: &Cell<D::Value>, mut result: D::Value) -> Rerun {
        result.meet(&cell.known);
        Rerun {
            is_covered: cell.assumed == cell.known || result.leq(&cell.assumed),
            is_as_weak: cell.assumed.leq(&result),
            is_bottom: result.is_bottom(),
        }
    }

    fn summarise(&self, value: &D::Value) -> Summary {
        Summary {
            text: self.0.describe(value),
            is_bottom: value.is_bottom(),
            is_top: value.is_top(),
        }
    }

    fn rising_domain(&self, assumed: &D::Value, newer: &D::Value) -> &'static str {
        self.0.rising_domain(assumed, newer)
    }

    fn exceeds(value: &D::Value, first: &D::Value) -> bool {
        value != first && first.leq(value)
    }

    fn is_top(value: &D::Value) -> bool {
        value.is_top()
    }

    fn bottom() -> Option<D::Value> {
        (&() as &dyn Any).downcast_ref().copied().map(D::Value::bottom)
    }

    fn why_given(&self, world: &W, at: At<W>) -> Option<Remark> {
        self.0.why_given(world, at)
    }
}

pub(crate) struct Viewed<V>(pub V);

impl<W: World, V: View<W>> Rule<W> for Viewed<V> {
    type Value = V::Value;
    const NAME: &'static str = V::NAME;
    const ROLE: Role = V::ROLE;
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
    ) -> Merged {
        let changed = std::mem::replace(&mut cell.assumed, result) != cell.assumed;
        Merged { changed, overshoots: false }
    }

    fn compare(cell: &Cell<V::Value>, result: V::Value) -> Rerun {
        let is_same = cell.assumed == result;
        Rerun { is_covered: is_same, is_as_weak: is_same, is_bottom: false }
    }

    fn summarise(&self, _: &V::Value) -> Summary {
        Summary { text: String::new(), is_bottom: false, is_top: false }
    }

    fn max_runs(&self, world: &W, at: At<W>) -> u16 {
        self.0.max_runs(world, at)
    }

    fn is_top(_: &V::Value) -> bool {
        false
    }
}
