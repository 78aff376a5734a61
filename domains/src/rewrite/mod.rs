//! Turns facts into edits. Attributes, old and new, must hold of the rewritten program.

mod arguments;
mod attributes;
mod control;
mod replace;

use rayon::prelude::*;
use tarski_ir::{Edit, Edits, FunctionEdits, FunctionId, Linkage, Position, Symbol};

pub(crate) use replace::replacement;

use crate::Solution;

/// A dead function that must keep its address loses its code, if it has so many instructions.
const MIN_TRAPPED: usize = 24;

pub(crate) fn edits(solution: &Solution) -> Edits {
    let env = solution.env();
    let is_dead = |function| !solution.values(Position::function(function)).is_entered();
    // A function whose address is taken may be compared, even if it is never called.
    let is_unnamed = |function| {
        env.program().function(function).linkage == Linkage::Internal
            && env.uses.mentions(Symbol::Function(function)).is_empty()
    };
    let mut edits = Edits::default();
    edits.functions = (solution.functions.par_iter().with_min_len(16))
        .map(|&function| {
            let is_long = env.body(function).insts().len() >= MIN_TRAPPED;
            let edits = match is_dead(function) {
                false => edits_of(solution, function),
                true if is_long
                    && !is_unnamed(function)
                    && solution.analysis.reports("liveness") =>
                {
                    vec![Edit::Trap]
                }
                true => Vec::new(),
            };
            FunctionEdits { function, edits }
        })
        .filter(|function| !function.edits.is_empty())
        .collect();
    if solution.analysis.reports("constant") {
        arguments::weaken_attributes(solution, &mut edits.functions);
    }
    edits.internalized = env.hidden_symbols();
    if solution.analysis.reports("liveness") {
        edits.deleted = solution
            .functions
            .iter()
            .copied()
            .filter(|&function| is_unnamed(function) && is_dead(function))
            .collect();
    }
    edits
}

fn edits_of(solution: &Solution, function: FunctionId) -> Vec<Edit> {
    let values = solution.values(Position::function(function));
    let mut edits = Vec::new();
    attributes::state_facts(solution, &values, &mut edits);
    if solution.analysis.reports("constant") {
        replace::replace_constants(solution, &values, &mut edits);
    }
    if solution.analysis.reports("targets") {
        replace::resolve_calls(solution, &values, &mut edits);
    }
    if solution.analysis.reports("liveness") {
        control::prune(solution, &values, &mut edits);
    }
    edits.shrink_to_fit();
    edits
}
