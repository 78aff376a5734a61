//! Reads all the states of a block in one walk.

use std::fmt;

use tarski_ir::{BlockId, InstId};
use tarski_lattice::Bounded;

use super::{Before, Flow};
use crate::env::returns_twice_into;
use crate::{Cx, Values};

/// The live instructions of a block in the order of a [`Flow`], each with the state before it runs.
///
/// It costs one transfer for each, where asking [`Before`] at each would walk the block every time.
pub struct Cursor<'v, 's, F: Flow> {
    flow: &'v Before<F>,
    values: &'v Values<'s>,
    insts: std::vec::IntoIter<InstId>,
    last: Option<InstId>,
    state: F::State,
}

impl<F: Flow> fmt::Debug for Cursor<'_, '_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cursor").field("state", &self.state).finish_non_exhaustive()
    }
}

impl<F: Flow> Before<F> {
    /// A cursor for a rule to read a block with. This flow must have been added to the analysis.
    pub fn cursor<'v, 's>(&'v self, values: &'v Values<'s>, block: BlockId) -> Cursor<'v, 's, F> {
        let mut insts: Vec<_> =
            values.body().insts_in(block).filter(|&inst| values.is_live(inst)).collect();
        if F::IS_BACKWARD {
            insts.reverse();
        }
        let (insts, state) = (insts.into_iter(), Bounded::bottom(()));
        Cursor { flow: self, values, insts, last: None, state }
    }
}

impl<'s, F: Flow> Cursor<'_, 's, F> {
    /// Moves on by one instruction.
    pub fn advance(&mut self, cx: &mut Cx<'_, 's>) -> Option<(InstId, &F::State)> {
        let inst = self.insts.next()?;
        match self.last.replace(inst) {
            None => self.state = Before::<F>::read(cx, self.values, inst, "its block is read"),
            // The state is top throughout, whatever a transfer would make of that.
            Some(_) if returns_twice_into(cx.world(), self.values.function()) => {}
            Some(last) => {
                let crossed = if F::IS_BACKWARD { inst } else { last };
                self.flow.step(cx, self.values, crossed, &mut self.state);
            }
        }
        Some((inst, &self.state))
    }
}
