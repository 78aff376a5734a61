//! The small traits that a lattice is made of. Bottom is the optimistic end.

use std::fmt::Debug;

/// A partial order with least upper bounds.
///
/// Traces, explanations and counterexamples show a value in its `Debug` form, so write that for people.
pub trait Lattice: Clone + PartialEq + Debug {
    /// Raises `self` to cover `other`, and says whether it changed.
    fn join(&mut self, other: &Self) -> bool;

    /// Whether `other` covers `self`.
    fn leq(&self, other: &Self) -> bool {
        !other.clone().join(self)
    }
}

/// A lattice with greatest lower bounds.
pub trait Meet: Lattice {
    /// Lowers `self` to what `other` covers too, and says whether it changed.
    fn meet(&mut self, other: &Self) -> bool;
}

/// A lattice with a least and a greatest element.
pub trait Bounded: Lattice {
    /// What the bounds depend on, such as a bit width, or `()`.
    type Shape: Copy;

    /// No value seen.
    fn bottom(shape: Self::Shape) -> Self;
    /// Anything.
    fn top(shape: Self::Shape) -> Self;
    /// Whether this is the least element.
    fn is_bottom(&self) -> bool;
    /// Whether this is the greatest element.
    fn is_top(&self) -> bool;
}

/// Cuts rising chains short. The default suits a lattice of small height.
pub trait Widen: Lattice {
    /// Raises `self` to cover `newer`, such that any series of calls stops changing it.
    fn widen(&mut self, newer: &Self) -> bool {
        self.join(newer)
    }
}

/// Wins back what widening gave up. The default suits a lattice of small height.
pub trait Narrow: Meet {
    /// Lowers `self` towards `newer`, but never below their meet.
    fn narrow(&mut self, newer: &Self) -> bool {
        self.meet(newer)
    }
}
