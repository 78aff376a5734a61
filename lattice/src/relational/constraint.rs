//! Linear constraints on integers.

use num_integer::Integer;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::{Bounds, Linear, Var};

/// How a constraint compares its expression with zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Comparison {
    /// `expression == 0`.
    #[serde(rename = "==")]
    Equal,
    /// `expression <= 0`.
    #[serde(rename = "<=")]
    AtMost,
    /// `expression != 0`.
    #[serde(rename = "!=")]
    Unequal,
}

/// A linear expression compared with zero, in lowest terms: `2*x <= 3` is kept as `x - 1 <= 0`.
///
/// The constructors that compare two expressions give `None` if their difference leaves `i128`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    expression: Linear,
    comparison: Comparison,
}

impl Constraint {
    /// `expression` compared with zero.
    pub fn new(mut expression: Linear, comparison: Comparison) -> Self {
        if let Some(value) = expression.as_constant() {
            return Self::truth(compares(value, comparison));
        }
        let divisor = expression.divisor();
        if divisor > 1 {
            if comparison != Comparison::AtMost && expression.constant % divisor != 0 {
                return Self::truth(comparison == Comparison::Unequal);
            }
            expression.terms.iter_mut().for_each(|term| term.1 /= divisor);
            expression.constant = Integer::div_ceil(&expression.constant, &divisor);
        }
        if comparison != Comparison::AtMost && expression.terms[0].1 < 0 {
            expression = expression.checked_neg().unwrap_or(expression);
        }
        Self { expression, comparison }
    }

    /// The constraint that always holds, or the one that never does.
    pub fn truth(holds: bool) -> Self {
        Self { expression: Linear::from(i128::from(!holds)), comparison: Comparison::AtMost }
    }

    /// `left <= right`.
    pub fn at_most(left: impl Into<Linear>, right: impl Into<Linear>) -> Option<Self> {
        Some(Self::new(left.into().checked_sub(&right.into())?, Comparison::AtMost))
    }

    /// `left < right`.
    pub fn less(left: impl Into<Linear>, right: impl Into<Linear>) -> Option<Self> {
        Self::at_most(left.into().checked_offset(1)?, right)
    }

    /// `left == right`.
    pub fn equal(left: impl Into<Linear>, right: impl Into<Linear>) -> Option<Self> {
        Some(Self::new(left.into().checked_sub(&right.into())?, Comparison::Equal))
    }

    /// `left != right`.
    pub fn unequal(left: impl Into<Linear>, right: impl Into<Linear>) -> Option<Self> {
        Some(Self::new(left.into().checked_sub(&right.into())?, Comparison::Unequal))
    }

    /// The constraints, at most two, that keep `expression` within `bounds`.
    pub fn within(
        expression: impl Into<Linear>,
        bounds: Bounds,
    ) -> impl Iterator<Item = Self> + 'static {
        let expression = expression.into();
        let ends = match bounds.as_constant() {
            Some(value) => [Self::equal(expression, value), None],
            None => [
                bounds.lower.and_then(|lower| Self::at_most(lower, &expression)),
                bounds.upper.and_then(|upper| Self::at_most(&expression, upper)),
            ],
        };
        ends.into_iter().flatten()
    }

    /// What is compared with zero.
    pub fn expression(&self) -> &Linear {
        &self.expression
    }

    pub(super) fn into_expression(self) -> Linear {
        self.expression
    }

    /// How it is compared.
    pub fn comparison(&self) -> Comparison {
        self.comparison
    }

    /// The constraint that holds just where this one does not.
    pub fn negated(&self) -> Option<Self> {
        match self.comparison {
            Comparison::AtMost => Self::less(0, &self.expression),
            Comparison::Equal => Some(Self::new(self.expression.clone(), Comparison::Unequal)),
            Comparison::Unequal => Some(Self::new(self.expression.clone(), Comparison::Equal)),
        }
    }

    /// The constraint with each variable replaced by its new name.
    pub fn renamed(&self, name: impl FnMut(Var) -> Var) -> Option<Self> {
        Some(Self::new(self.expression.renamed(name)?, self.comparison))
    }

    /// Whether it holds where each variable has the given value, or `None` on overflow.
    pub fn holds(&self, value: impl FnMut(Var) -> i128) -> Option<bool> {
        Some(compares(self.expression.evaluate(value)?, self.comparison))
    }

    /// Whether it holds wherever its expression is within `bounds`.
    pub fn follows_from(&self, bounds: Bounds) -> bool {
        match self.comparison {
            Comparison::AtMost => bounds.is_within(Bounds::at_most(0)),
            Comparison::Equal => bounds.is_within(Bounds::exactly(0)),
            Comparison::Unequal => !bounds.contains(0),
        }
    }

    /// Expressions that are at most zero wherever this holds: all that a convex domain can use.
    ///
    /// `!=` gives one only if zero is an end of the expression's `bounds`: with `i <= n`, `i != n`
    /// gives `i - n + 1`.
    pub fn inequalities(&self, bounds: impl FnOnce(&Linear) -> Bounds) -> Vec<Linear> {
        self.halves(bounds).into_vec()
    }

    pub(super) fn halves(&self, bounds: impl FnOnce(&Linear) -> Bounds) -> SmallVec<[Linear; 2]> {
        let expression = &self.expression;
        match self.comparison {
            Comparison::AtMost => smallvec![expression.clone()],
            Comparison::Equal => {
                [Some(expression.clone()), expression.checked_neg()].into_iter().flatten().collect()
            }
            Comparison::Unequal => {
                let Bounds { lower, upper } = bounds(expression);
                let below = (upper == Some(0)).then(|| expression.checked_offset(1));
                let above = (lower == Some(0)).then(|| Linear::from(1).checked_sub(expression));
                below.into_iter().chain(above).flatten().collect()
            }
        }
    }
}

fn compares(value: i128, comparison: Comparison) -> bool {
    match comparison {
        Comparison::AtMost => value <= 0,
        Comparison::Equal => value == 0,
        Comparison::Unequal => value != 0,
    }
}

impl Linear {
    /// A positive divisor of every coefficient: the greatest, if that fits.
    pub(super) fn divisor(&self) -> i128 {
        let mut magnitudes = self.terms.iter().map(|term| term.1.unsigned_abs());
        if magnitudes.clone().any(|magnitude| magnitude == 1) {
            return 1;
        }
        let first = magnitudes.next().unwrap_or(1);
        i128::try_from(magnitudes.fold(first, |a, b| a.gcd(&b))).unwrap_or(1)
    }
}
