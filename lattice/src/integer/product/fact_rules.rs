//! Operations on the reduced product: each part by its own rule, then one reduction.

use super::word::{divide, gcd, mask};
use super::{Bits, Class, Facts, Span, Spans, Word, concrete};
use crate::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};

impl Facts {
    fn of_result(width: u32, result: Option<Word>) -> Self {
        result.map_or(Self::none(width), |value| Self::point(width, value))
    }

    pub fn binary(op: BinaryOp, flags: Flags, left: &Self, right: &Self) -> Self {
        if let (Some(a), Some(b)) = (left.as_constant(), right.as_constant()) {
            return Self::of_result(left.width(), concrete::binary(op, flags, left.width(), a, b));
        }
        let spans = Spans::binary(op, flags, &left.spans, &right.spans);
        if spans.is_empty() {
            return Self::none(left.width());
        }
        let op = if left.spans.is_non_negative() && right.spans.is_non_negative() {
            unsigned_twin(op)
        } else {
            op
        };
        let bits = Bits::rule(op, flags, &left.bits, &right.bits, right.least());
        let class = if left.class.is_any() && right.class.is_any() {
            None
        } else {
            class_rule(op, flags, left, right)
        };
        Self { spans, bits, class: class.unwrap_or(Class::ANY) }.reduced()
    }

    pub fn unary(&self, op: UnaryOp, flags: Flags) -> Self {
        let width = self.width();
        if self.is_empty() || self.as_constant().is_some() {
            return Self::of_result(
                width,
                self.as_constant().and_then(|x| concrete::unary(op, flags, width, x)),
            );
        }
        if op == UnaryOp::Bswap && !width.is_multiple_of(8) {
            return Self::none(width);
        }
        let (bits, bounds) = self.bits.unary_rule(op);
        let spans = self.spans.unary(op, flags).intersect(&Spans::of_span(width, bounds));
        let unchanged = op == UnaryOp::Abs && self.spans.is_non_negative();
        Self { spans, bits, class: if unchanged { self.class } else { Class::ANY } }.reduced()
    }

    pub fn cast(&self, op: CastOp, flags: Flags, to: u32) -> Self {
        let Span { lo, hi } = self.spans.unsigned();
        // The congruence survives if every member moves by the same amount.
        let shifts_evenly = || match op {
            CastOp::ZExt => true,
            CastOp::SExt => self.spans.halves.iter().any(|half| half.is_empty()),
            CastOp::Trunc => flags.contains(Flags::NUW) || lo ^ hi <= mask(to),
        };
        let class = (!self.class.is_any() && shifts_evenly())
            .then(|| concrete::cast(op, Flags::empty(), self.width(), to, lo))
            .flatten()
            .map_or(Class::ANY, |least| Class::new(self.class.modulus, least));
        let (spans, bits) = (self.spans.cast(op, flags, to), self.bits.cast_rule(op, to));
        Self { spans, bits, class }.reduced()
    }

    pub fn compare(predicate: Predicate, flags: Flags, left: &Self, right: &Self) -> Option<bool> {
        let differ = || {
            (left.bits.zeros & right.bits.ones) | (left.bits.ones & right.bits.zeros) != 0
                || !Class::new(gcd(left.class.modulus, right.class.modulus), left.class.remainder)
                    .contains(right.class.remainder)
        };
        if matches!(predicate, Predicate::Eq | Predicate::Ne) && differ() {
            return Some(predicate == Predicate::Ne);
        }
        Spans::compare(predicate, flags, &left.spans, &right.spans)
    }

    pub fn overflows(op: BinaryOp, flags: Flags, left: &Self, right: &Self) -> Option<bool> {
        use BinaryOp::*;
        let exact = flags.contains(Flags::EXACT);
        let divides = |divisor: Word| {
            divisor != 0 && [left.stride(), left.least()].iter().all(|&x| divide(x, divisor).1 == 0)
        };
        let keeps_bits = match op {
            Or if flags.contains(Flags::DISJOINT) => {
                left.bits.possible() & right.bits.possible() == 0
            }
            LShr | AShr if exact => right.spans.unsigned().hi <= left.bits.low_zeros().into(),
            UDiv | SDiv if exact => right.as_constant().is_some_and(|divisor| {
                let all_non_negative =
                    left.spans.is_non_negative() && right.spans.is_non_negative();
                (op == UDiv || all_non_negative || divisor.is_power_of_two()) && divides(divisor)
            }),
            _ => true,
        };
        if keeps_bits && !Spans::may_fail(op, flags, &left.spans, &right.spans) {
            return Some(false);
        }
        Self::binary(op, flags, left, right).is_empty().then_some(true)
    }

    pub fn refine(&self, predicate: Predicate, other: &Self) -> Self {
        if other.is_empty() {
            return *other;
        }
        if predicate == Predicate::Eq {
            return self.intersect(other);
        }
        self.within(&other.spans.satisfying(predicate))
    }

    pub fn within(&self, allowed: &Spans) -> Self {
        if allowed.hole.size() == 1 && !self.contains(allowed.hole.lo) {
            return *self;
        }
        let kept = Self { spans: self.spans.intersect(allowed), ..*self }.reduced();
        if kept.is_empty() || kept.class.leq(self.class) { kept } else { *self }
    }
}

/// The operation that does the same as `op` on operands that are not negative.
fn unsigned_twin(op: BinaryOp) -> BinaryOp {
    match op {
        BinaryOp::SDiv => BinaryOp::UDiv,
        BinaryOp::SRem => BinaryOp::URem,
        BinaryOp::AShr => BinaryOp::LShr,
        _ => op,
    }
}

/// Wrapping takes away a power of two, so an odd modulus lasts only if all results wrap alike.
/// The ends of the operands are members, and so give a result to take the remainder from.
#[inline]
fn class_rule(op: BinaryOp, flags: Flags, left: &Facts, right: &Facts) -> Option<Class> {
    use BinaryOp::*;
    let all = mask(left.width());
    let (a, b) = (left.spans.unsigned(), right.spans.unsigned());
    let (x, y) = (left.class, right.class);
    let non_negative = left.spans.is_non_negative() && right.spans.is_non_negative();
    let promised = flags.contains(Flags::NUW) || (flags.contains(Flags::NSW) && non_negative);
    let fits = |value: Option<Word>| value.is_some_and(|value| value <= all);
    let power = |amount: Word| -> Word { 1 << amount.min((left.width() - 1).into()) };
    let (modulus, member) = match op {
        Add | Sub | Or | UMin | UMax | SMin | SMax if x.is_any() || y.is_any() => return None,
        Add if promised || fits(a.lo.checked_add(b.lo)) == fits(a.hi.checked_add(b.hi)) => {
            (gcd(x.modulus, y.modulus), a.lo.wrapping_add(b.lo))
        }
        Or if flags.contains(Flags::DISJOINT)
            || left.bits.possible() & right.bits.possible() == 0 =>
        {
            (gcd(x.modulus, y.modulus), a.lo.wrapping_add(b.lo))
        }
        Sub if flags.contains(Flags::NUW) || (a.hi < b.lo) == (a.lo < b.hi) => {
            (gcd(x.modulus, y.modulus), a.hi.wrapping_sub(b.lo))
        }
        Mul if promised || fits(a.hi.checked_mul(b.hi)) => {
            let (first, second) =
                (x.modulus.checked_mul(y.factor())?, y.modulus.checked_mul(x.factor())?);
            (gcd(first, second), a.lo.wrapping_mul(b.lo))
        }
        Shl if x.is_any() => return None,
        Shl if flags.contains(Flags::NUW)
            || (flags.contains(Flags::NSW) && left.spans.is_non_negative())
            || fits(a.hi.checked_mul(power(b.hi))) =>
        {
            (if b.lo == b.hi { x.modulus } else { x.factor() }, a.lo.wrapping_mul(power(b.lo)))
        }
        UDiv | LShr if b.lo == b.hi && !x.is_any() => {
            let divisor = if op == UDiv { b.lo } else { power(b.lo) };
            let (modulus, rest) = divide(left.stride(), divisor);
            (rest == 0).then(|| (modulus, divide(a.lo, divisor).0))?
        }
        URem => (gcd(x.modulus, y.factor()), a.lo),
        UMin | UMax | SMin | SMax => (x.common_modulus(y), a.lo),
        _ => return None,
    };
    Some(Class::odd(modulus, member & all))
}
