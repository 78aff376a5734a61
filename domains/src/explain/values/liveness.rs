//! Says why code is dead, and why it is not.

use rustc_hash::FxHashSet;
use tarski_ir::{BlockId, InstId, Op, Position, Site, Use};

use super::entries::callers;
use super::goal::Goal;
use super::lost::lost;
use super::oracles;
use super::sources::{self, Hop};
use super::support::support;
use super::tables::Tables;
use crate::Values;
use crate::explain::words::{Answer, End, Loss, Phrase, Step, phrase, shown, subject};
use crate::kinds::instruction;
use crate::positions::{place, scope};
use crate::reasons::Cause;

/// The answer to every question about code that never runs.
pub(super) fn of_dead(solution: Tables, at: Position) -> Option<Answer> {
    let (env, function) = (solution.env, scope(at));
    let values = env.is_analyzed(function).then(|| solution.values(at))?;
    if !values.is_entered() {
        let dead_call = |caller: &crate::Caller| {
            let Site { caller, call } = caller.site();
            Step::new(place(caller, call), phrase!["this call in ", caller, " never reaches it"])
        };
        let calls = env.callers(function).unwrap_or_default().iter().map(dead_call);
        let first = Step::new(
            Position::function(function),
            "all its callers are known, and no live one calls it",
        );
        let support = std::iter::once(first).chain(calls).collect();
        return Some(Answer::holds(phrase![function, " is never entered"], support));
    }
    let inst = instruction(at).filter(|&inst| !values.is_live(inst))?;
    let mut support = barriers(solution, &values, values.body().inst(inst).block);
    if support.is_empty() {
        support.push(Step::new(at, "no path leads here from the entry"));
    }
    Some(Answer::holds("this code is never reached".into(), support))
}

/// Where control stops on each way to a block, or inside it.
fn barriers(solution: Tables, values: &Values, dead: BlockId) -> Vec<Step> {
    let body = values.body();
    let (mut stops, mut seen, mut pending) = (Vec::new(), FxHashSet::from_iter([dead]), vec![dead]);
    while let Some(block) = pending.pop() {
        match body.insts_in(block).take_while(|&inst| values.is_live(inst)).last() {
            Some(last) => stops.push(last),
            None => pending.extend(
                body.cfg()
                    .predecessors(block)
                    .iter()
                    .map(|&(from, _)| from)
                    .filter(|&from| seen.insert(from)),
            ),
        }
    }
    let leads_there = |to| seen.contains(&to);
    stops.into_iter().flat_map(|last| barrier(solution, values, last, &leads_there)).collect()
}

/// Why control does not leave a live instruction for the blocks that `matters` accepts.
fn barrier(
    solution: Tables,
    values: &Values,
    inst: InstId,
    matters: &dyn Fn(BlockId) -> bool,
) -> Vec<Step> {
    let block = values.body().inst(inst).block;
    let cuts = oracles::cuts(values, block, matters);
    if !cuts.is_empty() && inst == values.body().terminator(block) {
        return cuts;
    }
    let (env, site) = (solution.env, Site { caller: values.function(), call: inst });
    let step = |phrase: Phrase| vec![Step::new(place(site.caller, inst), phrase)];
    let op = values.body().inst(inst).op;
    match (values.halt_at(inst).flatten(), op) {
        (Some(reason), _) => step(phrase!["this is undefined behaviour: ", reason]),
        (_, Op::Branch | Op::Switch) => {
            let tested = sources::operand(values, Use { user: inst, operand: 0 }, Hop::Operand);
            let from = tested.from.expect("an operand is a value");
            let mut steps = step(phrase![
                "the branch tests ",
                subject(env, from),
                ", which is ",
                shown(&tested.value)
            ]);
            if Goal::Anything.is_met(&sources::value(solution, from), 0) {
                steps.extend(support(solution, Goal::Anything, from));
            }
            steps
        }
        (_, Op::Call(_) | Op::Invoke(_)) => {
            let returns = matches!(op, Op::Invoke(_))
                && values.live_successors(block).any(|to| to == values.body().successors(block)[0]);
            let fate = if returns { " never unwinds" } else { " never returns" };
            let mut steps = step(phrase![subject(env, Position::CallSite(site)), fate]);
            steps.extend(oracles::callees(
                solution,
                place(site.caller, inst).under(values.context()),
            ));
            steps
        }
        _ => step("control never gets past this".into()),
    }
}

pub(super) fn of_live(solution: Tables, at: Position, failure: Phrase) -> Answer {
    let Some(inst) = instruction(at) else { return Answer::fails(failure, entered(solution, at)) };
    if let Some(end) = sources::unsolved(solution, at) {
        return Answer::fails(failure, end);
    }
    let values = solution.values(at);
    let (body, block) = (values.body(), values.body().inst(inst).block);
    let is_cut = |to| values.live_successors(block).all(|live| live != to);
    if inst == body.terminator(block) && body.successors(block).iter().copied().any(is_cut) {
        return Answer::holds(
            "a way out of here is never taken".into(),
            barrier(solution, &values, inst, &is_cut),
        );
    }
    if let Some(loss) = open_branch(solution, &values, inst) {
        return Answer::fails("the branch may go each way".into(), loss);
    }
    // The nearest branch that alone decides whether the block runs.
    let mut dominators =
        std::iter::successors(Some(block), |&it| body.cfg().immediate_dominator(it));
    let guard = dominators.find_map(|block| match body.cfg().predecessors(block) {
        &[(from, _)] => open_branch(solution, &values, body.terminator(from)),
        _ => None,
    });
    let loss = guard.unwrap_or_else(|| {
        let first = Step::new(at, phrase!["no one branch keeps ", scope(at), " from getting here"]);
        entered(solution, Position::Function(scope(at), at.context())).after(first)
    });
    Answer::fails("this code may be reached".into(), loss)
}

/// Why an instruction is a branch whose condition is not known, if it is one.
fn open_branch(solution: Tables, values: &Values, inst: InstId) -> Option<Loss> {
    matches!(values.body().inst(inst).op, Op::Branch | Op::Switch).then_some(())?;
    let tested = sources::operand(values, Use { user: inst, operand: 0 }, Hop::Operand);
    let from = tested.from.filter(|_| !Goal::Constant.is_met(&tested.value, 0))?;
    let first = Step::new(tested.place, phrase!["the branch tests ", subject(solution.env, from)]);
    Some(lost(solution, Goal::Constant, from).after(first))
}

/// The shortest way of live calls to a function, from one that unseen code may call.
fn entered(solution: Tables, at: Position) -> Loss {
    // Each function, with the call by which it leads to an earlier one.
    let mut visits = vec![(at, None::<(usize, Site)>)];
    let mut seen = FxHashSet::from_iter([at]);
    let mut index = 0;
    let end = loop {
        let Some(&(at, _)) = visits.get(index) else {
            let phrase = phrase![
                scope(at),
                " was taken to be called before its callers were known to be dead"
            ];
            return End::new(Cause::Widening, at, phrase).into();
        };
        let Some(callers) = callers(solution, at) else {
            break End::unseen_callers(solution.env, scope(at));
        };
        if let Some(end) = sources::unsolved(solution, at) {
            break end;
        }
        for (caller, values) in callers {
            let from = Position::Function(values.function(), values.context());
            visits.extend(seen.insert(from).then_some((from, Some((index, caller.site())))));
        }
        index += 1;
    };
    let calls = std::iter::successors(visits[index].1, |&(callee, _)| visits[callee].1);
    let mut steps: Vec<_> = calls
        .map(|(callee, site)| {
            Step::new(
                place(site.caller, site.call),
                phrase![scope(visits[callee].0), " is called by ", site.caller],
            )
        })
        .collect();
    steps.reverse();
    Loss { steps, end }
}

pub(super) fn undefined_behaviour(solution: Tables, at: Position, failure: Phrase) -> Answer {
    if let Some(end) = sources::unsolved(solution, at) {
        return Answer::fails(failure, end);
    }
    let (values, inst) =
        (solution.values(at), instruction(at).expect("the position is an instruction"));
    let Some(reason) = values.halt_at(inst).flatten() else {
        let text = "it is defined for some of the values that its operands may have";
        return Answer::fails(failure, End::new(Cause::Instruction, at, text));
    };
    let operands = (0..values.body().operands(inst).len() as u32)
        .map(|operand| sources::operand(&values, Use { user: inst, operand }, Hop::Operand))
        .filter(|source| Goal::Constant.is_met(&source.value, 0))
        .filter_map(|source| source.from)
        .filter(|&from| !sources::is_constant(from));
    let origins = operands.flat_map(|from| support(solution, Goal::Constant, from));
    let support =
        std::iter::once(Step::new(at, phrase!["it is ", reason])).chain(origins).collect();
    Answer::holds("reaching this is undefined behaviour".into(), support)
}
