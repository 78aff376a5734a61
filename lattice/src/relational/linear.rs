//! Variables, and linear expressions over them.

use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::Bounds;
use super::number::product;

/// A variable that holds a mathematical integer. The caller chooses the numbers, and gaps cost nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Var(pub u32);

impl fmt::Display for Var {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}", self.0)
    }
}

impl fmt::Debug for Var {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A sum of multiples of variables and a constant, such as `2*i - n + 1`.
///
/// The `checked_` methods give `None` where a number leaves `i128`. The operators `+`, `-` and `*`
/// panic there, so keep them for numbers that are known to be small.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Linear {
    /// Sorted by variable, with no zero coefficient.
    pub(super) terms: SmallVec<[(Var, i128); 2]>,
    pub(super) constant: i128,
}

impl Linear {
    /// The sum of `terms` and `constant`. A variable may come more than once.
    pub fn new(terms: impl IntoIterator<Item = (Var, i128)>, constant: i128) -> Option<Self> {
        let mut sum = Self::from(constant);
        for (var, coefficient) in terms {
            match sum.terms.binary_search_by_key(&var, |term| term.0) {
                Ok(at) => sum.terms[at].1 = sum.terms[at].1.checked_add(coefficient)?,
                Err(at) => sum.terms.insert(at, (var, coefficient)),
            }
        }
        sum.terms.retain(|term| term.1 != 0);
        Some(sum)
    }

    /// The variables in rising order, each with its coefficient, which is not zero.
    pub fn terms(&self) -> &[(Var, i128)] {
        &self.terms
    }

    /// The variables in rising order.
    pub fn variables(&self) -> impl Iterator<Item = Var> + '_ {
        self.terms.iter().map(|term| term.0)
    }

    /// The part that multiplies no variable.
    pub fn constant(&self) -> i128 {
        self.constant
    }

    /// The value, if there is no variable.
    pub fn as_constant(&self) -> Option<i128> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// What multiplies `var`, which is zero if it does not occur.
    pub fn coefficient(&self, var: Var) -> i128 {
        self.terms.iter().find(|term| term.0 == var).map_or(0, |term| term.1)
    }

    /// `self + other`.
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        self.combined(1, other, 1)
    }

    /// `self - other`.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        self.combined(1, other, -1)
    }

    /// `self * factor`.
    pub fn checked_mul(&self, factor: i128) -> Option<Self> {
        self.combined(factor, &Self::default(), 0)
    }

    /// `-self`.
    pub fn checked_neg(&self) -> Option<Self> {
        self.checked_mul(-1)
    }

    /// `self + amount`.
    pub fn checked_offset(&self, amount: i128) -> Option<Self> {
        Some(self.with_constant(self.constant.checked_add(amount)?))
    }

    /// The expression with each variable replaced by its new name.
    pub fn renamed(&self, mut name: impl FnMut(Var) -> Var) -> Option<Self> {
        Self::new(self.terms.iter().map(|&(var, factor)| (name(var), factor)), self.constant)
    }

    /// The value where each variable has the given value.
    pub fn evaluate(&self, mut value: impl FnMut(Var) -> i128) -> Option<i128> {
        let mut products = self.terms.iter().map(|&(var, factor)| value(var).checked_mul(factor));
        products.try_fold(self.constant, |sum, product| sum.checked_add(product?))
    }

    /// The bounds that interval arithmetic gives, from the bounds of each variable.
    pub fn bounds(&self, mut of: impl FnMut(Var) -> Bounds) -> Bounds {
        let products = self.terms.iter().map(|&(var, factor)| of(var).times(factor));
        products.fold(Bounds::exactly(self.constant), Bounds::plus)
    }

    pub(super) fn with_constant(&self, constant: i128) -> Self {
        Self { terms: self.terms.clone(), constant }
    }

    /// `own * self + theirs * other`.
    pub(super) fn combined(&self, own: i128, other: &Self, theirs: i128) -> Option<Self> {
        let sum = |a: i128, b: i128| match (own, theirs) {
            (1, 1) => a.checked_add(b),
            (1, -1) => a.checked_sub(b),
            _ => product(a, own)?.checked_add(product(b, theirs)?),
        };
        let mut result = Self::from(sum(self.constant, other.constant)?);
        let (mut left, mut right) = (self.terms.iter().peekable(), other.terms.iter().peekable());
        while let Some(var) = left.peek().into_iter().chain(right.peek()).map(|term| term.0).min() {
            let a = left.next_if(|term| term.0 == var).map_or(0, |term| term.1);
            let b = right.next_if(|term| term.0 == var).map_or(0, |term| term.1);
            match sum(a, b)? {
                0 => {}
                coefficient => result.terms.push((var, coefficient)),
            }
        }
        Some(result)
    }
}

impl From<i128> for Linear {
    fn from(constant: i128) -> Self {
        Self { terms: SmallVec::new(), constant }
    }
}

impl From<Var> for Linear {
    fn from(var: Var) -> Self {
        Self { terms: smallvec![(var, 1)], constant: 0 }
    }
}

impl From<&Linear> for Linear {
    fn from(expression: &Linear) -> Self {
        expression.clone()
    }
}

const OVERFLOW: &str = "a number of a linear expression does not fit in 128 bits";

macro_rules! operators {
    ($($operand:ty),*) => {$(
        impl<T: Into<Linear>> Add<T> for $operand {
            type Output = Linear;
            fn add(self, other: T) -> Linear {
                Linear::from(self).checked_add(&other.into()).expect(OVERFLOW)
            }
        }

        impl<T: Into<Linear>> Sub<T> for $operand {
            type Output = Linear;
            fn sub(self, other: T) -> Linear {
                Linear::from(self).checked_sub(&other.into()).expect(OVERFLOW)
            }
        }

        impl Mul<$operand> for i128 {
            type Output = Linear;
            fn mul(self, other: $operand) -> Linear {
                Linear::from(other).checked_mul(self).expect(OVERFLOW)
            }
        }

        impl Neg for $operand {
            type Output = Linear;
            fn neg(self) -> Linear {
                Linear::from(self).checked_neg().expect(OVERFLOW)
            }
        }
    )*};
}

operators!(Var, Linear, &Linear);
