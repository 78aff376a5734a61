//! The IEEE classes of floats.

use std::fmt;

use super::{Float, FloatType};

bitflags::bitflags! {
    /// Classes of floating-point numbers, numbered as `llvm.is.fpclass` does.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FloatClasses: u16 {
        /// Signalling NaN.
        const SNAN = 1;
        /// Quiet NaN.
        const QNAN = 2;
        /// Negative infinity.
        const NINF = 4;
        /// Negative normal numbers.
        const NNORM = 8;
        /// Negative subnormal numbers.
        const NSUB = 16;
        /// Negative zero.
        const NZERO = 32;
        /// Positive zero.
        const PZERO = 64;
        /// Positive subnormal numbers.
        const PSUB = 128;
        /// Positive normal numbers.
        const PNORM = 256;
        /// Positive infinity.
        const PINF = 512;
    }
}

/// Lists the classes as `nofpclass` does.
impl fmt::Display for FloatClasses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter_names().map(|(name, _)| name.to_lowercase()).collect();
        f.write_str(&names.join(" "))
    }
}

impl FloatClasses {
    /// Both kinds of NaN.
    pub const NAN: Self = Self::SNAN.union(Self::QNAN);

    /// The class of `value`, or both kinds of NaN for either.
    pub fn of(value: Float) -> Self {
        let mut spans = Self::all().spans(value.ty());
        let found = spans.find(|(_, low, high)| (low.rank()..=high.rank()).contains(&value.rank()));
        found.map_or(Self::NAN, |(class, ..)| class)
    }

    /// Each of these classes but NaN, with its first and last member.
    pub(crate) fn spans(self, ty: FloatType) -> impl Iterator<Item = (Self, Float, Float)> {
        let (normal, infinity) = (ty.least_normal(), ty.infinity());
        let by_magnitude = [
            (Self::PZERO, Self::NZERO, 0, 0),
            (Self::PSUB, Self::NSUB, 1, normal - 1),
            (Self::PNORM, Self::NNORM, normal, infinity - 1),
            (Self::PINF, Self::NINF, infinity, infinity),
        ];
        (by_magnitude.into_iter())
            .flat_map(|(plus, minus, low, high)| [(plus, low, high), (minus, !high, !low)])
            .filter(move |&(class, ..)| self.contains(class))
            .map(move |(class, low, high)| {
                (class, Float::from_rank(ty, low), Float::from_rank(ty, high))
            })
    }
}
