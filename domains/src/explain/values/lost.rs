//! Finds what lost a value, by walking the value analysis's tables backwards.
//!
//! A value that fails has a source that fails too, or is itself to blame. The walk is breadth
//! first, so it finds the nearest such cause. Where it finds none, the values fail only because
//! of one another, and the cause is the widening on that cycle.

use rustc_hash::FxHashMap;
use tarski_ir::{Op, Position};
use tarski_lattice::{Bounded, Lattice};
use tarski_solver::Standing;

use super::domains::without_rule;
use super::goal::Goal;
use super::origin::origin;
use super::sources::{self, Hop, Origin, Source, is_constant};
use super::support::handing;
use super::tables::Tables;
use crate::Env;
use crate::explain::words::{End, Loss, Phrase, Remedy, Step, phrase, shown, subject};
use crate::kinds::instruction;
use crate::positions::scope;
use crate::reasons::Cause;
use crate::values::{Abs, ValueSet};

/// A value that fails, and how the walk came to it.
struct Visited {
    at: Position,
    goal: Goal,
    /// The visit that it is a source of.
    reader: Option<(usize, Source)>,
    /// The first of its own sources that fails.
    next: Option<usize>,
}

/// What lost a value that does not meet its goal.
pub(super) fn lost(solution: Tables, goal: Goal, at: Position) -> Loss {
    let (env, max_values) = (solution.env, solution.env.settings.max_values);
    let mut visits = vec![Visited { at, goal, reader: None, next: None }];
    let mut indices = FxHashMap::from_iter([((at, matches!(goal, Goal::Constant)), 0)]);
    let mut index = 0;
    while let Some(&Visited { at, goal, .. }) = visits.get(index) {
        let op = instruction(at).map(|inst| env.body(scope(at)).inst(inst).op);
        // No property of two operands short of their values decides a comparison.
        let is_test =
            matches!(op, Some(Op::Compare(..) | Op::Float(tarski_ir::FloatOp::Compare(_), _)));
        let goal = if is_test && !matches!(goal, Goal::Defined) { Goal::Constant } else { goal };
        let (mut sources, is_merged) = match origin(solution, at) {
            Origin::Opaque(end) => return chain(solution, &visits, index, end),
            Origin::Merged(sources) => (sources, true),
            Origin::Computed(sources) => (sources, false),
        };
        if let Some(end) = without_rule(solution, goal, at).filter(|_| !is_merged) {
            return chain(solution, &visits, index, end);
        }
        if matches!((op, goal), (Some(Op::Gep(_)), Goal::Listed)) {
            sources.truncate(1);
        }
        if sources.iter().all(|source| goal.is_met(&source.value, max_values)) {
            let end = if is_merged {
                merged(solution, goal, at, &sources)
            } else {
                computed(env, goal, at)
            };
            return chain(solution, &visits, index, end);
        }
        for source in sources.into_iter().filter(|source| !goal.is_met(&source.value, max_values)) {
            let Some(from) = source.from.filter(|&from| is_to_follow(solution, goal, from)) else {
                return chain(solution, &visits, index, dropped(env, &source, at));
            };
            let next =
                *indices.entry((from, matches!(goal, Goal::Constant))).or_insert_with(|| {
                    visits.push(Visited {
                        at: from,
                        goal,
                        reader: Some((index, source)),
                        next: None,
                    });
                    visits.len() - 1
                });
            visits[index].next.get_or_insert(next);
        }
        index += 1;
    }
    let head = cycle_head(env, &visits);
    let at = visits[head].at;
    let cycle = match instruction(at).map(|inst| env.body(scope(at)).inst(inst).op) {
        Some(Op::Phi(_)) => " changes round a loop",
        Some(Op::Load(..)) => " is loaded from memory that is updated from itself",
        _ => " changes round a recursion",
    };
    let fate = if let Goal::Constant = visits[head].goal { "" } else { ", and was widened" };
    chain(
        solution,
        &visits,
        head,
        End::new(Cause::Widening, at, phrase![subject(env, at), cycle, fate]),
    )
}

/// Whether a source failed already where it is defined, and has sources of its own.
fn is_to_follow(solution: Tables, goal: Goal, from: Position) -> bool {
    !is_constant(from)
        && !goal.is_met(&sources::value(solution, from), solution.env.settings.max_values)
}

/// The first merge on a cycle, where every visit has a next one.
fn cycle_head(env: &Env, visits: &[Visited]) -> usize {
    let from = |start| std::iter::successors(Some(start), |&index: &usize| visits[index].next);
    let on_cycle = from(0).nth(visits.len()).unwrap_or(0);
    let cycle = from(on_cycle).skip(1).take_while(|&index| index != on_cycle).chain([on_cycle]);
    let is_merge = |&index: &usize| {
        let at = visits[index].at;
        instruction(at).is_none_or(|inst| {
            matches!(env.body(scope(at)).inst(inst).op, Op::Phi(_) | Op::Load(..))
        })
    };
    cycle.filter(is_merge).min().unwrap_or(on_cycle)
}

/// The steps from the first visit to another. A run of computations is one step.
fn chain(solution: Tables, visits: &[Visited], last: usize, mut end: End) -> Loss {
    let env = solution.env;
    // A value that is weaker than its sources may just not have been looked at again.
    if end.cause == Cause::Widening {
        let cycle = std::iter::successors(Some(last), |&index| visits[index].next);
        let mut places = cycle.take(visits.len()).map(|index| visits[index].at);
        end =
            places.find(|&at| solution.standing(at) == Standing::Limited).map_or(end, End::limited);
    }
    let mut path: Vec<_> = std::iter::successors(visits[last].reader.as_ref(), |(reader, _)| {
        visits[*reader].reader.as_ref()
    })
    .collect();
    path.reverse();
    let is_local = |source: &Source| matches!(source.hop, Hop::Operand | Hop::Chosen);
    let steps = path.chunk_by(|a, b| is_local(&a.1) && is_local(&b.1)).map(|run| {
        let (&(reader, ref first), (_, last)) = (run[0], run[run.len() - 1]);
        let is_computed = run.iter().any(|(_, source)| source.hop == Hop::Operand);
        let hop = if is_computed { Hop::Operand } else { last.hop };
        let whole = Source { hop, place: first.place, from: last.from, value: Abs::TOP };
        Step::new(first.place, handing(env, &whole, visits[reader].at))
    });
    Loss { steps: steps.collect(), end }
}

/// A source that fails as it arrives, though nothing that it is made from does.
fn dropped(env: &Env, source: &Source, to: Position) -> End {
    let is_constant = source.from.is_some_and(is_constant);
    let (cause, text) = match source.hop {
        Hop::Written(_) => (Cause::Instruction, ""),
        Hop::Initial(_) if source.value.set == ValueSet::Nothing => (Cause::Load, ": nothing"),
        Hop::Initial(_) => (Cause::Load, ", of which too little is known"),
        _ if is_constant => (Cause::Instruction, ""),
        Hop::Stored(_) => (Cause::Escape, ", and a stack slot is not followed through memory"),
        Hop::Passed => (Cause::Instruction, ", by a copy or through a broker"),
        _ => (Cause::Instruction, ", and what is known of that does not hold here"),
    };
    End::new(cause, source.place, phrase![handing(env, source, to), text])
}

fn computed(env: &Env, goal: Goal, at: Position) -> End {
    let text = match goal {
        Goal::Defined => " may be poison, if its operation overflows or breaks a promise",
        _ => " comes from an operation that does not keep what is known of its operands",
    };
    End::new(Cause::Instruction, at, phrase![subject(env, at), text])
}

/// A merge whose sources each meet the goal.
fn merged(solution: Tables, goal: Goal, at: Position, sources: &[Source]) -> End {
    let (env, max_values) = (solution.env, solution.env.settings.max_values);
    let mut all = Abs::bottom(());
    let mut distinct: Vec<&Abs> = Vec::new();
    for source in sources {
        if all.join(&source.value) && source.value.set != ValueSet::Nothing {
            distinct.push(&source.value);
        }
    }
    let name = subject(env, at);
    if goal.is_met(&all.limited(max_values), max_values) {
        return match (goal, at) {
            (Goal::Defined, _) => End::new(
                Cause::Instruction,
                at,
                phrase![name, " may be poison by a condition, flag or attribute"],
            ),
            (Goal::Listed | Goal::Constant, Position::Return(..)) if env.is_pointer(at) => {
                End::new(Cause::Escape, at, phrase![name, " may point into a frame that is gone"])
            }
            _ => End::new(
                Cause::Widening,
                at,
                phrase![name, " lies on a cycle, and was widened past what its sources give"],
            ),
        };
    }
    if let Goal::Listed = goal {
        let text = format!(" merges more than {max_values} possibilities");
        return End::new(Cause::Limit, at, phrase![name, text])
            .with_remedy((max_values < 64).then_some(Remedy::MaxValues));
    }
    let more = (distinct.len() > 3).then(|| "others".into());
    let shown: Vec<_> = distinct.into_iter().take(3).map(shown).chain(more).collect();
    let (is_parameter, is_apart) = (matches!(at, Position::Argument(..)), env.settings.context > 0);
    let whence = if is_parameter { ", by its callers" } else { "" };
    End::new(Cause::Merge, at, phrase![name, " may be ", Phrase::either(shown.into_iter()), whence])
        .with_remedy((is_parameter && !is_apart).then_some(Remedy::Context))
}
