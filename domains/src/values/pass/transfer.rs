//! What each instruction gives.

use smallvec::SmallVec;
use tarski_ir::{FloatFlags, FloatOp, FunctionFlags, InstId, Object, Op, TypeId, TypeKind};
use tarski_lattice::{BinaryOp, Bounded, Int, Lattice};

use super::{Halt, Pass};
use crate::memory::Offsets;
use crate::values::abs::Pointer;
use crate::values::abs::attributes::is_taken_apart;
use crate::values::abs::integer;
use crate::values::abs::{Abs, Marks, ValueSet, float};
use crate::values::graph::Ref;
use crate::values::product::Operation;

impl Pass<'_, '_, '_> {
    /// The result of an instruction that is no terminator. That of a store is what it stores.
    #[inline]
    pub(super) fn evaluate(&mut self, inst: InstId) -> Result<Abs, Halt> {
        if self.product.is_empty() && float_flags(self.body.inst(inst).op).is_empty() {
            return self.built_in(inst);
        }
        self.in_product(inst)
    }

    #[inline(never)]
    fn in_product(&mut self, inst: InstId) -> Result<Abs, Halt> {
        if let Some(standard) = &self.inputs.standard {
            standard.halt_at(inst).map_or(Ok(()), Err)?;
            if let Some(only) = standard.value(inst.into()).certain().and_then(ValueSet::as_int) {
                return Ok(Abs::new(ValueSet::constant(only), standard.value(inst.into()).marks));
            }
        }
        let instruction = self.body.inst(inst);
        let mut result = self.built_in(inst)?;
        if !self.product.is_empty() && is_computation(instruction.op) {
            let count = self.body.operands(inst).len();
            let operands: SmallVec<[_; 2]> =
                (0..count).map(|index| self.operand(inst, index)).collect();
            let operation =
                Operation { env: self.env, function: self.function, inst, operands: &operands };
            result = self.product.evaluate(&operation, result);
        }
        Ok(float::under_flags(result, float_flags(instruction.op), self.program.ty(instruction.ty)))
    }

    /// The same by the built-in domain, before fast-math flags.
    fn built_in(&mut self, inst: InstId) -> Result<Abs, Halt> {
        let (program, max_values) = (self.program, self.env.settings.max_values);
        let instruction = self.body.inst(inst);
        let ty = program.ty(instruction.ty);
        let operand_type = || program.ty(self.operand_type(inst, 0));
        let (first, second) = (|| self.operand(inst, 0), || self.operand(inst, 1));
        Ok(match instruction.op {
            Op::Binary(op, flags) => {
                let divisor = second();
                let divides =
                    matches!(op, BinaryOp::UDiv | BinaryOp::SDiv | BinaryOp::URem | BinaryOp::SRem);
                if divides
                    && divisor
                        .certain()
                        .and_then(ValueSet::as_int)
                        .is_some_and(|int| int.unsigned() == 0)
                {
                    return Err(Some("division by zero"));
                }
                integer::binary(op, flags, ty.int_width(), &first(), &divisor, max_values)
            }
            Op::Unary(op, flags) => integer::unary(op, flags, ty.int_width(), &first(), max_values),
            Op::Cast(op, flags) => integer::cast(
                op,
                flags,
                operand_type().int_width(),
                ty.int_width(),
                &first(),
                max_values,
            ),
            Op::Compare(predicate, flags) => self.compare(inst, predicate, flags),
            Op::WithOverflow(op, flags) => integer::with_overflow(
                op,
                flags,
                operand_type().int_width(),
                &first(),
                &second(),
                max_values,
            ),
            Op::Float(op, _) => self.float(inst, op),
            Op::Gep(gep) => self.gep(inst, gep),
            Op::PtrToInt | Op::PtrToAddr => {
                integer::lift(&first(), &first(), None, |pointer, _, _| match ty.int_width() {
                    Some(width)
                        if pointer.as_pointer().is_null()
                            && operand_type().kind == TypeKind::Pointer(0) =>
                    {
                        (ValueSet::constant(Int::new(width, 0)), Marks::empty())
                    }
                    _ => (ValueSet::Any, Marks::empty()),
                })
            }
            Op::BitCast if ty.is_pointer() && operand_type().is_pointer() => first().into_owned(),
            // A cast that the target does not support gives poison.
            Op::AddrSpaceCast => {
                integer::lift(&first(), &first(), None, |_, _, _| (ValueSet::Any, Marks::POISON))
            }
            Op::BitCast | Op::IntToPtr => {
                integer::lift(&first(), &first(), None, |_, _, _| (ValueSet::Any, Marks::empty()))
            }
            Op::Select(_) => self.select(inst),
            Op::Phi(_) => self.phi(inst),
            Op::Freeze => first().into_owned().map(&|part| {
                if part.marks.is_empty() { part } else { Abs::defined(ValueSet::Any) }
            }),
            Op::ExtractValue(index) => first().field(index as usize),
            Op::InsertValue(index) => match &ty.kind {
                _ if first().is_bottom() || second().is_bottom() => Abs::BOTTOM,
                TypeKind::Struct(fields) if is_taken_apart(program, instruction.ty) => {
                    let whole = first();
                    Abs::fields((0..fields.len()).map(|field| {
                        if field == index as usize {
                            second().into_owned()
                        } else {
                            whole.field(field)
                        }
                    }))
                }
                _ => Abs::new(ValueSet::Any, first().marks | second().marks),
            },
            Op::Alloca { is_reserved: true, .. } => Abs::defined(ValueSet::Any),
            Op::Alloca { .. } => {
                let is_nonnull = self.env.null_is_invalid(self.function, instruction.ty);
                Abs::defined(ValueSet::Pointer(Pointer::to(
                    Object::Stack(self.function, inst),
                    Offsets::ZERO,
                    is_nonnull,
                )))
            }
            Op::Load(access, attributes) => {
                self.check_access(inst, 0, access.is_volatile, instruction.ty)?;
                let value = if access.is_simple() { self.load(inst) } else { Abs::TOP };
                self.through(value, program.value_attributes(attributes), instruction.ty)?
            }
            Op::Store(access) => {
                self.check_access(inst, 1, access.is_volatile, self.operand_type(inst, 0))?;
                if self.graph.reaching.is_empty() {
                    Abs::TOP
                } else {
                    self.operand(inst, 0).into_owned()
                }
            }
            Op::Call(_) => self.call(inst)?.0.ok_or(None)?,
            Op::Unknown => {
                self.unwinding.push(inst);
                Abs::TOP
            }
            _ => Abs::TOP,
        })
    }

    pub(super) fn operand_type(&self, inst: InstId, index: usize) -> TypeId {
        self.program.type_of(self.function, self.body.operands(inst)[index])
    }

    fn phi(&self, inst: InstId) -> Abs {
        let mut value = Abs::BOTTOM;
        let mut last = Ref::NONE;
        for number in self.body.use_numbers(inst) {
            let input = self.graph.operands[number];
            if input != Ref::NONE
                && input != last
                && self.table.edges[self.graph.phi_edges[number] as usize]
            {
                value.join(&self.get(input));
                last = input;
                if value.is_top() {
                    return value;
                }
            }
        }
        value.limited(self.env.settings.max_values)
    }

    fn select(&self, inst: InstId) -> Abs {
        let condition = self.operand(inst, 0);
        let mut value = match condition.set {
            ValueSet::Nothing if !condition.marks.contains(Marks::CHOICE) => {
                return condition.into_owned();
            }
            ValueSet::Small(_, holds) => {
                let picked = self.operand(inst, 2 - holds as usize).into_owned();
                let other = self.operand(inst, 1 + holds as usize);
                let by_choice = if condition.marks.contains(Marks::CHOICE) {
                    other.marks
                } else {
                    Marks::empty()
                };
                // Under a choice the arm may have been refined to nothing, and the other is then taken.
                if !picked.is_bottom() || !condition.marks.contains(Marks::CHOICE) {
                    return if picked.is_bottom() && condition.marks.is_empty() {
                        picked
                    } else {
                        picked.marked(condition.marks | by_choice)
                    };
                }
                picked
            }
            _ => Abs::BOTTOM,
        };
        value.join(&self.operand(inst, 1));
        value.join(&self.operand(inst, 2));
        value.limited(self.env.settings.max_values).marked(condition.marks - Marks::CHOICE)
    }

    fn float(&self, inst: InstId, op: FloatOp) -> Abs {
        let (left, right) =
            (self.operand(inst, 0), self.operand(inst, self.body.operands(inst).len() - 1));
        let (from, to) =
            (self.program.ty(self.operand_type(inst, 0)), self.program.ty(self.body.inst(inst).ty));
        let is_unusual = self
            .env
            .function_attributes(self.function)
            .flags
            .contains(FunctionFlags::UNUSUAL_FLOATS);
        integer::lift(&left, &right, from.int_width(), |left, right, _| {
            if is_unusual {
                (ValueSet::Any, Marks::POISON)
            } else {
                float::evaluate(op, from, to, left, right)
            }
        })
    }
}

/// Whether users' domains have a say in the result.
fn is_computation(op: Op) -> bool {
    use Op::*;
    matches!(op, Binary(..) | Unary(..) | Cast(..) | Compare(..) | WithOverflow(..) | Float(..))
        || matches!(op, Gep(_) | PtrToInt | PtrToAddr | IntToPtr)
}

#[inline]
fn float_flags(op: Op) -> FloatFlags {
    match op {
        Op::Float(_, flags) | Op::Select(flags) | Op::Phi(flags) => flags,
        _ => FloatFlags::empty(),
    }
}
