//! The instructions that are neither phis nor terminators.

use tarski_ir::{
    Access, Claim, Components, FloatFlags, Gep, GepFlags, InstId, Location, MemoryEffects,
    MemoryOp, Op, Ordering, TypeId,
};
use tarski_lattice::{BinaryOp, Flags, Predicate};

use super::execute::Locals;
use super::memory::{Life, Origin};
use super::provenance::Tag;
use super::trace::Event;
use super::value::{Scalar, Val, mask, signed};
use super::{Machine, Stop, integers};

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
            Op::Binary(op, flags) => {
                let width = self.width(ty)?;
                integers::check_division(op, width, &a, &b)?;
                a.combine(&b, |a, b| {
                    // An address that is moved as an integer stays based on its pointer.
                    let tag =
                        if op == BinaryOp::Add && b.tag == Tag::NONE { a.tag } else { Tag::NONE };
                    Some(Scalar { bits: integers::binary(op, flags, width, a.bits, b.bits)?, tag })
                })
            }
            Op::WithOverflow(op, flags) => {
                let width = self.width(first_type)?;
                let result = |flags, a: Scalar, b: Scalar| {
                    integers::binary(op, flags, width, a.bits, b.bits)
                };
                let wrapped = a.combine(&b, |a, b| result(Flags::empty(), a, b).map(Scalar::from));
                let overflows =
                    a.combine(&b, |a, b| Some(u64::from(result(flags, a, b).is_none()).into()));
                Val::Fields([wrapped, overflows].into())
            }
            Op::Unary(op, flags) => {
                let width = self.width(ty)?;
                a.map(|a| integers::unary(op, flags, width, a.bits).map(Scalar::from))
            }
            Op::Cast(op, flags) => {
                let (from, to) = (self.width(first_type)?, self.width(ty)?);
                a.map(|a| integers::cast(op, flags, from, to, a.bits).map(Scalar::from))
            }
            Op::Compare(predicate, flags) => {
                let width = self.width(first_type)?;
                if self.program.ty(first_type).is_pointer() {
                    self.compare_pointers(predicate, &a, &b)?;
                }
                a.combine(&b, |a, b| {
                    integers::compare(predicate, flags, width, a.bits, b.bits)
                        .map(|it| u64::from(it).into())
                })
            }
            Op::Float(op, flags) => {
                let widths = (self.width(first_type)?, self.width(ty)?);
                let mut rule = |a: Scalar, b: Scalar| {
                    self.float((op, flags), widths, a.bits, b.bits).map(Scalar::from)
                };
                if count == 1 { a.map(|a| rule(a, a)) } else { a.combine(&b, rule) }
            }
            Op::Gep(gep) => self.address_of(locals, inst, locals.body.gep(gep), a)?,
            Op::PtrToInt | Op::PtrToAddr => {
                for &pointer in a.members() {
                    self.inspect(pointer.tag, Components::ADDRESS, Tag::NONE)?;
                    self.depend_on_address(pointer);
                }
                let width = self.width(ty)?;
                let is_whole = op == Op::PtrToInt && width == 64;
                a.map(|a| Some(if is_whole { a } else { (a.bits & mask(width)).into() }))
            }
            Op::IntToPtr | Op::BitCast => a,
            Op::Select(flags) => {
                let otherwise = self.operand(locals, inst, 2)?;
                let chosen = match a {
                    Val::One(condition) => {
                        if condition.bits == 1 {
                            b
                        } else {
                            otherwise
                        }
                    }
                    Val::Several(ref several) if several.members.len() == 2 => b.or(&otherwise),
                    Val::Several(_) => return Err(Stop::Undefined("a condition may be undef")),
                    _ => Val::Poison,
                };
                self.with_flags(flags, ty, chosen)?
            }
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
            other => return Err(Stop::unsupported(other)),
        })
    }

    fn load(&mut self, pointer: Scalar, ty: TypeId) -> Result<Val, Stop> {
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

    pub(super) fn with_flags(
        &mut self,
        flags: FloatFlags,
        ty: TypeId,
        value: Val,
    ) -> Result<Val, Stop> {
        if flags.is_empty() {
            return Ok(value);
        }
        let width = self.width(ty)?;
        Ok(value.map(|it| self.loosen(flags, width, it.bits).map(Scalar::from)))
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

    fn compare_pointers(&mut self, predicate: Predicate, a: &Val, b: &Val) -> Result<(), Stop> {
        let (&Val::One(a), &Val::One(b)) = (a, b) else {
            // This looks at no address, but may once undef or poison is replaced by a pointer.
            self.trace.push(Event::Choice(0));
            return Ok(());
        };
        let is_equality = matches!(predicate, Predicate::Eq | Predicate::Ne);
        for (this, other) in [(a, b), (b, a)] {
            let is_null_test = is_equality && other.bits == 0;
            let parts =
                if is_null_test { Components::ADDRESS_IS_NULL } else { Components::ADDRESS };
            self.inspect(this.tag, parts, other.tag)?;
            if !is_equality && self.object_index(a.tag) != self.object_index(b.tag) {
                self.depend_on_address(this);
            }
        }
        Ok(())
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
