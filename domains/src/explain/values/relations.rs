//! Says what a loop invariant, a summary or a precondition rests on.

use tarski_ir::{Op, Position, Relation};

use super::tables::Tables;
use crate::explain::words::{Answer, End, Phrase, Step, phrase, subject};
use crate::kinds::instruction;
use crate::positions::{place, scope};
use crate::reasons::Cause;

/// Stands on either side of the index of a reading, in the text of a relation.
const HOLE: char = '\0';

fn worded(solution: Tables, at: Position, relation: &Relation) -> Phrase {
    let readings = relation.readings();
    let text = relation.describe(|own| {
        format!("{HOLE}{}{HOLE}", readings.iter().take_while(|&&it| it != own).count())
    });
    text.split(HOLE).zip([false, true].into_iter().cycle()).fold(
        Phrase::default(),
        |all, (part, is_name)| match part
            .parse()
            .ok()
            .filter(|_| is_name)
            .map(|index: usize| readings[index].value)
        {
            Some(Some(value)) => {
                phrase![all, subject(solution.env, Position::floating(scope(at), value))]
            }
            Some(None) => phrase![all, "the result"],
            None => phrase![all, part.to_owned()],
        },
    )
}

pub(super) fn explain(solution: Tables, at: Position, failure: Phrase) -> Answer {
    let (env, function) = (solution.env, scope(at));
    let block = |at| instruction(at).map(|inst| env.body(function).inst(inst).block);
    let is_here = |there: Position| there == at || block(at).is_some() && block(there) == block(at);
    let found: Vec<_> = env.relations(function).iter().filter(|it| is_here(it.position)).collect();
    if found.is_empty() {
        let (cause, text) = match env.has_program_oracles() {
            false => (Cause::Unasked, "only a deep run looks for relations"),
            true => (
                Cause::Merge,
                "none was found, where a function starts, returns or goes round a loop",
            ),
        };
        return Answer::fails(failure, End::new(cause, at, text));
    }
    let mut steps = Vec::new();
    let when =
        match (at, block(at)) {
            (Position::Return(..), _) => {
                steps.extend(solution.values(at).live_returns().map(|it| {
                    Step::new(place(function, it), "it holds where the function returns")
                }));
                " whenever it returns"
            }
            (_, None) => {
                let calls = env.callers(function).into_iter().flatten().map(|it| it.site());
                let calls = calls
                    .filter(|it| solution.values(Position::function(it.caller)).is_live(it.call));
                steps.extend(calls.map(|it| {
                    Step::new(place(it.caller, it.call), "it holds of the arguments of this call")
                }));
                " whenever it is called"
            }
            (_, Some(head)) => {
                let body = env.body(function);
                for &(from, _) in body
                    .cfg()
                    .predecessors(head)
                    .iter()
                    .filter(|it| solution.values(at).is_edge_number_live(it.1 as usize))
                {
                    let text = if body.cfg().dominates(head, from) {
                        "each turn keeps it"
                    } else {
                        "it holds when the loop is entered"
                    };
                    steps.push(Step::new(place(function, body.terminator(from)), text));
                }
                " at the start of each turn"
            }
        };
    for &test in found.iter().flat_map(|it| &it.grounds) {
        let tested = Position::floating(function, env.body(function).operands(test)[0]);
        let verb = if env.body(function).inst(test).op == Op::Switch {
            "a switch on "
        } else {
            "a branch on "
        };
        steps.push(Step::new(
            place(function, test),
            phrase![verb, subject(env, tested), " tests its values"],
        ));
    }
    let relations = found.iter().map(|it| worded(solution, at, &it.relation)).collect();
    Answer::holds(phrase![Phrase::list(relations, ", "), when], steps)
}
