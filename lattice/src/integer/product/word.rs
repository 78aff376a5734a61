//! Arithmetic on raw words.

use super::{Signed, Word};

/// The low `width` bits, for a width that fits the word.
#[inline]
pub fn mask(width: u32) -> Word {
    Word::MAX >> (Word::BITS - width)
}

/// The low `count` bits, for any count.
#[inline]
pub fn low_bits(count: u32) -> Word {
    !Word::MAX.unbounded_shl(count)
}

#[inline]
pub fn sign_bit(width: u32) -> Word {
    1 << (width - 1)
}

#[inline]
pub fn signed_max(width: u32) -> Signed {
    Signed::MAX >> (Word::BITS - width)
}

#[inline]
pub fn signed_min(width: u32) -> Signed {
    Signed::MIN >> (Word::BITS - width)
}

/// The highest set bit and all below it.
#[inline]
pub fn smear(bits: Word) -> Word {
    Word::MAX.unbounded_shr(bits.leading_zeros())
}

/// Quotient and remainder, without the slow 128-bit routine where the operands allow.
#[inline]
pub fn divide(dividend: Word, divisor: Word) -> (Word, Word) {
    match (u64::try_from(dividend), u64::try_from(divisor)) {
        (Ok(a), Ok(b)) => ((a / b).into(), (a % b).into()),
        _ => (dividend / divisor, dividend % divisor),
    }
}

#[inline]
pub fn remainder(dividend: Word, divisor: Word) -> Word {
    divide(dividend, divisor).1
}

#[inline]
pub fn gcd(mut a: Word, mut b: Word) -> Word {
    while b > 1 && a != 1 {
        (a, b) = (b, remainder(a, b));
    }
    if b == 0 { a } else { 1 }
}

/// `bits` read as two's complement.
#[inline]
pub fn signed(width: u32, bits: Word) -> Signed {
    ((bits << (Word::BITS - width)) as Signed) >> (Word::BITS - width)
}
