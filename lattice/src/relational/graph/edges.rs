//! The edges of the graph, and incremental closure.

use std::ops::Neg;

use smallvec::SmallVec;

use super::Graph;
use crate::relational::convex_set::Empty;
use crate::relational::limits::RELATED_VARIABLES;
use crate::relational::{Linear, Var};

/// A variable, its negation, or zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u64);

impl Literal {
    pub const ZERO: Self = Self(0);

    pub fn new(var: Var, sign: i128) -> Self {
        Self((u64::from(var.0) + 1) << 1 | u64::from(sign < 0))
    }

    pub fn var(self) -> Var {
        Var(((self.0 >> 1) - 1) as u32)
    }

    pub fn sign(self) -> i128 {
        if self.0 & 1 == 0 { 1 } else { -1 }
    }

    pub fn term(self) -> Option<(Var, i128)> {
        (self != Self::ZERO).then(|| (self.var(), self.sign()))
    }

    pub fn renamed(self, name: impl Fn(Var) -> Var) -> Self {
        self.term().map_or(self, |(var, sign)| Self::new(name(var), sign))
    }
}

impl Neg for Literal {
    type Output = Self;

    fn neg(self) -> Self {
        if self == Self::ZERO { self } else { Self(self.0 ^ 1) }
    }
}

/// `from + to <= limit`. It is a bound if `to` is zero, and otherwise a relation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edge {
    pub from: Literal,
    pub to: Literal,
    pub limit: i128,
}

impl Edge {
    pub fn bound(from: Literal, limit: i128) -> Self {
        Self { from, to: Literal::ZERO, limit }
    }

    pub fn key(&self) -> u128 {
        u128::from(self.from.0) << 64 | u128::from(self.to.0)
    }

    pub fn is_bound(&self) -> bool {
        self.to == Literal::ZERO
    }

    pub fn inequality(&self) -> Option<Linear> {
        Linear::new(self.to.term().into_iter().chain(self.from.term()), self.limit.checked_neg()?)
    }
}

impl<const SUMS: bool> Graph<SUMS> {
    pub(super) fn admits(a: Literal, b: Literal) -> bool {
        a.var() != b.var() && (SUMS || a.sign() != b.sign())
    }

    pub(super) fn edge(&self, from: Literal, to: Literal) -> Option<i128> {
        let key = Edge { from, to, limit: 0 }.key();
        self.edges.binary_search_by_key(&key, Edge::key).ok().map(|at| self.edges[at].limit)
    }

    pub(super) fn bound(&self, literal: Literal) -> Option<i128> {
        self.edge(literal, Literal::ZERO)
    }

    /// What the bounds alone say of `a + b`.
    pub(super) fn implied(&self, a: Literal, b: Literal) -> Option<i128> {
        self.bound(a)?.checked_add(self.bound(b)?)
    }

    /// The least known limit of `a + b`.
    pub(super) fn sum(&self, a: Literal, b: Literal) -> Option<i128> {
        self.edge(a, b).or_else(|| self.implied(a, b))
    }

    /// The edges from `literal`, with its bound first.
    pub(super) fn row(&self, literal: Literal) -> &[Edge] {
        let rest = &self.edges[self.edges.partition_point(|edge| edge.from < literal)..];
        &rest[..rest.iter().take_while(|edge| edge.from == literal).count()]
    }

    /// Each relation once.
    pub(super) fn relations(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(|edge| edge.from < edge.to)
    }

    /// Adds one edge and all that follows. As the graph was closed, no path needs the edge twice.
    pub(super) fn add(&mut self, new: Edge) -> Result<(), Empty> {
        let Edge { from, to, limit } = new;
        if self.sum(from, to).is_some_and(|known| known <= limit) {
            return Ok(());
        }
        if self.sum(-from, -to).is_some_and(|opposite| opposite.saturating_add(limit) < 0) {
            return Err(Empty);
        }
        // Each entry says `literal <= end + distance`.
        let below = |end: Literal| -> SmallVec<[(Literal, i128); 8]> {
            let near = self.row(-end).iter().map(|edge| (edge.to, edge.limit));
            near.chain([(end, 0)]).collect()
        };
        let mut edges = Vec::new();
        let right = below(to);
        for (a, first) in below(from) {
            for &(b, second) in &right {
                let sum = limit.checked_add(first).and_then(|sum| sum.checked_add(second));
                let Some(sum) = sum.filter(|_| a != -b) else { continue };
                let edge = match a == b {
                    true => Edge::bound(a, sum >> 1),
                    false => Edge { from: a.max(b), to: a.min(b), limit: sum },
                };
                if self.sum(edge.from, edge.to).is_none_or(|known| edge.limit < known) {
                    edges.push(edge);
                }
            }
        }
        self.keep_within_limit(&mut edges);
        self.insert(edges)
    }

    /// Adds `amount` to `var`.
    pub(super) fn shift(&mut self, var: Var, amount: i128) {
        self.edges.retain_mut(|edge| {
            let mut terms = edge.from.term().into_iter().chain(edge.to.term());
            let Some((_, sign)) = terms.find(|term| term.0 == var) else { return true };
            let moved = amount.checked_mul(sign).and_then(|by| edge.limit.checked_add(by));
            moved.map(|limit| edge.limit = limit).is_some()
        });
    }

    /// Drops those of `edges` that would relate too many variables.
    pub(super) fn keep_within_limit(&self, edges: &mut Vec<Edge>) {
        if self.edges.len() + 2 * edges.len() <= RELATED_VARIABLES {
            return;
        }
        let mut related: SmallVec<[Var; RELATED_VARIABLES]> = SmallVec::new();
        for edge in self.edges.iter().filter(|edge| !edge.is_bound()) {
            if related.last() != Some(&edge.from.var()) {
                related.push(edge.from.var());
            }
        }
        let mut has_room = |var: Var| match related.binary_search(&var) {
            Err(at) if related.len() < RELATED_VARIABLES => {
                related.insert(at, var);
                true
            }
            found => found.is_ok(),
        };
        edges
            .retain(|edge| edge.is_bound() || has_room(edge.from.var()) && has_room(edge.to.var()));
    }

    /// Merges in edges that leave the graph closed, and drops the relations that bounds imply.
    pub(super) fn insert(&mut self, mut new: Vec<Edge>) -> Result<(), Empty> {
        for at in 0..new.len() {
            let Edge { from, to, limit } = new[at];
            if to != Literal::ZERO {
                new.push(Edge { from: to, to: from, limit });
            }
        }
        new.sort_unstable();
        let mut edges = Vec::with_capacity(self.edges.len() + new.len());
        let mut old = &self.edges[..];
        for edge in new {
            let (before, after) = old.split_at(old.partition_point(|own| *own < edge));
            edges.extend_from_slice(before);
            edges.push(edge);
            old = after;
        }
        edges.extend_from_slice(old);
        edges.dedup_by_key(|edge| edge.key());

        let bounds: SmallVec<[Edge; 32]> = edges.iter().copied().filter(Edge::is_bound).collect();
        let crossed = |a: &Edge, b: &Edge| a.from == -b.from && a.limit.saturating_add(b.limit) < 0;
        if bounds.windows(2).any(|pair| crossed(&pair[0], &pair[1])) {
            return Err(Empty);
        }
        let bound = |literal| {
            bounds.binary_search_by_key(&literal, |edge| edge.from).ok().map(|at| bounds[at].limit)
        };
        edges.retain(|edge| {
            let implied = || bound(edge.from)?.checked_add(bound(edge.to)?);
            edge.is_bound() || implied().is_none_or(|sum| edge.limit < sum)
        });
        self.edges = edges;
        Ok(())
    }
}
