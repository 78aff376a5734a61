//! Moves heap blocks to the stack.

use rustc_hash::FxHashSet;
use tarski_ir::{AllocKind, Edit, Object, Site, TailCall};

use crate::Env;
use crate::deductions::HeapToStack;
use crate::memory::TouchKind;

/// Moves allocations of one function, and deletes their frees.
pub(super) fn move_to_stack(env: &Env, allocations: &[Site], edits: &mut Vec<Edit>) {
    let Some(body) = allocations.first().map(|site| env.body(site.caller)) else { return };
    let mut receivers = FxHashSet::default();
    for &site in allocations {
        let Some(((size, align_log2), footprint)) =
            HeapToStack::layout(env, site).zip(env.footprint(Object::Heap(site.caller, site.call)))
        else {
            continue;
        };
        let is_zeroed =
            env.allocation(site).is_some_and(|it| it.alloc_kind.contains(AllocKind::ZEROED));
        edits.push(Edit::MoveToStack { allocation: site.call, size, align_log2, is_zeroed });
        let frees = footprint.touches.iter().filter(|touch| touch.kind == TouchKind::Free);
        edits.extend(frees.map(|touch| Edit::Delete(touch.inst)));
        receivers.extend(HeapToStack::receivers(body, site.call));
    }
    // A deep recursion may rely on its tail calls.
    let keeps_tail = |&call: &_| {
        !receivers.contains(&call) && body.call(call).is_some_and(|it| it.tail == TailCall::May)
    };
    edits.extend(body.calls().iter().copied().filter(keeps_tail).map(Edit::KeepTail));
}
