//! The order of a function's blocks, and the register of each value.
//!
//! Blocks are in a weak topological order (Bourdoncle, "Efficient Chaotic Iteration Strategies with
//! Widenings"): each loop is a row of blocks that starts with its head. Registers form a stack along
//! the dominator tree, so a state holds only the values that are in scope.

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, Body, FunctionId, InstId, Intrinsic, Op, Program};

/// A function whose loops lie deeper than this is not walked.
const MAX_NESTING: usize = 40;
/// A block of up to this many instructions may be run apart for each way into it.
const MAX_SPLIT: usize = 16;

pub(crate) struct Layout {
    pub order: Vec<BlockId>,
    /// By block: its place in the order.
    pub places: Vec<usize>,
    /// By place: the place after the loop that it heads, or zero.
    pub loop_ends: Vec<usize>,
    pub is_too_deep: bool,
    /// By block: how many registers there are before its phis.
    pub heights: Vec<usize>,
    /// By instruction.
    pub registers: Vec<u32>,
    /// By block: whether it soon tests or returns what its phis took.
    pub is_split: Vec<bool>,
    /// The slots that a lifetime marker starts, in order.
    scoped: Vec<InstId>,
    /// The slots that have any lifetime marker, in order.
    marked: Vec<InstId>,
}

impl Layout {
    pub fn new(program: &Program, function: FunctionId) -> Self {
        let function = program.function(function);
        let body = function.body().expect("only a body is walked");
        let (cfg, count) = (body.cfg(), body.blocks().len());
        let mut layout = Self {
            order: Vec::new(),
            places: vec![usize::MAX; count],
            loop_ends: Vec::new(),
            is_too_deep: false,
            heights: vec![0; count],
            registers: vec![u32::MAX; body.insts().len()],
            is_split: vec![false; count],
            scoped: Vec::new(),
            marked: Vec::new(),
        };
        layout.arrange(body, cfg.order(), 0);
        let intrinsic =
            |call| program.function(program.as_function(*body.operands(call).last()?)?).intrinsic;
        let mut ends = vec![0; count];
        for &block in cfg.order() {
            let above = cfg.immediate_dominator(block);
            let mut height = above.map_or(function.parameters.len(), |it| ends[it.index()]);
            layout.heights[block.index()] = height;
            for inst in body.insts_in(block).filter(|&it| !program.ty(body.inst(it).ty).is_void()) {
                layout.registers[inst.index()] = height as u32;
                height += 1;
            }
            ends[block.index()] = height;
            let op = |inst| body.inst(inst).op;
            let is_quick = |inst| op(inst).call().is_none() || intrinsic(inst).is_some();
            layout.is_split[block.index()] = matches!(op(body.first(block)), Op::Phi(_))
                && matches!(op(body.terminator(block)), Op::Branch | Op::Switch | Op::Return)
                && body.insts_in(block).len() <= MAX_SPLIT
                && body.insts_in(block).all(is_quick)
                && layout.loop_ends.get(layout.places[block.index()]) == Some(&0);
        }
        let markers =
            body.calls().iter().filter(|&&call| intrinsic(call) == Some(Intrinsic::Lifetime));
        let starts = markers.clone().filter(|&&call| {
            let callee = body.operands(call).last().and_then(|&it| program.as_function(it));
            callee.is_some_and(|it| starts_lifetime(program, it))
        });
        layout.scoped = starts.filter_map(|&call| body.arguments(call).last()?.as_inst()).collect();
        layout.scoped.sort_unstable();
        layout.marked =
            markers.filter_map(|&call| body.arguments(call).last()?.as_inst()).collect();
        layout.marked.sort_unstable();
        layout
    }

    /// Whether a slot is dead until a marker starts its lifetime.
    pub fn is_scoped(&self, slot: InstId) -> bool {
        self.scoped.binary_search(&slot).is_ok()
    }

    /// Whether a marker may start or end a slot's lifetime.
    pub fn is_marked(&self, slot: InstId) -> bool {
        self.marked.binary_search(&slot).is_ok()
    }

    fn push(&mut self, block: BlockId) {
        self.places[block.index()] = self.order.len();
        self.order.push(block);
        self.loop_ends.push(0);
    }

    /// Orders some blocks, which are given in reverse postorder.
    fn arrange(&mut self, body: &Body, blocks: &[BlockId], depth: usize) {
        let numbers: FxHashMap<_, _> = blocks.iter().copied().zip(0..).collect();
        let edges = blocks.iter().zip(0u32..).flat_map(|(&block, from)| {
            body.successors(block)
                .iter()
                .filter_map(|to| numbers.get(to))
                .map(move |&to| (from, to))
        });
        if edges.clone().all(|(from, to)| from < to) {
            return blocks.iter().for_each(|&block| self.push(block));
        }
        if depth == MAX_NESTING {
            self.is_too_deep = true;
            return;
        }
        let mut graph = DiGraph::<(), ()>::new();
        blocks.iter().for_each(|_| _ = graph.add_node(()));
        graph.extend_with_edges(edges);
        let mut components = petgraph::algo::kosaraju_scc(&graph);
        // They come with each after those that it leads to.
        components.reverse();
        for mut component in components {
            component.sort_unstable();
            let members: Vec<_> =
                component.iter().map(|it: &NodeIndex| blocks[it.index()]).collect();
            let (head, place) = (members[0], self.order.len());
            self.push(head);
            if members.len() > 1 || body.successors(head).contains(&head) {
                self.arrange(body, &members[1..], depth + 1);
                self.loop_ends[place] = self.order.len();
            }
        }
    }
}

pub(crate) fn starts_lifetime(program: &Program, marker: FunctionId) -> bool {
    program.function(marker).name.starts_with(b"llvm.lifetime.start")
}
