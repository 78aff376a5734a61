//! What the library says of one result.

use anyhow::{Result, ensure};
use tarski_lattice::relational::{Bounds, Comparison, Constraint, Linear, RelationalDomain, Var};

use super::library::{Polyhedron, Ppl};
use super::{OLD, VARIABLES};

/// The search for an integer point stays this close to zero, so that it ends.
const WINDOW: i128 = 30;

/// Which constraints a domain can state.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Differences,
    Sums,
    Equalities,
    Any,
    /// A product promises the best bounds of its own constraints, but no best operations.
    Product,
}

impl Form {
    pub fn states(self, constraint: &Constraint) -> bool {
        match self {
            Self::Any => true,
            Self::Equalities => constraint.comparison() == Comparison::Equal,
            _ => self.directions().iter().any(|one| one.terms() == constraint.expression().terms()),
        }
    }

    fn directions(self) -> Vec<Linear> {
        let variables = || (0..VARIABLES).map(Var);
        let pairs = variables().flat_map(|a| (0..a.0).map(move |b| (a, Var(b))));
        let differences = variables().map(Linear::from).chain(pairs.clone().map(|(a, b)| a - b));
        let one_way: Vec<_> = match self {
            Self::Differences => differences.collect(),
            Self::Sums => differences.chain(pairs.map(|(a, b)| a + b)).collect(),
            _ => Vec::new(),
        };
        one_way.into_iter().flat_map(|direction| [-&direction, direction]).collect()
    }
}

/// The true result of an operation: the integer points of any piece, whatever `OLD` holds.
pub struct Exact {
    pub pieces: Vec<Vec<Constraint>>,
    /// Whether the operation should give the best element.
    pub best: bool,
}

impl Exact {
    pub fn check<D: RelationalDomain>(&self, ppl: &Ppl, result: &D, form: Form) -> Result<()> {
        let constraints = result.constraints();
        let mut hull = ppl.polyhedron(&[Constraint::truth(false)]);
        for piece in &self.pieces {
            for inequality in constraints.iter().flat_map(|one| one.inequalities(|_| Bounds::ALL)) {
                ensure!(holds(ppl, piece, &inequality), "{inequality} <= 0 is false");
            }
            hull.join(&ppl.polyhedron(piece));
        }
        if !self.best || form == Form::Product || result.is_bottom() {
            return Ok(());
        }
        hull.forget(OLD);
        ensure!(!hull.is_empty(), "the result should be bottom");
        let own = ppl.polyhedron(&constraints);
        // A polyhedron does not take in a constraint that all its integer points already meet.
        let is_met = |piece: &Vec<Constraint>| {
            let mut claims = piece.iter().flat_map(|one| one.inequalities(|_| Bounds::ALL));
            claims.all(|claim| holds(ppl, &constraints, &claim))
        };
        let is_best = || hull.contains(&own) || self.pieces.iter().any(is_met);
        ensure!(form != Form::Any || is_best(), "a constraint is lost");
        let is_flat = own.affine_dimension() <= hull.affine_dimension();
        ensure!(form != Form::Equalities || is_flat, "an equality is lost");
        form.directions().iter().try_for_each(|direction| is_tight(&hull, result, direction))
    }
}

/// Checks `bounds` and `leq` against the elements' own constraints.
pub fn check_answers<D: RelationalDomain>(
    ppl: &Ppl,
    element: &D,
    other: &D,
    probes: &[Linear],
) -> Result<()> {
    let (constraints, others) = (element.constraints(), other.constraints());
    let polyhedron = ppl.polyhedron(&constraints);
    for probe in probes {
        let bounds = element.bounds(probe);
        let claims = Constraint::within(probe, bounds).flat_map(|one| one.inequalities(|_| bounds));
        for claim in claims {
            ensure!(holds(ppl, &constraints, &claim), "{probe} is not within {bounds}");
        }
        is_tight(&polyhedron, element, probe)?;
    }
    if element.leq(other) {
        let mut claims = others.iter().flat_map(|one| one.inequalities(|_| Bounds::ALL));
        ensure!(claims.all(|claim| holds(ppl, &constraints, &claim)), "it is not below the other");
    } else {
        ensure!(!ppl.polyhedron(&others).contains(&polyhedron), "it is below the other");
    }
    Ok(())
}

fn is_tight<D: RelationalDomain>(
    exact: &Polyhedron,
    element: &D,
    direction: &Linear,
) -> Result<()> {
    if let Some(maximum) = exact.maximum(direction) {
        let bounds = element.bounds(direction);
        let is_within = bounds.is_within(Bounds::at_most(maximum));
        ensure!(is_within, "{direction} is at most {maximum}, but its bounds are {bounds}");
    }
    Ok(())
}

/// Whether `inequality` is at most zero at the integer points of `constraints`.
fn holds(ppl: &Ppl, constraints: &[Constraint], inequality: &Linear) -> bool {
    let mut broken = constraints.to_vec();
    broken.extend(Constraint::less(0, inequality));
    if ppl.polyhedron(&broken).is_empty() {
        return true;
    }
    let window = Bounds::between(-WINDOW, WINDOW);
    broken.extend((0..=OLD.0).flat_map(|var| Constraint::within(Var(var), window)));
    !ppl.polyhedron(&broken).has_integer_point()
}
