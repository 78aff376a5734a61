//! The operations on floats, and their concrete meaning under round-to-nearest.

use std::cmp::Ordering;

use super::Float;

/// An operation on one float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatUnaryOp {
    /// Flips the sign.
    Neg,
    /// Clears the sign.
    Abs,
    /// The square root.
    Sqrt,
    /// Rounds down to a whole number.
    Floor,
    /// Rounds up to a whole number.
    Ceil,
    /// Rounds towards zero to a whole number.
    Trunc,
    /// Rounds to the nearest whole number, with ties away from zero.
    Round,
    /// Rounds to the nearest whole number, with ties to even, as `rint` and `nearbyint` do too.
    RoundEven,
}

impl FloatUnaryOp {
    /// Every operation.
    pub const ALL: &[Self] = {
        use FloatUnaryOp::*;
        &[Neg, Abs, Sqrt, Floor, Ceil, Trunc, Round, RoundEven]
    };

    /// The result. A NaN stands for any NaN.
    pub fn evaluate(self, operand: Float) -> Float {
        let x = operand.value();
        let result = match self {
            Self::Neg => -x,
            Self::Abs => x.abs(),
            Self::Sqrt => x.sqrt(),
            Self::Floor => x.floor(),
            Self::Ceil => x.ceil(),
            Self::Trunc => x.trunc(),
            Self::Round => x.round(),
            Self::RoundEven => x.round_ties_even(),
        };
        Float::new(operand.ty(), result)
    }
}

/// An operation on two floats of one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatBinaryOp {
    /// The sum.
    Add,
    /// The difference.
    Sub,
    /// The product.
    Mul,
    /// The quotient.
    Div,
    /// The remainder with the sign of the left operand, as C's `fmod`.
    Rem,
    /// The left operand with the sign of the right one.
    CopySign,
    /// The lesser, with `-0.0` below `0.0`. A NaN operand gives NaN.
    Minimum,
    /// The greater, like [`Minimum`](Self::Minimum).
    Maximum,
    /// The lesser, with `-0.0` below `0.0`. A NaN operand gives the other one.
    MinimumNum,
    /// The greater, like [`MinimumNum`](Self::MinimumNum).
    MaximumNum,
    /// The lesser, as C's `fmin`. Two zeros give either, and so do a number and a NaN, which may be
    /// a signalling one.
    MinNum,
    /// The greater, like [`MinNum`](Self::MinNum).
    MaxNum,
}

impl FloatBinaryOp {
    /// Every operation.
    pub const ALL: &[Self] = {
        use FloatBinaryOp::*;
        &[
            Add, Sub, Mul, Div, Rem, CopySign, Minimum, Maximum, MinimumNum, MaximumNum, MinNum,
            MaxNum,
        ]
    };

    /// The two results that are allowed, which are mostly the same. A NaN stands for any NaN.
    pub fn evaluate(self, left: Float, right: Float) -> [Float; 2] {
        let (x, y) = (left.value(), right.value());
        let is_unordered = x.is_nan() || y.is_nan();
        let results = match self {
            // A double has over twice the digits of a single, so rounding twice is as rounding once.
            Self::Add => [x + y; 2],
            Self::Sub => [x - y; 2],
            Self::Mul => [x * y; 2],
            Self::Div => [x / y; 2],
            Self::Rem => [x % y; 2],
            Self::CopySign if y.is_nan() => [x, -x],
            Self::CopySign => [x.copysign(y); 2],
            Self::Minimum | Self::Maximum if is_unordered => [f64::NAN; 2],
            Self::MinimumNum | Self::MaximumNum if is_unordered => {
                [if x.is_nan() { y } else { x }; 2]
            }
            Self::MinNum | Self::MaxNum if is_unordered || x == y => [x, y],
            Self::Minimum | Self::MinimumNum | Self::MinNum => {
                [std::cmp::min_by(x, y, f64::total_cmp); 2]
            }
            Self::Maximum | Self::MaximumNum | Self::MaxNum => {
                [std::cmp::max_by(x, y, f64::total_cmp); 2]
            }
        };
        results.map(|result| Float::new(left.ty(), result))
    }
}

bitflags::bitflags! {
    /// A set of the four ways in which two floats may compare.
    ///
    /// Each of the 16 sets is a predicate, which is true for its members: `LESS | EQUAL` is the
    /// ordered `<=`. `!` gives the predicate that holds where this one fails.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct FloatOutcomes: u8 {
        /// They are the same number. The two zeros are equal.
        const EQUAL = 1;
        /// The left is greater.
        const GREATER = 2;
        /// The left is less.
        const LESS = 4;
        /// One is a NaN.
        const UNORDERED = 8;
    }
}

impl FloatOutcomes {
    /// The outcome of one comparison.
    pub fn of(left: Float, right: Float) -> Self {
        match left.value().partial_cmp(&right.value()) {
            Some(Ordering::Equal) => Self::EQUAL,
            Some(Ordering::Greater) => Self::GREATER,
            Some(Ordering::Less) => Self::LESS,
            None => Self::UNORDERED,
        }
    }

    /// The same with the operands exchanged.
    #[must_use]
    pub fn swapped(self) -> Self {
        let mut swapped = self;
        swapped.set(Self::LESS, self.contains(Self::GREATER));
        swapped.set(Self::GREATER, self.contains(Self::LESS));
        swapped
    }

    /// The truth of `predicate`, if it is the same for all of these outcomes.
    pub fn decide(self, predicate: Self) -> Option<bool> {
        if self.intersects(predicate) {
            predicate.contains(self).then_some(true)
        } else {
            Some(false)
        }
    }
}
