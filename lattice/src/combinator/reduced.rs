//! Two lattices that tighten each other.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};

use super::Product;
use crate::{
    BinaryOp, Bounded, CastOp, Flags, Int, IntDomain, Lattice, Meet, Narrow, Predicate, UnaryOp,
    Widen, WrappedRange,
};

/// How the parts of a [`ReducedProduct`] tighten each other. Implement it for a unit struct.
pub trait Reduction: Clone + PartialEq + Debug + 'static {
    /// The first part.
    type Left: Lattice;
    /// The second part.
    type Right: Lattice;
    /// What reports call the product of two integer domains.
    const NAME: &'static str = "product";

    /// Lowers each part by what the other says. It must be monotone, and do nothing a second time.
    fn reduce(left: &mut Self::Left, right: &mut Self::Right);
}

/// A pair that is reduced when it is made and after each meet or operation.
///
/// A join of reduced pairs needs no reduction, and a widening gets none, since that could undo it.
/// The product of two [`IntDomain`]s is one too.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound(
    serialize = "R::Left: Serialize, R::Right: Serialize",
    deserialize = "R::Left: Deserialize<'de>, R::Right: Deserialize<'de>"
))]
#[derive(Lattice, Widen)]
#[lattice(crate = crate)]
pub struct ReducedProduct<R: Reduction>(Product<R::Left, R::Right>);

impl<R: Reduction> ReducedProduct<R> {
    /// The pair, reduced.
    pub fn new(mut left: R::Left, mut right: R::Right) -> Self {
        R::reduce(&mut left, &mut right);
        Self(Product(left, right))
    }

    /// The first part.
    pub fn left(&self) -> &R::Left {
        &self.0.0
    }

    /// The second part.
    pub fn right(&self) -> &R::Right {
        &self.0.1
    }

    fn reduce_if(&mut self, changed: bool) -> bool {
        if changed {
            R::reduce(&mut self.0.0, &mut self.0.1);
        }
        changed
    }
}

impl<R: Reduction<Left: Meet, Right: Meet>> Meet for ReducedProduct<R> {
    fn meet(&mut self, other: &Self) -> bool {
        let changed = self.0.meet(&other.0);
        self.reduce_if(changed)
    }
}

impl<R: Reduction<Left: Narrow, Right: Narrow>> Narrow for ReducedProduct<R> {
    fn narrow(&mut self, newer: &Self) -> bool {
        let changed = self.0.narrow(&newer.0);
        self.reduce_if(changed)
    }
}

impl<R: Reduction<Left: Bounded, Right: Bounded>> Bounded for ReducedProduct<R> {
    type Shape = <Product<R::Left, R::Right> as Bounded>::Shape;

    fn bottom(shape: Self::Shape) -> Self {
        Self(Product::bottom(shape))
    }
    fn top(shape: Self::Shape) -> Self {
        Self(Product::top(shape))
    }
    fn is_bottom(&self) -> bool {
        self.0.is_bottom()
    }
    fn is_top(&self) -> bool {
        self.0.is_top()
    }
}

impl<R: Reduction<Left: fmt::Display, Right: fmt::Display>> fmt::Display for ReducedProduct<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<R: Reduction> Debug for ReducedProduct<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.0, f)
    }
}

impl<R: Reduction<Left: IntDomain, Right: IntDomain>> IntDomain for ReducedProduct<R> {
    const NAME: &'static str = R::NAME;

    fn empty(width: u32) -> Self {
        Self(Product(R::Left::empty(width), R::Right::empty(width)))
    }
    fn full(width: u32) -> Self {
        Self(Product(R::Left::full(width), R::Right::full(width)))
    }
    fn constant(value: Int) -> Self {
        Self::new(R::Left::constant(value), R::Right::constant(value))
    }
    fn contains(&self, value: Int) -> bool {
        self.left().contains(value) && self.right().contains(value)
    }
    fn as_constant(&self) -> Option<Int> {
        self.left().as_constant().or_else(|| self.right().as_constant())
    }
    fn from_range(range: WrappedRange) -> Self {
        Self::new(R::Left::from_range(range), R::Right::from_range(range))
    }
    fn to_range(&self) -> Option<WrappedRange> {
        self.left()
            .to_range()
            .into_iter()
            .chain(self.right().to_range())
            .min_by_key(|range| range.span())
    }
    fn members(&self, limit: usize) -> Option<Vec<Int>> {
        let mut members = self.left().members(limit).or_else(|| self.right().members(limit))?;
        members.retain(|&member| self.contains(member));
        Some(members)
    }
    fn trailing_zeros(&self) -> u32 {
        self.left().trailing_zeros().max(self.right().trailing_zeros())
    }
    fn binary(op: BinaryOp, flags: Flags, width: u32, a: &Self, b: &Self) -> Self {
        let left = R::Left::binary(op, flags, width, a.left(), b.left());
        Self::new(left, R::Right::binary(op, flags, width, a.right(), b.right()))
    }
    fn unary(op: UnaryOp, flags: Flags, width: u32, a: &Self) -> Self {
        let left = R::Left::unary(op, flags, width, a.left());
        Self::new(left, R::Right::unary(op, flags, width, a.right()))
    }
    fn cast(op: CastOp, flags: Flags, from: u32, to: u32, a: &Self) -> Self {
        let left = R::Left::cast(op, flags, from, to, a.left());
        Self::new(left, R::Right::cast(op, flags, from, to, a.right()))
    }
    fn compare(test: Predicate, flags: Flags, width: u32, a: &Self, b: &Self) -> Option<bool> {
        R::Left::compare(test, flags, width, a.left(), b.left())
            .or_else(|| R::Right::compare(test, flags, width, a.right(), b.right()))
    }
    fn overflows(op: BinaryOp, flags: Flags, width: u32, a: &Self, b: &Self) -> Option<bool> {
        R::Left::overflows(op, flags, width, a.left(), b.left())
            .or_else(|| R::Right::overflows(op, flags, width, a.right(), b.right()))
    }
    fn refine(&self, predicate: Predicate, width: u32, other: &Self) -> Self {
        let left = self.left().refine(predicate, width, other.left());
        Self::new(left, self.right().refine(predicate, width, other.right()))
    }
    fn intersect(&self, other: &Self) -> Self {
        Self::new(self.left().intersect(other.left()), self.right().intersect(other.right()))
    }
    fn widen_towards(&mut self, newer: &Self, width: u32, thresholds: &[Int]) -> bool {
        self.0.0.widen_towards(newer.left(), width, thresholds)
            | self.0.1.widen_towards(newer.right(), width, thresholds)
    }
    fn limit(&mut self, max_values: usize) {
        self.0.0.limit(max_values);
        self.0.1.limit(max_values);
    }
}
