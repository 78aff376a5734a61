//! The reduced product of two relational domains.

mod reduction;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::convex::{at_most_zero, is_overwritten};
use super::domain::sorted;
use super::{Bounds, Comparison, Constraint, Equalities, Linear, RelationalDomain, Var};
use crate::{Bounded, Lattice, Meet, Narrow, Widen};

/// A domain together with affine equalities: `WithEqualities<Zones>` knows `p <= 4*n - 4` from
/// `p == 4*i` and `i < n`.
pub type WithEqualities<D> = Reduced<D, Equalities>;

/// The points that lie in an element of each of two domains.
///
/// A question is answered by a linear program over the constraints of both, as in Laviron and
/// Logozzo's SubPolyhedra (2009). Each part learns from the other before anything is joined or
/// forgotten. It costs least if `A` is the one that holds bounds and differences.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reduced<A, B> {
    first: A,
    second: B,
    #[serde(skip)]
    stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Changed,
    Reduced,
    /// The next widening must take the parts as they are, or it might never end.
    Widened,
}

impl<A: RelationalDomain, B: RelationalDomain> Reduced<A, B> {
    /// The points that lie in both.
    pub fn new(first: A, second: B) -> Self {
        Self { first, second, stage: Stage::Changed }.reduced()
    }

    /// The two parts.
    pub fn parts(&self) -> (&A, &B) {
        (&self.first, &self.second)
    }

    fn assume_in_parts(&mut self, constraints: &[Constraint]) {
        self.first.assume_all(constraints);
        self.second.assume_all(constraints);
        self.stage = Stage::Changed;
    }

    /// Whether this element, of which `own` is one part, lies in `theirs`.
    fn lies_in<D: RelationalDomain>(&self, own: &D, theirs: &D) -> bool {
        own.leq(theirs) || {
            let constraints = theirs.constraints();
            // The list need not say all that `theirs` does, so `theirs` has the last word.
            constraints.iter().all(|one| self.entails(one))
                && D::from_constraints(&constraints).leq(theirs)
        }
    }

    fn leq_in_parts(&self, other: &Self) -> bool {
        self.is_bottom() || self.second.leq(&other.second) && self.first.leq(&other.first)
    }
}

impl<A: RelationalDomain, B: RelationalDomain> RelationalDomain for Reduced<A, B> {
    fn assign(&mut self, var: Var, value: &Linear) {
        if value.terms() != [(var, 1)] {
            self.reduce_before_losing(|other| other == var, |_| true);
        }
        self.first.assign(var, value);
        self.second.assign(var, value);
        self.stage = Stage::Changed;
    }

    fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        let is_lost =
            |old| assignments.iter().any(|(var, by)| *var == old && by.terms() != [(old, 1)]);
        self.reduce_before_losing(is_lost, |_| true);
        self.first.assign_all(assignments);
        self.second.assign_all(assignments);
        self.stage = Stage::Changed;
    }

    fn assume(&mut self, constraint: &Constraint) {
        if constraint.comparison() == Comparison::AtMost && self.first.entails(constraint) {
            return self.second.assume(constraint);
        }
        let expression = constraint.expression();
        let unequal = constraint.comparison() == Comparison::Unequal;
        let both_ends = constraint.comparison() != Comparison::AtMost;
        let bounds = self.joint_bounds(expression, [true, both_ends]);
        let fails = match constraint.comparison() {
            Comparison::AtMost => bounds.is_within(Bounds::at_least(1)),
            Comparison::Equal => !bounds.contains(0),
            Comparison::Unequal => bounds.is_within(Bounds::exactly(0)),
        };
        if fails {
            *self = Self::bottom(());
            return;
        }
        self.assume_in_parts(std::slice::from_ref(constraint));
        if unequal {
            at_most_zero(constraint.halves(|_| bounds)).iter().for_each(|half| self.assume(half));
        } else if bounds.lower == Some(0) || both_ends && bounds.upper == Some(0) {
            // Only a constraint that just touches the element can squeeze equalities out of it.
            self.assume_in_parts(&[Constraint::new(expression.clone(), Comparison::Equal)]);
            self.second.assume_all(&self.first.constraints());
        }
    }

    fn assume_all(&mut self, constraints: &[Constraint]) {
        let is_unequal = |constraint: &&Constraint| constraint.comparison() == Comparison::Unequal;
        if constraints.len() <= 2 {
            return constraints.iter().for_each(|constraint| self.assume(constraint));
        }
        self.assume_in_parts(constraints);
        self.reduce(|_| false);
        constraints.iter().filter(is_unequal).for_each(|constraint| self.assume(constraint));
    }

    fn forget(&mut self, var: Var) {
        self.project(|other| other != var);
    }

    fn project(&mut self, keep: impl Fn(Var) -> bool) {
        if self.reduce_before_losing(|var| !keep(var), &keep) {
            self.stage = Stage::Reduced;
        }
        self.first.project(&keep);
        self.second.project(&keep);
    }

    fn rename(&mut self, pairs: &[(Var, Var)]) {
        self.project(|var| !is_overwritten(pairs, var));
        self.first.rename(pairs);
        self.second.rename(pairs);
    }

    fn bounds(&self, expression: &Linear) -> Bounds {
        self.joint_bounds(expression, [true, true])
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        let wanted = [constraint.comparison() != Comparison::AtMost, true];
        self.first.entails(constraint)
            || self.second.entails(constraint)
            || constraint.follows_from(self.joint_bounds(constraint.expression(), wanted))
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.joint_constraints().unwrap_or_else(|_| vec![Constraint::truth(false)])
    }

    fn variables(&self) -> Vec<Var> {
        if self.is_bottom() {
            return Vec::new();
        }
        sorted(self.first.variables().into_iter().chain(self.second.variables()))
    }

    fn widen_with_thresholds(&mut self, newer: &Self, thresholds: &[Constraint]) -> bool {
        if self.is_bottom() {
            return self.join(newer);
        }
        if newer.leq_in_parts(self) {
            return false;
        }
        let newer = newer.reduced();
        if newer.leq(self) {
            return false;
        }
        if self.stage != Stage::Widened {
            *self = self.reduced();
        }
        self.stage = Stage::Widened;
        self.first.widen_with_thresholds(&newer.first, thresholds)
            | self.second.widen_with_thresholds(&newer.second, thresholds)
    }
}

impl<A: RelationalDomain, B: RelationalDomain> Lattice for Reduced<A, B> {
    fn join(&mut self, other: &Self) -> bool {
        if other.leq_in_parts(self) {
            return false;
        }
        let other = other.reduced();
        if other.leq(self) {
            return false;
        }
        *self = self.reduced();
        self.first.join(&other.first);
        self.second.join(&other.second);
        true
    }

    fn leq(&self, other: &Self) -> bool {
        if self.leq_in_parts(other) {
            return true;
        }
        let own = self.reduced();
        own.is_bottom()
            || own.lies_in(&own.second, &other.second) && own.lies_in(&own.first, &other.first)
    }
}

impl<A: RelationalDomain, B: RelationalDomain> Meet for Reduced<A, B> {
    fn meet(&mut self, other: &Self) -> bool {
        if self.leq(other) {
            return false;
        }
        let before = self.clone();
        self.first.meet(&other.first);
        self.second.meet(&other.second);
        self.stage = Stage::Changed;
        self.reduce(|_| false);
        !before.leq(self)
    }
}

impl<A: RelationalDomain, B: RelationalDomain> Widen for Reduced<A, B> {
    fn widen(&mut self, newer: &Self) -> bool {
        self.widen_with_thresholds(newer, &[])
    }
}

impl<A: RelationalDomain, B: RelationalDomain> Narrow for Reduced<A, B> {
    fn narrow(&mut self, newer: &Self) -> bool {
        let mut lower = Self { stage: Stage::Changed, ..self.clone() };
        let moved = lower.first.narrow(&newer.first) | lower.second.narrow(&newer.second);
        let changed = moved && !self.leq(&lower);
        if changed {
            *self = lower;
        }
        changed
    }
}

impl<A: RelationalDomain, B: RelationalDomain> Bounded for Reduced<A, B> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self { first: A::bottom(()), second: B::bottom(()), stage: Stage::Reduced }
    }

    fn top((): ()) -> Self {
        Self { first: A::top(()), second: B::top(()), stage: Stage::Reduced }
    }

    fn is_bottom(&self) -> bool {
        self.first.is_bottom() || self.second.is_bottom()
    }

    fn is_top(&self) -> bool {
        self.first.is_top() && self.second.is_top()
    }
}

impl<A: RelationalDomain, B: RelationalDomain> PartialEq for Reduced<A, B> {
    fn eq(&self, other: &Self) -> bool {
        self.leq(other) && other.leq(self)
    }
}

impl<A: RelationalDomain, B: RelationalDomain> fmt::Display for Reduced<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|var| var.to_string()))
    }
}

impl<A: RelationalDomain, B: RelationalDomain> fmt::Debug for Reduced<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
