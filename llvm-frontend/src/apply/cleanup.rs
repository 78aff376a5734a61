//! Deletes the blocks that edits cut off, mends phis, and deletes what is no longer used.

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};
use tarski_ir::{Access, MemoryEffects};

use super::{Editor, require};
use crate::llvm::version::{self, opcode, ordering};
use crate::llvm::{Block, Slot, Val};
use crate::lower::volatile_flag;
use crate::tables::is_data;

/// How many edges go from one block to another.
type EdgeCounts = FxHashMap<(Block, Block), u32>;

impl Editor<'_> {
    /// Notes that a value may have lost its last use.
    pub(super) fn suspect(&mut self, value: Val) {
        if self.api.as_instruction(value).is_some() && self.suspects.1.insert(value) {
            self.suspects.0.push(value);
        }
    }

    /// Marks a load, store or call for deletion. Its users may still be about to go.
    pub(super) fn doom(&mut self, instruction: Val) -> Option<()> {
        require(matches!(
            self.api.opcode(instruction),
            opcode::LOAD | opcode::STORE | opcode::CALL
        ))?;
        require(!self.is_needed_elsewhere(instruction))?;
        self.doomed.insert(instruction);
        self.suspect(instruction);
        Some(())
    }

    /// Other functions find escaped slots by their place in `llvm.localescape`.
    pub(super) fn is_needed_elsewhere(&self, instruction: Val) -> bool {
        self.api.called_intrinsic(instruction) == Some(b"localescape")
    }

    /// Gives poison to the users of a value that is about to go.
    pub(super) fn poison(&self, value: Val) {
        let api = self.api;
        if api.first_use(value).is_some() {
            api.replace_uses(value, api.poison(api.type_of(value)));
        }
    }

    pub(super) fn erase(&mut self, instruction: Val) {
        self.suspect_operands(instruction);
        self.forget(instruction);
        self.erased.insert(instruction);
        self.api.erase(instruction);
    }

    fn suspect_operands(&mut self, instruction: Val) {
        self.api.operands(instruction).for_each(|operand| self.suspect(operand));
    }

    fn forget(&mut self, instruction: Val) {
        self.suspects.1.remove(&instruction);
        self.doomed.remove(&instruction);
    }

    pub(super) fn repair_functions(&mut self) {
        let mut functions = mem::take(&mut self.reshaped);
        functions.sort_unstable();
        functions.dedup();
        for function in functions {
            self.repair(self.tables.functions[function.index()]);
        }
    }

    fn repair(&mut self, function: Val) {
        let api = self.api;
        let successors = |block| api.successors(api.terminator(block));
        let Some(entry) = api.first_block(function) else { return };
        // Each block comes after those that dominate it.
        let mut live = vec![entry];
        let mut is_live: FxHashSet<_> = live.iter().copied().collect();
        let mut next = 0;
        while let Some(&block) = live.get(next) {
            live.extend(successors(block).filter(|&successor| is_live.insert(successor)));
            next += 1;
        }
        let dead: Vec<_> = api.blocks(function).filter(|block| !is_live.contains(block)).collect();
        self.bereft.extend(dead.iter().flat_map(|&block| successors(block)));

        let mut edges = EdgeCounts::default();
        for &from in &live {
            for to in successors(from).filter(|to| self.bereft.contains(to)) {
                *edges.entry((from, to)).or_default() += 1;
            }
        }
        live.retain(|block| self.bereft.contains(block));
        for block in live {
            let phis = api.instructions(block).take_while(|&it| api.opcode(it) == opcode::PHI);
            phis.collect::<Vec<_>>().into_iter().for_each(|phi| self.mend_phi(phi, block, &edges));
        }
        self.delete_blocks(&dead, entry);
    }

    /// Leaves a phi with one entry for each edge into its block.
    fn mend_phi(&mut self, phi: Val, block: Block, edges: &EdgeCounts) {
        let api = self.api;
        let mut taken = FxHashMap::default();
        let entries = api.operands(phi).zip((0..).map(|index| api.incoming_block(phi, index)));
        let kept: Vec<_> = entries
            .filter(|&(_, from)| {
                let taken = taken.entry(from).or_insert(0);
                *taken += 1;
                edges.get(&(from, block)) >= Some(taken)
            })
            .collect();
        if kept.len() == api.operand_count(phi) as usize {
            return;
        }
        if kept.len() != 1 || self.replace_value(phi, kept[0].0).is_none() {
            self.builder.before(phi);
            let new = self.builder.phi(api.type_of(phi), &kept);
            if api.takes_fast_math(phi) {
                api.set_fast_math(new, api.fast_math(phi));
            }
            self.copy_metadata(phi, new);
            self.builder.move_name(phi, new);
            api.replace_uses(phi, new);
            self.suspect(new);
        }
        self.erase(phi);
    }

    /// Deletes blocks that only refer to one another.
    fn delete_blocks(&mut self, blocks: &[Block], entry: Block) {
        let api = self.api;
        let instructions = || blocks.iter().flat_map(|&block| api.instructions(block));
        instructions().for_each(|instruction| self.poison(instruction));
        for instruction in instructions() {
            self.suspect_operands(instruction);
            self.forget(instruction);
        }
        // No edge may lead to a block when it is deleted. Erasing the terminators instead would
        // strand their debug records.
        for &block in blocks {
            let terminator = api.terminator(block);
            (0..api.successor_count(terminator))
                .for_each(|at| api.set_successor(terminator, at, entry));
        }
        blocks.iter().for_each(|&block| api.delete_block(block));
    }

    pub(super) fn delete_unused(&mut self) {
        while let Some(instruction) = self.suspects.0.pop() {
            if self.suspects.1.remove(&instruction)
                && self.api.first_use(instruction).is_none()
                && (self.doomed.contains(&instruction) || self.has_no_effect(instruction))
            {
                self.erase(instruction);
            }
        }
    }

    fn has_no_effect(&self, instruction: Val) -> bool {
        use opcode::*;
        let api = self.api;
        match api.opcode(instruction) {
            LOAD => {
                !api.is_volatile(instruction) && api.ordering(instruction) <= ordering::UNORDERED
            }
            CALL => self.is_pure_call(instruction),
            ADD..=ALLOCA | GEP..=PHI | SELECT | EXTRACT_ELEMENT..=INSERT_VALUE => true,
            ADDRSPACE_CAST | FNEG | FREEZE | PTR_TO_ADDR => true,
            _ => false,
        }
    }

    /// Whether a call to a function returns, and writes nothing.
    fn is_pure_call(&self, call: Val) -> bool {
        let (api, kinds) = (self.api, &self.kinds);
        let stated = |kind| {
            api.call_and_callee(call).filter_map(move |it| api.attribute(it, Slot::FUNCTION, kind))
        };
        let effects =
            stated(kinds.memory).map(|it| version::unpack_memory(api.attribute_number(it)));
        let volatile = api.called_intrinsic(call).and_then(volatile_flag);
        api.as_function(api.callee(call)).is_some()
            && volatile.is_none_or(|flag| api.is_null(api.operand(call, flag)))
            && api.bundle_count(call) == 0
            && is_data(api.kind_of_type(call))
            && [kinds.nounwind, kinds.willreturn].iter().all(|&kind| stated(kind).next().is_some())
            && !effects
                .fold(MemoryEffects::ANY, |all, one| all & one)
                .anywhere()
                .contains(Access::WRITE)
    }
}
