//! Has the solver find a chain of causes.

use tarski_ir::{Access, Intrinsic, Location, MemoryEffects, Position, ProgramIds};
use tarski_solver::{Chain, Event, Record, Remark, Role};

use super::facts::{FactKey, fault, is, is_built_in, records};
use crate::deductions::Memory;
use crate::reasons::Fault;
use crate::{Error, Solution};

/// Why a fact is as weak as it is. The built-in rules blame what weakens them, so their word is
/// taken. What weakens a user's rule is found by experiment.
pub(super) fn chain(solution: &Solution, key: FactKey) -> Result<Chain<ProgramIds>, Error> {
    let is_tested = |fact| !is_built_in(solution, fact);
    let is_start = |remark: &Remark| remark.reason() == Some(Fault::Starts);
    let (mut chain, is_whole) =
        solution.solver.culprits(&solution.env, key, &is_tested, &is_start).map_err(fault)?;
    if let Some(last) = chain.steps.last().filter(|_| !is_whole) {
        let mut rest = past_silent_readers(solution, find(solution, last.fact)?)?;
        chain.steps.extend(rest.steps.drain(1..));
        (chain.cause, chain.remark) = (rest.cause, rest.remark);
    }
    Ok(chain)
}

/// The chain through the likeliest inputs that give one with a real end.
///
/// Where all is lost, an input that has lost all is likelier than one that is merely weak. A
/// declaration that accesses only its operands matters least, as those are most often local.
fn find(solution: &Solution, key: FactKey) -> Result<Chain<ProgramIds>, Error> {
    let env = &solution.env;
    let is_lost = |fact| solution.solver.inspect(env, fact).is_top;
    let is_local = |fact: FactKey| match fact.position {
        Position::Function(function, _)
            if is::<Memory>(solution, fact) && !env.is_exact(function) =>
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
        solution.solver.why_among(env, key, follows).map_err(fault)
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
            input.is_top && input.tick < since && chain.steps.iter().all(|step| step.fact != fact)
        };
        let read = |record: &Record<ProgramIds>| {
            if let Event::Read { fact, .. } = record.event { Some(fact) } else { None }
        };
        let inputs = records(solution, last.fact)?;
        let Some(input) = inputs
            .iter()
            .filter_map(read)
            .rfind(|&fact| fact.role() == Role::Fact)
            .filter(is_earlier)
        else {
            break;
        };
        let mut rest = find(solution, input)?;
        (rest.steps[0].visit, rest.steps[0].remark) = (visit, chain.remark);
        chain.steps.append(&mut rest.steps);
        (chain.cause, chain.remark) = (rest.cause, rest.remark);
    }
    Ok(chain)
}
