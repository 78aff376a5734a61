//! Solves a flow within a function.
//!
//! Each block keeps one fact, at the instruction that the flow reaches last: its terminator going
//! forward, its first going backward. Blocks read only those, so the state before any other
//! instruction is made only when asked for, by one walk through its block.

use tarski_ir::{BlockId, FunctionFlags, InstId, Op, Position};
use tarski_lattice::{Bounded, Lattice, State};
use tarski_solver::Deduction;

use super::Flow;
use crate::deductions::NoUnwind;
use crate::env::{lets_exceptions_out, returns_twice_into};
use crate::positions::place;
use crate::queries::call_has;
use crate::reasons::Via;
use crate::{Cx, Env, Queries, Values};

/// The state of a [`Flow`] just before an instruction runs, at that instruction's floating position.
///
/// It is bottom in dead code. It is top at any other position, and throughout a function that calls
/// one like `setjmp`, where control does not keep to the edges. Add it with
/// [`Analysis::with_helper`](crate::Analysis::with_helper).
#[derive(Clone, Copy, Debug)]
pub struct Before<F>(pub F);

impl<F: Flow> Before<F> {
    pub(super) fn read(cx: &mut Cx, values: &Values, inst: InstId, what: &'static str) -> F::State {
        let at = place(values.function(), inst).under(values.context());
        cx.visit_with(at, what, Via::Edge);
        cx.get::<Self>(at)
    }

    /// The state before an instruction, from the facts of the blocks around it.
    fn walk<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, inst: InstId) -> F::State {
        let (body, block) = (values.body(), values.body().inst(inst).block);
        if F::IS_BACKWARD {
            let mut state = self.before_terminator(cx, values, block);
            for later in body.insts_in(block).rev().skip(1).take_while(|&later| later >= inst) {
                self.step(cx, values, later, &mut state);
            }
            state
        } else {
            let mut state = self.at_start(cx, values, block);
            for earlier in body.insts_in(block).take_while(|&earlier| earlier != inst) {
                self.step(cx, values, earlier, &mut state);
            }
            state
        }
    }

    /// Carries a state across an instruction that is no terminator.
    pub(super) fn step<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        inst: InstId,
        state: &mut F::State,
    ) {
        if values.is_live(inst) {
            let unwinds = F::IS_BACKWARD && may_unwind_out(cx, values, inst);
            let unwinding = unwinds.then(|| self.boundary(cx, values, inst));
            self.across(cx, values, inst, state, unwinding);
        }
    }

    /// Going forward, the state before the first instruction of a block.
    fn at_start<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, block: BlockId) -> F::State {
        let body = values.body();
        let mut state =
            if block == BlockId::ENTRY { self.entered(cx, values) } else { Bounded::bottom(()) };
        for &(from, edge) in body.cfg().predecessors(block) {
            let last = body.terminator(from);
            if values.is_live(last) && values.is_edge_number_live(edge as usize) {
                let mut incoming = Self::read(cx, values, last, "control comes from here");
                if is_unwinding(values, from, block) {
                    self.transfer(cx, values, last, &mut incoming);
                } else {
                    self.across(cx, values, last, &mut incoming, None);
                }
                self.edge(cx, values, from, block, &mut incoming);
                state.join(&incoming);
            }
        }
        state
    }

    /// Going backward, the state before the last instruction of a block.
    fn before_terminator<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        block: BlockId,
    ) -> F::State {
        let last = values.body().terminator(block);
        let is_exit = values.live_successors(block).next().is_none();
        let mut state = match values.body().inst(last).op {
            Op::Return if values.is_live(last) => self.entered(cx, values),
            _ if is_exit => self.boundary(cx, values, last),
            _ => Bounded::bottom(()),
        };
        if !values.is_live(last) {
            return state;
        }
        let mut unwinding =
            may_unwind_out(cx, values, last).then(|| self.boundary(cx, values, last));
        for to in values.live_successors(block) {
            let joined = match is_unwinding(values, block, to) {
                true => unwinding.get_or_insert_with(|| Bounded::bottom(())),
                false => &mut state,
            };
            joined.join(&self.along(cx, values, block, to));
        }
        self.across(cx, values, last, &mut state, unwinding);
        state
    }

    /// Going backward, the state at the start of an edge.
    pub(super) fn along<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        from: BlockId,
        to: BlockId,
    ) -> F::State {
        let mut state = Self::read(cx, values, values.body().first(to), "control goes on here");
        self.edge(cx, values, from, to, &mut state);
        state
    }
}

/// Whether an edge is the one that an `invoke` takes when its callee unwinds.
fn is_unwinding(values: &Values, from: BlockId, to: BlockId) -> bool {
    let body = values.body();
    matches!(body.inst(body.terminator(from)).op, Op::Invoke(_)) && body.successors(from)[0] != to
}

fn may_unwind_out(cx: &mut Cx, values: &Values, inst: InstId) -> bool {
    match values.body().inst(inst).op {
        Op::Call(_) | Op::Invoke(_) => {
            lets_exceptions_out(cx.world(), values.function(), inst)
                && !call_has::<NoUnwind>(cx, values, inst, FunctionFlags::NO_UNWIND)
        }
        op => matches!(op, Op::Unknown | Op::UnknownTerminator),
    }
}

/// The instruction at a position, if control in its function keeps to the edges.
fn instruction(env: &Env, at: Position) -> Option<InstId> {
    let Position::Floating(Some(function), value, _) = at else { return None };
    value.as_inst().filter(|_| env.is_analyzed(function) && !returns_twice_into(env, function))
}

impl<F: Flow> Deduction<Env> for Before<F> {
    type Value = F::State;
    const NAME: &'static str = F::NAME;

    fn initialize(&self, env: &Env, at: Position) -> State<F::State> {
        match instruction(env, at) {
            Some(_) => State::optimistic(()),
            None => State::fixed(Bounded::top(())),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> F::State {
        let Some(inst) = instruction(cx.world(), at) else { return Bounded::top(()) };
        let values = cx.values(at);
        if values.is_live(inst) { self.walk(cx, &values, inst) } else { Bounded::bottom(()) }
    }

    fn describe(&self, state: &F::State) -> String {
        self.0.describe(state)
    }
}
