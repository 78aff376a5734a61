//! Closed forms for the operands that programs mostly have: a constant, beside anything at all or
//! a plain interval. Each gives just what the general rules give, at a fraction of the cost.

use super::storage::{WORTH_LISTING, of_facts, of_values, pack};
use super::word::{divide, low_bits, mask, sign_bit, signed, smear};
use super::{Bits, Class, Facts, Members, Span, Spans, Word};
use crate::integer::integers::Stored;
use crate::{BinaryOp, Bounded, CastOp, Flags, Integers, Predicate};

/// The members, if they are a run of non-negative values with nothing left out.
#[inline(always)]
fn interval(integers: &Integers) -> Option<Span> {
    let Stored::Packed { width, modulus: 1, words: [lo, hi, 1, 0, 1, 0, zeros, ones], .. } =
        integers.0
    else {
        return None;
    };
    let span = Span { lo: lo.into(), hi: hi.into() };
    (Word::from(zeros | ones) == mask(width.into()) & !smear(span.lo ^ span.hi)).then_some(span)
}

/// Halves whose ends are members, and whose bits in `zeros` are clear. Few members are left to the
/// general rules, which list them.
#[inline(always)]
fn finish(width: u32, halves: [Span; 2], zeros: Word) -> Option<Integers> {
    let spans = Spans::of_halves(width, halves);
    let mut bits = Bits::of_spans(&spans);
    bits.zeros |= zeros;
    let has_many = if zeros == 0 {
        halves[0].size().saturating_add(halves[1].size()) > WORTH_LISTING as Word
    } else {
        (0..WORTH_LISTING.ilog2()).fold(mask(width) & !zeros, |free, _| free & free.wrapping_sub(1))
            != 0
    };
    has_many.then(|| pack(&Facts { spans, bits, class: Class::ANY }))
}

#[inline(always)]
fn unsigned(width: u32, lo: Word, hi: Word) -> Option<Integers> {
    finish(width, Spans::of_span(width, Span { lo, hi }).halves, 0)
}

/// The values from `least`, which is negative, up to `greatest`, which is not.
#[inline(always)]
fn round_zero(width: u32, least: Word, greatest: Word) -> Option<Integers> {
    let all = mask(width);
    finish(width, [Span { lo: 0, hi: greatest }, Span { lo: least & all, hi: all }], 0)
}

/// Every value that has no bit outside `possible`.
#[inline(always)]
fn masked(width: u32, possible: Word) -> Option<Integers> {
    let (sign, all) = (sign_bit(width), mask(width));
    let halves = [Span { lo: 0, hi: possible & (sign - 1) }, Span::new(sign, possible & all)];
    finish(width, halves, !possible & all)
}

fn zero_or(width: u32, value: Word) -> Integers {
    of_values(width, &mut Members::from_slice(&[0, value]))
}

/// The multiples of `factor` by `span`, if none reaches the sign bit.
#[inline(always)]
fn scaled(width: u32, span: Span, factor: Word) -> Option<Integers> {
    let hi = span.hi.checked_mul(factor).filter(|&hi| 0 < hi && hi < sign_bit(width))?;
    let spans = Spans::of_halves(width, [Span { lo: span.lo * factor, hi }, Span::EMPTY]);
    let mut bits = Bits::of_spans(&spans);
    bits.zeros |= low_bits(factor.trailing_zeros());
    let class = Class { modulus: factor >> factor.trailing_zeros(), remainder: 0 };
    (span.size() > WORTH_LISTING as Word).then(|| pack(&Facts { spans, bits, class }))
}

#[inline]
pub fn binary(op: BinaryOp, flags: Flags, left: &Integers, constant: Word) -> Option<Integers> {
    use BinaryOp::*;
    let width = left.width();
    let (sign, all) = (sign_bit(width), mask(width));
    let amount = (constant < width.into()).then_some(constant as u32);
    let step = if op == Sub { constant.wrapping_neg() & all } else { constant };
    if !left.is_top() {
        let Span { lo, hi } = interval(left)?;
        return match op {
            Add | Sub if constant < sign => {
                let (lo, hi) = (lo.wrapping_add(step) & all, hi.wrapping_add(step) & all);
                (lo <= hi && hi < sign).then(|| unsigned(width, lo, hi))?
            }
            Add if lo >= constant.wrapping_neg() & all && !flags.contains(Flags::NUW) => {
                unsigned(width, lo.wrapping_add(step) & all, hi.wrapping_add(step) & all)
            }
            Mul => scaled(width, Span { lo, hi }, constant),
            Shl => scaled(width, Span { lo, hi }, 1 << amount?),
            LShr | AShr if flags.is_empty() => unsigned(width, lo >> amount?, hi >> amount?),
            And if constant == low_bits(constant.trailing_ones()) && hi <= constant => {
                unsigned(width, lo, hi)
            }
            _ => None,
        };
    }
    match op {
        Add | Sub if flags == Flags::NSW && step != sign => {
            let (least, greatest) = (sign.wrapping_add(step), (sign - 1).wrapping_add(step) & all);
            if step < sign {
                round_zero(width, least, sign - 1)
            } else {
                round_zero(width, sign, greatest)
            }
        }
        Add if flags == Flags::NUW => unsigned(width, constant, all),
        Sub if flags == Flags::NUW => unsigned(width, 0, all - constant),
        And if constant.is_power_of_two() => Some(zero_or(width, constant)),
        And => masked(width, constant),
        Shl if !flags.contains(Flags::NSW | Flags::NUW) => masked(width, all << amount?),
        Mul if constant.is_power_of_two()
            && constant < sign
            && !flags.contains(Flags::NSW | Flags::NUW) =>
        {
            masked(width, constant.wrapping_neg())
        }
        LShr => unsigned(width, 0, all >> amount?),
        AShr => round_zero(width, (signed(width, sign) >> amount?) as Word, (sign - 1) >> amount?),
        UDiv if constant != 0 => unsigned(width, 0, divide(all, constant).0),
        URem => unsigned(width, 0, constant.checked_sub(1)?),
        _ => None,
    }
}

#[inline]
pub fn cast(op: CastOp, flags: Flags, to: u32, operand: &Integers) -> Option<Integers> {
    let from = operand.width();
    match (op, interval(operand)) {
        (_, Some(Span { lo, hi })) if hi < sign_bit(to) => unsigned(to, lo, hi),
        _ if !operand.is_top() => None,
        (CastOp::ZExt, _) if from == 1 && flags.is_empty() => Some(zero_or(to, 1)),
        (CastOp::ZExt, _) => unsigned(to, 0, mask(from) >> u32::from(flags.contains(Flags::NNEG))),
        (CastOp::SExt, _) => round_zero(to, sign_bit(from).wrapping_neg(), sign_bit(from) - 1),
        (CastOp::Trunc, _) => None,
    }
}

#[inline]
pub fn refine(integers: &Integers, predicate: Predicate, constant: Word) -> Option<Integers> {
    use Predicate::*;
    let width = integers.width();
    let (sign, all) = (sign_bit(width), mask(width));
    let [low, high] = match interval(integers) {
        Some(span) => [span, Span::EMPTY],
        None => integers.is_top().then(|| Spans::full(width).halves)?,
    };
    if constant >= sign {
        return None;
    }
    let below =
        |end: Word| if end == 0 { Span::EMPTY } else { low.meet(Span { lo: 0, hi: end - 1 }) };
    let from = |lo: Word| low.meet(Span { lo, hi: all });
    let halves = match predicate {
        Ult => [below(constant), Span::EMPTY],
        Ule => [below(constant + 1), Span::EMPTY],
        Slt => [below(constant), high],
        Sle => [below(constant + 1), high],
        Ugt => [from(constant + 1), high],
        Uge => [from(constant), high],
        Sgt => [from(constant + 1), Span::EMPTY],
        Sge => [from(constant), Span::EMPTY],
        Ne if constant <= low.lo => [from(constant + 1), high],
        Ne if constant >= low.hi => [below(constant), high],
        Ne if !high.is_empty() => {
            let spans = Spans { width, halves: [low, high], hole: Span::point(constant) };
            return Some(of_facts(&Facts { spans, ..Facts::any(width) }));
        }
        Eq | Ne => return None,
    };
    finish(width, halves, 0)
}

#[cfg(test)]
mod tests {
    use super::super::storage::{facts, listing_if_few};
    use super::*;

    #[test]
    fn shortcuts_agree_with_the_general_rules() {
        use {BinaryOp::*, Predicate::*};
        const WIDTH: u32 = 5;
        let intervals = (0..16).flat_map(|hi| (0..hi).map(move |lo| Span { lo, hi }));
        let mut taken = 0;
        let mut agree = |short: Option<Integers>, general: Facts, case: &dyn std::fmt::Debug| {
            taken += usize::from(short.is_some());
            assert_eq!(
                short.unwrap_or(listing_if_few(&general)),
                listing_if_few(&general),
                "{case:?}"
            );
        };
        for span in intervals.chain([Span { lo: 0, hi: mask(WIDTH) }]) {
            let operand = of_facts(&Facts::of_spans(Spans::of_span(WIDTH, span)));
            let left = facts(&operand);
            let all_flags = [0, 1, 2, 3, 4, 16].map(Flags::from_bits_retain);
            for (flags, constant) in
                all_flags.into_iter().flat_map(|f| (0..32).map(move |c| (f, c)))
            {
                let right = Facts::point(WIDTH, constant);
                for op in [Add, Sub, Mul, And, Shl, LShr, AShr, UDiv, URem] {
                    let general = Facts::binary(op, flags, &left, &right);
                    agree(
                        binary(op, flags, &operand, constant),
                        general,
                        &(op, flags, span, constant),
                    );
                }
                for test in [Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge] {
                    agree(
                        refine(&operand, test, constant),
                        left.refine(test, &right),
                        &(test, span, constant),
                    );
                }
                for (op, to) in [(CastOp::Trunc, 4), (CastOp::ZExt, 7), (CastOp::SExt, 64)] {
                    agree(
                        cast(op, flags, to, &operand),
                        left.cast(op, flags, to),
                        &(op, flags, span),
                    );
                }
            }
        }
        assert!(taken > 50_000, "only {taken} shortcuts were taken");
    }
}
