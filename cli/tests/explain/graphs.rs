//! A graph shows facts and the tables that the manual lists, and nothing else.

use std::collections::BTreeSet;

use tarski::Analysis;

use crate::{CAUSES, analyze_text, root};

const TABLES: [&str; 9] = [
    "arguments",
    "body",
    "call-graph",
    "contents",
    "demands",
    "frees",
    "outcome",
    "reads",
    "unused-after-free",
];

#[test]
fn no_graph_shows_an_internal_node() {
    let manual = std::fs::read_to_string(root().join("docs/explanations.md")).unwrap();
    assert!(TABLES.iter().all(|table| manual.contains(&format!("`{table}`"))));
    for analysis in [Analysis::standard(), Analysis::standard().context(1)] {
        let solution = analyze_text(CAUSES, &analysis).solution;
        let mut shown = BTreeSet::new();
        for (kind, at) in solution.program().functions().flat_map(|it| solution.questions(it)) {
            let graph = solution.dependencies(at, Some(kind), 4).unwrap();
            shown.extend(graph.nodes.iter().map(|node| node.kind));
        }
        // These two lie behind relays.
        assert!(shown.contains("outcome") && shown.contains("contents"), "{shown:?}");
        shown.retain(|kind| !analysis.kinds().contains(kind) && !TABLES.contains(kind));
        assert!(shown.is_empty(), "{shown:?}");
    }
}
