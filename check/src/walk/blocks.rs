//! The flow of states through the blocks of one call.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};
use tarski_ir::{BlockId, InstId, Op};

use super::{Scope, Walker};
use crate::demands::Demands;
use crate::state::{Origin, Rise, State, Val, merge};

/// How many states are kept apart at one point.
pub(super) const MAX_PARTITIONS: usize = 6;

/// How a call ends. A result is in the last register.
#[derive(Default)]
pub(super) struct Outcome {
    pub returns: SmallVec<[State; 2]>,
    pub unwinds: Option<State>,
}

/// The states of one call that are on their way.
pub(super) struct Flow {
    /// By place in the order of blocks, with their phis set.
    pub waiting: Vec<SmallVec<[State; 1]>>,
    /// The places of the innermost loop that is running, without its head, or else all.
    pub inside: Range<usize>,
    /// The states that have left those, each with its place.
    pub leaving: Vec<(usize, State)>,
    /// Whether a caller in this walk looks at exceptions.
    pub is_caught: bool,
    pub outcome: Outcome,
}

impl Walker<'_> {
    /// Runs a function whose parameters are in their registers.
    pub(super) fn run(&mut self, scope: &Scope, state: State, is_caught: bool) -> Outcome {
        let count = scope.layout.order.len();
        if scope.layout.is_too_deep {
            self.steps = self.max_steps + 1;
            return Outcome::default();
        }
        let waiting =
            std::iter::once(smallvec![state]).chain((1..count).map(|_| SmallVec::new())).collect();
        let mut flow = Flow {
            waiting,
            inside: 0..count,
            leaving: Vec::new(),
            is_caught,
            outcome: Outcome::default(),
        };
        self.run_places(scope, &mut flow, 0..count);
        flow.outcome
    }

    pub(super) fn run_places(&mut self, scope: &Scope, flow: &mut Flow, places: Range<usize>) {
        let mut place = places.start;
        while place < places.end && !self.has_given_up() {
            match scope.layout.loop_ends[place] {
                0 => {
                    for state in std::mem::take(&mut flow.waiting[place]) {
                        self.run_from(
                            scope,
                            flow,
                            scope.body.first(scope.layout.order[place]),
                            state,
                        );
                    }
                    place += 1;
                }
                end => {
                    self.run_loop(scope, flow, place..end);
                    place = end;
                }
            }
        }
    }

    /// Runs the rest of a block.
    pub(super) fn run_from(
        &mut self,
        scope: &Scope,
        flow: &mut Flow,
        start: InstId,
        mut state: State,
    ) {
        let (body, block) = (scope.body, scope.body.inst(start).block);
        let last = body.terminator(block);
        for inst in (start.index()..=last.index()).map(InstId::new) {
            self.steps += 1;
            if !scope.values.is_live(inst) {
                return;
            }
            if body.call(inst).is_none() {
                if inst == last {
                    return self.leave(scope, flow, last, state);
                }
                if !self.step(scope, flow, inst, &mut state) {
                    return;
                }
                continue;
            }
            let Outcome { mut returns, unwinds } =
                self.call(scope, inst, state, flow.is_caught || inst == last);
            if inst == last {
                return self.leave_invoke(scope, flow, inst, Outcome { returns, unwinds });
            }
            unwinds.into_iter().for_each(|state| self.unwind(scope, flow, inst, state));
            let Some(first) = returns.pop() else { return };
            state = first;
            // What tells the ways of returning apart is worth keeping only if it is tested soon.
            let is_tested = !returns.is_empty() && scope.is_tested_soon(inst);
            for other in returns {
                if is_tested {
                    self.run_from(scope, flow, InstId::new(inst.index() + 1), other);
                } else {
                    state.join(self.world, &other, Rise::Join);
                }
            }
        }
    }

    fn leave(&mut self, scope: &Scope, flow: &mut Flow, last: InstId, mut state: State) {
        let (block, op) = (scope.body.inst(last).block, scope.body.inst(last).op);
        if op == Op::Return {
            end_frame(scope, &mut state, last);
        }
        let demands = Demands::of(scope, &state, last, None);
        let is_guard =
            self.is_judging && self.world.plan.guards(scope.function).by_block.contains_key(&block);
        let before = is_guard.then(|| state.clone());
        if !is_guard {
            self.judge(scope, &state, last, &demands, &[]);
        }
        let edges = match op {
            _ if !scope.pass(&mut state, last, &demands) => SmallVec::new(),
            Op::Return => return self.give_back(scope, flow, last, state),
            Op::Resume => return self.unwind(scope, flow, last, state),
            Op::UnknownTerminator => {
                scope.do_anything(&mut state, last);
                self.unwind(scope, flow, last, state.clone());
                scope.push_unknown(&mut state, last, crate::Cause::Operation);
                self.edges(scope, last, state)
            }
            _ => self.edges(scope, last, state),
        };
        if let Some(before) = before {
            let taken: SmallVec<[_; 2]> = edges.iter().map(|&(to, _)| to).collect();
            self.judge(scope, &before, last, &demands, &taken);
        }
        edges.into_iter().for_each(|(to, state)| self.take_edge(scope, flow, block, to, state));
    }

    fn leave_invoke(&mut self, scope: &Scope, flow: &mut Flow, inst: InstId, outcome: Outcome) {
        let (body, block) = (scope.body, scope.body.inst(inst).block);
        let &[next, pad] = body.successors(block) else { return };
        let is_live = |to| scope.values.live_successors(block).any(|live| live == to);
        for state in outcome.returns.into_iter().filter(|_| is_live(next)) {
            self.take_edge(scope, flow, block, next, state);
        }
        let Some(mut state) = outcome.unwinds else { return };
        if !body.insts_in(pad).any(|it| body.inst(it).op == Op::LandingPad(true)) {
            self.unwind(scope, flow, inst, state.clone());
        }
        if is_live(pad) {
            if !scope.type_of(inst.into()).is_void() {
                state.registers.push(Val::NOTHING);
            }
            self.take_edge(scope, flow, block, pad, state);
        }
    }

    pub(super) fn unwind(&mut self, scope: &Scope, flow: &mut Flow, at: InstId, mut state: State) {
        if flow.is_caught {
            state.registers.truncate(scope.base());
            end_frame(scope, &mut state, at);
            merge(self.world, &mut flow.outcome.unwinds, state);
        }
    }

    fn take_edge(
        &mut self,
        scope: &Scope,
        flow: &mut Flow,
        from: BlockId,
        to: BlockId,
        mut state: State,
    ) {
        let body = scope.body;
        let phis = body.insts_in(to).take_while(|&inst| matches!(body.inst(inst).op, Op::Phi(_)));
        let incoming = |phi| {
            let edge = body.incoming_blocks(phi).iter().position(|&block| block == from);
            scope.get(&state, body.operands(phi)[edge.expect("a phi has every edge")]).into_owned()
        };
        let taken: SmallVec<[_; 4]> = phis.map(incoming).collect();
        state.registers.truncate(scope.base() + scope.layout.heights[to.index()]);
        taken.into_iter().for_each(|val| state.registers.push(val));
        self.deliver(scope, flow, scope.layout.places[to.index()], state);
    }

    pub(super) fn deliver(&mut self, scope: &Scope, flow: &mut Flow, place: usize, state: State) {
        let is_split = scope.layout.is_split[scope.layout.order[place].index()];
        let room = if is_split { MAX_PARTITIONS } else { 1 };
        let full = if flow.inside.contains(&place) {
            flow.waiting[place].get_mut(room - 1)
        } else {
            flow.leaving.iter_mut().filter(|(to, _)| *to == place).nth(room - 1).map(|(_, it)| it)
        };
        match full {
            Some(last) => _ = last.join(self.world, &state, Rise::Join),
            None if flow.inside.contains(&place) => flow.waiting[place].push(state),
            None => flow.leaving.push((place, state)),
        }
    }
}

/// Ends the slots of a function that returns or unwinds. No function is followed into itself.
fn end_frame(scope: &Scope, state: &mut State, at: InstId) {
    state.end(scope.site(at), |id| match id.origin {
        Origin::Slot(slot) => slot.caller == scope.function,
        Origin::Copy(owner, _) => owner == scope.function,
        _ => false,
    });
}

impl Scope<'_> {
    /// Whether no other call lies between a call and the test or return that ends its block.
    fn is_tested_soon(&self, call: InstId) -> bool {
        let last = self.body.terminator(self.body.inst(call).block);
        let is_quick = |inst| self.body.call(inst).is_none() || self.intrinsic(inst).is_some();
        let successors = self.body.successors(self.body.inst(last).block);
        let is_test =
            self.body.inst(last).op != Op::Jump || self.layout.is_split[successors[0].index()];
        is_test && (call.index() + 1..=last.index()).map(InstId::new).all(is_quick)
    }
}
