//! One access to an object.

use tarski_ir::{FunctionId, GlobalId, InstId, TypeId};

use super::Offsets;

pub(super) type Place = (FunctionId, InstId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AccessKind {
    Load(TypeId),
    /// Any other read.
    Read,
    Store(TypeId),
    /// Sets the bytes to zero.
    Clear,
    /// Copies from this offset of a constant global.
    Copy(GlobalId, i64),
    /// Makes the contents meaningless.
    Reset,
    /// Any other write.
    Write,
    Free,
}

impl AccessKind {
    pub fn reads(self) -> bool {
        matches!(self, Self::Load(_) | Self::Read)
    }

    pub fn writes(self) -> bool {
        !self.reads() && self != Self::Free
    }
}

/// One instruction that may access an object.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MemoryAccess {
    pub kind: AccessKind,
    pub function: FunctionId,
    pub inst: InstId,
    pub offsets: Offsets,
    /// In bytes, or `u64::MAX` for all that follow.
    pub size: u64,
    /// The instruction, in the function that names the object, through which this one is run.
    pub via: Place,
    /// How many calls lie between the two.
    pub depth: u8,
    /// Whether the pointer is certain to be into this object, and into its latest instance.
    pub is_direct: bool,
    /// For a write, the index of its group.
    pub group: u8,
}
