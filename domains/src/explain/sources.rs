//! Where the value analysis got a value from: one step backwards through its tables.

use tarski_ir::{FunctionId, InstId, Object, Op, Position, Site, Use, ValueKind};
use tarski_solver::{Context, Standing, Stop};

use super::Cause;
use super::cause::End;
use super::loads::load;
use super::phrase::{phrase, subject};
use super::tables::Tables;
use crate::Entry;
use crate::queries::{UNMODELLED, scope};
use crate::value_facts::value_at;
use crate::values::Abs;
use crate::{Caller, Values};

/// How a value is handed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hop {
    Operand,
    /// A phi or select takes it.
    Chosen,
    Passed,
    /// A call gives it back.
    Called,
    Returned,
    Stored(Object),
    /// Something other than a store of the loaded type writes it.
    Written(Object),
    Initial(Object),
}

pub(super) struct Source {
    pub hop: Hop,
    /// The instruction that hands it on.
    pub place: Position,
    /// Where it is defined, if it is a value of the program.
    pub from: Option<Position>,
    /// What arrives.
    pub value: Abs,
}

pub(super) enum Origin {
    /// The value is one of these.
    Merged(Vec<Source>),
    Computed(Vec<Source>),
    /// The analysis looks no further.
    Opaque(End),
}

/// The value at a position, as callers see it if that is a result.
pub(super) fn value(solution: Tables, at: Position) -> Abs {
    let env = solution.env;
    let is_declared = match at {
        Position::Return(function, _) => !env.is_exact(function),
        Position::Argument(function, ..) => !env.is_analyzed(function),
        _ => false,
    };
    match env.type_at(at).filter(|_| is_declared) {
        Some(ty) => {
            Abs::TOP.constrained(env.value_attributes(at), &env.program().ty(ty).kind, false)
        }
        None => value_at(env, &solution.values(at), at).map_or(Abs::TOP, |it| it.into_owned()),
    }
}

pub(super) fn is_constant(at: Position) -> bool {
    matches!(at, Position::Floating(_, value, _) if value.as_const().is_some())
}

/// Where the value of a position is defined.
pub(super) fn definition(solution: Tables, at: Position) -> Position {
    match at.value(solution.program()) {
        Some(value) => defined(scope(at), value, at.context()),
        None => at,
    }
}

fn defined(function: FunctionId, value: tarski_ir::Value, context: Context) -> Position {
    match value.kind() {
        ValueKind::Argument(index) => Position::Argument(function, index, context),
        _ => Position::Floating(Some(function), value, context),
    }
}

pub(super) fn operand(values: &Values, at: Use, hop: Hop) -> Source {
    let position = |value| defined(values.function(), value, values.context());
    Source {
        hop,
        place: position(at.user.into()),
        from: Some(position(values.body().operands(at.user)[at.operand as usize])),
        value: values.operand(at).into_owned(),
    }
}

/// Why the table of a function is not to be walked, if it is not.
pub(super) fn unsolved(solution: Tables, at: Position) -> Option<End> {
    let (env, function) = (solution.env, scope(at));
    if !env.is_analyzed(function) {
        return End::inexact(env, function);
    }
    let body = Position::Function(function, at.context());
    match solution.solver.inspect(env, (solution.instance.key)(solution.solver, body)).standing {
        Standing::Abandoned => Some(End::stopped(body)),
        Standing::Unasked if solution.stop == Stop::Converged => Some(End::unasked(body)),
        Standing::Unasked => Some(End::stopped(body)),
        _ => None,
    }
}

/// The live calls that may enter the function of `at`, or `None` if they are not all known.
pub(super) fn callers<'e>(solution: Tables<'e>, at: Position) -> Option<Vec<(Caller, Values<'e>)>> {
    let (env, function) = (solution.env, scope(at));
    let (callers, outer) = match env.contexts().leave(at.context()) {
        Some((site, outer)) => (vec![Caller::Direct(site)], outer),
        None => (env.callers(function)?.to_vec(), Context::NONE),
    };
    let live = callers.into_iter().filter_map(|caller| {
        let Site { caller: owner, call } = caller.site();
        let values = solution.values(Position::Function(owner, outer));
        let goes_elsewhere = || {
            matches!(caller, Caller::Indirect(_))
                && values.callees(call).is_some_and(|callees| !callees.contains(&function))
        };
        (values.is_live(call) && !goes_elsewhere()).then_some((caller, values))
    });
    Some(live.collect())
}

/// The origin of a parameter, a result, an instruction's value or a constant.
pub(super) fn origin(solution: Tables, at: Position) -> Origin {
    let (env, function) = (solution.env, scope(at));
    let inexact = matches!(at, Position::Return(..)).then(|| End::inexact(env, function)).flatten();
    if let Some(end) = inexact.or_else(|| unsolved(solution, at)) {
        return Origin::Opaque(end);
    }
    let values = solution.values(at);
    match (at, super::catalogue::instruction(at)) {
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

fn parameter(solution: Tables, at: Position, index: u32) -> Origin {
    let (env, function) = (solution.env, scope(at));
    let Some(callers) = callers(solution, at) else {
        return Origin::Opaque(End::unseen_callers(env, function));
    };
    let signature = env.program().function(function).signature;
    let mut sources = Vec::new();
    for (caller, values) in &callers {
        let (entry, call) = (Entry::new(env, values, *caller), caller.site().call);
        let place = defined(values.function(), call.into(), values.context());
        if matches!(caller, Caller::Indirect(_))
            && values.body().call(call).is_none_or(|call| call.signature != signature)
        {
            let phrase = phrase![function, " may be called here with another signature"];
            return Origin::Opaque(End::new(Cause::IndirectCall, place, phrase));
        }
        let from = entry.operand(index).and_then(|used| operand(values, used, Hop::Passed).from);
        sources.push(Source {
            hop: Hop::Passed,
            place,
            from,
            value: entry.passed(function, index),
        });
    }
    Origin::Merged(sources)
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
            let condition = values.operand(Use { user: inst, operand: 0 }).shape.as_int();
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
