//! Where in an object a pointer may point.

/// Offsets in bytes: those between two bounds that leave one remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offsets {
    /// `i32::MIN` stands for no lower bound.
    low: i32,
    /// `i32::MAX` stands for no upper bound.
    high: i32,
    /// Zero for a single offset.
    stride: u32,
    remainder: u32,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Offsets {
    pub(crate) const ANY: Self = Self { low: i32::MIN, high: i32::MAX, stride: 1, remainder: 0 };
    pub(crate) const ZERO: Self = Self { low: 0, high: 0, stride: 0, remainder: 0 };

    #[inline]
    pub(crate) fn exactly(offset: i64) -> Self {
        match i32::try_from(offset) {
            Ok(offset) if offset != i32::MIN && offset != i32::MAX => {
                Self { low: offset, high: offset, stride: 0, remainder: 0 }
            }
            _ => Self::ANY,
        }
    }

    /// The offsets within the bounds that differ from `member` by a multiple of `stride`.
    fn new(low: Option<i64>, high: Option<i64>, stride: u64, member: i64) -> Self {
        if stride == 0 {
            return Self::exactly(member);
        }
        let fits = |bound: Option<i64>| {
            bound
                .and_then(|bound| i32::try_from(bound).ok())
                .filter(|&bound| bound != i32::MIN && bound != i32::MAX)
        };
        let stride = u32::try_from(stride).unwrap_or(1);
        Self {
            low: fits(low).unwrap_or(i32::MIN),
            high: fits(high).unwrap_or(i32::MAX),
            stride,
            remainder: member.rem_euclid(stride.into()) as u32,
        }
    }

    /// `scale` times an index within `bounds`. Unless the product cannot wrap, only the powers of
    /// two in the scale are kept.
    pub(crate) fn scaled(bounds: Option<(i128, i128)>, scale: i64, may_wrap: bool) -> Self {
        let times = |index: i128| {
            index
                .checked_mul(scale.into())
                .and_then(|product| i32::try_from(product).ok())
                .map(i64::from)
        };
        let (first, last) = bounds.map_or((None, None), |(low, high)| (times(low), times(high)));
        let (low, high) = if scale < 0 { (last, first) } else { (first, last) };
        match (low, high) {
            (Some(low), Some(high)) if low == high => Self::exactly(low),
            (None, _) | (_, None) if may_wrap && scale != 0 => {
                Self::new(None, None, 1 << scale.trailing_zeros(), 0)
            }
            _ => Self::new(low, high, scale.unsigned_abs(), 0),
        }
    }

    /// The offset, if there is just one.
    #[inline]
    pub fn exact(self) -> Option<i64> {
        (self.stride == 0).then_some(self.low.into())
    }

    /// The least offset, if there is a bound.
    pub fn low(self) -> Option<i64> {
        (self.low != i32::MIN).then_some(self.low.into())
    }

    /// The greatest offset, if there is a bound.
    pub fn high(self) -> Option<i64> {
        (self.high != i32::MAX).then_some(self.high.into())
    }

    /// How many low bits are zero in every offset.
    pub fn trailing_zeros(self) -> u64 {
        match self.member() | i64::from(self.stride) {
            0 => u64::MAX,
            bits => bits.trailing_zeros().into(),
        }
    }

    fn member(self) -> i64 {
        self.exact().unwrap_or(self.remainder.into())
    }

    /// The sums. Where they may wrap round the address space, only what survives that is kept.
    #[inline]
    pub(crate) fn plus(self, other: Self, may_wrap: bool) -> Self {
        if self.stride == 0 && other.stride == 0 {
            return Self::exactly(i64::from(self.low) + i64::from(other.low));
        }
        let sum = |a: Option<i64>, b: Option<i64>| Some(a? + b?);
        let (low, high) = (sum(self.low(), other.low()), sum(self.high(), other.high()));
        let (stride, member) =
            (gcd(self.stride.into(), other.stride.into()), self.member() + other.member());
        if may_wrap && (low.is_none() || high.is_none()) {
            Self::new(None, None, 1 << stride.trailing_zeros(), member)
        } else {
            Self::new(low, high, stride, member)
        }
    }

    pub(crate) fn join(self, other: Self) -> Self {
        if self == other {
            return self;
        }
        let stride = gcd(
            gcd(self.stride.into(), other.stride.into()),
            self.member().abs_diff(other.member()),
        );
        Self::new(
            Some(self.low.min(other.low).into()),
            Some(self.high.max(other.high).into()),
            stride,
            self.member(),
        )
    }

    /// Joins, and gives up each bound that moves.
    pub(crate) fn widen(self, newer: Self) -> Self {
        let joined = self.join(newer);
        Self {
            low: if joined.low < self.low { i32::MIN } else { joined.low },
            high: if joined.high > self.high { i32::MAX } else { joined.high },
            ..joined
        }
    }

    pub(crate) fn negated(self) -> Self {
        let [low, high] = [self.high(), self.low()].map(|bound| bound.map(|bound| -bound));
        Self::new(low, high, self.stride.into(), -self.member())
    }

    /// Those from `low` to `high`, if there are any.
    pub(crate) fn within(self, low: i64, high: Option<i64>) -> Option<Self> {
        let (stride, member) = (i64::from(self.stride).max(1), self.member());
        let low = self.low().map_or(low, |own| own.max(low));
        let high = [self.high(), high].into_iter().flatten().min();
        let first = low + (member - low).rem_euclid(stride);
        match high.map(|high| high - (high - member).rem_euclid(stride)) {
            Some(last) if last < first => None,
            Some(last) if last == first => Some(Self::exactly(first)),
            last => Some(Self::new(Some(first), last, stride as u64, first)),
        }
    }

    /// How far `size` bytes here may lie past the start of `length` bytes at `other`, where they meet.
    #[inline]
    pub(crate) fn past(self, size: u32, other: Self, length: u32) -> Option<Self> {
        let (size, length) = (i64::from(size), i64::from(length));
        if let (Some(own), Some(other)) = (self.exact(), other.exact()) {
            return (-size < own - other && own - other < length)
                .then(|| Self::exactly(own - other));
        }
        self.plus(other.negated(), false).within(1 - size, Some(length - 1))
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self == other || self.stride != 0 && self.join(other) == self
    }

    /// Each offset from zero to `last`, or `None` if there are more than `limit`.
    pub(crate) fn up_to(self, last: i64, limit: i64) -> Option<impl Iterator<Item = i64>> {
        let (low, high, stride) = (
            i64::from(self.low).max(0),
            i64::from(self.high).min(last),
            i64::from(self.stride).max(1),
        );
        let first = low + (self.member() - low).rem_euclid(stride);
        ((high - first) / stride < limit).then(|| (first..=high).step_by(stride as usize))
    }

    /// How accesses of `size` bytes here can lie to accesses of `other_size` bytes at `other`.
    pub(crate) fn overlap(self, size: u64, other: Self, other_size: u64) -> Overlap {
        let (size, other_size) = (i128::from(size), i128::from(other_size));
        let ends_before = |a: Self, size: i128, b: Self| {
            a.high().zip(b.low()).is_some_and(|(high, low)| i128::from(high) + size <= low.into())
        };
        if ends_before(self, size, other) || ends_before(other, other_size, self) {
            return Overlap::Apart;
        }
        let stride = i128::from(gcd(self.stride.into(), other.stride.into()));
        let distance = i128::from(other.member() - self.member());
        if stride == 0 {
            return if distance == 0 && size == other_size {
                Overlap::Aligned
            } else {
                Overlap::Partial
            };
        }
        match distance.rem_euclid(stride) {
            0 if size == other_size && size <= stride => Overlap::Aligned,
            distance if size <= distance && distance + other_size <= stride => Overlap::Apart,
            _ => Overlap::Partial,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlap {
    /// They share no byte.
    Apart,
    /// They share all their bytes, or none.
    Aligned,
    /// They may share just some.
    Partial,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> Vec<(Offsets, Vec<i64>)> {
        let mut samples = Vec::new();
        for first in 0..5 {
            for stride in 1..6 {
                for count in 1..4 {
                    let offsets = Offsets::scaled(Some((0, count - 1)), stride, false)
                        .plus(Offsets::exactly(first), false);
                    samples.push((
                        offsets,
                        (0..count as i64).map(|index| first + index * stride).collect(),
                    ));
                }
            }
        }
        samples
    }

    #[test]
    fn sums_joins_and_overlaps_cover_every_member() {
        let members = |offsets: Offsets| offsets.up_to(100, 200).unwrap().collect::<Vec<_>>();
        for (a, a_members) in samples() {
            assert_eq!(members(a), a_members);
            for (b, b_members) in samples() {
                assert!(!a.covers(b) || b_members.iter().all(|y| a_members.contains(y)));
                let (sum, join, widened) =
                    (members(a.plus(b, true)), members(a.join(b)), members(a.widen(b)));
                for (&x, &y) in a_members.iter().flat_map(|x| b_members.iter().map(move |y| (x, y)))
                {
                    assert!(
                        sum.contains(&(x + y))
                            && [x, y].iter().all(|z| join.contains(z) && widened.contains(z))
                    );
                    for (size, other_size) in [(1, 1), (2, 2), (1, 2), (4, 1)] {
                        let meets = x < y + other_size && y < x + size;
                        let past = a.past(size as u32, b, other_size as u32);
                        let past = past.filter(|past| past.covers(Offsets::exactly(x - y)));
                        assert!(!meets || past.is_some());
                        match a.overlap(size as u64, b, other_size as u64) {
                            Overlap::Apart => assert!(!meets),
                            Overlap::Aligned => assert!(!meets || (x, size) == (y, other_size)),
                            Overlap::Partial => {}
                        }
                    }
                }
            }
        }
    }
}
