//! `--trace`: prints each change of the states at a position.

use std::sync::Arc;

use crate::command::failure::Result;
use crate::command::output;
use crate::ir::Site;
use crate::solver::Calls;
use crate::{Analysis, Names, Position, Program};

/// Solves once for each position that is watched. Runs are deterministic, so their waves agree.
pub fn print(analysis: &Analysis, program: &Arc<Program>, names: Names, name: &str) -> Result {
    let names = names.with_contexts(analysis.clone().focus([]).run(program.clone())?.contexts());
    let position = names.position(name)?;
    if matches!(position, Position::Floating(..)) || position.site().is_some() {
        output::note(
            "a function's values are worked out in one pass, and have no states of their own; \
             tracing what feeds this one too",
        );
    }
    let mut lines = Vec::new();
    for (watched, only) in [(position, None)].into_iter().chain(feeders(program, position)) {
        let solution = analysis.clone().trace(watched).run(program.clone())?;
        let changes = solution.solver().trace().iter();
        for change in changes.filter(|change| only.is_none_or(|only| only == change.deduction)) {
            let (wave, at) = (change.wave, names.name(watched));
            lines
                .push((wave, format!("wave {wave}  {at}  {}  {}", change.deduction, change.state)));
        }
    }
    if lines.is_empty() {
        output::note(&format!("no state of `{name}` changed"));
    }
    lines.sort_by_key(|&(wave, _)| wave);
    lines.iter().for_each(|(_, line)| output::to_stderr(&output::labelled("trace", line)));
    Ok(())
}

/// The states that a value is computed from: the function's arguments, and a callee's outcome.
fn feeders(program: &Program, position: Position) -> Vec<(Position, Option<&'static str>)> {
    let (Some(caller), Some(value)) = (position.scope(), position.anchor(program)) else {
        return Vec::new();
    };
    let callee = value.as_inst().and_then(|call| program.callee(Site { caller, call }));
    let arguments = (Position::Function(caller, position.context()), Some("arguments"));
    let outcome = callee.map(|callee| (Position::returned(callee), Some("outcome")));
    [arguments].into_iter().chain(outcome).collect()
}
