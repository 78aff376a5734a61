//! Replaces values by constants, and indirect calls by direct ones.

use tarski_ir::{
    Constant, Edit, InstId, Intrinsic, Literal, Op, Site, Symbol, TailCall, Value, ValueFlags,
};
use tarski_solver::Calls;

use crate::{Env, Solution, Values};

/// The constant that a parameter or a live result is replaced by. All that rests on a replacement
/// asks here.
pub(crate) fn replacement(env: &Env, values: &Values, value: Value) -> Option<Literal> {
    let literal = values.value(value).literal()?;
    // The result of such a call must go on to its `ret`, or to what its bundle does.
    let must_stay = |inst| {
        values
            .body()
            .call(inst)
            .is_some_and(|call| call.tail == TailCall::Must || call.has_unknown_bundle())
    };
    (can_be_named(env, literal)
        && env.program().may_replace(values.function(), value, literal)
        && !value.as_inst().is_some_and(must_stay))
    .then_some(literal)
}

/// A pinned symbol may be dropped with its comdat, so no new reference to one is made.
fn can_be_named(env: &Env, literal: Literal) -> bool {
    match literal {
        Literal::Address(Symbol::Function(function), _) => {
            !env.program().function(function).is_pinned
        }
        Literal::Address(Symbol::Global(global), _) => !env.program().global(global).is_pinned,
        Literal::Constant(constant) => match env.program().constant(constant) {
            &Constant::Address(symbol, offset) => {
                can_be_named(env, Literal::Address(symbol, offset))
            }
            // A block goes with its function, which may have a comdat of its own.
            Constant::BlockAddress(..) => false,
            Constant::Aggregate(parts) => {
                parts.iter().all(|&part| can_be_named(env, Literal::Constant(part)))
            }
            _ => true,
        },
        _ => true,
    }
}

pub(super) fn replace_constants(solution: &Solution, values: &Values, edits: &mut Vec<Edit>) {
    let (env, body) = (solution.env(), values.body());
    let arguments =
        (0..env.program().function(values.function()).parameters.len() as u32).map(Value::argument);
    let results = body
        .insts()
        .filter(|&inst| values.is_live(inst) && !env.program().ty(body.inst(inst).ty).is_void())
        .map(Value::from);
    for value in arguments.chain(results) {
        let Some(literal) = replacement(env, values, value) else { continue };
        if !body.users(value).is_empty() {
            edits.push(Edit::ReplaceValue(value, literal));
        }
        edits.extend(
            value
                .as_inst()
                .filter(
                    |&inst| matches!(body.inst(inst).op, Op::Load(access, _) if access.is_simple()),
                )
                .map(Edit::Delete),
        );
    }
    for at in values.refined_uses() {
        if let Some(literal @ (Literal::Int(_) | Literal::Zero)) = values.operand(at).literal()
            && values.value(body.operands(at.user)[at.operand as usize]).literal().is_none()
            && values.is_use_live(at)
            && takes_any_operand(env, values, at.user)
        {
            edits.push(Edit::ReplaceUse(at, literal));
        }
    }
}

/// A constant in a phi gains nothing, and some calls need their operands as written.
fn takes_any_operand(env: &Env, values: &Values, inst: InstId) -> bool {
    let site = Site { caller: values.function(), call: inst };
    match values.body().inst(inst).op {
        Op::Phi(_) | Op::Unknown | Op::UnknownTerminator => false,
        Op::Call(_) | Op::Invoke(_) => {
            let is_reserved = |index| env.operand_flags(site, index).contains(ValueFlags::RESERVED);
            !matches!(env.intrinsic(site), Some(Intrinsic::Delicate | Intrinsic::Lifetime))
                && !(0..values.body().arguments(inst).len() as u32).any(is_reserved)
        }
        _ => true,
    }
}

pub(super) fn resolve_calls(solution: &Solution, values: &Values, edits: &mut Vec<Edit>) {
    let env = solution.env();
    for site in values.live_calls().filter(|&site| env.program().callee(site).is_none()) {
        if let Some(&[callee]) = values.callees(site.call).as_deref()
            && can_be_named(env, Literal::Address(Symbol::Function(callee), 0))
            && values.body().call(site.call).is_some_and(|call| call.bundles.is_empty())
        {
            edits.push(Edit::SetCallee(site.call, callee));
        }
    }
}
