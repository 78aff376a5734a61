//! The order in which functions are walked, and how large each is with its callees.

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;
use tarski_domains::Env;
use tarski_ir::{FunctionFlags, FunctionId, Site};
use tarski_solver::Calls;

/// A callee of up to this many instructions, with those that are followed from it, is always followed,
const SMALL: usize = 60;
/// unless that would add more than this many to the program.
const GROWTH: usize = 300;

#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    /// Greater than that of each caller, other than those of its own recursion.
    pub level: u32,
    /// Whether a walk can follow a call into it at all.
    pub can_follow: bool,
    pub is_small: bool,
    /// Its instructions, with those of every call that can be followed from it.
    pub expanded: usize,
}

pub(super) fn places(env: &Env) -> Vec<Place> {
    let program = env.program();
    let mut graph = DiGraph::<(), ()>::new();
    program.functions().for_each(|_| _ = graph.add_node(()));
    let mut places = vec![Place::default(); graph.node_count()];
    for caller in program.functions() {
        let function = program.function(caller);
        let sites = || {
            function.body().into_iter().flat_map(|it| it.calls()).map(|&call| Site { caller, call })
        };
        for callee in sites().filter_map(|site| program.callee(site)) {
            graph.add_edge(NodeIndex::new(caller.index()), NodeIndex::new(callee.index()), ());
        }
        places[caller.index()].can_follow = env.is_exact(caller)
            && !function.is_variadic
            && !sites().any(|site| env.call_flags(site).contains(FunctionFlags::RETURNS_TWICE));
    }
    let callers = |node| graph.neighbors_directed(node, petgraph::Incoming);
    let (mut order, mut search) = (Vec::new(), DfsPostOrder::empty(&graph));
    let tops = graph.node_indices().filter(|&node| callers(node).next().is_none());
    for start in tops.chain(graph.node_indices()) {
        search.move_to(start);
        order.extend(std::iter::from_fn(|| search.next(&graph)));
    }
    let mut rank = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, node)| rank[node.index()] = place);

    let mut sizes = vec![0usize; order.len()];
    for &node in &order {
        let index = node.index();
        let Some(body) = program.function(FunctionId::new(index)).body() else { continue };
        let (mut size, mut expanded) = (body.insts().len(), body.insts().len());
        for callee in graph.neighbors(node).filter(|it| rank[it.index()] < rank[index]) {
            let place = places[callee.index()];
            size += if place.is_small { sizes[callee.index()] } else { 0 };
            expanded = expanded.saturating_add(if place.can_follow { place.expanded } else { 0 });
        }
        // Each recursion is cut at one of its functions.
        let place = &mut places[index];
        place.can_follow &= callers(node).all(|caller| rank[caller.index()] > rank[index]);
        let growth = size * callers(node).count().saturating_sub(1);
        (place.is_small, place.expanded) =
            (place.can_follow && size <= SMALL && growth <= GROWTH, expanded);
        sizes[index] = size;
    }
    for &node in order.iter().rev() {
        let above = callers(node).filter(|caller| rank[caller.index()] > rank[node.index()]);
        places[node.index()].level =
            above.map(|it| places[it.index()].level + 1).max().unwrap_or(0);
    }
    places
}
