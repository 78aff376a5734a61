//! Where control may go, other than along the edges of a function: back to a place, or out.

use tarski_ir::{BlockId, FunctionFlags, FunctionId, InstId, Op, Site};

use super::Env;

/// Past this many blocks, one is taken to lie on a cycle.
const MAX_BLOCKS: usize = 1024;

/// Whether a function makes a call that may return again, along no edge of its graph.
pub(crate) fn returns_twice_into(env: &Env, caller: FunctionId) -> bool {
    let is_twice =
        |&call| env.call_flags(Site { caller, call }).contains(FunctionFlags::RETURNS_TWICE);
    *env.derived[caller.index()]
        .returns_twice_into
        .get_or_init(|| env.body(caller).calls().iter().any(is_twice))
}

/// Whether a call in a function may return twice, now or once LLVM has inlined others into it.
/// LLVM inlines no call of `setjmp`, but does not know that its own intrinsic is one.
pub(crate) fn may_be_returned_into(env: &Env, function: FunctionId) -> bool {
    env.has_builtin_setjmp || returns_twice_into(env, function)
}

/// Whether every instruction runs at most once in a call, in the order of the blocks' ranks.
pub(crate) fn runs_forward(env: &Env, function: FunctionId) -> bool {
    env.is_analyzed(function)
        && !env.graph(function).has_loops
        && !returns_twice_into(env, function)
}

/// Whether a block may run twice in one call of its function.
pub(crate) fn may_repeat(env: &Env, function: FunctionId, block: BlockId) -> bool {
    let body = env.body(function);
    let mut seen = rustc_hash::FxHashSet::default();
    let mut stack = vec![block];
    while let Some(next) = stack.pop().filter(|_| seen.len() <= MAX_BLOCKS) {
        stack.extend(
            body.cfg()
                .predecessors(next)
                .iter()
                .map(|&(from, _)| from)
                .filter(|&from| seen.insert(from)),
        );
    }
    seen.contains(&block) || seen.len() > MAX_BLOCKS || returns_twice_into(env, function)
}

/// Whether an exception from a call may leave its function without passing a `resume`.
pub(crate) fn lets_exceptions_out(env: &Env, function: FunctionId, call: InstId) -> bool {
    let body = env.body(function);
    let Op::Invoke(_) = body.inst(call).op else { return true };
    let pad = body.successors(body.inst(call).block)[1];
    !body
        .insts_in(pad)
        .map(|inst| body.inst(inst).op)
        .find(|op| !matches!(op, Op::Phi(_)))
        .is_some_and(|op| op == Op::LandingPad(true))
}
