//! Masks and extremes of a width.

/// The low `width` bits, for a width from 1 to 128.
#[inline]
pub(crate) fn mask(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

#[inline]
pub(crate) fn signed_max(width: u32) -> i128 {
    i128::MAX >> (128 - width)
}

#[inline]
pub(crate) fn signed_min(width: u32) -> i128 {
    i128::MIN >> (128 - width)
}
