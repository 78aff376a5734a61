//! Exact integers that stay in machine words while they fit.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Small(i128),
    /// Never a value that fits in `Small`.
    Big(Box<BigInt>),
}

use Number::{Big, Small};

impl Number {
    pub const ZERO: Self = Small(0);
    pub const ONE: Self = Small(1);

    #[inline]
    pub fn small(&self) -> Option<i128> {
        if let Small(value) = self { Some(*value) } else { None }
    }

    #[inline]
    pub fn sign(&self) -> Ordering {
        match self {
            Small(value) => value.cmp(&0),
            Big(value) => value.sign().cmp(&Sign::NoSign),
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    #[inline]
    pub fn is_one(&self) -> bool {
        matches!(self, Small(1))
    }

    #[inline]
    pub fn negated(&self) -> Self {
        self.times(&Small(-1))
    }

    #[inline]
    pub fn times(&self, other: &Self) -> Self {
        self.apply(other, product, |a, b| a * b)
    }

    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        self.apply(other, i128::checked_add, |a, b| a + b)
    }

    /// `a * b + c * d`.
    #[inline]
    pub fn cross(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        if let (Small(a), Small(b), Small(c), Small(d)) = (a, b, c, d)
            && let Some(sum) = product(*a, *b).and_then(|ab| ab.checked_add(product(*c, *d)?))
        {
            return Small(sum);
        }
        Self::slowly(&a.times(b), &c.times(d), |ab, cd| ab + cd)
    }

    /// The quotient by a positive `divisor`, rounded down.
    pub fn floor(&self, divisor: &Self) -> Self {
        self.apply(divisor, |a, b| Some(floor(a, b)), |a, b| a.div_floor(&b))
    }

    /// Divides `numbers` by their greatest common divisor.
    pub fn reduce(numbers: &mut [Self]) {
        let mut divisor = Self::ZERO;
        for number in numbers.iter().filter(|number| !number.is_zero()) {
            divisor = divisor.apply(number, gcd, |a, b| a.gcd(&b));
            if divisor.is_one() {
                return;
            }
        }
        for number in numbers.iter_mut().filter(|number| !number.is_zero()) {
            *number = number.floor(&divisor);
        }
    }

    #[inline]
    fn apply(
        &self,
        other: &Self,
        fast: impl Fn(i128, i128) -> Option<i128>,
        exact: fn(BigInt, BigInt) -> BigInt,
    ) -> Self {
        if let (Small(a), Small(b)) = (self, other)
            && let Some(result) = fast(*a, *b)
        {
            return Small(result);
        }
        self.slowly(other, exact)
    }

    #[cold]
    fn slowly(&self, other: &Self, exact: fn(BigInt, BigInt) -> BigInt) -> Self {
        let big = |number: &Self| match number {
            Small(value) => BigInt::from(*value),
            Big(value) => (**value).clone(),
        };
        let result = exact(big(self), big(other));
        i128::try_from(&result).map_or_else(|_| Big(Box::new(result)), Small)
    }
}

impl From<i128> for Number {
    fn from(value: i128) -> Self {
        Small(value)
    }
}

#[inline]
pub(super) fn product(a: i128, b: i128) -> Option<i128> {
    match (i64::try_from(a), i64::try_from(b)) {
        (Ok(a), Ok(b)) => Some(i128::from(a) * i128::from(b)),
        _ => a.checked_mul(b),
    }
}

/// The quotient by a positive `divisor`, rounded down.
#[inline]
pub(super) fn floor(value: i128, divisor: i128) -> i128 {
    if divisor == 1 { value } else { value.div_euclid(divisor) }
}

/// The greatest common divisor, if it fits.
pub(super) fn gcd(a: i128, b: i128) -> Option<i128> {
    let (a, b) = (a.unsigned_abs(), b.unsigned_abs());
    let (small, large) = (a.min(b), a.max(b));
    // One division first: the binary method takes a step for each bit of a large constant.
    let divisor = match u64::try_from(small) {
        Ok(0) => large,
        Ok(1) => 1,
        Ok(word) => word.gcd(&((large % small) as u64)).into(),
        Err(_) => small.gcd(&large),
    };
    divisor.try_into().ok()
}
