//! Finds the checks that edits remove.
//!
//! A check is a branch with one way straight to a call that never returns. It is known by the
//! branch, since LLVM lets many checks share one call.

use std::iter;

use tarski_ir::{BlockId, Body, Edit, Edits, FunctionFlags, FunctionId, InstId, Op, Program};

/// How many blocks may lead up to the call, as those that build an exception do.
const MAX_BLOCKS: usize = 8;

pub struct Check {
    pub function: FunctionId,
    pub branch: InstId,
    /// The call that never returns.
    pub failure: InstId,
}

pub fn removed(program: &Program, edits: &Edits) -> Vec<Check> {
    let mut checks = Vec::new();
    for within in &edits.functions {
        let function = within.function;
        let Some(body) = program.function(function).body() else { continue };
        checks.extend(within.edits.iter().filter_map(|edit| {
            let (branch, lost, kept) = split_successors(body, edit)?;
            let failure_after = |&block: &BlockId| failure_from(program, body, block);
            let stay: Vec<_> = kept.iter().filter_map(failure_after).map(|it| it.1).collect();
            let mut gone = lost.iter().filter_map(failure_after);
            let (failure, _) = gone.find(|(_, callee)| !stay.contains(callee))?;
            Some(Check { function, branch, failure })
        }));
    }
    checks
}

/// The branch that an edit prunes, with the successors that it loses and those that it keeps.
fn split_successors(body: &Body, edit: &Edit) -> Option<(InstId, Vec<BlockId>, Vec<BlockId>)> {
    let (branch, is_lost): (_, &dyn Fn(&BlockId) -> bool) = match edit {
        Edit::JumpTo(branch, only) => (*branch, &move |to| to != only),
        Edit::DropCases(branch, dead) => (*branch, &move |to| dead.contains(to)),
        _ => return None,
    };
    let (lost, kept) = body.successors(body.inst(branch).block).iter().copied().partition(is_lost);
    Some((branch, lost, kept))
}

/// The call that never returns, and its callee, to which a block leads with no further branch.
fn failure_from(program: &Program, body: &Body, start: BlockId) -> Option<(InstId, FunctionId)> {
    let next = |&block: &BlockId| {
        let goes_on = matches!(body.inst(body.terminator(block)).op, Op::Jump | Op::Invoke(_));
        goes_on.then(|| body.successors(block)[0])
    };
    let blocks = iter::successors(Some(start), next).take(MAX_BLOCKS);
    blocks.flat_map(|block| body.insts_in(block)).find_map(|inst| {
        let call = body.call(inst)?;
        let callee = program.as_function(*body.operands(inst).last()?)?;
        [call.attributes, program.function(callee).attributes]
            .into_iter()
            .any(|it| program.function_attributes(it).flags.contains(FunctionFlags::NO_RETURN))
            .then_some((inst, callee))
    })
}
