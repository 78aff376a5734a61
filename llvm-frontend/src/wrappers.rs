//! Gives `allocsize` to the functions that return what an allocator gave for their own arguments, so
//! that a check can relate the size of a block to the operands of such a call.

use rustc_hash::FxHashSet;

use crate::Module;
use crate::llvm::version::{linkage, opcode, type_kind, unpack_alloc_size};
use crate::llvm::{Api, Holder, Kinds, Slot, Val};

/// How many wrappers deep an allocator may lie.
const MAX_DEPTH: usize = 3;

pub(crate) fn mark_wrappers(module: &Module) {
    let (api, allocsize) = (module.api, Kinds::new(module.api).allocsize);
    let is_final = |it| {
        api.is_internal(it)
            || api.linkage(it) == linkage::EXTERNAL
                && !api.has_flag(module.raw, "SemanticInterposition")
    };
    let gives_pointer =
        |it| api.type_kind(api.return_type(api.value_type(it))) == type_kind::POINTER;
    let mut open: Vec<_> = api
        .functions(module.raw)
        .filter(|&it| !api.is_declaration(it) && gives_pointer(it) && is_final(it))
        .collect();
    open.retain(|&it| !api.has_attribute(Holder::Function(it), Slot::FUNCTION, allocsize));
    for _ in 0..MAX_DEPTH {
        open.retain(|&function| {
            let Some(bits) = size_of_result(api, function, allocsize) else { return true };
            let attribute = api.create_attribute(module.context, allocsize, bits);
            api.add_attribute(Holder::Function(function), Slot::FUNCTION, attribute);
            false
        });
    }
}

/// The value of `allocsize` that holds of each result other than null.
fn size_of_result(api: &Api, function: Val, allocsize: u32) -> Option<u64> {
    let terminators = api.blocks(function).map(|block| api.terminator(block));
    let mut pending: Vec<_> = terminators
        .filter(|&it| api.opcode(it) == opcode::RET)
        .map(|it| api.operand(it, 0))
        .collect();
    let (mut seen, mut common) = (FxHashSet::default(), None);
    while let Some(value) = pending.pop() {
        if !seen.insert(value) || api.is_constant(value) && api.is_null(value) {
            continue;
        }
        if api.opcode(api.as_instruction(value)?) == opcode::PHI {
            pending.extend(api.operands(value));
            continue;
        }
        let callee = api.is_call(value).then(|| api.as_function(api.callee(value)))??;
        (api.called_type(value) == api.value_type(callee)).then_some(())?;
        let attribute = api
            .call_and_callee(value)
            .find_map(|it| api.attribute(it, Slot::FUNCTION, allocsize))?;
        let (size, count) = unpack_alloc_size(api.attribute_number(attribute));
        let parameter =
            |index| api.parameters(function).position(|it| it == api.operand(value, index));
        let count = count.map_or(Some(u32::MAX as usize), parameter)?;
        let bits = (parameter(size)? as u64) << 32 | count as u64;
        (*common.get_or_insert(bits) == bits).then_some(())?;
    }
    common
}
