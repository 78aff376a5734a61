//! Rising chains that widening must cut short.

use super::points::{Point, pinned};
use super::run::boxed;
use super::steps::{Program, VARIABLES};
use crate::laws::Failure;
use crate::relational::{Constraint, RelationalDomain};

/// More changes than this count as a chain that does not end.
const MOST_CHANGES: i128 = 64;

/// Widens by one point after another.
pub(super) fn walks<D: RelationalDomain>() -> Result<(), Failure> {
    type Walk = fn(i128) -> Point;
    let walks: [(&str, Walk); 4] = [
        ("a line", |k| [k, 2 * k, -k, 0]),
        ("a parabola", |k| [k, k * k, k * k * k, -k]),
        ("a spiral", |k| [[k, 0, -k, 0][k as usize % 4], [0, k, 0, -k][k as usize % 4], k % 3, k]),
        // Each point breaks one bound, which closure then restores from the other.
        ("a staircase", |k| [k + k % 2, k + 1 - k % 2, 0, 0]),
    ];
    let [x, y, ..] = VARIABLES;
    let near = [Constraint::at_most(x, y + 1), Constraint::at_most(y, x + 1)];
    let near: Vec<_> = near.into_iter().flatten().collect();
    for ((name, walk), thresholds) in walks.iter().flat_map(|walk| [(walk, &[][..]), (walk, &near)])
    {
        let point = |k| D::from_constraints(&pinned(&walk(k)));
        let mut element = point(0);
        element.join(&point(1));
        let changes = (2..2 * MOST_CHANGES).filter(|&k| widen(&mut element, &point(k), thresholds));
        if changes.count() as i128 > MOST_CHANGES {
            let text = format!(
                "the points of {name} with thresholds {thresholds:?}, which reach {element:?}"
            );
            return Err(Failure::new("widening ends", text));
        }
    }
    Ok(())
}

/// Takes `program` as the body of a loop.
pub(super) fn repeat<D: RelationalDomain>(program: &Program) -> Result<(), Failure> {
    let Program { boxes, steps, thresholds, .. } = program;
    let [mut head, other] = program.boxes.each_ref().map(boxed::<D>);
    for _ in 0..MOST_CHANGES {
        let (mut current, mut other) = (head.clone(), other.clone());
        for step in &program.steps {
            step.apply(&mut current, &mut other);
        }
        if !widen(&mut head, &current, thresholds) {
            return Ok(());
        }
    }
    let text = format!(
        "the loop {steps:?} from {boxes:?} with thresholds {thresholds:?}, which reaches {head:?}"
    );
    Err(Failure::new("widening ends", text))
}

fn widen<D: RelationalDomain>(element: &mut D, newer: &D, thresholds: &[Constraint]) -> bool {
    match thresholds {
        [] => element.widen(newer),
        _ => element.widen_with_thresholds(newer, thresholds),
    }
}
