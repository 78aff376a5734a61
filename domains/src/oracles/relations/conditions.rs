//! What a condition that was branched on says. Neither it nor what it rests on is poison.

use tarski_ir::{Op, Value};
use tarski_lattice::relational::{Constraint, Linear, RelationalDomain};
use tarski_lattice::{BinaryOp, Flags, Predicate};

use super::terms::Sign;
use super::variables::{MAX_DEPTH, Variables};

pub(super) fn constraint(
    predicate: Predicate,
    left: &Linear,
    right: &Linear,
) -> Option<Constraint> {
    use Predicate::*;
    match predicate {
        Eq => Constraint::equal(left, right),
        Ne => Constraint::unequal(left, right),
        Ult | Slt => Constraint::less(left, right),
        Ule | Sle => Constraint::at_most(left, right),
        Ugt | Sgt => Constraint::less(right, left),
        Uge | Sge => Constraint::at_most(right, left),
    }
}

impl Variables<'_, '_> {
    pub(super) fn assume<D: RelationalDomain>(
        &self,
        state: &mut D,
        condition: Value,
        holds: bool,
        depth: u32,
    ) {
        let Some((inst, (op, operands))) = condition.as_inst().zip(self.terms.operation(condition))
        else {
            return;
        };
        let is = |value, truth: bool| {
            self.terms.constant(value).is_some_and(|it| it.unsigned() == truth.into())
        };
        let (first, second, needs_both) = match (op, operands, self.terms.checked(inst)) {
            (Op::Compare(predicate, _), &[left, right], _) => {
                operands.iter().for_each(|&operand| self.assume_defined(state, operand, 0));
                let predicate = if holds { predicate } else { predicate.negated() };
                return self
                    .comparison(state, predicate, left, right)
                    .iter()
                    .for_each(|it| state.assume(it));
            }
            (Op::ExtractValue(1), _, Some((op, sign, &[left, right]))) => {
                self.assume_overflow(state, op, sign, [left, right], holds);
                return;
            }
            _ if depth >= MAX_DEPTH => return,
            (Op::Binary(BinaryOp::Xor, _), &[inner, one], _) if is(one, true) => {
                return self.assume(state, inner, !holds, depth + 1);
            }
            (Op::Binary(BinaryOp::And, _), &[first, second], _) => (first, second, holds),
            (Op::Binary(BinaryOp::Or, _), &[first, second], _) => (first, second, !holds),
            (Op::Select(_), &[first, second, otherwise], _) if is(otherwise, false) => {
                (first, second, holds)
            }
            (Op::Select(_), &[first, otherwise, second], _) if is(otherwise, true) => {
                (first, second, !holds)
            }
            _ => return,
        };
        if needs_both {
            self.assume(state, first, holds, depth + 1);
            self.assume(state, second, holds, depth + 1);
        } else {
            let mut by_second = state.clone();
            self.assume(&mut by_second, first, !holds, depth + 1);
            self.assume(&mut by_second, second, holds, depth + 1);
            self.assume(state, first, holds, depth + 1);
            state.join(&by_second);
        }
    }

    /// The constraint that a comparison is, unless an operand is poison.
    pub(super) fn comparison<D: RelationalDomain>(
        &self,
        state: &D,
        predicate: Predicate,
        left: Value,
        right: Value,
    ) -> Option<Constraint> {
        let under = |sign| {
            constraint(
                predicate,
                &self.reading(state, left, sign)?,
                &self.reading(state, right, sign)?,
            )
        };
        match Sign::of(predicate) {
            Some(sign) => under(sign),
            None => under(Sign::Unsigned).or_else(|| under(Sign::Signed)),
        }
    }

    fn assume_overflow<D: RelationalDomain>(
        &self,
        state: &mut D,
        op: BinaryOp,
        sign: Sign,
        operands: [Value; 2],
        overflows: bool,
    ) -> Option<()> {
        operands.iter().for_each(|&operand| self.assume_defined(state, operand, 0));
        let sum = self.terms.binary(op, Flags::empty(), operands[0], operands[1])?;
        let (total, (least, greatest)) =
            (self.total(state, &sum, sign, 0)?, sign.limits(self.terms.width(operands[0])?));
        let sides = [Constraint::at_most(least, &total)?, Constraint::at_most(&total, greatest)?];
        if overflows {
            let (mut below, outside) = (state.clone(), [sides[0].negated()?, sides[1].negated()?]);
            below.assume(&outside[0]);
            state.assume(&outside[1]);
            state.join(&below);
        } else {
            state.assume_all(&sides);
        }
        Some(())
    }

    /// Takes in that a value is not poison: it lies within its bounds, and so do its terms.
    fn assume_defined<D: RelationalDomain>(&self, state: &mut D, value: Value, depth: u32) {
        let sum = self
            .terms
            .sum(value)
            .filter(|_| depth < MAX_DEPTH && self.terms.constant(value).is_none());
        for &(part, ..) in sum.iter().flat_map(|sum| &sum.parts) {
            self.assume_defined(state, part, depth + 1);
        }
        let Some(var) = self.of(value) else { return };
        let own = self.get(var);
        state.assume_within(var, own.bounds);
        // It may have become known only since its definition that the sum does not wrap.
        let equation =
            self.as_sum(state, value, own.sign, depth).and_then(|sum| Constraint::equal(var, sum));
        equation.iter().for_each(|equation| state.assume(equation));
    }
}
