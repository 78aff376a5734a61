//! What users' domains have to do with the result of an operation, found by asking them again.

use std::borrow::Cow;

use tarski_ir::{Position, Type, Use};
use tarski_lattice::{Int, IntDomain, Integers};

use super::goal::Goal;
use super::sources;
use super::tables::Tables;
use crate::explain::words::{End, Step, phrase, shown, subject};
use crate::kinds::instruction;
use crate::positions::scope;
use crate::reasons::Cause;
use crate::values::{Abs, Factor, Operation, ValueSet};

/// The integers that stand in for an operand of which a domain knows nothing.
const SAMPLES: [u128; 7] = [0, 1, 2, 3, 4, 8, u128::MAX];

/// What one domain makes of the instruction at a position, once `change` has seen its operands.
fn evaluate(
    solution: Tables,
    factor: &dyn Factor,
    at: Position,
    mut change: impl FnMut(&Type, Abs) -> Abs,
) -> Option<Abs> {
    let (env, function, inst) = (solution.env, scope(at), instruction(at)?);
    let (values, program) = (solution.values(at), env.program());
    let operands = (0..).zip(values.body().operands(inst)).map(|(operand, &value)| {
        let known = values.operand(Use { user: inst, operand }).into_owned();
        Cow::Owned(change(program.ty(program.type_of(function, value)), known))
    });
    let operands: Vec<_> = operands.collect();
    let is_possible = |operand: &Cow<Abs>| operand.set != ValueSet::Nothing;
    (!operands.is_empty() && operands.iter().all(is_possible)).then_some(())?;
    factor.evaluate(&Operation { env, function, inst, operands: &operands })
}

/// Names each domain that by itself gives the result what the goal asks.
pub(super) fn deciding(solution: Tables, goal: Goal, at: Position) -> Vec<Step> {
    let env = solution.env;
    let Some(ty) = env.type_at(at).map(|ty| env.program().ty(ty)) else { return Vec::new() };
    let goal = match goal {
        Goal::Anything if sources::value(solution, at).literal().is_some() => Goal::Constant,
        Goal::Anything | Goal::Defined | Goal::Element(..) => return Vec::new(),
        goal => goal,
    };
    let steps = solution.instance.product.factors.iter().filter_map(|factor| {
        let mut result = evaluate(solution, &**factor, at, |_, operand| operand)?;
        if factor.covers(ty) {
            result = factor.reduce(env, ty, result, false);
        }
        let name = phrase!["the domain `", factor.name(), "` shows that ", subject(env, at)];
        let is_met = goal.is_met(&result, env.settings.max_values);
        is_met.then(|| Step::new(at, phrase![name, " is ", shown(&result)]))
    });
    steps.collect()
}

/// Ends a chain at an operation that the goal's domain says nothing of, whatever it knows of the
/// operands. To go on to those would blame what makes no difference to its rule.
pub(super) fn without_rule(solution: Tables, goal: Goal, at: Position) -> Option<End> {
    let (env, Goal::Element(name, _)) = (solution.env, goal) else { return None };
    let factor = &**solution.instance.product.factors.iter().find(|it| it.name() == name)?;
    factor.covers(env.program().ty(env.type_at(at)?)).then_some(())?;
    let mut is_sampled = true;
    let says_something = SAMPLES.into_iter().any(|sample| {
        let result = evaluate(solution, factor, at, |ty, operand| {
            if !factor.covers(ty) || operand.components.text_of(name).is_some() {
                return operand;
            }
            let Some(width) = ty.int_width() else {
                is_sampled = false;
                return operand;
            };
            let member = Integers::constant(Int::new(width, sample));
            factor.reduce(env, ty, Abs::defined(ValueSet::int(width, member)), false)
        });
        result.is_some_and(|result| !is_sampled || !result.components.is_empty())
    });
    let phrase = phrase!["the domain `", name, "` says nothing of the operation that gives "];
    (!says_something).then(|| End::new(Cause::Unmodelled, at, phrase![phrase, subject(env, at)]))
}
