//! Replaces values and operands.

use rustc_hash::FxHashMap;
use tarski_ir::{FunctionId, Literal, Use, Value};
use tarski_lattice::Int;

use super::{Editor, require};
use crate::llvm::version::{opcode, tail, value_kind};
use crate::llvm::{Block, Val};
use crate::lower::{kept_operands, may_call};

/// A new constant for an operand, as LLVM numbers them.
pub(super) struct Replacement {
    user: Val,
    index: u32,
    new: Val,
}

impl Editor<'_> {
    /// Finds the operand that a use names. A `getelementptr` loses its numbering once it is edited.
    pub(super) fn resolve_use(
        &self,
        function: FunctionId,
        usage: Use,
        literal: Literal,
    ) -> Option<Replacement> {
        let api = self.api;
        let user = self.tables.instruction(function, usage.user)?;
        let index = match api.opcode(user) {
            opcode::PHI | opcode::CALL => {
                Some(usage.operand).filter(|&it| it < api.operand_count(user))
            }
            code => Some(kept_operands(api, user, code).nth(usage.operand as usize)?.0),
        }?;
        let old = api.operand(user, index);
        let may_change = match api.value_kind(old) {
            value_kind::INLINE_ASM => false,
            // The constants that an intrinsic or a pad is given may have to be just those.
            _ if api.is_constant(old) => {
                api.called_intrinsic(user).is_none()
                    && (api.opcode(user) == opcode::PHI || !api.is_phi_or_pad(user))
            }
            _ => self.is_replaceable(old),
        };
        require(may_change)?;
        let new = self.tables.literal(api, &self.builder, literal, api.type_of(old))?;
        Some(Replacement { user, index, new })
    }

    pub(super) fn replace_operands(&mut self, replacements: Vec<Replacement>) {
        let api = self.api;
        let (mut phis, others): (Vec<_>, Vec<_>) =
            replacements.into_iter().partition(|it| api.opcode(it.user) == opcode::PHI);
        for Replacement { user, index, new } in others {
            self.set_operand(user, index, new);
        }
        // The order of addresses must not decide that of uses, so phis go by first mention.
        let mut ranks = FxHashMap::default();
        for (rank, replacement) in phis.iter().enumerate() {
            ranks.entry(replacement.user).or_insert(rank);
        }
        phis.sort_by_key(|it| ranks[&it.user]);
        for group in phis.chunk_by(|left, right| left.user == right.user) {
            self.replace_incoming(group);
        }
    }

    /// Replaces entries of one phi. Those for one block change together, if all are to be the same.
    fn replace_incoming(&mut self, group: &[Replacement]) {
        let (api, phi) = (self.api, group[0].user);
        let mut wanted = vec![None; api.operand_count(phi) as usize];
        group.iter().for_each(|it| wanted[it.index as usize] = Some(it.new));
        let mut agreed = FxHashMap::<Block, _>::default();
        for (index, &new) in (0..).zip(&wanted) {
            let value = agreed.entry(api.incoming_block(phi, index)).or_insert(new);
            *value = value.filter(|&value| Some(value) == new);
        }
        for index in 0..wanted.len() as u32 {
            if let Some(new) = agreed[&api.incoming_block(phi, index)] {
                self.set_operand(phi, index, new);
            }
        }
    }

    fn set_operand(&mut self, user: Val, index: u32, new: Val) -> Option<()> {
        let api = self.api;
        if api.is_call(user)
            && index + 1 == api.operand_count(user)
            && api.as_function(new).is_some()
        {
            require(may_call(api, &self.kinds, user, new))?;
            self.locate(user);
        }
        self.suspect(api.operand(user, index));
        api.set_operand(user, index, new);
        Some(())
    }

    /// Whether a value's users would all accept another in its place.
    fn is_replaceable(&self, value: Val) -> bool {
        let api = self.api;
        // Lifetime markers need the slot itself.
        let is_local = api.value_kind(value) == value_kind::ARGUMENT
            || api.as_instruction(value).is_some() && api.opcode(value) != opcode::ALLOCA;
        is_local && !self.tables.irreplaceable.contains(&value)
    }

    pub(super) fn fold(
        &mut self,
        function: FunctionId,
        value: Value,
        literal: Literal,
    ) -> Option<()> {
        let api = self.api;
        let old = self.tables.value(api, Some(function), value)?;
        self.replace_value(old, self.tables.literal(api, &self.builder, literal, api.type_of(old))?)
    }

    pub(super) fn replace_value(&mut self, old: Val, new: Val) -> Option<()> {
        let api = self.api;
        require(self.is_replaceable(old))?;
        if api.as_function(new).is_some() {
            let calls = || api.users(old).filter(|&it| api.is_call(it) && api.callee(it) == old);
            require(calls().all(|call| may_call(api, &self.kinds, call, new)))?;
            calls().for_each(|call| self.locate(call));
        }
        api.replace_uses(old, new);
        self.suspect(old);
        Some(())
    }

    pub(super) fn set_callee(&mut self, call: Val, callee: FunctionId) -> Option<()> {
        let (api, callee) = (self.api, self.tables.function(callee)?);
        require(api.is_call(call) && api.called_intrinsic(call).is_none())?;
        let old = api.callee(call);
        require(
            api.value_kind(old) != value_kind::INLINE_ASM
                && api.type_of(old) == api.type_of(callee)
                && api.called_type(call) == api.value_type(callee),
        )?;
        self.set_operand(call, api.operand_count(call) - 1, callee)
    }

    /// Gives a call the location that a direct one needs in a function with debug information.
    fn locate(&self, call: Val) {
        let api = self.api;
        if let (None, Some(scope)) = (api.location(call), api.subprogram(api.function_of(call))) {
            api.set_location(
                call,
                Some(api.create_location(self.builder.context, 0, 0, scope, None)),
            );
        }
    }

    pub(super) fn move_to_stack(
        &mut self,
        function: FunctionId,
        allocation: Val,
        size: u64,
        align_log2: u8,
        is_zeroed: bool,
    ) -> Option<()> {
        let (api, context) = (self.api, self.builder.context);
        let alignment = 1u32.checked_shl(align_log2.into())?;
        require(api.opcode(allocation) == opcode::CALL && self.is_replaceable(allocation))?;
        let stack = api.pointer_type(context, self.tables.stack_address_space);
        require(api.type_of(allocation) == stack && self.takes_slot(function, allocation))?;
        let entry = api.first_block(api.function_of(allocation))?;
        let byte = api.int_type(context, 8);
        let at_start = self.builder.before(api.first_instruction(entry)?);
        let slot = api.build_alloca(at_start, api.array_type(byte, size), c"");
        api.set_location(slot, None);
        api.set_alignment(slot, alignment);
        self.suspect(slot);
        if is_zeroed {
            let length = self.builder.int(Int::new(64, size.into()));
            api.build_memset(
                self.builder.before(allocation),
                slot,
                api.zero(byte),
                length,
                alignment,
            );
        }
        self.builder.move_name(allocation, slot);
        api.replace_uses(allocation, slot);
        self.doom(allocation)
    }

    /// Drops the `tail` markers around an allocation, unless one of them is `musttail`.
    fn takes_slot(&mut self, function: FunctionId, allocation: Val) -> bool {
        let api = self.api;
        *self.takes_slots.entry(function).or_insert_with(|| {
            let calls = || {
                api.body(api.function_of(allocation)).filter(|&it| api.opcode(it) == opcode::CALL)
            };
            if calls().any(|call| api.is_must_tail(call)) {
                return false;
            }
            let marked = calls().filter(|&call| {
                api.tail_kind(call) == tail::MAY && !self.keeps_tail.contains(&call)
            });
            marked.for_each(|call| api.set_tail_kind(call, tail::NONE));
            true
        })
    }
}
