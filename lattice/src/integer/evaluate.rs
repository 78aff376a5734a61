//! Concrete arithmetic: the meaning that every integer domain is tested against.

use super::{BinaryOp, CastOp, Flags, Int, Predicate, UnaryOp};

impl BinaryOp {
    /// The result on two integers of one width, or `None` for poison or undefined behaviour.
    ///
    /// Flags that mean nothing on this operation are ignored.
    pub fn evaluate(self, flags: Flags, left: Int, right: Int) -> Option<Int> {
        let (width, a, b) = (left.width(), left.unsigned(), right.unsigned());
        by_width!(width, |on| on::concrete::binary(self, flags, width, on::word(a), on::word(b))
            .map(|bits| on::int(width, bits)))
    }
}

impl UnaryOp {
    /// The result, or `None` for poison and for a `bswap` of what is not a whole number of bytes.
    pub fn evaluate(self, flags: Flags, operand: Int) -> Option<Int> {
        let (width, bits) = (operand.width(), operand.unsigned());
        by_width!(width, |on| on::concrete::unary(self, flags, width, on::word(bits))
            .map(|bits| on::int(width, bits)))
    }
}

impl CastOp {
    /// The operand at the width `to`, or `None` for poison.
    #[inline]
    pub fn evaluate(self, flags: Flags, to: u32, operand: Int) -> Option<Int> {
        let (from, bits) = (operand.width(), operand.unsigned());
        by_width!(from.max(to), |on| on::concrete::cast(self, flags, from, to, on::word(bits))
            .map(|bits| on::int(to, bits)))
    }
}

impl Predicate {
    /// The outcome on two integers of one width, or `None` for poison.
    #[inline]
    pub fn evaluate(self, flags: Flags, left: Int, right: Int) -> Option<bool> {
        let (width, a, b) = (left.width(), left.unsigned(), right.unsigned());
        by_width!(width, |on| on::concrete::compare(self, flags, width, on::word(a), on::word(b)))
    }
}
