//! What a variable is where its value is defined.
//!
//! A definition must leave every point of the other variables, also one that stands for poison.

use tarski_ir::{BlockId, InstId, Op, Value};
use tarski_lattice::BinaryOp::{self, *};
use tarski_lattice::relational::{Constraint, Linear, RelationalDomain, Var};

use super::terms::Sign;
use super::variables::Variables;
use crate::values::Marks;

/// Whether an operation that is no sum relates its result to its operands.
pub(super) fn has_rule(op: BinaryOp) -> bool {
    matches!(
        op,
        UDiv | URem | LShr | And | UMin | UMax | SMin | SMax | USubSat | SDiv | SRem | AShr
    )
}

impl Variables<'_, '_> {
    pub(super) fn define<D: RelationalDomain>(&self, state: &mut D, var: Var) {
        state.forget(var);
        let own = self.get(var);
        let is_related = match self.terms.operation(own.value) {
            Some((Op::Select(_), &[condition, yes, no])) => {
                self.select(state, var, condition, [yes, no])
            }
            Some((Op::Binary(op, _), &[left, right])) if has_rule(op) => {
                self.operate(state, var, op, left, right)
            }
            _ => self.as_sum(state, own.value, own.sign, 0).map(|sum| state.assign(var, &sum)),
        };
        if is_related.is_none() || !own.marks.contains(Marks::POISON) {
            state.assume_within(var, own.bounds);
        }
    }

    /// Gives the phis of a block their operands from one edge, all at once.
    pub(super) fn enter<D: RelationalDomain>(&self, state: &mut D, from: BlockId, to: BlockId) {
        let body = self.terms.values.body();
        let (mut assignments, mut unknown) = (Vec::new(), Vec::new());
        for (phi, var) in self.phis(to) {
            let incoming = body.incoming_blocks(phi).iter().position(|&block| block == from);
            match incoming.and_then(|index| {
                self.reading(state, body.operands(phi)[index], self.get(var).sign)
            }) {
                Some(reading) => assignments.push((var, reading)),
                None => unknown.push(var),
            }
        }
        state.assign_all(&assignments);
        for var in unknown {
            state.forget(var);
            state.assume_within(var, self.get(var).bounds);
        }
        let phis: Vec<_> = self.phis(to).map(|(_, var)| var).collect();
        state.project(|var| self.live_at(to).contains(&var) || phis.contains(&var));
    }

    pub(super) fn phis(&self, block: BlockId) -> impl Iterator<Item = (InstId, Var)> {
        let body = self.terms.values.body();
        let phis =
            body.insts_in(block).take_while(|&inst| matches!(body.inst(inst).op, Op::Phi(_)));
        phis.filter_map(|phi| Some((phi, self.of(phi.into())?)))
    }

    fn select<D: RelationalDomain>(
        &self,
        state: &mut D,
        var: Var,
        condition: Value,
        arms: [Value; 2],
    ) -> Option<()> {
        let test = match self.terms.operation(condition) {
            Some((Op::Compare(predicate, _), &[left, right])) => {
                self.comparison(state, predicate, left, right)
            }
            _ => None,
        };
        let sign = self.get(var).sign;
        split(state, var, test, |state, arm| self.reading(state, arms[arm], sign))
    }

    fn operate<D: RelationalDomain>(
        &self,
        state: &mut D,
        var: Var,
        op: BinaryOp,
        left: Value,
        right: Value,
    ) -> Option<()> {
        let own = self.get(var);
        // The rules are for numbers of the type that are not negative, on which both readings agree.
        let is_signed = own.sign == Sign::Signed || matches!(op, SMin | SMax | SDiv | SRem | AShr);
        let greatest = (if is_signed { Sign::Signed } else { Sign::Unsigned }).limits(own.width).1;
        let natural = |value| {
            let reading = self.reading(state, value, Sign::Unsigned)?;
            let bounds = state.bounds(&reading);
            (bounds.lower? >= 0 && bounds.upper? <= greatest).then_some(reading)
        };
        if let (SMin | SMax, Sign::Signed) | (UMin | UMax, Sign::Unsigned) = (op, own.sign) {
            let sides =
                [self.reading(state, left, own.sign)?, self.reading(state, right, own.sign)?];
            return extreme(state, var, op, sides);
        }
        let (x, y, result) = (natural(left), natural(right), Linear::from(var));
        let divisor = match (op, y.as_ref().and_then(Linear::as_constant)) {
            (UDiv | SDiv, Some(divisor @ 1..)) => Some(divisor),
            (LShr | AShr, Some(amount @ 0..64)) => Some(1 << amount),
            _ => None,
        };
        let mut constraints = vec![Constraint::at_most(0, var)];
        match (op, divisor) {
            (UMin | UMax | SMin | SMax, _) => return extreme(state, var, op, [x?, y?]),
            (USubSat, _) => return extreme(state, var, UMax, [x?.checked_sub(&y?)?, 0.into()]),
            (_, Some(divisor)) => {
                let (x, multiple) = (x?, result.checked_mul(divisor)?);
                let is_less = divisor > 1 && state.bounds(&x).lower? > 0;
                constraints.extend([
                    Constraint::at_most(&multiple, &x),
                    Constraint::less(&x, multiple.checked_offset(divisor)?),
                    Constraint::at_most(result.checked_offset(is_less.into())?, &x),
                ]);
            }
            (UDiv | LShr | AShr, _) => constraints.push(Constraint::at_most(var, x?)),
            // A divisor that is zero or poison is undefined behaviour.
            (URem, _) => constraints.push(Constraint::less(var, y?)),
            (SRem, _) => constraints.push(Constraint::less(var, x.and(y)?)),
            (And, _) if x.is_some() || y.is_some() => constraints
                .extend([x, y].into_iter().flatten().map(|side| Constraint::at_most(var, side))),
            _ => return None,
        }
        state.assume_all(&constraints.into_iter().flatten().collect::<Vec<_>>());
        Some(())
    }
}

/// The lesser or the greater of two.
fn extreme<D: RelationalDomain>(
    state: &mut D,
    var: Var,
    op: BinaryOp,
    mut sides: [Linear; 2],
) -> Option<()> {
    let test = Constraint::at_most(&sides[0], &sides[1]);
    if matches!(op, UMax | SMax) {
        sides.reverse();
    }
    split(state, var, test, |_, side| Some(sides[side].clone()))
}

/// Gives a variable its first value where a constraint holds, and its second elsewhere. Each point
/// is on one side, whether or not the condition is poison there.
fn split<D: RelationalDomain>(
    state: &mut D,
    var: Var,
    test: Option<Constraint>,
    value: impl Fn(&D, usize) -> Option<Linear>,
) -> Option<()> {
    let mut joined = D::bottom(());
    for (side, test) in [test.clone(), test.and_then(|test| test.negated())].into_iter().enumerate()
    {
        let mut part = state.clone();
        test.iter().for_each(|test| part.assume(test));
        if !part.is_bottom() {
            let value = value(&part, side)?;
            part.assign(var, &value);
            joined.join(&part);
        }
    }
    *state = joined;
    Some(())
}
