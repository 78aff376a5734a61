//! The kinds of fact that a run reports, and the stages in which they are solved.

mod about;
mod built_in;

use std::sync::Arc;

use tarski_ir::{Claim, Fact, FunctionId, Position, ProgramIds, ValueKind};
use tarski_solver::{Context, Deduction, FactKey, Solver, View};

pub(crate) use about::{About, instruction};
pub(crate) use built_in::{BuiltIn, Descriptor, Registration, Rewrite, registrations};

use crate::positions::scope;
use crate::queries::Queries;
use crate::{Cx, Env, Solution};

/// A deduction whose results are facts of a [`Solution`].
pub trait Report: Deduction<Env> + Sized {
    /// Whether its facts are also reported under each context.
    const USES_CONTEXTS: bool = false;

    /// Whether it is a check, which reports where it fails: [`claim`](Self::claim) is then asked of
    /// every value, top included. After an early stop, what was not settled fails.
    const IS_CHECK: bool = false;

    /// Where it is solved and reported, in a function that is analysed and live.
    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position>;

    /// What a value says. Except in a check, it is not asked of the value known from the start.
    fn claim(solution: &Solution, at: Position, value: &Self::Value) -> Option<Claim>;
}

pub(crate) fn function_itself(function: FunctionId) -> impl Iterator<Item = Position> {
    std::iter::once(Position::function(function))
}

/// The parameters and the result.
pub(crate) fn signature(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
    let signature = env.program().function(function);
    let result =
        (!env.program().ty(signature.result).is_void()).then(|| Position::returned(function));
    (0..signature.parameters.len() as u32)
        .map(move |index| Position::argument(function, index))
        .chain(result)
}

pub(crate) fn pointers(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
    signature(env, function).filter(|&at| env.is_pointer(at))
}

pub(crate) fn pointer_arguments(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
    pointers(env, function).filter(|at| matches!(at, Position::Argument(..)))
}

/// What one run of the solver settles, after values and liveness. No stage reads a later one, so
/// the result is that of one fixpoint over all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Effects,
    /// What callees do with pointers.
    Uses,
    /// What callers say of them.
    Guarantees,
    Custom,
}

pub(crate) type Register = dyn Fn(&mut Solver<Env>) + Send + Sync;

/// A reported deduction, without its type.
#[derive(Clone)]
pub(crate) struct Kind {
    pub name: &'static str,
    pub stage: Stage,
    pub register: Arc<Register>,
    pub demand: fn(&mut Cx, FunctionId, Context),
    pub collect: fn(&Solution, FunctionId, Context, &mut Vec<Fact>),
    /// Asks the solver's next run for the fact at a position.
    pub want: fn(&mut Solver<Env>, &Env, Position) -> FactKey<ProgramIds>,
    pub key: fn(&Solver<Env>, Position) -> FactKey<ProgramIds>,
    pub positions: fn(&Env, FunctionId) -> Vec<Position>,
}

impl Kind {
    pub fn new<D: Report>(stage: Stage, make: impl Fn() -> D + Send + Sync + 'static) -> Self {
        let want = |solver: &mut Solver<Env>, env: &Env, at| {
            solver.want::<D>(env, [at]);
            solver.key::<D>(at)
        };
        Self {
            name: D::NAME,
            stage,
            register: Arc::new(move |solver| solver.register(make())),
            demand: demand::<D>,
            collect: collect::<D>,
            want,
            key: Solver::key::<D>,
            positions: |env, function| D::positions(env, function).collect(),
        }
    }
}

fn positions<D: Report>(
    env: &Env,
    function: FunctionId,
    context: Context,
) -> impl Iterator<Item = Position> {
    let all = (D::USES_CONTEXTS || context == Context::NONE)
        .then(|| D::positions(env, function))
        .into_iter()
        .flatten();
    all.map(move |at| at.under(context)).filter(move |at| at.context() == context)
}

fn demand<D: Report>(cx: &mut Cx, function: FunctionId, context: Context) {
    positions::<D>(cx.world(), function, context).for_each(|at| cx.demand::<D>(at));
}

fn collect<D: Report>(
    solution: &Solution,
    function: FunctionId,
    context: Context,
    facts: &mut Vec<Fact>,
) {
    let env = solution.env();
    for position in positions::<D>(env, function, context) {
        let improved = solution.solver().improved::<D>(env, position);
        let checked = || D::IS_CHECK.then(|| solution.get::<D>(position));
        let Some(value) = improved.or_else(checked) else { continue };
        let values = || solution.values(position);
        let is_live = match position {
            Position::Return(..) => values().outcome().returns,
            Position::Floating(_, value, _) => {
                !matches!(value.kind(), ValueKind::Inst(inst) if !values().is_live(inst))
            }
            _ => position.site().is_none_or(|site| values().is_live(site.call)),
        };
        facts.extend(
            is_live
                .then(|| D::claim(solution, position, &value))
                .flatten()
                .map(|claim| Fact { position, claim }),
        );
    }
}

/// Asks for the facts of one stage in one function, on the thread that solves that function.
pub(crate) struct Seed<const STAGE: usize>(pub Vec<fn(&mut Cx, FunctionId, Context)>);

impl<const STAGE: usize> View<Env> for Seed<STAGE> {
    type Value = ();
    const NAME: &'static str = "seed";

    fn initial(&self, _: &Env, _: Position) {}

    fn fallback(&self, _: &Env, _: Position) {}

    fn compute(&self, cx: &mut Cx, at: Position) {
        if cx.values(at).is_entered() {
            self.0.iter().for_each(|demand| demand(cx, scope(at), at.context()));
        }
    }
}
