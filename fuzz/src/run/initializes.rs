//! `initializes`: the bytes that a call does not write through the argument are undef afterwards.

use tarski_ir::{ValueAttributesId, ValueFlags};

use super::call::Request;
use super::memory::{Content, byte_set};
use super::{Machine, Stop};

const BROKEN: &str = "initializes is broken";

/// The offset and length of the range that each `initializes` in a module has. The IR keeps no
/// ranges, and has one flag for this attribute and its kin, so a module that mixes them has none.
pub fn initialized_range(text: &str) -> Option<(u64, u64)> {
    let mut ranges = text.split("initializes((").skip(1).map(|rest| rest.split("))").next());
    let first = ranges.next()??;
    let (start, end) = first.split_once(',')?;
    let (start, end): (u64, u64) = (start.trim().parse().ok()?, end.trim().parse().ok()?);
    let is_uniform = ranges.all(|range| range == Some(first)) && !text.contains("dead_on_");
    is_uniform.then_some((start, end.checked_sub(start)?))
}

impl Machine<'_> {
    /// Notes the bytes that the running call is to write.
    pub(super) fn owe_initialization(&mut self, request: &Request) -> Result<(), Stop> {
        let Some((start, length)) = self.world.initialized else { return Ok(()) };
        let program = self.program;
        let call =
            request.site.and_then(|site| program.function(site.caller).body()?.call(site.call));
        let parameters = request.callee.map_or(&[][..], |it| &program.function(it).parameters);
        let initializes = |id: ValueAttributesId| {
            program.value_attributes(id).flags.contains(ValueFlags::CLOBBERED)
        };
        for (index, (_, value)) in request.arguments.iter().enumerate() {
            let at_call = call.and_then(|call| call.arguments.get(index).copied());
            if at_call
                .into_iter()
                .chain(parameters.get(index).map(|it| it.attributes))
                .any(initializes)
            {
                let pointer = value.definite(BROKEN)?;
                let offset =
                    self.object(pointer).offset_of(pointer.bits.wrapping_add(start), length);
                let frame = self.frames.last_mut().expect("the call has a frame");
                frame.arguments[index].owed_bytes =
                    byte_set(offset.ok_or(Stop::Undefined(BROKEN))?, length);
            }
        }
        Ok(())
    }

    /// Writes undef to the bytes that the running call still owes as it returns.
    pub(super) fn undefine_owed_bytes(&mut self) -> Result<(), Stop> {
        let frame = self.frames.last().expect("the call has a frame");
        for argument in frame.arguments.iter().filter(|it| it.owed_bytes != 0) {
            // The program as given is held to the promise, since no attribute accounts for this write.
            if !self.is_rewritten() {
                return Err(Stop::Undefined(BROKEN));
            }
            for (offset, byte) in self.objects[argument.object].bytes.iter_mut().enumerate() {
                if argument.owed_bytes >> offset & 1 == 1 {
                    *byte = Content::Undef.into();
                }
            }
        }
        Ok(())
    }
}
