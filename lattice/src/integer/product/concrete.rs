//! Concrete arithmetic on words. `None` is poison or undefined behaviour.

use super::word::{divide, mask, sign_bit, signed, signed_max, signed_min};
use super::{Signed, Word};
use crate::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};

#[inline]
pub fn binary(op: BinaryOp, flags: Flags, width: u32, a: Word, b: Word) -> Option<Word> {
    use BinaryOp::*;
    let (x, y) = (signed(width, a), signed(width, b));
    let (least, greatest) = (signed_min(width), signed_max(width));
    let keeps = |flag: Flags, kept: bool| (kept || !flags.contains(flag)).then_some(());
    let wrapping = |bits: Word, unsigned: Option<Word>, exact: Option<Signed>| {
        keeps(Flags::NUW, unsigned == Some(bits & mask(width)))?;
        keeps(Flags::NSW, exact == Some(signed(width, bits)))?;
        Some(bits)
    };
    let amount = (b < Word::from(width)).then_some(b as u32);
    let bits = match op {
        Add => wrapping(a.wrapping_add(b), a.checked_add(b), x.checked_add(y))?,
        Sub => wrapping(a.wrapping_sub(b), a.checked_sub(b), x.checked_sub(y))?,
        Mul => wrapping(a.wrapping_mul(b), a.checked_mul(b), x.checked_mul(y))?,
        UDiv | URem | SDiv | SRem => {
            let is_signed = matches!(op, SDiv | SRem);
            if b == 0 || (is_signed && (x, y) == (least, -1)) {
                return None;
            }
            let (quotient, rest) =
                if is_signed { divide(x.unsigned_abs(), y.unsigned_abs()) } else { divide(a, b) };
            let (magnitude, negative) = if matches!(op, URem | SRem) {
                (rest, x < 0)
            } else {
                keeps(Flags::EXACT, rest == 0)?;
                (quotient, (x < 0) != (y < 0))
            };
            if is_signed && negative { magnitude.wrapping_neg() } else { magnitude }
        }
        Shl => {
            let shifted = (a << amount?) & mask(width);
            keeps(Flags::NUW, shifted >> amount? == a)?;
            keeps(Flags::NSW, signed(width, shifted) >> amount? == x)?;
            shifted
        }
        LShr | AShr => {
            keeps(Flags::EXACT, a.trailing_zeros() >= amount?)?;
            if op == LShr { a >> amount? } else { (x >> amount?) as Word }
        }
        And => a & b,
        Or => keeps(Flags::DISJOINT, a & b == 0).map(|()| a | b)?,
        Xor => a ^ b,
        UMin => a.min(b),
        UMax => a.max(b),
        SMin => x.min(y) as Word,
        SMax => x.max(y) as Word,
        UAddSat => a.saturating_add(b).min(mask(width)),
        SAddSat => x.saturating_add(y).clamp(least, greatest) as Word,
        USubSat => a.saturating_sub(b),
        SSubSat => x.saturating_sub(y).clamp(least, greatest) as Word,
        UShlSat => a.saturating_mul(1 << amount?).min(mask(width)),
        SShlSat => {
            let shifted = signed(width, a << amount?);
            let limit = if x < 0 { least } else { greatest };
            (if shifted >> amount? == x { shifted } else { limit }) as Word
        }
    };
    Some(bits & mask(width))
}

pub fn unary(op: UnaryOp, flags: Flags, width: u32, bits: Word) -> Option<Word> {
    use UnaryOp::*;
    let spare = Word::BITS - width;
    let at_edge = match op {
        Abs => signed(width, bits) == signed_min(width),
        Ctlz | Cttz => bits == 0,
        _ => false,
    };
    if at_edge && flags.contains(Flags::EDGE_IS_POISON) {
        return None;
    }
    let result = match op {
        Abs => signed(width, bits).unsigned_abs(),
        Ctpop => bits.count_ones().into(),
        Ctlz => (bits.leading_zeros() - spare).into(),
        Cttz => bits.trailing_zeros().min(width).into(),
        Bswap => width.is_multiple_of(8).then(|| bits.swap_bytes() >> spare)?,
        BitReverse => bits.reverse_bits() >> spare,
    };
    Some(result)
}

#[inline]
pub fn cast(op: CastOp, flags: Flags, from: u32, to: u32, bits: Word) -> Option<Word> {
    let (cut, value) = (bits & mask(to), signed(from, bits));
    let breaks = |flag: Flags, broken: bool| broken && flags.contains(flag);
    match op {
        CastOp::Trunc if breaks(Flags::NUW, cut != bits) => None,
        CastOp::Trunc if breaks(Flags::NSW, signed(to, cut) != value) => None,
        CastOp::ZExt if breaks(Flags::NNEG, value < 0) => None,
        CastOp::Trunc | CastOp::ZExt => Some(cut),
        CastOp::SExt => Some(value as Word & mask(to)),
    }
}

#[inline]
pub fn compare(predicate: Predicate, flags: Flags, width: u32, a: Word, b: Word) -> Option<bool> {
    use Predicate::*;
    let sign = sign_bit(width);
    if flags.contains(Flags::SAMESIGN) && a ^ b >= sign {
        return None;
    }
    let (x, y) = (a ^ sign, b ^ sign);
    Some(match predicate {
        Eq => a == b,
        Ne => a != b,
        Ult => a < b,
        Ule => a <= b,
        Ugt => a > b,
        Uge => a >= b,
        Slt => x < y,
        Sle => x <= y,
        Sgt => x > y,
        Sge => x >= y,
    })
}
