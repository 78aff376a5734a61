//! `setjmp` and `longjmp`. Code outside the module may jump to any call that returns twice, for as
//! long as its caller runs.

use tarski_ir::{Function, FunctionFlags, InstId};

use super::provenance::CallNumber;
use super::value::Val;
use super::{Machine, Stop};

/// How often one call returns again, so that runs end.
const MAX_JUMPS: u32 = 2;

/// A call that may return again, with the values of its caller as they were.
pub struct Landing {
    pub caller: CallNumber,
    pub call: InstId,
    pub results: Vec<Val>,
    pub jumps: u32,
}

impl Machine<'_> {
    pub(super) fn is_setjmp(&self, callee: &Function) -> bool {
        let flags = self.program.function_attributes(callee.attributes).flags;
        callee.body().is_none() && flags.contains(FunctionFlags::RETURNS_TWICE)
            || *callee.name == *b"llvm.eh.sjlj.setjmp"
    }

    /// Jumps to the latest landing that is still there, if there is one.
    pub(super) fn jump_back(&mut self) -> Result<(), Stop> {
        let is_open = |it: &Landing| it.jumps < MAX_JUMPS && self.calls[it.caller].depth.is_some();
        let Some(index) = self.landings.iter().rposition(is_open) else { return Ok(()) };
        self.landings[index].jumps += 1;
        Err(Stop::LongJump(index))
    }
}
