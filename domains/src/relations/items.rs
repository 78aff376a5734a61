//! The things that a variable can stand for, and the two ways to read one as a number.

use tarski_ir::{BlockId, GlobalId, Value};
use tarski_lattice::relational::Bounds;
use tarski_lattice::{Int, Predicate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Item {
    Value(Value),
    /// A field of a struct value.
    Field(Value, u32),
    /// The address of a global.
    Global(GlobalId),
    /// What memory holds now.
    Place(Place),
    /// What it held when the function was entered.
    Initial(Place),
    /// How often control has gone back to the head of a loop, since it entered the loop.
    Turns(BlockId),
    /// Any one index into an array, which stays the same throughout a call.
    Index(Place),
    /// A number of bytes that the object has from a pointer on.
    Room(Base),
}

/// A pointer that is not computed from another by a constant offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Base {
    Value(Value),
    Global(GlobalId),
}

impl From<Base> for Item {
    fn from(base: Base) -> Self {
        match base {
            Base::Value(value) => Self::Value(value),
            Base::Global(global) => Self::Global(global),
        }
    }
}

/// The whole bytes of one integer or pointer in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub base: Base,
    pub offset: i32,
    pub size: u8,
    pub is_pointer: bool,
    /// Whether it is the element at the [`Item::Index`] of the array that starts at its base.
    pub is_element: bool,
}

/// How the bits of a value are read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Unsigned,
    Signed,
}

impl Sign {
    pub fn other(self) -> Self {
        if self == Self::Signed { Self::Unsigned } else { Self::Signed }
    }

    /// The reading that a predicate orders by. Equality holds under both.
    pub fn of(predicate: Predicate) -> Option<Self> {
        use Predicate::*;
        match predicate {
            Eq | Ne => None,
            Ult | Ule | Ugt | Uge => Some(Self::Unsigned),
            Slt | Sle | Sgt | Sge => Some(Self::Signed),
        }
    }

    pub fn read(self, int: Int) -> i128 {
        if self == Self::Signed { int.signed() } else { int.unsigned() as i128 }
    }

    /// The least and the greatest reading of a type.
    pub fn limits(self, width: u32) -> (i128, i128) {
        let least = if self == Self::Signed { -(1 << (width - 1)) } else { 0 };
        (least, least + (1 << width) - 1)
    }

    pub fn all(self, width: u32) -> Bounds {
        let (least, greatest) = self.limits(width);
        Bounds::between(least, greatest)
    }
}
