//! Bounded disjunctions of the elements of a relational domain.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::convex::at_most_zero;
use super::domain::sorted;
use super::limits::LEARNING_WIDENINGS;
use super::{Bounds, Comparison, Constraint, Linear, RelationalDomain, Var};
use crate::{Bounded, Lattice, Meet, Narrow, Widen, met};

/// The union of up to `N` elements of `D`, which are its cases.
///
/// One case too many merges the two that disagree on the fewest constraints. While there is room,
/// `!=` splits a case in two.
#[derive(Clone)]
pub struct Disjunction<D, const N: usize> {
    /// None is bottom.
    cases: Vec<D>,
    /// How many widenings in a row have led here.
    widenings: usize,
}

impl<D: RelationalDomain, const N: usize> Disjunction<D, N> {
    /// The union of `cases`.
    pub fn new(cases: impl IntoIterator<Item = D>) -> Self {
        const { assert!(N > 0, "a disjunction needs room for one case") };
        let mut union = Self { cases: Vec::new(), widenings: 0 };
        cases.into_iter().for_each(|case| union.add(case, D::join));
        union
    }

    /// The cases, of which bottom has none.
    pub fn cases(&self) -> &[D] {
        &self.cases
    }

    /// The join of the cases.
    pub fn hull(&self) -> D {
        hull(self.cases.iter().cloned())
    }

    fn covers(&self, case: &D) -> bool {
        case.is_bottom() || self.cases.iter().any(|own| case.leq(own))
    }

    fn add(&mut self, case: D, merge: impl Fn(&mut D, &D) -> bool) {
        if self.covers(&case) {
            return;
        }
        self.cases.retain(|own| !own.leq(&case));
        self.cases.push(case);
        if self.cases.len() > N {
            let pairs = (0..self.cases.len()).rev().flat_map(|b| (0..b).rev().map(move |a| (a, b)));
            let (a, b) = closest(&self.cases, pairs);
            let (later, mut merged) = (self.cases.remove(b), self.cases.remove(a));
            merge(&mut merged, &later);
            self.cases.retain(|own| !own.leq(&merged));
            self.cases.push(merged);
        }
    }

    fn update(&mut self, change: impl Fn(&mut D)) {
        self.cases.iter_mut().for_each(change);
        *self = Self::new(std::mem::take(&mut self.cases));
    }
}

fn hull<D: RelationalDomain>(cases: impl Iterator<Item = D>) -> D {
    cases.fold(D::bottom(()), |mut hull, case| {
        hull.join(&case);
        hull
    })
}

/// The pair whose cases disagree on the fewest constraints. A tie goes to the first whose join has
/// the most equalities.
fn closest<D: RelationalDomain>(
    cases: &[D],
    pairs: impl Iterator<Item = (usize, usize)>,
) -> (usize, usize) {
    let constraints: Vec<_> = cases.iter().map(D::constraints).collect();
    let lost =
        |a: usize, b: usize| constraints[a].iter().filter(|one| !cases[b].entails(one)).count();
    let scored: Vec<_> = pairs.map(|(a, b)| (lost(a, b) + lost(b, a), (a, b))).collect();
    let least = scored.iter().map(|entry| entry.0).min();
    let tied: Vec<_> =
        scored.into_iter().filter(|entry| Some(entry.0) == least).map(|entry| entry.1).collect();
    if let [only] = tied[..] {
        return only;
    }
    let equalities = |&(a, b): &(usize, usize)| {
        let joined = hull([cases[a].clone(), cases[b].clone()].into_iter()).constraints();
        Reverse(joined.iter().filter(|one| one.comparison() == Comparison::Equal).count())
    };
    tied.into_iter().min_by_key(equalities).unwrap_or((0, 1))
}

impl<D: RelationalDomain, const N: usize> RelationalDomain for Disjunction<D, N> {
    fn assign(&mut self, var: Var, value: &Linear) {
        self.update(|case| case.assign(var, value));
    }

    fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        self.update(|case| case.assign_all(assignments));
    }

    fn assume(&mut self, constraint: &Constraint) {
        self.update(|case| case.assume(constraint));
        if constraint.comparison() != Comparison::Unequal {
            return;
        }
        let sides = at_most_zero(constraint.halves(|_| Bounds::exactly(0)));
        for at in 0..self.cases.len() {
            if let [below, above] = &sides[..]
                && self.cases.len() < N
                && !self.cases[at].entails(constraint)
            {
                self.cases.push(self.cases[at].clone());
                self.cases[at].assume(below);
                self.cases.last_mut().into_iter().for_each(|case| case.assume(above));
            }
        }
        self.update(|_| {});
    }

    fn assume_all(&mut self, constraints: &[Constraint]) {
        self.update(|case| case.assume_all(constraints));
        let unequal = constraints.iter().filter(|one| one.comparison() == Comparison::Unequal);
        unequal.for_each(|constraint| self.assume(constraint));
    }

    fn forget(&mut self, var: Var) {
        self.update(|case| case.forget(var));
    }

    fn project(&mut self, keep: impl Fn(Var) -> bool) {
        self.update(|case| case.project(&keep));
    }

    fn rename(&mut self, pairs: &[(Var, Var)]) {
        self.update(|case| case.rename(pairs));
    }

    fn bounds(&self, expression: &Linear) -> Bounds {
        self.cases.iter().map(|case| case.bounds(expression)).fold(Bounds::EMPTY, Bounds::hull)
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        self.cases.iter().all(|case| case.entails(constraint))
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.hull().constraints()
    }

    fn variables(&self) -> Vec<Var> {
        sorted(self.cases.iter().flat_map(D::variables))
    }

    /// The first rounds may regroup the cases. After them each case stays in place, so that it goes
    /// through one chain of widenings.
    fn widen_with_thresholds(&mut self, newer: &Self, thresholds: &[Constraint]) -> bool {
        let widen = |case: &mut D, newer: &D| case.widen_with_thresholds(newer, thresholds);
        let mut changed = false;
        for case in &newer.cases {
            if self.covers(case) {
                continue;
            }
            let count = self.cases.len();
            if self.widenings < LEARNING_WIDENINGS {
                let within = self.cases.iter().position(|own| own.leq(case));
                let mut grown = within.map_or_else(|| D::bottom(()), |at| self.cases.remove(at));
                widen(&mut grown, case);
                self.add(grown, widen);
                changed = true;
            } else if count < N {
                self.cases.push(case.clone());
                changed = true;
            } else {
                let all = [&self.cases[..], std::slice::from_ref(case)].concat();
                let (at, _) = closest(&all, (0..count).rev().map(|at| (at, count)));
                changed |= widen(&mut self.cases[at], case);
            }
        }
        self.widenings += usize::from(changed);
        changed
    }

    fn describe(&self, name: impl Fn(Var) -> String) -> String {
        let name: &dyn Fn(Var) -> String = &name;
        let cases: Vec<_> = self.cases.iter().map(|case| case.describe(name)).collect();
        match &cases[..] {
            [] => "false".into(),
            [only] => only.clone(),
            _ => format!("({})", cases.join(") or (")),
        }
    }
}

impl<D: RelationalDomain, const N: usize> Lattice for Disjunction<D, N> {
    fn join(&mut self, other: &Self) -> bool {
        if other.leq(self) {
            return false;
        }
        other.cases.iter().for_each(|case| self.add(case.clone(), D::join));
        self.widenings = 0;
        true
    }

    fn leq(&self, other: &Self) -> bool {
        self.cases.iter().all(|case| other.covers(case))
    }
}

impl<D: RelationalDomain, const N: usize> Meet for Disjunction<D, N> {
    fn meet(&mut self, other: &Self) -> bool {
        if self.leq(other) {
            return false;
        }
        let pieces = |own| Self::new(other.cases.iter().map(|theirs| met(own, theirs))).cases;
        let pieces: Vec<_> = self.cases.iter().map(pieces).collect();
        // Merging pieces of different cases could add points that `self` does not have.
        let lower = match pieces.iter().map(Vec::len).sum::<usize>() <= N {
            true => Self::new(pieces.into_iter().flatten()),
            false => Self::new(
                self.cases
                    .iter()
                    .zip(pieces)
                    .map(|(own, pieces)| met(own, &hull(pieces.into_iter()))),
            ),
        };
        let changed = !self.leq(&lower);
        *self = lower;
        changed
    }
}

impl<D: RelationalDomain, const N: usize> Widen for Disjunction<D, N> {
    fn widen(&mut self, newer: &Self) -> bool {
        self.widen_with_thresholds(newer, &[])
    }
}

impl<D: RelationalDomain, const N: usize> Narrow for Disjunction<D, N> {
    fn narrow(&mut self, newer: &Self) -> bool {
        let mut changed = false;
        for own in &mut self.cases {
            changed |= own.narrow(&hull(newer.cases.iter().map(|theirs| met(own, theirs))));
        }
        if changed {
            self.update(|_| {});
        }
        changed
    }
}

impl<D: RelationalDomain, const N: usize> Bounded for Disjunction<D, N> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self::new([])
    }

    fn top((): ()) -> Self {
        Self::new([D::top(())])
    }

    fn is_bottom(&self) -> bool {
        self.cases.is_empty()
    }

    fn is_top(&self) -> bool {
        self.cases.iter().any(D::is_top)
    }
}

impl<D: RelationalDomain, const N: usize> PartialEq for Disjunction<D, N> {
    fn eq(&self, other: &Self) -> bool {
        self.leq(other) && other.leq(self)
    }
}

impl<D: RelationalDomain, const N: usize> fmt::Display for Disjunction<D, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|var| var.to_string()))
    }
}

impl<D: RelationalDomain, const N: usize> fmt::Debug for Disjunction<D, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<D: Serialize, const N: usize> Serialize for Disjunction<D, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cases.serialize(serializer)
    }
}

impl<'de, D, const N: usize> Deserialize<'de> for Disjunction<D, N>
where
    D: RelationalDomain + Deserialize<'de>,
{
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        Ok(Self::new(Vec::deserialize(deserializer)?))
    }
}
