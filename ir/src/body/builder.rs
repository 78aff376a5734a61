//! Builds a [`Body`].

use std::sync::OnceLock;

use super::Body;
use crate::{
    BlockId, Call, CallId, FloatFlags, Gep, GepId, InstId, Instruction, Lists, Op, TailCall,
    TypeId, Value,
};

/// Builds a [`Body`], block by block. Ids count up from zero, so an operand may name a later one.
///
/// The body must be valid by LLVM's rules: well typed, with every use dominated by its definition.
#[derive(Debug)]
pub struct BodyBuilder(Body);

impl Default for BodyBuilder {
    fn default() -> Self {
        Self::with_capacity(0, 0)
    }
}

impl BodyBuilder {
    /// An empty body with room for so many blocks and instructions.
    pub fn with_capacity(blocks: usize, instructions: usize) -> Self {
        Self(Body {
            instructions: Vec::with_capacity(instructions),
            operands: Lists::with_capacity(instructions, 2 * instructions),
            block_ends: Vec::with_capacity(blocks),
            successors: Lists::with_capacity(blocks, 2 * blocks),
            phis: Vec::new(),
            incoming: Lists::default(),
            calls: Vec::new(),
            call_instructions: Vec::new(),
            geps: Vec::new(),
            fixed: Vec::new(),
            gives_up_frame: false,
            bases: OnceLock::new(),
            cfg: OnceLock::new(),
            users: OnceLock::new(),
        })
    }

    /// Adds an instruction to the current block.
    #[inline]
    pub fn push(
        &mut self,
        op: Op,
        ty: TypeId,
        operands: impl IntoIterator<Item = Value>,
    ) -> InstId {
        let body = &mut self.0;
        let inst = InstId::new(body.instructions.len());
        body.instructions.push(Instruction { op, ty, block: BlockId::new(body.block_ends.len()) });
        body.operands.push(operands);
        if op.call().is_some() {
            body.call_instructions.push(inst);
        }
        inst
    }

    /// Adds a phi to the current block.
    pub fn push_phi(
        &mut self,
        flags: FloatFlags,
        ty: TypeId,
        incoming: &[(Value, BlockId)],
    ) -> InstId {
        let phi = self.push(Op::Phi(flags), ty, incoming.iter().map(|&(value, _)| value));
        self.0.phis.push(phi);
        self.0.incoming.push(incoming.iter().map(|&(_, block)| block));
        phi
    }

    /// Keeps the details for an [`Op::Call`] or [`Op::Invoke`].
    pub fn add_call(&mut self, call: Call) -> CallId {
        self.0.gives_up_frame |= call.tail == TailCall::Must;
        self.0.calls.push(call);
        CallId::new(self.0.calls.len() - 1)
    }

    /// Keeps the details for an [`Op::Gep`].
    pub fn add_gep(&mut self, gep: Gep) -> GepId {
        self.0.geps.push(gep);
        GepId::new(self.0.geps.len() - 1)
    }

    /// Says that the frontend cannot replace a value, so that no edit does, or rests on that.
    pub fn fix(&mut self, value: Value) {
        self.0.fixed.push(value);
    }

    /// Ends the current block, whose terminator was just pushed, and starts the next.
    pub fn end_block(&mut self, successors: impl IntoIterator<Item = BlockId>) {
        self.0.block_ends.push(self.0.instructions.len() as u32);
        self.0.successors.push(successors);
    }

    /// The finished body.
    pub fn finish(self) -> Body {
        let mut body = self.0;
        body.fixed.sort_unstable();
        body.operands.shrink_to_fit();
        body.calls.shrink_to_fit();
        body.geps.shrink_to_fit();
        body
    }
}
