//! A value as a linear expression, which equals its reading unless the value is poison.

use tarski_ir::Value;
use tarski_lattice::relational::{Bounds, Linear, RelationalDomain};

use super::terms::{Factor, Sign, Sum};
use super::variables::{MAX_DEPTH, Variables, known_bounds};

impl Variables<'_, '_> {
    pub(super) fn reading<D: RelationalDomain>(
        &self,
        state: &D,
        value: Value,
        sign: Sign,
    ) -> Option<Linear> {
        self.read(state, value, sign, 0)
    }

    fn read<D: RelationalDomain>(
        &self,
        state: &D,
        value: Value,
        sign: Sign,
        depth: u32,
    ) -> Option<Linear> {
        self.terms.width(value)?;
        if let Some(constant) = self.terms.constant(value) {
            return Some(sign.read(constant).into());
        }
        self.as_sum(state, value, sign, depth).or_else(|| {
            let var = self.of(value)?;
            let own = self.get(var);
            if own.sign == sign {
                Some(var.into())
            } else {
                self.wrapped(state, var.into(), own.bounds, own.width, sign)
            }
        })
    }

    /// A reading in terms of the operands, if the value is a sum that is known not to wrap here.
    pub(super) fn as_sum<D: RelationalDomain>(
        &self,
        state: &D,
        value: Value,
        sign: Sign,
        depth: u32,
    ) -> Option<Linear> {
        let sum = self.terms.sum(value).filter(|_| depth < MAX_DEPTH)?;
        let width = self.terms.width(value)?;
        let exact = |sign| {
            sum.exact.contains(&sign).then(|| self.total(state, &sum, sign, depth)).flatten()
        };
        let converted = |total| {
            self.wrapped(state, total, known_bounds(self.terms, value, sign.other()), width, sign)
        };
        exact(sign).or_else(|| exact(sign.other()).and_then(converted)).or_else(|| {
            let part = |value, own: Option<Sign>| match (own, self.terms.constant(value)) {
                (Some(own), _) => self.read(state, value, own, depth + 1),
                (None, Some(constant)) => Some(constant.signed().into()),
                (None, None) => (self.read(state, value, sign, depth + 1))
                    .or_else(|| self.of(value).map(Linear::from)),
            };
            self.wrapped(state, add_up(&sum, Sign::Signed, part)?, Bounds::ALL, width, sign)
        })
    }

    /// The sum of the operands' readings, with no wrap.
    pub(super) fn total<D: RelationalDomain>(
        &self,
        state: &D,
        sum: &Sum,
        sign: Sign,
        depth: u32,
    ) -> Option<Linear> {
        add_up(sum, sign, |value, own| self.read(state, value, own.unwrap_or(sign), depth + 1))
    }

    /// The reading of a value that equals `expression` modulo its width, if it always wraps as often.
    fn wrapped<D: RelationalDomain>(
        &self,
        state: &D,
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
        let known = known.intersection(expression.bounds(|var| self.get(var).bounds));
        shifted(known).or_else(|| shifted(known.intersection(state.bounds(&expression))))
    }
}

fn add_up(
    sum: &Sum,
    sign: Sign,
    read: impl Fn(Value, Option<Sign>) -> Option<Linear>,
) -> Option<Linear> {
    sum.parts.iter().try_fold(Linear::from(sum.constant), |total, &(value, factor, own)| {
        let factor = match factor {
            Factor::Exactly(factor) => factor,
            Factor::Operand(constant) => sign.read(constant),
        };
        total.checked_add(&read(value, own)?.checked_mul(factor)?)
    })
}
