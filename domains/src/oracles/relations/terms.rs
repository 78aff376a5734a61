//! What an instruction is, as far as linear arithmetic goes.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{GepFlags, InstId, Op, TypeKind, Value};
use tarski_lattice::relational::Bounds;
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, Predicate};

use crate::{Env, Values};

/// How the bits of a value are read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Unsigned,
    Signed,
}

impl Sign {
    pub fn other(self) -> Self {
        if self == Self::Signed { Self::Unsigned } else { Self::Signed }
    }

    /// The reading that a predicate orders by. Equality holds under both.
    pub fn of(predicate: Predicate) -> Option<Self> {
        use Predicate::*;
        match predicate {
            Eq | Ne => None,
            Ult | Ule | Ugt | Uge => Some(Self::Unsigned),
            Slt | Sle | Sgt | Sge => Some(Self::Signed),
        }
    }

    pub fn read(self, int: Int) -> i128 {
        if self == Self::Signed { int.signed() } else { int.unsigned() as i128 }
    }

    /// The least and the greatest reading of a type.
    pub fn limits(self, width: u32) -> (i128, i128) {
        let least = if self == Self::Signed { -(1 << (width - 1)) } else { 0 };
        (least, least + (1 << width) - 1)
    }

    pub fn all(self, width: u32) -> Bounds {
        let (least, greatest) = self.limits(width);
        Bounds::between(least, greatest)
    }
}

/// What an operand is multiplied by.
#[derive(Clone, Copy)]
pub(super) enum Factor {
    Exactly(i128),
    /// A constant operand, which is read as the others are.
    Operand(Int),
}

/// A value that equals a weighted sum of others, modulo its width.
pub(super) struct Sum {
    /// Each with the reading that the operation takes of it, unless that is the reading of the result.
    pub parts: SmallVec<[(Value, Factor, Option<Sign>); 2]>,
    pub constant: i128,
    /// The readings under which it equals the sum outright, unless it is poison.
    pub exact: SmallVec<[Sign; 2]>,
}

/// A function's values, as numbers.
#[derive(Clone, Copy)]
pub(super) struct Terms<'v, 'e> {
    pub env: &'e Env,
    pub values: &'v Values<'e>,
}

impl Terms<'_, '_> {
    /// The width of an integer of up to 64 bits, or of a pointer that is a plain address.
    pub fn width(self, value: Value) -> Option<u32> {
        let program = self.env.program();
        let ty = program.ty(program.type_of(self.values.function(), value));
        match ty.kind {
            TypeKind::Int(width) => Some(width),
            TypeKind::Pointer(0) => {
                Some(program.index_width()).filter(|&width| ty.size == Some(u64::from(width) / 8))
            }
            _ => None,
        }
        .filter(|width| (2..=64).contains(width))
    }

    pub fn is_pointer(self, value: Value) -> bool {
        let program = self.env.program();
        program.ty(program.type_of(self.values.function(), value)).is_pointer()
    }

    pub fn constant(self, value: Value) -> Option<Int> {
        self.values.value(value).certain()?.as_int()
    }

    /// The operation and operands of a value, also of the wrapped result of a checked one.
    pub fn operation(&self, value: Value) -> Option<(Op, &[Value])> {
        let (body, inst) = (self.values.body(), value.as_inst()?);
        match (body.inst(inst).op, self.checked(inst)) {
            (Op::ExtractValue(0), Some((op, _, operands))) => {
                Some((Op::Binary(op, Flags::empty()), operands))
            }
            (op, _) => Some((op, body.operands(inst))),
        }
    }

    /// The `with.overflow` operation that an instruction takes a field of.
    pub fn checked(&self, inst: InstId) -> Option<(BinaryOp, Sign, &[Value])> {
        let body = self.values.body();
        let Op::ExtractValue(_) = body.inst(inst).op else { return None };
        let pair = body.operands(inst)[0].as_inst()?;
        let Op::WithOverflow(op, flags) = body.inst(pair).op else { return None };
        let sign = if flags.contains(Flags::NSW) { Sign::Signed } else { Sign::Unsigned };
        Some((op, sign, body.operands(pair)))
    }

    pub fn binary(self, op: BinaryOp, flags: Flags, left: Value, right: Value) -> Option<Sum> {
        let (width, one) = (self.width(left)?, Factor::Exactly(1));
        let parts = match (op, self.constant(left), self.constant(right)) {
            (BinaryOp::Add, ..) => smallvec![(left, one, None), (right, one, None)],
            (BinaryOp::Or, ..) if flags.contains(Flags::DISJOINT) => {
                return self.binary(BinaryOp::Add, Flags::NUW | Flags::NSW, left, right);
            }
            (BinaryOp::Sub, ..) => smallvec![(left, one, None), (right, Factor::Exactly(-1), None)],
            (BinaryOp::Mul, _, Some(factor)) => smallvec![(left, Factor::Operand(factor), None)],
            (BinaryOp::Mul, Some(factor), _) => smallvec![(right, Factor::Operand(factor), None)],
            (BinaryOp::Shl, _, Some(amount)) if amount.unsigned() < width.into() => {
                smallvec![(left, Factor::Exactly(1 << amount.unsigned()), None)]
            }
            _ => return None,
        };
        Some(Sum { parts, constant: 0, exact: exact_under(flags) })
    }

    pub fn sum(self, value: Value) -> Option<Sum> {
        let (width, (op, operands)) = (self.width(value)?, self.operation(value)?);
        let copy = |sign, exact| Sum {
            parts: smallvec![(operands[0], Factor::Exactly(1), sign)],
            constant: 0,
            exact,
        };
        let both = || smallvec![Sign::Unsigned, Sign::Signed];
        let sum = match op {
            Op::Binary(op, flags) => self.binary(op, flags, operands[0], operands[1])?,
            Op::Cast(CastOp::ZExt, flags) if flags.contains(Flags::NNEG) => copy(None, both()),
            Op::Cast(CastOp::ZExt, _) => copy(Some(Sign::Unsigned), both()),
            Op::Cast(CastOp::SExt, _) => copy(Some(Sign::Signed), smallvec![Sign::Signed]),
            Op::Cast(CastOp::Trunc, flags) => copy(None, exact_under(flags)),
            Op::PtrToInt | Op::PtrToAddr if self.width(operands[0]) == Some(width) => {
                copy(None, both())
            }
            Op::Gep(gep) => {
                let gep = self.values.body().gep(gep);
                operands
                    .iter()
                    .all(|&it| self.width(it).is_some_and(|own| own <= width))
                    .then_some(())?;
                let indices = operands[1..].iter().zip(&gep.strides);
                let indices = indices.map(|(&index, &stride)| {
                    (index, Factor::Exactly(stride.into()), Some(Sign::Signed))
                });
                let base = (operands[0], Factor::Exactly(1), Some(Sign::Unsigned));
                // The constant offsets are added up, and that sum may have wrapped.
                let is_exact = gep.flags.intersects(GepFlags::IN_BOUNDS | GepFlags::NUSW)
                    && gep.offset.unsigned_abs() < 1 << 30
                    && gep.strides.iter().all(|stride| (0..1 << 30).contains(stride));
                Sum {
                    parts: std::iter::once(base).chain(indices).collect(),
                    constant: gep.offset.into(),
                    exact: is_exact.then_some(Sign::Unsigned).into_iter().collect(),
                }
            }
            _ => return None,
        };
        sum.parts.iter().all(|part| self.width(part.0).is_some()).then_some(sum)
    }
}

fn exact_under(flags: Flags) -> SmallVec<[Sign; 2]> {
    let promises = [(Flags::NUW, Sign::Unsigned), (Flags::NSW, Sign::Signed)].into_iter();
    promises.filter(|&(flag, _)| flags.contains(flag)).map(|(_, sign)| sign).collect()
}
