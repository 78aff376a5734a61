//! Puts the solver's chain of causes into words, and tells what sort of thing it ends at.

use tarski_ir::{Access, Intrinsic, Location, MemoryEffects, Op, Position, ProgramIds};
use tarski_solver::{Chain, Event};

use super::catalogue::{self, instruction};
use super::cause::End;
use super::deduced::{FactKey, Visit, crossing, events, fault, is_table, owned_subject};
use super::phrase::{object, phrase, subject};
use super::{Cause, Loss, Step};
use crate::queries::UNMODELLED;
use crate::{Env, Error, Solution};

/// The latest visit that says how a value reaches the reader, before the first event that `is_it`.
fn crossing_before(
    solution: &Solution,
    reader: FactKey,
    is_it: impl Fn(&Event<ProgramIds>) -> bool,
) -> Result<Option<Step>, Error> {
    let flows_in = !matches!(reader.deduction, "captures" | "access" | "nofree");
    if !flows_in || !matches!(reader.position, Position::Argument(..) | Position::Return(..)) {
        return Ok(None);
    }
    let events = events(solution, reader)?;
    let before = &events[..events.iter().rposition(is_it).unwrap_or(0)];
    Ok(before.iter().rev().find_map(|event| match *event {
        Event::Visit { place, what } => crossing(&solution.env, reader.position, (place, what)),
        _ => None,
    }))
}

/// The chain through the likeliest inputs that give one with a real end.
///
/// Where all is lost, an input that has lost all is likelier than one that is merely weak. A
/// declaration that touches only its operands matters least, as those are most often local.
fn find(solution: &Solution, key: FactKey) -> Result<Chain<ProgramIds>, Error> {
    let env = &solution.env;
    let is_lost = |fact| solution.solver.inspect(env, fact).is_top;
    let is_local = |fact: FactKey| match fact.position {
        Position::Function(function, _)
            if fact.deduction == "memory" && !env.is_exact(function) =>
        {
            let memory = env.function_attributes(function).memory;
            memory.with(Location::Argument, Access::empty()) == MemoryEffects::NONE
        }
        _ => false,
    };
    let is_marker = |fact: FactKey| {
        let function = fact.position.scope().map(|it| env.program().function(it));
        is_local(fact) && function.is_some_and(|it| it.intrinsic == Some(Intrinsic::Lifetime))
    };
    let among = |follows: &dyn Fn(FactKey) -> bool| {
        solution.solver.why_among(env, key, &|fact| !is_table(fact) && follows(fact)).map_err(fault)
    };
    let likely: [&dyn Fn(FactKey) -> bool; 2] = [&is_lost, &|fact| !is_local(fact)];
    for follows in &likely[usize::from(!is_lost(key))..] {
        let chain = among(follows)?;
        if !matches!(chain.cause, tarski_solver::Cause::OwnUpdate { .. }) {
            return Ok(chain);
        }
    }
    among(&|fact| !is_marker(fact))
}

/// Where no chain has a real end, the search stops at the first fact. This goes on through the
/// inputs that had failed before their readers, to the fact that fell first.
fn past_silent_readers(
    solution: &Solution,
    mut chain: Chain<ProgramIds>,
) -> Result<Chain<ProgramIds>, Error> {
    let state = |fact| solution.solver.inspect(&solution.env, fact);
    while let (tarski_solver::Cause::OwnUpdate { visit }, Some(last)) =
        (chain.cause, chain.steps.last())
    {
        let since = state(last.fact).tick;
        let is_earlier = |&fact: &FactKey| {
            let input = state(fact);
            !is_table(fact)
                && input.is_top
                && input.tick < since
                && chain.steps.iter().all(|step| step.fact != fact)
        };
        let read = |event: &Event<ProgramIds>| {
            if let Event::Read { fact, .. } = *event { Some(fact) } else { None }
        };
        let inputs = events(solution, last.fact)?;
        let Some(input) =
            inputs.iter().filter_map(read).rfind(|&fact| !is_table(fact)).filter(is_earlier)
        else {
            break;
        };
        let mut rest = find(solution, input)?;
        rest.steps[0].visit = visit;
        chain.steps.append(&mut rest.steps);
        chain.cause = rest.cause;
    }
    Ok(chain)
}

pub(super) fn loss(solution: &Solution, key: FactKey) -> Result<Loss, Error> {
    let env = &solution.env;
    let chain = past_silent_readers(solution, find(solution, key)?)?;
    let mut steps = Vec::new();
    // Whether the last step ended with the name of the function that the next one is in.
    let mut is_named = false;
    for pair in chain.steps.windows(2) {
        let (reader, input) = (pair[0].fact, pair[1].fact);
        let is_read = |event: &_| matches!(*event, Event::Read { fact, .. } if fact == input);
        let crossed = crossing_before(solution, reader, is_read)?;
        let is_told = crossed.is_some()
            && reader.deduction == input.deduction
            && matches!(input.position, Position::Argument(..))
            && crossed.as_ref().and_then(|step| step.place.scope()) == input.position.scope();
        is_named &= crossed.is_none();
        steps.extend(crossed);
        if !is_told {
            let visit = pair[1].visit.map(|visit| (visit.place, visit.what));
            let step;
            (step, is_named) = link(env, reader, input, visit, is_named);
            steps.push(step);
        }
    }
    let last = chain.steps.last().map_or(key, |step| step.fact);
    let at = last.position;
    let end = match chain.cause {
        tarski_solver::Cause::Blamed { place, what } => {
            let crossed =
                crossing_before(solution, last, |event| *event == Event::Blame { place, what })?;
            let is_constant =
                place.value(env.program()).is_some_and(|value| value.as_const().is_some());
            match crossed {
                Some(step) if is_constant => {
                    End::new(Cause::Instruction, step.place, phrase![step.phrase, ", and ", what])
                }
                crossed => {
                    is_named &= crossed.is_none();
                    steps.extend(crossed);
                    blamed(env, last, place, what, is_named)
                }
            }
        }
        tarski_solver::Cause::Given => given(env, last),
        tarski_solver::Cause::Widened => End::new(
            Cause::Widening,
            at,
            phrase![subject(env, at), " kept changing round a recursion, and was widened"],
        ),
        tarski_solver::Cause::Stopped => End::stopped(at),
        tarski_solver::Cause::Unasked => End::unasked(at),
        _ if solution.solver.would_improve(env, last).map_err(fault)? => {
            let text = " was given up before the facts that it reads were settled";
            End::new(
                Cause::Premature,
                at,
                phrase!["`", last.deduction, "` of ", subject(env, at), text],
            )
        }
        // A visit to a callee was for a read, which would be in the chain if it mattered.
        tarski_solver::Cause::OwnUpdate { visit: Some(visit) }
            if !matches!(
                visit.what,
                "it calls" | "it is passed on" | "it is the result of a call"
            ) =>
        {
            End::new(
                Cause::Rule,
                visit.place,
                phrase![visit.what, ", and there `", last.deduction, "` gives up"],
            )
        }
        _ => End::new(
            Cause::Rule,
            at,
            phrase!["the rule of `", last.deduction, "` gives no more for ", subject(env, at)],
        ),
    };
    Ok(Loss { steps, end })
}

/// How one fact leads to the next, and whether the phrase ends with a function to go on from.
fn link(
    env: &Env,
    reader: FactKey,
    input: FactKey,
    visit: Option<Visit>,
    is_named: bool,
) -> (Step, bool) {
    let at = input.position;
    let (place, what) = visit.unwrap_or((at, ""));
    let is_own = reader.deduction != input.deduction && reader.position.scope() == at.scope();
    let phrase = match (what, at) {
        _ if is_own => None,
        ("it is passed on", Position::Argument(callee, ..)) => {
            let verb = if is_named { "which passes it to " } else { "it is passed to " };
            Some(phrase![verb, callee, " as ", subject(env, at)])
        }
        ("it calls", Position::Function(callee, _)) => {
            Some(phrase![if is_named { "which calls " } else { "it calls " }, callee])
        }
        ("it is the result of a call", Position::Return(callee, _)) => {
            Some(phrase!["it comes from a call to ", callee])
        }
        _ => None,
    };
    if let Some(phrase) = phrase {
        return (Step::new(place, phrase), true);
    }
    let need =
        phrase!["that needs `", input.deduction, "` of ", owned_subject(env, at, reader.position)];
    match visit.filter(|_| !is_own) {
        Some((place, what)) => (Step::new(place, phrase![what, ", and ", need]), false),
        None => (Step::new(at, need), matches!(at, Position::Function(..))),
    }
}

fn blamed(env: &Env, fact: FactKey, place: Position, what: &'static str, is_named: bool) -> End {
    let cause = match (what, place) {
        (_, Position::Function(function, _)) if what == "code that is not seen may call it" => {
            return End::unseen_callers(env, function);
        }
        (UNMODELLED, _) => Cause::Unmodelled,
        ("the search reached its limit", _) => Cause::Limit,
        ("the call goes to code that is not known", _) => Cause::IndirectCall,
        ("it is loaded from memory", _) => Cause::Load,
        _ => Cause::Instruction,
    };
    let detail = || {
        let (function, inst) = (place.scope()?, instruction(place)?);
        let (op, operands) = (env.body(function).inst(inst).op, env.body(function).operands(inst));
        let memory = |pointer| {
            env.root_of(function, pointer).map_or("memory".into(), |(root, _)| object(root))
        };
        let it = if is_named { "which" } else { "it" };
        Some(match (fact.deduction, op) {
            ("memory", Op::Load(..)) => phrase![it, " reads ", memory(operands[0])],
            ("memory", Op::Store(_)) => phrase![it, " writes ", memory(operands[1])],
            (_, Op::Store(_))
                if matches!(what, "it is stored in memory" | "a copy of it goes out of sight") =>
            {
                phrase![
                    if is_named { "which stores it in " } else { "it is stored in " },
                    memory(operands[1])
                ]
            }
            _ if cause == Cause::Load => {
                phrase![subject(env, place), " is loaded from ", memory(*operands.first()?)]
            }
            _ => return None,
        })
    };
    End::new(cause, place, detail().unwrap_or_else(|| what.into()))
}

/// Why `initialize` settled a fact.
fn given(env: &Env, fact: FactKey) -> End {
    let at = fact.position;
    let is_own =
        matches!(at, Position::Function(..) | Position::Return(..) | Position::Argument(..));
    let inexact = at.scope().filter(|&function| is_own || !env.is_analyzed(function));
    inexact.and_then(|function| End::inexact(env, function)).unwrap_or_else(|| {
        let (cause, phrase) = match fact.deduction {
            "dead-store" => {
                (Cause::Escape, "it writes memory whose readers are not all known".into())
            }
            "heap-to-stack" => {
                (Cause::Instruction, "it is no plain call for a small, constant size".into())
            }
            kind if catalogue::find(kind).is_some() => (
                Cause::Unmodelled,
                phrase![
                    "`",
                    kind,
                    "` is not deduced for a value that is passed as ",
                    subject(env, at),
                    " is"
                ],
            ),
            kind => (
                Cause::Rule,
                phrase!["`", kind, "` is settled from the start for ", subject(env, at)],
            ),
        };
        End::new(cause, at, phrase)
    })
}
