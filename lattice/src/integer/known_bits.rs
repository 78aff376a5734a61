//! The domain of bits that are the same in every member.

use super::facts::Facts;
use super::spans::{Span, Spans};
use super::wire::Wire;
use super::word::{low_bits, mask, sign_bit, smear};
use super::{BinaryOp, CastOp, Flags, Int, UnaryOp};
use crate::{Lattice, Meet, assign};

/// The bits that are 0 in every member, and those that are 1. With no member, every bit is both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct KnownBits {
    pub(super) width: u32,
    pub(super) zeros: u128,
    pub(super) ones: u128,
}

impl KnownBits {
    /// The integers of `width` bits that have `zeros` clear and `ones` set.
    #[inline]
    pub fn new(width: u32, zeros: u128, ones: u128) -> Self {
        let all = mask(width);
        if zeros & ones & all == 0 {
            Self { width, zeros: zeros & all, ones: ones & all }
        } else {
            Self { width, zeros: all, ones: all }
        }
    }

    /// The bits that are clear in every member.
    #[inline]
    pub fn zeros(&self) -> u128 {
        self.zeros
    }

    /// The bits that are set in every member.
    #[inline]
    pub fn ones(&self) -> u128 {
        self.ones
    }

    pub(super) fn unknown(width: u32) -> Self {
        Self { width, zeros: 0, ones: 0 }
    }

    /// The bits of `value` that `known` selects.
    pub(super) fn part_of(width: u32, value: u128, known: u128) -> Self {
        let known = known & mask(width);
        Self { width, zeros: !value & known, ones: value & known }
    }

    /// What the ends of the halves have in common from the top down.
    pub(super) fn of_spans(spans: &Spans) -> Self {
        let mut bits = Self::new(spans.width, u128::MAX, u128::MAX);
        for half in spans.halves.into_iter().filter(|half| !half.is_empty()) {
            let shared = !smear(half.lo ^ half.hi);
            bits.zeros &= !half.lo & shared;
            bits.ones &= half.lo & shared;
        }
        bits
    }

    pub(super) fn facts(&self) -> Facts {
        Facts { bits: *self, ..Facts::any(self.width) }.reduced()
    }

    pub(super) fn of_facts(facts: &Facts) -> Self {
        facts.bits
    }

    pub(super) fn known(&self) -> u128 {
        self.zeros | self.ones
    }

    /// The bits that are set in some member.
    pub(super) fn possible(&self) -> u128 {
        !self.zeros & mask(self.width)
    }

    /// How many of the lowest bits are all known.
    pub(super) fn low_run(&self) -> u32 {
        self.known().trailing_ones()
    }

    pub(super) fn low_zeros(&self) -> u32 {
        self.zeros.trailing_ones()
    }

    pub(super) fn most_low_zeros(&self) -> u32 {
        self.ones.trailing_zeros().min(self.width)
    }

    pub(super) fn admits(&self, value: u128) -> bool {
        (value & self.zeros) | (!value & self.ones) == 0
    }

    pub(super) fn complement(&self) -> Self {
        Self { zeros: self.ones, ones: self.zeros, ..*self }
    }

    /// The least member that is at least `value`.
    pub(super) fn next(&self, value: u128) -> Option<u128> {
        let wrong = smear((value & self.zeros) | (!value & self.ones));
        if self.ones & wrong >= value & wrong {
            return Some((value & !wrong) | (self.ones & wrong));
        }
        let raisable = !value & self.possible() & !wrong;
        let raised = raisable & raisable.wrapping_neg();
        (raised != 0).then(|| (value & raised.wrapping_neg()) | raised | self.ones)
    }

    fn constant_value(&self) -> Option<u128> {
        (self.known() == mask(self.width)).then_some(self.ones)
    }

    fn with_low_zeros(width: u32, count: u32) -> Self {
        Self::part_of(width, 0, low_bits(count))
    }

    fn sum(&self, other: &Self, carry: u128) -> Self {
        let least = self.ones.wrapping_add(other.ones).wrapping_add(carry);
        let most = self.possible().wrapping_add(other.possible()).wrapping_add(carry);
        Self::part_of(self.width, least, self.known() & other.known() & !(least ^ most))
    }

    fn shifted(&self, op: BinaryOp, amount: u32) -> Self {
        let width = self.width;
        let signed = |bits| (Int::new(width, bits).signed() >> amount) as u128;
        let (zeros, ones) = match op {
            BinaryOp::Shl => (!(!self.zeros << amount), self.ones << amount),
            BinaryOp::LShr => (!(self.possible() >> amount), self.ones >> amount),
            _ => (signed(self.zeros), signed(self.ones)),
        };
        Self::new(width, zeros, ones)
    }

    /// What intervals cannot tell of `op`: mostly the low bits. `least` is the least right operand.
    #[inline]
    pub(super) fn rule(op: BinaryOp, flags: Flags, a: &Self, b: &Self, least: u128) -> Self {
        use BinaryOp::*;
        let width = a.width;
        let log = |bits: &Self| {
            bits.constant_value().filter(|value| value.is_power_of_two()).map(u128::ilog2)
        };
        let amount = least.min((width - 1).into()) as u32;
        let none = Self::new(width, u128::MAX, u128::MAX);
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
            UMin | UMax | SMin | SMax => {
                Self { width, zeros: a.zeros & b.zeros, ones: a.ones & b.ones }
            }
            _ => Self::unknown(width),
        }
    }

    /// The bits of the result, and bounds on it.
    pub(super) fn unary_rule(&self, op: UnaryOp) -> (Self, Span) {
        use UnaryOp::*;
        let width = self.width;
        let anything = Span { lo: 0, hi: mask(width) };
        let counts = |lo: u32, hi: u32| (Self::unknown(width), Span::new(lo.into(), hi.into()));
        let moved =
            |bits| op.evaluate(Flags::empty(), Int::new(width, bits)).map_or(0, Int::unsigned);
        match op {
            Ctpop => counts(self.ones.count_ones(), self.possible().count_ones()),
            Cttz => counts(self.low_zeros(), self.most_low_zeros()),
            Ctlz => counts(0, width),
            Bswap | BitReverse => (Self::new(width, moved(self.zeros), moved(self.ones)), anything),
            Abs => {
                let mut bits = Self::new(width, u128::MAX, u128::MAX);
                if self.ones & sign_bit(width) == 0 {
                    bits.join(&Self { zeros: self.zeros | sign_bit(width), ..*self });
                }
                if self.zeros & sign_bit(width) == 0 {
                    bits.join(&self.complement().sum(&Self::with_low_zeros(width, width), 1));
                }
                (bits, anything)
            }
        }
    }

    pub(super) fn cast_rule(&self, op: CastOp, to: u32) -> Self {
        let extended = |bits| Int::new(self.width, bits).signed() as u128;
        match op {
            CastOp::Trunc | CastOp::ZExt => Self::new(to, !self.possible(), self.ones),
            CastOp::SExt => Self::new(to, extended(self.zeros), extended(self.ones)),
        }
    }
}

impl Lattice for KnownBits {
    #[inline]
    fn join(&mut self, other: &Self) -> bool {
        assign(
            self,
            Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones, ..*self },
        )
    }
}

impl Meet for KnownBits {
    #[inline]
    fn meet(&mut self, other: &Self) -> bool {
        assign(self, Self::new(self.width, self.zeros | other.zeros, self.ones | other.ones))
    }
}
