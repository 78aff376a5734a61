//! Evaluates the nodes that say more about a value.
//!
//! A branch on a value that varies with an undef is undefined, so what a branch shows holds for
//! every choice, and neither side of its comparison is poison.

use tarski_ir::{BlockId, InstId, Op, TypeId};
use tarski_lattice::{BinaryOp, Bounded, CastOp, Flags, IntDomain, Predicate};

use super::graph::{Knowledge, Ref};
use super::pass::Pass;
use super::pointer::Pointer;
use super::{Abs, Marks, Shape};

impl<D: IntDomain> Pass<'_, '_, '_, D> {
    pub(super) fn refined(&self, value: Ref, knowledge: Knowledge, ty: TypeId) -> Abs<D> {
        let value = self.get(value);
        if value.is_bottom() {
            return Abs::BOTTOM;
        }
        let width = self.program.ty(ty).int_width();
        let shape = match knowledge {
            Knowledge::Is(holds) => return Abs::defined(Shape::Small(1, holds.into())),
            Knowledge::Used(true) => {
                return Abs::defined(value.shape.meet(&Shape::Pointer(Pointer::NONNULL)));
            }
            Knowledge::Used(false) => return value.into_owned().without_marks(),
            Knowledge::Case(from, to) => {
                return Abs::defined(
                    width.map_or(Shape::Any, |width| self.case(&value.shape, width, from, to)),
                );
            }
            Knowledge::Picked(predicate, other) => {
                let other = self.get(other);
                if (value.marks | other.marks).contains(Marks::UNDEF) {
                    return value.into_owned();
                }
                return Abs::new(
                    self.compared(&value.shape, predicate, &other.shape, ty),
                    value.marks,
                );
            }
            Knowledge::Holds(predicate, other) => self.compared(
                &value.shape,
                predicate,
                self.get(other).certain().unwrap_or(&Shape::Any),
                ty,
            ),
            Knowledge::SourceOf(inst, result) => match width.zip(self.get(result).certain()) {
                Some((width, result)) => value.shape.meet(&self.undone(inst, result, width)),
                None => value.shape.clone(),
            },
        };
        match shape {
            // No chosen member is left, but the branch showed that there is a value.
            Shape::Nothing if value.marks.contains(Marks::CHOICE) => {
                Abs::new(Shape::Any, Marks::UNDEF)
            }
            shape => Abs::new(shape, value.marks - Marks::POISON),
        }
    }

    fn compared(
        &self,
        value: &Shape<D>,
        predicate: Predicate,
        other: &Shape<D>,
        ty: TypeId,
    ) -> Shape<D> {
        match (self.program.ty(ty).int_width(), predicate, other) {
            (_, _, Shape::Nothing) => Shape::Nothing,
            (Some(_), Predicate::Eq, _) => value.meet(other),
            (Some(_), Predicate::Ne, Shape::Any) => value.clone(),
            (Some(width), ..) => self.keeping(
                value,
                width,
                value.ints(width).refine(predicate, width, &other.ints(width)),
            ),
            (None, Predicate::Ne | Predicate::Ugt, Shape::Pointer(other)) if other.is_null() => {
                value.meet(&Shape::Pointer(Pointer::NONNULL))
            }
            (None, Predicate::Eq, Shape::Pointer(other)) if other.is_nonnull => {
                value.meet(&Shape::Pointer(Pointer::NONNULL))
            }
            (None, Predicate::Eq, Shape::Pointer(other))
                if other.is_null() && self.env.null_is_invalid(self.function, ty) =>
            {
                match value {
                    Shape::Nothing => Shape::Nothing,
                    _ if value.as_pointer().is_nonnull => Shape::Nothing,
                    _ => Shape::Pointer(Pointer::NULL),
                }
            }
            _ => value.clone(),
        }
    }

    /// `values` as a shape, sharing the old one where nothing was learnt.
    fn keeping(&self, old: &Shape<D>, width: u32, mut values: D) -> Shape<D> {
        values.limit(self.env.settings.max_values);
        match old {
            Shape::Int(_, old_values) if **old_values == values => old.clone(),
            Shape::Small(..) if !values.is_empty(width) => old.clone(),
            _ => Shape::int(width, values),
        }
    }

    fn case(&self, value: &Shape<D>, width: u32, from: BlockId, to: BlockId) -> Shape<D> {
        let (successors, cases) =
            (self.body.successors(from), &self.body.operands(self.body.terminator(from))[1..]);
        let cases = cases
            .iter()
            .zip(&successors[1..])
            .filter_map(|(&case, &target)| Some((self.program.as_int(case)?, target)));
        let old = value.ints(width);
        let mut values =
            if to == successors[0] { old.clone().into_owned() } else { D::empty(width) };
        for (case, target) in cases.filter(|&(case, _)| old.contains(case)) {
            if to != successors[0] && target == to {
                values.join(&D::constant(case));
            } else if to == successors[0] && target != to && successors.len() <= 32 {
                values = values.refine(Predicate::Ne, width, &D::constant(case));
            }
        }
        self.keeping(value, width, values)
    }

    /// The operands for which a sum or an extension gives `result`.
    fn undone(&self, inst: InstId, result: &Shape<D>, width: u32) -> Shape<D> {
        let result_width = self
            .program
            .ty(self.body.inst(inst).ty)
            .int_width()
            .expect("only integers are traced back");
        let results = result.ints(result_width);
        let step = || {
            self.body
                .operands(inst)
                .get(1)
                .and_then(|&step| self.program.as_int(step))
                .map_or_else(|| D::full(width), D::constant)
        };
        let values = match self.body.inst(inst).op {
            Op::Binary(BinaryOp::Add, _) => {
                D::binary(BinaryOp::Sub, Flags::empty(), width, &results, &step())
            }
            Op::Binary(BinaryOp::Sub, _) => {
                D::binary(BinaryOp::Add, Flags::empty(), width, &results, &step())
            }
            _ => D::cast(CastOp::Trunc, Flags::empty(), result_width, width, &results),
        };
        Shape::int(width, values)
    }
}
