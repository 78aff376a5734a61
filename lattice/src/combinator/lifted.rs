//! A lattice with a new bottom.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// `L` with an element below all of its own, such as "not reached".
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lifted<L> {
    /// The new bottom.
    Bottom,
    /// An element of `L`.
    Value(L),
}

impl<L: Lattice> Lifted<L> {
    fn raise(&mut self, other: &Self, inner: impl Fn(&mut L, &L) -> bool) -> bool {
        match (&mut *self, other) {
            (_, Self::Bottom) => false,
            (Self::Bottom, _) => assign(self, other.clone()),
            (Self::Value(ours), Self::Value(theirs)) => inner(ours, theirs),
        }
    }

    fn lower(&mut self, other: &Self, inner: impl Fn(&mut L, &L) -> bool) -> bool {
        match (&mut *self, other) {
            (Self::Value(ours), Self::Value(theirs)) => inner(ours, theirs),
            _ => assign(self, Self::Bottom),
        }
    }
}

impl<L: Lattice> Lattice for Lifted<L> {
    fn join(&mut self, other: &Self) -> bool {
        self.raise(other, L::join)
    }

    fn leq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Value(ours), Self::Value(theirs)) => ours.leq(theirs),
            _ => matches!(self, Self::Bottom),
        }
    }
}

impl<L: Meet> Meet for Lifted<L> {
    fn meet(&mut self, other: &Self) -> bool {
        self.lower(other, L::meet)
    }
}

impl<L: Widen> Widen for Lifted<L> {
    fn widen(&mut self, newer: &Self) -> bool {
        self.raise(newer, L::widen)
    }
}

impl<L: Narrow> Narrow for Lifted<L> {
    fn narrow(&mut self, newer: &Self) -> bool {
        self.lower(newer, L::narrow)
    }
}

impl<L: Bounded> Bounded for Lifted<L> {
    type Shape = L::Shape;

    fn bottom(_: L::Shape) -> Self {
        Self::Bottom
    }
    fn top(shape: L::Shape) -> Self {
        Self::Value(L::top(shape))
    }
    fn is_bottom(&self) -> bool {
        matches!(self, Self::Bottom)
    }
    fn is_top(&self) -> bool {
        matches!(self, Self::Value(value) if value.is_top())
    }
}

impl<L: fmt::Display> fmt::Display for Lifted<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Value(value) = self { value.fmt(f) } else { f.write_str("unreached") }
    }
}

impl<L: fmt::Debug> fmt::Debug for Lifted<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Value(value) = self { value.fmt(f) } else { f.write_str("unreached") }
    }
}
