//! Logozzo and Fähndrich's pentagons, which are intervals and `x < y`.

use tarski::lattice::relational::{Bounds, Constraint, Linear, RelationalDomain, Var};
use tarski::lattice::{Bounded, Lattice, Meet, Narrow, Widen};

/// Expressions that are at most zero: `±x + c` and `x - y + 1`. `None` is bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct Pentagons(Option<Vec<Linear>>);

impl RelationalDomain for Pentagons {
    fn assign(&mut self, var: Var, value: &Linear) {
        let bounds = self.bounds(value);
        // `x = y - 1` is below `y`, and `x = y` is below all that `y` is below.
        let others = self.variables().into_iter().chain(value.terms().iter().map(|term| term.0));
        let gap = |other: Var| Some((other, self.bounds(&value.checked_sub(&other.into())?)));
        let gaps: Vec<_> = others.filter(|&other| other != var).filter_map(gap).collect();
        self.forget(var);
        self.assume_within(var, bounds);
        for (other, gap) in gaps {
            Constraint::within(&(var - other), gap).for_each(|it| self.assume(&it));
        }
    }
    fn assume(&mut self, constraint: &Constraint) {
        for sum in constraint.inequalities(|sum| self.bounds(sum)) {
            let bounds = self.bounds(&sum);
            self.0.take_if(|_| bounds.is_within(Bounds::at_least(1)));
            let fact = match (sum.terms(), sum.constant()) {
                ([(_, 1 | -1)], _) => sum,
                (&[(x, 1), (y, -1)] | &[(y, -1), (x, 1)], 1..) => x - y + 1,
                _ => continue,
            };
            if !self.bounds(&fact).is_within(Bounds::at_most(0))
                && let Some(facts) = &mut self.0
            {
                facts.retain(|old| old.terms() != fact.terms());
                facts.push(fact);
            }
        }
    }
    fn forget(&mut self, var: Var) {
        self.0.iter_mut().for_each(|facts| facts.retain(|fact| fact.coefficient(var) == 0));
    }
    fn bounds(&self, sum: &Linear) -> Bounds {
        let Some(facts) = &self.0 else { return Bounds::EMPTY };
        let stated = |sum: &Linear| {
            let above = facts.iter().find_map(|fact| sum.checked_sub(fact)?.as_constant());
            let below = facts.iter().find_map(|fact| sum.checked_add(fact)?.as_constant());
            Bounds { lower: below, upper: above }
        };
        stated(sum).intersection(sum.bounds(|var| stated(&var.into())))
    }
    fn constraints(&self) -> Vec<Constraint> {
        let Some(facts) = &self.0 else { return vec![Constraint::truth(false)] };
        facts.iter().flat_map(|fact| Constraint::at_most(fact, 0)).collect()
    }
}

impl Lattice for Pentagons {
    fn join(&mut self, other: &Self) -> bool {
        let both = |sum: &Linear| self.bounds(sum).hull(other.bounds(sum));
        let facts = self.0.iter().chain(&other.0).flatten();
        let kept: Vec<_> = facts.flat_map(|fact| Constraint::within(fact, both(fact))).collect();
        !other.leq(self) && std::mem::replace(self, Self::from_constraints(&kept)) != *self
    }
    fn leq(&self, other: &Self) -> bool {
        other.constraints().iter().all(|constraint| self.entails(constraint))
    }
}

impl Widen for Pentagons {
    fn widen(&mut self, newer: &Self) -> bool {
        let Some(facts) = &mut self.0 else { return self.join(newer) };
        facts.extract_if(.., |fact| !newer.bounds(fact).is_within(Bounds::at_most(0))).count() > 0
    }
}

impl Meet for Pentagons {
    fn meet(&mut self, other: &Self) -> bool {
        let before = self.clone();
        self.assume_all(&other.constraints());
        *self != before
    }
}

impl Narrow for Pentagons {}

impl Bounded for Pentagons {
    type Shape = ();
    fn bottom((): ()) -> Self {
        Self(None)
    }
    fn top((): ()) -> Self {
        Self(Some(Vec::new()))
    }
    fn is_bottom(&self) -> bool {
        self.0.is_none()
    }
    fn is_top(&self) -> bool {
        self.0.as_ref().is_some_and(Vec::is_empty)
    }
}
