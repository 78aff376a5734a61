//! Changes to a program, as plain data. Ids are those of the program before any edit.

use crate::{BlockId, Claim, FunctionId, InstId, Literal, Position, Use, Value};

/// All changes to a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edits {
    /// The changes within functions, by rising id.
    pub functions: Vec<FunctionEdits>,
    /// Internal functions to delete. What still refers to one is never run, and gets poison.
    pub deleted: Vec<FunctionId>,
}

/// The changes within one function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionEdits {
    /// The function.
    pub function: FunctionId,
    /// The changes. They come in any order, and the effect is as if made in the order of [`Edit`].
    pub edits: Vec<Edit>,
}

/// One change within a function.
///
/// After all of them, blocks that no path reaches are deleted, and so are computations with no
/// effect that lost their last use. An edit inside deleted code has no effect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Writes a claim as an [attribute](Claim::attribute), in place of any of its kind, and drops
    /// those that it makes redundant or that LLVM forbids beside it. The position is neither
    /// floating nor under a context.
    SetAttribute(Position, Claim),
    /// Drops the `memory` attribute of a function or call, or a parameter's `noalias`. The claim
    /// only names the attribute.
    RemoveAttribute(Position, Claim),
    /// Replaces one operand.
    ReplaceUse(Use, Literal),
    /// Replaces a parameter or result wherever it is used. The instruction stays if it has effects.
    ReplaceValue(Value, Literal),
    /// Makes an indirect call go straight to a function with the same signature.
    SetCallee(InstId, FunctionId),
    /// Replaces a call to an allocator by a new stack slot in the entry block. No call in the
    /// function keeps a `tail` marker.
    MoveToStack {
        /// The call, which is no invoke.
        allocation: InstId,
        /// The size in bytes.
        size: u64,
        /// The alignment, as a power of two.
        align_log2: u8,
        /// Whether to clear the slot where the call was.
        is_zeroed: bool,
    },
    /// Deletes a load, store or call (no invoke) whose result is unused or replaced.
    Delete(InstId),
    /// Turns an invoke into a call that is followed by a jump.
    DropUnwindEdge(InstId),
    /// Makes a branch, switch or indirect branch go to one of its successors, always.
    JumpTo(InstId, BlockId),
    /// Takes out the cases of a switch that go to these blocks. If the default is among them, it
    /// goes to a new block that holds `unreachable`.
    DropCases(InstId, Vec<BlockId>),
    /// Gives an invoke that never returns a new normal successor that holds `unreachable`.
    DropNormalEdge(InstId),
    /// Replaces an instruction, and the rest of its block, by `unreachable`. It is no phi or pad.
    Unreachable(InstId),
}
