//! Where code outside the module sends control, other than back to its caller.

use tarski_ir::{Callback, FunctionAttributes, FunctionFlags, FunctionId, MemoryEffects};

use super::call::Request;
use super::outside::Turn;
use super::trace::Event;
use super::value::Val;
use super::{Machine, Stop};

impl Machine<'_> {
    /// Throws, jumps, exits or spins, as far as the attributes allow.
    pub(super) fn leave_early(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let must_leave = turn.has(FunctionFlags::NO_RETURN);
        if !turn.has(FunctionFlags::NO_UNWIND)
            && turn.choices.one_in(if must_leave { 2 } else { 10 })
        {
            return Err(Stop::Unwind);
        }
        let must_return = turn.has(FunctionFlags::WILL_RETURN)
            || !turn.is_event && turn.has(FunctionFlags::MUST_PROGRESS);
        let may_jump =
            turn.attributes.memory == MemoryEffects::ANY && !turn.has(FunctionFlags::NO_CALLBACK);
        if may_jump && !must_return && (must_leave || turn.choices.one_in(2)) {
            self.jump_back()?;
        }
        if must_leave || !must_return && turn.choices.one_in(30) {
            // Ending the process is an effect, so a function with none can only spin.
            return Err(if turn.is_event { Stop::Exit } else { Stop::Diverge });
        }
        Ok(())
    }

    pub(super) fn call_back(
        &mut self,
        turn: &mut Turn,
        request: &Request,
        callbacks: &[Callback],
        fixed_count: usize,
    ) -> Result<(), Stop> {
        let mut calls: Vec<(FunctionId, Vec<Option<Val>>)> = Vec::new();
        for callback in callbacks {
            let argument = |index: u32| request.arguments[index as usize].1.clone();
            let target =
                self.code_at(argument(callback.callee).definite("a call of undef or poison")?)?;
            let mut given: Vec<_> =
                callback.arguments.iter().map(|index| index.map(argument)).collect();
            if callback.passes_variadic {
                given.extend(request.arguments[fixed_count..].iter().map(|it| Some(it.1.clone())));
            }
            calls.extend(target.into_iter().flat_map(|it| {
                std::iter::repeat_n((it, Vec::clone(&given)), turn.choices.below(3))
            }));
        }
        // A callee with promises would often see them broken by what it calls.
        let odds = if turn.attributes == FunctionAttributes::default() { 3 } else { 24 };
        if !turn.has(FunctionFlags::NO_CALLBACK)
            && self.frames.len() < 5
            && turn.choices.one_in(odds)
        {
            let handed =
                turn.handles.iter().filter_map(|it| self.code_at(it.pointer).ok().flatten());
            let targets: Vec<_> = handed.chain(self.entries()).collect();
            calls.extend(turn.choices.pick_any(&targets).map(|target| (target, Vec::new())));
        }
        for (target, given) in calls {
            if !turn.is_event {
                // A rewrite may delete this call, and with it all that the callee is seen to do.
                self.trace.push(Event::Choice(1));
            }
            match self.call_in(target, &given, &mut turn.choices) {
                Err(Stop::Unwind) if turn.has(FunctionFlags::NO_UNWIND) => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}
