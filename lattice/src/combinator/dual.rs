//! A lattice upside down.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// `L` with its order reversed, as a "must" analysis needs of a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dual<L>(pub L);

impl<L: Meet> Lattice for Dual<L> {
    fn join(&mut self, other: &Self) -> bool {
        self.0.meet(&other.0)
    }

    fn leq(&self, other: &Self) -> bool {
        other.0.leq(&self.0)
    }
}

impl<L: Meet> Meet for Dual<L> {
    fn meet(&mut self, other: &Self) -> bool {
        self.0.join(&other.0)
    }
}

impl<L: Meet + Bounded> Bounded for Dual<L> {
    type Shape = L::Shape;

    fn bottom(shape: L::Shape) -> Self {
        Self(L::top(shape))
    }
    fn top(shape: L::Shape) -> Self {
        Self(L::bottom(shape))
    }
    fn is_bottom(&self) -> bool {
        self.0.is_top()
    }
    fn is_top(&self) -> bool {
        self.0.is_bottom()
    }
}

/// Nothing in `L` cuts its falling chains short, so a second rise goes straight to top.
impl<L: Meet + Bounded<Shape = ()>> Widen for Dual<L> {
    fn widen(&mut self, newer: &Self) -> bool {
        !newer.leq(self)
            && assign(self, if self.is_bottom() { newer.clone() } else { Self::top(()) })
    }
}

impl<L: Meet> Narrow for Dual<L> {}

impl<L: fmt::Display> fmt::Display for Dual<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<L: fmt::Debug> fmt::Debug for Dual<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
