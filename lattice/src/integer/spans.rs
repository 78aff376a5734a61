//! Sets of integers as an interval for each sign, less one excluded interval.
//!
//! A signed and an unsigned interval that tighten each other say exactly what an interval of
//! non-negative values and one of negative values do. Kept this way they need no reduction, and
//! within a piece the two orders agree.

use super::word::{mask, sign_bit};
use super::{Int, Predicate, WrappedRange};

/// The unsigned values `lo..=hi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Span {
    pub lo: u128,
    pub hi: u128,
}

impl Span {
    pub const EMPTY: Self = Self { lo: 1, hi: 0 };

    pub fn new(lo: u128, hi: u128) -> Self {
        if lo <= hi { Self { lo, hi } } else { Self::EMPTY }
    }

    pub fn point(value: u128) -> Self {
        Self { lo: value, hi: value }
    }

    pub fn is_empty(self) -> bool {
        self.lo > self.hi
    }

    /// The number of members of a span that lies within one sign.
    pub fn size(self) -> u128 {
        self.hi.wrapping_sub(self.lo).wrapping_add(1)
    }

    pub fn contains(self, value: u128) -> bool {
        self.lo <= value && value <= self.hi
    }

    pub fn within(self, other: Self) -> bool {
        self.is_empty() || (other.lo <= self.lo && self.hi <= other.hi)
    }

    pub fn meet(self, other: Self) -> Self {
        Self::new(self.lo.max(other.lo), self.hi.min(other.hi))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.lo.max(other.lo) <= self.hi.min(other.hi)
    }

    pub fn hull(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { lo: self.lo.min(other.lo), hi: self.hi.max(other.hi) },
        }
    }

    fn larger(self, other: Self) -> Self {
        if other.size() > self.size() { other } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spans {
    pub width: u32,
    /// The non-negative values, then the negative ones.
    pub halves: [Span; 2],
    /// Empty, or strictly inside one half.
    pub hole: Span,
}

impl Spans {
    pub fn of_halves(width: u32, halves: [Span; 2]) -> Self {
        Self { width, halves, hole: Span::EMPTY }
    }

    pub fn empty(width: u32) -> Self {
        Self::of_halves(width, [Span::EMPTY; 2])
    }

    pub fn full(width: u32) -> Self {
        let sign = sign_bit(width);
        Self::of_halves(width, [Span { lo: 0, hi: sign - 1 }, Span { lo: sign, hi: mask(width) }])
    }

    pub fn of_span(width: u32, span: Span) -> Self {
        Self::of_halves(width, Self::full(width).halves.map(|half| half.meet(span)))
    }

    pub fn wrapped(width: u32, first: u128, last: u128) -> Self {
        let mut cover = Cover::new(width);
        cover.add_wrapped(first, last);
        cover.finish(true)
    }

    pub fn is_empty(&self) -> bool {
        self.halves[0].is_empty() && self.halves[1].is_empty()
    }

    pub fn has_hole(&self) -> bool {
        !self.hole.is_empty()
    }

    pub fn is_non_negative(&self) -> bool {
        self.halves[1].is_empty()
    }

    pub fn contains(&self, value: u128) -> bool {
        self.halves.iter().any(|half| half.contains(value)) && !self.hole.contains(value)
    }

    /// Up to three intervals in rising order, each of one sign.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = Span> + Clone + use<> {
        let [low, high] = self.halves;
        let before = |half: Span| Span { lo: half.lo, hi: self.hole.lo - 1 };
        let after = |half: Span| Span { lo: self.hole.hi + 1, hi: half.hi };
        let pieces = if !self.has_hole() {
            [low, high, Span::EMPTY]
        } else if low.contains(self.hole.lo) {
            [before(low), after(low), high]
        } else {
            [low, before(high), after(high)]
        };
        (0..3).map(move |index| pieces[index]).filter(|piece| !piece.is_empty())
    }

    pub fn unsigned(&self) -> Span {
        self.halves[0].hull(self.halves[1])
    }

    /// The least and the greatest member in the signed order, as raw bits.
    pub fn signed_ends(&self) -> (u128, u128) {
        let [low, high] = self.halves;
        (
            if high.is_empty() { low.lo } else { high.lo },
            if low.is_empty() { high.hi } else { low.hi },
        )
    }

    pub fn unsigned_bounds(&self) -> (u128, u128) {
        let Span { lo, hi } = self.unsigned();
        (lo, hi)
    }

    pub fn signed_bounds(&self) -> (i128, i128) {
        let (least, greatest) = self.signed_ends();
        let signed = |bits| Int::new(self.width, bits).signed();
        if self.is_empty() { (1, 0) } else { (signed(least), signed(greatest)) }
    }

    pub fn leq(&self, other: &Self) -> bool {
        self.halves[0].within(other.halves[0])
            && self.halves[1].within(other.halves[1])
            && !(other.has_hole() && self.pieces().any(|piece| piece.overlaps(other.hole)))
    }

    pub fn join(&self, other: &Self) -> Self {
        let mut cover = Cover::new(self.width);
        let inherits_hole = self.has_hole() || other.has_hole();
        if inherits_hole {
            // In rising order the largest gap is found whichever operand comes first.
            let mut pieces: smallvec::SmallVec<[Span; 6]> =
                self.pieces().chain(other.pieces()).collect();
            pieces.sort_unstable();
            pieces.into_iter().for_each(|piece| cover.add(piece));
        } else {
            self.halves.into_iter().chain(other.halves).for_each(|half| cover.add(half));
        }
        cover.finish(inherits_hole)
    }

    /// Lies within `self`: of two holes, it is `other`'s that is given up.
    pub fn intersect(&self, other: &Self) -> Self {
        if !self.has_hole() && !other.has_hole() {
            return Self::of_halves(
                self.width,
                [0, 1].map(|i| self.halves[i].meet(other.halves[i])),
            );
        }
        let mut cover = Cover::new(self.width);
        for piece in self.pieces() {
            other.pieces().for_each(|theirs| cover.add(piece.meet(theirs)));
        }
        let mut common = cover.finish(true);
        if !common.leq(self) {
            common.hole = self.hole;
        }
        common
    }

    /// The values `v` for which `v predicate x` holds of some member `x`. Not for an empty set.
    pub fn satisfying(&self, predicate: Predicate) -> Self {
        use Predicate::*;
        let (width, all) = (self.width, mask(self.width));
        let Span { lo, hi } = self.unsigned();
        let (origin, (least, greatest)) = match predicate {
            Eq => return *self,
            Ne if lo != hi => return Self::full(width),
            Ne => return Self::wrapped(width, lo.wrapping_add(1) & all, lo.wrapping_sub(1) & all),
            Ult | Ule | Ugt | Uge => (0, (lo, hi)),
            Slt | Sle | Sgt | Sge => (sign_bit(width), self.signed_ends()),
        };
        let end = origin ^ all;
        let (first, last) = match predicate {
            Ult | Slt if greatest == origin => return Self::empty(width),
            Ugt | Sgt if least == end => return Self::empty(width),
            Ult | Slt => (origin, greatest.wrapping_sub(1) & all),
            Ugt | Sgt => (least.wrapping_add(1) & all, end),
            Ule | Sle => (origin, greatest),
            _ => (least, end),
        };
        Self::wrapped(width, first, last)
    }

    pub fn to_range(self) -> Option<WrappedRange> {
        smallest_range(self.width, self.pieces())
    }
}

/// The complement of the largest gap between rising `pieces`. Of equals, the gap round zero wins.
pub(super) fn smallest_range(
    width: u32,
    pieces: impl Iterator<Item = Span> + Clone,
) -> Option<WrappedRange> {
    let all = mask(width);
    let mut previous = pieces.clone().last()?.hi;
    let mut best = (0, None);
    for piece in pieces {
        let gap = piece.lo.wrapping_sub(previous).wrapping_sub(1) & all;
        if gap > best.0 {
            let (first, last) = (Int::new(width, piece.lo), Int::new(width, previous));
            best = (gap, Some(WrappedRange { first, last }));
        }
        previous = piece.hi;
    }
    best.1
}

/// Gathers intervals into [`Spans`], watching the largest gap in each half.
pub(super) struct Cover {
    pub width: u32,
    pub sign: u128,
    pub mask: u128,
    halves: [Span; 2],
    gaps: [Span; 2],
}

impl Cover {
    pub fn new(width: u32) -> Self {
        let none = [Span::EMPTY; 2];
        Self { width, sign: sign_bit(width), mask: mask(width), halves: none, gaps: none }
    }

    #[inline]
    pub fn add(&mut self, span: Span) {
        if span.is_empty() {
        } else if span.hi < self.sign {
            self.add_to_half(0, span);
        } else if span.lo >= self.sign {
            self.add_to_half(1, span);
        } else {
            self.add_to_half(0, Span { lo: span.lo, hi: self.sign - 1 });
            self.add_to_half(1, Span { lo: self.sign, hi: span.hi });
        }
    }

    pub fn add_wrapped(&mut self, first: u128, last: u128) {
        if first <= last {
            self.add(Span { lo: first, hi: last });
        } else {
            self.add(Span { lo: 0, hi: last });
            self.add(Span { lo: first, hi: self.mask });
        }
    }

    #[inline]
    fn add_to_half(&mut self, index: usize, span: Span) {
        if self.halves[index].is_empty() {
            self.halves[index] = span;
        } else {
            self.extend_half(index, span);
        }
    }

    fn extend_half(&mut self, index: usize, span: Span) {
        let (half, gap) = (&mut self.halves[index], &mut self.gaps[index]);
        if span.lo > half.hi {
            *gap = gap.larger(Span::new(half.hi + 1, span.lo - 1));
        } else if span.hi < half.lo {
            *gap = gap.larger(Span::new(span.hi + 1, half.lo - 1));
        } else if span.overlaps(*gap) {
            let before = Span::new(gap.lo, span.lo.saturating_sub(1));
            *gap = before.larger(Span::new(span.hi.saturating_add(1), gap.hi));
        }
        *half = Span { lo: half.lo.min(span.lo), hi: half.hi.max(span.hi) };
    }

    /// A hole slows every later operation, so unless `wants_hole` one is kept only where a wrapped
    /// range would leave it out.
    #[inline]
    pub fn finish(&self, wants_hole: bool) -> Spans {
        let [low, high] = self.halves;
        let hole = self.gaps[0].larger(self.gaps[1]);
        let is_largest_gap = || {
            let outer = (high.lo - low.hi - 1).max(self.mask - high.hi + low.lo);
            hole.size() > outer
        };
        let kept = wants_hole || (!low.is_empty() && !high.is_empty() && is_largest_gap());
        Spans {
            width: self.width,
            halves: self.halves,
            hole: if kept { hole } else { Span::EMPTY },
        }
    }
}
