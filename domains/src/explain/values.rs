//! Answers questions about the kinds of fact that the value analysis gives.

use tarski_ir::{Position, Use};

use super::cause::End;
use super::goal::Goal;
use super::lost::lost;
use super::phrase::{phrase, subject};
use super::sources::{self, Hop};
use super::support::{DEFINED, support, told};
use super::tables::Tables;
use super::{Answer, Cause, Phrase, Step, catalogue, liveness};
use crate::deductions::NoUndef;

/// Whether the value analysis accounts for a kind that is also a deduction of its own.
pub(super) fn is_shown(solution: Tables, kind: &str, at: Position) -> bool {
    kind == "noundef"
        || kind == "nonnull"
            && !solution.env.value_attributes(at).flags.contains(tarski_ir::ValueFlags::NON_NULL)
            && Goal::NonNull.is_met(&sources::value(solution, at), 0)
}

pub(super) fn explain(solution: Tables, kind: &'static str, at: Position) -> Answer {
    let entry = catalogue::find(kind).expect("every kind of value is in the catalogue");
    let verdict = phrase![subject(solution.env, at), " ", entry.fails];
    let goal = Goal::of_kind(kind);
    match (kind, at) {
        ("liveness", _) => liveness::of_live(solution, at, verdict),
        ("undefined-behaviour", _) => liveness::undefined_behaviour(solution, at, verdict),
        ("targets", Position::CallSite(site)) => targets(solution, site, verdict),
        ("noundef", _) if solution.solver.get::<NoUndef>(solution.env, at).holds() => {
            let is_passed = sources::value(solution, at).marks.is_empty();
            let support = match solution.env.value_attributes(at).is_noundef() {
                true => vec![Step::new(at, "the input states it")],
                false if is_passed => support(solution, goal, at),
                false => vec![Step::new(at, entry.basis)],
            };
            Answer::holds(phrase![subject(solution.env, at), " is ", DEFINED], support)
        }
        _ => answer(solution, goal, at, verdict),
    }
}

pub(super) fn explain_domain(solution: Tables, name: &'static str, at: Position) -> Answer {
    let verdict =
        phrase!["nothing of the kind `", name, "` is known of ", subject(solution.env, at)];
    answer(solution, Goal::Element(name), at, verdict)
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
    match values.callees(site.call) {
        Some(callees) => Answer::holds(
            match callees.is_empty() {
                true => "the call goes nowhere".into(),
                false => phrase![
                    "the call goes to ",
                    Phrase::either(callees.into_iter().map(Phrase::from))
                ],
            },
            std::iter::once(first).chain(support(solution, Goal::Listed, from)).collect(),
        ),
        None if is_constant || Goal::Listed.is_met(&pointer.value, 0) => {
            let text = "it may go to assembly, or to what is no function of its signature";
            Answer::fails(failure, End::new(Cause::IndirectCall, pointer.place, text))
        }
        None => Answer::fails(failure, lost(solution, Goal::Listed, from).after(first)),
    }
}
