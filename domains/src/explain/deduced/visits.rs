//! The places that an update says it looks at.

use tarski_ir::{Position, ProgramIds};
use tarski_solver::{Calls, Event, Record, Remark};

use super::facts::{FactKey, records};
use crate::explain::words::{Phrase, Step, phrase, subject};
use crate::kinds::instruction;
use crate::reasons::Via;
use crate::{Env, Error, Solution};

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub place: Position,
    pub what: &'static str,
    pub via: Option<Via>,
}

impl Visit {
    pub fn new(visit: tarski_solver::Visit<ProgramIds>, remark: Option<&Remark>) -> Self {
        Self { place: visit.place, what: visit.what, via: remark.and_then(Remark::reason) }
    }

    pub fn of(record: &Record<ProgramIds>) -> Option<Self> {
        let Event::Visit { place, what } = record.event else { return None };
        Some(Self::new(tarski_solver::Visit { place, what }, record.remark.as_ref()))
    }
}

/// A position, with its function if that is not the one that the reader is in.
pub(super) fn owned_subject(env: &Env, at: Position, reader: Position) -> Phrase {
    match at {
        Position::Argument(function, ..) if reader.scope() != Some(function) => {
            phrase![subject(env, at), " of ", function]
        }
        _ => subject(env, at),
    }
}

/// The call or return through which a value reaches `at`, if that is what is being looked at.
pub(super) fn crossing(env: &Env, at: Position, Visit { place, via, .. }: Visit) -> Option<Step> {
    let (function, inst) = (place.scope()?, instruction(place)?);
    let named = |value| subject(env, Position::floating(function, value));
    let body = env.body(function);
    let phrase = match (via?, at) {
        (Via::Entry, Position::Argument(callee, index, _)) => {
            let site = tarski_ir::Site { caller: function, call: inst };
            let is_broker = env.program().callee(site).is_some_and(|named| named != callee);
            match body.arguments(inst).get(index as usize).filter(|_| !is_broker) {
                Some(&operand) => {
                    phrase![function, " passes ", named(operand), " as ", subject(env, at)]
                }
                None => phrase![function, " has it called back"],
            }
        }
        (Via::Return, Position::Return(..)) => {
            phrase![function, " returns ", named(*body.operands(inst).first()?)]
        }
        _ => return None,
    };
    Some(Step::new(place, phrase))
}

/// The latest visit that says how a value reaches the reader, before the first event that `is_it`.
pub(super) fn crossing_before(
    solution: &Solution,
    reader: FactKey,
    is_it: impl Fn(&Event<ProgramIds>) -> bool,
) -> Result<Option<Step>, Error> {
    if !matches!(reader.position, Position::Argument(..) | Position::Return(..)) {
        return Ok(None);
    }
    let records = records(solution, reader)?;
    let before = &records[..records.iter().rposition(|it| is_it(&it.event)).unwrap_or(0)];
    let mut visits = before.iter().rev().filter_map(Visit::of);
    Ok(visits.find_map(|visit| crossing(&solution.env, reader.position, visit)))
}
