//! A test of a phi of constants shows which way control came, and so what held on that way. This
//! is how `a && b` looks before it is optimised.

use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId, Op, Value};
use tarski_lattice::Int;

use super::builder::Builder;

/// How many of a phi's operands are looked at.
const MAX_OPERANDS: usize = 16;
/// How many branches on the way are taken in.
const MAX_BRANCHES: usize = 6;

impl Builder<'_> {
    /// Takes in the branches that control passed, if a phi is a value that `passes` accepts. Gives
    /// the operand that the phi then is, if only one is left.
    pub(super) fn assume_origin(
        &mut self,
        phi: InstId,
        passes: impl Fn(Int) -> bool,
        depth: u32,
    ) -> Option<Value> {
        let (body, cfg, merge) = (self.body, self.body.cfg(), self.body.inst(phi).block);
        let operands = body.operands(phi);
        if !matches!(body.inst(phi).op, Op::Phi(_)) || operands.len() > MAX_OPERANDS {
            return None;
        }
        let left: SmallVec<[(Value, BlockId); 4]> =
            (operands.iter().copied().zip(body.incoming_blocks(phi).iter().copied()))
                .filter(|&(value, from)| {
                    cfg.is_reachable(from) && self.program.as_int(value).is_none_or(&passes)
                })
                .collect();
        // What an edge back to the phi shows is about the values of the turn before.
        if left.len() == operands.len()
            || left.iter().any(|&(_, from)| cfg.preorder(from) >= cfg.preorder(merge))
        {
            return None;
        }
        let (&(value, first), top) = (left.first()?, cfg.immediate_dominator(merge)?);
        let above = std::iter::successors(Some(first), |&block| cfg.immediate_dominator(block));
        let passed: SmallVec<[_; 4]> = (above.take_while(|&block| block != top).take(MAX_BRANCHES))
            .filter(|&block| left.iter().all(|&(_, from)| cfg.dominates(block, from)))
            .filter_map(|block| Some((self.only_predecessor(block)?, block)))
            .collect();
        for (from, to) in
            passed.into_iter().rev().chain((left.len() == 1).then_some((first, merge)))
        {
            self.assume_edge(from, to, depth + 3);
        }
        (left.len() == 1).then_some(value)
    }
}
