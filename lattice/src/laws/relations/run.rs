//! Runs a program, and checks every law after each step.

use super::points::{Points, is_freed};
use super::steps::{Numbers, Program, Step, VARIABLES};
use crate::laws::Failure;
use crate::relational::{Bounds, Constraint, RelationalDomain, Var};

pub(super) fn boxed<D: RelationalDomain>(sides: &[Bounds; 4]) -> D {
    let mut element = D::top(());
    VARIABLES.iter().zip(sides).for_each(|(&var, &side)| element.assume_within(var, side));
    element
}

pub(super) fn result<D: RelationalDomain>(program: &Program) -> D {
    let [mut current, mut other] = program.boxes.each_ref().map(boxed::<D>);
    for step in &program.steps {
        step.apply(&mut current, &mut other);
    }
    current
}

/// The laws of top and bottom.
pub(super) fn extremes<D: RelationalDomain>() -> Result<(), Failure> {
    let (top, bottom) = (D::top(()), D::bottom(()));
    let broken = first_broken([
        ("top is top", top.is_top() && !top.is_bottom() && !top.leq(&bottom)),
        ("top mentions no variable", top.variables().is_empty()),
        ("bottom is bottom", bottom.is_bottom() && !bottom.is_top()),
        ("bottom has empty bounds", bottom.bounds(&VARIABLES[0].into()).is_empty()),
        (
            "the constraints of bottom give bottom",
            D::from_constraints(&bottom.constraints()).is_bottom(),
        ),
        (
            "assuming false gives bottom",
            D::from_constraints(&[Constraint::truth(false)]).is_bottom(),
        ),
    ]);
    broken
        .map_or(Ok(()), |law| Err(Failure::new(law, format!("top = {top:?}, bottom = {bottom:?}"))))
}

pub(super) fn check<D: RelationalDomain>(
    program: &Program,
    numbers: Numbers,
) -> Result<(), Failure> {
    let [mut current, mut other] = program.boxes.each_ref().map(boxed::<D>);
    let [mut points, mut other_points] = program.boxes.each_ref().map(Points::of_box);
    for (element, points, sides) in [(&current, &points, 0), (&other, &other_points, 1)] {
        if let Some(claim) = points.refute(element, &program.probes) {
            let text = format!(
                "{:?}, which gives {element:?}. This is false: {claim}",
                program.boxes[sides]
            );
            return Err(Failure::new("a box keeps every point", text));
        }
    }
    for (at, step) in program.steps.iter().enumerate() {
        let before = current.clone();
        let changed = step.apply(&mut current, &mut other);
        points.apply(step, &mut other_points);
        let broken = |law: &str, detail: String| {
            let (boxes, earlier) = (&program.boxes, &program.steps[..at]);
            let text = format!(
                "{step:?} on {before:?}, which gives {current:?}.{detail}\n\
                 The other element is {other:?}. Both come from {boxes:?} by {earlier:?}"
            );
            Err(Failure::new(law, text))
        };
        if let Some(claim) = points.refute(&current, &program.probes) {
            return broken(
                &format!("{} keeps every point", step.name()),
                format!(" This is false: {claim}."),
            );
        }
        if current.leq(&other)
            && let Some(claim) = points.refute(&other, &program.probes)
        {
            return broken(
                "a greater element has every point",
                format!(" The other says {claim}."),
            );
        }
        let exact = numbers == Numbers::Small;
        let law = of_any_element(&current, step).or_else(|| {
            changed
                .filter(|_| exact)
                .and_then(|said| of_order(step, [&before, &other, &current], said))
        });
        if let Some(law) = law {
            return broken(law, String::new());
        }
    }
    Ok(())
}

fn of_any_element<D: RelationalDomain>(element: &D, step: &Step) -> Option<&'static str> {
    let is_forgotten = |var: Var| match step {
        Step::Forget(lost) => var == *lost,
        Step::Project(kept) => !kept.contains(&var),
        Step::Rename(pairs) => is_freed(pairs, var),
        _ => false,
    };
    let (variables, constraints) = (element.variables(), element.constraints());
    let mut mentioned = constraints.iter().flat_map(|one| one.expression().variables());
    first_broken([
        ("order is reflexive", element.leq(&element.clone())),
        ("bottom is least", D::bottom(()).leq(element)),
        ("top is greatest", element.leq(&D::top(()))),
        ("only top is top", !element.is_top() || D::top(()).leq(element)),
        ("joining an element with itself changes nothing", !element.clone().join(element)),
        ("`variables` has those of the constraints", mentioned.all(|var| variables.contains(&var))),
        ("no variable is made up", variables.iter().all(|var| VARIABLES.contains(var))),
        ("a forgotten variable is not mentioned", !variables.iter().any(|&var| is_forgotten(var))),
    ])
}

/// The laws that overflow may break without harm.
fn of_order<D: RelationalDomain>(
    step: &Step,
    [a, b, result]: [&D; 3],
    changed: bool,
) -> Option<&'static str> {
    let (covers, lowers) = (a.leq(result) && b.leq(result), result.leq(a));
    let reports = changed == (result != a);
    first_broken(match step {
        Step::Join => [("join is an upper bound", covers), ("join reports change", reports)],
        Step::Meet => [("meet lowers", lowers), ("meet reports change", reports)],
        Step::Narrow => [("narrowing lowers", lowers), ("narrowing reports change", reports)],
        _ => [("widening is an upper bound", covers), ("widening reports change", reports)],
    })
}

fn first_broken<const N: usize>(laws: [(&'static str, bool); N]) -> Option<&'static str> {
    laws.into_iter().find(|law| !law.1).map(|law| law.0)
}
