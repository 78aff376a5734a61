//! What the graph makes of expressions that are not edges.

use smallvec::SmallVec;

use super::Graph;
use super::edges::{Edge, Literal};
use crate::relational::convex_set::Empty;
use crate::relational::limits::PAIRED_TERMS;
use crate::relational::number::floor;
use crate::relational::simplex::Tableau;
use crate::relational::{Linear, Var};

/// A positive multiple of a literal.
struct Term {
    literal: Literal,
    weight: i128,
    bound: Option<i128>,
}

impl<const SUMS: bool> Graph<SUMS> {
    /// The greatest value of `sign * expression`.
    ///
    /// As the graph is closed, only the edges between the expression's own literals matter.
    pub(super) fn maximum(&self, expression: &Linear, sign: i128) -> Option<i128> {
        let mut total = expression.constant().checked_mul(sign)?;
        let literal = |&(var, factor): &(Var, i128)| Literal::new(var, factor.signum() * sign);
        match expression.terms() {
            [a @ (_, 1 | -1)] => return total.checked_add(self.bound(literal(a))?),
            [a @ (_, 1 | -1), b @ (_, 1 | -1)] => {
                return total.checked_add(self.sum(literal(a), literal(b))?);
            }
            _ => {}
        }
        let mut terms: SmallVec<[Term; 4]> = SmallVec::new();
        for term in expression.terms() {
            let (literal, weight) = (literal(term), term.1.checked_abs()?);
            terms.push(Term { literal, weight, bound: self.bound(literal) });
        }
        let mut pairs: SmallVec<[(usize, usize, i128); 4]> = SmallVec::new();
        for b in 0..terms.len().min(PAIRED_TERMS) {
            for a in (0..b).filter(|&a| Self::admits(terms[a].literal, terms[b].literal)) {
                pairs.extend(self.edge(terms[a].literal, terms[b].literal).map(|sum| (a, b, sum)));
            }
        }
        // Taking the best pair first is exact if all pairs share a term. Otherwise it is a matching.
        let is_centre = |at: usize| pairs.iter().all(|pair| pair.0 == at || pair.1 == at);
        if terms.len() <= PAIRED_TERMS && pairs.len() > 1 && !(0..terms.len()).any(is_centre) {
            let bounds = terms.iter().filter_map(|one| Some(Edge::bound(one.literal, one.bound?)));
            let edges = (pairs.iter()).map(|&(a, b, limit)| Edge {
                from: terms[a].literal,
                to: terms[b].literal,
                limit,
            });
            let system: Vec<_> = bounds.chain(edges).filter_map(|edge| edge.inequality()).collect();
            return total
                .checked_add(Tableau::new(&system).ok()?.maximum(expression.terms(), sign)?);
        }
        pairs.sort_by_key(|&(a, b, sum)| {
            let bounds = [terms[a].bound, terms[b].bound].into_iter().flatten();
            (bounds.clone().count(), bounds.fold(sum, i128::saturating_sub))
        });
        for (a, b, sum) in pairs {
            let shared = terms[a].weight.min(terms[b].weight);
            total = total.checked_add(shared.checked_mul(sum)?)?;
            terms[a].weight -= shared;
            terms[b].weight -= shared;
        }
        let mut rest = terms.iter().filter(|term| term.weight != 0);
        rest.try_fold(total, |total, term| total.checked_add(term.bound?.checked_mul(term.weight)?))
    }

    /// Assumes `inequality <= 0`, by bounding each of its literals and pairs with the rest of it.
    pub(super) fn restrict(&mut self, inequality: &Linear) -> Result<(), Empty> {
        let literal = |&(var, factor): &(Var, i128)| Literal::new(var, factor);
        match (inequality.terms(), inequality.constant().checked_neg()) {
            ([a @ (_, 1 | -1)], Some(limit)) => return self.add(Edge::bound(literal(a), limit)),
            ([a @ (_, 1 | -1), b @ (_, 1 | -1)], Some(limit))
                if Self::admits(literal(a), literal(b)) =>
            {
                return self.add(Edge { from: literal(a), to: literal(b), limit });
            }
            _ => {}
        }
        if self.maximum(inequality, -1).is_some_and(|slack| slack < 0) {
            return Err(Empty);
        }
        let terms = &inequality.terms()[..inequality.terms().len().min(PAIRED_TERMS)];
        let mut edges: SmallVec<[Edge; 8]> = SmallVec::new();
        let derive = |from: Literal, to: Literal, weight: i128| {
            let weight = weight.checked_abs()?;
            let part = Edge { from, to, limit: 0 }.inequality()?;
            let room = self.maximum(&part.combined(weight, inequality, -1)?, 1)?;
            Some(Edge { from, to, limit: floor(room, weight) })
        };
        edges.extend(terms.iter().filter_map(|a| derive(literal(a), Literal::ZERO, a.1)));
        for (at, a) in terms.iter().enumerate() {
            for b in terms[..at].iter().filter(|b| Self::admits(literal(a), literal(b))) {
                edges.extend(derive(literal(a), literal(b), a.1));
                if a.1.unsigned_abs() != b.1.unsigned_abs() {
                    edges.extend(derive(literal(a), literal(b), b.1));
                }
            }
        }
        edges.into_iter().try_for_each(|edge| self.add(edge))
    }

    /// The edges of `var` once it is given `value`. Each is as tight as can be, so none needs closing.
    pub(super) fn edges_of_value(&self, var: Var, value: &Linear) -> Vec<Edge> {
        let mut edges = Vec::new();
        for sign in [1, -1] {
            let from = Literal::new(var, sign);
            let mut partners: SmallVec<[Literal; 16]> = SmallVec::new();
            for &(read, factor) in value.terms().iter().take(PAIRED_TERMS) {
                let literal = Literal::new(read, factor.signum() * sign);
                partners.extend(self.row(literal).iter().map(|edge| edge.to).chain([-literal]));
            }
            partners.retain(|to| *to != Literal::ZERO && Self::admits(from, *to));
            partners.sort_unstable();
            partners.dedup();
            edges.extend(self.maximum(value, sign).map(|limit| Edge::bound(from, limit)));
            edges.extend(partners.into_iter().filter_map(|to| {
                let sum = value.combined(sign, &to.var().into(), to.sign())?;
                Some(Edge { from, to, limit: self.maximum(&sum, 1)? })
            }));
        }
        edges
    }
}
