//! Calls a flow's own methods, and tells explanations where they make the state worse.

use tarski_ir::{BlockId, InstId};
use tarski_lattice::{Bounded, Lattice, Meet};

use super::{Before, Flow, FlowCall};
use crate::positions::place;
use crate::reasons::{Fault, Via};
use crate::{Cx, Values};

const CHANGES: (&str, Fault) = ("the state changes here", Fault::Changes);

impl<F: Flow> Before<F> {
    /// The boundary state, at the instruction where it enters the flow.
    pub(super) fn boundary<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        inst: InstId,
    ) -> F::State {
        let (mut state, why) =
            (Bounded::bottom(()), ("the flow starts with that state", Fault::Starts));
        Self::change(cx, values, inst, why, &mut state, |cx, state| {
            *state = self.0.boundary(cx, values)
        });
        state
    }

    pub(super) fn transfer<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        inst: InstId,
        state: &mut F::State,
    ) {
        Self::change(cx, values, inst, CHANGES, state, |cx, state| {
            self.0.transfer(cx, values, inst, state)
        });
    }

    pub(super) fn edge<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        from: BlockId,
        to: BlockId,
        state: &mut F::State,
    ) {
        let (last, why) = (
            values.body().terminator(from),
            ("the state changes on a way out of here", Fault::Changes),
        );
        Self::change(cx, values, last, why, state, |cx, state| {
            self.0.edge(cx, values, from, to, state)
        });
    }

    pub(super) fn combine<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        call: &FlowCall<'_, 's>,
        end: InstId,
        inner: &F::State,
        state: &mut F::State,
    ) {
        Self::change(cx, call.caller, call.inst, CHANGES, state, |cx, state| {
            self.0.combine(cx, call, end, inner, state)
        });
    }

    #[inline]
    fn change<'a, 's>(
        cx: &mut Cx<'a, 's>,
        values: &Values,
        inst: InstId,
        (what, fault): (&'static str, Fault),
        state: &mut F::State,
        change: impl FnOnce(&mut Cx<'a, 's>, &mut F::State),
    ) {
        let (at, before) =
            (place(values.function(), inst), cx.is_inspected().then(|| state.clone()));
        cx.visit_with(at, "control passes here", Via::Transfer);
        change(cx, state);
        if let Some(before) = before
            && !state.leq(&before)
            && !cx.is_obstacle(at, what, fault)
        {
            state.meet(&before);
        }
    }
}
