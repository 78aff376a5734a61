//! Branches of which one side is undefined. Their condition holds as soon as they are certain to be reached.

use tarski_ir::{BlockId, FunctionFlags, InstId, Op, Site};

use super::builder::Builder;

/// How many jumps are followed to an `unreachable`.
const MAX_JUMPS: usize = 4;

impl Builder<'_> {
    /// The only successor that a block can go to, and the first instruction before which that is known.
    pub(super) fn anticipation(&self, block: BlockId) -> Option<(InstId, BlockId)> {
        if self.env.settings.is_checking {
            return None;
        }
        let (body, last) = (self.body, self.body.terminator(block));
        let (Op::Branch | Op::Switch, &[first, second]) =
            (body.inst(last).op, body.successors(block))
        else {
            return None;
        };
        let to = match (self.is_doomed(first), self.is_doomed(second)) {
            (true, false) => second,
            (false, true) => first,
            _ => return None,
        };
        let condition = body.operands(last)[0];
        let is_passed = |&inst: &InstId| {
            condition != inst.into()
                && !matches!(body.inst(inst).op, Op::Phi(_))
                && self.goes_on(inst)
        };
        let start = body.insts_in(block).rev().skip(1).take_while(is_passed).last()?;
        (!self.program.function(self.function).catches_asynchronously).then_some((start, to))
    }

    /// Whether a run that enters a block is certain to get to an `unreachable`.
    fn is_doomed(&self, mut block: BlockId) -> bool {
        for _ in 0..MAX_JUMPS {
            let op = self.body.inst(self.body.terminator(block)).op;
            if !matches!(op, Op::Unreachable | Op::Jump)
                || op == Op::Jump && self.body.insts_in(block).len() > 1
                || !self.body.insts_in(block).rev().skip(1).all(|inst| self.goes_on(inst))
            {
                return false;
            }
            match self.body.successors(block) {
                &[next] => block = next,
                _ => return true,
            }
        }
        false
    }

    /// Whether control is declared to get from an instruction to the next.
    fn goes_on(&self, inst: InstId) -> bool {
        match self.body.inst(inst).op {
            Op::Call(_) => {
                let site = Site { caller: self.function, call: inst };
                let is_plain = self.body.call(inst).is_some_and(|call| !call.has_unknown_bundle());
                is_plain
                    && self
                        .env
                        .call_flags(site)
                        .contains(FunctionFlags::WILL_RETURN | FunctionFlags::NO_UNWIND)
                    && !self.env.is_volatile_transfer(site)
            }
            Op::Load(access, _) | Op::Store(access) | Op::AtomicUpdate(access) => {
                !access.is_volatile
            }
            op => op != Op::Unknown,
        }
    }
}
