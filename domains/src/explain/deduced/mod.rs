//! Explains a kind that is a deduction of its own, by running its update again.

mod facts;
mod loss;
mod search;
mod visits;

use tarski_ir::Position;
use tarski_solver::{Event, Inspection, Role};

use super::words::{Answer, End, Step, phrase, subject};
use crate::catalogue;
use crate::deductions::{Dereferenceable, PointerNoFree};
use crate::reasons::Cause;
use crate::{Error, Report, Solution};
pub(super) use facts::{FactKey, is, label, records};
use loss::loss;
use visits::{Visit, crossing, owned_subject};

pub(super) fn explain(solution: &Solution, key: FactKey) -> Result<Answer, Error> {
    let (env, at) = (&solution.env, key.position);
    let state = solution.solver.inspect(env, key);
    let failure = || match catalogue::find(key.deduction) {
        _ if is::<PointerNoFree>(solution, key) && env.is_pointer(at) => {
            phrase![subject(env, at), " may be freed"]
        }
        Some(entry) => phrase![subject(env, at), " ", entry.fails],
        None => phrase!["nothing of the kind `", key.deduction, "` is known of ", subject(env, at)],
    };
    if state.is_top {
        return Ok(Answer::fails(failure(), loss(solution, key)?));
    }
    if is::<Dereferenceable>(solution, key) && is_withheld(solution, at) {
        let text = format!("it has {} at first, but may be freed before a later use", state.value);
        return Ok(Answer::fails(failure(), End::new(Cause::Instruction, at, text)));
    }
    let statement = phrase![subject(env, at), " has `", label(solution, key, &state), "`"];
    let mut answer = Answer::holds(statement, support(solution, key, &state)?);
    if !state.is_bottom {
        answer.loss = Some(loss(solution, key)?);
    }
    Ok(answer)
}

/// Whether bytes were deduced, and are not reported since LLVM would take them to last.
fn is_withheld(solution: &Solution, at: Position) -> bool {
    let declared = solution.env.value_attributes(at);
    matches!(at, Position::Argument(..) | Position::Return(..))
        && declared.dereferenceable.max(declared.dereferenceable_or_null) == 0
        && solution.solver.improved::<Dereferenceable>(&solution.env, at).is_some_and(|bytes| {
            bytes.get() != u64::MAX && Dereferenceable::claim(solution, at, &bytes).is_none()
        })
}

fn support(solution: &Solution, key: FactKey, state: &Inspection) -> Result<Vec<Step>, Error> {
    let (env, at) = (&solution.env, key.position);
    if state.value == state.known {
        return Ok(vec![Step::new(at, "the input states it")]);
    }
    let mut steps = Vec::<Step>::new();
    let mut seen = rustc_hash::FxHashSet::default();
    let mut visit = None;
    for record in records(solution, key)? {
        match record.event {
            Event::Visit { .. } => {
                visit = Visit::of(&record);
                steps.extend(visit.and_then(|visit| crossing(env, at, visit)));
            }
            Event::Read { fact, .. }
                if fact.role() == Role::Fact && fact != key && seen.insert(fact) =>
            {
                let input = solution.solver.inspect(env, fact);
                if !input.is_top && !input.is_view {
                    let origin = if input.value == input.known { ", as declared" } else { "" };
                    let place = visit.map_or(fact.position, |visit| visit.place);
                    let holder = owned_subject(env, fact.position, at);
                    steps.push(Step::new(
                        place,
                        phrase![holder, " has `", label(solution, fact, &input), "`", origin],
                    ));
                }
            }
            _ => {}
        }
    }
    let basis = catalogue::basis(key.deduction);
    steps.insert(0, Step::new(at, basis));
    Ok(steps)
}
