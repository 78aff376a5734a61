//! Keeps the runs in which an instruction has no fault. So a fault is reported once, where it happens.

use tarski_ir::{InstId, Op, Value};
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers, Predicate, WrappedRange};

use super::Scope;
use super::addresses::settle_success;
use super::conditions::{MAX_DEPTH, Now};
use super::operations::widened;
use crate::demands::{Access, Demands, Mode};
use crate::state::{Base, Life, State, Unknown, WORD};

impl Scope<'_> {
    /// Says whether there are any.
    pub(super) fn pass(&self, state: &mut State, inst: InstId, demands: &Demands) -> bool {
        let now = Now::at(inst);
        demands.initialized.iter().all(|&(value, _)| self.assume_initialized(state, value, now))
            && demands.accesses.iter().all(|access| self.assume_valid(state, access, now))
            && demands.nonnull.iter().all(|&(value, _)| {
                !self.is_null_invalid(value) || self.assume_nonnull(state, value, now)
            })
            && demands.ranges.iter().all(|&(value, _, range)| {
                self.restrict(state, value, &Integers::from_range(range), now)
            })
            && self.assume_defined(state, inst)
    }

    fn assume_initialized(&self, state: &mut State, value: Value, now: Now) -> bool {
        let val = self.get(state, value);
        if !val.undefined.is_possible() || val.undefined.is_certain() {
            return !val.is_impossible() && !val.undefined.is_certain();
        }
        let val = val.into_owned().initialized();
        let goes_on = !val.is_impossible();
        self.refine(state, value, val, now.inst);
        let source =
            value.as_inst().filter(|&it| now.depth < MAX_DEPTH && self.depends_on_all_bits(it));
        goes_on
            && source.is_none_or(|it| {
                self.body
                    .operands(it)
                    .iter()
                    .all(|&it| self.assume_initialized(state, it, now.deeper()))
            })
    }

    fn assume_defined(&self, state: &mut State, inst: InstId) -> bool {
        use BinaryOp::{AShr, LShr, SDiv, SRem, Shl, UDiv, URem};
        let (Op::Binary(op, _), &[_, right]) = (self.body.inst(inst).op, self.body.operands(inst))
        else {
            return true;
        };
        let Some(width) = self.type_of(right).int_width() else { return true };
        let (first, last) = match op {
            UDiv | SDiv | URem | SRem => (1, u128::MAX),
            Shl | LShr | AShr if !self.world.plan.checks.is_optimized => (0, u128::from(width) - 1),
            _ => return true,
        };
        let allowed = WrappedRange { first: Int::new(width, first), last: Int::new(width, last) };
        let is_plain = self.program.as_int(right).is_some_and(|it| allowed.contains(it));
        is_plain || self.restrict(state, right, &Integers::from_range(allowed), Now::at(inst))
    }

    fn assume_valid(&self, state: &mut State, access: &Access, now: Now) -> bool {
        let val = self.get(state, access.pointer).into_owned();
        let Some(mut pointer) = val.as_pointer().filter(|_| access.happens().1).cloned() else {
            return true;
        };
        let keeps_null = access.is_optional || !self.is_null_invalid(access.pointer);
        pointer.targets.retain(|target| match target.base {
            Base::Null | Base::Failed(_) => keeps_null,
            Base::Dangling(..) => false,
            Base::Function(_) => access.mode == Mode::Call,
            Base::Object(id) => state.object(self.world, id).is_some_and(|object| {
                target.offset = match access.mode {
                    Mode::Call => return true,
                    Mode::Free if !matches!(id.origin, crate::state::Origin::Block(_)) => {
                        return false;
                    }
                    Mode::Free => target.offset.intersect(&crate::state::word(0)),
                    _ => object.fitting(&target.offset, access.lengths.0),
                };
                object.may_be_alive && !target.offset.is_empty(WORD)
            }),
        });
        let may_be_skipped = keeps_null && pointer.unknown.is_some_and(|it| !it.is_nonnull);
        pointer.unknown.take_if(|it| matches!(it.life, Life::Freed(_)) && !may_be_skipped);
        if keeps_null || val.undefined.is_possible() {
            return self.refine_pointer(state, access.pointer, pointer, now);
        }
        settle_success(state, &pointer, val);
        let sole = pointer.sole_object().map(|(id, offsets)| (id, offsets.clone()));
        if let Some((id, _)) = sole
            && state.object(self.world, id).is_some_and(|it| it.ending.is_some())
        {
            state.object_mut(self.world, id).into_iter().for_each(|object| object.ending = None);
        }
        let touched = match access.mode {
            Mode::Call => Unknown { is_nonnull: true, ..Unknown::ANY },
            _ => Unknown::inside(access.lengths.0, (0, 0), Life::Alive),
        };
        pointer.unknown = pointer.unknown.map(|it| it.both(touched));
        self.refine_pointer(state, access.pointer, pointer, now)
            && sole.is_none_or(|(_, offsets)| {
                self.restrict_index(state, access.pointer, &offsets, now)
            })
            && self.assume_of_bases(state, access.pointer, touched, now)
    }

    /// What a pointer is computed from has the same object.
    fn assume_of_bases(
        &self,
        state: &mut State,
        mut value: Value,
        mut touched: Unknown,
        now: Now,
    ) -> bool {
        for _ in 0..MAX_DEPTH {
            let Some((inst, Op::Gep(gep))) = value.as_inst().map(|it| (it, self.body.inst(it).op))
            else {
                break;
            };
            let (gep, back) = (self.body.gep(gep), -i128::from(self.body.gep(gep).offset));
            touched = touched.moved(if gep.strides.is_empty() {
                (back, back)
            } else {
                (i64::MIN.into(), i64::MAX.into())
            });
            value = self.body.operands(inst)[0];
            let val = self.get(state, value);
            let is_plain =
                |it: &&crate::state::Pointer| it.unknown.is_none() && it.targets.len() == 1;
            let Some(mut base) = val.as_pointer().filter(|it| !is_plain(it)).cloned() else {
                break;
            };
            base.targets.retain(|it| matches!(it.base, Base::Object(_) | Base::Function(_)));
            base.unknown = base.unknown.map(|it| it.both(touched));
            if !self.refine_pointer(state, value, base, now) {
                return false;
            }
        }
        true
    }

    /// After `array[index]`, the index is one of those that give these offsets.
    fn restrict_index(
        &self,
        state: &mut State,
        pointer: Value,
        offsets: &Integers,
        now: Now,
    ) -> bool {
        let allowed = || {
            let inst = pointer.as_inst()?;
            let (Op::Gep(gep), &[base, index]) =
                (self.body.inst(inst).op, self.body.operands(inst))
            else {
                return None;
            };
            let (gep, own) = (self.body.gep(gep), self.get(state, index).as_int()?.clone());
            let start =
                self.get(state, base).as_pointer()?.sole_object()?.1.as_constant()?.signed()
                    + i128::from(gep.offset);
            let (stride, (least, most), (low, high)) =
                (i128::from(gep.strides[0]), own.signed_bounds(), offsets.signed_bounds());
            // An index whose offset may wrap could be any that is a multiple of 2^64 away.
            let limit = 1 << (self.program.index_width() - 1);
            let cannot_wrap = [least, most].iter().all(|it| (it * stride + start).abs() < limit);
            (stride > 0 && least < most && own.width() <= WORD && cannot_wrap).then_some(())?;
            let bound = |it: i128| {
                Integers::constant(Int::from_signed(WORD, (it - start).div_euclid(stride)))
            };
            let wide = widened(&own).refine(Predicate::Sge, WORD, &bound(low)).refine(
                Predicate::Sle,
                WORD,
                &bound(high),
            );
            let narrow = if own.width() < WORD {
                Integers::cast(CastOp::Trunc, Flags::empty(), WORD, own.width(), &wide)
            } else {
                wide
            };
            Some((index, narrow))
        };
        allowed().is_none_or(|(index, members)| self.restrict(state, index, &members, now))
    }
}
