//! Concrete singles and doubles.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Int;

/// The formats that are modelled. A value of any other format is unknown to every domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FloatType {
    /// IEEE binary32.
    Single,
    /// IEEE binary64.
    Double,
}

impl FloatType {
    fn sign_bit(self) -> u64 {
        match self {
            Self::Single => 1 << 31,
            Self::Double => 1 << 63,
        }
    }

    /// The [rank](Float::rank) of the least positive normal number.
    pub(crate) fn least_normal(self) -> i64 {
        match self {
            Self::Single => 1 << 23,
            Self::Double => 1 << 52,
        }
    }

    /// The [rank](Float::rank) of positive infinity.
    pub(crate) fn infinity(self) -> i64 {
        Float::new(self, f64::INFINITY).rank()
    }
}

/// A single or a double. Two are equal if their bits are, so `-0.0` is not `0.0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Float {
    ty: FloatType,
    bits: u64,
}

impl Float {
    /// The number of type `ty` that is nearest to `value`, with ties to even.
    pub fn new(ty: FloatType, value: f64) -> Self {
        match ty {
            FloatType::Single => Self { ty, bits: (value as f32).to_bits().into() },
            FloatType::Double => Self { ty, bits: value.to_bits() },
        }
    }

    /// The number that the low bits of `bits` encode.
    pub fn from_bits(ty: FloatType, bits: u64) -> Self {
        Self { ty, bits: bits & (ty.sign_bit() | (ty.sign_bit() - 1)) }
    }

    /// The number that is nearest to the signed or the unsigned reading of `value`.
    pub fn from_int(ty: FloatType, is_signed: bool, value: Int) -> Self {
        // Going through a double would round a single twice.
        let rounded = match (ty, is_signed) {
            (FloatType::Single, true) => (value.signed() as f32).into(),
            (FloatType::Single, false) => (value.unsigned() as f32).into(),
            (FloatType::Double, true) => value.signed() as f64,
            (FloatType::Double, false) => value.unsigned() as f64,
        };
        Self::new(ty, rounded)
    }

    /// The whole part, if it fits in `width` bits.
    pub fn to_int(self, is_signed: bool, width: u32) -> Option<Int> {
        let whole = self.value().trunc();
        let limit = 2.0 * (1u128 << (width - 1)) as f64;
        if is_signed {
            let fits = (-limit / 2.0..limit / 2.0).contains(&whole);
            fits.then(|| Int::from_signed(width, whole as i128))
        } else {
            (0.0..limit).contains(&whole).then(|| Int::new(width, whole as u128))
        }
    }

    /// The format.
    pub fn ty(self) -> FloatType {
        self.ty
    }

    /// The encoding.
    pub fn bits(self) -> u64 {
        self.bits
    }

    /// The same number as a double, which holds every single exactly.
    pub fn value(self) -> f64 {
        match self.ty {
            FloatType::Single => f32::from_bits(self.bits as u32).into(),
            FloatType::Double => f64::from_bits(self.bits),
        }
    }

    /// Whether this is not a number.
    pub fn is_nan(self) -> bool {
        self.value().is_nan()
    }

    /// The place among the numbers of its type: `0.0` has 0, `-0.0` has -1, and `!` negates.
    pub(crate) fn rank(self) -> i64 {
        let magnitude = (self.bits & !self.ty.sign_bit()) as i64;
        if self.bits & self.ty.sign_bit() == 0 { magnitude } else { !magnitude }
    }

    pub(crate) fn from_rank(ty: FloatType, rank: i64) -> Self {
        Self { ty, bits: if rank < 0 { !rank as u64 | ty.sign_bit() } else { rank as u64 } }
    }
}

/// The shortest decimal that reads back as the same number.
impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ty {
            FloatType::Single => write!(f, "{:?}", self.value() as f32),
            FloatType::Double => write!(f, "{:?}", self.value()),
        }
    }
}

impl fmt::Debug for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {self}", self.ty)
    }
}
