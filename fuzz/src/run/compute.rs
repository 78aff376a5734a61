//! The operations on scalars that touch no memory.

use tarski_ir::{Components, FloatFlags, Op, TypeId};
use tarski_lattice::{BinaryOp, Flags, Predicate};

use super::provenance::Tag;
use super::trace::Event;
use super::value::{Scalar, Val, mask};
use super::{Machine, Stop, integers};

impl Machine<'_> {
    /// The result, of type `ty`, of an operation whose first operand has `first_type`.
    pub(super) fn compute(
        &mut self,
        op: Op,
        (first_type, ty): (TypeId, TypeId),
        operands: &[Val],
    ) -> Result<Val, Stop> {
        let (a, b) = (&operands[0], operands.get(1).unwrap_or(&operands[0]));
        Ok(match op {
            Op::Binary(op, flags) => {
                let width = self.width(ty)?;
                integers::check_division(op, width, a, b)?;
                a.combine(b, |a, b| {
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
                let wrapped = a.combine(b, |a, b| result(Flags::empty(), a, b).map(Scalar::from));
                let overflows =
                    a.combine(b, |a, b| Some(u64::from(result(flags, a, b).is_none()).into()));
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
                    self.compare_pointers(predicate, a, b)?;
                }
                a.combine(b, |a, b| {
                    integers::compare(predicate, flags, width, a.bits, b.bits)
                        .map(|it| u64::from(it).into())
                })
            }
            Op::Float(op, flags) => {
                let widths = (self.width(first_type)?, self.width(ty)?);
                let mut rule = |a: Scalar, b: Scalar| {
                    self.float((op, flags), widths, a.bits, b.bits).map(Scalar::from)
                };
                if operands.len() == 1 { a.map(|a| rule(a, a)) } else { a.combine(b, rule) }
            }
            Op::PtrToInt | Op::PtrToAddr => {
                for &pointer in a.members() {
                    self.inspect(pointer.tag, Components::ADDRESS, Tag::NONE)?;
                    self.depend_on_address(pointer);
                }
                let width = self.width(ty)?;
                let is_whole = op == Op::PtrToInt && width == 64;
                a.map(|a| Some(if is_whole { a } else { (a.bits & mask(width)).into() }))
            }
            Op::IntToPtr => a.clone(),
            Op::Select(flags) => {
                let otherwise = &operands[2];
                let chosen = match a {
                    Val::One(condition) => {
                        if condition.bits == 1 {
                            b.clone()
                        } else {
                            otherwise.clone()
                        }
                    }
                    Val::Several(several) if several.members.len() == 2 => b.or(otherwise),
                    Val::Several(_) => return Err(Stop::Undefined("a condition may be undef")),
                    _ => Val::Poison,
                };
                self.with_flags(flags, ty, chosen)?
            }
            other => return Err(Stop::unsupported(other)),
        })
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
}
