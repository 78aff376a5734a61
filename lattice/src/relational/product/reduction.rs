//! What the two parts of a product say together, and how each learns it.

use super::{Reduced, Stage};
use crate::Bounded;
use crate::relational::convex_set::Empty;
use crate::relational::domain::sorted;
use crate::relational::limits::{BLOCK_INEQUALITIES, BLOCK_VARIABLES, REDUCED_VARIABLES};
use crate::relational::simplex::Tableau;
use crate::relational::system::{System, complexity, components};
use crate::relational::{Bounds, Comparison, Constraint, Linear, RelationalDomain, Var};

fn variables(constraints: &[Constraint]) -> impl Iterator<Item = Var> {
    constraints.iter().flat_map(|constraint| constraint.expression().variables())
}

/// Constraints that share variables, directly or through one another.
struct Cluster {
    variables: Vec<Var>,
    constraints: Vec<Constraint>,
}

impl Cluster {
    fn solve(&self) -> Result<(System, Tableau), Empty> {
        let system = System::new(&self.constraints)?;
        let tableau = Tableau::new(&system.inequalities)?;
        Ok((system, tableau))
    }
}

impl<A: RelationalDomain, B: RelationalDomain> Reduced<A, B> {
    /// What only the second part knows.
    fn extra(&self) -> Vec<Constraint> {
        let mut constraints = self.second.constraints();
        constraints.retain(|constraint| !self.first.entails(constraint));
        constraints
    }

    /// The clusters that hold some of `extra`, with what the first part says of their variables and
    /// of those of `question`.
    fn clusters(&self, extra: Vec<Constraint>, question: &Linear) -> Vec<Cluster> {
        let relevant = sorted(variables(&extra).chain(question.variables()));
        let mut first = self.first.clone();
        first.project(|var| relevant.binary_search(&var).is_ok());
        let known = first.constraints();
        let all = extra.iter().chain(&known);
        let groups = all.clone().map(Constraint::expression).chain([question]);
        let clusters =
            components(groups.map(Linear::variables)).into_iter().filter_map(|variables| {
                let is_inside = |one: &&Constraint| {
                    one.expression().variables().next().is_some_and(|var| variables.contains(&var))
                };
                extra.iter().find(is_inside).filter(|_| variables.len() <= BLOCK_VARIABLES)?;
                Some(Cluster {
                    constraints: all.clone().filter(is_inside).cloned().collect(),
                    variables,
                })
            });
        clusters.collect()
    }

    /// Bounds of `expression`, of which the `wanted` ends, lower first, use both parts together.
    pub(super) fn joint_bounds(&self, expression: &Linear, wanted: [bool; 2]) -> Bounds {
        let apart = self.first.bounds(expression).intersection(self.second.bounds(expression));
        if apart.is_empty() || apart.as_constant().is_some() {
            return apart;
        }
        let extra = self.extra();
        if extra.is_empty() || expression.variables().any(|var| self.is_free(var, &extra)) {
            return apart;
        }
        let is_asked =
            |one: &Cluster| expression.variables().any(|var| one.variables.contains(&var));
        match self.clusters(extra, expression).into_iter().find(is_asked).map(|one| one.solve()) {
            Some(Ok((system, mut tableau))) => {
                apart.intersection(system.bounds(&mut tableau, expression, wanted))
            }
            Some(Err(Empty)) => Bounds::EMPTY,
            None => apart,
        }
    }

    fn is_free(&self, var: Var, extra: &[Constraint]) -> bool {
        variables(extra).all(|other| other != var) && !self.first.variables().contains(&var)
    }

    pub(super) fn reduced(&self) -> Self {
        let mut reduced = self.clone();
        if self.is_bottom() || self.stage != Stage::Reduced {
            reduced.reduce(|_| true);
            reduced.stage = Stage::Reduced;
        }
        reduced
    }

    /// Reduces if a variable that `is_lost` ties the parts together, and says whether it did.
    pub(super) fn reduce_before_losing(
        &mut self,
        is_lost: impl Fn(Var) -> bool,
        is_wanted: impl Fn(Var) -> bool,
    ) -> bool {
        let needed = self.stage != Stage::Reduced
            && self.second.variables().into_iter().any(&is_lost)
            && variables(&self.extra()).any(&is_lost);
        if needed {
            self.reduce(is_wanted);
        }
        needed
    }

    /// Tells each part the other's constraints, and the first part the bounds and differences of the
    /// wanted variables that follow from both.
    pub(super) fn reduce(&mut self, is_wanted: impl Fn(Var) -> bool) {
        if self.is_bottom() || self.teach_first(is_wanted).is_err() {
            *self = Self::bottom(());
            return;
        }
        self.second.assume_all(&self.first.constraints());
        if self.is_bottom() {
            *self = Self::bottom(());
        }
    }

    fn teach_first(&mut self, is_wanted: impl Fn(Var) -> bool) -> Result<(), Empty> {
        self.first.assume_all(&self.extra());
        let extra = self.extra();
        if extra.is_empty() {
            return Ok(());
        }
        for cluster in self.clusters(extra, &Linear::default()) {
            let (system, mut tableau) = cluster.solve()?;
            let wanted: Vec<_> =
                cluster.variables.into_iter().filter(|&var| is_wanted(var)).collect();
            let paired = &wanted[..wanted.len().min(REDUCED_VARIABLES)];
            let differences = (paired.iter().enumerate())
                .flat_map(|(at, &a)| paired[..at].iter().map(move |&b| a - b));
            for expression in wanted.iter().map(|&var| var.into()).chain(differences) {
                let bounds = system.bounds(&mut tableau, &expression, [true, true]);
                if !self.first.bounds(&expression).is_within(bounds) {
                    Constraint::within(expression, bounds).for_each(|one| self.first.assume(&one));
                }
            }
        }
        Ok(())
    }

    /// The constraints of both parts, without the inequalities that the rest imply.
    pub(super) fn joint_constraints(&self) -> Result<Vec<Constraint>, Empty> {
        if self.is_bottom() {
            return Err(Empty);
        }
        let (mut constraints, extra) = (self.first.constraints(), self.extra());
        if extra.is_empty() {
            return Ok(constraints);
        }
        constraints.extend(extra);
        let weight = |one: &Constraint| {
            let sum = one.expression();
            let is_equal = one.comparison() == Comparison::Equal;
            (!is_equal, complexity(sum), sum.constant().unsigned_abs())
        };
        constraints.sort_by_key(weight);
        // Each stays as its part wrote it, so that the same part can take it in again.
        let mut system = System::default();
        let mut rows = Vec::new();
        let mut kept = Vec::new();
        for constraint in constraints {
            let reduced = system.equalities.reduce(constraint.expression());
            let reduced = reduced.map(|(sum, _)| Constraint::new(sum, constraint.comparison()));
            match (constraint.comparison(), reduced) {
                (_, Some(reduced)) if reduced == Constraint::truth(true) => continue,
                (Comparison::Equal, _) => system.equalities.insert(constraint.expression())?,
                (Comparison::AtMost, Some(reduced)) if rows.len() < BLOCK_INEQUALITIES => {
                    system.inequalities.push(reduced.into_expression());
                    rows.push(kept.len());
                }
                _ => {}
            }
            kept.push(constraint);
        }
        if system.variables().len() <= BLOCK_VARIABLES {
            let mut tableau = Tableau::new(&system.inequalities)?;
            for at in (0..rows.len()).rev().filter(|&at| tableau.drop_if_redundant(at)) {
                kept.remove(rows[at]);
            }
        }
        Ok(kept)
    }
}
