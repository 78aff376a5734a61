//! Where paths meet, it may still be known which of them control took: a phi of constants was
//! tested, as in `a && b` before it is optimised, or the others end in a call that never returns.
//! What held on that path then still holds.

use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId, Op, Value};
use tarski_lattice::Int;

use super::builder::Builder;
use super::{Knowledge, Ref};

/// How many paths into a block are looked at. A set of them is a `u16`.
const MAX_PATHS: usize = 16;
/// How many branches on a path are taken in.
const MAX_BRANCHES: usize = 6;
/// How many phis beside the one that is tested are refined.
const MAX_PHIS: usize = 8;

impl Builder<'_> {
    /// Takes in the paths on which a phi or select may be a value that `passes` accepts. Gives the operand that
    /// the phi then is, if only one is left.
    pub(super) fn assume_origin(
        &mut self,
        phi: InstId,
        passes: impl Fn(Int) -> bool,
        depth: u32,
    ) -> Option<Value> {
        let (body, merge, operands) =
            (self.body, self.body.inst(phi).block, self.body.operands(phi));
        if let (Op::Select(_), &[condition, yes, no]) = (body.inst(phi).op, operands) {
            let may_be = |value| self.program.as_int(value).is_none_or(&passes);
            let holds = (may_be(yes) != may_be(no)).then(|| may_be(yes))?;
            self.assume(condition, holds, depth + 1);
            return Some(if holds { yes } else { no });
        }
        if !matches!(body.inst(phi).op, Op::Phi(_)) || operands.len() > MAX_PATHS {
            return None;
        }
        let (values, sources): (SmallVec<[Value; 4]>, SmallVec<[BlockId; 4]>) =
            (operands.iter().zip(body.incoming_blocks(phi)))
                .filter(|&(&value, &from)| {
                    body.cfg().is_reachable(from) && self.program.as_int(value).is_none_or(&passes)
                })
                .map(|(&value, &from)| (value, from))
                .unzip();
        (sources.len() < operands.len()).then_some(())?;
        self.assume_paths(&sources, merge, depth)?;
        let phis =
            body.insts_in(merge).take_while(|&inst| matches!(body.inst(inst).op, Op::Phi(_)));
        for other in phis.take(MAX_PHIS).filter(|&other| other != phi) {
            if body.inst(other).op == Op::Phi(Default::default()) {
                let taken = (0..)
                    .zip(body.incoming_blocks(other))
                    .filter(|(_, from)| sources.contains(from));
                let operands = taken.fold(0, |set, (operand, _)| set | 1 << operand);
                self.refine(other.into(), Knowledge::Among(other, operands));
            }
        }
        (values.len() == 1).then(|| values[0])
    }

    /// The selects that have been made by a condition took one arm.
    pub(super) fn assume_selects(&mut self, condition: Value, holds: bool) {
        for at in self.body.users(condition).iter().take(MAX_PHIS) {
            if at.operand == 0
                && self.body.inst(at.user).op == Op::Select(Default::default())
                && self.lookup(at.user.into()) != Ref::NONE
            {
                self.refine(
                    at.user.into(),
                    Knowledge::Among(at.user, if holds { 0b010 } else { 0b100 }),
                );
            }
        }
    }

    /// At the start of a block, takes in the paths that can really get there.
    pub(super) fn assume_entry(&mut self, block: BlockId) {
        let all = self.body.cfg().predecessors(block);
        if let Some(from) = self.only_predecessor(block) {
            self.assume_edge(from, block, 0);
        } else if all.len() <= MAX_PATHS {
            let goes_on = |&from: &BlockId| !self.env.is_dead_end(self.function, from);
            let sources: SmallVec<[_; 4]> =
                all.iter().map(|&(from, _)| from).filter(goes_on).collect();
            if sources.len() < all.len() {
                self.assume_paths(&sources, block, 0);
            }
        }
    }

    /// Takes in the branches that control passed, if it came to `merge` from one of `sources`.
    fn assume_paths(&mut self, sources: &[BlockId], merge: BlockId, depth: u32) -> Option<()> {
        let cfg = self.body.cfg();
        // What an edge back shows is about the values of the turn before.
        sources.iter().all(|&from| cfg.preorder(from) < cfg.preorder(merge)).then_some(())?;
        let (&first, top) = (sources.first()?, cfg.immediate_dominator(merge)?);
        let above = std::iter::successors(Some(first), |&block| cfg.immediate_dominator(block));
        let passed: SmallVec<[_; 4]> = (above.take_while(|&block| block != top).take(MAX_BRANCHES))
            .filter(|&block| sources.iter().all(|&from| cfg.dominates(block, from)))
            .filter_map(|block| Some((self.only_predecessor(block)?, block)))
            .collect();
        for (from, to) in
            passed.into_iter().rev().chain((sources.len() == 1).then_some((first, merge)))
        {
            self.assume_edge(from, to, depth + 2);
        }
        Some(())
    }

    fn only_predecessor(&self, block: BlockId) -> Option<BlockId> {
        let [(from, _), rest @ ..] = self.body.cfg().predecessors(block) else { return None };
        rest.iter().all(|(other, _)| other == from).then_some(*from)
    }
}
