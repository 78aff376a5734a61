//! What each operation that touches no memory gives.

use smallvec::SmallVec;
use tarski_ir::{GepId, InstId, Op, TypeKind};
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers};

use super::Scope;
use crate::Cause;
use crate::plan::fields_of;
use crate::state::{
    Base, Data, Lost, MAX_VALUES, Pointer, Rise, State, Target, Undefined, Val, WORD, mask, word,
};

fn truth(outcome: Option<bool>) -> Integers {
    outcome.map_or(Integers::full(1), |holds| Integers::constant(Int::new(1, holds.into())))
}

impl Scope<'_> {
    pub(super) fn evaluate(&self, state: &mut State, inst: InstId) -> Val {
        let mut lost = Lost::new();
        let val = {
            let operands: SmallVec<[_; 3]> =
                self.body.operands(inst).iter().map(|&it| self.get(state, it)).collect();
            let operands: SmallVec<[&Val; 3]> = operands.iter().map(|it| &**it).collect();
            self.result(state, inst, &operands, &mut lost)
        };
        state.escape(self.world, lost);
        val
    }

    fn result(&self, state: &State, inst: InstId, operands: &[&Val], lost: &mut Lost) -> Val {
        let (op, ty) = (self.body.inst(inst).op, self.type_of(inst.into()));
        let cause = operands.iter().map(|it| it.cause).max().unwrap_or(Cause::Paths);
        let undefined = operands.iter().fold(Undefined::NONE, |all, it| all.and(it.undefined));
        let is_scalar = !matches!(ty.kind, TypeKind::Vector { .. });
        let data = match (op, operands) {
            (Op::Select(_), &[condition, yes, no])
                if self.type_of(self.body.operands(inst)[0]).int_width().is_some() =>
            {
                return select(condition, yes, no, lost);
            }
            (Op::ExtractValue(index), &[whole]) => {
                return whole.field(index as usize).typed(ty, lost);
            }
            (Op::InsertValue(index), &[whole, part])
                if let Some(fields) = fields_of(self.program, self.body.inst(inst).ty) =>
            {
                let field = |(at, &(ty, _)): (usize, &(_, _))| {
                    if at == index as usize {
                        part.clone()
                    } else {
                        whole.field(at).typed(self.program.ty(ty), lost)
                    }
                };
                return Val::fields(fields.iter().enumerate().map(field).collect());
            }
            // Optimised code freezes what may be poison, and that may become any value.
            (Op::Freeze, &[val]) if val.as_pointer().is_none() || undefined.is_possible() => {
                val.lose(lost);
                return self.any(inst.into(), Undefined::NONE, cause);
            }
            (Op::Freeze | Op::BitCast, &[val])
                if ty.is_pointer() && self.type_of(self.body.operands(inst)[0]).is_pointer() =>
            {
                return val.clone();
            }
            _ if operands.iter().any(|it| it.is_impossible()) => return Val::NOTHING,
            _ if undefined.is_possible()
                && let Some(val) = self.bitwise(inst, operands) =>
            {
                return Val { cause, ..val };
            }
            _ if undefined.is_certain() && is_scalar && self.depends_on_all_bits(inst) => {
                return self.any(inst.into(), undefined.spread(), cause);
            }
            (Op::Gep(gep), _) => self.moved(gep, operands),
            (Op::Compare(predicate, _), &[a, b])
                if let Some((a, b)) = a.as_pointer().zip(b.as_pointer()) =>
            {
                Some(Data::Int(truth(self.compare_pointers(state, predicate, a, b))))
            }
            (Op::IntToPtr, &[val]) if val.is_zero() => {
                Some(Data::pointer(Pointer::to(Base::Null, 0)))
            }
            (Op::PtrToInt | Op::PtrToAddr, &[val]) if val.is_zero() => {
                ty.int_width().map(|it| Val::constant(it, 0).data)
            }
            (Op::Binary(BinaryOp::Sub, _), _)
                if let Some(distance) = self.distance(state, inst) =>
            {
                Some(Data::int(distance))
            }
            (Op::WithOverflow(op, flags), &[a, b])
                if let Some((a, b)) = a.as_int().zip(b.as_int()) =>
            {
                let wrapped = Integers::binary(op, Flags::empty(), a.width(), a, b);
                let parts = [wrapped, truth(Integers::overflows(op, flags, a.width(), a, b))];
                let part = |it: Integers| Val {
                    undefined: undefined.uncertain().within(it.width().into()),
                    cause,
                    ..Val::int(it)
                };
                return Val::fields(parts.map(part).into());
            }
            _ => ty.int_width().and_then(|width| integers(op, width, operands)).map(Data::int),
        };
        match data {
            Some(data) => Val { data, undefined: undefined.uncertain(), cause }.typed(ty, lost),
            None => {
                operands.iter().for_each(|it| it.lose(lost));
                let is_modelled =
                    matches!(op, Op::Binary(..) | Op::Cast(..) | Op::Compare(..)) && is_scalar;
                self.any(
                    inst.into(),
                    undefined.uncertain(),
                    if is_modelled { cause } else { cause.max(Cause::Operation) },
                )
            }
        }
    }

    /// Whether a result counts as uninitialised if any bit of an operand is.
    pub(super) fn depends_on_all_bits(&self, inst: InstId) -> bool {
        use BinaryOp::{AShr, And, LShr, Or, Shl};
        let is_scalar = |it| !matches!(self.type_of(it).kind, TypeKind::Vector { .. });
        is_scalar(self.body.operands(inst).first().copied().unwrap_or(inst.into()))
            && match self.body.inst(inst).op {
                Op::Binary(And | Or | Shl | LShr | AShr, _) | Op::Cast(CastOp::Trunc, _) => false,
                Op::Binary(..)
                | Op::Unary(..)
                | Op::Cast(..)
                | Op::Compare(..)
                | Op::Float(..)
                | Op::Gep(_) => true,
                _ => false,
            }
    }

    /// An operation that moves or masks bits, of which some may be uninitialised, as for a bit-field.
    fn bitwise(&self, inst: InstId, operands: &[&Val]) -> Option<Val> {
        use BinaryOp::{AShr, And, LShr, Or, Shl, Xor};
        let from = self.type_of(self.body.operands(inst)[0]).int_width().filter(|&it| it <= 64)?;
        let width = self.type_of(inst.into()).int_width().filter(|&it| it <= 64)?;
        let (op, first, second) =
            (self.body.inst(inst).op, operands[0], operands[operands.len() - 1]);
        // The result may be initialised where an operand is not, so nothing is known of that operand.
        let sure = |val: &Val| {
            if val.undefined.is_possible() { Val::int(Integers::full(from)) } else { val.clone() }
        };
        let (a, b) = (sure(first), sure(second));
        let (a_bits, b_bits) = (a.as_int()?.known_bits(), b.as_int()?.known_bits());
        let masked = |own: Undefined, hidden: u128, shown: u128| Undefined {
            may: own.may & !hidden as u64,
            must: own.must & shown as u64,
            ..own
        };
        let shift = b.as_constant().map(Int::unsigned).filter(|&it| it < width.into());
        let undefined = match (op, shift) {
            (Op::Binary(And, _), _) => masked(first.undefined, b_bits.zeros(), b_bits.ones())
                .and(masked(second.undefined, a_bits.zeros(), a_bits.ones())),
            (Op::Binary(Or, _), _) => masked(first.undefined, b_bits.ones(), b_bits.zeros())
                .and(masked(second.undefined, a_bits.ones(), a_bits.zeros())),
            (Op::Binary(Shl, _), Some(by)) => first.undefined.map(|bits| bits << by),
            (Op::Binary(LShr, _), Some(by)) => first.undefined.map(|bits| bits >> by),
            (Op::Binary(AShr, _), Some(by)) => {
                first.undefined.map(|bits| (Int::new(width, bits.into()).signed() >> by) as u64)
            }
            (Op::Binary(Shl | LShr | AShr, _), None) => {
                first.undefined.and(second.undefined).uncertain()
            }
            (Op::Cast(CastOp::Trunc, _), _) => first.undefined,
            // These lose no bit, so what is known of an initialised operand counts.
            (Op::Binary(Xor, _) | Op::Cast(CastOp::ZExt, _), _) => {
                let undefined = first.undefined.and(second.undefined);
                return Some(Val {
                    undefined,
                    ..integers(op, width, operands).map_or(Val::NOTHING, Val::int)
                });
            }
            _ => return None,
        };
        let undefined = undefined.map(|bits| bits & mask(width.into()));
        let op = if let Op::Binary(op, _) = op { Op::Binary(op, Flags::empty()) } else { op };
        let members =
            integers(op, width, &[&a, &b][..operands.len()]).filter(|_| !undefined.is_certain());
        Some(Val { undefined, ..members.map_or(Val::NOTHING, Val::int) })
    }

    /// An address computation. It wraps, whatever its flags say.
    fn moved(&self, gep: GepId, operands: &[&Val]) -> Option<Data> {
        let (gep, none) = (self.body.gep(gep), Flags::empty());
        if operands.iter().any(|it| it.data == Data::Nothing) {
            return Some(Data::Nothing);
        }
        let (base, mut by) = (operands[0].as_pointer()?, word(gep.offset.into()));
        for (index, &stride) in operands[1..].iter().zip(gep.strides.iter()) {
            let step = Integers::binary(
                BinaryOp::Mul,
                none,
                WORD,
                &widened(index.as_int()?),
                &word(stride.into()),
            );
            by = Integers::binary(BinaryOp::Add, none, WORD, &by, &step);
        }
        let wrapped = |offset: Integers| match self.program.index_width() {
            width @ ..WORD => widened(&Integers::cast(CastOp::Trunc, none, WORD, width, &offset)),
            _ => offset,
        };
        let targets = base.targets.iter().map(|target| {
            let mut offset =
                wrapped(Integers::binary(BinaryOp::Add, none, WORD, &target.offset, &by));
            offset.limit(MAX_VALUES);
            Target { base: target.base, offset }
        });
        Some(Data::pointer(Pointer {
            targets: targets.collect(),
            unknown: base.unknown.map(|it| it.moved(by.signed_bounds())),
        }))
    }

    /// The difference of two addresses in one object.
    fn distance(&self, state: &State, sub: InstId) -> Option<Integers> {
        let target = |index: usize| {
            let cast = self.body.operands(sub)[index].as_inst()?;
            matches!(self.body.inst(cast).op, Op::PtrToInt | Op::PtrToAddr).then_some(())?;
            let val = self.get(state, self.body.operands(cast)[0]);
            let pointer = val.as_pointer().filter(|it| it.targets.len() == 1)?;
            pointer.sole_object().map(|(id, offset)| (id, offset.clone()))
        };
        let ((own, a), (other, b)) = (target(0)?, target(1)?);
        let fits = self.type_of(sub.into()).int_width() == Some(WORD)
            && self.program.index_width() == WORD;
        (own == other && fits)
            .then(|| Integers::binary(BinaryOp::Sub, Flags::empty(), WORD, &a, &b))
    }
}

/// An index, which has a sign.
pub(super) fn widened(index: &Integers) -> Integers {
    match index.width() {
        WORD => index.clone(),
        from @ ..WORD => Integers::cast(CastOp::SExt, Flags::empty(), from, WORD, index),
        _ => Integers::full(WORD),
    }
}

fn integers(op: Op, width: u32, operands: &[&Val]) -> Option<Integers> {
    if operands.iter().any(|it| it.data == Data::Nothing)
        && matches!(op, Op::Binary(..) | Op::Cast(..) | Op::Compare(..))
    {
        return Some(Integers::empty(width));
    }
    let (a, b) = (operands.first()?.as_int()?, operands.last()?.as_int()?);
    let mut members = match op {
        Op::Binary(op, flags) => Integers::binary(op, flags, width, a, b),
        Op::Unary(op, flags) => Integers::unary(op, flags, width, a),
        Op::Cast(op, flags) => Integers::cast(op, flags, a.width(), width, a),
        Op::Compare(predicate, flags) => {
            truth(Integers::compare(predicate, flags, a.width(), a, b))
        }
        _ => return None,
    };
    members.limit(MAX_VALUES);
    Some(members)
}

fn select(condition: &Val, yes: &Val, no: &Val, lost: &mut Lost) -> Val {
    if condition.is_impossible() {
        return Val::NOTHING;
    }
    if let Some(holds) = condition.as_constant().filter(|_| !condition.undefined.is_possible()) {
        return if holds.unsigned() == 1 { yes } else { no }.clone();
    }
    let mut either = yes.clone();
    either.join(no, Rise::Join, lost);
    either.cause = either.cause.max(condition.cause);
    if !condition.undefined.is_possible() {
        return either;
    }
    if let Data::Fields(_) = either.data {
        either.lose(lost);
        either.data = Data::Any;
    }
    let width = either.as_int().map_or(WORD, Integers::width);
    let undefined = either.undefined.and(condition.undefined).uncertain();
    let is_certain =
        condition.undefined.is_certain() && matches!(either.data, Data::Int(_) | Data::Pointer(_));
    let undefined = if is_certain { Undefined::all(undefined.origin) } else { undefined };
    Val {
        data: if is_certain { Data::Nothing } else { either.data },
        undefined: undefined.within(width.into()),
        ..either
    }
}
