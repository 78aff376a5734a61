//! What the built-in convex domains differ in. [`Convex`](super::convex::Convex) adds the rest.

use super::{Bounds, Comparison, Constraint, Linear, Var};

/// An operation found that no integer point is left.
#[derive(Debug)]
pub(super) struct Empty;

/// A convex set that is not known to be empty. The default is the whole space.
pub(super) trait ConvexSet: Clone + Default {
    /// Whether joins alone end every rising chain.
    const FINITE_HEIGHT: bool = false;

    fn bounds(&self, expression: &Linear) -> Bounds;

    fn upper(&self, expression: &Linear) -> Option<i128> {
        let bounds = self.bounds(expression);
        if bounds.is_empty() { Some(i128::MIN) } else { bounds.upper }
    }

    /// Whether `inequality` is at most zero throughout.
    fn satisfies(&self, inequality: &Linear) -> bool {
        self.upper(inequality).is_some_and(|upper| upper <= 0)
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        match constraint.comparison() {
            Comparison::AtMost => self.satisfies(constraint.expression()),
            _ => constraint.follows_from(self.bounds(constraint.expression())),
        }
    }

    /// Takes constraints that are not `!=`.
    fn assume(&mut self, constraints: &[Constraint]) -> Result<(), Empty>;

    fn assign(&mut self, var: Var, value: &Linear) -> Result<(), Empty>;

    fn project(&mut self, keep: &impl Fn(Var) -> bool) -> Result<(), Empty>;

    /// `name` gives distinct names to the variables that are mentioned.
    fn rename(&mut self, name: &impl Fn(Var) -> Var);

    fn join(&self, other: &Self) -> Result<Self, Empty>;

    fn is_within(&self, other: &Self) -> bool;

    fn mentions(&self, var: Var) -> bool;

    fn variables(&self) -> Vec<Var>;

    /// A short list for people to read.
    fn constraints(&self) -> Vec<Constraint>;

    /// Expressions that are at most zero, with the implied ones that are worth keeping in a widening.
    fn inequalities(&self) -> Vec<Linear>;
}
