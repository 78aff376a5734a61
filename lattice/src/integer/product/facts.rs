//! The reduced product of intervals, known bits and a congruence, in the form that is computed on.

use smallvec::SmallVec;

use super::word::{divide, low_bits, mask};
use super::{Bits, Class, Cover, Span, Spans, Word, word};
use crate::{Int, WrappedRange};

/// Raw values in rising order.
pub type Members = SmallVec<[Word; 8]>;

/// How often the search for a member goes between the bits and the congruence before giving up.
const SEARCH_ROUNDS: usize = 8;
/// How many low bits outlast a widening in which some of them were lost.
const STEADY_LOW_BITS: u32 = 4;

/// Once reduced, both ends of every piece are members, the bits hold all that the ends of each
/// half share, and the modulus is odd, or 0 for a constant. Joins keep that true by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facts {
    pub spans: Spans,
    pub bits: Bits,
    pub class: Class,
}

impl Facts {
    pub fn none(width: u32) -> Self {
        Self::of_spans(Spans::empty(width))
    }

    pub fn any(width: u32) -> Self {
        Self { spans: Spans::full(width), bits: Bits::unknown(width), class: Class::ANY }
    }

    pub fn point(width: u32, value: Word) -> Self {
        let mut spans = Spans::empty(width);
        spans.halves[usize::from(value > mask(width) >> 1)] = Span::point(value);
        let bits = Bits::part_of(width, value, Word::MAX);
        Self { spans, bits, class: Class::new(0, value) }
    }

    pub fn of_spans(spans: Spans) -> Self {
        let Span { lo, hi } = spans.unsigned();
        let class = if lo == hi { Class::new(0, lo) } else { Class::ANY };
        Self { spans, bits: Bits::of_spans(&spans), class }
    }

    pub fn of_range(range: WrappedRange) -> Self {
        let WrappedRange { first, last } = range;
        Self::of_spans(Spans::wrapped(first.width(), word(first.unsigned()), word(last.unsigned())))
    }

    /// Covers `members`, which rise.
    pub fn of_members(width: u32, members: impl Iterator<Item = Word>) -> Self {
        let mut cover = Cover::new(width);
        let mut facts = Self::none(width);
        for (index, member) in members.enumerate() {
            cover.add(Span::point(member));
            facts.bits = facts.bits.join(&Bits::part_of(width, member, Word::MAX));
            let class = Class::new(0, member);
            facts.class = if index == 0 {
                class
            } else {
                Class::odd(facts.class.common_modulus(class), member)
            };
        }
        Self { spans: cover.finish(false), ..facts }
    }

    pub fn width(&self) -> u32 {
        self.spans.width
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn least(&self) -> Word {
        self.spans.unsigned().lo
    }

    pub fn as_constant(&self) -> Option<Word> {
        (self.class.modulus == 0).then_some(self.class.remainder)
    }

    /// A number that divides the distance between any two members. It is 0 for a constant.
    pub fn stride(&self) -> Word {
        self.class.modulus.unbounded_shl(self.bits.low_run())
    }

    pub fn contains(&self, value: Word) -> bool {
        self.spans.contains(value) && self.bits.admits(value) && self.class.contains(value)
    }

    pub fn leq(&self, other: &Self) -> bool {
        self.is_empty()
            || (self.spans.leq(&other.spans)
                && self.bits.join(&other.bits) == other.bits
                && self.class.leq(other.class))
    }

    /// Moves the ends of the pieces inwards to members, then learns bits from them.
    #[inline]
    pub fn reduced(mut self) -> Self {
        let width = self.width();
        if self.class.modulus == 0 {
            let value = self.class.remainder;
            return if self.contains(value) {
                Self::point(width, value)
            } else {
                Self::none(width)
            };
        }
        if self.bits.zeros & self.bits.ones != 0 {
            return Self::none(width);
        }
        let is_member = |value| self.bits.admits(value) && self.class.contains(value);
        if (self.bits.known() != 0 || !self.class.is_any())
            && !self.spans.pieces().all(|piece| is_member(piece.lo) && is_member(piece.hi))
        {
            self.tighten();
        }
        let from_spans = Self::of_spans(self.spans);
        if self.is_empty() || from_spans.class.modulus == 0 {
            return from_spans;
        }
        self.bits.zeros |= from_spans.bits.zeros;
        self.bits.ones |= from_spans.bits.ones;
        self
    }

    fn tighten(&mut self) {
        let (width, all) = (self.width(), mask(self.width()));
        // Looking down for a member is looking up among the complements.
        let mirrored = Class::new(self.class.modulus, all - self.class.remainder.min(all));
        let mut cover = Cover::new(width);
        for piece in self.spans.pieces() {
            let up = first_member(&self.bits, self.class, piece);
            let mirrored_piece = Span { lo: all - piece.hi, hi: all - piece.lo };
            match (up, first_member(&self.bits.complement(), mirrored, mirrored_piece)) {
                (Lookup::Found(lo), Lookup::Found(hi)) => cover.add(Span { lo, hi: all - hi }),
                (Lookup::Absent, _) | (_, Lookup::Absent) => {}
                _ => {
                    self.class = Class::ANY;
                    return self.tighten();
                }
            }
        }
        self.spans = cover.finish(true);
    }

    pub fn join(&self, other: &Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { *other } else { *self };
        }
        let bits = self.bits.join(&other.bits);
        let class = Class::odd(self.class.common_modulus(other.class), self.least());
        Self { spans: self.spans.join(&other.spans), bits, class }
    }

    /// Covers the common members, and lies within `self`.
    pub fn intersect(&self, other: &Self) -> Self {
        let Some(class) = self.class.meet(other.class) else { return Self::none(self.width()) };
        let bits = self.bits.meet(&other.bits);
        let common = Self { spans: self.spans.intersect(&other.spans), bits, class }.reduced();
        // A search that gave up has dropped the congruence.
        if common.is_empty() || common.class.leq(self.class) { common } else { *self }
    }

    /// Covers `self` and `joined`, which lies above it.
    ///
    /// Only low bits are kept, since higher ones would pull the widened bounds back.
    pub fn widened(&self, joined: &Self, thresholds: &[Int]) -> Self {
        if self.is_empty() {
            return *joined;
        }
        let (width, all) = (self.width(), mask(self.width()));
        let stops = thresholds.iter().flat_map(|threshold| {
            [all, 0, 1].map(|offset| word(threshold.unsigned()).wrapping_add(offset) & all)
        });
        let halves = [0, 1].map(|index| {
            let (old, new) = (self.spans.halves[index], joined.spans.halves[index]);
            let Span { lo, hi } = Spans::full(width).halves[index];
            let below = || stops.clone().filter(|&stop| stop <= new.lo).fold(lo, Word::max);
            let above = || stops.clone().filter(|&stop| stop >= new.hi).fold(hi, Word::min);
            if old.is_empty() {
                return new;
            }
            Span {
                lo: if new.lo < old.lo { below() } else { old.lo },
                hi: if new.hi > old.hi { above() } else { old.hi },
            }
        });
        let hole = if self.spans.hole == joined.spans.hole { self.spans.hole } else { Span::EMPTY };
        let first_step = self.as_constant().is_some();
        let mut run = joined.bits.low_run();
        if !first_step && run < self.bits.low_run() {
            run = run.min(STEADY_LOW_BITS);
        }
        let bits = Bits::part_of(width, joined.bits.ones, low_bits(run));
        let class =
            if first_step || joined.class == self.class { joined.class } else { Class::ANY };
        Self { spans: Spans { width, halves, hole }, bits, class }.reduced()
    }

    /// How many values the stride reaches in `piece`.
    #[inline]
    fn steps(&self, piece: Span) -> Word {
        match (piece.hi - piece.lo).unbounded_shr(self.bits.low_run()) {
            aligned if self.class.modulus <= 1 => aligned + 1,
            aligned => divide(aligned, self.class.modulus).0 + 1,
        }
    }

    /// Whether stepping through the pieces takes at most `limit` tries.
    #[inline]
    fn has_few_steps(&self, limit: usize) -> bool {
        let spend = |left: Word, piece| left.checked_sub(self.steps(piece));
        self.spans.pieces().try_fold(limit as Word, spend).is_some()
    }

    /// Whether stepping through the pieces or the unknown bits takes at most `limit` tries.
    #[inline]
    pub fn has_few_members(&self, limit: usize) -> bool {
        let unknown = self.width() - self.bits.known().count_ones();
        low_bits(unknown) < limit as Word || self.has_few_steps(limit)
    }

    /// The members, if [`has_few_members`](Self::has_few_members) holds for `limit`.
    pub fn members(&self, limit: usize) -> Members {
        let mut members = Members::new();
        if self.has_few_steps(limit) {
            for piece in self.spans.pieces() {
                members.extend((0..self.steps(piece)).map(|step| piece.lo + step * self.stride()));
            }
        } else {
            let free = !self.bits.known() & mask(self.width());
            let subsets = std::iter::successors(Some(0), |&subset: &Word| {
                (subset != free).then(|| subset.wrapping_sub(free) & free)
            });
            members.extend(subsets.map(|subset| self.bits.ones | subset));
        }
        members.retain(|member| self.contains(*member));
        members
    }
}

enum Lookup {
    Found(Word),
    Absent,
    GaveUp,
}

#[inline]
fn first_member(bits: &Bits, class: Class, piece: Span) -> Lookup {
    let mut candidate = Some(piece.lo);
    for _ in 0..SEARCH_ROUNDS {
        let within = |value: &Word| *value <= piece.hi;
        match candidate.filter(within).and_then(|value| bits.next(value)).filter(within) {
            None => return Lookup::Absent,
            Some(value) if class.contains(value) => return Lookup::Found(value),
            Some(value) => candidate = class.next(value, bits.low_run()),
        }
    }
    Lookup::GaveUp
}
