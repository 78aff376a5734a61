//! The slice of the dependency graph that lies behind a position, without the solver's plumbing.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tarski_ir::Position;
use tarski_solver::{Event, Role, Standing};

use super::deduced::{FactKey, is, label, records};
use crate::deductions::NoUndef;
use crate::positions::scope;
use crate::{Error, Solution};

/// Facts, and which of them read which.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dependencies {
    /// The facts, by their distance from the position.
    pub nodes: Vec<Node>,
    /// One edge for each reader and input.
    pub edges: Vec<Edge>,
}

/// A fact, or a table that many facts read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The name of its deduction. A function's table of values and liveness is `body`.
    pub kind: &'static str,
    /// What it is about.
    pub position: Position,
    /// The kind and its value, in a few words.
    pub label: String,
    /// Whether it says anything. A table neither holds nor fails.
    pub holds: Option<bool>,
    /// How many reads lie between the position and it.
    pub depth: usize,
}

/// A read, between indices of [`Dependencies::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The fact that reads.
    pub reader: usize,
    /// The fact that it reads.
    pub input: usize,
    /// Whether the reader falls without being run when the input fails.
    pub required: bool,
}

impl Solution {
    /// The facts that are at most `depth` reads away from those at a position, failed ones too.
    ///
    /// It starts from one kind, or else from all that are deductions of their own. The inputs of a
    /// table are shown only where the question is about values, since nearly all facts read one.
    pub fn dependencies(
        &self,
        at: Position,
        kind: Option<&str>,
        depth: usize,
    ) -> Result<Dependencies, Error> {
        let kinds = match kind {
            Some(kind) => vec![self.check_question(kind, at)?],
            None => self.kinds_at(at),
        };
        let mut keys: Vec<_> =
            kinds.iter().filter_map(|kind| self.deduction_key(kind, at)).collect();
        let is_number =
            kind.is_none() && self.env.type_at(at).is_some() && !self.env.is_pointer(at);
        if (is_number || keys.iter().all(|key| is::<NoUndef>(self, *key)))
            && at.scope().is_some_and(|it| self.env.is_analyzed(it))
        {
            let domain = kind.and_then(|kind| crate::value_facts::domain(&self.env, kind));
            let body = Position::Function(scope(at), at.context());
            keys.push((domain.map_or(self.env.standard(), |it| it.instance).key)(
                &self.solver,
                body,
            ));
        }
        let is_table = |key: FactKey| key.role() == Role::Table;
        let is_body = |key: FactKey| {
            self.env.settings.instances.iter().any(|it| (it.key)(&self.solver, key.position) == key)
        };
        let mut indices: FxHashMap<_, _> = keys.iter().copied().zip(0..).collect();
        // Each fact, with its depth and whether its own inputs are wanted.
        let mut queue: Vec<_> = keys.into_iter().map(|key| (key, 0, true)).collect();
        let mut graph = Dependencies::default();
        while let Some(&(key, distance, is_open)) = queue.get(graph.nodes.len()) {
            let state = self.solver.inspect(&self.env, key);
            let mut inputs = BTreeMap::new();
            if is_open
                && distance < depth
                && !matches!(state.standing, Standing::Given | Standing::Unasked)
            {
                for (fact, required) in self.reads(key)? {
                    let input = *indices.entry(fact).or_insert_with(|| {
                        queue.push((fact, distance + 1, is_table(key) || !is_table(fact)));
                        queue.len() - 1
                    });
                    *inputs.entry(input).or_default() |= required;
                }
            }
            let reader = graph.nodes.len();
            graph.edges.extend(inputs.into_iter().map(|(input, required)| Edge {
                reader,
                input,
                required,
            }));
            graph.nodes.push(Node {
                kind: key.deduction,
                position: key.position,
                label: match key.deduction {
                    _ if is_body(key) => "values and liveness".to_owned(),
                    kind if state.is_view => kind.to_owned(),
                    kind if is_table(key) => format!("{kind}: {}", state.value),
                    _ => label(self, key, &state),
                },
                holds: (!state.is_view).then_some(!state.is_top),
                depth: distance,
            });
        }
        Ok(graph)
    }

    /// The facts and tables that a fact reads, itself or through relays.
    fn reads(&self, key: FactKey) -> Result<Vec<(FactKey, bool)>, Error> {
        let mut reads = Vec::new();
        for record in records(self, key)? {
            let Event::Read { fact, required } = record.event else { continue };
            match fact.role() {
                Role::Fact | Role::Table => reads.push((fact, required)),
                Role::Relay => reads.extend(self.reads(fact)?),
                _ => {}
            }
        }
        Ok(reads)
    }
}
