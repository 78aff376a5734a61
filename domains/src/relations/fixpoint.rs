//! Iterates over the blocks of a pack, widening at the heads of loops, and shows the states that result.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, InstId, Op};
use tarski_lattice::relational::{Constraint, Var};

use super::driver::Plan;
use super::layout::tested;
use super::pack::{Block, Pack, Step};
use super::state::State;

/// How often the head of a loop is joined, for each state that enters the loop, before it is widened.
const WIDENING_DELAY: u32 = 2;
/// How many changes of the state that enters a loop start that delay anew.
const MAX_ENTRIES: u32 = 3;
/// How often each block may be visited, on average. A pack that needs more gets no answer.
const MAX_VISITS: usize = 32;
/// How much work the strong domain may do on one pack.
const MAX_WORK: usize = 40_000;
/// And on one of a small function for a checker, where each goal that is left open is a finding.
const MAX_WORK_FOR_GOALS: usize = 320_000;
/// How many terms one case of it keeps.
const MAX_WEIGHT: usize = 48;
/// How many tests give thresholds.
const MAX_THRESHOLDS: usize = 8;

/// A place at which the state is shown.
#[derive(Clone, Copy)]
pub(super) enum Point {
    /// The start of a block, after its phis.
    Start(BlockId),
    /// Before an instruction that was probed.
    Before(InstId),
    /// After the definition of a variable.
    Defined(Var),
    /// An edge, before the phis at its end.
    Edge(BlockId, BlockId),
}

pub(super) type Observer<'o> = dyn FnMut(Point, &State) + 'o;

struct Head {
    entering: State,
    state: State,
    joins: u32,
    entries: u32,
}

struct Fixpoint<'p, 'f> {
    pack: &'p Pack<'f>,
    plan: &'p Plan<'p>,
    entry: Option<State>,
    /// By edge number, after the phis have taken their values. One that is missing is bottom.
    edges: FxHashMap<usize, State>,
    heads: FxHashMap<BlockId, Head>,
    thresholds: Option<Vec<Constraint>>,
    work: usize,
}

impl Pack<'_> {
    /// Shows nothing, and gives `None`, if there is no fixpoint within the limit.
    pub fn solve(&self, plan: &Plan, show: &mut Observer<'_>) -> Option<()> {
        self.attempt(plan, show)
            .or_else(|| self.attempt(&Plan { domain: plan.simpler?, ..*plan }, show))
    }

    fn attempt(&self, plan: &Plan, show: &mut Observer<'_>) -> Option<()> {
        let entry = self.block(BlockId::ENTRY).map(|entry| self.entry(plan, entry));
        let mut fixpoint = Fixpoint {
            pack: self,
            plan,
            entry,
            edges: FxHashMap::default(),
            heads: FxHashMap::default(),
            thresholds: None,
            work: 0,
        };
        if !plan.domain.is_witness() && self.blocks.values().any(|block| fixpoint.is_head(block.id))
        {
            let (mut pending, mut visits): (BTreeSet<_>, _) =
                (self.blocks.keys().copied().collect(), 0);
            while let Some(rank) = pending.pop_first() {
                visits += 1;
                (visits <= MAX_VISITS * self.blocks.len()
                    && !self.function.driver.solution.is_cancelled())
                .then_some(())?;
                if let Some(state) = fixpoint.rise(self.blocks[&rank].id) {
                    fixpoint.spend(&state)?;
                    pending.extend(fixpoint.run(&self.blocks[&rank], state, None));
                }
            }
        }
        // From a post-fixpoint, each further pass without widening is sound, and wins back bounds.
        for block in self.blocks.values().filter(|_| plan.is_thorough) {
            let state = fixpoint.joined(block.id, |_| true);
            fixpoint.spend(&state)?;
            fixpoint.run(block, state, None);
        }
        for block in self.blocks.values() {
            fixpoint.run(block, fixpoint.joined(block.id, |_| true), Some(show));
        }
        Some(())
    }
}

fn weight(constraints: &[Constraint]) -> usize {
    let terms = constraints.iter().flat_map(|it| it.expression().terms());
    terms.map(|term| 1 + term.1.unsigned_abs().ilog2() as usize / 2).sum()
}

impl Fixpoint<'_, '_> {
    /// Hulls breed faces, so the strong domain keeps only its simplest constraints.
    fn prune(&self, state: &mut State) {
        let mut cases = if self.plan.is_costly { state.cases() } else { Vec::new() };
        if cases.iter().any(|case| weight(case) > MAX_WEIGHT) {
            for case in &mut cases {
                case.sort_by_key(|it| weight(std::slice::from_ref(it)));
                case.truncate(
                    (0..=case.len())
                        .rfind(|&count| weight(&case[..count]) <= MAX_WEIGHT)
                        .unwrap_or(0),
                );
            }
            *state = state.unconstrained();
            state.assume_either(&cases);
        }
    }

    /// Counts the work of the strong domain, which grows with the square of what a state holds.
    fn spend(&mut self, state: &State) -> Option<()> {
        if self.plan.is_costly {
            self.work += state.cases().iter().map(|case| weight(case)).sum::<usize>().pow(2);
        }
        let is_for_goals = self.pack.function.terms.is_judging && self.plan.is_thorough;
        (self.work <= if is_for_goals { MAX_WORK_FOR_GOALS } else { MAX_WORK }).then_some(())
    }

    fn edges_into(&self, block: BlockId) -> impl Iterator<Item = (BlockId, usize)> {
        let values = self.pack.function.terms.values;
        let edges = values
            .body()
            .cfg()
            .predecessors(block)
            .iter()
            .map(|&(from, edge)| (from, edge as usize));
        edges.filter(|edge| {
            values.is_edge_number_live(edge.1) && values.body().cfg().is_reachable(edge.0)
        })
    }

    fn is_head(&self, block: BlockId) -> bool {
        let cfg = self.pack.function.terms.body().cfg();
        self.edges_into(block)
            .any(|(from, _)| cfg.rank(from) >= cfg.rank(block) && self.pack.block(from).is_some())
    }

    fn joined(&self, block: BlockId, follows: impl Fn(BlockId) -> bool) -> State {
        if let Some(entry) = self.entry.as_ref().filter(|_| block == BlockId::ENTRY) {
            return entry.clone();
        }
        let edges = || self.edges_into(block).filter(|edge| follows(edge.0));
        if edges().any(|(from, _)| self.pack.block(from).is_none()) {
            return self.plan.domain.top();
        }
        let mut states = edges().filter_map(|(_, edge)| self.edges.get(&edge));
        let first = states.next().cloned().unwrap_or_else(|| self.plan.domain.bottom());
        states.fold(first, |mut all, state| {
            all.join(state);
            all
        })
    }

    /// The state at the start of a block, unless the block need not be run.
    fn rise(&mut self, block: BlockId) -> Option<State> {
        let state = Some(self.joined(block, |_| true)).filter(|state| !state.is_bottom())?;
        if !self.is_head(block) {
            return Some(state);
        }
        let cfg = self.pack.function.terms.body().cfg();
        let entering = self.joined(block, |from| cfg.rank(from) < cfg.rank(block));
        let Some(head) = self.heads.get_mut(&block) else {
            self.heads.insert(block, Head { entering, state: state.clone(), joins: 0, entries: 0 });
            return Some(state);
        };
        if head.entries < MAX_ENTRIES && !head.entering.is_same(&entering) {
            (head.entering, head.joins, head.entries) = (entering, 0, head.entries + 1);
        }
        head.joins += 1;
        let has_risen = if head.joins <= WIDENING_DELAY - u32::from(!self.plan.is_thorough) {
            head.state.join(&state)
        } else {
            let top = self.plan.domain.top();
            head.state.widen(
                &state,
                self.thresholds.get_or_insert_with(|| self.pack.thresholds(&top, MAX_THRESHOLDS)),
            )
        };
        has_risen.then(|| head.state.clone())
    }

    fn step(&self, state: &mut State, inst: InstId, step: &Step, returns: bool) {
        let (pack, terms) = (self.pack, &self.pack.function.terms);
        let is_summed =
            (step.is_summed || step.is_test) && returns && terms.body().call(inst).is_some();
        if !is_summed || pack.apply_summary(self.plan, state, inst, step).is_none() {
            pack.execute(state, inst, step);
        }
        if step.is_test && inst != terms.body().terminator(terms.body().inst(inst).block) {
            tested(terms, inst)
                .into_iter()
                .for_each(|condition| pack.assume(state, condition, true, 0));
        }
    }

    /// Carries a state through a block and along its edges. Gives the ranks of those that got another.
    fn run(
        &mut self,
        block: &Block,
        mut state: State,
        mut show: Option<&mut Observer<'_>>,
    ) -> Vec<usize> {
        let (pack, values, is_shown) = (self.pack, self.pack.function.terms.values, show.is_some());
        let mut show = |point, state: &State| show.iter_mut().for_each(|show| show(point, state));
        let (body, last) = (values.body(), values.body().terminator(block.id));
        self.prune(&mut state);
        block.phis.iter().for_each(|&var| pack.bound(&mut state, var));
        show(Point::Start(block.id), &state);
        for (&inst, step) in block.steps.iter().take_while(|it| values.is_live(*it.0)) {
            if step.is_probe {
                show(Point::Before(inst), &state);
            }
            if inst != last && !state.is_bottom() {
                self.step(&mut state, inst, step, true);
                self.prune(&mut state);
                step.defined.iter().for_each(|&var| show(Point::Defined(var), &state));
            }
        }
        let mut changed = Vec::new();
        for (index, (edge, &to)) in
            body.edge_numbers(block.id).zip(body.successors(block.id)).enumerate()
        {
            let target = pack.block(to);
            if !values.is_live(last)
                || !values.is_edge_number_live(edge)
                || target.is_none() && !is_shown
            {
                continue;
            }
            let mut state = state.clone();
            match (block.steps.get(&last).filter(|_| !state.is_bottom()), body.inst(last).op) {
                (Some(step), Op::Branch | Op::Switch) if step.is_test => {
                    _ = pack.assume_edge(&mut state, last, to)
                }
                (Some(step), _) => self.step(&mut state, last, step, index == 0),
                (None, _) => {}
            }
            show(Point::Edge(block.id, to), &state);
            let Some(target) = target else { continue };
            if state.is_bottom() {
                self.edges.remove(&edge);
                continue;
            }
            pack.enter(&mut state, block.id, target);
            self.prune(&mut state);
            if is_shown || self.edges.get(&edge).is_none_or(|old| !old.is_same(&state)) {
                self.edges.insert(edge, state);
                changed.push(body.cfg().rank(to));
            }
        }
        changed
    }
}
