//! Integer operations, computed exactly in wider numbers. `None` is poison.

use tarski_lattice::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};

use super::Stop;
use super::value::{Val, mask, signed};

fn fits_signed(width: u32, exact: i128) -> bool {
    i128::from(signed(width, exact as u64)) == exact
}

/// Refuses a division that traps for some choice of its operands.
pub fn check_division(op: BinaryOp, width: u32, left: &Val, right: &Val) -> Result<(), Stop> {
    let may_be = |value: &Val, bits| {
        *value == Val::Poison
            || value.is_partial()
            || value.members().iter().any(|it| it.bits == bits)
    };
    let is_signed = matches!(op, BinaryOp::SDiv | BinaryOp::SRem);
    let divides = is_signed || matches!(op, BinaryOp::UDiv | BinaryOp::URem);
    let overflows = is_signed && may_be(left, 1 << (width - 1)) && may_be(right, mask(width));
    if divides && (may_be(right, 0) || overflows) {
        return Err(Stop::Undefined("a division traps"));
    }
    Ok(())
}

pub fn binary(op: BinaryOp, flags: Flags, width: u32, a: u64, b: u64) -> Option<u64> {
    use BinaryOp::*;
    let (ua, ub) = (i128::from(a), i128::from(b));
    let (sa, sb) = (i128::from(signed(width, a)), i128::from(signed(width, b)));
    let most = i128::from(mask(width));
    let wrapping = |unsigned: i128, signed: i128| {
        let breaks = flags.contains(Flags::NUW) && !(0..=most).contains(&unsigned)
            || flags.contains(Flags::NSW) && !fits_signed(width, signed);
        (!breaks).then_some(signed)
    };
    let exact = |result, lost| (lost == 0 || !flags.contains(Flags::EXACT)).then_some(result);
    let clamp_signed = |exact: i128| exact.clamp(-(most >> 1) - 1, most >> 1);
    let power = || (b < width.into()).then(|| 1i128 << b);
    let result = match op {
        Add => wrapping(ua + ub, sa + sb)?,
        Sub => wrapping(ua - ub, sa - sb)?,
        Mul => wrapping(ua.saturating_mul(ub), sa * sb)?,
        Shl => wrapping(ua * power()?, sa * power()?)?,
        UDiv => exact(ua / ub, ua % ub)?,
        SDiv => exact(sa / sb, sa % sb)?,
        URem => ua % ub,
        SRem => sa % sb,
        LShr => exact(ua / power()?, ua % power()?)?,
        AShr => exact(sa.div_euclid(power()?), ua % power()?)?,
        And => ua & ub,
        Or => (a & b == 0 || !flags.contains(Flags::DISJOINT)).then_some(ua | ub)?,
        Xor => ua ^ ub,
        UMin => ua.min(ub),
        UMax => ua.max(ub),
        SMin => sa.min(sb),
        SMax => sa.max(sb),
        UAddSat => (ua + ub).min(most),
        USubSat => (ua - ub).max(0),
        UShlSat => (ua * power()?).min(most),
        SAddSat => clamp_signed(sa + sb),
        SSubSat => clamp_signed(sa - sb),
        SShlSat => clamp_signed(sa * power()?),
        _ => unimplemented!("{op:?}"),
    };
    Some(result as u64 & mask(width))
}

pub fn unary(op: UnaryOp, flags: Flags, width: u32, a: u64) -> Option<u64> {
    let unless = |edge| (a != edge || !flags.contains(Flags::EDGE_IS_POISON)).then_some(());
    let spare = 64 - width;
    Some(match op {
        UnaryOp::Abs => unless(1 << (width - 1)).map(|()| signed(width, a).unsigned_abs())?,
        UnaryOp::Ctpop => a.count_ones().into(),
        UnaryOp::Ctlz => unless(0).map(|()| a.leading_zeros() - spare)?.into(),
        UnaryOp::Cttz => unless(0).map(|()| a.trailing_zeros().min(width))?.into(),
        UnaryOp::Bswap => a.swap_bytes() >> spare,
        UnaryOp::BitReverse => a.reverse_bits() >> spare,
        _ => unimplemented!("{op:?}"),
    })
}

pub fn cast(op: CastOp, flags: Flags, from: u32, to: u32, a: u64) -> Option<u64> {
    let result = mask(to) & if op == CastOp::SExt { signed(from, a) as u64 } else { a };
    let breaks = flags.contains(Flags::NUW) && result != a
        || flags.intersects(Flags::NSW | Flags::NNEG) && signed(to, result) != signed(from, a);
    (!breaks).then_some(result)
}

pub fn compare(predicate: Predicate, flags: Flags, width: u32, a: u64, b: u64) -> Option<bool> {
    let (sa, sb) = (signed(width, a), signed(width, b));
    let holds = match predicate {
        Predicate::Eq => a == b,
        Predicate::Ne => a != b,
        Predicate::Ult => a < b,
        Predicate::Ule => a <= b,
        Predicate::Ugt => a > b,
        Predicate::Uge => a >= b,
        Predicate::Slt => sa < sb,
        Predicate::Sle => sa <= sb,
        Predicate::Sgt => sa > sb,
        Predicate::Sge => sa >= sb,
    };
    (!flags.contains(Flags::SAMESIGN) || (sa < 0) == (sb < 0)).then_some(holds)
}
