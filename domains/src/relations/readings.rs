//! An item as a linear expression, which equals its reading unless the item is poison.

use tarski_lattice::relational::{Bounds, Linear};

use super::items::{Item, Sign};
use super::pack::Pack;
use super::state::State;
use super::sums::{Factor, Sum};
use super::terms::Terms;

/// How deep sums are taken apart.
pub(super) const MAX_DEPTH: u32 = 16;

/// How much of that a sum uses up. One that branches takes more.
pub(super) fn depth_of(terms: &Terms, sum: &Sum) -> u32 {
    let is_variable =
        |part: &&(Item, _, _)| terms.term(part.0).is_some_and(|it| it.constant.is_none());
    if sum.parts.iter().filter(is_variable).count() > 1 { 4 } else { 1 }
}

impl Pack<'_> {
    pub fn reading(&self, state: &State, item: Item, sign: Sign) -> Option<Linear> {
        self.read(state, item, sign, 0)
    }

    fn read(&self, state: &State, item: Item, sign: Sign, depth: u32) -> Option<Linear> {
        let term = self.function.terms.term(item)?;
        if let Some(constant) = term.constant {
            return Some(sign.read(constant).into());
        }
        self.as_sum(state, item, sign, depth).or_else(|| {
            let var = self.of(item)?;
            match self.get(var) {
                own if own.sign == sign || matches!(item, Item::Turns(_) | Item::Room(_)) => {
                    Some(var.into())
                }
                own => self.wrapped(state, var.into(), own.bounds(), term.width, sign),
            }
        })
    }

    /// A reading in terms of the operands, if the item is a sum that is known not to wrap here.
    pub fn as_sum(&self, state: &State, item: Item, sign: Sign, depth: u32) -> Option<Linear> {
        let (terms, term) = (&self.function.terms, self.function.terms.term(item)?);
        let sum = term.sum.as_ref().filter(|_| depth < MAX_DEPTH)?;
        let deeper = depth + depth_of(terms, sum);
        let exact = |sign| {
            sum.exact.contains(&sign).then(|| self.total(state, sum, sign, deeper)).flatten()
        };
        let converted =
            |total| self.wrapped(state, total, term.bounds(sign.other()), term.width, sign);
        exact(sign).or_else(|| exact(sign.other()).and_then(converted)).or_else(|| {
            let part = |part, own: Option<Sign>| match (own, terms.term(part)?.constant) {
                (Some(own), _) => self.read(state, part, own, deeper),
                (None, Some(constant)) => Some(constant.signed().into()),
                (None, None) => {
                    self.read(state, part, sign, deeper).or_else(|| self.of(part).map(Linear::from))
                }
            };
            self.wrapped(state, add_up(sum, Sign::Signed, part)?, Bounds::ALL, term.width, sign)
        })
    }

    /// The sum of the operands' readings, with no wrap.
    pub fn total(&self, state: &State, sum: &Sum, sign: Sign, depth: u32) -> Option<Linear> {
        add_up(sum, sign, |item, own| self.read(state, item, own.unwrap_or(sign), depth))
    }

    /// Bounds of an expression, none of whose variables stands for poison.
    pub fn defined_bounds(&self, expression: &Linear) -> Bounds {
        expression
            .bounds(|var| self.variables.get(var.0 as usize).map_or(Bounds::ALL, |it| it.bounds()))
    }

    /// The reading of a value that equals `expression` modulo its width, if it always wraps as often.
    pub fn wrapped(
        &self,
        state: &State,
        expression: Linear,
        known: Bounds,
        width: u32,
        sign: Sign,
    ) -> Option<Linear> {
        let shifted = |bounds: Bounds| {
            let turns =
                |bound: Option<i128>| Some(bound?.checked_sub(sign.limits(width).0)? >> width);
            let first = turns(bounds.lower).filter(|&first| Some(first) == turns(bounds.upper))?;
            expression.checked_offset(first.checked_mul(-(1 << width))?)
        };
        // Poison in a variable would reach the value, so the variables' own bounds may be used.
        let known = known.intersection(self.defined_bounds(&expression));
        shifted(known).or_else(|| shifted(known.intersection(state.bounds(&expression))))
    }
}

pub(super) fn add_up(
    sum: &Sum,
    sign: Sign,
    read: impl Fn(Item, Option<Sign>) -> Option<Linear>,
) -> Option<Linear> {
    sum.parts.iter().try_fold(Linear::from(sum.constant), |total, &(item, factor, own)| {
        let factor = match factor {
            Factor::Exactly(factor) => factor,
            Factor::Operand(constant) => sign.read(constant),
        };
        total.checked_add(&read(item, own)?.checked_mul(factor)?)
    })
}
