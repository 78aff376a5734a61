//! A conjunction of linear constraints, and the linear programs over it.

use super::convex_set::{ConvexSet, Empty};
use super::domain::sorted;
use super::echelon::Echelon;
use super::limits::BLOCK_INEQUALITIES;
use super::simplex::Tableau;
use super::{Bounds, Comparison, Constraint, Linear, Var};

#[derive(Clone, Default, PartialEq)]
pub(super) struct System {
    pub equalities: Echelon,
    /// Expressions that are at most zero. After `normalise` they mention no pivot.
    pub inequalities: Vec<Linear>,
}

impl System {
    pub fn new<'a>(constraints: impl IntoIterator<Item = &'a Constraint>) -> Result<Self, Empty> {
        let mut system = Self::default();
        system.extend(constraints)?;
        system.normalise()?;
        Ok(system)
    }

    pub fn extend<'a>(
        &mut self,
        constraints: impl IntoIterator<Item = &'a Constraint>,
    ) -> Result<(), Empty> {
        for constraint in constraints {
            match constraint.comparison() {
                Comparison::Equal => self.equalities.insert(constraint.expression())?,
                Comparison::AtMost => self.inequalities.push(constraint.expression().clone()),
                Comparison::Unequal => {}
            }
        }
        Ok(())
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Linear> {
        self.equalities.rows().chain(&self.inequalities)
    }

    pub fn variables(&self) -> Vec<Var> {
        sorted(self.expressions().flat_map(Linear::variables))
    }

    pub fn constraints(&self) -> Vec<Constraint> {
        let mut constraints = self.equalities.constraints();
        constraints.extend(super::convex::at_most_zero(self.inequalities.iter().cloned()));
        constraints
    }

    /// Substitutes the equalities, rounds, keeps the tightest of parallel inequalities, and puts the
    /// simplest first.
    pub fn normalise(&mut self) -> Result<(), Empty> {
        for inequality in &mut self.inequalities {
            let reduced = self.equalities.reduce(inequality).unwrap_or_default().0;
            *inequality = Constraint::new(reduced, Comparison::AtMost).into_expression();
            if inequality.as_constant().is_some_and(|value| value > 0) {
                return Err(Empty);
            }
        }
        self.inequalities.retain(|inequality| !inequality.terms().is_empty());
        self.inequalities.sort_unstable_by(|a, b| {
            (complexity(a), a.terms(), b.constant()).cmp(&(complexity(b), b.terms(), a.constant()))
        });
        self.inequalities.dedup_by(|a, b| a.terms() == b.terms());
        self.inequalities.truncate(BLOCK_INEQUALITIES);
        Ok(())
    }

    /// Normalises, states every equality that the inequalities hide, and drops those that others imply.
    pub fn minimise(&mut self) -> Result<(), Empty> {
        // A round that does not end the loop adds an equality, unless a limit refuses it.
        for _ in 0..=self.variables().len() {
            self.normalise()?;
            let mut tableau = Tableau::new(&self.inequalities)?;
            let indices = 0..self.inequalities.len();
            let is_tight = |&at: &usize| tableau.is_tight(at, &self.inequalities[at]);
            let tight: Vec<_> = indices.clone().filter(is_tight).collect();
            if tight.is_empty() {
                for at in indices.rev().filter(|&at| tableau.drop_if_redundant(at)) {
                    self.inequalities.remove(at);
                }
                return Ok(());
            }
            tight.into_iter().try_for_each(|at| self.equalities.insert(&self.inequalities[at]))?;
        }
        self.normalise()
    }

    /// The ends of `expression` that are `wanted`, lower first. `tableau` is that of the inequalities.
    pub fn bounds(&self, tableau: &mut Tableau, expression: &Linear, wanted: [bool; 2]) -> Bounds {
        self.bounds_with(expression, |direction| Bounds {
            lower: wanted[0]
                .then(|| tableau.maximum(direction.terms(), -1)?.checked_neg())
                .flatten(),
            upper: wanted[1].then(|| tableau.maximum(direction.terms(), 1)).flatten(),
        })
    }

    /// Bounds of `expression`, from those of a form with no pivot, constant or common divisor.
    pub fn bounds_with(&self, expression: &Linear, of: impl FnOnce(&Linear) -> Bounds) -> Bounds {
        let Some((mut direction, scale)) = self.equalities.reduce(expression) else {
            return Bounds::ALL;
        };
        let constant = Bounds::exactly(std::mem::take(&mut direction.constant));
        if direction.terms().is_empty() {
            return constant.divided(scale);
        }
        let divisor = direction.divisor();
        if divisor > 1 {
            direction.terms.iter_mut().for_each(|term| term.1 /= divisor);
        }
        of(&direction).times(divisor).plus(constant).divided(scale)
    }
}

/// Orders expressions by their count of terms, and then by their greatest coefficient.
pub(super) fn complexity(expression: &Linear) -> (usize, u128) {
    let factors = expression.terms().iter().map(|term| term.1.unsigned_abs());
    (factors.len(), factors.max().unwrap_or(0))
}

/// The classes of variables that `groups` tie together, each in rising order.
pub(super) fn components(groups: impl Iterator<Item: IntoIterator<Item = Var>>) -> Vec<Vec<Var>> {
    let mut classes: Vec<Vec<Var>> = Vec::new();
    for group in groups {
        let mut home: Option<usize> = None;
        for var in group {
            match (classes.iter().position(|class| class.contains(&var)), home) {
                (None, None) => {
                    home = Some(classes.len());
                    classes.push(vec![var]);
                }
                (None, Some(home)) => classes[home].push(var),
                (Some(found), Some(home)) if found != home => {
                    let moved = std::mem::take(&mut classes[found]);
                    classes[home].extend(moved);
                }
                (found, _) => home = found,
            }
        }
    }
    classes.into_iter().filter(|class| !class.is_empty()).map(sorted).collect()
}
