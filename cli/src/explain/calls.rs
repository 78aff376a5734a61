//! The call graph, with names.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde::Serialize;

use super::graph::quoted;
use crate::ir::FunctionId;
use crate::solver::Calls;
use crate::{Names, Position, Solution, SourceLocation};

/// The calls that may run, and where they go. It is the JSON of `tarski graph --calls`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct CallGraph {
    /// The functions that may be entered or are called, in the order of the module. Intrinsics are left out.
    pub functions: Vec<CallNode>,
    /// The calls, by caller.
    pub calls: Vec<CallEdge>,
}

/// A function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct CallNode {
    /// The [name](Names) of its position.
    pub position: String,
    /// Its demangled name.
    pub function: String,
    /// Whether the module defines it.
    pub defined: bool,
    /// Whether no call but those of the graph can enter it.
    pub callers_known: bool,
}

/// A call, between indices of [`CallGraph::functions`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct CallEdge {
    /// The [name](Names) of its position.
    pub position: String,
    /// Where it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<SourceLocation>,
    /// The function that makes it.
    pub caller: usize,
    /// The functions that it may go to, or `None` if they are not all known.
    pub callees: Option<Vec<usize>>,
    /// Whether it goes through a pointer.
    pub indirect: bool,
}

impl CallGraph {
    /// The graph of a run that was not [focused](crate::Analysis::focus).
    pub fn new(solution: &Solution, names: &Names) -> Self {
        let program = solution.program();
        let defined = program.functions().filter(|&it| program.function(it).body().is_some());
        let (mut sites, mut indices) = (Vec::new(), BTreeMap::new());
        for values in
            defined.map(|it| solution.values(Position::function(it))).filter(|it| it.is_entered())
        {
            indices.insert(values.function(), 0);
            let is_intrinsic = |callee: FunctionId| program.function(callee).intrinsic.is_some();
            for site in
                values.live_calls().filter(|&site| !program.callee(site).is_some_and(is_intrinsic))
            {
                let callees = values.callees(site.call).map(|callees| callees.to_vec());
                indices.extend(callees.iter().flatten().map(|&callee| (callee, 0)));
                sites.push((site, callees));
            }
        }
        indices.values_mut().enumerate().for_each(|(index, own)| *own = index);
        let node = |&function: &FunctionId| CallNode {
            position: names.name(Position::function(function)),
            function: names.demangled(function).into(),
            defined: program.function(function).body().is_some(),
            callers_known: solution.env().callers(function).is_some(),
        };
        let calls = sites.into_iter().map(|(site, callees)| CallEdge {
            position: names.name(Position::CallSite(site)),
            location: names.location(Position::CallSite(site)),
            caller: indices[&site.caller],
            callees: callees.map(|all| all.iter().map(|callee| indices[callee]).collect()),
            indirect: solution
                .env()
                .body(site.caller)
                .operands(site.call)
                .last()
                .is_some_and(|it| it.as_const().is_none()),
        });
        Self { calls: calls.collect(), functions: indices.keys().map(node).collect() }
    }

    /// The graph for Graphviz. Indirect calls are dashed, and those with unknown targets go to one red node.
    pub fn to_dot(&self) -> String {
        let mut dot = String::from(
            "digraph calls {\n  rankdir=LR;\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n",
        );
        for (index, node) in self.functions.iter().enumerate() {
            let colour = if node.defined { "honeydew" } else { "whitesmoke" };
            _ = writeln!(
                dot,
                "  n{index} [label=\"{}\", fillcolor={colour}];",
                quoted(&node.function)
            );
        }
        let unknown = [self.functions.len()];
        if self.calls.iter().any(|call| call.callees.is_none()) {
            _ = writeln!(dot, "  n{} [label=\"unknown code\", fillcolor=mistyrose];", unknown[0]);
        }
        let edges = self.calls.iter().flat_map(|call| {
            call.callees
                .as_deref()
                .unwrap_or(&unknown)
                .iter()
                .map(|&callee| (call.caller, callee, call.indirect))
        });
        for (caller, callee, is_indirect) in edges.collect::<BTreeSet<_>>() {
            _ = writeln!(
                dot,
                "  n{caller} -> n{callee} [style={}];",
                if is_indirect { "dashed" } else { "solid" }
            );
        }
        dot + "}\n"
    }
}
