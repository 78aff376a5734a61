//! The instructions that are neither phis nor terminators.

use tarski_ir::{
    Access, Claim, Components, Gep, GepFlags, InstId, Location, MemoryEffects, MemoryOp, Op,
    Ordering, TypeId,
};

use super::execute::Locals;
use super::library::coroutine_promise;
use super::memory::{Life, Origin};
use super::provenance::Tag;
use super::trace::Event;
use super::value::{Scalar, Val, signed};
use super::{Machine, Stop};

impl Machine<'_> {
    pub(super) fn step(&mut self, locals: &Locals, inst: InstId) -> Result<Val, Stop> {
        let (op, ty) = (locals.body.inst(inst).op, locals.body.inst(inst).ty);
        let count = locals.body.operands(inst).len();
        match op {
            Op::Call(_) => return self.call_from(locals, inst),
            Op::LandingPad(_) => return self.build(ty, 0, &|_, _| Val::bits(0)),
            Op::Fence(is_local) => {
                self.affect(MemoryEffects::only(Location::Other, Access::all()), !is_local);
                self.changes += 1;
                return Ok(Val::VOID);
            }
            _ if count == 0 => return Err(Stop::unsupported(op)),
            _ => {}
        }
        let (a, b) =
            (self.operand(locals, inst, 0)?, self.operand(locals, inst, 1.min(count - 1))?);
        let first_type = self.operand_type(locals, inst, 0);
        Ok(match op {
            Op::Gep(gep) => self.address_of(locals, inst, locals.body.gep(gep), a)?,
            Op::BitCast if self.is_vector(first_type) || self.is_vector(ty) => {
                self.decode(ty, &self.encode(first_type, &a)?)?
            }
            Op::BitCast => a,
            Op::VaArg => self.next_variadic(&a, ty)?,
            Op::Freeze => self.freeze(ty, &a)?,
            Op::ExtractValue(index) => a.field(index as usize),
            Op::InsertValue(index) => {
                let fields = 0..self.fields(ty).map_or(0, |fields| fields.len());
                Val::Fields(
                    fields
                        .map(|it| if it == index as usize { b.clone() } else { a.field(it) })
                        .collect(),
                )
            }
            Op::Alloca { size: Some(size), align_log2, .. } => {
                let owner = self.frames.last().expect("the call has a frame").number;
                let size = a.definite("a slot of undef size")?.bits.saturating_mul(size.into());
                let slot =
                    self.allocate(Origin::Stack(locals.function, inst, owner), size, align_log2)?;
                if self.has_lifetime_start(locals.body, inst) {
                    self.object_mut(slot).life = Life::Dormant;
                }
                Val::One(slot)
            }
            Op::Load(how, _) => {
                let pointer = self.approach(how, &a)?;
                self.load(pointer, ty)?
            }
            Op::Store(how) => {
                let pointer = self.approach(how, &b)?;
                let mut bytes = self.encode(first_type, &a)?;
                for promise in self.promises.of_inst(locals.function, inst) {
                    if promise.claim == Claim::DeadStore && self.applies(promise) {
                        bytes.iter_mut().for_each(|byte| byte.unread_by = Some(promise.source));
                    }
                }
                if how.is_volatile {
                    self.publish(&bytes)?;
                }
                self.write(pointer, &bytes).map(|()| Val::VOID)?
            }
            // The IR does not keep the operation of an `atomicrmw`, so each is played as `xchg`.
            Op::AtomicUpdate(how) => {
                let (pointer, stored) =
                    (self.approach(how, &a)?, self.operand_type(locals, inst, 1));
                let old = self.load(pointer, stored)?;
                let why = "cmpxchg of undef or poison";
                let swaps = count == 2 || old.definite(why)?.bits == b.definite(why)?.bits;
                let new = if swaps { self.operand(locals, inst, count - 1)? } else { old.clone() };
                self.write(pointer, &self.encode(stored, &new)?)?;
                if count == 2 { old } else { Val::Fields([old, Val::bits(swaps.into())].into()) }
            }
            _ => {
                let third = if count > 2 { self.operand(locals, inst, 2)? } else { Val::VOID };
                let operands = &[a, b, third][..count.min(3)];
                match op {
                    // No other `Pure` operation gives a pointer and takes a flag.
                    Op::Pure
                        if count == 3
                            && self.program.ty(self.operand_type(locals, inst, 2)).int_width()
                                == Some(1)
                            && self.program.ty(ty).is_pointer() =>
                    {
                        coroutine_promise(&operands[0], &operands[1], &operands[2])?
                    }
                    Op::Pure => self.move_lane(locals, inst, operands)?,
                    _ if self.is_vector(first_type) => {
                        self.compute_lanes(op, (first_type, ty), operands)?
                    }
                    _ => self.compute(op, (first_type, ty), operands)?,
                }
            }
        })
    }

    pub(super) fn load(&mut self, pointer: Scalar, ty: TypeId) -> Result<Val, Stop> {
        let bytes = self.read(pointer, self.size_of(ty)?)?;
        let value = self.decode(ty, &bytes)?;
        self.note_punning(&bytes, ty, &value);
        Ok(value)
    }

    /// Checks the address of an access, and plays what `volatile` and `atomic` add to it.
    fn approach(&mut self, how: MemoryOp, pointer: &Val) -> Result<Scalar, Stop> {
        let pointer = pointer.definite("an access through undef or poison")?;
        if pointer.bits.trailing_zeros() < how.align_log2.into() {
            return Err(Stop::Undefined("an access is misaligned"));
        }
        self.changes += u64::from(how.is_volatile || how.ordering > Ordering::Unordered);
        if how.is_volatile {
            self.inspect(pointer.tag, Components::ADDRESS, Tag::NONE)?;
            self.affect(MemoryEffects::only(Location::Inaccessible, Access::all()), true);
            self.trace.push(Event::Effect(0));
        } else if how.ordering == Ordering::Synchronizing {
            self.affect(MemoryEffects::NONE, true);
        }
        Ok(pointer)
    }

    fn freeze(&mut self, ty: TypeId, value: &Val) -> Result<Val, Stop> {
        if let Some(fields) = self.fields(ty) {
            let frozen = fields
                .iter()
                .enumerate()
                .map(|(index, &(ty, _))| self.freeze(ty, &value.field(index)));
            return Ok(Val::Fields(frozen.collect::<Result<_, _>>()?));
        }
        let value = match value {
            Val::One(_) => return Ok(value.clone()),
            Val::Poison => &Val::undef(self.width(ty)?),
            several => several,
        };
        let bits = self.choose(&value.members().iter().map(|it| it.bits).collect::<Vec<_>>());
        Ok(Val::One(*value.members().iter().find(|it| it.bits == bits).expect("it is a member")))
    }

    fn address_of(
        &self,
        locals: &Locals,
        inst: InstId,
        gep: &Gep,
        mut pointer: Val,
    ) -> Result<Val, Stop> {
        for (operand, &stride) in (1..).zip(&gep.strides) {
            let width = self.width(self.operand_type(locals, inst, operand))?;
            pointer = pointer.combine(&self.operand(locals, inst, operand)?, |base, index| {
                self.advance(gep.flags, base, signed(width, index.bits), stride)
            });
        }
        Ok(pointer.map(|base| self.advance(gep.flags, base, gep.offset, 1)))
    }

    fn advance(&self, flags: GepFlags, base: Scalar, index: i64, stride: i64) -> Option<Scalar> {
        let bits = base.bits.wrapping_add_signed(index.wrapping_mul(stride));
        let wraps_signed =
            index.checked_mul(stride).and_then(|it| base.bits.checked_add_signed(it)).is_none();
        let wraps_unsigned = (index as u64)
            .checked_mul(stride as u64)
            .and_then(|it| base.bits.checked_add(it))
            .is_none();
        let is_inside = |address| self.object(base).offset_of(address, 0).is_some();
        let is_poison = flags.intersects(GepFlags::NUSW | GepFlags::IN_BOUNDS) && wraps_signed
            || flags.contains(GepFlags::NUW) && wraps_unsigned
            || flags.contains(GepFlags::IN_BOUNDS)
                && index != 0
                && !(is_inside(base.bits) && is_inside(bits));
        (!is_poison).then_some(Scalar { bits, ..base })
    }
}
