//! Typed indices.

use std::fmt;
use std::num::NonZeroU32;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident $prefix:literal)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(NonZeroU32);

        impl $name {
            /// The id with this index, counted from zero.
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            /// The index, counted from zero.
            #[inline]
            pub const fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}{}", $prefix, self.index())
            }
        }
    )*};
}

ids! {
    /// A function of the program, in the order of its source.
    FunctionId "fn"
    /// A global variable, alias or ifunc of the program.
    GlobalId "global"
    /// A constant of the program. Equal constants have one id.
    ConstId "const"
    /// A type of the program.
    TypeId "type"
    /// An interned [`ValueAttributes`](crate::ValueAttributes).
    ValueAttributesId "attributes"
    /// An interned [`FunctionAttributes`](crate::FunctionAttributes).
    FunctionAttributesId "attributes"
    /// The name of a family of allocators, which free one another's blocks.
    AllocFamilyId "family"
    /// A block of one function, in the order of its source. The first is the entry.
    BlockId "block"
    /// An instruction of one function, in the order of its source.
    InstId "inst"
    /// The details of one call in a function.
    CallId "call"
    /// The details of one address computation in a function.
    GepId "gep"
}

impl ValueAttributesId {
    /// No attributes.
    pub const NONE: Self = Self::new(0);
}

impl FunctionAttributesId {
    /// No attributes.
    pub const NONE: Self = Self::new(0);
}

impl BlockId {
    /// Where a function starts.
    pub const ENTRY: Self = Self::new(0);
}

/// An operand: a [`ValueKind`] packed into four bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

/// What a [`Value`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// A parameter of the function.
    Argument(u32),
    /// The result of an instruction of the function.
    Inst(InstId),
    /// A constant.
    Const(ConstId),
}

impl Value {
    const TAG_SHIFT: u32 = 30;

    /// A parameter of the function.
    #[inline]
    pub const fn argument(index: u32) -> Self {
        Self(index)
    }

    /// Unpacks the value.
    #[inline]
    pub const fn kind(self) -> ValueKind {
        let index = self.0 & ((1 << Self::TAG_SHIFT) - 1);
        match self.0 >> Self::TAG_SHIFT {
            0 => ValueKind::Argument(index),
            1 => ValueKind::Inst(InstId::new(index as usize)),
            _ => ValueKind::Const(ConstId::new(index as usize)),
        }
    }

    /// The parameter's index, if this is one.
    #[inline]
    pub fn as_argument(self) -> Option<u32> {
        if let ValueKind::Argument(index) = self.kind() { Some(index) } else { None }
    }

    /// The instruction, if this is the result of one.
    #[inline]
    pub fn as_inst(self) -> Option<InstId> {
        if let ValueKind::Inst(inst) = self.kind() { Some(inst) } else { None }
    }

    /// The constant, if this is one.
    #[inline]
    pub fn as_const(self) -> Option<ConstId> {
        if let ValueKind::Const(constant) = self.kind() { Some(constant) } else { None }
    }
}

impl From<InstId> for Value {
    #[inline]
    fn from(inst: InstId) -> Self {
        Self(1 << Self::TAG_SHIFT | inst.index() as u32)
    }
}

impl From<ConstId> for Value {
    #[inline]
    fn from(constant: ConstId) -> Self {
        Self(2 << Self::TAG_SHIFT | constant.index() as u32)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}
