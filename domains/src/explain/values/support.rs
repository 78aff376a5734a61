//! Says what a fact of the value analysis rests on.

use tarski_ir::Position;

use super::domains::deciding;
use super::goal::Goal;
use super::oracles;
use super::origin::origin;
use super::sources::{self, Hop, Origin, Source, is_constant};
use super::tables::Tables;
use crate::Env;
use crate::explain::words::{Phrase, Step, object, phrase, shown, subject};
use crate::kinds::instruction;
use crate::positions::scope;
use crate::values::{Abs, ValueSet};

/// How many values are looked through for what a fact rests on.
const MAX_DEPTH: usize = 3;
/// How many sources one step names.
const MAX_NAMED: usize = 4;

pub(super) const DEFINED: &str = "neither undef nor poison";

pub(super) fn told(goal: Goal, value: &Abs) -> Phrase {
    match goal {
        Goal::Defined => DEFINED.into(),
        Goal::NonNull if value.set.as_pointer().is_nonnull => "not null".into(),
        Goal::Element(name, _) => {
            value.components.text_of(name).map_or_else(|| shown(value), Into::into)
        }
        _ => shown(value),
    }
}

/// How a source reaches the value at `to`.
pub(super) fn handing(env: &Env, source: &Source, to: Position) -> Phrase {
    sentence(env, source, name(env, source), to)
}

fn name(env: &Env, source: &Source) -> Phrase {
    match source.from {
        Some(from) => subject(env, from),
        None if source.hop == Hop::Passed => "something of its own".into(),
        None => Phrase::default(),
    }
}

fn sentence(env: &Env, source: &Source, name: Phrase, to: Position) -> Phrase {
    let (target, owner) = (subject(env, to), scope(source.place));
    match source.hop {
        Hop::Operand => phrase![target, " is computed from ", name],
        Hop::Chosen => phrase![target, " may be ", name],
        Hop::Passed => phrase![owner, " passes ", name, " as ", target],
        Hop::Called => phrase![target, " is ", name],
        Hop::Repeated => phrase![target, " loads again what memory held as ", name],
        Hop::Returned => phrase![owner, " returns ", name],
        Hop::Stored(root) => {
            phrase![target, " is loaded from ", object(root), ", where ", name, " is stored"]
        }
        Hop::Written(root) => {
            phrase![
                target,
                " is loaded from ",
                object(root),
                ", which is written in another form",
                name
            ]
        }
        Hop::Initial(root) => {
            phrase![target, " may be what ", object(root), " holds at first", name]
        }
    }
}

/// What a value that meets its goal rests on. A lone source is followed further.
pub(super) fn support(solution: Tables, goal: Goal, at: Position) -> Vec<Step> {
    let env = solution.env;
    let mut at = sources::definition(solution, at);
    let mut steps = Vec::new();
    for _ in 0..MAX_DEPTH {
        let told_before = steps.len();
        if let Some((step, is_enough)) = oracles::value(solution, goal, at) {
            steps.push(step);
            if is_enough {
                break;
            }
        }
        steps.extend(oracles::callees(solution, at));
        steps.extend(oracles::preserving(solution, at));
        let (sources, is_computed) = match origin(solution, at) {
            Origin::Merged(sources) => (sources, false),
            Origin::Computed(sources) => (sources, true),
            Origin::Opaque(_) => (Vec::new(), false),
        };
        let says_something = |source: &Source| match goal {
            Goal::Defined => source.value.marks.is_empty(),
            _ => source.value.set != ValueSet::Any || !source.value.components.is_empty(),
        };
        // To name only the constants of a computation would hide that it has other operands.
        let is_variable = |source: &Source| !source.from.is_some_and(is_constant);
        let is_bare = is_computed
            && matches!(goal, Goal::Anything | Goal::Element(..))
            && !sources.iter().any(|source| is_variable(source) && says_something(source));
        let sources: Vec<_> =
            sources.into_iter().filter(|it| is_bare || says_something(it)).collect();
        let detail = |source: &Source| {
            let is_refined = source.from.is_some_and(|from| {
                matches!(source.hop, Hop::Operand | Hop::Chosen | Hop::Returned | Hop::Repeated)
                    && !is_constant(from)
                    && sources::value(solution, from) != source.value
            });
            match source.from {
                Some(from) if is_constant(from) => Phrase::default(),
                _ => phrase![
                    " (",
                    told(goal, &source.value),
                    if is_refined { " there)" } else { ")" }
                ],
            }
        };
        for run in sources.chunk_by(|a, b| a.hop == b.hop && a.place == b.place && a.from.is_some())
        {
            let word = if run[0].hop == Hop::Operand { " and " } else { " or " };
            let mut named = Vec::new();
            for source in run.iter().take(MAX_NAMED) {
                let name = phrase![name(env, source), detail(source)];
                named.extend((!named.contains(&name)).then_some(name));
            }
            named.extend((run.len() > MAX_NAMED).then(|| "others".into()));
            steps.push(Step::new(
                run[0].place,
                sentence(env, &run[0], Phrase::list(named, word), at),
            ));
        }
        steps.extend(deciding(solution, goal, at));
        let mut open =
            sources.iter().filter_map(|source| source.from).filter(|&it| !is_constant(it));
        match (open.next(), open.next()) {
            (Some(only), None)
                if only != at
                    && goal.is_met(&sources::value(solution, only), env.settings.max_values) =>
            {
                at = only
            }
            _ if steps.len() == told_before => {
                let text = match instruction(at) {
                    Some(_) => " gets that from its own operation, or its attributes",
                    None if is_constant(at) => " is a constant",
                    None => " is declared so",
                };
                steps.push(Step::new(at, phrase![subject(env, at), text]));
                break;
            }
            _ => break,
        }
    }
    steps
}
