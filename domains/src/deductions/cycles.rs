//! The graph of live calls, and its cycles.

use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};
use rayon::prelude::*;
use smallvec::SmallVec;
use tarski_ir::{Constant, Symbol, Value};
use tarski_solver::View;

use super::prelude::*;
use crate::Caller;

/// The node that stands for all unknown code.
pub(super) fn outside(env: &Env) -> usize {
    env.program().functions().len()
}

/// No cycle passes from a function that is declared `norecurse` to unknown code, or back. Its other
/// edges stay, since LLVM gives it the attribute on a cycle through modules that are linked later.
fn is_norecurse(env: &Env, function: FunctionId) -> bool {
    env.function_attributes(function).flags.contains(FunctionFlags::NO_RECURSE)
}

/// `nocallback` says nothing of a function of the module, however the call gets to it.
fn may_be_defined_here(env: &Env, site: Site) -> bool {
    let program = env.program();
    let callee = env.body(site.caller).operands(site.call).last().and_then(|it| it.as_const());
    match callee.map(|callee| program.constant(callee)) {
        Some(&Constant::Address(Symbol::Function(callee), _)) => {
            program.function(callee).body().is_some() || program.function(callee).is_pinned
        }
        Some(Constant::Opaque { symbols, .. }) => !symbols.is_empty(),
        _ => true,
    }
}

pub(super) fn callees(env: &Env, values: &Values) -> SmallVec<[usize; 4]> {
    let mut nodes = SmallVec::new();
    for_each_edge(env, values, |_, node| nodes.push(node));
    nodes
}

pub(super) fn for_each_edge(env: &Env, values: &Values, mut edge: impl FnMut(InstId, usize)) {
    for site in values.live_calls() {
        let flags = env.call_attributes(site).flags;
        let Some(callees) = values.callees(site.call) else {
            if !flags.contains(FunctionFlags::NO_CALLBACK) || may_be_defined_here(env, site) {
                edge(site.call, outside(env));
            }
            continue;
        };
        for callee in callees {
            let function = env.program().function(callee);
            // Any other `nocallback` function may still lead back to a caller in its own module.
            let is_leaf = || {
                function.intrinsic.is_some()
                    && (flags | env.function_attributes(callee).flags)
                        .contains(FunctionFlags::NO_CALLBACK)
            };
            if function.body().is_some() {
                edge(site.call, callee.index());
            } else if !is_norecurse(env, callee) && (function.is_pinned || !is_leaf()) {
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
    const ROLE: Role = Role::Table;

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
            let is_cut = |one, other| {
                one == outside(env) && other != one && is_norecurse(env, FunctionId::new(other))
            };
            if is_cut(from, to) || is_cut(to, from) {
                return;
            }
            if from == to {
                cycles[from] = Some(from as u32);
            } else if std::mem::replace(&mut last_caller[to], from) != from {
                graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
            }
        };
        let bodies: Vec<_> = (env.program().functions())
            .filter(|&it| env.program().function(it).body().is_some())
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
