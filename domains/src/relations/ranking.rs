//! Proves that a loop ends: some sum of its phis falls in each turn, and is bounded below.

use tarski_ir::{BlockId, FunctionFlags, Op};
use tarski_lattice::relational::{Constraint, Linear};

use super::driver::Function;
use super::items::Item;
use super::layout::Members;
use super::pack::Pack;
use super::slice::Slicer;
use super::state::State;
use crate::deductions::unbounded_loops;

/// How many phis of a loop are tried, alone and in pairs.
const MAX_PHIS: usize = 4;

impl Function<'_> {
    /// The loops that stand between the function and `willreturn`, whose counters are added to a slice.
    pub fn open_loops(&self, slicer: &mut Slicer) -> Vec<BlockId> {
        let (terms, env, values, body) =
            (&self.terms, self.terms.env(), self.terms.values, self.terms.body());
        let returns =
            |function| env.function_attributes(function).flags.contains(FunctionFlags::WILL_RETURN);
        let may_return = |site: tarski_ir::Site| {
            env.call_flags(site).contains(FunctionFlags::WILL_RETURN)
                || values.callees(site.call).is_some_and(|all| {
                    all.iter().all(|&it| env.is_exact(it) && self.driver.is_summed(it))
                })
                || env.is_dead_end(self.id(), body.inst(site.call).block)
        };
        if returns(self.id())
            || !env.is_exact(self.id())
            || !env.graph(self.id()).has_loops
            || !values.live_calls().all(may_return)
        {
            return Vec::new();
        }
        let heads: Vec<_> = unbounded_loops(env, values).collect();
        for &head in &heads {
            let phis =
                body.insts_in(head).take_while(|&inst| matches!(body.inst(inst).op, Op::Phi(_)));
            let is_counter = |it: &Item| {
                terms.term(*it).is_some_and(|it| it.sum.is_none())
                    && !self.layout.tests_of(*it).is_empty()
            };
            let counters: Members =
                phis.map(|phi| Item::Value(phi.into())).filter(is_counter).take(MAX_PHIS).collect();
            let latches = body
                .cfg()
                .predecessors(head)
                .iter()
                .filter(|it| values.is_edge_number_live(it.1 as usize));
            for &(latch, _) in latches.filter(|it| body.cfg().dominates(head, it.0)) {
                slicer.probe(body.terminator(latch), &counters);
            }
        }
        heads
    }
}

/// For each loop, the sums that have fallen on every edge back so far, and how many such edges are left.
pub(super) struct Rankings<'p, 'f> {
    pack: &'p Pack<'f>,
    loops: Vec<(BlockId, Vec<Linear>, usize)>,
}

impl<'p, 'f> Rankings<'p, 'f> {
    pub fn new(pack: &'p Pack<'f>, heads: &[BlockId]) -> Self {
        let (values, cfg) = (pack.function.terms.values, pack.function.terms.body().cfg());
        let candidates = |&head: &BlockId| {
            let edges = cfg
                .predecessors(head)
                .iter()
                .filter(|it| values.is_edge_number_live(it.1 as usize));
            let mut latches = edges.filter(|it| cfg.rank(it.0) >= cfg.rank(head));
            let count =
                latches.try_fold(0, |count, it| cfg.dominates(head, it.0).then_some(count + 1))?;
            let phis: Vec<_> =
                pack.block(head)?.phis.iter().take(MAX_PHIS).map(|&it| Linear::from(it)).collect();
            let pairs = phis.iter().flat_map(|a| {
                phis.iter().filter(move |b| a != *b).map(move |b| a.clone() - b.clone())
            });
            Some((
                head,
                phis.iter().flat_map(|it| [it.clone(), -it.clone()]).chain(pairs).collect(),
                count,
            ))
        };
        Self { pack, loops: heads.iter().filter_map(candidates).collect() }
    }

    pub fn test(&mut self, state: &State, from: BlockId, to: BlockId) {
        let (pack, cfg) = (self.pack, self.pack.function.terms.body().cfg());
        let Some((_, sums, left)) =
            self.loops.iter_mut().find(|it| it.0 == to && cfg.dominates(to, from))
        else {
            return;
        };
        let falls = |sum: &Linear| {
            let next = sum.terms().iter().try_fold(Linear::default(), |total, &(var, factor)| {
                total.checked_add(&pack.incoming(state, var, from)?.checked_mul(factor)?)
            });
            next.and_then(|next| Constraint::less(next, sum)).is_some_and(|it| state.entails(&it))
                && state.bounds(sum).lower.is_some()
        };
        sums.retain(|sum| state.is_bottom() || falls(sum));
        *left -= 1;
    }

    pub fn proved(self) -> impl Iterator<Item = BlockId> {
        self.loops
            .into_iter()
            .filter(|(_, sums, left)| *left == 0 && !sums.is_empty())
            .map(|it| it.0)
    }
}
