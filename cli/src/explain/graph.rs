//! A slice of the dependency graph, with names.

use std::fmt::Write;

use serde::Serialize;

use super::by_id;
use crate::{Error, Names, Position, Solution, SourceLocation, printable};

/// [`by_id::Dependencies`] in the user's terms. It is the JSON of `tarski graph`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Graph {
    /// The facts, by their distance from the position.
    pub nodes: Vec<Node>,
    /// One edge for each reader and input.
    pub edges: Vec<Edge>,
}

/// A fact, or a table that many facts read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// The [name](Names) of its position.
    pub position: String,
    /// That position, for people.
    pub title: String,
    /// Where it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<SourceLocation>,
    /// The name of its deduction.
    pub kind: &'static str,
    /// The kind and its value.
    pub text: String,
    /// Whether it says anything. A table neither holds nor fails.
    pub holds: Option<bool>,
    /// How many reads lie between the position and it.
    pub depth: usize,
}

/// A read, between indices of [`Graph::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edge {
    /// The fact that reads.
    pub reader: usize,
    /// The fact that it reads.
    pub input: usize,
    /// Whether the reader falls without being run when the input fails.
    pub required: bool,
}

impl Graph {
    /// What the facts at a named position read, up to `depth` reads away: those of one kind, or all.
    pub fn ask(
        solution: &mut Solution,
        names: &Names,
        position: &str,
        kind: Option<&str>,
        depth: usize,
    ) -> Result<Self, Error> {
        let at = super::prepare(solution, names, position, kind)?;
        let graph = solution.dependencies(at, kind, depth).map_err(super::with_suggestions)?;
        let node = |node: by_id::Node| Node {
            position: names.name(node.position),
            title: title(names, node.position),
            location: names.location(node.position),
            kind: node.kind,
            text: node.label,
            holds: node.holds,
            depth: node.depth,
        };
        let edge = |by_id::Edge { reader, input, required, .. }| Edge { reader, input, required };
        Ok(Self {
            nodes: graph.nodes.into_iter().map(node).collect(),
            edges: graph.edges.into_iter().map(edge).collect(),
        })
    }

    /// The graph for Graphviz. Required edges are solid, optional ones dashed, and failed facts red.
    pub fn to_dot(&self) -> String {
        let mut dot = String::from(
            "digraph facts {\n  rankdir=LR;\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n",
        );
        for (index, node) in self.nodes.iter().enumerate() {
            let location = node.location.as_ref().map(ToString::to_string);
            let lines = [&node.title, &node.text].into_iter().chain(&location);
            let label = lines.map(|line| quoted(line)).collect::<Vec<_>>().join("\\n");
            let colour = match node.holds {
                Some(true) => "honeydew",
                Some(false) => "mistyrose",
                None => "whitesmoke",
            };
            let emphasis = if node.depth == 0 { ", penwidth=2" } else { "" };
            _ = writeln!(dot, "  n{index} [label=\"{label}\", fillcolor={colour}{emphasis}];");
        }
        for Edge { reader, input, required } in &self.edges {
            _ = writeln!(
                dot,
                "  n{reader} -> n{input} [style={}];",
                if *required { "solid" } else { "dashed" }
            );
        }
        dot + "}\n"
    }
}

fn title(names: &Names, at: Position) -> String {
    match (at, at.scope()) {
        (Position::Function(function, _), _) => names.demangled(function).into(),
        (_, Some(function)) => {
            format!("{} of {}", names.describe(at), names.demangled(function))
        }
        (Position::Floating(_, value, _), None) if value.as_const().is_none() => {
            "the program".into()
        }
        _ => names.member(at),
    }
}

/// Graphviz reads escapes and entities even in a quoted label.
pub(super) fn quoted(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
