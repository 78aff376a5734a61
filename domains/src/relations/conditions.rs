//! What a condition that was branched on says. Neither it nor what it rests on is poison.

use tarski_ir::{BlockId, InstId, Op};
use tarski_lattice::relational::{Bounds, Constraint, Linear};
use tarski_lattice::{BinaryOp, Flags, Predicate};

use super::items::{Item, Sign};
use super::layout::tested;
use super::pack::Pack;
use super::places::Event;
use super::readings::{MAX_DEPTH, depth_of};
use super::state::State;
use super::sums::Overflow;
use super::terms::Terms;

/// How deep conditions are taken apart.
pub(super) const MAX_NESTING: u32 = 5;
/// How many cases the default of a switch rules out.
const MAX_CASES: usize = 8;

fn constraint(predicate: Predicate, left: &Linear, right: &Linear) -> Option<Constraint> {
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

impl Terms<'_> {
    /// The condition that another compares with zero, and whether it negates that.
    pub fn negation(&self, condition: Item) -> Option<(Item, bool)> {
        let (Op::Compare(predicate @ (Predicate::Eq | Predicate::Ne), _), sides) =
            self.operation(condition)?
        else {
            return None;
        };
        self.constant(sides[1]).filter(|it| it.unsigned() == 0)?;
        Some((self.as_condition(sides[0])?, predicate == Predicate::Eq))
    }
}

impl Pack<'_> {
    /// Takes in that a branch or switch goes to a block.
    pub fn assume_edge(&self, state: &mut State, test: InstId, to: BlockId) -> Option<()> {
        let (terms, body) = (&self.function.terms, self.function.terms.body());
        let (item, successors) = (tested(terms, test)?, body.successors(body.inst(test).block));
        if body.inst(test).op == Op::Branch {
            return (successors[0] != successors[1])
                .then(|| self.assume(state, item, to == successors[0], 0));
        }
        self.assume_defined(state, item, 0);
        let sign = self.function.layout.sign(terms, item);
        let reading = self.reading(state, item, sign)?;
        let cases = body.operands(test)[1..].iter().zip(&successors[1..]);
        let cases = cases.filter(|case| (*case.1 == to) != (successors[0] == to));
        let mut cases = cases
            .map(|case| Some(sign.read(terms.program().as_int(*case.0)?)))
            .collect::<Option<Vec<_>>>()?;
        cases.sort_unstable();
        if successors[0] != to {
            state.assume_within(reading, Bounds::between(*cases.first()?, *cases.last()?));
        } else if cases.len() <= MAX_CASES {
            let unequal = cases
                .iter()
                .chain(cases.iter().rev())
                .filter_map(|&it| Constraint::unequal(&reading, it));
            unequal.for_each(|it| state.assume(&it));
        }
        Some(())
    }

    pub fn assume(&self, state: &mut State, condition: Item, holds: bool, nesting: u32) {
        let terms = &self.function.terms;
        if let Some(overflow) = terms.overflow(condition) {
            overflow.operands.iter().for_each(|&operand| self.assume_defined(state, operand, 0));
            return self.assume_overflow(state, &overflow, holds == overflow.when).unwrap_or(());
        }
        let is = |item, truth: bool| {
            terms.constant(item).is_some_and(|it| it.unsigned() == truth.into())
        };
        let (op, operands) =
            terms.operation(condition).unwrap_or((Op::Unknown, Default::default()));
        let (first, second, needs_both) = match (op, &operands[..]) {
            _ if nesting > MAX_NESTING => return,
            _ if let Some((inner, negates)) = terms.negation(condition) => {
                return self.assume(state, inner, holds != negates, nesting + 1);
            }
            (Op::Compare(predicate, _), &[left, right]) => {
                operands.iter().for_each(|&operand| self.assume_defined(state, operand, 0));
                let predicate = if holds { predicate } else { predicate.negated() };
                return self.assume_comparison(state, predicate, left, right).unwrap_or(());
            }
            (Op::Binary(BinaryOp::Xor, _), &[inner, one]) if is(one, true) => {
                return self.assume(state, inner, !holds, nesting + 1);
            }
            (Op::Binary(BinaryOp::And, _), &[first, second]) => (first, second, holds),
            (Op::Binary(BinaryOp::Or, _), &[first, second]) => (first, second, !holds),
            (Op::Select(_), &[first, second, otherwise]) if is(otherwise, false) => {
                (first, second, holds)
            }
            (Op::Select(_), &[first, otherwise, second]) if is(otherwise, true) => {
                (first, second, !holds)
            }
            _ => {
                self.assume_defined(state, condition, 0);
                let reading = self.reading(state, condition, Sign::Unsigned);
                return reading
                    .into_iter()
                    .for_each(|it| state.assume_within(it, Bounds::exactly(holds.into())));
            }
        };
        if needs_both {
            self.assume(state, first, holds, nesting + 1);
            self.assume(state, second, holds, nesting + 1);
        } else {
            let mut by_second = state.clone();
            self.assume(&mut by_second, first, !holds, nesting + 1);
            self.assume(&mut by_second, second, holds, nesting + 1);
            self.assume(state, first, holds, nesting + 1);
            state.join(&by_second);
        }
    }

    fn assume_comparison(
        &self,
        state: &mut State,
        predicate: Predicate,
        left: Item,
        right: Item,
    ) -> Option<()> {
        if let Some(constraint) = self.comparison(state, predicate, left, right) {
            self.assume_with_extremes(state, &constraint);
            [left, right].into_iter().for_each(|side| _ = self.assume_dividend(state, side));
            return Some(());
        }
        // What is unsigned below a number that is not negative is not negative either.
        let (less, greater, predicate) = match predicate {
            Predicate::Ult | Predicate::Ule => (left, right, predicate),
            Predicate::Ugt | Predicate::Uge => (right, left, predicate.swapped()),
            _ => return None,
        };
        let [less, greater] =
            [self.reading(state, less, Sign::Signed)?, self.reading(state, greater, Sign::Signed)?];
        let [below, natural] =
            [constraint(predicate, &less, &greater)?, Constraint::at_most(0, &less)?];
        state
            .entails(&Constraint::at_most(0, &greater)?)
            .then(|| state.assume_all(&[natural, below]))
    }

    /// A remainder that is positive is at most its dividend, whose sign it has.
    fn assume_dividend(&self, state: &mut State, remainder: Item) -> Option<()> {
        let (Op::Binary(BinaryOp::SRem, _), operands) = self.function.terms.operation(remainder)?
        else {
            return None;
        };
        let [remainder, dividend] =
            [remainder, operands[0]].map(|it| self.reading(state, it, Sign::Signed));
        let bound = Constraint::at_most(remainder.as_ref()?, dividend?)?;
        state.entails(&Constraint::less(0, remainder?)?).then(|| state.assume(&bound))
    }

    /// The constraint that a comparison is, unless an operand is poison.
    pub fn comparison(
        &self,
        state: &State,
        predicate: Predicate,
        left: Item,
        right: Item,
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
            None => {
                let own = self.function.layout.sign(&self.function.terms, left);
                under(own).or_else(|| under(own.other()))
            }
        }
    }

    /// The constraint that a condition is, if it is one comparison.
    pub fn as_constraint(&self, state: &State, condition: Item) -> Option<Constraint> {
        let terms = &self.function.terms;
        match (terms.negation(condition), terms.operation(condition)) {
            (Some((inner, negates)), _) => {
                let inner = Some(inner)
                    .filter(|&it| terms.negation(it).is_none())
                    .and_then(|it| self.as_constraint(state, it))?;
                if negates { inner.negated() } else { Some(inner) }
            }
            (_, Some((Op::Compare(predicate, _), sides)))
                if terms.overflow(condition).is_none() =>
            {
                self.comparison(state, predicate, sides[0], sides[1])
            }
            _ => Constraint::at_most(1, self.of(condition)?),
        }
    }

    /// The two constraints that hold where an operation does not wrap.
    pub fn within_type(&self, state: &State, overflow: &Overflow) -> Option<[Constraint; 2]> {
        let (terms, [left, right]) = (&self.function.terms, overflow.operands);
        let total = self.total(
            state,
            &terms.binary(overflow.op, Flags::empty(), left, right)?,
            overflow.sign,
            0,
        )?;
        let (least, greatest) = overflow.sign.limits(terms.width(left)?);
        Some([Constraint::at_most(least, &total)?, Constraint::at_most(&total, greatest)?])
    }

    fn assume_overflow(
        &self,
        state: &mut State,
        overflow: &Overflow,
        overflows: bool,
    ) -> Option<()> {
        let sides = self.within_type(state, overflow)?;
        if overflows {
            let (mut below, outside) = (state.clone(), [sides[0].negated()?, sides[1].negated()?]);
            self.assume_with_extremes(&mut below, &outside[0]);
            self.assume_with_extremes(state, &outside[1]);
            state.join(&below);
        } else {
            state.assume_all(&sides);
        }
        Some(())
    }

    /// Takes in that an item is not poison: it lies within its bounds, and so do its terms.
    pub fn assume_defined(&self, state: &mut State, item: Item, depth: u32) {
        let terms = &self.function.terms;
        let Some(term) = terms.term(item) else { return };
        let sum = term.sum.as_ref().filter(|_| depth < MAX_DEPTH);
        for &(part, ..) in sum.iter().flat_map(|sum| &sum.parts) {
            self.assume_defined(state, part, depth + sum.map_or(0, |sum| depth_of(terms, sum)));
        }
        let Some(var) = self.of(item) else {
            // A step that has a flag stays within its type, which bounds the counter that it moves.
            if let Some(&[sign]) =
                sum.filter(|sum| depth == 0 && depth_of(terms, sum) == 1).map(|sum| &sum.exact[..])
                && let Some(reading) =
                    self.as_sum(state, item, sign, 0).filter(|it| it.terms().len() == 1)
            {
                state.assume_within(reading, term.bounds(sign));
            }
            return;
        };
        state.assume_within(var, self.get(var).bounds());
        // It may have become known only since its definition that the sum does not wrap.
        let equation = self
            .as_sum(state, item, self.get(var).sign, depth)
            .and_then(|sum| Constraint::equal(var, sum));
        equation.iter().for_each(|equation| state.assume(equation));
    }

    /// The bounds that the tests of the pack suggest for widening.
    pub fn thresholds(&self, top: &State, most: usize) -> Vec<Constraint> {
        let tests = self
            .steps()
            .filter(|(_, step)| step.is_test)
            .filter_map(|(inst, _)| tested(&self.function.terms, inst));
        let mut differences: Vec<_> =
            tests.filter_map(|it| self.as_constraint(top, it)).take(most).collect();
        let stores = self
            .steps()
            .filter(|(_, step)| step.events.iter().any(|event| event.1 == Event::StoreElement));
        let distances = stores.filter_map(|(store, _)| {
            let (array, pointer) = self.function.terms.element(store)?;
            Constraint::at_most(self.distance(top, array, pointer)?, 0)
        });
        differences.extend(distances.take(most));
        differences.sort_unstable();
        differences.dedup();
        let sides = differences.iter().flat_map(|it| {
            [-1, 0, 1].into_iter().flat_map(|by| {
                [Constraint::at_most(it.expression(), by), Constraint::at_most(by, it.expression())]
            })
        });
        sides.flatten().collect()
    }
}
