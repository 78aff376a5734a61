//! What one value depends on, as far as a bounded search finds it.

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, FunctionId, Object, Use, Value};

use crate::values::{ValueSet, Values};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Value(FunctionId, Value),
    Result(FunctionId),
    Contents(Object),
    /// Whether control gets to a block.
    Reached(FunctionId, BlockId),
}

pub(super) struct Slice {
    /// The root first.
    nodes: Vec<Node>,
    indices: FxHashMap<Node, usize>,
    /// Each input, with its reader.
    edges: Vec<(usize, usize)>,
    /// The readers that are no better than one of their inputs, each with the edges of that input.
    bounds: Vec<(usize, std::ops::Range<usize>)>,
    /// How many nodes have been taken up. The last of them is the reader.
    taken: usize,
    steps_left: usize,
    pub follows_data: bool,
    pub follows_control: bool,
}

impl Slice {
    pub fn new(root: Node, steps: usize, follows_data: bool, follows_control: bool) -> Self {
        Self {
            nodes: vec![root],
            indices: FxHashMap::from_iter([(root, 0)]),
            edges: Vec::new(),
            bounds: Vec::new(),
            taken: 0,
            steps_left: steps,
            follows_data,
            follows_control,
        }
    }

    /// The next node whose inputs are to be added.
    pub fn next_reader(&mut self) -> Option<Node> {
        self.taken += 1;
        self.nodes.get(self.taken - 1).copied()
    }

    /// Fails once the search is over.
    pub fn spend(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }

    pub fn add(&mut self, input: Node) -> Option<()> {
        let is_followed = match input {
            Node::Reached(..) => self.follows_control,
            Node::Value(_, value) => self.follows_data && value.as_const().is_none(),
            _ => true,
        };
        if is_followed {
            self.spend()?;
            let index = *self.indices.entry(input).or_insert_with(|| {
                self.nodes.push(input);
                self.nodes.len() - 1
            });
            self.edges.push((index, self.taken - 1));
        }
        Some(())
    }

    pub fn add_operand(&mut self, values: &Values, at: Use) -> Option<()> {
        self.add(Node::Value(
            values.function(),
            values.body().operands(at.user)[at.operand as usize],
        ))
    }

    /// Adds an operand that the reader covers wherever control gets to `block`. The reader has the
    /// value set `merged`, if it has just one.
    pub fn add_merged(
        &mut self,
        values: &Values,
        at: Use,
        block: BlockId,
        merged: Option<&ValueSet>,
    ) -> Option<()> {
        if values.is_use_live(at) {
            let first = self.edges.len();
            self.add_operand(values, at)?;
            self.add(Node::Reached(values.function(), block))?;
            let input = values.operand(at);
            if input.components.is_empty() && merged.is_some_and(|merged| *merged == input.set) {
                self.bounds.push((self.taken - 1, first..self.edges.len()));
            }
        }
        Some(())
    }

    /// The nodes on the cycles through the root that could get better. One that is no better than
    /// an input from off those cycles could not, and then takes no part in them.
    pub fn cyclic(&self) -> Vec<Node> {
        let mut is_stuck = vec![false; self.nodes.len()];
        let mut edges = self.edges.clone();
        edges.sort_unstable();
        loop {
            let (mut seen, mut pending) = (vec![false; self.nodes.len()], vec![0]);
            while let Some(input) = pending.pop() {
                let after = edges[edges.partition_point(|edge| edge.0 < input)..].iter();
                let readers = after.take_while(|edge| edge.0 == input).map(|edge| edge.1);
                pending.extend(
                    readers.filter(|&it| !is_stuck[it] && !std::mem::replace(&mut seen[it], true)),
                );
            }
            let mut is_settled = true;
            for (reader, inputs) in &self.bounds {
                if seen[*reader] && self.edges[inputs.clone()].iter().all(|edge| !seen[edge.0]) {
                    (is_stuck[*reader], is_settled) = (true, false);
                }
            }
            if is_settled || !seen[0] {
                let cyclic =
                    self.nodes.iter().zip(&seen).filter(|&(_, &is_seen)| is_seen && seen[0]);
                return cyclic.map(|(&node, _)| node).collect();
            }
        }
    }

    pub fn comes_back(&self) -> bool {
        self.edges.iter().any(|edge| edge.0 == 0)
    }
}
