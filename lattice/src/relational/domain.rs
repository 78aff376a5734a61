//! What a relational domain provides.

use super::{Bounds, Constraint, Linear, Var, describe};
use crate::{Bounded, Meet, Narrow, Widen};

/// A lattice of sets of points, where a point gives an integer to every variable.
///
/// An element constrains only the variables that it mentions, so none is declared. Any operation
/// may give more points than it should, and none may give fewer. For the same reason `is_bottom`,
/// `leq` and `entails` may say no where the answer is yes.
///
/// Widening ends if each result is the next `self` as it stands: reading or cloning it is fine,
/// but make any other change to a copy.
pub trait RelationalDomain:
    Bounded<Shape = ()> + Meet + Widen + Narrow + Send + Sync + 'static
{
    /// Gives `var` the value of an expression, which may mention the old `var`.
    fn assign(&mut self, var: Var, value: &Linear);

    /// Keeps the points where `constraint` holds.
    fn assume(&mut self, constraint: &Constraint);

    /// Lets `var` take any value. No constraint mentions it afterwards.
    fn forget(&mut self, var: Var);

    /// Bounds of the values of `expression`, which are empty for bottom.
    fn bounds(&self, expression: &Linear) -> Bounds;

    /// Constraints that hold at every point. For bottom, they contradict one another.
    fn constraints(&self) -> Vec<Constraint>;

    /// The points where all of `constraints` hold.
    fn from_constraints(constraints: &[Constraint]) -> Self {
        let mut element = Self::top(());
        element.assume_all(constraints);
        element
    }

    /// Keeps the points where all of `constraints` hold.
    fn assume_all(&mut self, constraints: &[Constraint]) {
        constraints.iter().for_each(|constraint| self.assume(constraint));
    }

    /// Keeps the points where `var` is within `bounds`.
    fn assume_within(&mut self, var: Var, bounds: Bounds) {
        Constraint::within(var, bounds).for_each(|constraint| self.assume(&constraint));
    }

    /// Whether `constraint` is known to hold at every point.
    fn entails(&self, constraint: &Constraint) -> bool {
        constraint.follows_from(self.bounds(constraint.expression()))
    }

    /// The variables that are mentioned, in rising order.
    fn variables(&self) -> Vec<Var> {
        let constraints = self.constraints();
        sorted(constraints.iter().flat_map(|constraint| constraint.expression().variables()))
    }

    /// Assigns to distinct variables at once: every expression reads the old values.
    fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        let mut pending: Vec<_> = assignments.to_vec();
        let mut saved = Vec::new();
        while !pending.is_empty() {
            let is_read = |var: Var| {
                pending.iter().any(|(target, value)| *target != var && value.coefficient(var) != 0)
            };
            if let Some(ready) = pending.iter().position(|(var, _)| !is_read(*var)) {
                let (var, value) = pending.remove(ready);
                self.assign(var, &value);
                continue;
            }
            // Every target is still to be read, so one value waits in a spare variable.
            let read = assignments.iter().flat_map(|(var, value)| value.variables().chain([*var]));
            let spare = unused(&sorted(read.chain(self.variables()).chain(saved.clone())));
            let is_saved = |value: &Linear| value.variables().any(|var| saved.contains(&var));
            let waiting = pending.iter().take_while(|(_, value)| is_saved(value)).count();
            let value = std::mem::replace(&mut pending[waiting].1, spare.into());
            self.assign(spare, &value);
            saved.push(spare);
        }
        saved.into_iter().for_each(|spare| self.forget(spare));
    }

    /// Renames each pair's first variable to its second, all at once. No variable comes twice on one side.
    ///
    /// What was known of a new name is lost, and an old name that is not also a new one is left free.
    fn rename(&mut self, pairs: &[(Var, Var)]) {
        let copies: Vec<_> = pairs.iter().map(|&(old, new)| (new, old.into())).collect();
        self.assign_all(&copies);
        for &(old, _) in pairs {
            if pairs.iter().all(|pair| pair.1 != old) {
                self.forget(old);
            }
        }
    }

    /// Forgets every variable but those to `keep`.
    fn project(&mut self, keep: impl Fn(Var) -> bool) {
        self.variables().into_iter().filter(|&var| !keep(var)).for_each(|var| self.forget(var));
    }

    /// Widens, but keeps the `thresholds` that hold on both sides. Give the same ones each time.
    fn widen_with_thresholds(&mut self, newer: &Self, thresholds: &[Constraint]) -> bool {
        if newer.leq(self) {
            return false;
        }
        let holds = |threshold: &&Constraint| self.entails(threshold) && newer.entails(threshold);
        let kept: Vec<_> = thresholds.iter().filter(holds).cloned().collect();
        let before = self.clone();
        self.widen(newer);
        self.assume_all(&kept);
        *self != before
    }

    /// The element in words, such as `0 <= i < n, p == 4*i`, with the caller's names.
    fn describe(&self, name: impl Fn(Var) -> String) -> String {
        let chains = describe(&self.constraints(), name);
        if chains.is_empty() { "true".into() } else { chains.join(", ") }
    }
}

pub(super) fn sorted(variables: impl IntoIterator<Item = Var>) -> Vec<Var> {
    let mut variables: Vec<_> = variables.into_iter().collect();
    variables.sort_unstable();
    variables.dedup();
    variables
}

/// The greatest variable that is not among the sorted `used`.
pub(super) fn unused(used: &[Var]) -> Var {
    let taken = used.iter().rev().zip((0..=u32::MAX).rev()).take_while(|(var, top)| var.0 == *top);
    Var(u32::MAX - taken.count() as u32)
}
