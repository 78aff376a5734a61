//! The bits that are the same in every member.

use super::word::{low_bits, mask, sign_bit, signed, smear};
use super::{Span, Spans, Word, concrete};
use crate::{BinaryOp, CastOp, Flags, UnaryOp};

/// With no member, every bit is known both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits {
    pub width: u32,
    pub zeros: Word,
    pub ones: Word,
}

impl Bits {
    /// The integers of `width` bits that have `zeros` clear and `ones` set.
    #[inline]
    pub fn new(width: u32, zeros: Word, ones: Word) -> Self {
        let all = mask(width);
        if zeros & ones & all == 0 {
            Self { width, zeros: zeros & all, ones: ones & all }
        } else {
            Self { width, zeros: all, ones: all }
        }
    }

    pub fn join(&self, other: &Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones, ..*self }
    }

    pub fn meet(&self, other: &Self) -> Self {
        Self::new(self.width, self.zeros | other.zeros, self.ones | other.ones)
    }

    pub fn unknown(width: u32) -> Self {
        Self { width, zeros: 0, ones: 0 }
    }

    /// The bits of `value` that `known` selects.
    pub fn part_of(width: u32, value: Word, known: Word) -> Self {
        let known = known & mask(width);
        Self { width, zeros: !value & known, ones: value & known }
    }

    /// What the ends of the halves have in common from the top down.
    #[inline]
    pub fn of_spans(spans: &Spans) -> Self {
        let mut bits = Self::new(spans.width, Word::MAX, Word::MAX);
        for half in spans.halves.into_iter().filter(|half| !half.is_empty()) {
            let shared = !smear(half.lo ^ half.hi);
            bits.zeros &= !half.lo & shared;
            bits.ones &= half.lo & shared;
        }
        bits
    }

    pub fn known(&self) -> Word {
        self.zeros | self.ones
    }

    /// The bits that are set in some member.
    pub fn possible(&self) -> Word {
        !self.zeros & mask(self.width)
    }

    /// How many of the lowest bits are all known.
    pub fn low_run(&self) -> u32 {
        self.known().trailing_ones()
    }

    pub fn low_zeros(&self) -> u32 {
        self.zeros.trailing_ones()
    }

    pub fn most_low_zeros(&self) -> u32 {
        self.ones.trailing_zeros().min(self.width)
    }

    pub fn admits(&self, value: Word) -> bool {
        (value & self.zeros) | (!value & self.ones) == 0
    }

    pub fn complement(&self) -> Self {
        Self { zeros: self.ones, ones: self.zeros, ..*self }
    }

    /// The least member that is at least `value`.
    pub fn next(&self, value: Word) -> Option<Word> {
        let wrong = smear((value & self.zeros) | (!value & self.ones));
        if self.ones & wrong >= value & wrong {
            return Some((value & !wrong) | (self.ones & wrong));
        }
        let raisable = !value & self.possible() & !wrong;
        let raised = raisable & raisable.wrapping_neg();
        (raised != 0).then(|| (value & raised.wrapping_neg()) | raised | self.ones)
    }

    fn constant_value(&self) -> Option<Word> {
        (self.known() == mask(self.width)).then_some(self.ones)
    }

    fn with_low_zeros(width: u32, count: u32) -> Self {
        Self::part_of(width, 0, low_bits(count))
    }

    fn sum(&self, other: &Self, carry: Word) -> Self {
        let least = self.ones.wrapping_add(other.ones).wrapping_add(carry);
        let most = self.possible().wrapping_add(other.possible()).wrapping_add(carry);
        Self::part_of(self.width, least, self.known() & other.known() & !(least ^ most))
    }

    fn shifted(&self, op: BinaryOp, amount: u32) -> Self {
        let width = self.width;
        let keeping_sign = |bits| (signed(width, bits) >> amount) as Word;
        let (zeros, ones) = match op {
            BinaryOp::Shl => (!(!self.zeros << amount), self.ones << amount),
            BinaryOp::LShr => (!(self.possible() >> amount), self.ones >> amount),
            _ => (keeping_sign(self.zeros), keeping_sign(self.ones)),
        };
        Self::new(width, zeros, ones)
    }

    /// What intervals cannot tell of `op`: mostly the low bits. `least` is the least right operand.
    #[inline]
    pub fn rule(op: BinaryOp, flags: Flags, a: &Self, b: &Self, least: Word) -> Self {
        use BinaryOp::*;
        let width = a.width;
        let log = |bits: &Self| {
            bits.constant_value().filter(|value| value.is_power_of_two()).map(Word::ilog2)
        };
        let amount = least.min((width - 1).into()) as u32;
        let none = Self::new(width, Word::MAX, Word::MAX);
        let exact = flags.contains(Flags::EXACT);
        match op {
            Add => a.sum(b, 0),
            Sub => a.sum(&b.complement(), 1),
            Mul => match (log(a), log(b)) {
                (_, Some(amount)) => a.shifted(Shl, amount),
                (Some(amount), _) => b.shifted(Shl, amount),
                _ => {
                    let run = (a.low_run() + b.low_zeros()).min(b.low_run() + a.low_zeros());
                    Self::part_of(width, a.ones.wrapping_mul(b.ones), low_bits(run))
                }
            },
            UDiv | SDiv if exact && a.ones != 0 && a.most_low_zeros() < b.low_zeros() => none,
            UDiv if let Some(amount) = log(b) => a.shifted(LShr, amount),
            UDiv | SDiv if exact => {
                Self::with_low_zeros(width, a.low_zeros().saturating_sub(b.most_low_zeros()))
            }
            URem | SRem => Self::part_of(width, a.ones, a.known() & low_bits(b.low_zeros())),
            LShr | AShr if exact && a.most_low_zeros() < amount => none,
            Shl | LShr | AShr if b.constant_value().is_some() => a.shifted(op, amount),
            Shl => Self::with_low_zeros(width, a.low_zeros() + amount),
            And => Self { width, zeros: a.zeros | b.zeros, ones: a.ones & b.ones },
            Or if flags.contains(Flags::DISJOINT) && a.ones & b.ones != 0 => none,
            Or => Self { width, zeros: a.zeros & b.zeros, ones: a.ones | b.ones },
            Xor => Self::part_of(width, a.ones ^ b.ones, a.known() & b.known()),
            UMin | UMax | SMin | SMax => a.join(b),
            _ => Self::unknown(width),
        }
    }

    /// The bits of the result, and bounds on it.
    pub fn unary_rule(&self, op: UnaryOp) -> (Self, Span) {
        use UnaryOp::*;
        let width = self.width;
        let anything = Span { lo: 0, hi: mask(width) };
        let counts = |lo: u32, hi: u32| (Self::unknown(width), Span::new(lo.into(), hi.into()));
        let moved = |bits| concrete::unary(op, Flags::empty(), width, bits).unwrap_or(0);
        match op {
            Ctpop => counts(self.ones.count_ones(), self.possible().count_ones()),
            Cttz => counts(self.low_zeros(), self.most_low_zeros()),
            Ctlz => counts(0, width),
            Bswap | BitReverse => (Self::new(width, moved(self.zeros), moved(self.ones)), anything),
            Abs => {
                let mut bits = Self::new(width, Word::MAX, Word::MAX);
                if self.ones & sign_bit(width) == 0 {
                    bits = bits.join(&Self { zeros: self.zeros | sign_bit(width), ..*self });
                }
                if self.zeros & sign_bit(width) == 0 {
                    bits =
                        bits.join(&self.complement().sum(&Self::with_low_zeros(width, width), 1));
                }
                (bits, anything)
            }
        }
    }

    pub fn cast_rule(&self, op: CastOp, to: u32) -> Self {
        let extended = |bits| signed(self.width, bits) as Word;
        match op {
            CastOp::Trunc | CastOp::ZExt => Self::new(to, !self.possible(), self.ones),
            CastOp::SExt => Self::new(to, extended(self.zeros), extended(self.ones)),
        }
    }
}
