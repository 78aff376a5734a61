//! Concrete arithmetic: the meaning that every integer domain is tested against.

use super::word::{divide, mask, signed_max, signed_min};
use super::{BinaryOp, CastOp, Flags, Int, Predicate, UnaryOp};

impl BinaryOp {
    /// The result on two integers of one width, or `None` for poison or undefined behaviour.
    ///
    /// Flags that mean nothing on this operation are ignored.
    pub fn evaluate(self, flags: Flags, left: Int, right: Int) -> Option<Int> {
        use BinaryOp::*;
        let width = left.width();
        let (a, b, x, y) = (left.unsigned(), right.unsigned(), left.signed(), right.signed());
        let (least, greatest) = (signed_min(width), signed_max(width));
        let int = |bits: u128| Int::new(width, bits);
        let keeps = |flag: Flags, kept: bool| (kept || !flags.contains(flag)).then_some(());
        let wrapping = |bits: u128, unsigned: Option<u128>, signed: Option<i128>| {
            keeps(Flags::NUW, unsigned == Some(int(bits).unsigned()))?;
            keeps(Flags::NSW, signed == Some(int(bits).signed()))?;
            Some(bits)
        };
        let amount = (b < u128::from(width)).then_some(b as u32);
        let bits = match self {
            Add => wrapping(a.wrapping_add(b), a.checked_add(b), x.checked_add(y))?,
            Sub => wrapping(a.wrapping_sub(b), a.checked_sub(b), x.checked_sub(y))?,
            Mul => wrapping(a.wrapping_mul(b), a.checked_mul(b), x.checked_mul(y))?,
            UDiv | URem | SDiv | SRem => {
                let signed = matches!(self, SDiv | SRem);
                if b == 0 || (signed && (x, y) == (least, -1)) {
                    return None;
                }
                let (quotient, rest) =
                    if signed { divide(x.unsigned_abs(), y.unsigned_abs()) } else { divide(a, b) };
                let (magnitude, negative) = if matches!(self, URem | SRem) {
                    (rest, x < 0)
                } else {
                    keeps(Flags::EXACT, rest == 0)?;
                    (quotient, (x < 0) != (y < 0))
                };
                if signed && negative { magnitude.wrapping_neg() } else { magnitude }
            }
            Shl => {
                let shifted = int(a << amount?);
                keeps(Flags::NUW, shifted.unsigned() >> amount? == a)?;
                keeps(Flags::NSW, shifted.signed() >> amount? == x)?;
                shifted.unsigned()
            }
            LShr | AShr => {
                keeps(Flags::EXACT, a.trailing_zeros() >= amount?)?;
                if self == LShr { a >> amount? } else { (x >> amount?) as u128 }
            }
            And => a & b,
            Or => keeps(Flags::DISJOINT, a & b == 0).map(|()| a | b)?,
            Xor => a ^ b,
            UMin => a.min(b),
            UMax => a.max(b),
            SMin => x.min(y) as u128,
            SMax => x.max(y) as u128,
            UAddSat => a.saturating_add(b).min(mask(width)),
            SAddSat => x.saturating_add(y).clamp(least, greatest) as u128,
            USubSat => a.saturating_sub(b),
            SSubSat => x.saturating_sub(y).clamp(least, greatest) as u128,
            UShlSat => a.saturating_mul(1 << amount?).min(mask(width)),
            SShlSat => {
                let shifted = int(a << amount?).signed();
                let limit = if x < 0 { least } else { greatest };
                (if shifted >> amount? == x { shifted } else { limit }) as u128
            }
        };
        Some(int(bits))
    }
}

impl UnaryOp {
    /// The result, or `None` for poison and for a `bswap` of what is not a whole number of bytes.
    pub fn evaluate(self, flags: Flags, operand: Int) -> Option<Int> {
        use UnaryOp::*;
        let (width, bits) = (operand.width(), operand.unsigned());
        let spare = Int::MAX_WIDTH - width;
        let at_edge = match self {
            Abs => operand.signed() == signed_min(width),
            Ctlz | Cttz => bits == 0,
            _ => false,
        };
        if at_edge && flags.contains(Flags::EDGE_IS_POISON) {
            return None;
        }
        let result = match self {
            Abs => operand.signed().unsigned_abs(),
            Ctpop => bits.count_ones().into(),
            Ctlz => (bits.leading_zeros() - spare).into(),
            Cttz => bits.trailing_zeros().min(width).into(),
            Bswap => width.is_multiple_of(8).then(|| bits.swap_bytes() >> spare)?,
            BitReverse => bits.reverse_bits() >> spare,
        };
        Some(Int::new(width, result))
    }
}

impl CastOp {
    /// The operand at the width `to`, or `None` for poison.
    #[inline]
    pub fn evaluate(self, flags: Flags, to: u32, operand: Int) -> Option<Int> {
        let cut = Int::new(to, operand.unsigned());
        let breaks = |flag: Flags, broken: bool| broken && flags.contains(flag);
        match self {
            Self::Trunc if breaks(Flags::NUW, cut.unsigned() != operand.unsigned()) => None,
            Self::Trunc if breaks(Flags::NSW, cut.signed() != operand.signed()) => None,
            Self::ZExt if breaks(Flags::NNEG, operand.signed() < 0) => None,
            Self::Trunc | Self::ZExt => Some(cut),
            Self::SExt => Some(Int::from_signed(to, operand.signed())),
        }
    }
}

impl Predicate {
    /// The outcome on two integers of one width, or `None` for poison.
    #[inline]
    pub fn evaluate(self, flags: Flags, left: Int, right: Int) -> Option<bool> {
        use Predicate::*;
        let (a, b, x, y) = (left.unsigned(), right.unsigned(), left.signed(), right.signed());
        if flags.contains(Flags::SAMESIGN) && (x < 0) != (y < 0) {
            return None;
        }
        Some(match self {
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
}
