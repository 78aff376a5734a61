//! Random programs over four variables.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::relational::{Bounds, Comparison, Constraint, Linear, RelationalDomain, Var};

/// With gaps, and with the variable that `assign_all` would otherwise take as its spare one.
pub(super) const VARIABLES: [Var; 4] = [Var(0), Var(1), Var(7), Var(u32::MAX)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    Small,
    /// Some are near the ends of machine types, where a domain may lose constraints.
    Large,
}

/// A program works on a current element, and has another for the operations that take two.
#[derive(Clone, Debug)]
pub(super) struct Program {
    pub boxes: [[Bounds; 4]; 2],
    pub steps: Vec<Step>,
    /// Expressions whose bounds are asked for after each step.
    pub probes: Vec<Linear>,
    /// For widening, when the steps are the body of a loop.
    pub thresholds: Vec<Constraint>,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Assign(Var, Linear),
    AssignAll(Vec<(Var, Linear)>),
    Assume(Constraint),
    AssumeAll(Vec<Constraint>),
    Forget(Var),
    Project(Vec<Var>),
    Rename(Vec<(Var, Var)>),
    Join,
    Meet,
    Widen,
    WidenWithThresholds(Vec<Constraint>),
    Narrow,
    /// Exchanges the two elements.
    Swap,
    /// Makes the other element a copy of the current one.
    Copy,
}

impl Step {
    /// Gives what an operation of the lattice says about change.
    pub fn apply<D: RelationalDomain>(&self, current: &mut D, other: &mut D) -> Option<bool> {
        match self {
            Self::Assign(var, value) => current.assign(*var, value),
            Self::AssignAll(assignments) => current.assign_all(assignments),
            Self::Assume(constraint) => current.assume(constraint),
            Self::AssumeAll(constraints) => current.assume_all(constraints),
            Self::Forget(var) => current.forget(*var),
            Self::Project(kept) => current.project(|var| kept.contains(&var)),
            Self::Rename(pairs) => current.rename(pairs),
            Self::Join => return Some(current.join(other)),
            Self::Meet => return Some(current.meet(other)),
            Self::Widen => return Some(current.widen(other)),
            Self::WidenWithThresholds(all) => {
                return Some(current.widen_with_thresholds(other, all));
            }
            Self::Narrow => return Some(current.narrow(other)),
            Self::Swap => std::mem::swap(current, other),
            Self::Copy => other.clone_from(current),
        }
        None
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Assign(..) => "assign",
            Self::AssignAll(_) => "assign_all",
            Self::Assume(_) => "assume",
            Self::AssumeAll(_) => "assume_all",
            Self::Forget(_) => "forget",
            Self::Project(_) => "project",
            Self::Rename(_) => "rename",
            Self::Join => "join",
            Self::Meet => "meet",
            Self::Widen => "widen",
            Self::WidenWithThresholds(_) => "widen_with_thresholds",
            Self::Narrow => "narrow",
            Self::Swap | Self::Copy => "clone",
        }
    }
}

/// Mostly from `small`, and for large numbers one time in `rarity` near the end of a type.
fn number(numbers: Numbers, small: BoxedStrategy<i128>, rarity: u32) -> BoxedStrategy<i128> {
    if numbers == Numbers::Small {
        return small;
    }
    let ends =
        vec![1 << 31, 1 << 63, -(1 << 63), 1 << 64, 1 << 126, -(1 << 126), i128::MAX, i128::MIN];
    let large = (select(ends), -1..=1i128).prop_map(|(end, offset)| end.saturating_add(offset));
    prop_oneof![rarity - 1 => small, 1 => large].boxed()
}

fn variables(most: usize) -> impl Strategy<Value = Vec<Var>> {
    subsequence(VARIABLES.to_vec(), 0..=most).prop_shuffle()
}

fn linear(numbers: Numbers) -> impl Strategy<Value = Linear> {
    let factor = number(numbers, select(vec![1, -1, 1, -1, 1, -1, 2, -2, 3, -4]).boxed(), 10);
    let count = select(vec![1, 2, 2, 2, 1, 3, 3, 4, 0]);
    let order = Just(VARIABLES.to_vec()).prop_shuffle();
    (count, order, vec(factor, 4), number(numbers, (-4..=4i128).boxed(), 4)).prop_map(
        |(count, order, factors, constant)| {
            Linear::new(order.into_iter().zip(factors).take(count), constant).unwrap_or_default()
        },
    )
}

fn constraint(numbers: Numbers) -> impl Strategy<Value = Constraint> {
    use Comparison::{AtMost, Equal, Unequal};
    let comparison = select(vec![AtMost, AtMost, AtMost, AtMost, Equal, Unequal]);
    (linear(numbers), comparison).prop_map(|(sum, comparison)| Constraint::new(sum, comparison))
}

fn bounds(numbers: Numbers) -> impl Strategy<Value = Bounds> {
    let lower = number(numbers, (-3..=2i128).boxed(), 6);
    let length = number(numbers, select(vec![0, 0, 1, 2, 4]).boxed(), 4);
    (lower, length, 0..8).prop_map(|(lower, length, shape)| match shape {
        5 => Bounds::at_least(lower),
        6 => Bounds::at_most(lower),
        7 => Bounds::ALL,
        _ => Bounds::between(lower, lower.saturating_add(length.saturating_abs())),
    })
}

fn step(numbers: Numbers) -> impl Strategy<Value = Step> {
    let var = || select(VARIABLES.to_vec());
    let constraints = || vec(constraint(numbers), 0..4);
    prop_oneof![
        5 => (var(), linear(numbers)).prop_map(|(var, value)| Step::Assign(var, value)),
        5 => constraint(numbers).prop_map(Step::Assume),
        1 => var().prop_map(Step::Forget),
        1 => (variables(4), vec(linear(numbers), 4))
            .prop_map(|(targets, values)| Step::AssignAll(targets.into_iter().zip(values).collect())),
        1 => constraints().prop_map(Step::AssumeAll),
        1 => variables(3).prop_map(Step::Project),
        1 => (variables(4), variables(4))
            .prop_map(|(old, new)| Step::Rename(old.into_iter().zip(new).collect())),
        1 => constraints().prop_map(Step::WidenWithThresholds),
        5 => select(vec![Step::Join, Step::Join, Step::Meet, Step::Widen, Step::Narrow]),
        3 => select(vec![Step::Swap, Step::Copy]),
    ]
}

pub(super) fn program(numbers: Numbers) -> BoxedStrategy<Program> {
    let sides = || [(); 4].map(|()| bounds(numbers));
    let (probes, thresholds) = (vec(linear(numbers), 0..4), vec(constraint(numbers), 0..4));
    ([sides(), sides()], vec(step(numbers), 0..12), probes, thresholds)
        .prop_map(|(boxes, steps, probes, thresholds)| Program { boxes, steps, probes, thresholds })
        .boxed()
}
