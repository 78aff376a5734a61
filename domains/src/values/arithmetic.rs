//! Integer operations on values that no pass holds, for analyses that assume more than it has proved.

use std::borrow::Cow;

use tarski_ir::{FunctionId, InstId, Op, Program, TypeId};
use tarski_lattice::{BinaryOp, Bounded, CastOp, Flags, Int};

use super::abs::{Abs, ValueSet, integer};
use super::product::Operation;
use crate::Env;

/// The result of an instruction on these operands, in all domains of the product.
pub(crate) fn arithmetic(
    env: &Env,
    function: FunctionId,
    inst: InstId,
    operands: &[Cow<Abs>],
) -> Abs {
    let (program, body, most) = (env.program(), env.body(function), env.settings.max_values);
    let (instruction, product) = (body.inst(inst), &env.standard().product);
    let from = program.ty(program.type_of(function, body.operands(inst)[0])).int_width();
    let to = program.ty(instruction.ty).int_width();
    let result = match (instruction.op, operands) {
        _ if operands.iter().any(|operand| operand.is_bottom()) => return Abs::BOTTOM,
        (Op::Binary(op, flags), [left, right]) => integer::binary(op, flags, to, left, right, most),
        (Op::Unary(op, flags), [only]) => integer::unary(op, flags, to, only, most),
        (Op::Cast(op, flags), [only]) => integer::cast(op, flags, from, to, only, most),
        (Op::WithOverflow(op, flags), [left, right]) => {
            integer::with_overflow(op, flags, from, left, right, most)
        }
        _ => return Abs::TOP,
    };
    if product.is_empty() {
        return result;
    }
    product.reduce(
        env,
        instruction.ty,
        product.evaluate(&Operation { env, function, inst, operands }, result),
    )
}

/// What a load of `ty` finds, so many bytes into a stored value.
pub(crate) fn bits_of(
    program: &Program,
    stored: &Abs,
    stored_type: TypeId,
    past: Option<i64>,
    ty: TypeId,
) -> Abs {
    let whole_bytes = |ty| program.ty(ty).int_width().filter(|width| width % 8 == 0);
    let is_plain = whole_bytes(stored_type).is_some() || program.ty(stored_type).is_pointer();
    let is_zero = match stored.set {
        ValueSet::Constant(constant) => {
            *program.constant(constant) == tarski_ir::Constant::Zero
                && matches!(program.ty(stored_type).kind, tarski_ir::TypeKind::Vector { element, .. } if program.ty(element).int_width().is_none_or(|it| it % 8 == 0))
        }
        _ => is_plain && stored.marks.is_empty() && *stored == Abs::zero(program, stored_type),
    };
    match (whole_bytes(stored_type), whole_bytes(ty), past) {
        _ if stored.is_bottom() => Abs::BOTTOM,
        _ if is_zero => Abs::zero(program, ty),
        (Some(from), Some(to), Some(past)) if to < from && !program.is_big_endian() => {
            let amount = Abs::defined(ValueSet::constant(Int::new(from, 8 * past as u128)));
            let shifted = integer::binary(
                BinaryOp::LShr,
                Flags::empty(),
                Some(from),
                stored,
                &amount,
                usize::MAX,
            );
            integer::cast(CastOp::Trunc, Flags::empty(), Some(from), Some(to), &shifted, usize::MAX)
        }
        _ => Abs::TOP,
    }
}
