//! Comparisons of pointers.

use tarski_ir::{Op, Value};
use tarski_lattice::{Flags, IntDomain, Integers, Predicate};

use super::Scope;
use super::conditions::{MAX_DEPTH, Now};
use crate::state::{Base, Data, Origin, Pointer, State, Target, Val, WORD, word};

/// No object lies this close to either end of the address space.
const PAGE: i128 = 4096;

impl Scope<'_> {
    /// The offsets of two pointers into one object, and how those compare when the addresses do.
    fn in_one_object<'p>(
        &self,
        predicate: Predicate,
        a: &'p Pointer,
        b: &'p Pointer,
    ) -> Option<(Predicate, &'p Integers, &'p Integers)> {
        let only = |it: &'p Pointer| it.sole_object().filter(|_| it.targets.len() == 1);
        let ((own, a), (other, b)) = (only(a)?, only(b)?);
        let most = if self.program.index_width() < WORD { PAGE } else { i64::MAX.into() };
        let cannot_wrap =
            |it: &Integers| it.signed_bounds().0 >= -PAGE && it.signed_bounds().1 <= most;
        let signed = match predicate {
            Predicate::Eq | Predicate::Ne => return (own == other).then_some((predicate, a, b)),
            Predicate::Ult => Predicate::Slt,
            Predicate::Ule => Predicate::Sle,
            Predicate::Ugt => Predicate::Sgt,
            Predicate::Uge => Predicate::Sge,
            _ => return None,
        };
        (own == other && cannot_wrap(a) && cannot_wrap(b)).then_some((signed, a, b))
    }

    pub(super) fn compare_pointers(
        &self,
        state: &State,
        predicate: Predicate,
        a: &Pointer,
        b: &Pointer,
    ) -> Option<bool> {
        if let Some((predicate, a, b)) = self.in_one_object(predicate, a, b) {
            return Integers::compare(predicate, Flags::empty(), WORD, a, b);
        }
        // Constants may be merged, and an object that has ended may lend its address to another.
        let is_own_byte = |target: &Target| match target.base {
            Base::Object(id) => state.object(self.world, id).is_some_and(|object| {
                let is_shared =
                    matches!(id.origin, Origin::Global(it) if self.program.global(it).is_constant);
                !is_shared
                    && object.ending.is_none()
                    && target.offset.unsigned_bounds().1 < object.sizes().0.into()
            }),
            _ => false,
        };
        let is_plain = |it: &Pointer| it.unknown.is_none() && it.targets.iter().all(is_own_byte);
        let are_equal = match (a.is_null(), b.is_null()) {
            (true, true) => true,
            (true, _) if !b.may_be_null() && self.has_no_object_at_null() => false,
            (_, true) if !a.may_be_null() && self.has_no_object_at_null() => false,
            _ if a.targets.iter().all(|it| b.targets.iter().all(|other| other.base != it.base))
                && is_plain(a)
                && is_plain(b) =>
            {
                false
            }
            _ => return None,
        };
        matches!(predicate, Predicate::Eq | Predicate::Ne)
            .then_some(are_equal == (predicate == Predicate::Eq))
    }

    fn has_no_object_at_null(&self) -> bool {
        !self
            .env
            .function_attributes(self.function)
            .flags
            .contains(tarski_ir::FunctionFlags::NULL_IS_VALID)
    }

    pub(super) fn assume_of_pointers(
        &self,
        state: &mut State,
        predicate: Predicate,
        left: Value,
        right: Value,
        now: Now,
    ) -> bool {
        let (a, b) = (self.get(state, left).into_owned(), self.get(state, right).into_owned());
        let Some((a, b)) = a.as_pointer().zip(b.as_pointer()) else { return true };
        if let Some((predicate, own, other)) = self.in_one_object(predicate, a, b) {
            let sides = [
                (left, a, own.refine(predicate, WORD, other)),
                (right, b, other.refine(predicate.swapped(), WORD, own)),
            ];
            return sides.into_iter().all(|(value, pointer, offset)| {
                let mut pointer = pointer.clone();
                pointer.targets[0].offset = offset;
                pointer.targets.retain(|it| !it.offset.is_empty(WORD));
                self.refine_pointer(state, value, pointer, now)
            });
        }
        let tested = if b.is_null() { left } else { right };
        match predicate {
            _ if !self.is_null_invalid(left) => true,
            Predicate::Eq if a.is_null() || b.is_null() => self.assume_null(state, tested, now),
            Predicate::Ne if a.is_null() || b.is_null() => self.assume_nonnull(state, tested, now),
            _ => true,
        }
    }

    fn assume_null(&self, state: &mut State, value: Value, now: Now) -> bool {
        let Some(own) = self.get(state, value).as_pointer().cloned() else { return true };
        if !own.may_be_null() {
            return self.refine_pointer(state, value, Pointer::default(), now);
        }
        let mut reasons = own.targets.iter().map(|it| it.base).filter(|it| it.is_null());
        let base = match (reasons.next(), reasons.next(), own.unknown) {
            (Some(only), None, None) => only,
            _ => Base::Null,
        };
        if let Base::Failed(id) = base
            && !id.is_summary
        {
            state.settle(id, false);
        }
        self.refine_pointer(state, value, Pointer::to(base, 0), now)
    }

    pub(super) fn assume_nonnull(&self, state: &mut State, value: Value, now: Now) -> bool {
        let Some(mut pointer) =
            self.get(state, value).as_pointer().filter(|it| it.may_be_null()).cloned()
        else {
            return true;
        };
        for target in pointer.targets.iter_mut().filter(|it| it.base.is_null()) {
            target.offset = target.offset.refine(Predicate::Ne, WORD, &word(0));
        }
        pointer.targets.retain(|it| !it.offset.is_empty(WORD));
        pointer.unknown = pointer.unknown.map(|it| it.nonnull());
        settle_success(state, &pointer, self.get(state, value).into_owned());
        // A field at the start of a struct has the struct's address.
        let is_still = |inst| matches!(self.body.inst(inst).op, Op::Gep(it) if self.body.gep(it).offset == 0 && self.body.gep(it).strides.is_empty());
        let base = value
            .as_inst()
            .filter(|&it| is_still(it) && now.depth < MAX_DEPTH)
            .map(|it| self.body.operands(it)[0]);
        self.refine_pointer(state, value, pointer, now)
            && base.is_none_or(|it| self.assume_nonnull(state, it, now.deeper()))
    }

    /// Says whether a run is left.
    pub(super) fn refine_pointer(
        &self,
        state: &mut State,
        value: Value,
        pointer: Pointer,
        now: Now,
    ) -> bool {
        let old = self.get(state, value);
        if old.as_pointer() == Some(&pointer) {
            return true;
        }
        let val = Val { data: Data::pointer(pointer), ..*old };
        let goes_on = !val.is_impossible();
        self.refine(state, value, val, now.inst);
        goes_on
    }
}

/// If a pointer now leads to one block and nowhere else, the allocation of that did not fail.
pub(super) fn settle_success(state: &mut State, pointer: &Pointer, before: Val) {
    if let Some((id, _)) = pointer.sole_object().filter(|_| pointer.targets.len() == 1)
        && !before.undefined.is_possible()
        && before
            .as_pointer()
            .is_some_and(|it| it.targets.iter().any(|it| it.base == Base::Failed(id)))
    {
        state.settle(id, true);
    }
}
