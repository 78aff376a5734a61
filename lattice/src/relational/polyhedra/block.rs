//! One block of a polyhedron: its bounds and its projections.

use std::sync::OnceLock;

use crate::relational::convex_set::{ConvexSet, Empty};
use crate::relational::limits::PROJECTED_INEQUALITIES;
use crate::relational::simplex::Tableau;
use crate::relational::system::System;
use crate::relational::{Bounds, Linear, Var};

pub(super) struct Block {
    /// In rising order, and not empty.
    pub variables: Vec<Var>,
    pub system: System,
    tableau: OnceLock<Option<Tableau>>,
}

impl Block {
    /// The part of `whole` that is about `variables`.
    pub fn new(whole: &System, variables: Vec<Var>) -> Self {
        let is_inside = |one: &&Linear| one.variables().all(|var| variables.contains(&var));
        let inequalities = whole.inequalities.iter().filter(is_inside).cloned().collect();
        let system = System { equalities: whole.equalities.part(&variables), inequalities };
        Self { variables, system, tableau: OnceLock::new() }
    }

    pub fn mentions(&self, var: Var) -> bool {
        self.variables.contains(&var)
    }

    /// The `wanted` ends of `expression`, lower first.
    pub fn bounds(&self, expression: &Linear, wanted: [bool; 2]) -> Bounds {
        let inequalities = &self.system.inequalities;
        if inequalities.iter().all(|one| matches!(one.terms(), [(_, 1 | -1)])) {
            return self.system.bounds_with(expression, |direction| {
                let limit = |term| inequalities.iter().find(|one| one.terms() == [term]);
                direction.bounds(|var| Bounds {
                    lower: limit((var, -1)).map(Linear::constant),
                    upper: limit((var, 1)).and_then(|one| one.constant().checked_neg()),
                })
            });
        }
        match self.tableau.get_or_init(|| Tableau::new(inequalities).ok()) {
            Some(tableau) => self.system.bounds(&mut tableau.clone(), expression, wanted),
            None => Bounds::EMPTY,
        }
    }

    /// Eliminates variables by an equality where there is one, and else as Fourier and Motzkin do.
    pub fn projected(&self, keep: &impl Fn(Var) -> bool) -> Result<System, Empty> {
        let mut system = self.system.clone();
        let mut dropped: Vec<_> =
            self.variables.iter().copied().filter(|&var| !keep(var)).collect();
        while let Some(at) = (0..dropped.len()).min_by_key(|&at| cost(&system, dropped[at])) {
            let var = dropped.remove(at);
            let solved = system.equalities.remove(var)?;
            let mentioning = system.inequalities.extract_if(.., |one| one.coefficient(var) != 0);
            let (above, below): (Vec<_>, Vec<_>) =
                mentioning.partition(|one| one.coefficient(var) > 0);
            if let Some(row) = solved {
                let rewritten =
                    above.iter().chain(&below).filter_map(|one| one.eliminate(var, &row));
                system.inequalities.extend(rewritten);
                system.normalise()?;
            } else if !above.is_empty() && !below.is_empty() {
                for upper in above.iter().take(PROJECTED_INEQUALITIES) {
                    let lower = below.iter().take(PROJECTED_INEQUALITIES);
                    system
                        .inequalities
                        .extend(lower.filter_map(|lower| upper.eliminate(var, lower)));
                }
                system.minimise()?;
            }
        }
        Ok(system)
    }
}

/// Orders variables by the work that eliminating them takes.
fn cost(system: &System, var: Var) -> (bool, bool, usize) {
    let count = |sign| {
        system.inequalities.iter().filter(|one| one.coefficient(var).signum() == sign).count()
    };
    (!system.equalities.is_pivot(var), !system.equalities.mentions(var), count(1) * count(-1))
}
