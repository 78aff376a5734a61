//! The convex hull of two polyhedra.
//!
//! It is exact if both have few vertices and small numbers. Otherwise it leaves constraints out, takes
//! the hull of the rest, and adds every constraint of either side, relaxed until it holds on both.

use super::Blocks;
use super::cone::{Cone, Vector};
use crate::relational::convex::at_most_zero;
use crate::relational::convex_set::ConvexSet;
use crate::relational::domain::sorted;
use crate::relational::echelon::Echelon;
use crate::relational::graph::Graph;
use crate::relational::limits::{
    BLOCK_VARIABLES, HULL_COEFFICIENT, HULL_CONSTANT, HULL_GENERATORS,
};
use crate::relational::number::Number;
use crate::relational::system::complexity;
use crate::relational::{Comparison, Constraint, Linear, Var};

pub(super) fn constraints(a: &Blocks, b: &Blocks) -> Vec<Constraint> {
    let variables = sorted(a.variables().into_iter().chain(b.variables()));
    if variables.len() < 2 {
        return relaxed(a, b);
    }
    let is_near = |inequality: &Linear| inequality.constant().unsigned_abs() < HULL_CONSTANT;
    // A box has 2^n vertices, but only one without its upper bounds.
    let is_needed = |one: &Linear| is_near(one) && !matches!(one.terms(), [(_, 1)]);
    let (mut found, exact) = match faces([a, b], &variables, is_near) {
        Some(outcome) => outcome,
        None => match faces([a, b], &variables, is_needed) {
            Some((found, _)) => (found, false),
            None => (common_equalities(a, b), false),
        },
    };
    if !exact {
        found.splice(0..0, relaxed(a, b).into_iter().chain(differences(a, b)));
    }
    found
}

/// The faces of the hull of the equalities and the `chosen` inequalities, and whether that is all.
fn faces(
    sides: [&Blocks; 2],
    variables: &[Var],
    chosen: impl Fn(&Linear) -> bool,
) -> Option<(Vec<Constraint>, bool)> {
    if variables.len() > BLOCK_VARIABLES {
        return None;
    }
    // The last coordinate scales the others, so that a vertex is a ray too.
    let dimension = variables.len() + 1;
    let vector = |expression: &Linear| -> Vector {
        let numbers = variables.iter().map(|&var| expression.coefficient(var));
        numbers
            .chain([expression.constant()])
            .map(|number| Number::from(number).negated())
            .collect()
    };
    let mut exact = true;
    let mut generators = Cone::default();
    for side in sides {
        let mut constraints = Cone { lines: Vec::new(), rays: vec![vector(&Linear::from(-1))] };
        for system in side.blocks.iter().map(|block| &block.system) {
            exact &= system.inequalities.iter().all(&chosen);
            constraints.lines.extend(system.equalities.rows().map(vector));
            constraints
                .rays
                .extend(system.inequalities.iter().filter(|one| chosen(one)).map(vector));
        }
        let Cone { lines, rays } = constraints.dual(dimension, HULL_GENERATORS)?;
        generators.lines.extend(lines);
        generators.rays.extend(rays);
    }
    let Cone { lines, rays } = generators.dual(dimension, 2 * HULL_GENERATORS)?;
    let expression = |vector: &Vector| {
        let numbers = vector.iter().map(|number| number.negated().small());
        let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
        Linear::new(variables.iter().copied().zip(numbers.iter().copied()), numbers[dimension - 1])
    };
    let mut equalities = Echelon::default();
    for line in &lines {
        let row = expression(line);
        exact &= row.is_some();
        equalities.insert(&row.unwrap_or_default()).ok()?;
    }
    let mut found = equalities.constraints();
    for ray in &rays {
        let reduced = expression(ray).and_then(|face| equalities.reduce(&face));
        let face = reduced.map(|(face, _)| Constraint::new(face, Comparison::AtMost));
        let face = face.filter(|face| complexity(face.expression()).1 < HULL_COEFFICIENT);
        exact &= face.is_some();
        found.extend(face);
    }
    Some((found, exact))
}

fn common_equalities(a: &Blocks, b: &Blocks) -> Vec<Constraint> {
    let [a, b] = [a, b].map(|side| {
        let mut equalities = Echelon::default();
        side.blocks.iter().for_each(|block| equalities.append(&block.system.equalities));
        equalities
    });
    a.join(&b).map(|common| common.constraints()).unwrap_or_default()
}

fn relaxed(a: &Blocks, b: &Blocks) -> Vec<Constraint> {
    let relax = |inequality: Linear, other: &Blocks| {
        inequality.checked_offset(-other.upper(&inequality)?.max(0))
    };
    let sides = [(a, b), (b, a)].into_iter();
    let mut inequalities: Vec<_> = sides
        .flat_map(|(own, other)| {
            own.inequalities().into_iter().filter_map(move |one| relax(one, other))
        })
        .collect();
    inequalities.sort_by_key(complexity);
    at_most_zero(inequalities)
}

/// What zones find between variables whose bounds move together.
fn differences(a: &Blocks, b: &Blocks) -> Vec<Constraint> {
    let zone = |side: &Blocks| {
        let bounds = |var: Var| Constraint::within(var, side.bounds(&var.into()));
        let mut zone = Graph::<false>::default();
        zone.assume(&side.variables().into_iter().flat_map(bounds).collect::<Vec<_>>())
            .map(|()| zone)
    };
    let joined = zone(a).and_then(|a| a.join(&zone(b)?));
    joined.map(|joined| joined.constraints()).unwrap_or_default()
}
