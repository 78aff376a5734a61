//! Sets of integers as an interval for each sign, less one excluded interval.
//!
//! A signed and an unsigned interval that tighten each other say exactly what an interval of
//! non-negative values and one of negative values do. Kept this way they need no reduction, and
//! within a piece the two orders agree.

use super::word::{mask, sign_bit};
use super::{Cover, Word, int};
use crate::{Predicate, WrappedRange};

/// The unsigned values `lo..=hi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub lo: Word,
    pub hi: Word,
}

impl Span {
    pub const EMPTY: Self = Self { lo: 1, hi: 0 };

    pub fn new(lo: Word, hi: Word) -> Self {
        if lo <= hi { Self { lo, hi } } else { Self::EMPTY }
    }

    pub fn point(value: Word) -> Self {
        Self { lo: value, hi: value }
    }

    pub fn is_empty(self) -> bool {
        self.lo > self.hi
    }

    /// The number of members of a span that lies within one sign.
    pub fn size(self) -> Word {
        self.hi.wrapping_sub(self.lo).wrapping_add(1)
    }

    pub fn contains(self, value: Word) -> bool {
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

    pub fn larger(self, other: Self) -> Self {
        if other.size() > self.size() { other } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spans {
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

    pub fn wrapped(width: u32, first: Word, last: Word) -> Self {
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

    pub fn contains(&self, value: Word) -> bool {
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
    pub fn signed_ends(&self) -> (Word, Word) {
        let [low, high] = self.halves;
        (
            if high.is_empty() { low.lo } else { high.lo },
            if low.is_empty() { high.hi } else { low.hi },
        )
    }

    pub fn unsigned_bounds(&self) -> (u128, u128) {
        let Span { lo, hi } = self.unsigned();
        (lo.into(), hi.into())
    }

    pub fn signed_bounds(&self) -> (i128, i128) {
        let (least, greatest) = self.signed_ends();
        let value = |bits| int(self.width, bits).signed();
        if self.is_empty() { (1, 0) } else { (value(least), value(greatest)) }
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
pub fn smallest_range(
    width: u32,
    pieces: impl Iterator<Item = Span> + Clone,
) -> Option<WrappedRange> {
    let all = mask(width);
    let mut previous = pieces.clone().last()?.hi;
    let mut best = (0, None);
    for piece in pieces {
        let gap = piece.lo.wrapping_sub(previous).wrapping_sub(1) & all;
        if gap > best.0 {
            let (first, last) = (int(width, piece.lo), int(width, previous));
            best = (gap, Some(WrappedRange { first, last }));
        }
        previous = piece.hi;
    }
    best.1
}
