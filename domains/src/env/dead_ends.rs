//! The functions that plainly never return: every path to a `ret` calls another such.

use tarski_ir::{BlockId, FunctionFlags, FunctionId, Op, Program, Site};
use tarski_solver::Calls;

/// By function. `callees_first` lists the functions whose bodies callers may rely on.
pub(super) fn never_returning(program: &Program, callees_first: &[FunctionId]) -> Vec<bool> {
    let flags = |function| program.function_attributes(program.function(function).attributes).flags;
    let mut found: Vec<_> =
        program.functions().map(|it| flags(it).contains(FunctionFlags::NO_RETURN)).collect();
    let (mut seen, mut pending) = (Vec::new(), Vec::new());
    for &function in callees_first {
        let body = program.function(function).body().expect("it has a body");
        seen.clear();
        seen.resize(body.blocks().len(), false);
        pending.clear();
        pending.push(BlockId::ENTRY);
        let mut returns = false;
        while let Some(block) = pending.pop().filter(|_| !returns) {
            if !ends(program, &found, function, block) {
                returns = body.inst(body.terminator(block)).op == Op::Return;
                let successors = body.successors(block).iter();
                pending.extend(
                    successors.filter(|to| !std::mem::replace(&mut seen[to.index()], true)),
                );
            }
        }
        found[function.index()] |= !returns;
    }
    found
}

/// Whether a block has a plain call to a function that never returns.
pub(super) fn ends(
    program: &Program,
    never_returns: &[bool],
    caller: FunctionId,
    block: BlockId,
) -> bool {
    let body = program.function(caller).body().expect("it has a body");
    body.insts_in(block).filter(|&inst| matches!(body.inst(inst).op, Op::Call(_))).any(|call| {
        program.callee(Site { caller, call }).is_some_and(|callee| never_returns[callee.index()])
            && body.call(call).is_some_and(|call| !call.has_unknown_bundle())
    })
}
