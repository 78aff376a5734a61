//! Intrinsics and allocators.

use tarski_ir::{
    Access, AllocKind, Body, BundleKind, Call, Function, InstId, Intrinsic, Location, MemoryEffects,
};

use super::call::Request;
use super::execute::Locals;
use super::memory::{Content, Life, Origin, encode_scalar};
use super::trace::Event;
use super::value::Val;
use super::{Machine, Stop};
use crate::choices::mix;

/// What `malloc` aligns to, as a power of two.
pub const HEAP_ALIGN_LOG2: u8 = 4;

fn starts_lifetime(function: &Function) -> bool {
    function.name.starts_with(b"llvm.lifetime.start")
}

impl Machine<'_> {
    pub(super) fn has_lifetime_start(&self, body: &Body, slot: InstId) -> bool {
        body.calls().iter().any(|&call| {
            matches!(*body.operands(call), [argument, callee] if argument == slot.into()
                && self.program.as_function(callee).is_some_and(|it| starts_lifetime(self.program.function(it))))
        })
    }

    pub(super) fn check_bundles(
        &self,
        locals: &Locals,
        inst: InstId,
        call: &Call,
    ) -> Result<(), Stop> {
        let broken = "an assumption is false";
        for bundle in &call.bundles {
            let operand = |index| {
                self.operand(locals, inst, bundle.operands.start as usize + index)?.definite(broken)
            };
            let holds = match bundle.kind {
                BundleKind::NonNull => operand(0)?.bits != 0,
                BundleKind::Align => operand(0)?.bits.is_multiple_of(operand(1)?.bits),
                other => return Err(Stop::unsupported(other)),
            };
            if !holds {
                return Err(Stop::Undefined(broken));
            }
        }
        Ok(())
    }

    /// Plays the callee, if it is an intrinsic or an allocator.
    pub(super) fn call_library(&mut self, request: &Request) -> Result<Option<Val>, Stop> {
        let Some(callee) = request.callee.map(|callee| self.program.function(callee)) else {
            return Ok(None);
        };
        let value = |index: usize| &request.arguments[index].1;
        let argument = |index| value(index).definite("undef or poison is passed to the library");
        let Some(intrinsic) = callee.intrinsic else { return self.call_allocator(callee, request) };
        match intrinsic {
            Intrinsic::Assume if argument(0)?.bits == 0 => {
                return Err(Stop::Undefined("an assumption is false"));
            }
            Intrinsic::Assume => {}
            Intrinsic::Expect => return Ok(Some(value(0).clone())),
            Intrinsic::Lifetime => {
                let slot = self.object_mut(argument(0)?);
                slot.life = if starts_lifetime(callee) { Life::Alive } else { Life::Dormant };
                slot.bytes.fill(Content::Undef.into());
                self.changes += 1;
            }
            Intrinsic::MemoryCopy | Intrinsic::MemorySet => {
                let length = argument(2)?.bits;
                if argument(3)?.bits == 1 {
                    self.affect(MemoryEffects::NONE, true);
                    // The intrinsic's own attribute leaves this out, but those of its callers may not.
                    for frame in self.frames.iter_mut().rev().skip(1) {
                        frame.memory |= MemoryEffects::only(Location::Inaccessible, Access::all());
                    }
                    self.trace.push(Event::Effect(0));
                    self.changes += 1;
                }
                if length > 0 {
                    let to = argument(0)?;
                    self.access(to, length, Access::WRITE)?;
                    let bytes = match intrinsic {
                        Intrinsic::MemoryCopy => self.read(argument(1)?, length)?,
                        _ => vec![encode_scalar(value(1), 1).remove(0); length as usize],
                    };
                    self.write(to, &bytes)?;
                }
            }
            _ => return Err(Stop::unsupported(String::from_utf8_lossy(&callee.name))),
        }
        Ok(Some(Val::VOID))
    }

    fn call_allocator(
        &mut self,
        callee: &Function,
        request: &Request,
    ) -> Result<Option<Val>, Stop> {
        let attributes = self.program.function_attributes(callee.attributes);
        let kind = attributes.alloc_kind;
        if kind.is_empty() {
            return Ok(None);
        }
        let argument = |index: u32| {
            request.arguments[index as usize]
                .1
                .definite("undef or poison is passed to an allocator")
        };
        self.affect(MemoryEffects::only(Location::Inaccessible, Access::all()), false);
        self.changes += 1;
        let mut result = Val::VOID;
        if let Some((size, count)) = attributes.alloc_size {
            if mix(self.seed, 3).is_multiple_of(16) {
                self.trace.push(Event::Choice(mix(argument(size)?.bits, count.is_some().into())));
                self.failed_allocations.extend(request.site);
                return Ok(Some(Val::bits(0)));
            }
            let count = count.map_or(Ok(1), |count| argument(count).map(|count| count.bits))?;
            let block = self.allocate(
                Origin::Heap,
                argument(size)?.bits.saturating_mul(count),
                HEAP_ALIGN_LOG2,
            )?;
            if kind.contains(AllocKind::ZEROED) {
                self.object_mut(block).bytes.fill(encode_scalar(&Val::bits(0), 1).remove(0));
            }
            if kind.contains(AllocKind::REALLOC) && argument(0)?.bits != 0 {
                let old = self.read(argument(0)?, self.object(argument(0)?).bytes.len() as u64)?;
                self.object_mut(block).bytes.iter_mut().zip(old).for_each(|(new, old)| *new = old);
            }
            result = Val::One(block);
        }
        if kind.intersects(AllocKind::FREE | AllocKind::REALLOC) && argument(0)?.bits != 0 {
            self.free(argument(0)?)?;
        }
        Ok(Some(result))
    }
}
