//! Where the value analysis got a value from: one step backwards through its tables.

use tarski_ir::{InstId, Op, Position, Site, Use};

use super::entries::parameter;
use super::loads::load;
use super::sources::{Hop, Origin, Source, operand, unsolved, value};
use super::tables::Tables;
use crate::Values;
use crate::explain::words::{End, phrase, subject};
use crate::kinds;
use crate::positions::scope;
use crate::queries::UNMODELLED;
use crate::reasons::Cause;

/// The origin of a parameter, a result, an instruction's value or a constant.
pub(super) fn origin(solution: Tables, at: Position) -> Origin {
    let (env, function) = (solution.env, scope(at));
    let inexact = matches!(at, Position::Return(..)).then(|| End::inexact(env, function)).flatten();
    if let Some(end) = inexact.or_else(|| unsolved(solution, at)) {
        return Origin::Opaque(end);
    }
    let values = solution.values(at);
    match (at, kinds::instruction(at)) {
        (Position::Argument(_, index, _), _) => parameter(solution, at, index),
        (Position::Return(..), _) => Origin::Merged(
            values
                .live_returns()
                .map(|user| operand(&values, Use { user, operand: 0 }, Hop::Returned))
                .collect(),
        ),
        (_, Some(inst)) => instruction(solution, &values, at, inst),
        _ => {
            Origin::Opaque(End::new(Cause::Instruction, at, "it is a constant that gives no more"))
        }
    }
}

fn instruction(solution: Tables, values: &Values, at: Position, inst: InstId) -> Origin {
    let (env, body) = (solution.env, values.body());
    let uses = (0..body.operands(inst).len() as u32).map(|operand| Use { user: inst, operand });
    let opaque = |cause, text| Origin::Opaque(End::new(cause, at, phrase![subject(env, at), text]));
    match body.inst(inst).op {
        Op::Phi(_) => Origin::Merged(
            uses.filter(|&used| values.is_use_live(used))
                .map(|used| operand(values, used, Hop::Chosen))
                .collect(),
        ),
        Op::Select(_) => {
            let condition = values.operand(Use { user: inst, operand: 0 }).set.as_int();
            let is_taken = |used: &Use| {
                condition.is_none_or(|it| u128::from(used.operand) == 2 - it.unsigned())
            };
            Origin::Merged(
                uses.skip(1)
                    .filter(is_taken)
                    .map(|used| operand(values, used, Hop::Chosen))
                    .collect(),
            )
        }
        Op::Call(_) | Op::Invoke(_) => {
            let site = Site { caller: values.function(), call: inst };
            let is_plain = body.call(inst).is_some_and(|call| !call.has_unknown_bundle());
            let result = |callee| {
                let from = Position::Return(callee, env.enter(site, values.context()));
                Source {
                    hop: Hop::Called,
                    place: at,
                    from: Some(from),
                    value: value(solution, from),
                }
            };
            match values.callees(inst) {
                Some(callees) if is_plain => {
                    Origin::Merged(callees.into_iter().map(result).collect())
                }
                Some(_) => opaque(
                    Cause::Unmodelled,
                    " comes from a call with a bundle that is not modelled",
                ),
                None => opaque(Cause::IndirectCall, " comes from a call to code that is not known"),
            }
        }
        Op::Load(access, _) if access.is_simple() => load(solution, values, at, inst),
        Op::Load(..) | Op::AtomicUpdate(_) => {
            opaque(Cause::Load, " is read by a volatile or atomic access")
        }
        Op::VaArg => opaque(Cause::Load, " is a variadic operand"),
        Op::Alloca { .. } => opaque(Cause::Instruction, " is the address of a stack slot"),
        Op::PtrToInt | Op::PtrToAddr => {
            opaque(Cause::Instruction, " is made from the address of a pointer")
        }
        Op::IntToPtr => opaque(Cause::Instruction, " is made from an integer"),
        Op::LandingPad(_) => opaque(Cause::Instruction, " is an exception that was caught"),
        Op::Pure | Op::BitCast | Op::AddrSpaceCast => {
            opaque(Cause::Unmodelled, " comes from an operation that is not modelled")
        }
        Op::Unknown | Op::UnknownTerminator => {
            Origin::Opaque(End::new(Cause::Unmodelled, at, UNMODELLED))
        }
        _ => Origin::Computed(uses.map(|used| operand(values, used, Hop::Operand)).collect()),
    }
}
