//! Two lattices side by side.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen};

/// A pair, ordered part by part. For more parts, or named ones, derive the traits for a struct.
#[derive(
    Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Lattice, Meet, Widen, Narrow,
)]
#[lattice(crate = crate)]
pub struct Product<A, B>(pub A, pub B);

impl<A: Bounded, B: Bounded> Bounded for Product<A, B> {
    type Shape = (A::Shape, B::Shape);

    fn bottom((a, b): Self::Shape) -> Self {
        Self(A::bottom(a), B::bottom(b))
    }
    fn top((a, b): Self::Shape) -> Self {
        Self(A::top(a), B::top(b))
    }
    fn is_bottom(&self) -> bool {
        self.0.is_bottom() && self.1.is_bottom()
    }
    fn is_top(&self) -> bool {
        self.0.is_top() && self.1.is_top()
    }
}

impl<A: fmt::Display, B: fmt::Display> fmt::Display for Product<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}; {})", self.0, self.1)
    }
}

impl<A: fmt::Debug, B: fmt::Debug> fmt::Debug for Product<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:?}; {:?})", self.0, self.1)
    }
}
