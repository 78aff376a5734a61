//! Flow-sensitive analyses, as deductions.

mod before;
mod calls;
mod cursor;
mod hooks;

use tarski_ir::{BlockId, InstId};
use tarski_lattice::{Bounded, Narrow, Widen};

pub use before::Before;
pub use cursor::Cursor;

use crate::{Cx, Values};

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

    /// Whether states go into callees by [`enter`](Self::enter), and come back by
    /// [`combine`](Self::combine).
    const FOLLOWS_CALLS: bool = false;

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

    /// The state with which a callee begins, given the caller's at the call. Going backward, it is
    /// the state after the callee's returns, given the caller's after the call.
    ///
    /// The states of all calls are joined, unless [contexts](crate::Analysis::context) keep them apart,
    /// which only functions with parameters get. A function that is exported, or whose address escapes,
    /// begins with its [`boundary`](Self::boundary) too, which must cover all calls but those that name it.
    fn enter<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        call: &FlowCall<'_, 's>,
        _state: &Self::State,
    ) -> Self::State {
        self.boundary(cx, call.callee)
    }

    /// Carries the caller's state across a call, in place of [`transfer`](Self::transfer).
    ///
    /// `inner` is the callee's state before `end`: one of its live returns or, going backward, its first
    /// instruction. The results for all callees and returns are joined. `transfer` is still used where
    /// the callee is not [known](crate::Env::is_exact), and on the paths on which it unwinds.
    fn combine<'s>(
        &self,
        cx: &mut Cx<'_, 's>,
        call: &FlowCall<'_, 's>,
        _end: InstId,
        _inner: &Self::State,
        state: &mut Self::State,
    ) {
        self.transfer(cx, call.caller, call.inst, state);
    }

    /// A state as explanations and traces show it.
    fn describe(&self, state: &Self::State) -> String {
        format!("{state:?}")
    }
}

/// A live call, and one function that it may go to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FlowCall<'v, 's> {
    /// The values of the function that calls.
    pub caller: &'v Values<'s>,
    /// The call.
    pub inst: InstId,
    /// The values of the function that is called, under the context of this call.
    pub callee: &'v Values<'s>,
}
