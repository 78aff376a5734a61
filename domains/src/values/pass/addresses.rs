//! What an address computation gives, and whether an access through it can be defined.

use tarski_ir::{GepFlags, GepId, InstId, Literal, Object, TypeId, TypeKind};
use tarski_lattice::Bounded;

use super::{Halt, Pass};
use crate::memory::Offsets;
use crate::values::abs::Pointer;
use crate::values::abs::integer::{self, poison_if};
use crate::values::abs::{Abs, Marks, ValueSet};

impl Pass<'_, '_, '_> {
    pub(super) fn gep(&self, inst: InstId, gep: GepId) -> Abs {
        let (gep, base) = (self.body.gep(gep), self.operand(inst, 0));
        if matches!(base.set, ValueSet::Nothing) && !base.marks.contains(Marks::CHOICE) {
            return base.into_owned();
        }
        let ty = self.body.inst(inst).ty;
        // A base that folds to an address by a choice makes the result fold by the same choice.
        let is_chosen =
            base.certain().is_none() && matches!(base.literal(), Some(Literal::Address(..)));
        let pointer = base
            .certain()
            .or(is_chosen.then_some(&base.set))
            .map_or(&Pointer::ANY, ValueSet::as_pointer);
        let in_bounds = gep.flags.contains(GepFlags::IN_BOUNDS);
        let is_plain =
            self.program.index_width() >= 32 && self.program.ty(ty).kind == TypeKind::Pointer(0);
        let (mut marks, mut by) = (
            if is_chosen { base.marks } else { base.marks - Marks::CHOICE },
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
        let is_constant = self.has_zero_indices(inst);
        let is_still = gep.offset == 0 && is_constant;
        let has_moved = gep.offset != 0 && is_constant && !pointer.is_null();
        let is_nonnull = if in_bounds && self.env.null_is_invalid(self.function, ty) {
            pointer.is_nonnull || has_moved && pointer.targets().is_none()
        } else {
            pointer.is_nonnull && (is_still || gep.flags.contains(GepFlags::NUW))
        };
        let moved = pointer.moved(by, !in_bounds, is_nonnull);
        let stays_inside = is_constant
            && !is_chosen
            && gep.offset >= 0
            && self.is_inside(pointer)
            && self.is_inside(&moved);
        Abs::new(
            ValueSet::pointer(moved),
            marks | poison_if(!gep.flags.is_empty() && !is_still && !stays_inside),
        )
    }

    /// Whether an address computation adds nothing but its constant offset.
    #[inline]
    pub(super) fn has_zero_indices(&self, inst: InstId) -> bool {
        (1..self.body.operands(inst).len()).all(|index| {
            let index = self.operand(inst, index);
            matches!(index.set, ValueSet::Small(_, 0)) && index.marks.is_empty()
        })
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

    pub(super) fn check_access(
        &self,
        inst: InstId,
        operand: usize,
        is_volatile: bool,
        accessed: TypeId,
    ) -> Result<(), Halt> {
        let pointer = self.operand(inst, operand);
        let is_null =
            || {
                pointer.set.as_pointer().targets().is_some_and(|targets| {
                    targets.iter().all(|target| target.object == Object::Null)
                })
            };
        let reason = match pointer.set {
            ValueSet::Nothing if !pointer.is_bottom() => "an access through undef or poison",
            ValueSet::Pointer(_)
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
