//! The lattice that a [`ConvexSet`] gives: a bottom, cheap copies, and widening and narrowing that end.

use std::sync::Arc;

use super::convex_set::{ConvexSet, Empty};
use super::limits::{LEARNING_WIDENINGS, NARROWINGS};
use super::{Bounds, Comparison, Constraint, Linear, Var};

/// How an element came about. Any other operation that changes it clears this.
#[derive(Clone, Default)]
enum History {
    #[default]
    None,
    Widened(Arc<Widened>),
    Narrowed(usize),
}

/// The next widening starts from `kept`, since closure could bring back what this one dropped.
struct Widened {
    rounds: usize,
    kept: Vec<Linear>,
}

#[derive(Clone)]
pub(super) struct Convex<S> {
    shape: Option<Arc<S>>,
    history: History,
}

impl<S: ConvexSet> Convex<S> {
    pub fn new(shape: Result<S, Empty>) -> Self {
        Self { shape: shape.ok().map(Arc::new), history: History::None }
    }

    pub fn shape(&self) -> Option<&S> {
        self.shape.as_deref()
    }

    pub fn update(&mut self, change: impl FnOnce(&mut S) -> Result<(), Empty>) {
        self.history = History::None;
        if self.shape.as_mut().is_some_and(|shape| change(Arc::make_mut(shape)).is_err()) {
            self.shape = None;
        }
    }

    pub fn assume_all(&mut self, constraints: &[Constraint]) {
        let is_unequal = |constraint: &Constraint| constraint.comparison() == Comparison::Unequal;
        if !constraints.iter().any(is_unequal) {
            let known = constraints.iter().take_while(|constraint| self.entails(constraint));
            let news = &constraints[known.count()..];
            if !news.is_empty() {
                self.update(|shape| shape.assume(news));
            }
            return;
        }
        let (unequal, convex): (Vec<_>, Vec<_>) = constraints.iter().cloned().partition(is_unequal);
        self.assume_all(&convex);
        for constraint in unequal {
            self.assume_all(&at_most_zero(constraint.halves(|sum| self.bounds(sum))));
        }
    }

    pub fn bounds(&self, expression: &Linear) -> Bounds {
        self.shape().map_or(Bounds::EMPTY, |shape| shape.bounds(expression))
    }

    pub fn entails(&self, constraint: &Constraint) -> bool {
        self.shape().is_none_or(|shape| shape.entails(constraint))
    }

    pub fn constraints(&self) -> Vec<Constraint> {
        self.shape().map_or_else(|| vec![Constraint::truth(false)], S::constraints)
    }

    pub fn variables(&self) -> Vec<Var> {
        self.shape().map(S::variables).unwrap_or_default()
    }

    pub fn forget(&mut self, var: Var) {
        if self.shape().is_some_and(|shape| shape.mentions(var)) {
            self.update(|shape| shape.project(&|other| other != var));
        }
    }

    pub fn project(&mut self, keep: impl Fn(Var) -> bool) {
        if !self.variables().into_iter().all(&keep) {
            self.update(|shape| shape.project(&keep));
        }
    }

    pub fn rename(&mut self, pairs: &[(Var, Var)]) {
        self.project(|var| !is_overwritten(pairs, var));
        self.update(|shape| {
            shape.rename(&|var| pairs.iter().find(|pair| pair.0 == var).map_or(var, |pair| pair.1));
            Ok(())
        });
    }

    pub fn leq(&self, other: &Self) -> bool {
        match (&self.shape, &other.shape) {
            (Some(own), Some(theirs)) => Arc::ptr_eq(own, theirs) || own.is_within(theirs),
            (own, _) => own.is_none(),
        }
    }

    pub fn join(&mut self, other: &Self) -> bool {
        if other.leq(self) {
            return false;
        }
        *self = match (self.shape(), other.shape()) {
            (Some(own), Some(theirs)) if !own.is_within(theirs) => Self::new(own.join(theirs)),
            _ => Self { shape: other.shape.clone(), history: History::None },
        };
        true
    }

    pub fn meet(&mut self, other: &Self) -> bool {
        if self.leq(other) {
            return false;
        }
        let before = self.clone();
        if other.leq(self) {
            *self = Self { shape: other.shape.clone(), history: History::None };
        } else {
            self.assume_all(&other.constraints());
        }
        !before.leq(self)
    }

    pub fn narrow(&mut self, newer: &Self) -> bool {
        let rounds = if let History::Narrowed(rounds) = self.history { rounds } else { 0 };
        let mut lower = self.clone();
        let changed = rounds < NARROWINGS && lower.meet(newer);
        if changed {
            *self = Self { shape: lower.shape, history: History::Narrowed(rounds + 1) };
        }
        changed
    }

    /// Keeps the inequalities that `newer` satisfies.
    ///
    /// An element has many descriptions: `i == 0, j == 0` also says `j <= 2*i`. So the first rounds,
    /// and those that lose an equality, add the faces of the join that already touched `self`.
    pub fn widen(&mut self, newer: &Self, thresholds: &[Constraint]) -> bool {
        let (Some(old), Some(new), false) = (self.shape(), newer.shape(), S::FINITE_HEIGHT) else {
            return self.join(newer);
        };
        if newer.leq(self) {
            return false;
        }
        let (rounds, mut kept) = match &self.history {
            History::Widened(last) => (last.rounds, last.kept.clone()),
            _ => (0, old.inequalities()),
        };
        let count = kept.len();
        kept.retain(|inequality| new.satisfies(inequality));
        if rounds < LEARNING_WIDENINGS {
            // A threshold `a != b` stands for `a < b` and for `a > b`.
            let sides = thresholds.iter().flat_map(|one| one.halves(|_| Bounds::exactly(0)));
            kept.extend(sides.filter(|side| old.satisfies(side) && new.satisfies(side)));
            let is_lost =
                |one: &Constraint| one.comparison() == Comparison::Equal && !new.entails(one);
            if (rounds < 2 || old.constraints().iter().any(is_lost))
                && let Ok(joined) = old.join(new)
            {
                let faces = joined.inequalities().into_iter();
                kept.extend(faces.filter(|face| old.upper(face) == Some(0)));
            }
            kept.sort_unstable_by(|a, b| (a.terms().len(), a).cmp(&(b.terms().len(), b)));
            kept.dedup();
        } else if kept.len() == count {
            return false;
        }
        let mut shape = S::default();
        *self = Self::new(shape.assume(&at_most_zero(kept.clone())).map(|()| shape));
        self.history = History::Widened(Arc::new(Widened { rounds: rounds + 1, kept }));
        true
    }
}

pub(super) fn at_most_zero(inequalities: impl IntoIterator<Item = Linear>) -> Vec<Constraint> {
    inequalities.into_iter().map(|one| Constraint::new(one, Comparison::AtMost)).collect()
}

/// Whether a renaming loses what `var` held.
pub(super) fn is_overwritten(pairs: &[(Var, Var)], var: Var) -> bool {
    pairs.iter().any(|pair| pair.1 == var) && pairs.iter().all(|pair| pair.0 != var)
}
