//! The blocks of a function, and the operands of its instructions.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, BodyBuilder, FunctionId, InstId, Op, Value};

use super::Lowering;
use super::operation::float_flags;
use crate::llvm::version::opcode;
use crate::llvm::{Api, Block, Val};

/// Buffers that serve one function after another.
#[derive(Default)]
pub(super) struct Scratch {
    blocks: Vec<Block>,
    /// The first instruction past each block.
    ends: Vec<usize>,
    instructions: Vec<Val>,
    block_ids: FxHashMap<Block, BlockId>,
    locals: FxHashMap<Val, Value>,
    incoming: Vec<(Value, BlockId)>,
}

/// Empties a map to hold `size` entries. Clearing takes time in proportion to its capacity.
fn reset<K: Eq + Hash, V>(map: &mut FxHashMap<K, V>, size: usize) {
    if map.capacity() > 16 * size + 256 {
        *map = FxHashMap::default();
    }
    map.clear();
    map.reserve(size);
}

/// Lowering mostly waits for memory. An instruction's operands lie just before it, and the next
/// instructions often just after.
#[inline]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn prefetch(instruction: Val) {
    #[cfg(target_arch = "x86_64")]
    for offset in [-64, 64, 192, 256, 320] {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch may name any address.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(instruction.0.as_ptr().wrapping_byte_offset(offset).cast())
        };
    }
}

impl Scratch {
    /// Numbers all of a function first, since an operand may be defined further down.
    fn number(&mut self, api: &Api, function: Val) {
        self.blocks.clear();
        self.ends.clear();
        self.instructions.clear();
        for block in api.blocks(function) {
            self.blocks.push(block);
            self.instructions.extend(api.instructions(block).inspect(|&it| prefetch(it)));
            self.ends.push(self.instructions.len());
        }
        reset(&mut self.block_ids, self.blocks.len());
        self.block_ids.extend(self.blocks.iter().copied().zip((0..).map(BlockId::new)));
        reset(&mut self.locals, self.instructions.len());
        self.locals.extend(api.parameters(function).zip((0..).map(Value::argument)));
        let results = (0..).map(|index| Value::from(InstId::new(index)));
        self.locals.extend(self.instructions.iter().copied().zip(results));
    }
}

/// Which of an LLVM instruction's operands the lowered one has, in order. A switch adds its cases,
/// and an intrinsic that becomes an operation keeps only the first few.
#[inline]
pub(crate) fn kept_operands(
    api: &Api,
    instruction: Val,
    code: u32,
) -> impl Iterator<Item = (u32, Val)> {
    use opcode::*;
    let count = match (code, api.operand_count(instruction)) {
        (BR, 1) => 0,
        (BR | SWITCH | INDIRECT_BR, _) => 1,
        (_, count) => count,
    };
    let operands = (0..count).map(move |index| (index, api.operand(instruction, index)));
    operands.filter(move |&(_, operand)| match code {
        GEP => api.as_int(operand).is_none(),
        INVOKE | CALL_BR | CATCH_SWITCH | CATCH_RET | CLEANUP_RET => !api.is_block(operand),
        _ => true,
    })
}

impl Lowering {
    pub(super) fn body(&mut self, function: FunctionId, scratch: &mut Scratch) {
        let api = self.api;
        scratch.number(api, self.tables.functions[function.index()]);
        let mut builder =
            BodyBuilder::with_capacity(scratch.blocks.len(), scratch.instructions.len());
        let mut start = 0;
        for block in 0..scratch.blocks.len() {
            let end = scratch.ends[block];
            for index in start..end {
                self.instruction(scratch.instructions[index], &mut builder, scratch);
            }
            let successors = api.successors(scratch.instructions[end - 1]);
            builder.end_block(successors.map(|successor| scratch.block_ids[&successor]));
            start = end;
        }
        self.fix_parameters(function);
        let fixed = self.fixed.drain(..).filter_map(|value| scratch.locals.get(&value));
        fixed.for_each(|&value| builder.fix(value));
        let body = builder.finish();
        self.tables.blocks.push(scratch.blocks.iter().copied());
        self.tables.instructions.push(scratch.instructions.iter().copied());
        self.tables.calls.push(body.calls().iter().copied());
        if !scratch.blocks.is_empty() {
            self.program.define(function, body);
        }
    }

    #[inline]
    fn value(&mut self, value: Val, locals: &FxHashMap<Val, Value>) -> Value {
        locals.get(&value).copied().unwrap_or_else(|| self.constant(value).into())
    }

    fn instruction(&mut self, instruction: Val, builder: &mut BodyBuilder, scratch: &mut Scratch) {
        let api = self.api;
        let (code, ty) = (api.opcode(instruction), self.type_of(instruction));
        let operands = kept_operands(api, instruction, code);
        let locals = &scratch.locals;
        if code == opcode::PHI {
            scratch.incoming.clear();
            scratch.incoming.extend(operands.map(|(index, value)| {
                let block = api.incoming_block(instruction, index);
                (self.value(value, locals), scratch.block_ids[&block])
            }));
            builder.push_phi(
                float_flags(api, instruction, self.metadata.fpmath),
                ty,
                &scratch.incoming,
            );
            return;
        }
        let operands = operands.map(|(_, operand)| operand);
        let (op, count) = match code {
            opcode::CALL | opcode::INVOKE => self.call(instruction, code, ty, builder),
            opcode::SWITCH => {
                let cases = (1..api.successor_count(instruction))
                    .map(|successor| api.case_value(instruction, successor));
                builder.push(
                    Op::Switch,
                    ty,
                    operands.chain(cases).map(|it| self.value(it, locals)),
                );
                return;
            }
            _ => (self.operation(instruction, code, ty, builder), usize::MAX),
        };
        builder.push(op, ty, operands.take(count).map(|it| self.value(it, locals)));
    }
}
