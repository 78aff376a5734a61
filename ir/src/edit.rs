//! Changes to a program, as plain data. Ids are those of the program before any edit.

use crate::{
    BlockId, Claim, FunctionId, InstId, Literal, Op, Parameter, Position, Program, Symbol,
    TypeKind, Use, Value, ValueFlags,
};

/// All changes to a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edits {
    /// The changes within functions, by rising id.
    pub functions: Vec<FunctionEdits>,
    /// Internal functions to delete. What still refers to one is never run, and gets poison.
    pub deleted: Vec<FunctionId>,
    /// Definitions to make internal, since the other edits hold only for this module's uses of them.
    pub internalized: Vec<Symbol>,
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
    /// function keeps a `tail` marker, but by [`KeepTail`](Self::KeepTail).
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
    /// Lets a call keep its `tail` marker, since it sees no block that moves to the stack.
    KeepTail(InstId),
    /// Drops `initializes` from a parameter or a call's operand.
    DropInitializes(Position),
    /// Replaces the code of a function that is never entered by a trap, so that it keeps an address of its own.
    Trap,
}

/// A frontend must make the edits that these allow, since other edits rest on them: a store goes
/// because its loads are replaced, and a free because its block is on the stack.
impl Program {
    /// Whether [`Edit::ReplaceValue`] can be made, with a literal of the value's type.
    pub fn may_replace(&self, function: FunctionId, value: Value, literal: Literal) -> bool {
        let Some(body) = self.function(function).body() else { return false };
        let is_reserved = |parameter: &Parameter| {
            self.value_attributes(parameter.attributes).flags.contains(ValueFlags::RESERVED)
        };
        // The value may be a callee, and a call that names such a function must agree with it.
        let makes_demands = match literal {
            Literal::Address(Symbol::Function(callee), _) => {
                let callee = self.function(callee);
                callee.intrinsic.is_some() || callee.parameters.iter().any(is_reserved)
            }
            _ => false,
        };
        let is_storage = match value.as_argument() {
            Some(index) => is_reserved(&self.function(function).parameters[index as usize]),
            None => value.as_inst().is_none_or(|it| matches!(body.inst(it).op, Op::Alloca { .. })),
        };
        !makes_demands && !is_storage && !body.is_fixed(value)
    }

    /// Whether [`Edit::MoveToStack`] can be made.
    pub fn may_move_to_stack(&self, function: FunctionId, allocation: InstId) -> bool {
        self.function(function).body().is_some_and(|body| {
            let instruction = body.inst(allocation);
            matches!(instruction.op, Op::Call(_))
                && self.ty(instruction.ty).kind == TypeKind::Pointer(self.stack_address_space)
                && !body.is_fixed(allocation.into())
                && !body.gives_up_frame()
        })
    }
}
