//! The list of functions, and what the page says of itself.

use rustc_hash::FxHashMap;

use super::Page;
use super::data::{Fact, Finding, Index, Kinds, Summary};
use crate::ir::FunctionId;
use crate::{Position, Stop, printable};

/// What the paths of the toolchain's libraries and of downloaded crates start with, or have in them.
const FOREIGN_STARTS: [&str; 2] = ["/rustc/", "/rust/deps/"];
const FOREIGN_PARTS: [&str; 4] =
    ["/usr/include/", "/include/c++/", "/.cargo/registry/", "/lib/rustlib/"];

impl Page<'_> {
    pub(super) fn summary(&self, function: FunctionId, kinds: Kinds, facts: &[Fact]) -> Summary {
        let (names, own) = (self.names, Position::function(function));
        let map = names.source_map();
        let path = map.line(own).map(|line| map.file(line).path());
        let is_foreign = |path: &str| {
            FOREIGN_STARTS.iter().any(|start| path.starts_with(start))
                || FOREIGN_PARTS.iter().any(|part| path.contains(part))
        };
        Summary {
            id: function.index(),
            name: printable(names.demangled(function)).into(),
            short: printable(names.short_name(function)).into(),
            symbol: names.name(own),
            place: self.line_of(own).unwrap_or_default(),
            is_foreign: path.is_none_or(|path| is_foreign(&path.to_string_lossy())),
            dead: facts.iter().filter(|fact| fact.is_dead_code).count(),
            kinds,
        }
    }

    pub(super) fn index(&self, mut functions: Vec<Summary>, findings: &[Finding]) -> Index {
        functions.sort_by_key(|function| function.is_foreign);
        let start =
            findings.first().filter(|it| it.is_open()).map(|it| it.function).or(start(&functions));
        number_namesakes(&mut functions);
        let mut notes = self.notes.clone();
        notes.extend(self.unassumed.map(|_| {
            "A fact that is marked `*` would not be found without the assumptions.".to_owned()
        }));
        let stopped = match self.solution.stop() {
            Stop::Converged => None,
            Stop::Budget => Some("at its budget"),
            _ => Some("when it was cancelled"),
        };
        let stopped = stopped.map(|when| {
            format!("The analysis stopped early, {when}: the facts hold, but there may be more")
        });
        Index {
            title: printable(&self.title).into(),
            notes,
            warnings: stopped.into_iter().chain(self.source_warning()).collect(),
            start,
            is_checked: self.obligations.is_some(),
            functions,
        }
    }
}

/// The `main` that the user wrote. In Rust, the symbol `main` only starts the runtime.
fn start(functions: &[Summary]) -> Option<usize> {
    let is_of_crate = |it: &&Summary| it.name.split_once("::").is_some_and(|it| it.1 == "main");
    let main = functions.iter().find(|it| it.symbol == "main");
    let written =
        functions.iter().find(is_of_crate).filter(|_| main.is_none_or(|it| it.is_foreign));
    written.or(main).or(functions.first()).map(|it| it.id)
}

/// Instances of a generic function, and variants of a constructor, may demangle to one name.
fn number_namesakes(functions: &mut [Summary]) {
    let mut seen = FxHashMap::<String, usize>::default();
    for function in functions {
        let count = seen.entry(function.name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            function.name += &format!(" #{count}");
        }
    }
}
