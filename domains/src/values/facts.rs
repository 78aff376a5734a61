//! The solver's facts about values: what enters a function, its table, and what leaves it.
//!
//! In a small program they form one optimistic fixpoint. In a large one that would bring calls to
//! light one at a time, so callers start from a [`Sketch`] of each callee, which holds for any
//! arguments, and narrowing then brings in the callee's true outcome.

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::Arc;

use tarski_ir::{FunctionId, Position, ValueFlags};
use tarski_lattice::{Bounded, IntDomain, Integers, Lattice, Meet, State};
use tarski_solver::{Context, Deduction, Solver, View};

use super::outcome::Outcome;
use super::pass::{Pass, Round};
use super::table::{Snapshot, Values};
use super::{Abs, Shape};
use crate::entry::entries;
use crate::queries::{Queries, scope};
use crate::{Cx, Env, memory};

pub(crate) fn register<D: IntDomain>(solver: &mut Solver<Env>) {
    solver.register(Arguments::<D>(PhantomData));
    solver.register(Sketch::<D>(PhantomData));
    solver.register(Outcomes::<D>(PhantomData));
    solver.register_view(BodyValues::<D>(PhantomData));
    solver.register_view(Improvement::<D>(PhantomData));
    memory::register::<D>(solver);
}

/// A value as the attributes at a parameter or result of `function` leave it.
pub(super) fn declared<D: IntDomain>(
    env: &Env,
    function: FunctionId,
    at: Position,
    value: Abs<D>,
) -> Abs<D> {
    let signature = env.program().function(function);
    let (ty, attributes) = match at {
        Position::Argument(_, index, _) => (
            signature.parameters[index as usize].ty,
            signature.parameters[index as usize].attributes,
        ),
        _ => (signature.result, signature.result_attributes),
    };
    let attributes = env.program().value_attributes(attributes);
    let null_is_invalid = env.null_is_invalid(function, ty);
    let value = match attributes.flags {
        flags if flags.contains(ValueFlags::BY_VALUE) => Abs::defined(if null_is_invalid {
            Shape::Pointer(super::pointer::Pointer::NONNULL)
        } else {
            Shape::Any
        }),
        flags if flags.contains(ValueFlags::RESERVED) => Abs::TOP,
        _ => value,
    };
    value.constrained(attributes, &env.program().ty(ty).kind, null_is_invalid)
}

fn declared_arguments<D: IntDomain>(env: &Env, function: FunctionId) -> Abs<D> {
    let count = env.program().function(function).parameters.len() as u32;
    Abs::fields(
        (0..count)
            .map(|index| declared(env, function, Position::argument(function, index), Abs::TOP)),
    )
}

/// The arguments of all live calls to a function, as fields. Bottom means that there is no such call.
pub(crate) struct Arguments<D>(PhantomData<fn(D)>);

impl<D: IntDomain> Deduction<Env> for Arguments<D> {
    type Value = Abs<D>;
    const NAME: &'static str = "arguments";
    const DOMAIN: &'static str = D::NAME;

    fn initialize(&self, env: &Env, at: Position) -> State<Abs<D>> {
        let known = declared_arguments(env, scope(at));
        if at.context() == Context::NONE && env.callers(scope(at)).is_none() {
            State::fixed(known)
        } else {
            State::new(known, Abs::BOTTOM)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Abs<D> {
        let (env, function) = (cx.world(), scope(at));
        let count = env.program().function(function).parameters.len() as u32;
        let mut all: smallvec::SmallVec<[_; 6]> = smallvec::smallvec![Abs::BOTTOM; count as usize];
        let known = declared_arguments::<D>(env, function);
        let Shape::Fields(limits, _) = &known.shape else { unreachable!("arguments are fields") };
        let (mut is_called, mut is_saturated) = (false, false);
        let is_complete = entries::<D>(cx, at, |_, entry| {
            is_called = true;
            is_saturated = true;
            for ((index, value), limit) in (0..).zip(&mut all).zip(limits.iter()) {
                if value != limit {
                    value.join(&declared(
                        env,
                        function,
                        Position::argument(function, index),
                        entry.passed(function, index),
                    ));
                    is_saturated &= value == limit;
                }
            }
            !is_saturated
        });
        match (is_complete, is_called) {
            (false, _) => known,
            (true, false) => Abs::BOTTOM,
            (true, true) => {
                Abs::fields(all.into_iter().map(|value| value.limited(env.settings.max_values)))
            }
        }
    }

    fn describe(&self, value: &Abs<D>) -> String {
        if value.is_bottom() { "never called".to_owned() } else { value.to_string() }
    }
}

/// The values and liveness of a function's body.
pub(crate) struct BodyValues<D = Integers>(PhantomData<fn(D)>);

impl<D: IntDomain> View<Env> for BodyValues<D> {
    type Value = Snapshot<D>;
    const NAME: &'static str = "body";

    fn initial(&self, env: &Env, at: Position) -> Snapshot<D> {
        if env.is_analyzed(scope(at)) { Snapshot::Unreached } else { Snapshot::Unknown }
    }

    fn fallback(&self, _: &Env, _: Position) -> Snapshot<D> {
        Snapshot::Unknown
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Snapshot<D> {
        if !cx.world().is_analyzed(scope(at)) {
            return Snapshot::Unknown;
        }
        let standard = (TypeId::of::<D>() != TypeId::of::<Integers>()).then(|| cx.values(at));
        let arguments = cx.get::<Arguments<D>>(at);
        if arguments.is_bottom()
            || standard.as_ref().is_some_and(|standard: &Values| !standard.is_entered())
        {
            return Snapshot::Unreached;
        }
        Snapshot::Solved(Arc::new(Pass::run(
            cx,
            scope(at),
            at.context(),
            Round::Full,
            arguments,
            standard,
        )))
    }
}

fn outcome_state<D: IntDomain>(env: &Env, at: Position) -> State<Outcome<D>> {
    let known = Outcome::declared(env, scope(at));
    if env.is_exact(scope(at)) { State::new(known, Outcome::NEVER) } else { State::fixed(known) }
}

/// How a function may end, whatever its arguments are and whatever memory holds.
pub(crate) struct Sketch<D = Integers>(PhantomData<fn(D)>);

impl<D: IntDomain> Deduction<Env> for Sketch<D> {
    type Value = Outcome<D>;
    const NAME: &'static str = "sketch";
    const DOMAIN: &'static str = D::NAME;

    fn initialize(&self, env: &Env, at: Position) -> State<Outcome<D>> {
        outcome_state(env, at)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Outcome<D> {
        let (env, function) = (cx.world(), scope(at));
        if env.program().ty(env.program().function(function).result).is_void() {
            return super::outline::outline(cx, function);
        }
        let arguments = declared_arguments(env, function);
        Pass::run(cx, scope(at), Context::NONE, Round::Sketch, arguments, None).outcome
    }

    fn describe(&self, outcome: &Outcome<D>) -> String {
        outcome.describe()
    }
}

/// How a function may end, for the arguments that it really gets.
pub(crate) struct Outcomes<D = Integers>(PhantomData<fn(D)>);

impl<D: IntDomain> Deduction<Env> for Outcomes<D> {
    type Value = Outcome<D>;
    const NAME: &'static str = "outcome";
    const DOMAIN: &'static str = D::NAME;

    fn initialize(&self, env: &Env, at: Position) -> State<Outcome<D>> {
        outcome_state(env, at)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Outcome<D> {
        match cx.view::<BodyValues<D>>(Position::Function(scope(at), at.context())) {
            Snapshot::Unreached => Outcome::NEVER,
            Snapshot::Solved(table) => table.outcome.clone(),
            Snapshot::Unknown => Outcome::UNKNOWN,
        }
    }

    fn describe(&self, outcome: &Outcome<D>) -> String {
        outcome.describe()
    }
}

/// What a function's outcome adds to its sketch, once narrowing has begun. Being a fact of its own,
/// it wakes the callers only where there is something.
pub(super) struct Improvement<D>(PhantomData<fn(D)>);

impl<D: IntDomain> View<Env> for Improvement<D> {
    type Value = Option<Outcome<D>>;
    const NAME: &'static str = "improvement";

    fn initial(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn fallback(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Self::Value {
        let exact = cx.later::<Outcomes<D>>(at)?;
        let mut outcome = cx.get::<Sketch<D>>(at.under(Context::NONE));
        outcome.meet(&exact).then_some(outcome)
    }
}
