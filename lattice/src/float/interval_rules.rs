//! The operations of [`FloatIntervals`].
//!
//! An operand is cut into pieces: NaN, each zero, each infinity, and the other numbers of each sign.
//! On a piece, every operation but the remainder is monotone in each operand, and so is rounding. So
//! the results at the ends of the pieces are the bounds, and no outward rounding is needed.

use smallvec::SmallVec;

use super::intervals::overlap;
use super::{
    Float, FloatBinaryOp, FloatClasses, FloatDomain, FloatIntervals, FloatOutcomes, FloatType,
    FloatUnaryOp,
};
use crate::{Bounded, Lattice, Meet, met};

/// The first and the last member.
type Piece = [Float; 2];

impl FloatIntervals {
    fn pieces(&self) -> SmallVec<[Piece; 7]> {
        let (ty, infinity) = (self.ty, self.ty.infinity());
        let positive = [(0, 0), (1, infinity - 1), (infinity, infinity)];
        let cuts = positive.into_iter().flat_map(|(low, high)| [(low, high), (!high, !low)]);
        cuts.filter_map(|cut| self.spans().find_map(|span| overlap(span, cut)))
            .map(|(low, high)| [low, high].map(|rank| Float::from_rank(ty, rank)))
            .chain(self.has_nan.then(|| [Float::new(ty, f64::NAN); 2]))
            .collect()
    }

    fn covering(ty: FloatType, values: impl IntoIterator<Item = Float>) -> Self {
        let mut set = Self::bottom(ty);
        for value in values {
            set.join(&Self::constant(value));
        }
        set
    }

    /// The numbers that equal a member, which are the members and both zeros if one is.
    fn equals(&self) -> Self {
        let zeros = Self::of_ranks(self.ty, -1, 0);
        let mut equals = *self;
        equals.has_nan = false;
        if !met(self, &zeros).is_bottom() {
            equals.join(&zeros);
        }
        equals
    }

    /// The floats that compare with some member in the one way given.
    fn partners(&self, outcome: FloatOutcomes) -> Self {
        let ty = self.ty;
        let equals = self.equals();
        match (outcome, equals.bounds()) {
            (FloatOutcomes::UNORDERED, _) if self.has_nan => Self::top(ty),
            (_, None) => Self::bottom(ty),
            (FloatOutcomes::UNORDERED, _) => Self::of_nan(ty, true),
            // A zero is neither less nor greater than the other zero.
            (FloatOutcomes::LESS, Some((_, high))) => {
                Self::of_ranks(ty, i64::MIN, if high.rank() == 0 { -2 } else { high.rank() - 1 })
            }
            (FloatOutcomes::GREATER, Some((low, _))) => {
                Self::of_ranks(ty, if low.rank() == -1 { 1 } else { low.rank() + 1 }, i64::MAX)
            }
            _ => equals,
        }
    }

    fn of_pieces(op: FloatBinaryOp, ty: FloatType, left: Piece, right: Piece) -> Self {
        let corners = left.into_iter().flat_map(|x| right.map(|y| op.evaluate(x, y))).flatten();
        let mut results = Self::covering(ty, corners);
        match op {
            // Between sums of both signs lie the small ones, but `x - x` is never `-0.0`.
            FloatBinaryOp::Add | FloatBinaryOp::Sub if results.spans().count() == 2 => {
                results.join(&Self::covering(ty, [-2, 0].map(|rank| Float::from_rank(ty, rank))));
            }
            FloatBinaryOp::Rem
                if !results.has_nan && (left[0] != left[1] || right[0] != right[1]) =>
            {
                let ((_, dividend), (least, greatest)) = (magnitudes(left), magnitudes(right));
                if dividend >= least {
                    let most = dividend.min(greatest - 1);
                    let (low, high) = if left[0].rank() < 0 { (!most, -1) } else { (0, most) };
                    results = Self::of_ranks(ty, low, high);
                }
            }
            _ => {}
        }
        results
    }
}

/// The ranks of the least and the greatest absolute value.
fn magnitudes(piece: Piece) -> (i64, i64) {
    let [first, last] = piece.map(Float::rank);
    if first < 0 { (!last, !first) } else { (first, last) }
}

impl FloatDomain for FloatIntervals {
    const NAME: &'static str = "float-intervals";

    fn empty(ty: FloatType) -> Self {
        Self::bottom(ty)
    }
    fn full(ty: FloatType) -> Self {
        Self::top(ty)
    }
    fn constant(value: Float) -> Self {
        if value.is_nan() {
            Self::of_nan(value.ty(), true)
        } else {
            Self::from_bounds(value, value)
        }
    }
    fn contains(&self, value: Float) -> bool {
        Self::constant(value).leq(self)
    }
    fn as_constant(&self) -> Option<Float> {
        self.bounds().filter(|(low, high)| low == high && !self.has_nan).map(|(only, _)| only)
    }
    fn from_bounds(low: Float, high: Float) -> Self {
        Self::of_ranks(low.ty(), low.rank(), high.rank())
    }
    fn bounds(&self) -> Option<(Float, Float)> {
        let (low, high) = (self.spans().next()?.0, self.spans().next_back()?.1);
        Some((Float::from_rank(self.ty, low), Float::from_rank(self.ty, high)))
    }
    fn classes(&self, ty: FloatType) -> FloatClasses {
        (FloatClasses::all().spans(ty))
            .filter(|&(_, low, high)| !met(self, &Self::from_bounds(low, high)).is_bottom())
            .map(|(class, ..)| class)
            .chain(self.has_nan.then_some(FloatClasses::NAN))
            .collect()
    }

    fn unary(op: FloatUnaryOp, ty: FloatType, operand: &Self) -> Self {
        Self::covering(ty, operand.pieces().into_iter().flatten().map(|x| op.evaluate(x)))
    }
    fn binary(op: FloatBinaryOp, ty: FloatType, left: &Self, right: &Self) -> Self {
        let (mut results, rights) = (Self::bottom(ty), right.pieces());
        for left in left.pieces() {
            for &right in &rights {
                results.join(&Self::of_pieces(op, ty, left, right));
            }
        }
        results
    }
    fn convert(_: FloatType, to: FloatType, operand: &Self) -> Self {
        Self::covering(
            to,
            operand.pieces().into_iter().flatten().map(|x| Float::new(to, x.value())),
        )
    }
    fn compare(_: FloatType, left: &Self, right: &Self) -> FloatOutcomes {
        let is_possible = |&outcome: &_| !met(left, &right.partners(outcome)).is_bottom();
        FloatOutcomes::all().iter().filter(is_possible).collect()
    }

    fn refine(&self, predicate: FloatOutcomes, ty: FloatType, other: &Self) -> Self {
        let mut kept = Self::bottom(ty);
        for outcome in predicate {
            kept.join(&met(self, &other.partners(outcome)));
        }
        kept
    }
    fn intersect(&self, other: &Self) -> Self {
        let mut common = *self;
        common.meet(other);
        common
    }
    fn widen_towards(&mut self, newer: &Self, _: FloatType, thresholds: &[Float]) -> bool {
        self.widen_to(newer, thresholds)
    }
}
