//! Cuts values into bytes, and puts them together again.

use tarski_lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers};

use super::{Data, Lost, Undefined, Val, mask};
use crate::Cause;

/// The most bytes that an integer can have.
pub(super) const MAX_INT: u64 = Int::MAX_WIDTH as u64 / 8;

/// `size` of the `whole` bytes of a value, above its `low` least significant ones.
pub(super) fn slice(val: &Val, whole: u64, low: u64, size: u64, lost: &mut Lost) -> Val {
    if size == whole {
        return val.clone();
    }
    let undefined =
        if whole <= 8 { val.undefined.map(|bits| bits >> (8 * low)) } else { val.undefined };
    let mut part = Val::any(undefined.within(8 * size), val.cause);
    match &val.data {
        // The part may be initialised where the whole is not, and nothing is known of it then.
        _ if val.undefined.is_possible() => {}
        _ if val.is_zero() && size <= MAX_INT => part = Val::constant(8 * size as u32, 0),
        Data::Int(members) if u64::from(members.width()) == 8 * whole => {
            let (width, none) = (members.width(), Flags::empty());
            let by = Integers::constant(Int::new(width, (8 * low).into()));
            let shifted = Integers::binary(BinaryOp::LShr, none, width, members, &by);
            part.data =
                Data::int(Integers::cast(CastOp::Trunc, none, width, 8 * size as u32, &shifted));
        }
        _ => {}
    }
    val.lose(lost);
    part
}

/// The value of some parts with their sizes, the least significant first.
pub(super) fn compose(parts: &[(Val, u64)], lost: &mut Lost) -> Val {
    let size: u64 = parts.iter().map(|(_, size)| size).sum();
    if size > MAX_INT {
        let byte = blur(parts.iter().map(|(val, size)| (val, *size)), lost);
        return Val { undefined: byte.undefined.spread(), ..byte };
    }
    let (mut undefined, mut cause, mut bits, mut low) = (Undefined::NONE, Cause::Paths, Some(0), 0);
    for (part, own) in parts {
        let placed = |bits: u64| bits << (8 * low);
        undefined =
            undefined.and(if size <= 8 { part.undefined.map(placed) } else { part.undefined });
        let known = part.as_constant().filter(|only| u64::from(only.width()) == 8 * own);
        let known = if part.is_zero() { Some(0) } else { known.map(Int::unsigned) };
        bits = bits.zip(known).map(|(bits, known)| bits | known << (8 * low));
        (cause, low) = (cause.max(part.cause), low + own);
        part.lose(lost);
    }
    if size > 8 {
        undefined = blur(parts.iter().map(|(val, size)| (val, *size)), lost).undefined.spread();
    }
    let mut whole = Val::any(undefined, cause);
    if parts.iter().any(|(part, _)| part.data == Data::Nothing) {
        whole.data = Data::Nothing;
    } else if let Some(bits) = bits {
        whole.data = Data::Int(Integers::constant(Int::new(8 * size as u32, bits)));
    }
    whole
}

/// A byte that covers each byte of some values with their sizes.
pub(super) fn blur<'v>(parts: impl Iterator<Item = (&'v Val, u64)>, lost: &mut Lost) -> Val {
    let (mut undefined, mut cause) = (None, Cause::Paths);
    for (part, size) in parts {
        let own = match part.undefined {
            whole if whole.must == mask(size.saturating_mul(8)) => whole.spread(),
            partial => partial.uncertain(),
        };
        undefined = Some(undefined.map_or(own, |others| own.or(others)));
        cause = cause.max(part.cause);
        part.lose(lost);
    }
    Val::any(undefined.unwrap_or(Undefined::NONE).within(8), cause)
}
