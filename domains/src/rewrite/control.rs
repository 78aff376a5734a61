//! Removes what never runs, and calls that do nothing.

use tarski_ir::{Access, BlockId, Edit, FunctionFlags, InstId, Op, Position, Site, TailCall};
use tarski_solver::Calls;

use super::replacement;
use crate::deductions::{Memory, NoUnwind, WillReturn};
use crate::{Solution, Values};

pub(super) fn prune(solution: &Solution, values: &Values, edits: &mut Vec<Edit>) {
    let body = values.body();
    for block in body.blocks().filter(|&block| values.is_live(body.first(block))) {
        let last = body
            .insts_in(block)
            .rev()
            .find(|&inst| values.is_live(inst))
            .expect("the block is live");
        let is_terminator = last == body.terminator(block);
        match values.halt_at(last) {
            None if is_terminator => prune_edges(values, block, edits),
            None => {}
            Some(reason) => {
                let dead = if reason.is_some() || is_terminator {
                    last
                } else {
                    InstId::new(last.index() + 1)
                };
                let follows_tail_call = body.insts_in(block).any(|inst| {
                    inst < dead && body.call(inst).is_some_and(|call| call.tail == TailCall::Must)
                });
                if body.inst(dead).op != Op::Unreachable && !follows_tail_call {
                    edits.push(Edit::Unreachable(dead));
                }
            }
        }
    }
    edits.extend(
        values
            .live_calls()
            .filter(|&site| is_needless(solution, values, site))
            .map(|site| Edit::Delete(site.call)),
    );
}

fn prune_edges(values: &Values, block: BlockId, edits: &mut Vec<Edit>) {
    let (body, inst) = (values.body(), values.body().terminator(block));
    let successors = body.successors(block);
    let mut live: smallvec::SmallVec<[_; 4]> = values.live_successors(block).collect();
    if live.len() == successors.len() {
        return;
    }
    live.sort_unstable();
    let is_dead = |to: &BlockId| live.binary_search(to).is_err();
    let is_trap = |to: &BlockId| body.inst(body.first(*to)).op == Op::Unreachable;
    match (body.inst(inst).op, &live[..]) {
        (Op::Branch | Op::Switch, &[only]) => edits.push(Edit::JumpTo(inst, only)),
        (Op::Switch, _) => {
            let mut dead: Vec<_> =
                successors.iter().copied().filter(|to| is_dead(to) && !is_trap(to)).collect();
            dead.sort_unstable();
            dead.dedup();
            edits.extend((!dead.is_empty()).then_some(Edit::DropCases(inst, dead)));
        }
        (Op::Invoke(_), _) => {
            edits.extend(is_dead(&successors[1]).then_some(Edit::DropUnwindEdge(inst)));
            edits.extend(
                (is_dead(&successors[0]) && !is_trap(&successors[0]))
                    .then_some(Edit::DropNormalEdge(inst)),
            );
        }
        _ => {}
    }
}

/// Whether a call ends, writes nothing, and has a result that is not needed.
fn is_needless(solution: &Solution, values: &Values, site: Site) -> bool {
    let (env, body) = (solution.env(), values.body());
    let Some((callee, call)) = env.program().callee(site).zip(body.call(site.call)) else {
        return false;
    };
    let at = Position::function(callee);
    let is_replaced = || {
        solution.analysis.reports("constant")
            && replacement(env, values, site.call.into()).is_some()
    };
    matches!(body.inst(site.call).op, Op::Call(_))
        && call.tail != TailCall::Must
        && call.bundles.is_empty()
        && env.program().function(callee).intrinsic.is_none()
        && (body.users(site.call.into()).is_empty() || is_replaced())
        && !solution.get::<Memory>(at).anywhere().contains(Access::WRITE)
        && solution.get::<WillReturn>(at).holds()
        && solution.get::<NoUnwind>(at).holds()
        && !env
            .call_flags(site)
            .intersects(FunctionFlags::CONVERGENT | FunctionFlags::RETURNS_TWICE)
        && values.halt_at(site.call).is_none()
}
