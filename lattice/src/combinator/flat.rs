//! Unordered values between a bottom and a top.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};

use crate::{
    BinaryOp, Bounded, CastOp, Flags, Int, IntDomain, Lattice, Meet, Narrow, Predicate, UnaryOp,
    Widen, assign,
};

/// No value, one value, or any. A value prints in its `Debug` form.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flat<T> {
    /// No value seen.
    Bottom,
    /// Always this value.
    Value(T),
    /// More than one value.
    Top,
}

impl<T> Flat<T> {
    /// The one value, if there is just one.
    pub fn value(&self) -> Option<&T> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

impl<T: Clone + PartialEq + Debug> Lattice for Flat<T> {
    fn join(&mut self, other: &Self) -> bool {
        !other.leq(self) && assign(self, if self.is_bottom() { other.clone() } else { Self::Top })
    }

    fn leq(&self, other: &Self) -> bool {
        self.is_bottom() || other.is_top() || self == other
    }
}

impl<T: Clone + PartialEq + Debug> Meet for Flat<T> {
    fn meet(&mut self, other: &Self) -> bool {
        !self.leq(other) && assign(self, if self.is_top() { other.clone() } else { Self::Bottom })
    }
}

impl<T: Clone + PartialEq + Debug> Bounded for Flat<T> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self::Bottom
    }
    fn top((): ()) -> Self {
        Self::Top
    }
    fn is_bottom(&self) -> bool {
        matches!(self, Self::Bottom)
    }
    fn is_top(&self) -> bool {
        matches!(self, Self::Top)
    }
}

impl<T: Clone + PartialEq + Debug> Widen for Flat<T> {}
impl<T: Clone + PartialEq + Debug> Narrow for Flat<T> {}

impl<T: Debug> fmt::Display for Flat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bottom => f.write_str("none"),
            Self::Value(value) => value.fmt(f),
            Self::Top => f.write_str("any"),
        }
    }
}

impl<T: Debug> Debug for Flat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Sorts integers into classes that do not overlap, which makes [`Flat<Self>`] an [`IntDomain`].
///
/// In operands and results `None` stands for any integer. Bottom never reaches these methods.
#[expect(unused_variables, reason = "the defaults name their parameters for the docs")]
pub trait FlatIntDomain: Copy + PartialEq + Debug + Send + Sync + 'static {
    /// What reports call the domain.
    const NAME: &'static str;

    /// The class of `value`.
    fn of(value: Int) -> Self;

    /// The class of every result of `op` that is not poison.
    fn binary(op: BinaryOp, flags: Flags, left: Option<Self>, right: Option<Self>) -> Option<Self> {
        None
    }
    /// The class of every result of `op` that is not poison.
    fn unary(op: UnaryOp, flags: Flags, operand: Option<Self>) -> Option<Self> {
        None
    }
    /// The class of every result of `op` that is not poison.
    fn cast(op: CastOp, flags: Flags, operand: Option<Self>) -> Option<Self> {
        None
    }
    /// The outcome of a comparison. Without it, only that different classes are unequal is used.
    fn compare(predicate: Predicate, left: Option<Self>, right: Option<Self>) -> Option<bool> {
        None
    }
}

impl<T: FlatIntDomain> Flat<T> {
    fn lift<const N: usize>(
        operands: [&Self; N],
        rule: impl Fn([Option<T>; N]) -> Option<T>,
    ) -> Self {
        if operands.iter().any(|operand| operand.is_bottom()) {
            return Self::Bottom;
        }
        rule(operands.map(|operand| operand.value().copied())).map_or(Self::Top, Self::Value)
    }
}

impl<T: FlatIntDomain> IntDomain for Flat<T> {
    const NAME: &'static str = T::NAME;

    fn empty(_: u32) -> Self {
        Self::Bottom
    }
    fn full(_: u32) -> Self {
        Self::Top
    }
    fn constant(value: Int) -> Self {
        Self::Value(T::of(value))
    }
    fn contains(&self, value: Int) -> bool {
        Self::constant(value).leq(self)
    }
    fn binary(op: BinaryOp, flags: Flags, _: u32, left: &Self, right: &Self) -> Self {
        Self::lift([left, right], |[a, b]| T::binary(op, flags, a, b))
    }
    fn unary(op: UnaryOp, flags: Flags, _: u32, operand: &Self) -> Self {
        Self::lift([operand], |[a]| T::unary(op, flags, a))
    }
    fn cast(op: CastOp, flags: Flags, _: u32, _: u32, operand: &Self) -> Self {
        Self::lift([operand], |[a]| T::cast(op, flags, a))
    }
    fn compare(test: Predicate, _: Flags, _: u32, left: &Self, right: &Self) -> Option<bool> {
        if left.is_bottom() || right.is_bottom() {
            None
        } else if matches!(test, Predicate::Eq | Predicate::Ne) && left.intersect(right).is_bottom()
        {
            Some(test == Predicate::Ne)
        } else {
            T::compare(test, left.value().copied(), right.value().copied())
        }
    }
    fn refine(&self, predicate: Predicate, _: u32, other: &Self) -> Self {
        if predicate == Predicate::Eq { self.intersect(other) } else { *self }
    }
    fn intersect(&self, other: &Self) -> Self {
        crate::met(self, other)
    }
}
