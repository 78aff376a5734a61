//! The values that a value is made from, as the value analysis's tables have them.

use tarski_ir::{FunctionId, Object, Position, Use, ValueKind};
use tarski_solver::{Context, Standing, Stop};

use super::tables::Tables;
use crate::Values;
use crate::explain::words::End;
use crate::positions::scope;
use crate::value_facts::value_at;
use crate::values::Abs;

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
    /// A load gives what an earlier load or store through the same pointer had.
    Repeated,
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

pub(super) fn defined(function: FunctionId, value: tarski_ir::Value, context: Context) -> Position {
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
    match solution.standing(body) {
        Standing::Abandoned => Some(End::stopped(body)),
        Standing::Unasked if solution.stop == Stop::Converged => Some(End::unasked(body)),
        Standing::Unasked => Some(End::stopped(body)),
        Standing::Limited if !solution.values(body).is_solved() => Some(End::limited(body)),
        _ => None,
    }
}
