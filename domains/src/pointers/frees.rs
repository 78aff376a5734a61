//! Where in a function memory may be freed.

use std::sync::Arc;

use tarski_ir::{BlockId, Body, InstId, Intrinsic, Op, Position, Site};
use tarski_solver::{Role, View};

use crate::deductions::{NoFree, NoSync};
use crate::queries::Queries;
use crate::{Cx, Env};

/// Where the function itself, or a callee, may free memory.
pub(crate) type MayFree = FreeSites<false>;
/// Where memory may be lost: freed here, or by another thread that is synchronised with.
pub(crate) type MayLose = FreeSites<true>;

pub(crate) struct FreeSites<const BY_THREADS: bool>;

#[derive(Clone, PartialEq)]
pub(crate) enum Frees {
    Nowhere,
    Somewhere(Arc<Sites>),
    Anywhere,
}

#[derive(PartialEq)]
pub(crate) struct Sites {
    /// In order.
    insts: Vec<InstId>,
    /// By block: whether one of them may run before it starts.
    before: Vec<bool>,
    /// By block: whether one of them may run after it ends.
    after: Vec<bool>,
}

impl Frees {
    /// Whether memory may be freed between the function's entry and `inst`.
    pub fn may_precede(&self, body: &Body, inst: InstId) -> bool {
        let block = body.inst(inst).block;
        self.any(|sites| {
            sites.before[block.index()] || sites.lie_within(body.first(block).index(), inst.index())
        })
    }

    /// Whether memory may be freed after `inst`.
    pub fn may_follow(&self, body: &Body, inst: InstId) -> bool {
        let block = body.inst(inst).block;
        self.any(|sites| {
            sites.after[block.index()]
                || sites.lie_within(inst.index() + 1, body.terminator(block).index() + 1)
        })
    }

    /// Whether `inst` itself may free memory.
    pub fn may_happen_at(&self, inst: InstId) -> bool {
        self.any(|sites| sites.insts.binary_search(&inst).is_ok())
    }

    fn any(&self, test: impl FnOnce(&Sites) -> bool) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Somewhere(sites) => test(sites),
            Self::Anywhere => true,
        }
    }
}

impl Sites {
    fn lie_within(&self, first: usize, end: usize) -> bool {
        self.insts
            .get(self.insts.partition_point(|inst| inst.index() < first))
            .is_some_and(|inst| inst.index() < end)
    }
}

fn spread<I: Iterator<Item = BlockId>>(
    body: &Body,
    insts: &[InstId],
    next: impl Fn(BlockId) -> I,
) -> Vec<bool> {
    let mut reached = vec![false; body.blocks().len()];
    let mut stack: Vec<_> = insts.iter().map(|&inst| body.inst(inst).block).collect();
    stack.dedup();
    while let Some(block) = stack.pop() {
        stack.extend(
            next(block).filter(|other| !std::mem::replace(&mut reached[other.index()], true)),
        );
    }
    reached
}

impl<const BY_THREADS: bool> View<Env> for FreeSites<BY_THREADS> {
    type Value = Frees;
    const NAME: &'static str = "frees";
    const ROLE: Role = Role::Table;

    fn initial(&self, _: &Env, _: Position) -> Frees {
        Frees::Nowhere
    }

    fn fallback(&self, _: &Env, _: Position) -> Frees {
        Frees::Anywhere
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Frees {
        let values = cx.values(at);
        let (env, body) = (cx.world(), values.body());
        let mut insts = Vec::new();
        for inst in body.insts().filter(|&inst| values.is_live(inst)) {
            let is_call = body.inst(inst).op.call().is_some();
            let site = Site { caller: values.function(), call: inst };
            if is_call && env.call_flags(site).contains(tarski_ir::FunctionFlags::RETURNS_TWICE) {
                return Frees::Anywhere;
            }
            let may_lose = BY_THREADS
                && !matches!(body.inst(inst).op, Op::Call(_) if env.allocation(site).is_some());
            // `llvm.stackrestore` is declared `nofree`, and ends the slots that were made since.
            if may_lose && is_call && env.intrinsic(site) == Some(Intrinsic::Delicate)
                || !NoFree::of_instruction(cx, &values, inst)
                || may_lose && !NoSync::of_instruction(cx, &values, inst)
            {
                insts.push(inst);
            }
        }
        if insts.is_empty() {
            return Frees::Nowhere;
        }
        let before = spread(body, &insts, |block| values.live_successors(block));
        let after = spread(body, &insts, |block| {
            body.cfg().predecessors(block).iter().map(|&(from, _)| from)
        });
        Frees::Somewhere(Arc::new(Sites { insts, before, after }))
    }
}
