//! Names the oracles whose answers a fact rests on.

use tarski_ir::{BlockId, Position};

use super::goal::Goal;
use super::sources;
use super::tables::Tables;
use crate::Values;
use crate::explain::words::{Phrase, Step, object, phrase, shown, subject};
use crate::kinds::instruction;
use crate::positions::{place, scope};

fn shows(at: Position, oracle: &'static str, claim: Phrase) -> Step {
    Step::new(at, phrase!["the oracle `", oracle, "` shows that ", claim])
}

fn values_at<'e>(solution: Tables<'e>, at: Position) -> Option<Values<'e>> {
    solution.env.is_analyzed(scope(at)).then(|| solution.values(at))
}

/// What an oracle said of a value, and whether that alone gives what the goal asks.
pub(super) fn value(solution: Tables, goal: Goal, at: Position) -> Option<(Step, bool)> {
    let (env, values) = (solution.env, values_at(solution, at)?);
    let answer = values.advice()?.values.get(&at.value(env.program())?)?;
    let claim = answer.claim.clone().without_marks();
    let is_enough = match goal {
        Goal::Defined => return None,
        Goal::Element(..) => false,
        _ => claim.set == sources::value(solution, at).set,
    };
    Some((shows(at, answer.oracle, phrase![subject(env, at), " is ", shown(&claim)]), is_enough))
}

/// What an oracle said of the targets of the call at a position.
pub(super) fn callees(solution: Tables, at: Position) -> Option<Step> {
    let values = values_at(solution, at)?;
    let answer = values.advice()?.callees.get(&instruction(at)?)?;
    let claim = match answer.claim.is_empty() {
        true => "nowhere".into(),
        false => phrase!["to ", Phrase::either(answer.claim.iter().map(|&it| it.into()))],
    };
    Some(shows(at, answer.oracle, phrase!["the call goes ", claim]))
}

/// The calls that a load at a position sees past, because an oracle said that they leave its object alone.
pub(super) fn preserving(solution: Tables, at: Position) -> Vec<Step> {
    let Some(values) = values_at(solution, at) else { return Vec::new() };
    let Some(advice) = values.advice() else { return Vec::new() };
    let crossings = solution.env.graph(scope(at)).crossings();
    let own = crossings.filter(|&(load, _)| Some(load) == instruction(at));
    let steps = own.filter_map(|(_, crossing)| {
        let step = |&call| {
            let answer = advice.preserved.get(&(call, crossing.global))?;
            let claim = phrase!["this call leaves ", object(crossing.global), " alone"];
            Some(shows(place(scope(at), call), answer.oracle, claim))
        };
        crossing.calls.iter().map(step).collect::<Option<Vec<_>>>()
    });
    steps.min_by_key(Vec::len).unwrap_or_default()
}

/// The oracles that cut a way out of a block, if `matters` accepts where it leads.
pub(super) fn cuts(values: &Values, from: BlockId, matters: impl Fn(BlockId) -> bool) -> Vec<Step> {
    let at = place(values.function(), values.body().terminator(from));
    let edges = values.advice().into_iter().flat_map(|advice| &advice.dead_edges);
    let cuts = edges.filter(|&(&(source, to), _)| source == from && matters(to));
    cuts.map(|(_, answer)| shows(at, answer.oracle, "one way out of here is never taken".into()))
        .collect()
}
