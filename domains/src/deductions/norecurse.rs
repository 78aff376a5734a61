use super::cycles::{Cycles, callees, for_each_edge, outside};
use tarski_solver::Solver;

use super::prelude::*;
use crate::Analysis;

/// `norecurse`: the function lies on no cycle of live calls.
///
/// That is not assumed, but read off the whole call graph, in which unknown code may call every
/// function whose callers are not all known.
#[derive(Debug)]
pub struct NoRecurse;

impl Deduction<Env> for NoRecurse {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        flag_state(env, at, FunctionFlags::NO_RECURSE)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let (values, env) = (cx.values(at), cx.world());
        if let Some(site) = at.site() {
            return Boolean::new(call_has::<Self>(
                cx,
                &values,
                site.call,
                FunctionFlags::NO_RECURSE,
            ));
        }
        if env.settings.is_focused
            && !cx.is_inspected()
            && cx.get::<Grounded>(Position::function(values.function())).holds()
        {
            return Boolean::HOLDS;
        }
        let Some(cycles) = cx.view::<Cycles>(Cycles::POSITION) else { return Boolean::FAILS };
        let own = cycles[values.function().index()];
        if own.is_some() && cx.is_inspected() {
            let mut closing = None;
            for_each_edge(env, &values, |inst, node| {
                closing = closing.or((cycles[node] == own).then_some((inst, node)))
            });
            let what = if closing.is_some_and(|(_, node)| node == outside(env)) {
                "it calls unknown code, which may lead back to it"
            } else {
                "this call may lead back to it"
            };
            cx.blame(closing.map_or(at, |(inst, _)| place(values.function(), inst)), what);
        }
        Boolean::new(own.is_none())
    }
}

/// Every chain of calls from the function goes deeper until it ends. That shows `norecurse` without
/// the whole call graph, which a run for a few functions should not need.
pub(crate) struct Grounded;

impl Deduction<Env> for Grounded {
    type Value = Boolean;
    const NAME: &'static str = "grounded";
    const ROLE: Role = Role::Plumbing;

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        if env.is_exact(scope(at)) { State::optimistic(()) } else { State::fixed(Boolean::FAILS) }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let (env, values) = (cx.world(), cx.values(at));
        let is_broker = |callee: FunctionId| !env.program().function(callee).callbacks.is_empty();
        let calls_broker =
            values.live_calls().any(|site| env.program().callee(site).is_some_and(is_broker));
        Boolean::new(
            !calls_broker
                && callees(env, &values).into_iter().all(|node| {
                    let callee = FunctionId::new(node);
                    node != outside(env)
                        && env.descends(scope(at), callee)
                        && cx.require::<Self>(Position::function(callee)).holds()
                }),
        )
    }
}

impl BuiltIn for NoRecurse {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoRecurse,
        about: About::Code,
        fails: "may recurse",
        is_expected: true,
    };
    const BASIS: &str = "it lies on no cycle of live calls";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;

    fn register_helpers(_: &Analysis, solver: &mut Solver<Env>) {
        solver.register(Grounded);
    }
}

impl Report for NoRecurse {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoRecurse)
    }
}
