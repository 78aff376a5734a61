//! The calls that enter a function, and what they pass.

use tarski_ir::Position;

use super::sources::{Hop, Origin, Source, defined, operand};
use super::tables::Tables;
use crate::explain::words::{End, phrase};
use crate::positions::scope;
use crate::reasons::Cause;
use crate::values::{Reach, listed_callers};
use crate::{Caller, Entry, Values};

/// The live calls that may enter the function of `at`, or `None` if they are not all known.
pub(super) fn callers<'e>(solution: Tables<'e>, at: Position) -> Option<Vec<(Caller, Values<'e>)>> {
    let (callers, outer) = listed_callers(solution.env, at)?;
    let live = callers.iter().filter_map(|&caller| {
        let values = solution.values(Position::Function(caller.site().caller, outer));
        let reach = Entry::new(solution.env, &values, caller).reach(scope(at));
        (reach != Reach::Never).then_some((caller, values))
    });
    Some(live.collect())
}

pub(super) fn parameter(solution: Tables, at: Position, index: u32) -> Origin {
    let (env, function) = (solution.env, scope(at));
    let Some(callers) = callers(solution, at) else {
        return Origin::Opaque(End::unseen_callers(env, function));
    };
    let mut sources = Vec::new();
    for (caller, values) in &callers {
        let entry = Entry::new(env, values, *caller);
        let place = defined(values.function(), caller.site().call.into(), values.context());
        if entry.reach(function) == Reach::Mismatched {
            let phrase = phrase![function, " may be called here with another signature"];
            return Origin::Opaque(End::new(Cause::IndirectCall, place, phrase));
        }
        let from = entry.operand(index).and_then(|used| operand(values, used, Hop::Passed).from);
        sources.push(Source {
            hop: Hop::Passed,
            place,
            from,
            value: entry.passed(function, index),
        });
    }
    Origin::Merged(sources)
}
