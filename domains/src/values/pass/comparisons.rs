//! Comparisons of integers and pointers, also of a sum with one of its own terms.

use tarski_ir::InstId;
use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, Predicate};

use super::Pass;
use crate::values::abs::{Abs, Marks, ValueSet, integer};
use crate::values::graph::OwnTerm;

impl Pass<'_, '_, '_> {
    pub(super) fn compare(&self, inst: InstId, predicate: Predicate, flags: Flags) -> Abs {
        let width = self.program.ty(self.operand_type(inst, 0)).int_width();
        let result = integer::compare(
            predicate,
            flags,
            width,
            &self.operand(inst, 0),
            &self.operand(inst, 1),
        );
        match width
            .filter(|_| result.set == ValueSet::Any)
            .and_then(|width| self.by_step(inst, predicate, width))
        {
            Some(holds) => Abs::new(ValueSet::Small(1, holds.into()), result.marks),
            None => result,
        }
    }

    /// Where it does not wrap, `x + step` compares with `x` as `step` does with zero. This is how
    /// compilers check for overflow, and the ranges of the two sides overlap.
    #[inline]
    fn by_step(&self, inst: InstId, predicate: Predicate, width: u32) -> Option<bool> {
        let OwnTerm { sum, op, flags, side, step } = OwnTerm::of(self.body, inst)?;
        let (term, step) = (self.operand(inst, 1 - side), self.operand(sum, step));
        // Two uses of an undef need not be equal.
        if term.marks.contains(Marks::UNDEF) {
            return None;
        }
        let (term, step) = (term.set.ints(width), step.certain()?.ints(width));
        let promise = match predicate {
            Predicate::Eq | Predicate::Ne => Flags::empty(),
            Predicate::Ult | Predicate::Ule | Predicate::Ugt | Predicate::Uge => Flags::NUW,
            _ => Flags::NSW,
        };
        if !flags.contains(promise)
            && Integers::overflows(op, promise, width, &term, &step) != Some(false)
        {
            return None;
        }
        let is_reversed = (side == 1) != (op == BinaryOp::Sub);
        let predicate = if is_reversed { predicate.swapped() } else { predicate };
        Integers::compare(
            predicate,
            Flags::empty(),
            width,
            &step,
            &Integers::constant(Int::new(width, 0)),
        )
    }
}
