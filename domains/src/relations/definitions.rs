//! What a variable is where its item is defined.
//!
//! A definition must leave every point of the other variables, also one that stands for poison.

use tarski_ir::{BlockId, InstId, Op};
use tarski_lattice::BinaryOp::{self, *};
use tarski_lattice::relational::{Constraint, Linear, Var};

use super::items::{Item, Sign};
use super::pack::{Block, Pack, Step};
use super::places::Event;
use super::state::State;
use crate::values::Marks;

/// Whether an operation that is no sum relates its result to its operands.
pub(super) fn has_rule(op: BinaryOp) -> bool {
    matches!(
        op,
        UDiv | URem | LShr | And | UMin | UMax | SMin | SMax | USubSat | SDiv | SRem | AShr
    )
}

impl Pack<'_> {
    /// Runs an instruction that is no call with a summary.
    pub fn execute(&self, state: &mut State, inst: InstId, step: &Step) {
        let loaded = step.events.iter().find(|event| event.1 == Event::Load).map(|event| event.0);
        for &var in &step.defined {
            match loaded
                .filter(|&place| step.is_informed && self.get(place).sign == self.get(var).sign)
            {
                Some(place) => {
                    state.assign(var, place.into());
                    self.bound(state, var);
                }
                None => self.define(state, var),
            }
        }
        let may_be_poison =
            step.defined.iter().any(|&var| self.get(var).term.marks.contains(Marks::POISON));
        for &(place, event) in &step.events {
            let content = match event {
                Event::Load if step.is_informed => continue,
                Event::Load => Some(Item::Value(inst.into())),
                Event::Store(stored) => Some(stored),
                // A variable that was copied from a place may stand for poison, past any bounds.
                Event::LoadElement if step.is_informed && loaded.is_some() && may_be_poison => {
                    continue;
                }
                Event::LoadElement => {
                    step.defined
                        .iter()
                        .for_each(|&var| _ = self.load_element(state, var, place, inst));
                    continue;
                }
                Event::StoreElement if self.store_element(state, place, inst).is_some() => continue,
                Event::StoreElement | Event::Summed | Event::Clobber => None,
            };
            match content.and_then(|it| self.reading(state, it, self.get(place).sign)) {
                Some(reading) => state.assign(place, reading),
                None => self.refresh(state, place),
            }
        }
    }

    fn define(&self, state: &mut State, var: Var) {
        state.forget(var);
        let own = self.get(var);
        let is_related = match self.function.terms.operation(own.item) {
            _ if own.term.sum.is_some() => self.as_sum(state, own.item, own.sign, 0).map(|sum| {
                let known = self.after_assigning(state, var, &sum, &[var]);
                state.assign(var, sum);
                known.iter().for_each(|it| state.assume(it));
            }),
            Some((Op::Select(_), operands)) => {
                let test = self.as_constraint(state, operands[0]);
                split(state, var, test, |state, arm| {
                    self.reading(state, operands[1 + arm], own.sign)
                })
            }
            Some((Op::Compare(..), _)) => {
                let test = self
                    .as_constraint(state, own.item)
                    .filter(|test| test.expression().coefficient(var) == 0);
                split(state, var, test, |_, side| Some((1 - side as i128).into()))
            }
            Some((Op::Binary(op, _), operands)) if has_rule(op) && own.term.width > 1 => {
                self.operate(state, var, op, operands[0], operands[1])
            }
            _ => None,
        };
        if is_related.is_some() {
            self.bound(state, var)
        } else {
            state.assume_within(var, own.bounds())
        }
    }

    /// What a phi, or a count of turns, gets on the edge from a block.
    pub fn incoming(&self, state: &State, var: Var, from: BlockId) -> Option<Linear> {
        let (terms, own) = (&self.function.terms, self.get(var));
        if let Item::Turns(head) = own.item {
            return Some(if terms.body().cfg().dominates(head, from) {
                Linear::from(var) + 1
            } else {
                0.into()
            });
        }
        let (Item::Value(phi) | Item::Field(phi, _)) = own.item else { return None };
        let index =
            terms.body().incoming_blocks(phi.as_inst()?).iter().position(|&block| block == from)?;
        let operand = terms.body().operands(phi.as_inst()?)[index];
        let item = if let Item::Field(_, field) = own.item {
            terms.field(operand, field)
        } else {
            terms.item(operand)
        };
        self.reading(state, item, own.sign)
    }

    /// Gives the phis of a block their operands from one edge, all at once.
    pub fn enter(&self, state: &mut State, from: BlockId, to: &Block) {
        let (mut assignments, mut unknown) = (Vec::new(), Vec::new());
        for &var in &to.phis {
            match self.incoming(state, var, from) {
                Some(reading) => assignments.push((var, reading)),
                None => unknown.push(var),
            }
        }
        let known: Vec<_> = assignments
            .iter()
            .flat_map(|(var, value)| self.after_assigning(state, *var, value, &to.phis))
            .collect();
        state.assign_all(&assignments);
        known.iter().for_each(|it| state.assume(it));
        unknown.into_iter().for_each(|var| self.refresh(state, var));
        state.project(&|var| to.live.contains(&var) || to.phis.contains(&var));
    }

    fn operate(
        &self,
        state: &mut State,
        var: Var,
        op: BinaryOp,
        left: Item,
        right: Item,
    ) -> Option<()> {
        let own = self.get(var);
        if let (SMin | SMax, Sign::Signed) | (UMin | UMax, Sign::Unsigned) = (op, own.sign) {
            let sides =
                [self.reading(state, left, own.sign)?, self.reading(state, right, own.sign)?];
            return extreme(state, var, op, sides);
        }
        // The rules are for numbers of the type that are not negative, on which both readings agree.
        let is_signed = own.sign == Sign::Signed || matches!(op, SMin | SMax | SDiv | SRem | AShr);
        let greatest =
            (if is_signed { Sign::Signed } else { Sign::Unsigned }).limits(own.term.width).1;
        let natural = |item| {
            let reading = self.reading(state, item, Sign::Unsigned)?;
            let bounds = state.bounds(&reading);
            // A reading that stands for poison may be past its type, so long as the rule leaves it a result.
            let is_small = !is_signed
                || bounds.intersection(self.defined_bounds(&reading)).upper? <= greatest
                || self.function.terms.term(item)?.bounds(Sign::Unsigned).upper? <= greatest;
            (bounds.lower? >= 0 && is_small).then_some(reading)
        };
        let (x, y, result) = (natural(left), natural(right), Linear::from(var));
        let constant = y.as_ref().and_then(Linear::as_constant);
        let divisor = match (op, constant) {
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
            (URem | SRem, _) if op == URem || x.is_some() => constraints
                .extend([Constraint::less(var, y?), x.and_then(|x| Constraint::at_most(var, x))]),
            (And, _) if x.is_some() || y.is_some() => {
                // A mask that clears only low bits rounds down.
                let mask = self.function.terms.constant(right).map(|mask| -mask.signed());
                let step = mask.filter(|&step| step > 0 && step.count_ones() == 1);
                constraints.extend(
                    x.as_ref().zip(step).map(|(x, step)| Constraint::less(x, result + step)),
                );
                let sides = [x, y.filter(|_| step.is_none())].into_iter().flatten();
                constraints.extend(sides.map(|side| Constraint::at_most(var, side)));
            }
            _ => return None,
        }
        state.assume_all(&constraints.into_iter().flatten().collect::<Vec<_>>());
        Some(())
    }
}

/// The lesser or the greater of two.
fn extreme(state: &mut State, var: Var, op: BinaryOp, mut sides: [Linear; 2]) -> Option<()> {
    let test = Constraint::at_most(&sides[0], &sides[1]);
    let is_greater = matches!(op, UMax | SMax);
    // A join may not find what holds on both sides.
    let both = sides.iter().map(|it| {
        if is_greater { Constraint::at_most(it, var) } else { Constraint::at_most(var, it) }
    });
    let both: Vec<_> = both.flatten().collect();
    if is_greater {
        sides.reverse();
    }
    split(state, var, test, |_, side| Some(sides[side].clone())).map(|()| state.assume_all(&both))
}

/// Gives a variable its first value where a constraint holds, and its second elsewhere. Each point
/// is on one side, whether or not the condition is poison there.
fn split(
    state: &mut State,
    var: Var,
    test: Option<Constraint>,
    value: impl Fn(&State, usize) -> Option<Linear>,
) -> Option<()> {
    let mut parts = [state.clone(), state.clone()];
    for (side, test) in [test.clone(), test.and_then(|test| test.negated())].into_iter().enumerate()
    {
        test.iter().for_each(|test| parts[side].assume(test));
        if !parts[side].is_bottom() {
            let value = value(&parts[side], side)?;
            parts[side].assign(var, value);
        }
    }
    let [mut first, second] = parts;
    first.join(&second);
    *state = first;
    Some(())
}
