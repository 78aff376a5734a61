//! A function's values as a graph, in which a value gets a new node wherever more is known of it.
//!
//! This is the extended SSA form of Bodík, Gupta and Sarkar ("ABCD"). It is built once for each
//! function, and serves every pass, context and domain.

mod builder;
mod conditions;

use std::ops::Range;

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, ConstId, InstId, Lists, TypeId, Use};

use super::product::Test;
use crate::memory::Reaching;

/// A node's index, or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ref(pub(in crate::values) u32);

impl Ref {
    pub(in crate::values) const CONSTANT: u32 = 1 << 31;
    /// Stands for an operand in code that no path reaches.
    pub const NONE: Self = Self(Self::CONSTANT - 1);

    #[inline]
    pub fn node(self) -> Result<usize, ConstId> {
        if self.0 < Self::CONSTANT {
            Ok(self.0 as usize)
        } else {
            Err(ConstId::new((self.0 - Self::CONSTANT) as usize))
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Node {
    Argument(u32),
    Inst(InstId),
    /// A value, and what is known of it here.
    Refined(Ref, Knowledge),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Knowledge {
    /// A branch or an assumption showed this comparison with another value.
    Holds(Test, Ref),
    /// A select picks the value only under this comparison, which may have seen other undefs.
    Picked(Test, Ref),
    /// It is this condition.
    Is(bool),
    /// The switch that ends the first block went to the second.
    Case(BlockId, BlockId),
    /// This sum, mask or cast of it has the other value.
    SourceOf(InstId, Ref),
    /// It was used where undef or poison is undefined, in a way that may also show it to be nonnull.
    Used(bool),
}

/// Nodes are numbered in the order in which they are evaluated: a preorder of the dominator tree.
pub(crate) struct Graph {
    pub nodes: Vec<(Node, TypeId)>,
    /// By block.
    pub spans: Vec<Range<u32>>,
    /// By instruction.
    pub definitions: Vec<Ref>,
    /// By use number.
    pub operands: Vec<Ref>,
    /// By edge number: the first edge between the same two blocks.
    pub canonical_edges: Vec<u32>,
    /// By use number of a phi's operand: its edge. It is empty if there is no phi.
    pub phi_edges: Vec<u32>,
    /// By block: the last node of the loops that it heads, or zero.
    pub loop_ends: Vec<u32>,
    /// The operands, other than of phis, for which a condition gives a node of their own.
    pub refined_uses: Vec<Use>,
    pub has_loops: bool,
    /// The stores that reach each load from a known object.
    pub reaching: FxHashMap<InstId, Reaching>,
    /// By node. A graph in which nothing is evaluated twice needs none.
    pub users: Option<Lists<u32>>,
}
