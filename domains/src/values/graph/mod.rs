//! A function's values as a graph, in which a value gets a new node wherever more is known of it.
//!
//! This is the extended SSA form of Bodík, Gupta and Sarkar ("ABCD"). It is built once for each
//! function, and serves every pass, context and domain.

mod anticipation;
mod builder;
mod conditions;
mod origins;

use std::ops::Range;

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, Body, ConstId, InstId, Lists, Op, TypeId, Use};
use tarski_lattice::{BinaryOp, Flags};

use super::product::Test;
use crate::memory::{Crossing, Reaching};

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
    /// It is a phi or a select, and took one of this set of its operands.
    Among(InstId, u16),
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
    /// For a load that repeats an earlier load or store: that value, with all that is known of it by then.
    pub repeats: FxHashMap<InstId, (Ref, Option<Box<Crossing>>)>,
    /// By node. A graph in which nothing is evaluated twice needs none.
    pub users: Option<Lists<u32>>,
}

impl Graph {
    /// The loads of which more is known if some calls leave a global alone.
    pub fn crossings(&self) -> impl Iterator<Item = (InstId, &Crossing)> {
        let reached = self.reaching.iter().map(|(&load, reaching)| (load, &reaching.crossing));
        let repeated = self.repeats.iter().map(|(&load, (_, crossing))| (load, crossing));
        reached.chain(repeated).filter_map(|(load, crossing)| Some((load, crossing.as_deref()?)))
    }
}

/// A comparison of a sum or a difference with its own term.
pub(super) struct OwnTerm {
    pub sum: InstId,
    pub op: BinaryOp,
    pub flags: Flags,
    /// Which operand of the comparison the sum is.
    pub side: usize,
    /// Which operand of the sum is not compared.
    pub step: usize,
}

impl OwnTerm {
    #[inline]
    pub fn of(body: &Body, compare: InstId) -> Option<Self> {
        let (Op::Compare(..), sides) = (body.inst(compare).op, body.operands(compare)) else {
            return None;
        };
        (0..2).find_map(|side| {
            let (sum, term) = (sides[side].as_inst()?, sides[1 - side]);
            let Op::Binary(op @ (BinaryOp::Add | BinaryOp::Sub), flags) = body.inst(sum).op else {
                return None;
            };
            let step = match *body.operands(sum) {
                [first, _] if first == term => 1,
                [_, second] if second == term && op == BinaryOp::Add => 0,
                _ => return None,
            };
            Some(Self { sum, op, flags, side, step })
        })
    }
}
