//! Shorthands for positions.

use tarski_ir::{FunctionId, InstId, Position};

/// The function of a position that is known to have one.
#[inline]
pub(crate) fn scope(at: Position) -> FunctionId {
    at.scope().expect("the position lies in a function")
}

#[inline]
pub(crate) fn place(function: FunctionId, inst: InstId) -> Position {
    Position::floating(function, inst.into())
}
