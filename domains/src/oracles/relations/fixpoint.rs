//! Iterates over a function's live edges, widening at the heads of loops, and reads off the answers.

use std::collections::BTreeSet;

use tarski_ir::{BlockId, Op, Value};
use tarski_lattice::relational::RelationalDomain;
use tarski_lattice::{Int, IntDomain, Integers, WrappedRange};

use super::variables::{Variables, condition_of};
use crate::Answers;
use crate::values::Marks;

/// How often the head of a loop is joined, for each state that enters the loop, before it is widened.
const WIDENING_DELAY: u32 = 2;
/// How many changes of the state that enters a loop start that delay anew.
const MAX_ENTRIES: u32 = 3;
/// How often each block may be visited, on average. A function that needs more gets no answer.
const MAX_VISITS: usize = 32;

#[derive(Clone)]
struct Head<D> {
    entering: D,
    state: D,
    joins: u32,
    entries: u32,
}

struct Fixpoint<'f, 'v, 'e, D> {
    variables: &'f Variables<'v, 'e>,
    /// By edge number, after the phis have taken their values. `None` is bottom.
    edges: Vec<Option<D>>,
    heads: Vec<Option<Head<D>>>,
}

pub(super) fn answer<D: RelationalDomain>(variables: &Variables, answers: &mut Answers) {
    if variables.count() == 0 {
        return;
    }
    let (values, body) = (variables.terms.values, variables.terms.values.body());
    let mut fixpoint = Fixpoint::<D> {
        variables,
        edges: vec![None; body.edge_count()],
        heads: vec![None; body.blocks().len()],
    };
    let (mut pending, mut visits) = (BTreeSet::from([0]), 0);
    while let Some(rank) = pending.pop_first() {
        visits += 1;
        if visits > MAX_VISITS * body.blocks().len() {
            return;
        }
        let block = body.cfg().order()[rank];
        if let Some(state) = fixpoint.rise(block) {
            pending.extend(fixpoint.run(block, state).into_iter().map(|to| body.cfg().rank(to)));
        }
    }
    // From a post-fixpoint, one more pass without widening is sound, and wins back bounds.
    let has_loops = fixpoint.heads.iter().any(Option::is_some);
    for &block in body.cfg().order() {
        let state = fixpoint.joined(block, |_| true);
        if state.is_bottom() {
            body.edge_numbers(block).for_each(|edge| fixpoint.edges[edge] = None);
            continue;
        }
        bound_phis(variables, &state, block, answers);
        if has_loops {
            fixpoint.run(block, state);
        }
        if body.inst(body.terminator(block)).op == Op::Branch {
            for (edge, &to) in body.edge_numbers(block).zip(body.successors(block)) {
                if values.is_edge_number_live(edge) && fixpoint.edges[edge].is_none() {
                    answers.never_taken(block, to);
                }
            }
        }
    }
}

fn bound_phis<D: RelationalDomain>(
    variables: &Variables,
    state: &D,
    block: BlockId,
    answers: &mut Answers,
) {
    for (phi, var) in variables.phis(block) {
        let own = variables.get(var);
        let bounds = state.bounds(&var.into()).intersection(own.bounds);
        if let (Some(first), Some(last)) = (bounds.lower, bounds.upper)
            && first <= last
            && bounds != own.bounds
            && !own.marks.contains(Marks::UNDEF)
            && !variables.terms.is_pointer(own.value)
        {
            let [first, last] = [first, last].map(|bound| Int::from_signed(own.width, bound));
            answers.integers(phi.into(), Integers::from_range(WrappedRange { first, last }));
        }
    }
}

impl<D: RelationalDomain> Fixpoint<'_, '_, '_, D> {
    fn joined(&self, block: BlockId, follows: impl Fn(BlockId) -> bool) -> D {
        let edges = self.variables.terms.values.body().cfg().predecessors(block).iter();
        let mut states = edges
            .filter(|edge| follows(edge.0))
            .filter_map(|edge| self.edges[edge.1 as usize].as_ref());
        let first = states
            .next()
            .cloned()
            .unwrap_or_else(|| if block == BlockId::ENTRY { D::top(()) } else { D::bottom(()) });
        states.fold(first, |mut all, state| {
            all.join(state);
            all
        })
    }

    /// The state at the start of a block, unless the block need not be run.
    fn rise(&mut self, block: BlockId) -> Option<D> {
        let cfg = self.variables.terms.values.body().cfg();
        let is_forward = |from| cfg.rank(from) < cfg.rank(block);
        let state = self.joined(block, |_| true);
        if cfg.predecessors(block).iter().all(|&(from, _)| is_forward(from)) {
            return Some(state);
        }
        let entering = self.joined(block, is_forward);
        let Some(head) = &mut self.heads[block.index()] else {
            self.heads[block.index()] =
                Some(Head { entering, state: state.clone(), joins: 0, entries: 0 });
            return Some(state);
        };
        if head.entries < MAX_ENTRIES && head.entering != entering {
            (head.entering, head.joins, head.entries) = (entering, 0, head.entries + 1);
        }
        head.joins += 1;
        let has_risen = if head.joins <= WIDENING_DELAY {
            head.state.join(&state)
        } else {
            head.state.widen(&state)
        };
        has_risen.then(|| head.state.clone())
    }

    /// Carries a state through a block and along its edges. Gives the successors that got another.
    fn run(&mut self, block: BlockId, mut state: D) -> Vec<BlockId> {
        let (variables, values) = (self.variables, self.variables.terms.values);
        let body = values.body();
        if block == BlockId::ENTRY {
            let count =
                variables.terms.env.program().function(values.function()).parameters.len() as u32;
            (0..count)
                .filter_map(|index| variables.of(Value::argument(index)))
                .for_each(|var| variables.define(&mut state, var));
        }
        let (last, mut tested) = (body.terminator(block), None);
        for inst in body.insts_in(block).take_while(|&inst| values.is_live(inst)) {
            match (
                body.inst(inst).op,
                variables.of(inst.into()),
                condition_of(variables.terms, inst),
            ) {
                (Op::Phi(_), Some(var), _) if !variables.get(var).marks.contains(Marks::POISON) => {
                    state.assume_within(var, variables.get(var).bounds)
                }
                (Op::Phi(_), ..) => {}
                (_, Some(var), _) => variables.define(&mut state, var),
                (.., Some(condition)) if inst == last => tested = Some(condition),
                (.., Some(condition)) => variables.assume(&mut state, condition, true, 0),
                _ => {}
            }
        }
        let successors = body.successors(block);
        let mut changed = Vec::new();
        for (index, (edge, &to)) in body.edge_numbers(block).zip(successors).enumerate() {
            if !values.is_live(last) || !values.is_edge_number_live(edge) {
                continue;
            }
            let mut state = state.clone();
            if let Some(condition) = tested.filter(|_| successors[0] != successors[1]) {
                variables.assume(&mut state, condition, index == 0, 0);
            }
            let state = (!state.is_bottom()).then(|| {
                variables.enter(&mut state, block, to);
                state
            });
            if self.edges[edge] != state {
                self.edges[edge] = state;
                changed.push(to);
            }
        }
        changed
    }
}
