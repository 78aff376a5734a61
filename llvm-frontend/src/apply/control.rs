//! Changes terminators. The C API cannot drop a case or an edge, so they are built anew.

use rustc_hash::FxHashSet;

use super::{Editor, require};
use crate::llvm::version::opcode;
use crate::llvm::{Block, Holder, Slot, Val};
use crate::lower::catches_asynchronously;

impl Editor<'_> {
    /// Replaces an instruction and the rest of its block by `unreachable`.
    pub(super) fn cut(&mut self, first: Val) -> Option<()> {
        let api = self.api;
        require(!api.is_phi_or_pad(first) && api.call_tied_to(first).is_none())?;
        let rest: Vec<_> =
            std::iter::successors(Some(first), |&it| api.next_instruction(it)).collect();
        require(!rest.iter().any(|&it| self.is_needed_elsewhere(it)))?;
        let (block, location) = (api.block_of(first), api.location(first));
        self.bereft.extend(api.successors(api.terminator(block)));
        // Backwards, so that debug records are not handed on from each instruction to the next.
        for &instruction in rest.iter().rev() {
            self.poison(instruction);
            self.erase(instruction);
        }
        api.build_unreachable(self.builder.at_end(block, location));
        Some(())
    }

    pub(super) fn jump_to(&mut self, terminator: Val, target: Block) -> Option<()> {
        let api = self.api;
        require(matches!(
            api.opcode(terminator),
            opcode::BR | opcode::SWITCH | opcode::INDIRECT_BR
        ))?;
        require(api.successors(terminator).any(|successor| successor == target))?;
        let jump = api.build_jump(self.builder.before(terminator), target);
        // `!llvm.loop` goes: the edge that stays may belong to another loop.
        let kind = api.metadata_kind(self.builder.context, "annotation");
        api.set_metadata(jump, kind, api.metadata(terminator, kind));
        self.retire(terminator);
        Some(())
    }

    pub(super) fn drop_cases(&mut self, old: Val, targets: &FxHashSet<Block>) -> Option<()> {
        let api = self.api;
        require(api.opcode(old) == opcode::SWITCH)?;
        let mut default = api.successor(old, 0);
        if targets.contains(&default) {
            default = self.dead_end(old);
        }
        let is_kept = |&index: &u32| !targets.contains(&api.successor(old, index));
        let kept: Vec<_> = (1..api.successor_count(old)).filter(is_kept).collect();
        let new = api.build_switch(
            self.builder.before(old),
            api.operand(old, 0),
            default,
            kept.len() as u32,
        );
        for &index in &kept {
            api.add_case(new, api.case_value(old, index), api.successor(old, index));
        }
        self.copy_metadata(old, new);
        self.mend_weights(new, |weights| {
            let weight = |&index: &u32| weights.get(index as usize).copied().unwrap_or(0);
            let default = if is_kept(&0) { weight(&0) } else { 0 };
            [default].into_iter().chain(kept.iter().map(weight)).collect()
        });
        self.retire(old);
        Some(())
    }

    pub(super) fn drop_normal_edge(&mut self, invoke: Val) -> Option<()> {
        require(self.api.opcode(invoke) == opcode::INVOKE)?;
        self.bereft.insert(self.api.successor(invoke, 0));
        self.api.set_successor(invoke, 0, self.dead_end(invoke));
        Some(())
    }

    pub(super) fn drop_unwind_edge(&mut self, invoke: Val) -> Option<()> {
        let api = self.api;
        require(api.opcode(invoke) == opcode::INVOKE)?;
        require(!catches_asynchronously(api, self.module, api.function_of(invoke)))?;
        let arguments: Vec<_> =
            api.operands(invoke).take(api.argument_count(invoke) as usize).collect();
        let builder = self.builder.before(invoke);
        let call = api.with_bundles(invoke, |bundles| {
            self.builder.call(api.called_type(invoke), api.callee(invoke), &arguments, bundles)
        });
        api.set_call_convention(call, api.call_convention(invoke));
        let mut list = Vec::new();
        for slot in api.parameter_slots(Holder::Call(call)).chain([Slot::RESULT, Slot::FUNCTION]) {
            api.list_attributes(Holder::Call(invoke), slot, &mut list);
            list.iter()
                .for_each(|&attribute| api.add_attribute(Holder::Call(call), slot, attribute));
        }
        self.copy_metadata(invoke, call);
        self.mend_weights(call, |weights| vec![weights.iter().sum::<u64>().min(u32::MAX.into())]);
        self.builder.move_name(invoke, call);
        api.replace_uses(invoke, call);
        let jump = api.build_jump(builder, api.successor(invoke, 0));
        let kind = api.metadata_kind(self.builder.context, "llvm.loop");
        api.set_metadata(jump, kind, api.metadata(call, kind));
        api.set_metadata(call, kind, None);
        if self.suspects.1.contains(&invoke) {
            self.suspect(call);
        }
        self.retire(invoke);
        Some(())
    }

    /// A new block that holds `unreachable`, for a terminator to go to.
    fn dead_end(&self, terminator: Val) -> Block {
        let api = self.api;
        let block = api.append_block(self.builder.context, api.function_of(terminator), c"");
        api.build_unreachable(self.builder.at_end(block, api.location(terminator)));
        block
    }

    /// Erases a terminator whose replacement stands before it.
    fn retire(&mut self, terminator: Val) {
        self.bereft.extend(self.api.successors(terminator));
        self.erase(terminator);
    }

    pub(super) fn copy_metadata(&self, from: Val, to: Val) {
        let api = self.api;
        for (kind, node) in api.attachments(from) {
            api.set_metadata(to, kind, Some(api.metadata_value(self.builder.context, node)));
        }
    }

    /// Changes the numbers of `!prof`, if it holds branch weights.
    fn mend_weights(
        &self,
        instruction: Val,
        change: impl FnOnce(&[u64]) -> Vec<u64>,
    ) -> Option<()> {
        let (api, context) = (self.api, self.builder.context);
        let node = api.value_metadata(api.metadata(instruction, self.profile)?);
        let operands = api.node_operands(context, node).into_iter().flatten();
        let (weights, labels): (Vec<_>, Vec<_>) =
            operands.partition(|&it| api.as_int(it).is_some());
        require(api.metadata_string(*labels.first()?) == b"branch_weights")?;
        let ty = api.type_of(*weights.first()?);
        let weights: Vec<_> =
            weights.into_iter().map(|weight| api.unsigned_value(weight)).collect();
        let weights = change(&weights).into_iter().map(|weight| api.small_int(ty, weight, false));
        let node = self.builder.node(labels.into_iter().chain(weights));
        api.set_metadata(instruction, self.profile, Some(node));
        Some(())
    }
}
