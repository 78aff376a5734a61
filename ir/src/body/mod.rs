//! The code of one function.

mod builder;

use std::sync::OnceLock;

use crate::{
    BlockId, Call, Cfg, Gep, GepId, InstId, Instruction, Lists, Op, Program, Value, ValueKind,
};

pub use builder::BodyBuilder;

/// One operand of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Use {
    /// The instruction.
    pub user: InstId,
    /// Which of its operands, counted from zero.
    pub operand: u32,
}

/// Blocks of instructions in SSA form. Its graphs are made when first asked for.
#[derive(Debug)]
pub struct Body {
    instructions: Vec<Instruction>,
    operands: Lists<Value>,
    /// The first instruction past each block.
    block_ends: Vec<u32>,
    successors: Lists<BlockId>,
    phis: Vec<InstId>,
    incoming: Lists<BlockId>,
    calls: Vec<Call>,
    call_instructions: Vec<InstId>,
    geps: Vec<Gep>,
    /// The values that no edit may replace, in order.
    fixed: Vec<Value>,
    gives_up_frame: bool,
    bases: OnceLock<Box<[Value]>>,
    cfg: OnceLock<Cfg>,
    users: OnceLock<Lists<Use>>,
}

impl Body {
    /// Every block, the entry first.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = BlockId> + DoubleEndedIterator + use<> {
        (0..self.block_ends.len()).map(BlockId::new)
    }

    /// Every instruction.
    pub fn insts(&self) -> impl ExactSizeIterator<Item = InstId> + DoubleEndedIterator + use<> {
        (0..self.instructions.len()).map(InstId::new)
    }

    /// The instructions of a block, ending with its terminator.
    #[inline]
    pub fn insts_in(
        &self,
        block: BlockId,
    ) -> impl ExactSizeIterator<Item = InstId> + DoubleEndedIterator + use<> {
        (self.first(block).index()..self.block_ends[block.index()] as usize).map(InstId::new)
    }

    /// The first instruction of a block.
    #[inline]
    pub fn first(&self, block: BlockId) -> InstId {
        InstId::new(
            block.index().checked_sub(1).map_or(0, |before| self.block_ends[before] as usize),
        )
    }

    /// The last instruction of a block.
    #[inline]
    pub fn terminator(&self, block: BlockId) -> InstId {
        InstId::new(self.block_ends[block.index()] as usize - 1)
    }

    /// An instruction.
    #[inline]
    pub fn inst(&self, inst: InstId) -> &Instruction {
        &self.instructions[inst.index()]
    }

    /// The operands of an instruction, in the order that [`Op`](crate::Op) gives.
    #[inline]
    pub fn operands(&self, inst: InstId) -> &[Value] {
        self.operands.get(inst.index())
    }

    /// A number for each use, below [`use_count`](Self::use_count). Those of one user are in a row.
    #[doc(hidden)] // Not part of the API.
    #[inline]
    pub fn use_numbers(&self, inst: InstId) -> std::ops::Range<usize> {
        self.operands.span(inst.index())
    }

    /// How many operands all instructions have together.
    #[doc(hidden)] // Not part of the API.
    pub fn use_count(&self) -> usize {
        self.operands.items().len()
    }

    /// Where a block may go next, in the order that its terminator's [`Op`](crate::Op) gives.
    #[inline]
    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        self.successors.get(block.index())
    }

    /// A number for each edge, below [`edge_count`](Self::edge_count), in the order of `successors`.
    #[inline]
    pub fn edge_numbers(&self, block: BlockId) -> std::ops::Range<usize> {
        self.successors.span(block.index())
    }

    /// How many successors all blocks have together.
    pub fn edge_count(&self) -> usize {
        self.successors.items().len()
    }

    /// The block that each operand of a phi comes from. Other instructions have none.
    pub fn incoming_blocks(&self, phi: InstId) -> &[BlockId] {
        self.phis.binary_search(&phi).map_or(&[], |index| self.incoming.get(index))
    }

    /// Every call and invoke.
    #[inline]
    pub fn calls(&self) -> &[InstId] {
        &self.call_instructions
    }

    /// The details of an instruction, if it is a call or an invoke.
    #[inline]
    pub fn call(&self, inst: InstId) -> Option<&Call> {
        self.inst(inst).op.call().map(|call| &self.calls[call.index()])
    }

    /// The arguments of a call or invoke. Other instructions have none.
    #[inline]
    pub fn arguments(&self, inst: InstId) -> &[Value] {
        &self.operands(inst)[..self.call(inst).map_or(0, |call| call.arguments.len())]
    }

    /// The details of an address computation.
    #[inline]
    pub fn gep(&self, gep: GepId) -> &Gep {
        &self.geps[gep.index()]
    }

    /// The control-flow graph.
    #[inline]
    pub fn cfg(&self) -> &Cfg {
        self.cfg.get_or_init(|| Cfg::new(self))
    }

    /// The uses of a parameter or a result. Constants have none here.
    #[inline]
    pub fn users(&self, value: Value) -> &[Use] {
        let users = self.users.get_or_init(|| self.find_users());
        self.local_index(value)
            .filter(|&index| index < users.count())
            .map_or(&[], |index| users.get(index))
    }

    /// The pointer that a reachable instruction's result is computed from by offsets alone.
    #[doc(hidden)] // Not part of the API.
    pub fn base_of(&self, inst: InstId) -> Value {
        self.bases.get_or_init(|| {
            let mut bases: Box<[Value]> = self.insts().map(Value::from).collect();
            for inst in self.cfg().order().iter().flat_map(|&block| self.insts_in(block)) {
                if let Op::Gep(_) | Op::AddrSpaceCast = self.inst(inst).op {
                    let source = self.operands(inst)[0];
                    bases[inst.index()] = source.as_inst().map_or(source, |it| bases[it.index()]);
                }
            }
            bases
        })[inst.index()]
    }

    pub(crate) fn is_fixed(&self, value: Value) -> bool {
        self.fixed.binary_search(&value).is_ok()
    }

    /// Whether it makes a `musttail` call.
    pub(crate) fn gives_up_frame(&self) -> bool {
        self.gives_up_frame
    }

    pub(crate) fn resolve_callees(&mut self, program: &Program) {
        for &inst in &self.call_instructions {
            let named = self
                .operands
                .get(inst.index())
                .last()
                .and_then(|&callee| program.as_function(callee));
            let Some(call) =
                self.instructions[inst.index()].op.call().map(|call| &mut self.calls[call.index()])
            else {
                continue;
            };
            call.callee =
                named.filter(|&callee| program.function(callee).signature == call.signature);
        }
    }

    fn local_index(&self, value: Value) -> Option<usize> {
        match value.kind() {
            ValueKind::Inst(inst) => Some(inst.index()),
            ValueKind::Argument(index) => Some(self.instructions.len() + index as usize),
            ValueKind::Const(_) => None,
        }
    }

    fn find_users(&self) -> Lists<Use> {
        let mut pairs = Vec::with_capacity(self.use_count());
        let mut count = 0;
        for user in self.insts() {
            for (operand, &value) in (0..).zip(self.operands(user)) {
                if let Some(index) = self.local_index(value) {
                    count = count.max(index + 1);
                    pairs.push((index as u32, Use { user, operand }));
                }
            }
        }
        Lists::group(count, &pairs)
    }
}
