//! Zones and octagons, as one sparse graph that is always closed.
//!
//! An edge bounds the sum of two literals, where a literal is a variable or its negation (Miné, "The
//! octagon abstract domain", 2006). Zones have only the edges between opposite signs. A sum that the
//! bounds of its literals imply has no edge, so bounded variables cost nothing until they are related
//! (Gange and others, "Exploiting sparsity in difference-bound matrices", 2016).

mod edges;
mod linear;
mod minimal;

use self::edges::{Edge, Literal};
use super::convex_set::{ConvexSet, Empty};
use super::limits::RELATED_VARIABLES;
use super::{Bounds, Constraint, Linear, Var};

/// `SUMS` admits `x + y <= c` and `-x - y <= c`.
#[derive(Clone, Default)]
pub(super) struct Graph<const SUMS: bool> {
    /// Sorted, with each relation in both directions.
    edges: Vec<Edge>,
}

impl<const SUMS: bool> ConvexSet for Graph<SUMS> {
    fn bounds(&self, expression: &Linear) -> Bounds {
        let lower = self.maximum(expression, -1).and_then(i128::checked_neg);
        Bounds { lower, upper: self.upper(expression) }
    }

    fn upper(&self, expression: &Linear) -> Option<i128> {
        self.maximum(expression, 1)
    }

    fn assume(&mut self, constraints: &[Constraint]) -> Result<(), Empty> {
        let is_edge = |constraint: &&Constraint| match *constraint.expression().terms() {
            [(_, a), (_, b)] => a.unsigned_abs() == 1 && (b == -a || SUMS && b == a),
            ref terms => terms.len() < 2,
        };
        // What the graph holds exactly comes first, since it helps with the rest.
        let (exact, rest) = (constraints.iter().filter(is_edge), constraints.iter());
        let ordered = exact.chain(rest.filter(|constraint| !is_edge(constraint)));
        let mut halves = ordered.flat_map(|constraint| constraint.halves(|_| Bounds::ALL));
        halves.try_for_each(|half| self.restrict(&half))
    }

    fn assign(&mut self, var: Var, value: &Linear) -> Result<(), Empty> {
        if value.terms() == [(var, 1)] {
            self.shift(var, value.constant());
            return Ok(());
        }
        let mut edges = self.edges_of_value(var, value);
        self.project(&|other| other != var)?;
        self.keep_within_limit(&mut edges);
        self.insert(edges)
    }

    fn project(&mut self, keep: &impl Fn(Var) -> bool) -> Result<(), Empty> {
        self.edges.retain(|edge| keep(edge.from.var()) && (edge.is_bound() || keep(edge.to.var())));
        Ok(())
    }

    fn rename(&mut self, name: &impl Fn(Var) -> Var) {
        for edge in &mut self.edges {
            (edge.from, edge.to) = (edge.from.renamed(name), edge.to.renamed(name));
        }
        self.edges.sort();
    }

    fn join(&self, other: &Self) -> Result<Self, Empty> {
        let mut edges = Vec::new();
        let (mut risen, mut fallen) = (Vec::new(), Vec::new());
        for own in self.edges.iter().filter(|edge| edge.is_bound()) {
            let Some(theirs) = other.bound(own.from) else { continue };
            edges.push(Edge { limit: own.limit.max(theirs), ..*own });
            if theirs != own.limit {
                if theirs > own.limit { &mut risen } else { &mut fallen }.push(own.from);
            }
        }
        // Where one bound rises and another falls, their sum rises by less than the new bounds say.
        risen.truncate(RELATED_VARIABLES);
        fallen.truncate(RELATED_VARIABLES);
        let implied = risen.iter().flat_map(|&a| fallen.iter().map(move |&b| (a, b)));
        let only_theirs = other.relations().filter(|edge| self.edge(edge.from, edge.to).is_none());
        let stated = self.relations().chain(only_theirs).map(|edge| (edge.from, edge.to));
        for (from, to) in stated.chain(implied.filter(|&(a, b)| Self::admits(a, b))) {
            if let (Some(own), Some(theirs)) = (self.sum(from, to), other.sum(from, to)) {
                edges.push(Edge { from, to, limit: own.max(theirs) });
            }
        }
        let mut joined = Self::default();
        joined.keep_within_limit(&mut edges);
        joined.insert(edges)?;
        Ok(joined)
    }

    fn is_within(&self, other: &Self) -> bool {
        let mut own = self.edges.iter().peekable();
        other.edges.iter().filter(|edge| edge.to < edge.from).all(|theirs| {
            while own.next_if(|edge| edge.key() < theirs.key()).is_some() {}
            match own.next_if(|edge| edge.key() == theirs.key()) {
                Some(edge) => edge.limit <= theirs.limit,
                None => self.implied(theirs.from, theirs.to).is_some_and(|sum| sum <= theirs.limit),
            }
        })
    }

    fn mentions(&self, var: Var) -> bool {
        [1, -1].into_iter().any(|sign| !self.row(Literal::new(var, sign)).is_empty())
    }

    fn variables(&self) -> Vec<Var> {
        let rows = self.edges.chunk_by(|a, b| a.from.var() == b.from.var());
        rows.map(|row| row[0].from.var()).collect()
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.minimal()
    }

    fn inequalities(&self) -> Vec<Linear> {
        self.edges.iter().filter(|edge| edge.to < edge.from).filter_map(Edge::inequality).collect()
    }
}
