//! The abstract value and its value set. Each holds the other, since a struct's fields are values.

use std::sync::Arc;

use tarski_ir::ConstId;
use tarski_lattice::Integers;

use super::{Components, Float, Pointer};

bitflags::bitflags! {
    /// What a value may be besides an ordinary one. With no mark, it is `noundef`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Marks: u8 {
        /// It may be undef, and so differ from one use to the next.
        const UNDEF = 1;
        /// It may be poison.
        const POISON = 2;
        /// What was found holds only for some choice of what an undef is. That may fold the value
        /// to a constant, and nothing else, so queries leave it out. It comes with `UNDEF`.
        const CHOICE = 4;
    }
}

impl Marks {
    pub(crate) const UNKNOWN: Self = Self::UNDEF.union(Self::POISON);
    pub(crate) const CHOSEN: Self = Self::UNDEF.union(Self::CHOICE);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Abs {
    pub set: ValueSet,
    pub marks: Marks,
    /// They hold for every choice, so a value that rests on one has none.
    pub components: Components,
}

/// The values that are not poison.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ValueSet {
    /// None. With no mark the value is never computed, and with `CHOICE` it is undef.
    Nothing,
    Any,
    /// One integer of at most 64 bits: its width and its bits.
    Small(u8, u64),
    Int(u8, Arc<Integers>),
    Pointer(Pointer),
    Float(Float),
    /// A struct's fields, and the constant that it is, if any. The marks are those of all fields.
    Fields(Arc<[Abs]>, Option<ConstId>),
    /// A constant of any other type.
    Constant(ConstId),
}
