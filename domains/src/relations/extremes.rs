//! Puts the operands of a minimum or maximum in its place, so that a domain of differences sees that
//! `pos + min(len - pos, n) <= len`.

use smallvec::SmallVec;
use tarski_ir::Op;
use tarski_lattice::BinaryOp::{SMax, SMin, UMax, UMin};
use tarski_lattice::relational::{Comparison, Constraint, Linear, Var};

use super::items::{Item, Sign};
use super::layout::Members;
use super::pack::Pack;
use super::state::State;
use super::terms::Terms;
use crate::values::Marks;

impl Terms<'_> {
    /// The operands of a minimum or maximum, its reading, and whether it is a minimum.
    pub fn extreme(&self, item: Item) -> Option<([Item; 2], Sign, bool)> {
        let (Op::Binary(op @ (UMin | UMax | SMin | SMax), _), operands) = self.operation(item)?
        else {
            return None;
        };
        let sign = if matches!(op, UMin | UMax) { Sign::Unsigned } else { Sign::Signed };
        Some(([operands[0], operands[1]], sign, matches!(op, UMin | SMin)))
    }

    /// A sum that may wrap is read by its terms or as its own variable, which need not agree on poison.
    fn has_two_readings(&self, items: [Item; 2]) -> bool {
        let mut members = Members::new();
        items.iter().for_each(|&item| self.gather(item, &mut members, 0));
        (members.iter().filter_map(|&item| self.term(item)))
            .any(|it| it.sum.is_some() && it.marks.contains(Marks::POISON))
    }
}

impl Pack<'_> {
    /// Shorter expressions that are at most a given one. A tested one is not poison.
    fn below(&self, state: &State, expression: &Linear, is_tested: bool) -> SmallVec<[Linear; 2]> {
        let lower = |&(var, factor): &(Var, i128)| {
            let own = self
                .variables
                .get(var.0 as usize)
                .filter(|own| own.term.is_extreme && own.term.width > 1)?;
            let (operands, sign, is_minimum) = self.function.terms.extreme(own.item)?;
            (sign == own.sign && is_minimum == (factor < 0)).then_some(())?;
            (is_tested || !self.function.terms.has_two_readings(operands)).then_some(())?;
            // Any other reading that needs no state is the one that the variable was defined by.
            let top = state.unconstrained();
            let sides =
                [self.reading(&top, operands[0], sign)?, self.reading(&top, operands[1], sign)?];
            Some(sides.map(|side| {
                expression.checked_add(&side.checked_sub(&var.into())?.checked_mul(factor)?)
            }))
        };
        let all = expression
            .terms()
            .iter()
            .filter(|_| expression.terms().len() > 2)
            .filter_map(lower)
            .flatten()
            .flatten();
        all.filter(|it| it.terms().len() < expression.terms().len()).collect()
    }

    pub fn assume_with_extremes(&self, state: &mut State, constraint: &Constraint) {
        state.assume(constraint);
        let sides = match constraint.comparison() {
            Comparison::AtMost => &[1][..],
            Comparison::Equal => &[1, -1],
            Comparison::Unequal => &[],
        };
        for side in sides.iter().filter_map(|&sign| constraint.expression().checked_mul(sign)) {
            self.below(state, &side, true)
                .into_iter()
                .for_each(|it| state.assume(&Constraint::new(it, Comparison::AtMost)));
        }
    }

    /// What holds of a variable once it is given a value, in variables that are not `assigned` with it.
    pub fn after_assigning(
        &self,
        state: &State,
        var: Var,
        value: &Linear,
        assigned: &[Var],
    ) -> Vec<Constraint> {
        // The value may mention the old variable, so another stands for the new one.
        let new = super::interface::port(0);
        let sides = [Linear::from(new).checked_sub(value), value.checked_sub(&new.into())]
            .into_iter()
            .flatten();
        let known = sides.flat_map(|side| self.below(state, &side, false));
        let known = known.filter(|it| it.variables().all(|it| !assigned.contains(&it)));
        let named = known.filter_map(|it| it.renamed(|it| if it == new { var } else { it }));
        named.map(|it| Constraint::new(it, Comparison::AtMost)).collect()
    }
}
