//! Intrinsics and allocators.

use tarski_ir::{
    Access, AllocKind, Body, BundleKind, Call, Function, InstId, Intrinsic, Location,
    MemoryEffects, Parameter, Site, ValueFlags,
};
use tarski_solver::Calls;

use super::call::Request;
use super::execute::Locals;
use super::memory::{Content, Life, Origin, PAGE_LOG2, encode_scalar};
use super::trace::Event;
use super::value::{Scalar, Val};
use super::{Machine, Stop};
use crate::choices::mix;

/// What `malloc` aligns to, as a power of two.
pub const HEAP_ALIGN_LOG2: u8 = 4;

fn starts_lifetime(function: &Function) -> bool {
    function.name.starts_with(b"llvm.lifetime.start")
}

/// `llvm.coro.promise`. The promise follows the two function pointers that start a frame.
pub fn coroutine_promise(pointer: &Val, align: &Val, is_reversed: &Val) -> Result<Val, Stop> {
    let why = "undef or poison is passed to the library";
    let distance = 16u64.next_multiple_of(align.definite(why)?.bits.max(1)) as i64;
    let offset = if is_reversed.definite(why)?.bits == 0 { distance } else { -distance };
    Ok(pointer.map(|it| Some(Scalar { bits: it.bits.wrapping_add_signed(offset), ..it })))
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
            let callee = self.program.callee(Site { caller: locals.function, call: inst });
            let is_assumption =
                callee.is_some_and(|it| self.program.function(it).intrinsic.is_some());
            let operand = |index| {
                self.operand(locals, inst, bundle.operands.start as usize + index)?.definite(broken)
            };
            let holds = match bundle.kind {
                BundleKind::NonNull => operand(0)?.bits != 0,
                BundleKind::Align => operand(0)?.bits.is_multiple_of(operand(1)?.bits),
                // Doing nothing is among what it may do.
                BundleKind::Unknown => true,
                BundleKind::Inert if !is_assumption => true,
                // Promotion leaves `ignore` bundles behind, and no verdict may rest on a bundle unread.
                BundleKind::Inert if self.world.is_strict => true,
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
            _ if self.is_setjmp(callee) => return Ok(None),
            _ => {
                return self
                    .call_by_name(&String::from_utf8_lossy(&callee.name), request)
                    .map(Some);
            }
        }
        Ok(Some(Val::VOID))
    }

    /// Plays an intrinsic that the IR does not tell from others.
    fn call_by_name(&mut self, name: &str, request: &Request) -> Result<Val, Stop> {
        let value = |index: usize| &request.arguments[index].1;
        match name {
            "llvm.va_start.p0" => self.start_variadic(value(0))?,
            "llvm.va_copy.p0" => self.copy_variadic(value(0), value(1))?,
            "llvm.va_end.p0" => {}
            "llvm.launder.invariant.group.p0" | "llvm.strip.invariant.group.p0" => {
                return Ok(value(0).clone());
            }
            "llvm.ptrmask.p0.i64" => {
                let masked =
                    |it: Scalar, mask: Scalar| Some(Scalar { bits: it.bits & mask.bits, ..it });
                return Ok(value(0).combine(value(1), masked));
            }
            "llvm.coro.promise" => return coroutine_promise(value(0), value(1), value(2)),
            _ => return Err(Stop::unsupported(name)),
        }
        Ok(Val::VOID)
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
            let promised = self.program.value_attributes(callee.result_attributes);
            if !promised.flags.contains(ValueFlags::NON_NULL)
                && mix(self.seed, 3).is_multiple_of(16)
            {
                self.trace.push(Event::Choice(mix(argument(size)?.bits, count.is_some().into())));
                self.failed_allocations.extend(request.site);
                return Ok(Some(Val::bits(0)));
            }
            let count = count.map_or(Ok(1), |count| argument(count).map(|count| count.bits))?;
            let is_alignment = |it: &Parameter| {
                self.program.value_attributes(it.attributes).flags.contains(ValueFlags::ALLOC_ALIGN)
            };
            let align_log2 = match callee.parameters.iter().position(is_alignment) {
                Some(index) => argument(index as u32)?.bits.trailing_zeros() as u8,
                None if *callee.name == *b"valloc" => PAGE_LOG2,
                None => HEAP_ALIGN_LOG2,
            };
            let block = self.allocate(
                Origin::Heap,
                argument(size)?.bits.saturating_mul(count),
                align_log2,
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
