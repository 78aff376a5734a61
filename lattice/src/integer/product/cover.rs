//! Collects the results of an operation.

use super::word::{mask, sign_bit};
use super::{Span, Spans, Word};

/// Gathers intervals into [`Spans`], watching the largest gap in each half.
pub struct Cover {
    pub width: u32,
    pub sign: Word,
    pub mask: Word,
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

    pub fn add_wrapped(&mut self, first: Word, last: Word) {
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
