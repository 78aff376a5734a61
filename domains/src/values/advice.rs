//! What oracles have proved of one function, as the value pass reads it.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, FunctionId, InstId, Object, Value};
use tarski_lattice::Meet;

use super::Abs;

/// One answer, and the name of the oracle that last made it better.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer<T> {
    pub claim: T,
    pub oracle: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    /// Parameters and results, where they are defined.
    pub values: FxHashMap<Value, Answer<Abs>>,
    pub dead_edges: BTreeMap<(BlockId, BlockId), Answer<()>>,
    /// By call, in order.
    pub callees: BTreeMap<InstId, Answer<Vec<FunctionId>>>,
    /// The objects that are the same after a call as before it.
    pub preserved: BTreeMap<(InstId, Object), Answer<()>>,
    /// By the head of each.
    pub ending_loops: BTreeMap<BlockId, Answer<()>>,
}

impl Advice {
    pub fn describe(&mut self, value: Value, answer: Answer<Abs>) -> bool {
        let known = self.values.entry(value).or_insert(Answer { claim: Abs::TOP, ..answer });
        let is_better = known.claim.meet(&answer.claim);
        if is_better {
            known.oracle = answer.oracle;
        }
        is_better
    }

    pub fn restrict(&mut self, call: InstId, mut answer: Answer<Vec<FunctionId>>) -> bool {
        let known = self.callees.get(&call).map(|known| &known.claim);
        answer.claim.retain(|callee| known.is_none_or(|known| known.contains(callee)));
        let is_better = known != Some(&answer.claim);
        if is_better {
            self.callees.insert(call, answer);
        }
        is_better
    }

    /// Takes in other answers, and says whether one was new.
    pub fn meet(&mut self, other: &Self) -> bool {
        let count = |it: &Self| it.dead_edges.len() + it.preserved.len() + it.ending_loops.len();
        let before = count(self);
        self.ending_loops.extend(other.ending_loops.clone());
        self.dead_edges.extend(other.dead_edges.clone());
        self.preserved.extend(other.preserved.clone());
        let mut is_better = before != count(self);
        for (&value, answer) in &other.values {
            is_better |= self.describe(value, answer.clone());
        }
        for (&call, answer) in &other.callees {
            is_better |= self.restrict(call, answer.clone());
        }
        is_better
    }
}
