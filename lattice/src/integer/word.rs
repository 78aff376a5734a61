//! Arithmetic on raw words.

/// The low `width` bits, for a width from 1 to 128.
#[inline]
pub(crate) fn mask(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

/// The low `count` bits, for any count.
#[inline]
pub(crate) fn low_bits(count: u32) -> u128 {
    !u128::MAX.unbounded_shl(count)
}

#[inline]
pub(crate) fn sign_bit(width: u32) -> u128 {
    1 << (width - 1)
}

#[inline]
pub(crate) fn signed_max(width: u32) -> i128 {
    i128::MAX >> (128 - width)
}

#[inline]
pub(crate) fn signed_min(width: u32) -> i128 {
    i128::MIN >> (128 - width)
}

/// The highest set bit and all below it.
#[inline]
pub(crate) fn smear(bits: u128) -> u128 {
    u128::MAX.unbounded_shr(bits.leading_zeros())
}

/// Quotient and remainder, without the slow 128-bit routine where the operands allow.
#[inline]
pub(crate) fn divide(dividend: u128, divisor: u128) -> (u128, u128) {
    match (u64::try_from(dividend), u64::try_from(divisor)) {
        (Ok(a), Ok(b)) => ((a / b).into(), (a % b).into()),
        _ => (dividend / divisor, dividend % divisor),
    }
}

#[inline]
pub(crate) fn remainder(dividend: u128, divisor: u128) -> u128 {
    divide(dividend, divisor).1
}

#[inline]
pub(crate) fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b > 1 && a != 1 {
        (a, b) = (b, remainder(a, b));
    }
    if b == 0 { a } else { 1 }
}
