//! What a domain of floats must say for the value analysis to run on it.

use std::fmt::Display;

use super::{Float, FloatBinaryOp, FloatClasses, FloatOutcomes, FloatType, FloatUnaryOp};
use crate::{Int, Lattice, WrappedRange};

/// A lattice whose elements stand for sets of floats of one type.
///
/// An operation must cover every result under round-to-nearest, with denormals kept; see
/// [`or_flushed`](Self::or_flushed) for where they are not. One that is left out gives top, or what
/// follows from [`bounds`](Self::bounds). The type comes with each call, so an element need not hold it.
///
/// The two zeros are different members. All NaNs are one member, since arithmetic determines neither
/// the sign nor the payload of a NaN.
#[expect(unused_variables, reason = "the defaults name their parameters for the docs")]
pub trait FloatDomain: Lattice + Display + Send + Sync + 'static {
    /// What reports call the domain.
    const NAME: &'static str;

    /// No float.
    fn empty(ty: FloatType) -> Self;
    /// Every float.
    fn full(ty: FloatType) -> Self;
    /// The least element that holds `value`.
    fn constant(value: Float) -> Self;
    /// Whether `value` may be a member.
    fn contains(&self, value: Float) -> bool;

    /// Whether this is [`empty`](Self::empty).
    fn is_empty(&self, ty: FloatType) -> bool {
        *self == Self::empty(ty)
    }
    /// Whether this is [`full`](Self::full).
    fn is_full(&self, ty: FloatType) -> bool {
        *self == Self::full(ty)
    }
    /// The only member, if the domain can tell. It is never a NaN.
    fn as_constant(&self) -> Option<Float> {
        None
    }
    /// Covers the numbers from `low` to `high`, where `-0.0` is below `0.0`. Neither is a NaN.
    fn from_bounds(low: Float, high: Float) -> Self {
        if low == high { Self::constant(low) } else { Self::full(low.ty()) }
    }
    /// Bounds on the members other than NaN, where `-0.0` is below `0.0`, if the domain knows any.
    fn bounds(&self) -> Option<(Float, Float)> {
        self.as_constant().map(|value| (value, value))
    }
    /// Covers every float of these classes.
    fn from_classes(ty: FloatType, classes: FloatClasses) -> Self {
        let mut covering = Self::empty(ty);
        if classes.intersects(FloatClasses::NAN) {
            covering.join(&Self::constant(Float::new(ty, f64::NAN)));
        }
        for (_, low, high) in classes.spans(ty) {
            covering.join(&Self::from_bounds(low, high));
        }
        covering
    }
    /// The classes that members may have. It has both kinds of NaN or neither.
    fn classes(&self, ty: FloatType) -> FloatClasses {
        let (least, greatest) =
            self.bounds().map_or((i64::MIN, i64::MAX), |(low, high)| (low.rank(), high.rank()));
        let mut classes = FloatClasses::empty();
        classes.set(FloatClasses::NAN, self.contains(Float::new(ty, f64::NAN)));
        for (class, low, high) in FloatClasses::all().spans(ty) {
            let is_within = low.rank() <= greatest && least <= high.rank();
            classes.set(class, is_within && (low != high || self.contains(low)));
        }
        classes
    }

    /// The results of `op`.
    fn unary(op: FloatUnaryOp, ty: FloatType, operand: &Self) -> Self {
        Self::full(ty)
    }
    /// The results of `op`.
    fn binary(op: FloatBinaryOp, ty: FloatType, left: &Self, right: &Self) -> Self {
        Self::full(ty)
    }
    /// The results of changing the type `from` one `to` another.
    fn convert(from: FloatType, to: FloatType, operand: &Self) -> Self {
        Self::full(to)
    }
    /// The results of rounding the signed or the unsigned readings of `range`.
    fn from_ints(ty: FloatType, is_signed: bool, range: WrappedRange) -> Self {
        let (least, greatest) = int_limits(is_signed, range.first.width());
        let between = |low, high| {
            let rounded = |value| Float::from_int(ty, is_signed, value);
            Self::from_bounds(rounded(low), rounded(high))
        };
        if range.first == least || !range.contains(least) {
            return between(range.first, range.last);
        }
        let mut both = between(least, range.last);
        both.join(&between(range.first, greatest));
        both
    }
    /// Covers the whole parts of the members that fit in `width` bits, if the domain knows a range.
    fn to_ints(&self, ty: FloatType, is_signed: bool, width: u32) -> Option<WrappedRange> {
        let (low, high) = self.bounds()?;
        let (least, greatest) = int_limits(is_signed, width);
        let saturated = |bound: Float| {
            let nearest = if bound.value() < 0.0 { least } else { greatest };
            bound.to_int(is_signed, width).unwrap_or(nearest)
        };
        Some(WrappedRange { first: saturated(low), last: saturated(high) })
    }
    /// Whether the whole part of every member is known to fit in `width` bits.
    fn fits_int(&self, ty: FloatType, is_signed: bool, width: u32) -> bool {
        let fits = |bound: Float| bound.to_int(is_signed, width).is_some();
        !self.contains(Float::new(ty, f64::NAN))
            && self.bounds().is_some_and(|(low, high)| fits(low) && fits(high))
    }
    /// The ways in which members may compare. [`FloatOutcomes::decide`] reads a predicate off them.
    fn compare(ty: FloatType, left: &Self, right: &Self) -> FloatOutcomes {
        FloatOutcomes::all()
    }

    /// Covers the members that compare with some member of `other` in a way that `predicate` has.
    fn refine(&self, predicate: FloatOutcomes, ty: FloatType, other: &Self) -> Self {
        self.clone()
    }
    /// Covers the members that `other` has too, and lies within `self`. It meets, and it narrows.
    fn intersect(&self, other: &Self) -> Self {
        if other.leq(self) { other.clone() } else { self.clone() }
    }
    /// Joins so that any series of calls stops changing `self`, trying `thresholds` as bounds first.
    fn widen_towards(&mut self, newer: &Self, ty: FloatType, thresholds: &[Float]) -> bool {
        self.join(newer)
    }

    /// Adds the zeros that members may become where denormals are flushed.
    ///
    /// For such code, apply it to each operand of an operation or comparison, and to the result.
    fn or_flushed(&self, ty: FloatType) -> Self {
        let classes = self.classes(ty);
        // Hardware may flush a result that is tiny before it is rounded up to the least normal number.
        let has =
            |class, rank| classes.contains(class) || self.contains(Float::from_rank(ty, rank));
        let has_negative = has(FloatClasses::NSUB, !ty.least_normal());
        let mut flushed = self.clone();
        if has_negative {
            flushed.join(&Self::constant(Float::new(ty, -0.0)));
        }
        if has_negative || has(FloatClasses::PSUB, ty.least_normal()) {
            flushed.join(&Self::constant(Float::new(ty, 0.0)));
        }
        flushed
    }
    /// Like [`refine`](Self::refine), for a comparison that may read a denormal as zero.
    fn refine_flushed(&self, predicate: FloatOutcomes, ty: FloatType, other: &Self) -> Self {
        let mut read = self.or_flushed(ty).refine(predicate, ty, &other.or_flushed(ty));
        if read.contains(Float::new(ty, 0.0)) {
            read.join(&Self::from_classes(ty, FloatClasses::NSUB | FloatClasses::PSUB));
        }
        self.intersect(&read)
    }
}

/// The least and the greatest integer of a width.
fn int_limits(is_signed: bool, width: u32) -> (Int, Int) {
    let least = if is_signed { 1u128 << (width - 1) } else { 0 };
    (Int::new(width, least), Int::new(width, least.wrapping_sub(1)))
}
