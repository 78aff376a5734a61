//! Links calls to their targets, and functions to their callers.

use rustc_hash::FxHashMap;

use super::data::{Call, Link};
use super::layout::Layout;
use super::{Page, blocks, extent};
use crate::ir::{FunctionId, InstId, Site};
use crate::solver::Calls;
use crate::{Position, Program, Solution, Values};

/// A call with more targets has them listed in its explanation only.
pub const MOST_TARGETS_INLINE: usize = 3;

/// The calls that are known to lead to each function.
pub struct Callers(FxHashMap<FunctionId, Vec<Site>>);

impl Callers {
    pub fn new(solution: &Solution, defined: &[FunctionId]) -> Self {
        let mut callers = FxHashMap::<_, Vec<_>>::default();
        for &caller in defined {
            let values = solution.values(Position::function(caller));
            for &call in values.body().calls() {
                for target in targets(solution.program(), &values, call) {
                    callers.entry(target).or_default().push(Site { caller, call });
                }
            }
        }
        Self(callers)
    }
}

/// The functions that a call may go to, if they are all known.
fn targets(program: &Program, values: &Values, call: InstId) -> Vec<FunctionId> {
    match values.is_live(call) {
        true => values.callees(call).unwrap_or_default().to_vec(),
        false => program.callee(Site { caller: values.function(), call }).into_iter().collect(),
    }
}

/// The calls of a function that lead to code on the page.
pub fn links(layout: Layout, rows: &[String], values: &Values) -> Vec<Call> {
    let (names, body) = (layout.names, layout.body);
    let is_unwinding = blocks::unwinding(body);
    let mut links = Vec::new();
    for &call in body.calls() {
        let (Some(spot), targets) = (layout.written(call), targets(names.program(), values, call))
        else {
            continue;
        };
        if targets.len() > MOST_TARGETS_INLINE {
            continue;
        }
        let row = &rows[(spot.line - layout.first()) as usize];
        let is_direct = names.program().callee(Site { caller: layout.function, call }).is_some();
        for target in
            targets.into_iter().filter(|&it| names.program().function(it).body().is_some())
        {
            let named = || extent::occurrences(row, names.short_name(target)).filter(|_| is_direct);
            let span = match spot.column {
                Some(column) => named().find(|span| span[0] >= column).or_else(|| named().last()),
                None => named().last(),
            };
            // What the compiler calls to clean up after an exception would crowd each closing brace.
            if span.is_some() || !is_unwinding[body.inst(call).block.index()] {
                links.push(Call { line: spot.line, span, target: target.index() });
            }
        }
    }
    links.sort();
    links.dedup_by(|a, b| a == b || a.line == b.line && a.span.is_some() && a.span == b.span);
    links
}

impl Page<'_> {
    pub(super) fn callers(&self, function: FunctionId, callers: &Callers) -> Vec<Link> {
        let link = |&site: &Site| {
            let is_live = self.solution.values(Position::function(site.caller)).is_live(site.call);
            let how = match self.solution.program().callee(site) {
                _ if !is_live => ", in dead code",
                Some(_) => "",
                None => ", through a pointer",
            };
            self.link(
                Position::CallSite(site),
                &format!("{}{how}", self.names.demangled(site.caller)),
            )
        };
        let mut links: Vec<_> = callers.0.get(&function).into_iter().flatten().map(link).collect();
        links.dedup();
        links
    }
}
