//! Evaluates the nodes that say more about a value.
//!
//! A branch on a value that varies with an undef is undefined, so what a branch shows holds for
//! every choice, and neither side of its comparison is poison.

use tarski_ir::{BlockId, InstId, Op, TypeId};
use tarski_lattice::{
    BinaryOp, Bounded, CastOp, Flags, FloatClasses, FloatOutcomes, Int, IntDomain, Integers,
    Lattice, Predicate,
};

use super::Pass;
use crate::values::abs::{Abs, Marks, ValueSet};
use crate::values::abs::{Float, Pointer};
use crate::values::graph::{Knowledge, Ref};
use crate::values::product::Test;

impl Pass<'_, '_, '_> {
    pub(super) fn refined(&self, value: Ref, knowledge: Knowledge, ty: TypeId) -> Abs {
        let value = self.get(value);
        if value.is_bottom() {
            return Abs::BOTTOM;
        }
        let refined = self.refined_set(&value, knowledge, ty);
        if self.product.is_empty() {
            return refined;
        }
        let (refined, ty) =
            (refined.clone().with(value.components.meet(&refined.components)), self.program.ty(ty));
        let (test, other) = match knowledge {
            Knowledge::Holds(test, other) => (test, other),
            Knowledge::Picked(test, other) if !self.may_vary(&value, other) => (test, other),
            _ => return refined,
        };
        self.product.compared(ty, refined, test, &self.get(other))
    }

    /// Whether a select's comparison may have seen other undefs than its arm does.
    fn may_vary(&self, arm: &Abs, other: Ref) -> bool {
        (arm.marks | self.get(other).marks).contains(Marks::UNDEF)
    }

    #[inline]
    fn refined_set(&self, value: &Abs, knowledge: Knowledge, ty: TypeId) -> Abs {
        let width = self.program.ty(ty).int_width();
        let set = match knowledge {
            Knowledge::Is(holds) => return Abs::defined(ValueSet::Small(1, holds.into())),
            Knowledge::Used(true) => {
                return Abs::defined(value.set.meet(&ValueSet::Pointer(Pointer::NONNULL)));
            }
            Knowledge::Among(phi, operands) => {
                let mut taken = Abs::BOTTOM;
                for operand in
                    (0..u16::BITS as usize).filter(|operand| operands >> operand & 1 == 1)
                {
                    taken.join(&self.operand(phi, operand));
                }
                return value.both(&taken).limited(self.env.settings.max_values);
            }
            Knowledge::Used(false) => return value.clone().without_marks(),
            Knowledge::Case(from, to) => {
                return Abs::defined(
                    width.map_or(ValueSet::Any, |width| self.case(&value.set, width, from, to)),
                );
            }
            Knowledge::Picked(_, other) if self.may_vary(value, other) => return value.clone(),
            Knowledge::Picked(test, other) => {
                return Abs::new(
                    self.tested(&value.set, test, &self.get(other).set, ty),
                    value.marks,
                );
            }
            Knowledge::Holds(test, other) => self.tested(
                &value.set,
                test,
                self.get(other).certain().unwrap_or(&ValueSet::Any),
                ty,
            ),
            Knowledge::SourceOf(inst, result) => match width.zip(self.get(result).certain()) {
                Some((width, result)) => {
                    value.set.meet(&self.undone(inst, result, &value.set, width))
                }
                None => value.set.clone(),
            },
        };
        match set {
            // No chosen member is left, but the branch showed that there is a value.
            ValueSet::Nothing if value.marks.contains(Marks::CHOICE) => {
                Abs::new(ValueSet::Any, Marks::UNDEF)
            }
            set => Abs::new(set, value.marks - Marks::POISON),
        }
    }

    #[inline]
    fn tested(&self, value: &ValueSet, test: Test, other: &ValueSet, ty: TypeId) -> ValueSet {
        match test {
            Test::Integers(Predicate::Eq) => self.compared(value, Predicate::Eq, other, ty),
            _ if self.product.silences(self.program.ty(ty)) => value.clone(),
            Test::Integers(predicate) => self.compared(value, predicate, other, ty),
            Test::Floats(outcomes) if outcomes.contains(FloatOutcomes::UNORDERED) => value.clone(),
            Test::Floats(_) => value.meet(&Float::of(!FloatClasses::NAN).into()),
        }
    }

    fn compared(
        &self,
        value: &ValueSet,
        predicate: Predicate,
        other: &ValueSet,
        ty: TypeId,
    ) -> ValueSet {
        match (self.program.ty(ty).int_width(), predicate, other) {
            (_, _, ValueSet::Nothing) => ValueSet::Nothing,
            (Some(_), Predicate::Eq, _) => value.meet(other),
            (Some(_), Predicate::Ne, ValueSet::Any) => value.clone(),
            (Some(width), ..) => self.keeping(
                value,
                width,
                value.ints(width).refine(predicate, width, &other.ints(width)),
            ),
            (None, Predicate::Ne | Predicate::Ugt, ValueSet::Pointer(other)) if other.is_null() => {
                value.meet(&ValueSet::Pointer(Pointer::NONNULL))
            }
            (None, Predicate::Eq, ValueSet::Pointer(other)) if other.is_nonnull => {
                value.meet(&ValueSet::Pointer(Pointer::NONNULL))
            }
            (None, Predicate::Eq, ValueSet::Pointer(other))
                if other.is_null() && self.env.null_is_invalid(self.function, ty) =>
            {
                match value {
                    ValueSet::Nothing => ValueSet::Nothing,
                    _ if value.as_pointer().is_nonnull => ValueSet::Nothing,
                    _ => ValueSet::Pointer(Pointer::NULL),
                }
            }
            _ => value.clone(),
        }
    }

    /// `values` as a value set, sharing the old one where nothing was learnt.
    fn keeping(&self, old: &ValueSet, width: u32, mut values: Integers) -> ValueSet {
        values.limit(self.env.settings.max_values);
        match old {
            ValueSet::Int(_, old_values) if **old_values == values => old.clone(),
            ValueSet::Small(..) if !values.is_empty(width) => old.clone(),
            _ => ValueSet::int(width, values),
        }
    }

    fn case(&self, value: &ValueSet, width: u32, from: BlockId, to: BlockId) -> ValueSet {
        let (successors, cases) =
            (self.body.successors(from), &self.body.operands(self.body.terminator(from))[1..]);
        let cases = cases
            .iter()
            .zip(&successors[1..])
            .filter_map(|(&case, &target)| Some((self.program.as_int(case)?, target)));
        let old = value.ints(width);
        let mut values =
            if to == successors[0] { old.clone().into_owned() } else { Integers::empty(width) };
        for (case, target) in cases.filter(|&(case, _)| old.contains(case)) {
            if to != successors[0] && target == to {
                values.join(&Integers::constant(case));
            } else if to == successors[0] && target != to && successors.len() <= 32 {
                values = values.refine(Predicate::Ne, width, &Integers::constant(case));
            }
        }
        self.keeping(value, width, values)
    }

    /// Covers the members of `source` for which an operation with a constant gives `result`.
    fn undone(&self, inst: InstId, result: &ValueSet, source: &ValueSet, width: u32) -> ValueSet {
        let result_width = self
            .program
            .ty(self.body.inst(inst).ty)
            .int_width()
            .expect("only integers are traced back");
        let results = result.ints(result_width);
        let constant = self.body.operands(inst).get(1).and_then(|&step| self.program.as_int(step));
        let apply = |op, left: &Integers, right: u128| {
            Integers::binary(
                op,
                Flags::empty(),
                width,
                left,
                &Integers::constant(Int::new(width, right)),
            )
        };
        let resized = |op| Integers::cast(op, Flags::empty(), result_width, width, &results);
        // The source is its other bits, together with those that the result kept.
        let with_bits = |kept: u128, bits: &Integers| {
            let others = apply(BinaryOp::And, &source.ints(width), !kept);
            Integers::binary(BinaryOp::Or, Flags::empty(), width, &others, bits)
        };
        let values = match (self.body.inst(inst).op, constant.map(Int::unsigned)) {
            (Op::Binary(BinaryOp::Add, _), Some(step)) => apply(BinaryOp::Sub, &results, step),
            (Op::Binary(BinaryOp::Sub, _), Some(step)) => apply(BinaryOp::Add, &results, step),
            (Op::Binary(BinaryOp::And, _), Some(mask)) => with_bits(mask, &results),
            (Op::Cast(CastOp::Trunc, flags), _) if flags.contains(Flags::NUW) => {
                resized(CastOp::ZExt)
            }
            (Op::Cast(CastOp::Trunc, flags), _) if flags.contains(Flags::NSW) => {
                resized(CastOp::SExt)
            }
            (Op::Cast(CastOp::Trunc, _), _) => {
                with_bits((1 << result_width) - 1, &resized(CastOp::ZExt))
            }
            _ => resized(CastOp::Trunc),
        };
        ValueSet::int(width, values)
    }
}
