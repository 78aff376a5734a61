//! What an instruction is, as far as linear arithmetic goes.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{BlockId, Constant, GepFlags, GepId, InstId, Object, Op, Site, Symbol, Use, Value};
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, Predicate};
use tarski_solver::Calls;

use super::items::{Base, Item, Sign};
use super::terms::Terms;

/// What an operand is multiplied by.
#[derive(Clone, Copy)]
pub(super) enum Factor {
    Exactly(i128),
    /// A constant operand, which is read as the others are.
    Operand(Int),
}

const ONE: Factor = Factor::Exactly(1);

/// A value that equals a weighted sum of others, modulo its width.
pub(super) struct Sum {
    /// Each with the reading that the operation takes of it, unless that is the reading of the result.
    pub parts: SmallVec<[(Item, Factor, Option<Sign>); 2]>,
    pub constant: i128,
    /// The readings under which it equals the sum outright, wherever it is used and is not poison.
    pub exact: SmallVec<[Sign; 2]>,
}

/// A condition that says whether an operation wraps.
pub(super) struct Overflow {
    pub op: BinaryOp,
    pub sign: Sign,
    pub operands: [Item; 2],
    /// What the condition is where it does.
    pub when: bool,
}

fn exact_under(flags: Flags) -> SmallVec<[Sign; 2]> {
    let promises = [(Flags::NUW, Sign::Unsigned), (Flags::NSW, Sign::Signed)].into_iter();
    promises.filter(|&(flag, _)| flags.contains(flag)).map(|(_, sign)| sign).collect()
}

impl Terms<'_> {
    pub fn binary(&self, op: BinaryOp, flags: Flags, left: Item, right: Item) -> Option<Sum> {
        let width = self.width(left).filter(|&width| width > 1)?;
        let (parts, constant) = match (op, self.constant(left), self.constant(right)) {
            (BinaryOp::Add, ..) => (smallvec![(left, ONE, None), (right, ONE, None)], 0),
            (BinaryOp::Or, ..) if flags.contains(Flags::DISJOINT) => {
                return self.binary(BinaryOp::Add, Flags::NUW | Flags::NSW, left, right);
            }
            (BinaryOp::Sub, ..) => {
                (smallvec![(left, ONE, None), (right, Factor::Exactly(-1), None)], 0)
            }
            (BinaryOp::Xor, _, Some(mask)) if mask.signed() == -1 => {
                let parts = smallvec![(left, Factor::Exactly(-1), None)];
                return Some(Sum { parts, constant: -1, exact: smallvec![Sign::Signed] });
            }
            (BinaryOp::Mul, _, Some(factor)) => {
                (smallvec![(left, Factor::Operand(factor), None)], 0)
            }
            (BinaryOp::Mul, Some(factor), _) => {
                (smallvec![(right, Factor::Operand(factor), None)], 0)
            }
            (BinaryOp::Shl, _, Some(amount)) if amount.unsigned() < width.into() => {
                (smallvec![(left, Factor::Exactly(1 << amount.unsigned()), None)], 0)
            }
            _ => return None,
        };
        Some(Sum { parts, constant, exact: exact_under(flags) })
    }

    pub(super) fn sum(&self, item: Item, width: u32) -> Option<Sum> {
        let both = || smallvec![Sign::Unsigned, Sign::Signed];
        match item {
            Item::Room(base) => return self.room(base),
            Item::Value(value) if let Some(constant) = value.as_const() => {
                let &Constant::Address(Symbol::Global(global), offset) =
                    self.program().constant(constant)
                else {
                    return None;
                };
                let size = self.env().object_size(Object::Symbol(Symbol::Global(global)));
                let is_inside =
                    offset == 0 || size.is_some_and(|size| (0..=size as i64).contains(&offset));
                let parts = smallvec![(Item::Global(global), ONE, Some(Sign::Unsigned))];
                return Some(Sum {
                    parts,
                    constant: offset.into(),
                    exact: is_inside.then_some(Sign::Unsigned).into_iter().collect(),
                });
            }
            _ => {}
        }
        let ((op, operands), inst) = (self.operation(item)?, self.definition(item)?);
        let copy =
            |sign, exact| Sum { parts: smallvec![(operands[0], ONE, sign)], constant: 0, exact };
        let sum = match op {
            Op::Binary(op, flags) => {
                let mut sum = self.binary(op, flags, operands[0], operands[1])?;
                if sum.exact.is_empty() {
                    sum.exact.extend(self.guarded(item, inst));
                }
                sum
            }
            Op::Cast(CastOp::ZExt, flags) if flags.contains(Flags::NNEG) => copy(None, both()),
            Op::Cast(CastOp::ZExt, _) => copy(Some(Sign::Unsigned), both()),
            Op::Cast(CastOp::SExt, _) => copy(Some(Sign::Signed), smallvec![Sign::Signed]),
            Op::Cast(CastOp::Trunc, flags) => copy(None, exact_under(flags)),
            Op::PtrToInt | Op::PtrToAddr if self.width(operands[0]) == Some(width) => {
                copy(None, both())
            }
            Op::Freeze if self.values.marks_at(Use { user: inst, operand: 0 }).is_empty() => {
                copy(None, both())
            }
            Op::Phi(_) if operands.len() == 1 => copy(None, both()),
            Op::Phi(_) => self.stepping(inst, item)?,
            Op::Gep(gep) => {
                operands
                    .iter()
                    .all(|&it| self.width(it).is_some_and(|own| own <= width))
                    .then_some(())?;
                let indices = operands[1..].iter().zip(&self.body().gep(gep).strides);
                let indices = indices.map(|(&index, &stride)| {
                    (index, Factor::Exactly(stride.into()), Some(Sign::Signed))
                });
                Sum {
                    parts: std::iter::once((operands[0], ONE, Some(Sign::Unsigned)))
                        .chain(indices)
                        .collect(),
                    constant: self.body().gep(gep).offset.into(),
                    exact: self.exactness(gep),
                }
            }
            _ => return None,
        };
        sum.parts.iter().all(|part| self.width(part.0).is_some()).then_some(sum)
    }

    fn exactness(&self, gep: GepId) -> SmallVec<[Sign; 2]> {
        let gep = self.body().gep(gep);
        // The constant offsets are added up, and that sum may have wrapped.
        let is_exact = gep.flags.intersects(GepFlags::IN_BOUNDS | GepFlags::NUSW)
            && gep.offset.unsigned_abs() < 1 << 30
            && gep.strides.iter().all(|stride| (0..1 << 30).contains(stride));
        is_exact.then_some(Sign::Unsigned).into_iter().collect()
    }

    /// A pointer that each turn of a loop moves by several bytes, so that it keeps its remainder.
    fn stepping(&self, phi: InstId, item: Item) -> Option<Sum> {
        let (body, head) = (self.body(), self.body().inst(phi).block);
        (item == Item::Value(phi.into()) && self.type_of(phi.into()).is_pointer()).then_some(())?;
        let (mut start, mut next) = (None, None);
        for (&value, &from) in body.operands(phi).iter().zip(body.incoming_blocks(phi)) {
            let is_back = body.cfg().dominates(head, from);
            (*if is_back { &mut next } else { &mut start }.get_or_insert(value) == value)
                .then_some(())?;
        }
        let next = next?.as_inst().filter(|&next| body.operands(next) == [phi.into()])?;
        let Op::Gep(gep) = body.inst(next).op else { return None };
        let step = Some(body.gep(gep).offset).filter(|step| step.unsigned_abs() > 1)?;
        let turns = (Item::Turns(head), Factor::Exactly(step.into()), Some(Sign::Unsigned));
        let parts = smallvec![(self.item(start?), ONE, Some(Sign::Unsigned)), turns];
        Some(Sum { parts, constant: 0, exact: self.exactness(gep) })
    }

    /// The size of the object that starts at a base.
    fn room(&self, base: Base) -> Option<Sum> {
        let (env, function) = (self.env(), self.values.function());
        let sized = |parts, constant| Sum {
            parts,
            constant,
            exact: smallvec![Sign::Unsigned, Sign::Signed],
        };
        let times = |count: Value, size: u64| {
            let count = Some(self.item(count)).filter(|&count| self.width(count).is_some())?;
            Some(sized(smallvec![(count, Factor::Exactly(size.into()), Some(Sign::Unsigned))], 0))
        };
        let call = match base {
            Base::Global(global) => {
                env.is_final(self.program().global(global).linkage).then_some(())?;
                return Some(sized(
                    smallvec![],
                    env.object_size(Object::Symbol(Symbol::Global(global)))?.into(),
                ));
            }
            Base::Value(value) => value.as_inst()?,
        };
        if let Op::Alloca { size, .. } = self.body().inst(call).op {
            return times(self.body().operands(call)[0], size?.into());
        }
        let site = self.body().call(call).map(|_| Site { caller: function, call })?;
        let declared = [
            Some(env.call_attributes(site)),
            self.program().callee(site).map(|it| env.function_attributes(it)),
        ];
        let (size, count) =
            declared.into_iter().flatten().find_map(|attributes| attributes.alloc_size)?;
        let [size, count] = [Some(size), count].map(|index| self.program().operand(site, index?));
        let constant = |value| self.constant(self.item(value)).map(|it| it.unsigned() as u64);
        match count {
            None => times(size?, 1),
            Some(count) => constant(size?)
                .map_or_else(|| times(size?, constant(count)?), |size| times(count, size)),
        }
    }

    pub fn overflow(&self, condition: Item) -> Option<Overflow> {
        if let Item::Field(pair, 1) = condition
            && let Op::WithOverflow(op, flags) = self.body().inst(pair.as_inst()?).op
        {
            let sign = if flags.contains(Flags::NSW) { Sign::Signed } else { Sign::Unsigned };
            let operands = [0, 1]
                .map(|it| self.item(self.body().operands(pair.as_inst().expect("it is one"))[it]));
            return Some(Overflow { op, sign, operands, when: true });
        }
        // A sum is less than one of its terms just where it has wrapped.
        let (Op::Compare(predicate, _), sides) = self.operation(condition)? else { return None };
        let (total, term, when) = match predicate {
            Predicate::Ult | Predicate::Uge => (sides[0], sides[1], predicate == Predicate::Ult),
            Predicate::Ugt | Predicate::Ule => (sides[1], sides[0], predicate == Predicate::Ugt),
            _ => return None,
        };
        match self.operation(total)? {
            (Op::Binary(op @ BinaryOp::Add, flags), terms)
                if flags.is_empty() && terms.contains(&term) && matches!(total, Item::Value(_)) =>
            {
                Some(Overflow { op, sign: Sign::Unsigned, operands: [terms[0], terms[1]], when })
            }
            _ => None,
        }
    }

    /// The reading under which an operation is tested for a wrap, if it is only used where it had none.
    fn guarded(&self, result: Item, inst: InstId) -> Option<Sign> {
        let body = self.body();
        let users = Some(body.users(inst.into())).filter(|users| users.len() <= 32)?;
        let (test, overflow) = users.iter().find_map(|at| {
            let overflow = self.overflow(self.item(at.user.into()))?;
            (self.operation(result)?.1[..] == overflow.operands).then_some((at.user, overflow))
        })?;
        let &[Use { user: branch, .. }] = body.users(test.into()) else { return None };
        let from = Some(body.inst(branch).block).filter(|_| body.inst(branch).op == Op::Branch)?;
        let [safe, other] =
            [overflow.when, !overflow.when].map(|it| body.successors(from)[usize::from(it)]);
        let is_past = |block: BlockId| {
            body.cfg().predecessors(safe).len() == 1 && body.cfg().dominates(safe, block)
        };
        let is_safe = |at: &Use| match (body.inst(at.user).op, body.inst(at.user).block) {
            (Op::Phi(_), block) => {
                let incoming = body.incoming_blocks(at.user)[at.operand as usize];
                (incoming, block) == (from, safe) || is_past(incoming)
            }
            (_, block) => is_past(block),
        };
        let mut others = users.iter().filter(|at| at.user != test);
        let is_guarded = others.all(|at| match body.inst(at.user).op {
            Op::ExtractValue(0) => body.users(at.user.into()).iter().all(is_safe),
            _ => is_safe(at),
        });
        (safe != other && is_guarded).then_some(overflow.sign)
    }
}
