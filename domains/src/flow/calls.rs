//! Carries a flow into callees and back.

use tarski_ir::{BlockId, InstId, Op, Position, Site};
use tarski_lattice::{Bounded, Lattice};

use super::{Before, Flow, FlowCall};
use crate::{Caller, Cx, Queries, Values};

impl<F: Flow> Before<F> {
    /// The state with which the flow begins in a function.
    pub(super) fn entered<'s>(&self, cx: &mut Cx<'_, 's>, callee: &Values<'s>) -> F::State {
        let mut state = F::State::bottom(());
        let at = Position::Function(callee.function(), callee.context());
        let are_all_seen = F::FOLLOWS_CALLS && {
            let mut has_broker = false;
            let are_known = cx.all_call_sites(at, |cx, entry| {
                // A broker may call at any later time.
                if let Caller::Callback(..) = entry.caller() {
                    has_broker = true;
                } else {
                    let inst = entry.caller().site().call;
                    let call = FlowCall { caller: entry.values(), inst, callee };
                    let outer = self.at_call(cx, &call);
                    state.join(&self.0.enter(cx, &call, &outer));
                }
                true
            });
            if !are_known {
                self.join_direct_calls(cx, callee, &mut state);
            }
            are_known && !has_broker
        };
        if !are_all_seen {
            state.join(&self.boundary(cx, callee, callee.body().first(BlockId::ENTRY)));
        }
        state
    }

    /// A function that unseen code may call is entered by the calls that name it too.
    fn join_direct_calls<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        callee: &Values<'s>,
        state: &mut F::State,
    ) {
        let env = cx.world();
        for site in env.uses.calls(callee.function()).iter().filter(|it| env.is_analyzed(it.caller))
        {
            let caller = cx.values(Position::function(site.caller));
            if caller.is_live(site.call) {
                let call = FlowCall { caller: &caller, inst: site.call, callee };
                let outer = self.at_call(cx, &call);
                state.join(&self.0.enter(cx, &call, &outer));
            }
        }
    }

    /// The caller's state on the side of a call that the flow comes from.
    fn at_call<'s>(&self, cx: &mut Cx<'_, 's>, call: &FlowCall<'_, 's>) -> F::State {
        let (values, body) = (call.caller, call.caller.body());
        let block = body.inst(call.inst).block;
        if !F::IS_BACKWARD {
            Self::read(cx, values, call.inst, "it is called")
        } else if let Some(next) = body.insts_in(block).find(|&later| later > call.inst) {
            Self::read(cx, values, next, "it returns to here")
        } else if values.live_successors(block).any(|to| to == body.successors(block)[0]) {
            self.along(cx, values, block, body.successors(block)[0])
        } else {
            Bounded::bottom(())
        }
    }

    /// Carries a state across a live instruction. Going backward, `unwinding` is the state on the
    /// paths on which it throws.
    pub(super) fn across<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        inst: InstId,
        state: &mut F::State,
        mut unwinding: Option<F::State>,
    ) {
        let (env, body) = (cx.world(), values.body());
        let is_followed = F::FOLLOWS_CALLS
            && matches!(body.inst(inst).op, Op::Call(_) | Op::Invoke(_))
            && body.call(inst).is_some_and(|call| !call.has_unknown_bundle());
        let Some(callees) = is_followed.then(|| values.callees(inst)).flatten() else {
            unwinding.inspect(|unwinding| _ = state.join(unwinding));
            return self.transfer(cx, values, inst, state);
        };
        let outer = std::mem::replace(state, Bounded::bottom(()));
        if callees.iter().any(|&callee| !env.is_exact(callee)) {
            unwinding.get_or_insert_with(|| Bounded::bottom(())).join(&outer);
        }
        if let Some(unfollowed) = unwinding {
            *state = unfollowed;
            self.transfer(cx, values, inst, state);
        }
        let context = env.enter(Site { caller: values.function(), call: inst }, values.context());
        for &callee in callees.iter().filter(|&&callee| env.is_exact(callee)) {
            let callee = cx.values(Position::Function(callee, context));
            let call = FlowCall { caller: values, inst, callee: &callee };
            let ends = match F::IS_BACKWARD {
                true => vec![callee.body().first(BlockId::ENTRY)],
                false => callee.live_returns().collect(),
            };
            for end in ends {
                let (inner, mut combined) =
                    (Self::read(cx, &callee, end, "the callee gets here"), outer.clone());
                self.combine(cx, &call, end, &inner, &mut combined);
                state.join(&combined);
            }
        }
    }
}
