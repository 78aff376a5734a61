//! The concrete side: some of the points that an element must hold.

use std::cmp::Ordering;

use super::steps::{Step, VARIABLES};
use crate::relational::number::Number;
use crate::relational::{Bounds, Comparison, Constraint, Linear, RelationalDomain, Var};

pub(super) type Point = [i128; 4];

const MOST_POINTS: usize = 64;

/// What an element says of its points. The checks take it as `dyn`, so that they are compiled once.
pub(super) trait Claims {
    fn says_bottom(&self) -> bool;
    fn says(&self) -> Vec<Constraint>;
    fn says_of(&self, expression: &Linear) -> Bounds;
    fn agrees(&self, constraint: &Constraint) -> bool;
    fn excludes(&self, point: &Point) -> bool;
}

impl<D: RelationalDomain> Claims for D {
    fn says_bottom(&self) -> bool {
        self.is_bottom()
    }

    fn says(&self) -> Vec<Constraint> {
        self.constraints()
    }

    fn says_of(&self, expression: &Linear) -> Bounds {
        self.bounds(expression)
    }

    fn agrees(&self, constraint: &Constraint) -> bool {
        self.entails(constraint)
    }

    fn excludes(&self, point: &Point) -> bool {
        let mut alone = self.clone();
        alone.assume_all(&pinned(point));
        alone.is_bottom()
    }
}

/// Sorted, and without repeats.
#[derive(Clone)]
pub(super) struct Points(Vec<Point>);

fn axis(var: Var) -> Option<usize> {
    VARIABLES.iter().position(|&own| own == var)
}

/// Exact, so that a domain whose arithmetic wraps is found out.
fn value(expression: &Linear, point: &Point) -> Number {
    let coordinate = |var| axis(var).map_or(0, |axis| point[axis]);
    if let Some(small) = expression.evaluate(coordinate) {
        return small.into();
    }
    expression.terms().iter().fold(expression.constant().into(), |sum, &(var, factor)| {
        sum.plus(&Number::from(factor).times(&coordinate(var).into()))
    })
}

fn holds(constraint: &Constraint, point: &Point) -> bool {
    let sign = value(constraint.expression(), point).sign();
    match constraint.comparison() {
        Comparison::AtMost => sign.is_le(),
        Comparison::Equal => sign.is_eq(),
        Comparison::Unequal => sign.is_ne(),
    }
}

fn compare(number: &Number, with: i128) -> Ordering {
    number.small().map_or_else(|| number.sign(), |small| small.cmp(&with))
}

/// The constraints that only `point` meets.
pub(super) fn pinned(point: &Point) -> Vec<Constraint> {
    VARIABLES.iter().zip(point).filter_map(|(&var, &value)| Constraint::equal(var, value)).collect()
}

impl Points {
    fn new(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points: Vec<_> = points.into_iter().collect();
        points.sort_unstable();
        points.dedup();
        if points.len() > MOST_POINTS {
            // The same points survive in every set, so that sets still overlap.
            let mix = |hash: u64, value: &i128| {
                (hash ^ *value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
            };
            points.sort_by_cached_key(|point| point.iter().fold(1, mix));
            points.truncate(MOST_POINTS);
            points.sort_unstable();
        }
        Self(points)
    }

    /// Points at the corners of a box, next to them, and out along its open sides.
    pub fn of_box(sides: &[Bounds; 4]) -> Self {
        let start = Self(vec![[0; 4]]);
        sides.iter().enumerate().fold(start, |points, (axis, side)| {
            let lower = side.lower.unwrap_or(side.upper.unwrap_or(3).saturating_sub(7));
            let upper = side.upper.unwrap_or(lower.saturating_add(7));
            let values = [lower, lower.saturating_add(1), upper, 0].into_iter();
            points.spread(axis, &values.filter(|&value| side.contains(value)).collect::<Vec<_>>())
        })
    }

    fn spread(&self, axis: usize, values: &[i128]) -> Self {
        Self::new(self.0.iter().flat_map(|&point| {
            values.iter().map(move |&value| {
                std::array::from_fn(|at| if at == axis { value } else { point[at] })
            })
        }))
    }

    fn forget(&self, is_lost: impl Fn(Var) -> bool) -> Self {
        let lost = (0..VARIABLES.len()).filter(|&axis| is_lost(VARIABLES[axis]));
        lost.fold(self.clone(), |points, axis| points.spread(axis, &[-90, -1, 0, 1, 90]))
    }

    /// A point whose new value leaves `i128` is no longer followed.
    fn assign(&self, assignments: &[(Var, Linear)]) -> Self {
        Self::new(self.0.iter().filter_map(|old| {
            let mut new = *old;
            for (var, expression) in assignments {
                new[axis(*var)?] = value(expression, old).small()?;
            }
            Some(new)
        }))
    }

    fn filter(&self, keep: impl Fn(&Point) -> bool) -> Self {
        Self(self.0.iter().copied().filter(keep).collect())
    }

    pub fn apply(&mut self, step: &Step, other: &mut Self) {
        *self = match step {
            Step::Assign(var, expression) => self.assign(&[(*var, expression.clone())]),
            Step::AssignAll(assignments) => self.assign(assignments),
            Step::Assume(constraint) => self.filter(|point| holds(constraint, point)),
            Step::AssumeAll(all) => self.filter(|point| all.iter().all(|one| holds(one, point))),
            Step::Forget(lost) => self.forget(|var| var == *lost),
            Step::Project(kept) => self.forget(|var| !kept.contains(&var)),
            Step::Rename(pairs) => {
                let copies: Vec<_> = pairs.iter().map(|&(old, new)| (new, old.into())).collect();
                self.assign(&copies).forget(|var| is_freed(pairs, var))
            }
            Step::Join | Step::Widen | Step::WidenWithThresholds(_) => {
                Self::new(self.0.iter().chain(&other.0).copied())
            }
            Step::Meet | Step::Narrow => self.filter(|point| other.0.binary_search(point).is_ok()),
            Step::Swap => return std::mem::swap(self, other),
            Step::Copy => return other.clone_from(self),
        };
    }

    /// The first thing that `element` says which is false at one of the points.
    pub fn refute(&self, element: &dyn Claims, probes: &[Linear]) -> Option<String> {
        let lost = |point: &Point, claim: String| Some(format!("{claim}, at {:?}", pinned(point)));
        let first = self.0.first()?;
        if element.says_bottom() {
            return lost(first, "`is_bottom`".into());
        }
        for constraint in element.says() {
            if let Some(point) = self.0.iter().find(|point| !holds(&constraint, point)) {
                return lost(point, format!("the constraint {constraint}"));
            }
        }
        let [a, b, c, d] = VARIABLES;
        let usual = [a.into(), b.into(), c.into(), d.into(), a - b, c - a, b - d, c + d];
        for probe in usual.iter().chain(probes) {
            let values: Vec<_> = self.0.iter().map(|point| (value(probe, point), point)).collect();
            let bounds = element.says_of(probe);
            let is_outside = |value| {
                bounds.lower.is_some_and(|end| compare(value, end).is_lt())
                    || bounds.upper.is_some_and(|end| compare(value, end).is_gt())
            };
            if let Some((_, point)) = values.iter().find(|pair| is_outside(&pair.0)) {
                return lost(point, format!("the `bounds` {bounds} of {probe}"));
            }
            let small = values.iter().filter_map(|(value, point)| Some((value.small()?, *point)));
            let Some((most, point)) = small.max() else { continue };
            let equal = most.checked_sub(1).and_then(|less| Constraint::equal(probe, less));
            let untrue = [Constraint::less(probe, most), Constraint::unequal(probe, most), equal];
            if let Some(claim) = untrue.iter().flatten().find(|claim| element.agrees(claim)) {
                return lost(point, format!("`entails` {claim}"));
            }
        }
        // This finds a hole that no constraint or bound shows.
        let middle = &self.0[self.0.len() / 2];
        lost(
            Some(middle).filter(|point| element.excludes(point))?,
            "bottom on assuming the point".into(),
        )
    }
}

/// Whether a renaming leaves `var` without a value.
pub(super) fn is_freed(pairs: &[(Var, Var)], var: Var) -> bool {
    pairs.iter().any(|pair| pair.0 == var) && pairs.iter().all(|pair| pair.1 != var)
}
