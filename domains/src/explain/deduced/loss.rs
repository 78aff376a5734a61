//! Puts the solver's chain of causes into words, and tells what sort of thing it ends at.

use tarski_ir::{Op, Position};
use tarski_solver::{Event, Remark};

use super::facts::{FactKey, fault, is_built_in};
use super::search::chain;
use super::visits::{Visit, crossing_before, owned_subject};
use crate::explain::words::{End, Loss, Step, object, phrase, subject};
use crate::kinds::instruction;
use crate::memory::root_of;
use crate::reasons::{Cause, Fault, Via};
use crate::{Env, Error, Solution};

pub(super) fn loss(solution: &Solution, key: FactKey) -> Result<Loss, Error> {
    let env = &solution.env;
    let chain = chain(solution, key)?;
    let remark = chain.remark.as_ref();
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
            let visit = pair[1].visit.map(|visit| Visit::new(visit, pair[1].remark.as_ref()));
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
                    End::new(cause_of(remark), step.place, phrase![step.phrase, ", and ", what])
                }
                crossed => {
                    is_named &= crossed.is_none();
                    steps.extend(crossed);
                    blamed(env, place, what, remark, is_named)
                }
            }
        }
        tarski_solver::Cause::Given => given(solution, last, remark),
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
        // These visits were for a read or a change, which would be in the chain if it mattered.
        tarski_solver::Cause::OwnUpdate { visit: Some(visit) }
            if !matches!(
                remark.and_then(Remark::reason),
                Some(Via::Callee | Via::Edge | Via::Transfer)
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
    let (place, via) = visit.map_or((at, None), |visit| (visit.place, visit.via));
    let is_own = reader.deduction != input.deduction && reader.position.scope() == at.scope();
    let phrase = match (via, at) {
        _ if is_own => None,
        (Some(Via::Callee), Position::Argument(callee, ..)) => {
            let verb = if is_named { "which passes it to " } else { "it is passed to " };
            Some(phrase![verb, callee, " as ", subject(env, at)])
        }
        (Some(Via::Callee), Position::Function(callee, _)) => {
            Some(phrase![if is_named { "which calls " } else { "it calls " }, callee])
        }
        (Some(Via::Callee), Position::Return(callee, _)) => {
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
        Some(Visit { what, via: Some(Via::Edge), .. }) => (Step::new(place, what), false),
        Some(Visit { via: Some(Via::Transfer), .. }) if let Some(function) = at.scope() => {
            let need = phrase!["what this does depends on `", input.deduction, "` in ", function];
            (Step::new(place, need), false)
        }
        Some(Visit { what, .. }) => (Step::new(place, phrase![what, ", and ", need]), false),
        None => (Step::new(at, need), matches!(at, Position::Function(..))),
    }
}

/// The cause that a rule gave with a blame. One that gave none blames what the instruction does.
fn cause_of(remark: Option<&Remark>) -> Cause {
    let of_fault = || remark?.reason().map(Fault::cause);
    remark.and_then(Remark::reason).or_else(of_fault).unwrap_or(Cause::Instruction)
}

fn blamed(
    env: &Env,
    place: Position,
    what: &'static str,
    remark: Option<&Remark>,
    is_named: bool,
) -> End {
    let (cause, fault) = (cause_of(remark), remark.and_then(Remark::reason));
    if let (Some(Fault::UnseenCallers), Some(function)) = (fault, place.scope()) {
        return End::unseen_callers(env, function);
    }
    let detail = || {
        let (function, inst) = (place.scope()?, instruction(place)?);
        let (op, operands) = (env.body(function).inst(inst).op, env.body(function).operands(inst));
        let memory = |pointer| {
            root_of(env, function, pointer).map_or("memory".into(), |(root, _)| object(root))
        };
        let it = if is_named { "which" } else { "it" };
        Some(match (fault, op) {
            (Some(Fault::Accesses), Op::Load(..)) => phrase![it, " reads ", memory(operands[0])],
            (Some(Fault::Accesses), Op::Store(_)) => phrase![it, " writes ", memory(operands[1])],
            (Some(Fault::Copies), Op::Store(_)) => {
                phrase![
                    if is_named { "which stores it in " } else { "it is stored in " },
                    memory(operands[1])
                ]
            }
            (Some(Fault::Loads), Op::Load(..)) => {
                phrase![subject(env, place), " is loaded from ", memory(operands[0])]
            }
            _ => return None,
        })
    };
    End::new(cause, place, detail().unwrap_or_else(|| what.into()))
}

/// Why `initialize` settled a fact.
fn given(solution: &Solution, fact: FactKey, remark: Option<&Remark>) -> End {
    let (env, at, kind) = (&solution.env, fact.position, fact.deduction);
    let is_built_in = is_built_in(solution, fact);
    let stated = remark.map(|it| End::new(cause_of(remark), at, it.what));
    let inexact = || {
        let is_own =
            matches!(at, Position::Function(..) | Position::Return(..) | Position::Argument(..));
        End::inexact(env, at.scope().filter(|&function| is_own || !env.is_analyzed(function))?)
    };
    if is_built_in {
        let text = "` is not deduced for a value that is passed as ";
        return inexact().or(stated).unwrap_or_else(|| {
            End::new(Cause::Unmodelled, at, phrase!["`", kind, text, subject(env, at), " is"])
        });
    }
    // A rule that says something of a declaration has its own grounds for that.
    let is_top = solution.solver.inspect(env, fact).is_top;
    stated.or_else(|| inexact().filter(|_| is_top)).unwrap_or_else(|| {
        let text = "` is settled from the start for ";
        End::new(Cause::Rule, at, phrase!["`", kind, text, subject(env, at)])
    })
}
