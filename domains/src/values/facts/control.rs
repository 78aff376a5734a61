//! The summary of a function with no result, from its control flow and its callees alone.

use tarski_ir::{BlockId, FunctionFlags, FunctionId, InstId, Op, Position, Site};
use tarski_solver::Calls;

use crate::Cx;
use crate::env::lets_exceptions_out;
use crate::values::outcome::Outcome;

type Summaries = fn(&mut Cx, Position) -> Outcome;

pub(super) fn control_summary(cx: &mut Cx, function: FunctionId, summaries: Summaries) -> Outcome {
    let (env, body) = (cx.world(), cx.world().body(function));
    let is_asynchronous = env.program().function(function).catches_asynchronously;
    let (mut returns, mut unwinds) = (false, false);
    let mut seen = vec![false; body.blocks().len()];
    let mut stack = vec![BlockId::ENTRY];
    while let Some(block) = stack.pop().filter(|_| !(returns && unwinds)) {
        let mut successors = body.successors(block);
        for inst in body.insts_in(block) {
            match body.inst(inst).op {
                Op::Return => returns = true,
                Op::Resume | Op::Unknown | Op::UnknownTerminator => unwinds = true,
                op @ (Op::Call(_) | Op::Invoke(_)) => {
                    let (comes_back, throws) = ends(cx, function, inst, summaries);
                    unwinds |= throws && lets_exceptions_out(env, function, inst);
                    if let Op::Invoke(_) = op {
                        successors = &successors
                            [usize::from(!comes_back)..1 + usize::from(throws || is_asynchronous)];
                    } else if !comes_back {
                        successors = &[];
                        break;
                    }
                }
                _ => {}
            }
        }
        stack
            .extend(successors.iter().filter(|to| !std::mem::replace(&mut seen[to.index()], true)));
    }
    Outcome { unwinds, ..if returns { Outcome::UNKNOWN } else { Outcome::NEVER } }
}

/// Whether a call may return, and whether it may unwind.
fn ends(cx: &mut Cx, caller: FunctionId, call: InstId, summaries: Summaries) -> (bool, bool) {
    let (env, site) = (cx.world(), Site { caller, call });
    let is_plain = env.body(caller).call(call).is_some_and(|call| !call.has_unknown_bundle());
    let flags = if is_plain { env.call_flags(site) } else { env.call_attributes(site).flags };
    let (returns, unwinds) =
        (!flags.contains(FunctionFlags::NO_RETURN), !flags.contains(FunctionFlags::NO_UNWIND));
    match env.program().callee(site).filter(|&callee| is_plain && env.is_exact(callee)) {
        Some(callee) => {
            let summary = summaries(cx, Position::returned(callee));
            (returns && summary.returns, unwinds && summary.unwinds)
        }
        None => (returns, unwinds),
    }
}
