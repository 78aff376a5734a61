//! An element of any relational domain, so that the driver is compiled once.

use std::any::Any;

use tarski_lattice::relational::{
    Bounds, Comparison, Constraint, Disjunction, Linear, RelationalDomain, Var,
};

use super::partitions::{Keys, Partitions};

/// How many cases a disjunction has.
const CASES: usize = 4;

/// A union of conjunctions.
pub(super) type Cases = Vec<Vec<Constraint>>;

pub(super) trait Element: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Element>;
    fn assign_all(&mut self, assignments: &[(Var, Linear)]);
    fn assume(&mut self, constraint: &Constraint);
    fn assume_all(&mut self, constraints: &[Constraint]);
    fn forget(&mut self, var: Var);
    fn project(&mut self, keep: &dyn Fn(Var) -> bool);
    fn bounds(&self, expression: &Linear) -> Bounds;
    fn entails(&self, constraint: &Constraint) -> bool;
    fn is_bottom(&self) -> bool;
    fn leq(&self, other: &dyn Element) -> bool;
    fn join(&mut self, other: &dyn Element) -> bool;
    fn widen(&mut self, newer: &dyn Element, thresholds: &[Constraint]) -> bool;
    fn constraints(&self) -> Vec<Constraint>;
    fn cases(&self) -> Cases;
}

pub(super) struct State {
    element: Box<dyn Element>,
    domain: Domain,
    /// Whether it has been told more than bounds and differences.
    pub has_sums: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Domain {
    top: fn() -> Box<dyn Element>,
    /// Whether it keeps to one path: it takes one side of each join and of each `!=`.
    is_witness: bool,
    keys: Keys,
}

impl Domain {
    pub fn convex<D: RelationalDomain>() -> Self {
        Self {
            top: || Box::new(Typed(D::top(()), |it: &D| vec![it.constraints()])),
            is_witness: false,
            keys: [None; 2],
        }
    }

    pub fn disjunctive<D: RelationalDomain>() -> Self {
        let top = || -> Box<dyn Element> {
            let cases =
                |it: &Disjunction<D, CASES>| it.cases().iter().map(D::constraints).collect();
            Box::new(Typed(tarski_lattice::Bounded::top(()), cases))
        };
        Self { top, is_witness: false, keys: [None; 2] }
    }

    /// The same along one path. What is possible there no stronger domain can rule out, but nothing is proved.
    pub fn witness(self) -> Self {
        Self { is_witness: true, ..self }
    }

    /// The same, kept apart for each constant that some variables have.
    pub fn keyed(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }

    pub fn is_witness(self) -> bool {
        self.is_witness
    }

    pub fn top(self) -> State {
        let element = if self.keys == [None; 2] {
            (self.top)()
        } else {
            Box::new(Partitions::new(self.keys, (self.top)()))
        };
        State { element, domain: self, has_sums: false }
    }

    pub fn bottom(self) -> State {
        let mut state = self.top();
        state.assume(&Constraint::truth(false));
        state
    }
}

fn is_difference(terms: &[(Var, i128)]) -> bool {
    matches!(terms, [] | [(_, 1 | -1)] | [(_, 1), (_, -1)] | [(_, -1), (_, 1)])
}

impl State {
    pub fn assume(&mut self, constraint: &Constraint) {
        self.has_sums |= !is_difference(constraint.expression().terms());
        if !self.domain.is_witness || constraint.comparison() != Comparison::Unequal {
            return self.element.assume(constraint);
        }
        let sides = [
            Constraint::less(constraint.expression(), 0),
            Constraint::less(0, constraint.expression()),
        ];
        self.assume_either(&sides.map(Vec::from_iter));
    }

    pub fn assume_all(&mut self, constraints: &[Constraint]) {
        self.has_sums |= constraints.iter().any(|it| !is_difference(it.expression().terms()));
        self.element.assume_all(constraints);
    }

    pub fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        self.has_sums |= assignments.iter().any(|it| !matches!(it.1.terms(), [] | [(_, 1)]));
        self.element.assign_all(assignments);
    }

    pub fn join(&mut self, other: &Self) -> bool {
        if self.domain.is_witness && !self.is_bottom() {
            return false;
        }
        self.has_sums |= other.has_sums;
        self.element.join(&*other.element)
    }

    pub fn leq(&self, other: &Self) -> bool {
        self.element.leq(&*other.element)
    }

    pub fn widen(&mut self, newer: &Self, thresholds: &[Constraint]) -> bool {
        self.element.widen(&*newer.element, thresholds)
    }

    pub fn assign(&mut self, var: Var, value: Linear) {
        self.assign_all(&[(var, value)]);
    }

    pub fn assume_within(&mut self, expression: impl Into<Linear>, bounds: Bounds) {
        Constraint::within(expression, bounds).for_each(|constraint| self.assume(&constraint));
    }

    /// Keeps the points that lie in one of the cases.
    pub fn assume_either(&mut self, cases: &[Vec<Constraint>]) {
        let Some((last, others)) = cases.split_last() else {
            return self.assume(&Constraint::truth(false));
        };
        let narrowed = |case: &Vec<_>| {
            let mut state = self.clone();
            state.assume_all(case);
            state
        };
        let others: Vec<_> = others.iter().map(narrowed).collect();
        self.assume_all(last);
        others.iter().for_each(|other| _ = self.join(other));
    }

    /// Joins a state of any domain.
    pub fn include(&mut self, other: &Self) {
        let mut converted = self.unconstrained();
        converted.assume_either(&other.cases());
        self.join(&converted);
    }

    pub fn unconstrained(&self) -> Self {
        self.domain.top()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.leq(other) && other.leq(self)
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { element: self.element.copy(), ..*self }
    }
}

impl std::ops::Deref for State {
    type Target = dyn Element;

    fn deref(&self) -> &Self::Target {
        &*self.element
    }
}

impl std::ops::DerefMut for State {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.element
    }
}

struct Typed<D>(D, fn(&D) -> Cases);

pub(super) fn same_as<E: Element>(element: &dyn Element) -> &E {
    (element as &dyn Any).downcast_ref().expect("one fixpoint has one domain")
}

impl<D: RelationalDomain> Element for Typed<D> {
    fn copy(&self) -> Box<dyn Element> {
        Box::new(Self(self.0.clone(), self.1))
    }

    fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        match assignments {
            [] => {}
            [(var, value)] => self.0.assign(*var, value),
            _ => self.0.assign_all(assignments),
        }
    }

    fn assume(&mut self, constraint: &Constraint) {
        self.0.assume(constraint);
    }

    fn assume_all(&mut self, constraints: &[Constraint]) {
        self.0.assume_all(constraints);
    }

    fn forget(&mut self, var: Var) {
        self.0.forget(var);
    }

    fn project(&mut self, keep: &dyn Fn(Var) -> bool) {
        self.0.project(keep);
    }

    fn bounds(&self, expression: &Linear) -> Bounds {
        self.0.bounds(expression)
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        self.0.entails(constraint)
    }

    fn is_bottom(&self) -> bool {
        self.0.is_bottom()
    }

    fn leq(&self, other: &dyn Element) -> bool {
        self.0.leq(&same_as::<Self>(other).0)
    }

    fn join(&mut self, other: &dyn Element) -> bool {
        self.0.join(&same_as::<Self>(other).0)
    }

    fn widen(&mut self, newer: &dyn Element, thresholds: &[Constraint]) -> bool {
        self.0.widen_with_thresholds(&same_as::<Self>(newer).0, thresholds)
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.0.constraints()
    }

    fn cases(&self) -> Cases {
        if self.0.is_bottom() { Vec::new() } else { self.1(&self.0) }
    }
}
