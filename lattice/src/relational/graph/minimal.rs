//! The few constraints from which the rest of the graph follows.

use super::Graph;
use super::edges::{Edge, Literal};
use crate::relational::{Comparison, Constraint, Var};

impl<const SUMS: bool> Graph<SUMS> {
    pub(super) fn minimal(&self) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        let mut state = |edge: &Edge, comparison| {
            constraints.extend(edge.inequality().map(|sum| Constraint::new(sum, comparison)));
        };
        // A variable at a fixed distance from zero or from an earlier one needs only that equality.
        let mut fixed: Vec<Var> = Vec::new();
        for edge in self.edges.iter().filter(|edge| edge.to < edge.from && edge.from.sign() > 0) {
            if fixed.last() != Some(&edge.from.var())
                && edge
                    .limit
                    .checked_neg()
                    .is_some_and(|opposite| self.edge(-edge.from, -edge.to) == Some(opposite))
            {
                fixed.push(edge.from.var());
                state(edge, Comparison::Equal);
            }
        }
        let is_free = |literal: Literal| {
            literal.term().is_none_or(|(var, _)| fixed.binary_search(&var).is_err())
        };
        let free = |edge: &&Edge| edge.to < edge.from && is_free(edge.from) && is_free(edge.to);
        for edge in self.edges.iter().filter(free) {
            let is_detour = |first: &Edge| {
                let second = || self.edge(-first.to, edge.to)?.checked_add(first.limit);
                !first.is_bound()
                    && second().is_some_and(|sum| sum <= edge.limit)
                    && is_free(first.to)
            };
            if !self.row(edge.from).iter().any(is_detour) {
                state(edge, Comparison::AtMost);
            }
        }
        constraints
    }
}
