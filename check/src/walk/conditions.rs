//! What a branch shows of the values that lead to it.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{BlockId, InstId, Intrinsic, Op, Value};
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers, Lattice, Predicate};

use super::{Scope, Walker};
use crate::state::{Data, MAX_VALUES, State, Val};

/// How many operations deep a condition is taken apart.
pub(super) const MAX_DEPTH: u32 = 6;
/// The default of a larger switch learns nothing from its cases.
const MAX_CASES: usize = 32;

impl Walker<'_> {
    /// The successors that a terminator may go to, each with its state.
    pub(super) fn edges(
        &self,
        scope: &Scope,
        last: InstId,
        state: State,
    ) -> SmallVec<[(BlockId, State); 2]> {
        let (body, block) = (scope.body, scope.body.inst(last).block);
        let (operands, successors) = (body.operands(last), body.successors(block));
        let mut live: SmallVec<[_; 2]> = scope.values.live_successors(block).collect();
        live.sort_unstable();
        live.dedup();
        let condition = operands.first().map(|&it| scope.get(&state, it));
        let own = condition.as_ref().and_then(|it| it.as_int());
        let allowed: SmallVec<[_; 2]> = match (body.inst(last).op, own) {
            (Op::Branch, Some(own)) if successors[0] != successors[1] => {
                let each = live.iter().map(|&to| (to, Int::new(1, (to == successors[0]).into())));
                each.filter(|&(_, it)| own.contains(it))
                    .map(|(to, it)| (to, Some(Integers::constant(it))))
                    .collect()
            }
            (Op::Switch, Some(own)) => {
                let mut members: SmallVec<[_; 2]> =
                    smallvec![Integers::empty(own.width()); live.len()];
                let (mut rest, mut taken) = (own.clone(), 0);
                let cases = operands[1..]
                    .iter()
                    .zip(&successors[1..])
                    .filter_map(|(&it, to)| Some((scope.program.as_int(it)?, to)));
                for (case, to) in cases.filter(|&(case, _)| own.contains(case)) {
                    taken += 1;
                    if let Ok(index) = live.binary_search(to) {
                        members[index].join(&Integers::constant(case));
                    }
                    if operands.len() <= MAX_CASES {
                        rest = rest.refine(Predicate::Ne, own.width(), &Integers::constant(case));
                    }
                }
                if let Ok(index) = live.binary_search(&successors[0])
                    && own.members(taken).is_none()
                {
                    members[index].join(&rest);
                }
                let each = live.into_iter().zip(members).filter(|(_, it)| !it.is_empty(it.width()));
                each.map(|(to, members)| (to, Some(members))).collect()
            }
            _ => live.into_iter().map(|to| (to, None)).collect(),
        };
        let states = std::iter::repeat_n(state, allowed.len());
        let each = allowed.into_iter().zip(states).filter_map(|((to, members), mut state)| {
            let at = Now { inst: last, depth: 0 };
            members
                .is_none_or(|it| scope.restrict(&mut state, operands[0], &it, at))
                .then_some((to, state))
        });
        each.collect()
    }
}

/// The instruction that shows something, and how many operations lie between it and a value.
#[derive(Clone, Copy)]
pub(super) struct Now {
    pub inst: InstId,
    pub depth: u32,
}

impl Now {
    pub fn at(inst: InstId) -> Self {
        Self { inst, depth: 0 }
    }

    pub fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

impl Scope<'_> {
    pub(super) fn assume(
        &self,
        state: &mut State,
        condition: Value,
        holds: bool,
        now: Now,
    ) -> bool {
        self.restrict(state, condition, &Integers::constant(Int::new(1, holds.into())), now)
    }

    /// Keeps the runs in which an integer is among `allowed` or is not initialised. Says whether there are any.
    pub(super) fn restrict(
        &self,
        state: &mut State,
        value: Value,
        allowed: &Integers,
        now: Now,
    ) -> bool {
        let val = self.get(state, value);
        let Some(own) = val.as_int().filter(|it| it.width() == allowed.width()) else {
            return true;
        };
        let mut members = own.intersect(allowed);
        members.limit(MAX_VALUES);
        if members == *own {
            return true;
        }
        let val = Val { data: Data::int(members.clone()), ..*val };
        let (is_impossible, is_sure) = (val.is_impossible(), !val.undefined.is_possible());
        self.refine(state, value, val, now.inst);
        match value.as_inst().filter(|_| is_sure && now.depth < MAX_DEPTH) {
            _ if is_impossible => false,
            Some(inst) => self.restrict_operands(state, inst, &members, now.deeper()),
            None => true,
        }
    }

    fn restrict_operands(
        &self,
        state: &mut State,
        inst: InstId,
        result: &Integers,
        now: Now,
    ) -> bool {
        use BinaryOp::{Add, And, Or, Sub, Xor};
        let (width, none) = (result.width(), Flags::empty());
        let members = |state: &State, value| self.get(state, value).as_int().cloned();
        let truth = result.as_constant().filter(|_| width == 1).map(|it| it.unsigned() == 1);
        match (self.body.inst(inst).op, self.body.operands(inst), truth) {
            (Op::Compare(predicate, _), &[left, right], Some(holds)) => {
                let predicate = if holds { predicate } else { predicate.negated() };
                let Some((a, b)) = members(state, left).zip(members(state, right)) else {
                    return self.assume_of_pointers(state, predicate, left, right, now);
                };
                self.restrict(state, left, &a.refine(predicate, a.width(), &b), now)
                    && self.restrict(
                        state,
                        right,
                        &b.refine(predicate.swapped(), a.width(), &a),
                        now,
                    )
            }
            (Op::Binary(And, _), &[a, b], Some(holds @ true))
            | (Op::Binary(Or, _), &[a, b], Some(holds @ false)) => {
                self.assume(state, a, holds, now) && self.assume(state, b, holds, now)
            }
            (Op::Binary(op @ (Add | Sub | Xor), _), &[left, right], _) => members(state, right)
                .is_none_or(|step| {
                    let undo = match op {
                        Add => Sub,
                        Sub => Add,
                        other => other,
                    };
                    self.restrict(
                        state,
                        left,
                        &Integers::binary(undo, none, width, result, &step),
                        now,
                    )
                }),
            (Op::Cast(CastOp::ZExt | CastOp::SExt, _), &[source], _) => members(state, source)
                .is_none_or(|own| {
                    self.restrict(
                        state,
                        source,
                        &Integers::cast(CastOp::Trunc, none, width, own.width(), result),
                        now,
                    )
                }),
            (Op::Cast(CastOp::Trunc, _), &[source], _) => {
                let own = members(state, source)
                    .filter(|_| !self.get(state, source).undefined.is_possible());
                own.filter(|own| own.unsigned_bounds().1 >> width == 0).is_none_or(|own| {
                    self.restrict(
                        state,
                        source,
                        &Integers::cast(CastOp::ZExt, none, width, own.width(), result),
                        now,
                    )
                })
            }
            (Op::Select(_), &[condition, yes, no], _) => {
                let excludes = |state: &State, arm| {
                    members(state, arm).is_some_and(|it| it.intersect(result).is_empty(width))
                };
                match (excludes(state, yes), excludes(state, no)) {
                    (true, false) => {
                        self.assume(state, condition, false, now)
                            && self.restrict(state, no, result, now)
                    }
                    (false, true) => {
                        self.assume(state, condition, true, now)
                            && self.restrict(state, yes, result, now)
                    }
                    _ => true,
                }
            }
            (Op::Call(_), &[inner, ..], _) if self.intrinsic(inst) == Some(Intrinsic::Expect) => {
                self.restrict(state, inner, result, now)
            }
            (Op::ExtractValue(1), &[pair], Some(false)) => {
                self.assume_no_overflow(state, pair, now);
                true
            }
            _ => true,
        }
    }

    /// The result of a `with.overflow` operation whose flag is clear has not wrapped.
    fn assume_no_overflow(&self, state: &mut State, pair: Value, now: Now) -> Option<()> {
        let inst = pair.as_inst()?;
        let (Op::WithOverflow(op, flags), &[a, b]) =
            (self.body.inst(inst).op, self.body.operands(inst))
        else {
            return None;
        };
        let (a, b) = (self.get(state, a).as_int()?.clone(), self.get(state, b).as_int()?.clone());
        let exact = Integers::binary(op, flags, a.width(), &a, &b);
        let whole = self.get(state, pair);
        let fields =
            [Val { data: Data::int(exact.clone()), ..whole.field(0) }, Val::constant(1, 0)];
        self.set(state, pair, Val::fields(fields.into()));
        for at in self
            .body
            .users(pair)
            .iter()
            .filter(|at| self.body.inst(at.user).op == Op::ExtractValue(0))
        {
            if self.body.cfg().precedes(self.body, at.user, now.inst) {
                self.restrict(state, at.user.into(), &exact, now);
            }
        }
        Some(())
    }
}
