//! The integer operations, with the meanings that LLVM's language reference gives them.

/// An operation on two integers of one width, giving that width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named as in the language reference")]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    UMin,
    UMax,
    SMin,
    SMax,
    UAddSat,
    SAddSat,
    USubSat,
    SSubSat,
    UShlSat,
    SShlSat,
}

/// An operation on one integer, giving the same width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named as in the language reference")]
pub enum UnaryOp {
    Abs,
    Ctpop,
    Ctlz,
    Cttz,
    Bswap,
    BitReverse,
}

/// A change of width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named as in the language reference")]
pub enum CastOp {
    Trunc,
    ZExt,
    SExt,
}

/// A comparison of two integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named as in the language reference")]
pub enum Predicate {
    Eq,
    Ne,
    Ult,
    Ule,
    Ugt,
    Uge,
    Slt,
    Sle,
    Sgt,
    Sge,
}

impl Predicate {
    /// The comparison that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        use Predicate::*;
        match self {
            Eq => Ne,
            Ne => Eq,
            Ult => Uge,
            Ule => Ugt,
            Ugt => Ule,
            Uge => Ult,
            Slt => Sge,
            Sle => Sgt,
            Sgt => Sle,
            Sge => Slt,
        }
    }

    /// The same comparison with its operands exchanged.
    pub fn swapped(self) -> Self {
        use Predicate::*;
        match self {
            Eq => Eq,
            Ne => Ne,
            Ult => Ugt,
            Ule => Uge,
            Ugt => Ult,
            Uge => Ule,
            Slt => Sgt,
            Sle => Sge,
            Sgt => Slt,
            Sge => Sle,
        }
    }
}

bitflags::bitflags! {
    /// Promises on an operation. Where one is broken, the result is poison.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u8 {
        /// No signed wrap.
        const NSW = 1;
        /// No unsigned wrap.
        const NUW = 2;
        /// A division or right shift loses no set bit.
        const EXACT = 4;
        /// The operands of an `or` share no set bit.
        const DISJOINT = 8;
        /// The operand of a `zext` is not negative.
        const NNEG = 16;
        /// The operands of a comparison have one sign.
        const SAMESIGN = 32;
        /// The operand is not zero for `ctlz` and `cttz`, and not the least integer for `abs`.
        const EDGE_IS_POISON = 64;
    }
}
