//! What each instruction gives, and where each terminator goes.

use smallvec::SmallVec;
use tarski_ir::{
    BlockId, FloatOp, FunctionFlags, GepFlags, GepId, InstId, Object, Op, Position, Symbol, TypeId,
    TypeKind,
};
use tarski_lattice::{BinaryOp, Bounded, Int, IntDomain, Lattice};

use super::attributes::MAX_FIELDS;
use super::graph::Ref;
use super::integer::{self, poison_if};
use super::pass::{Halt, Pass};
use super::pointer::Pointer;
use super::{Abs, Marks, Offsets, Shape, float};

/// The successors that a terminator may go to, by index.
pub(super) type Exits = SmallVec<[u32; 4]>;

impl<D: IntDomain> Pass<'_, '_, '_, D> {
    /// The result of an instruction that is no terminator. That of a store is what it stores.
    pub(super) fn evaluate(&mut self, inst: InstId) -> Result<Abs<D>, Halt> {
        if let Some(standard) = &self.standard {
            standard.halt_at(inst).map_or(Ok(()), Err)?;
            if let Some(only) = standard.value(inst.into()).certain().and_then(Shape::as_int) {
                return Ok(Abs::new(Shape::constant(only), standard.value(inst.into()).marks));
            }
        }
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
                        .and_then(Shape::as_int)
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
            Op::Compare(predicate, flags) => {
                integer::compare(predicate, flags, operand_type().int_width(), &first(), &second())
            }
            Op::WithOverflow(op, flags) => integer::with_overflow(
                op,
                flags,
                operand_type().int_width(),
                &first(),
                &second(),
                max_values,
            ),
            Op::Float(op, flags) => float::under_flags(self.float(inst, op), flags, ty),
            Op::Gep(gep) => self.gep(inst, gep),
            Op::PtrToInt | Op::PtrToAddr => {
                integer::lift(&first(), &first(), None, |pointer, _, _| match ty.int_width() {
                    Some(width)
                        if pointer.as_pointer().is_null()
                            && operand_type().kind == TypeKind::Pointer(0) =>
                    {
                        (Shape::constant(Int::new(width, 0)), Marks::empty())
                    }
                    _ => (Shape::Any, Marks::empty()),
                })
            }
            Op::BitCast if ty.is_pointer() && operand_type().is_pointer() => first().into_owned(),
            Op::BitCast | Op::IntToPtr | Op::AddrSpaceCast => {
                integer::lift(&first(), &first(), None, |_, _, _| (Shape::Any, Marks::empty()))
            }
            Op::Select(flags) => float::under_flags(self.select(inst), flags, ty),
            Op::Phi(flags) => float::under_flags(self.phi(inst), flags, ty),
            Op::Freeze => first()
                .into_owned()
                .map(&|part| if part.marks.is_empty() { part } else { Abs::defined(Shape::Any) }),
            Op::ExtractValue(index) => first().field(index as usize),
            Op::InsertValue(index) => match &ty.kind {
                _ if first().is_bottom() || second().is_bottom() => Abs::BOTTOM,
                TypeKind::Struct(fields) if fields.len() <= MAX_FIELDS => {
                    let whole = first();
                    Abs::fields((0..fields.len()).map(|field| {
                        if field == index as usize {
                            second().into_owned()
                        } else {
                            whole.field(field)
                        }
                    }))
                }
                _ => Abs::new(Shape::Any, first().marks | second().marks),
            },
            Op::Alloca { is_reserved: true, .. } => Abs::defined(Shape::Any),
            Op::Alloca { .. } => {
                let is_nonnull = self.env.null_is_invalid(self.function, instruction.ty);
                Abs::defined(Shape::Pointer(Pointer::to(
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

    /// The result of a terminator, and its exits.
    pub(super) fn leave(&mut self, inst: InstId, exits: &mut Exits) -> Result<Abs<D>, Halt> {
        let instruction = self.body.inst(inst);
        let all = 0..self.body.successors(instruction.block).len() as u32;
        match instruction.op {
            Op::Branch | Op::Switch => {
                let value = self.operand(inst, 0);
                match (&value.shape, instruction.op) {
                    (Shape::Nothing, _) => {
                        return Err((!value.is_bottom()).then_some("a branch on undef or poison"));
                    }
                    (&Shape::Small(_, holds), Op::Branch) => exits.push(1 - holds as u32),
                    (Shape::Small(..) | Shape::Int(..), Op::Switch) => {
                        self.switch(inst, &value.shape, exits)
                    }
                    _ => exits.extend(all),
                }
            }
            Op::Invoke(_) => {
                let is_asynchronous = self.program.function(self.function).catches_asynchronously;
                let (result, unwinds) = match self.call(inst) {
                    Err(_) if is_asynchronous => (Some(Abs::TOP), true),
                    outcome => outcome?,
                };
                exits.extend(
                    result
                        .is_some()
                        .then_some(0)
                        .into_iter()
                        .chain((unwinds || is_asynchronous).then_some(1)),
                );
                return Ok(result.unwrap_or(Abs::BOTTOM));
            }
            Op::Return if !self.body.operands(inst).is_empty() => {
                let attributes = self.env.value_attributes(Position::returned(self.function));
                return self.through(
                    self.operand(inst, 0).into_owned(),
                    attributes,
                    self.operand_type(inst, 0),
                );
            }
            Op::Resume | Op::UnknownTerminator => {
                self.unwinding.push(inst);
                exits.extend(all);
            }
            _ => exits.extend(all),
        }
        Ok(Abs::TOP)
    }

    fn switch(&self, inst: InstId, value: &Shape<D>, exits: &mut Exits) {
        let cases = &self.body.operands(inst)[1..];
        let width = self
            .program
            .ty(self.operand_type(inst, 0))
            .int_width()
            .expect("the value is an integer");
        let (values, only) = (value.ints(width), value.as_int());
        let may_be = |case: Int| only.map_or_else(|| values.contains(case), |only| only == case);
        exits.extend(
            (1..)
                .zip(cases)
                .filter(|&(_, &case)| self.program.as_int(case).is_none_or(may_be))
                .map(|(index, _)| index),
        );
        let count = only.map(|_| 1).or_else(|| {
            values
                .members(cases.len())
                .map(|members| members.iter().filter(|&&member| values.contains(member)).count())
        });
        if count != Some(exits.len()) {
            exits.push(0);
        }
    }

    fn phi(&self, inst: InstId) -> Abs<D> {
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

    fn select(&self, inst: InstId) -> Abs<D> {
        let condition = self.operand(inst, 0);
        let mut value = match condition.shape {
            Shape::Nothing if !condition.marks.contains(Marks::CHOICE) => {
                return condition.into_owned();
            }
            Shape::Small(_, holds) => {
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

    fn float(&self, inst: InstId, op: FloatOp) -> Abs<D> {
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
                (Shape::Any, Marks::POISON)
            } else {
                float::evaluate(op, from, to, left, right)
            }
        })
    }

    fn gep(&self, inst: InstId, gep: GepId) -> Abs<D> {
        let (gep, base) = (self.body.gep(gep), self.operand(inst, 0));
        if matches!(base.shape, Shape::Nothing) && !base.marks.contains(Marks::CHOICE) {
            return base.into_owned();
        }
        let ty = self.body.inst(inst).ty;
        let pointer = base.certain().map_or(&Pointer::ANY, Shape::as_pointer);
        let in_bounds = gep.flags.contains(GepFlags::IN_BOUNDS);
        let is_plain =
            self.program.index_width() >= 32 && self.program.ty(ty).kind == TypeKind::Pointer(0);
        let (mut marks, mut by) = (
            base.marks - Marks::CHOICE,
            if is_plain { Offsets::exactly(gep.offset) } else { Offsets::ANY },
        );
        for (index, &stride) in gep.strides.iter().enumerate() {
            let index = self.operand(inst, index + 1);
            if index.is_bottom() {
                return Abs::BOTTOM;
            }
            marks |= index.marks - Marks::CHOICE;
            if pointer.targets().is_some() {
                by = by.plus(
                    Offsets::scaled(
                        index.certain().and_then(integer::signed_bounds),
                        stride,
                        !in_bounds,
                    ),
                    !in_bounds,
                );
            }
        }
        let is_still = gep.offset == 0 && gep.strides.is_empty();
        let has_moved = gep.offset != 0 && gep.strides.is_empty() && !pointer.is_null();
        let is_nonnull = if in_bounds && self.env.null_is_invalid(self.function, ty) {
            pointer.is_nonnull || has_moved && pointer.targets().is_none()
        } else {
            pointer.is_nonnull && (is_still || gep.flags.contains(GepFlags::NUW))
        };
        let moved = pointer.moved(by, !in_bounds, is_nonnull);
        let stays_inside = gep.strides.is_empty()
            && gep.offset >= 0
            && self.is_inside(pointer)
            && self.is_inside(&moved);
        Abs::new(
            Shape::pointer(moved),
            marks | poison_if(!gep.flags.is_empty() && !is_still && !stays_inside),
        )
    }

    /// Whether a pointer lies in or just past an object of known size.
    fn is_inside(&self, pointer: &Pointer) -> bool {
        pointer.targets().is_some_and(|targets| {
            targets.iter().all(|target| {
                let size =
                    self.env.lasting_size(target.object).and_then(|size| i64::try_from(size).ok());
                target.offsets.low().is_some_and(|low| low >= 0)
                    && target.offsets.high().zip(size).is_some_and(|(high, size)| high <= size)
            })
        })
    }

    fn check_access(
        &self,
        inst: InstId,
        operand: usize,
        is_volatile: bool,
        accessed: TypeId,
    ) -> Result<(), Halt> {
        let pointer = self.operand(inst, operand);
        let is_null =
            || {
                pointer.shape.as_pointer().targets().is_some_and(|targets| {
                    targets.iter().all(|target| target.object == Object::Null)
                })
            };
        let reason = match pointer.shape {
            Shape::Nothing if !pointer.is_bottom() => "an access through undef or poison",
            Shape::Pointer(_)
                if is_null()
                    && self
                        .env
                        .null_is_invalid(self.function, self.operand_type(inst, operand)) =>
            {
                "a null dereference"
            }
            _ => return Ok(()),
        };
        let is_caught = self.program.function(self.function).catches_asynchronously;
        if is_volatile || is_caught || self.program.ty(accessed).size.is_none_or(|size| size == 0) {
            Ok(())
        } else {
            Err(Some(reason))
        }
    }
}

impl crate::Env {
    /// The size of an object that stays allocated for as long as a pointer has it as a target.
    pub(crate) fn lasting_size(&self, object: Object) -> Option<u64> {
        match object {
            Object::Symbol(Symbol::Global(global)) => {
                let global = self.program().global(global);
                global.size.filter(|_| {
                    !matches!(global.linkage, tarski_ir::Linkage::Optional)
                        && !global.may_be_null
                        && global.initializer.is_some()
                })
            }
            Object::Stack(function, inst) => {
                let body = self.body(function);
                let Op::Alloca { size, .. } = body.inst(inst).op else { return None };
                let count = self
                    .program()
                    .as_int(body.operands(inst)[0])
                    .filter(|_| body.inst(inst).block == BlockId::ENTRY)?;
                u64::from(size?).checked_mul(count.unsigned().try_into().ok()?)
            }
            _ => None,
        }
    }
}
