//! Proves that loops end, by a counter that each turn moves by one constant step.

use rustc_hash::FxHashSet;
use tarski_ir::{BlockId, GepFlags, InstId, Op, Use, Value};
use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, Predicate};

use crate::{Env, Values};

/// Loops of more blocks than this are not searched for an exit.
const MAX_BLOCKS: usize = 256;

struct Loop<'v, 'e> {
    env: &'e Env,
    values: &'v Values<'e>,
    header: BlockId,
    latches: Vec<BlockId>,
}

/// The heads of the live loops that may not end.
pub(crate) fn unbounded_loops<'v>(
    env: &'v Env,
    values: &'v Values<'v>,
) -> impl Iterator<Item = BlockId> {
    let (body, cfg) = (values.body(), values.body().cfg());
    let may_not_end = move |&header: &BlockId| {
        let back_edges = cfg.predecessors(header).iter().filter(|&&(from, edge)| {
            cfg.rank(from) >= cfg.rank(header) && values.is_edge_number_live(edge as usize)
        });
        let latches: Vec<_> = back_edges.map(|&(from, _)| from).collect();
        if latches.is_empty()
            || values.advice().is_some_and(|it| it.ending_loops.contains_key(&header))
        {
            return false;
        }
        let is_natural = latches.iter().all(|&latch| cfg.dominates(header, latch));
        let cycle = Loop { env, values, header, latches };
        let mut phis =
            body.insts_in(header).take_while(|&inst| matches!(body.inst(inst).op, Op::Phi(_)));
        !is_natural || !phis.any(|phi| cycle.is_bounded_by(phi).is_some())
    };
    cfg.order().iter().copied().filter(may_not_end)
}

impl Loop<'_, '_> {
    fn is_bounded_by(&self, phi: InstId) -> Option<()> {
        let (program, body) = (self.env.program(), self.values.body());
        let mut incoming = body
            .operands(phi)
            .iter()
            .zip(body.incoming_blocks(phi))
            .filter(|(_, from)| self.latches.contains(from))
            .map(|(&value, _)| value);
        let next =
            incoming.next().filter(|&next| incoming.all(|other| other == next))?.as_inst()?;
        let operands = body.operands(next);
        (operands.first() == Some(&phi.into())).then_some(())?;
        let step = operands
            .get(1)
            .and_then(|&step| program.as_int(step))
            .filter(|step| step.unsigned() != 0);
        let is_bounded = match (body.inst(next).op, step) {
            (Op::Binary(op @ (BinaryOp::Add | BinaryOp::Sub), flags), Some(step)) => {
                // A counter that would be poison on wrapping cannot wrap while it is branched on.
                flags.intersects(Flags::NSW | Flags::NUW) && self.tests(phi, next).next().is_some()
                    || self.never_wraps(next, op, step)
                    || step.unsigned() % 2 == 1
                        && self.tests(phi, next).any(|test| self.is_left_by(test))
            }
            (Op::Gep(gep), _) => {
                let gep = body.gep(gep);
                gep.offset != 0
                    && gep.strides.is_empty()
                    && gep.flags.intersects(GepFlags::IN_BOUNDS | GepFlags::NUW)
                    && (self.tests(phi, next).next().is_some() || self.accesses(phi, next))
            }
            _ => false,
        };
        is_bounded.then_some(())
    }

    fn runs_each_turn(&self, inst: InstId) -> bool {
        let (cfg, block) = (self.values.body().cfg(), self.values.body().inst(inst).block);
        cfg.dominates(self.header, block)
            && self.latches.iter().all(|&latch| cfg.dominates(block, latch))
    }

    fn uses(&self, phi: InstId, next: InstId) -> impl Iterator<Item = Use> {
        [phi, next].into_iter().flat_map(|counter| self.values.live_uses(counter.into()).take(32))
    }

    /// The comparisons of the counter that are branched on in each turn, with their branches.
    fn tests(&self, phi: InstId, next: InstId) -> impl Iterator<Item = (Use, InstId)> {
        let body = self.values.body();
        let widened = self.uses(phi, next).filter(|at| {
            matches!(
                body.inst(at.user).op,
                Op::Cast(tarski_lattice::CastOp::SExt | tarski_lattice::CastOp::ZExt, _)
            )
        });
        let uses = self
            .uses(phi, next)
            .chain(widened.flat_map(|at| self.values.live_uses(at.user.into()).take(8)));
        let comparisons = uses.filter(|at| matches!(body.inst(at.user).op, Op::Compare(..)));
        comparisons
            .flat_map(move |at| {
                body.users(at.user.into()).iter().map(move |branch| (at, branch.user))
            })
            .filter(|&(_, branch)| {
                body.inst(branch).op == Op::Branch && self.runs_each_turn(branch)
            })
    }

    fn accesses(&self, phi: InstId, next: InstId) -> bool {
        let (program, body) = (self.env.program(), self.values.body());
        let is_load = |inst: InstId| {
            matches!(body.inst(inst).op, Op::Load(access, _) if !access.is_volatile)
                && program.ty(body.inst(inst).ty).size.is_some_and(|size| size > 0)
        };
        self.uses(phi, next).any(|at| is_load(at.user) && self.runs_each_turn(at.user))
    }

    fn never_wraps(&self, next: InstId, op: BinaryOp, step: Int) -> bool {
        let counter = self.values.operand(Use { user: next, operand: 0 });
        let values = counter.set.ints(step.width());
        counter.marks.is_empty()
            && [Flags::NSW, Flags::NUW].into_iter().any(|flags| {
                Integers::overflows(op, flags, step.width(), &values, &Integers::constant(step))
                    == Some(false)
            })
    }

    /// An odd step visits every value, so the loop ends if one of them fails a test against a
    /// bound that does not change.
    fn is_left_by(&self, (at, branch): (Use, InstId)) -> bool {
        let (body, cfg) = (self.values.body(), self.values.body().cfg());
        let Op::Compare(predicate, _) = body.inst(at.user).op else { return false };
        let (counter, bound) = (
            body.operands(at.user)[at.operand as usize],
            body.operands(at.user)[1 - at.operand as usize],
        );
        let is_fixed = |value: Value| {
            value.as_inst().is_none_or(|inst| !cfg.dominates(self.header, body.inst(inst).block))
        };
        let is_widened =
            counter.as_inst().is_some_and(|inst| matches!(body.inst(inst).op, Op::Cast(..)));
        let Some(blocks) = self.blocks().filter(|_| is_fixed(bound) && !is_widened) else {
            return false;
        };
        let stays = body.successors(body.inst(branch).block).iter().map(|to| blocks.contains(to));
        [predicate, predicate.negated()].into_iter().zip(stays).any(|(leaves_on, stays)| {
            !stays
                && !matches!(
                    leaves_on,
                    Predicate::Ult | Predicate::Ugt | Predicate::Slt | Predicate::Sgt
                )
        })
    }

    fn blocks(&self) -> Option<FxHashSet<BlockId>> {
        let mut blocks = FxHashSet::from_iter([self.header]);
        let mut stack = self.latches.clone();
        while let Some(block) = stack.pop().filter(|_| blocks.len() <= MAX_BLOCKS) {
            if blocks.insert(block) {
                stack.extend(
                    self.values.body().cfg().predecessors(block).iter().map(|&(from, _)| from),
                );
            }
        }
        (blocks.len() <= MAX_BLOCKS).then_some(blocks)
    }
}
