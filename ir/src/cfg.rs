//! Predecessors, block order and dominators.

use crate::{BlockId, Body, InstId, Lists};

const UNREACHABLE: u32 = u32::MAX;

/// The control-flow graph of a body, without the blocks that no path from the entry reaches.
#[derive(Debug)]
pub struct Cfg {
    order: Vec<BlockId>,
    /// Each block's place in `order`.
    rank: Vec<u32>,
    predecessors: Lists<(BlockId, u32)>,
    /// By rank: the rank of the immediate dominator.
    dominator: Vec<u32>,
    /// By rank: the preorder numbers that the dominator subtree spans.
    subtree: Vec<(u32, u32)>,
}

impl Cfg {
    pub(crate) fn new(body: &Body) -> Self {
        let order = reverse_postorder(body);
        let mut rank = vec![UNREACHABLE; body.blocks().len()];
        let mut edges = Vec::with_capacity(body.edge_count());
        for (place, &block) in (0..).zip(&order) {
            rank[block.index()] = place;
            let numbered = body.successors(block).iter().zip(body.edge_numbers(block));
            edges.extend(numbered.map(|(to, edge)| (to.index() as u32, (block, edge as u32))));
        }
        let predecessors = Lists::group(rank.len(), &edges);
        let mut cfg =
            Self { order, rank, predecessors, dominator: Vec::new(), subtree: Vec::new() };
        cfg.find_dominators();
        cfg.number_subtrees();
        cfg
    }

    /// The reachable blocks in reverse postorder.
    #[inline]
    pub fn order(&self) -> &[BlockId] {
        &self.order
    }

    /// A block's place in [`order`](Self::order). An edge that does not raise it closes a cycle.
    #[inline]
    pub fn rank(&self, block: BlockId) -> usize {
        self.rank[block.index()] as usize
    }

    /// Whether a path leads from the entry to `block`.
    #[inline]
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.rank[block.index()] != UNREACHABLE
    }

    /// The edges into `block`, each as its source and its [number](Body::edge_numbers), by the
    /// rank of the source.
    #[inline]
    pub fn predecessors(&self, block: BlockId) -> &[(BlockId, u32)] {
        self.predecessors.get(block.index())
    }

    /// The last block that lies on every path to `block`, other than itself.
    #[inline]
    pub fn immediate_dominator(&self, block: BlockId) -> Option<BlockId> {
        let rank = self.rank(block);
        self.dominator
            .get(rank)
            .filter(|_| rank != 0)
            .map(|&dominator| self.order[dominator as usize])
    }

    /// A reachable block's place in a preorder walk of the dominator tree.
    #[doc(hidden)] // Not part of the API.
    #[inline]
    pub fn preorder(&self, block: BlockId) -> usize {
        self.subtree[self.rank(block)].0 as usize
    }

    /// Whether both are reachable, and every path to `block` passes through `dominator`.
    #[inline]
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        match (self.subtree.get(self.rank(dominator)), self.subtree.get(self.rank(block))) {
            (Some(&(first, end)), Some((place, _))) => (first..end).contains(place),
            _ => false,
        }
    }

    /// Whether every path to `later` passes through `earlier` first.
    #[inline]
    pub fn precedes(&self, body: &Body, earlier: InstId, later: InstId) -> bool {
        let (first, second) = (body.inst(earlier).block, body.inst(later).block);
        if first == second { earlier < later } else { self.dominates(first, second) }
    }

    /// Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".
    fn find_dominators(&mut self) {
        let mut dominator = vec![UNREACHABLE; self.order.len()];
        dominator[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (rank, &block) in self.order.iter().enumerate().skip(1) {
                // Latest first: the common dominator then climbs the tree only once.
                let sources =
                    self.predecessors(block).iter().rev().map(|&(from, _)| self.rank[from.index()]);
                let common = sources
                    .filter(|&from| dominator[from as usize] != UNREACHABLE)
                    .reduce(|mut a, mut b| {
                        while a != b {
                            if a > b {
                                a = dominator[a as usize]
                            } else {
                                b = dominator[b as usize]
                            }
                        }
                        a
                    });
                let common = common.expect("a reachable block has a predecessor before it");
                changed |= std::mem::replace(&mut dominator[rank], common) != common;
            }
        }
        self.dominator = dominator;
    }

    fn number_subtrees(&mut self) {
        let count = self.order.len();
        let mut size = vec![1; count];
        for rank in (1..count).rev() {
            size[self.dominator[rank] as usize] += size[rank];
        }
        // The end of a subtree grows as its children are placed.
        self.subtree = vec![(0, 1); count];
        for (rank, size) in size.into_iter().enumerate().skip(1) {
            let next = &mut self.subtree[self.dominator[rank] as usize].1;
            let first = std::mem::replace(next, *next + size);
            self.subtree[rank] = (first, first + 1);
        }
    }
}

fn reverse_postorder(body: &Body) -> Vec<BlockId> {
    let mut seen = vec![false; body.blocks().len()];
    let mut order = Vec::with_capacity(seen.len());
    let mut stack = vec![(BlockId::ENTRY, body.successors(BlockId::ENTRY).iter())];
    seen[0] = true;
    while let Some((block, successors)) = stack.last_mut() {
        // Taking the last successor first tends to put a loop's body before what follows the loop.
        match successors.next_back() {
            Some(&next) if !std::mem::replace(&mut seen[next.index()], true) => {
                stack.push((next, body.successors(next).iter()))
            }
            Some(_) => {}
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}
