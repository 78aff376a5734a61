use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};
use rayon::prelude::*;
use smallvec::SmallVec;
use tarski_ir::Value;
use tarski_solver::View;

use super::prelude::*;
use crate::Caller;

/// `norecurse`: the function lies on no cycle of live calls.
///
/// That is not assumed, but read off the whole call graph, in which unknown code may call every
/// function whose callers are not all known.
pub struct NoRecurse;

impl Deduction<Env> for NoRecurse {
    type Value = Boolean;
    const NAME: &'static str = "norecurse";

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

/// The node that stands for all unknown code.
fn outside(env: &Env) -> usize {
    env.program().functions().len()
}

/// A function that is declared `norecurse` is on no cycle, so no cycle passes through it.
fn is_node(env: &Env, function: FunctionId) -> bool {
    !env.function_attributes(function).flags.contains(FunctionFlags::NO_RECURSE)
}

fn callees(env: &Env, values: &Values) -> SmallVec<[usize; 4]> {
    let mut nodes = SmallVec::new();
    for_each_edge(env, values, |_, node| nodes.push(node));
    nodes
}

fn for_each_edge(env: &Env, values: &Values, mut edge: impl FnMut(InstId, usize)) {
    for site in values.live_calls() {
        let flags = env.call_attributes(site).flags;
        let Some(callees) = values.callees(site.call) else {
            if !flags.contains(FunctionFlags::NO_CALLBACK)
                || values
                    .body()
                    .operands(site.call)
                    .last()
                    .is_some_and(|callee| callee.as_const().is_none())
            {
                edge(site.call, outside(env));
            }
            continue;
        };
        for callee in callees.into_iter().filter(|&callee| is_node(env, callee)) {
            if env.program().function(callee).body().is_some() {
                edge(site.call, callee.index());
            } else if !(flags | env.function_attributes(callee).flags)
                .contains(FunctionFlags::NO_CALLBACK)
            {
                edge(site.call, outside(env));
            }
        }
    }
    let body = values.body();
    let is_unknown = |&inst: &InstId| {
        matches!(body.inst(inst).op, Op::Unknown | Op::UnknownTerminator) && values.is_live(inst)
    };
    body.insts().find(is_unknown).into_iter().for_each(|inst| edge(inst, outside(env)));
}

/// For each function, and then for unknown code: the number of the cycle that it is on, if any.
pub(crate) struct Cycles;

impl Cycles {
    /// It is about the whole program, so any position outside functions would do.
    pub const POSITION: Position =
        Position::Floating(None, Value::argument(0), tarski_solver::Context::NONE);
}

impl View<Env> for Cycles {
    type Value = Option<Arc<[Option<u32>]>>;
    const NAME: &'static str = "call-graph";

    fn initial(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn fallback(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn compute(&self, cx: &mut Cx, _: Position) -> Self::Value {
        let env = cx.world();
        let mut graph = DiGraph::<(), ()>::with_capacity(outside(env) + 1, 4 * outside(env));
        let mut cycles = vec![None; outside(env) + 1];
        cycles.iter().for_each(|_| _ = graph.add_node(()));
        let mut last_caller = vec![usize::MAX; cycles.len()];
        let mut link = |from: usize, to: usize| {
            if from == to {
                cycles[from] = Some(from as u32);
            } else if std::mem::replace(&mut last_caller[to], from) != from {
                graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
            }
        };
        let bodies: Vec<_> = (env.program().functions())
            .filter(|&it| env.program().function(it).body().is_some() && is_node(env, it))
            .map(|function| cx.values(Position::function(function)))
            .collect();
        let callees: Vec<_> =
            bodies.par_iter().with_min_len(64).map(|values| callees(env, values)).collect();
        for (function, callees) in bodies.iter().map(Values::function).zip(callees) {
            callees.into_iter().for_each(|callee| link(function.index(), callee));
            if !env.is_exact(function) {
                link(function.index(), outside(env));
            }
            let Some(callers) = env.callers(function) else {
                link(outside(env), function.index());
                continue;
            };
            for &caller in callers {
                match caller {
                    Caller::Direct(_) => {}
                    Caller::Indirect(site)
                        if cx
                            .values(Position::function(site.caller))
                            .callees(site.call)
                            .is_some() => {}
                    Caller::Indirect(site) => link(site.caller.index(), function.index()),
                    Caller::Callback(site, _) => [outside(env), site.caller.index()]
                        .into_iter()
                        .for_each(|from| link(from, function.index())),
                }
            }
        }
        for component in
            petgraph::algo::kosaraju_scc(&graph).into_iter().filter(|component| component.len() > 1)
        {
            component
                .iter()
                .for_each(|node| cycles[node.index()] = Some(component[0].index() as u32));
        }
        Some(cycles.into())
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
