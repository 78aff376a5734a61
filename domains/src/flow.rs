//! Flow-sensitive analyses, as deductions.
//!
//! Each block keeps one fact, at the instruction that the flow reaches last: its terminator going
//! forward, its first going backward. Blocks read only those, so the state before any other
//! instruction is made only when asked for, by one walk through its block.

use tarski_ir::{BlockId, FunctionFlags, InstId, Op, Position};
use tarski_lattice::{Bounded, Lattice, Narrow, State, Widen};
use tarski_solver::Deduction;

use crate::deductions::NoUnwind;
use crate::queries::{call_has, place};
use crate::{Cx, Env, Queries, Values};

/// An analysis with a state at each point of a function. [`Before`] solves it.
///
/// Its methods must be monotone. They may read any fact through `cx`, and are called only for live
/// instructions and edges.
pub trait Flow: Send + Sync + 'static {
    /// What holds at a point. Paths that meet are joined, and loops are widened.
    type State: Bounded<Shape = ()> + Widen + Narrow + Send + Sync + 'static;

    /// What errors and explanations call it.
    const NAME: &'static str;

    /// Whether states go against control, from the exits to the entry.
    const IS_BACKWARD: bool = false;

    /// The state on entry. Going backward, it is the state where a path ends: after an instruction
    /// that nothing live follows, and after a call that may unwind out of the function.
    fn boundary<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>) -> Self::State;

    /// Carries a state across an instruction, in the direction of the flow.
    fn transfer<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        inst: InstId,
        state: &mut Self::State,
    );

    /// Carries a state along the edge on which control goes `from` one block `to` another. This is
    /// the place for conditions, and for phis, which all take their values at once.
    fn edge<'s>(
        &self,
        _cx: &mut Cx<'_, 's>,
        _values: &Values<'s>,
        _from: BlockId,
        _to: BlockId,
        _state: &mut Self::State,
    ) {
    }
}

/// The state of a [`Flow`] just before an instruction runs, at that instruction's floating position.
///
/// It is bottom in dead code. It is top at any other position, and throughout a function that calls
/// one like `setjmp`, where control does not keep to the edges. Add it with
/// [`Analysis::with_helper`](crate::Analysis::with_helper).
#[derive(Clone, Copy, Debug)]
pub struct Before<F>(pub F);

impl<F: Flow> Before<F> {
    fn read(cx: &mut Cx, values: &Values, inst: InstId, what: &'static str) -> F::State {
        let at = place(values.function(), inst).under(values.context());
        cx.visit(at, what);
        cx.get::<Self>(at)
    }

    fn forward<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, inst: InstId) -> F::State {
        let (body, block) = (values.body(), values.body().inst(inst).block);
        let mut state =
            if block == BlockId::ENTRY { self.0.boundary(cx, values) } else { Bounded::bottom(()) };
        for &(from, edge) in body.cfg().predecessors(block) {
            let last = body.terminator(from);
            if values.is_live(last) && values.is_edge_number_live(edge as usize) {
                let mut incoming = Self::read(cx, values, last, "control comes from here");
                self.0.transfer(cx, values, last, &mut incoming);
                self.0.edge(cx, values, from, block, &mut incoming);
                state.join(&incoming);
            }
        }
        for earlier in body.insts_in(block).take_while(|&earlier| earlier != inst) {
            self.0.transfer(cx, values, earlier, &mut state);
        }
        state
    }

    fn backward<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, inst: InstId) -> F::State {
        let (body, block) = (values.body(), values.body().inst(inst).block);
        let is_exit = values.live_successors(block).next().is_none();
        let mut state = if is_exit { self.0.boundary(cx, values) } else { Bounded::bottom(()) };
        for to in values.live_successors(block) {
            let mut outgoing = Self::read(cx, values, body.first(to), "control goes on here");
            self.0.edge(cx, values, block, to, &mut outgoing);
            state.join(&outgoing);
        }
        let rest = body.insts_in(block).rev().take_while(|&later| later >= inst);
        for later in rest.filter(|&later| values.is_live(later)) {
            if may_unwind_out(cx, values, later) {
                state.join(&self.0.boundary(cx, values));
            }
            self.0.transfer(cx, values, later, &mut state);
        }
        state
    }
}

fn may_unwind_out(cx: &mut Cx, values: &Values, inst: InstId) -> bool {
    match values.body().inst(inst).op {
        Op::Call(_) | Op::Invoke(_) => {
            cx.world().lets_exceptions_out(values.function(), inst)
                && !call_has::<NoUnwind>(cx, values, inst, FunctionFlags::NO_UNWIND)
        }
        op => matches!(op, Op::Unknown | Op::UnknownTerminator),
    }
}

/// The instruction at a position, if control in its function keeps to the edges.
fn instruction(env: &Env, at: Position) -> Option<InstId> {
    let Position::Floating(Some(function), value, _) = at else { return None };
    value.as_inst().filter(|_| env.is_analyzed(function) && !env.returns_twice_into(function))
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
        if !values.is_live(inst) {
            Bounded::bottom(())
        } else if F::IS_BACKWARD {
            self.backward(cx, &values, inst)
        } else {
            self.forward(cx, &values, inst)
        }
    }
}
