//! A function's table, and how the function ends for the arguments that it really gets.

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::Arc;

use tarski_ir::Position;
use tarski_lattice::{Bounded, Meet, State};
use tarski_solver::{Context, Deduction, Role, View};

use super::Summary;
use super::arguments::Arguments;
use super::contents::Contents;
use crate::oracle::AnyOracle;
use crate::positions::scope;
use crate::values::outcome::Outcome;
use crate::values::pass::{Inputs, Pass};
use crate::values::table::Snapshot;
use crate::values::{Instance, Standard};
use crate::{Cx, Env};

/// How many instructions and operands the passes of one function may visit together, in one phase of one round.
/// Without a limit, a value that goes in and out of a function many times would take quadratic time.
const WORK: usize = 1 << 19;
const MIN_PASSES: usize = 8;
const MAX_PASSES: usize = u16::MAX as usize;

/// The values and liveness of a function's body.
pub(crate) struct BodyValues<I = Standard>(pub(super) PhantomData<fn(I)>);

impl<I: 'static> View<Env> for BodyValues<I> {
    type Value = Snapshot;
    const NAME: &'static str = "body";
    const ROLE: Role = Role::Table;

    fn initial(&self, env: &Env, at: Position) -> Snapshot {
        if env.is_analyzed(scope(at)) { Snapshot::Unreached } else { Snapshot::Unknown }
    }

    fn fallback(&self, _: &Env, _: Position) -> Snapshot {
        Snapshot::Unknown
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Snapshot {
        let env = cx.world();
        if !env.is_analyzed(scope(at)) {
            return Snapshot::Unknown;
        }
        let standard = (TypeId::of::<I>() != TypeId::of::<Standard>())
            .then(|| Instance::read::<Standard, _>(cx, at));
        let arguments = cx.get::<Arguments<I>>(at);
        if arguments.is_bottom() || standard.as_ref().is_some_and(|it| !it.is_entered()) {
            return Snapshot::Unreached;
        }
        let is_asked = |oracle: &Arc<dyn AnyOracle>| oracle.is_asked(env, at.under(Context::NONE));
        if env.has_program_oracles() || env.settings.oracles.iter().any(is_asked) {
            cx.stay_open();
        }
        let inputs = Inputs {
            advice: env.advice.get(&(scope(at), at.context())).cloned(),
            product: Instance::product::<I>(env),
            arguments,
            outcome: Outcomes::<I>::of,
            contents: Contents::<I>::of,
            standard,
        };
        Snapshot::Solved(Arc::new(Pass::run(cx, scope(at), at.context(), inputs)))
    }

    fn max_runs(&self, env: &Env, at: Position) -> u16 {
        let function = env.program().function(scope(at));
        let size = function.parameters.len()
            + function.body().map_or(0, |body| body.insts().len() + body.use_count());
        (WORK / (size + 1)).clamp(MIN_PASSES, MAX_PASSES) as u16
    }
}

/// How a function may end, for the arguments that it really gets.
pub(crate) struct Outcomes<I = Standard>(pub(super) PhantomData<fn(I)>);

impl<I: 'static> Outcomes<I> {
    fn of(cx: &mut Cx, result: Position) -> Outcome {
        if !cx.world().is_first_round {
            let mut outcome = Summary::<I>::of(cx, result);
            outcome.meet(&cx.get::<Self>(result));
            return outcome;
        }
        cx.view::<Improvement<I>>(result).unwrap_or_else(|| Summary::<I>::of(cx, result))
    }
}

impl<I: 'static> Deduction<Env> for Outcomes<I> {
    type Value = Outcome;
    const NAME: &'static str = "outcome";
    const ROLE: Role = Role::Table;

    fn initialize(&self, env: &Env, at: Position) -> State<Outcome> {
        Outcome::first_state(env, scope(at))
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Outcome {
        match cx.view::<BodyValues<I>>(Position::Function(scope(at), at.context())) {
            Snapshot::Unreached => Outcome::NEVER,
            Snapshot::Solved(table) => table.outcome.clone(),
            Snapshot::Unknown => Outcome::UNKNOWN,
        }
    }

    fn rising_domain(&self, assumed: &Outcome, newer: &Outcome) -> &'static str {
        assumed.value.rising_domain(&newer.value)
    }

    fn describe(&self, outcome: &Outcome) -> String {
        outcome.describe()
    }
}

/// What a function's outcome adds to its summary, once the first round narrows. Being a fact of its own,
/// it wakes the callers only where there is something.
pub(super) struct Improvement<I>(pub PhantomData<fn(I)>);

impl<I: 'static> View<Env> for Improvement<I> {
    type Value = Option<Outcome>;
    const NAME: &'static str = "improvement";

    fn initial(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn fallback(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Self::Value {
        let exact = cx.later::<Outcomes<I>>(at)?;
        let mut outcome = Summary::<I>::of(cx, at);
        outcome.meet(&exact).then_some(outcome)
    }
}
