//! Explains a kind that is a deduction of its own, by running its update again.

use tarski_ir::{Position, ProgramIds};
use tarski_solver::{Calls, Deduction, Event, Inspection, Standing};

use super::catalogue::{self, instruction};
use super::cause::End;
use super::chain::loss;
use super::phrase::{phrase, subject};
use super::{Answer, Cause, Phrase, Step};
use crate::deductions::Dereferenceable;
use crate::{Env, Error, Report, Solution};

pub(super) type FactKey = tarski_solver::FactKey<ProgramIds>;
/// What an update said that it was looking at.
pub(super) type Visit = (Position, &'static str);

/// Whether a fact is the value analysis's own, or a table that only tells its reader where to look.
pub(super) fn is_table(fact: FactKey) -> bool {
    matches!(
        fact.deduction,
        "body"
            | "arguments"
            | "outcome"
            | "summary"
            | "improvement"
            | "contents"
            | "late-contents"
            | "call-graph"
            | "demands"
            | "unused-after-free"
            | "frees"
            | "reads"
    )
}

pub(super) fn explain(solution: &Solution, key: FactKey) -> Result<Answer, Error> {
    let (env, at) = (&solution.env, key.position);
    let state = solution.solver.inspect(env, key);
    let failure = || match catalogue::find(key.deduction) {
        Some(entry) if entry.kind == "nofree" && env.is_pointer(at) => {
            phrase![subject(env, at), " may be freed"]
        }
        Some(entry) => phrase![subject(env, at), " ", entry.fails],
        None => phrase!["nothing of the kind `", key.deduction, "` is known of ", subject(env, at)],
    };
    if state.is_top {
        return Ok(Answer::fails(failure(), loss(solution, key)?));
    }
    if key.deduction == Dereferenceable::NAME && is_withheld(solution, at) {
        let text = format!("it has {} at first, but may be freed before a later use", state.value);
        return Ok(Answer::fails(failure(), End::new(Cause::Instruction, at, text)));
    }
    let mut answer = Answer::holds(statement(env, key, &state), support(solution, key, &state)?);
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

/// A fact as it is shown beside its position: `nounwind`, `align 8`, `access: read`.
pub(super) fn label(key: FactKey, state: &Inspection) -> String {
    let (kind, is_built_in) = (key.deduction, catalogue::find(key.deduction).is_some());
    match kind {
        "align" | "dereferenceable" if state.is_bottom => format!("{kind}: any"),
        _ if state.value.starts_with(kind) => state.value.clone(),
        "access" | "dereferenceable" => format!("{kind}: {}", state.value),
        _ if is_built_in && state.is_bottom => kind.to_owned(),
        _ if is_built_in => format!("not {kind}"),
        _ => format!("{kind}: {}", state.value),
    }
}

fn statement(env: &Env, key: FactKey, state: &Inspection) -> Phrase {
    phrase![subject(env, key.position), " has `", label(key, state), "`"]
}

pub(super) fn events(solution: &Solution, key: FactKey) -> Result<Vec<Event<ProgramIds>>, Error> {
    solution.solver.replay(&solution.env, key).map_err(fault)
}

pub(super) fn fault(source: tarski_solver::Error<ProgramIds>) -> Error {
    Error::Deduction { source, function: None }
}

fn support(solution: &Solution, key: FactKey, state: &Inspection) -> Result<Vec<Step>, Error> {
    let (env, at) = (&solution.env, key.position);
    if state.value == state.known {
        return Ok(vec![Step::new(at, "the input states it")]);
    }
    let mut steps = Vec::<Step>::new();
    let mut seen = rustc_hash::FxHashSet::default();
    let mut visit = None;
    for event in events(solution, key)? {
        match event {
            Event::Visit { place, what } => {
                visit = Some((place, what));
                steps.extend(crossing(env, at, (place, what)));
            }
            Event::Read { fact, .. } if !is_table(fact) && fact != key && seen.insert(fact) => {
                let input = solution.solver.inspect(env, fact);
                if !input.is_top && !input.is_view {
                    let origin = if input.value == input.known { ", as declared" } else { "" };
                    let place = visit.map_or(fact.position, |(place, _)| place);
                    let holder = owned_subject(env, fact.position, at);
                    steps.push(Step::new(
                        place,
                        phrase![holder, " has `", label(fact, &input), "`", origin],
                    ));
                }
            }
            _ => {}
        }
    }
    let basis =
        catalogue::find(key.deduction).map_or("its own rule gives that", |entry| entry.basis);
    steps.insert(0, Step::new(at, basis));
    Ok(steps)
}

/// A position, with its function if that is not the one that the reader is in.
pub(super) fn owned_subject(env: &Env, at: Position, reader: Position) -> Phrase {
    match at {
        Position::Argument(function, ..) if reader.scope() != Some(function) => {
            phrase![subject(env, at), " of ", function]
        }
        _ => subject(env, at),
    }
}

/// The call or return through which a value reaches `at`, if that is what is being looked at.
pub(super) fn crossing(env: &Env, at: Position, (place, what): Visit) -> Option<Step> {
    let (function, inst) = (place.scope()?, instruction(place)?);
    let named = |value| subject(env, Position::floating(function, value));
    let body = env.body(function);
    let phrase = match (what, at) {
        ("it is called", Position::Argument(callee, index, _)) => {
            let site = tarski_ir::Site { caller: function, call: inst };
            let is_broker = env.program().callee(site).is_some_and(|named| named != callee);
            match body.arguments(inst).get(index as usize).filter(|_| !is_broker) {
                Some(&operand) => {
                    phrase![function, " passes ", named(operand), " as ", subject(env, at)]
                }
                None => phrase![function, " has it called back"],
            }
        }
        ("it returns", Position::Return(..)) => {
            phrase![function, " returns ", named(*body.operands(inst).first()?)]
        }
        _ => return None,
    };
    Some(Step::new(place, phrase))
}

/// Whether a fact's update was run, so that it can be run again.
pub(super) fn was_run(state: &Inspection) -> bool {
    !matches!(state.standing, Standing::Given | Standing::Unasked)
}
