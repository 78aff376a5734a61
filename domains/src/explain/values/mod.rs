//! Answers questions about the kinds of fact that the value analysis gives.

// Each group uses only those above it.
mod goal;
mod tables;

mod sources;

mod domains;
mod entries;
mod heap;
mod oracles;
mod relations;

mod loads;

mod origin;

mod support;

mod lost;

mod liveness;

use tarski_ir::{Position, ProgramIds, Use, ValueFlags};
use tarski_solver::FactKey;

use super::words::{Answer, End, Phrase, Step, object, phrase, subject};
use crate::Solution;
use crate::catalogue::{self, TableKind};
use crate::deductions::{NoUndef, NonNull};
use crate::reasons::Cause;
use crate::value_facts::{domain, heap_objects};
use goal::{Goal, Sort};
use lost::lost;
use sources::Hop;
use support::{DEFINED, support, told};
use tables::Tables;

/// The answer, if the value analysis accounts for it. It does for any kind in dead code, and for two
/// that are also deductions, whose fact is then `key`.
pub(super) fn explain(
    solution: &Solution,
    kind: &'static str,
    key: Option<FactKey<ProgramIds>>,
    at: Position,
) -> Option<Answer> {
    let (env, tables) = (&solution.env, Tables::new(solution, solution.env.standard()));
    if let Some(dead) = liveness::of_dead(tables, at) {
        return Some(dead);
    }
    if let Some(domain) = domain(env, kind) {
        let verdict = phrase!["nothing of the kind `", kind, "` is known of ", subject(env, at)];
        let goal = Goal::Element(kind, Sort::of(env.program().ty(env.type_at(at)?)));
        return Some(answer(Tables::new(solution, domain.instance), goal, at, verdict));
    }
    let wording = catalogue::find(kind)?;
    let verdict = phrase![subject(env, at), " ", wording.fails];
    let goal = match key {
        Some(key) if key == solution.solver.key::<NoUndef>(at) => {
            if solution.solver.get::<NoUndef>(env, at).holds() {
                return Some(defined(tables, at, catalogue::basis(kind)));
            }
            Goal::Defined
        }
        Some(key) => {
            let is_shown = key == solution.solver.key::<NonNull>(at)
                && !env.value_attributes(at).flags.contains(ValueFlags::NON_NULL)
                && Goal::NonNull.is_met(&sources::value(tables, at), 0);
            is_shown.then_some(Goal::NonNull)?
        }
        None => match TableKind::named(kind)? {
            TableKind::Liveness => return Some(liveness::of_live(tables, at, verdict)),
            TableKind::UndefinedBehaviour => {
                return Some(liveness::undefined_behaviour(tables, at, verdict));
            }
            TableKind::Targets => return Some(targets(tables, at.site()?, verdict)),
            TableKind::Relation => return Some(relations::explain(tables, at, verdict)),
            TableKind::Constant => Goal::Constant,
            TableKind::Objects if let Some(objects) = heap_objects(env, &tables.values(at), at) => {
                let verdict = phrase![
                    subject(env, at),
                    " is based on ",
                    Phrase::either(objects.into_iter().map(object))
                ];
                let step =
                    Step::new(at, "the oracle `heap` finds no other address that is copied there");
                return Some(Answer::holds(verdict, vec![step]));
            }
            TableKind::Values | TableKind::Objects => Goal::Listed,
            TableKind::Range => Goal::RANGE,
            TableKind::KnownBits => Goal::KNOWN_BITS,
            TableKind::Congruence => Goal::CONGRUENCE,
            TableKind::NoFloatClass => Goal::BUILT_IN,
        },
    };
    Some(answer(tables, goal, at, verdict))
}

/// Why a value is `noundef`.
fn defined(solution: Tables, at: Position, basis: &'static str) -> Answer {
    let support = if solution.env.value_attributes(at).is_noundef() {
        vec![Step::new(at, "the input states it")]
    } else if sources::value(solution, at).marks.is_empty() {
        support(solution, Goal::Defined, at)
    } else {
        vec![Step::new(at, basis)]
    };
    Answer::holds(phrase![subject(solution.env, at), " is ", DEFINED], support)
}

fn answer(solution: Tables, goal: Goal, at: Position, failure: Phrase) -> Answer {
    let (env, value) = (solution.env, sources::value(solution, at));
    if goal.is_met(&value, env.settings.max_values) {
        Answer::holds(
            phrase![subject(env, at), " is ", told(goal, &value)],
            support(solution, goal, at),
        )
    } else {
        Answer::fails(failure, lost(solution, goal, sources::definition(solution, at)))
    }
}

fn targets(solution: Tables, site: tarski_ir::Site, failure: Phrase) -> Answer {
    let values = solution.values(Position::function(site.caller));
    let last = values.body().operands(site.call).len() as u32 - 1;
    let pointer = sources::operand(&values, Use { user: site.call, operand: last }, Hop::Operand);
    let from = pointer.from.expect("an operand is a value");
    let first = Step::new(pointer.place, phrase!["it goes through ", subject(solution.env, from)]);
    let is_constant = values.body().operands(site.call)[last as usize].as_const().is_some();
    let is_listed = || {
        let callee = values.body().operands(site.call)[last as usize];
        solution.env.heap().is_some_and(|heap| heap.loss(site.caller, callee).is_none())
    };
    let answered = oracles::callees(solution, pointer.place);
    let own = Goal::Listed.is_met(&pointer.value, 0).then(|| support(solution, Goal::Listed, from));
    match values.callees(site.call) {
        Some(callees) => Answer::holds(
            match callees.is_empty() {
                true => "the call goes nowhere".into(),
                false => phrase![
                    "the call goes to ",
                    Phrase::either(callees.into_iter().map(Phrase::from))
                ],
            },
            std::iter::once(first).chain(answered).chain(own.into_iter().flatten()).collect(),
        ),
        None if is_constant || is_listed() || Goal::Listed.is_met(&pointer.value, 0) => {
            let text = "it may go to assembly, or to what is no function of its signature";
            Answer::fails(failure, End::new(Cause::IndirectCall, pointer.place, text))
        }
        None => Answer::fails(failure, lost(solution, Goal::Listed, from).after(first)),
    }
}
