//! Builds a [`Graph`], in one walk down the dominator tree.

use rustc_hash::FxHashMap;
use tarski_ir::{
    BlockId, Body, FunctionId, InstId, Lists, Op, Program, TypeId, Use, Value, ValueKind,
};

use super::{Graph, Knowledge, Node, OwnTerm, Ref};
use crate::Env;
use crate::memory::{Repeat, reaching_stores, repeated_loads};

pub(super) struct Builder<'e> {
    pub env: &'e Env,
    pub program: &'e Program,
    pub function: FunctionId,
    pub body: &'e Body,
    pub graph: Graph,
    /// Whether the function has a result that is not declared `noundef`.
    pub returns_unchecked: bool,
    /// By local value: its node at the current point.
    current: Vec<Ref>,
    /// By local value: how often it is used.
    use_counts: Vec<u8>,
    /// The repeated loads that are still to be met.
    repeats: FxHashMap<InstId, Repeat>,
    /// Earlier entries of `current`, to go back to.
    undo: Vec<(usize, Ref)>,
}

impl Graph {
    pub fn new(env: &Env, function: FunctionId) -> Self {
        let body = env.body(function);
        let (blocks, insts) = (body.blocks().len(), body.insts().len());
        let locals = insts + env.program().function(function).parameters.len();
        let graph = Self {
            nodes: Vec::with_capacity(locals + locals / 3),
            spans: vec![0..0; blocks],
            definitions: vec![Ref::NONE; insts],
            operands: vec![Ref::NONE; body.use_count()],
            canonical_edges: (0..body.edge_count() as u32).collect(),
            phi_edges: Vec::new(),
            loop_ends: vec![0; blocks],
            refined_uses: Vec::new(),
            has_loops: false,
            reaching: reaching_stores(env, function),
            repeats: FxHashMap::default(),
            users: None,
        };
        let mut builder = Builder {
            env,
            program: env.program(),
            function,
            body,
            graph,
            returns_unchecked: !env.program().ty(env.program().function(function).result).is_void()
                && !env.value_attributes(tarski_ir::Position::returned(function)).is_noundef(),
            current: vec![Ref::NONE; locals],
            use_counts: vec![0; locals],
            repeats: repeated_loads(env, function),
            undo: Vec::new(),
        };
        builder.add_blocks();
        builder.link_users();
        builder.graph.nodes.shrink_to_fit();
        builder.graph
    }
}

impl Builder<'_> {
    #[inline]
    fn local(&self, value: Value) -> Option<usize> {
        match value.kind() {
            ValueKind::Inst(inst) => Some(inst.index()),
            ValueKind::Argument(index) => Some(self.body.insts().len() + index as usize),
            ValueKind::Const(_) => None,
        }
    }

    #[inline]
    pub fn lookup(&self, value: Value) -> Ref {
        match value.as_const() {
            Some(constant) => Ref(Ref::CONSTANT + constant.index() as u32),
            None => self.local(value).map_or(Ref::NONE, |local| self.current[local]),
        }
    }

    /// Whether a value has another use than the one that shows something about it.
    #[inline]
    pub fn is_shared(&self, value: Value) -> bool {
        self.local(value).is_some_and(|local| self.use_counts[local] > 1)
    }

    #[inline]
    fn push(&mut self, node: Node, ty: TypeId) -> Ref {
        self.graph.nodes.push((node, ty));
        Ref(self.graph.nodes.len() as u32 - 1)
    }

    /// From here on, `value` is a new node.
    pub fn refine(&mut self, value: Value, knowledge: Knowledge) {
        let Some(local) = self.local(value) else { return };
        let node = self.push(
            Node::Refined(self.current[local], knowledge),
            self.program.type_of(self.function, value),
        );
        self.undo.push((local, std::mem::replace(&mut self.current[local], node)));
    }

    /// Runs `work`, and then forgets what it refined.
    pub fn scoped(&mut self, work: impl FnOnce(&mut Self)) {
        let mark = self.undo.len();
        work(self);
        self.roll_back(mark);
    }

    fn roll_back(&mut self, mark: usize) {
        for (local, earlier) in self.undo.drain(mark..).rev() {
            self.current[local] = earlier;
        }
    }

    fn add_blocks(&mut self) {
        let (body, cfg) = (self.body, self.body.cfg());
        let mut phi_uses = Vec::new();
        for inst in body.insts() {
            let is_load = matches!(body.inst(inst).op, Op::Load(..));
            let repeated =
                is_load.then(|| self.repeats.get(&inst)).flatten().map(|repeat| repeat.earlier);
            for operand in body.operands(inst).iter().copied().chain(repeated) {
                if let Some(local) = self.local(operand) {
                    self.use_counts[local] = self.use_counts[local].saturating_add(1);
                }
            }
            if let Op::Phi(_) = body.inst(inst).op {
                phi_uses.extend(
                    (0..)
                        .zip(body.incoming_blocks(inst))
                        .map(|(operand, from)| (from.index() as u32, (inst, operand))),
                );
            }
        }
        self.graph.phi_edges = vec![0; if phi_uses.is_empty() { 0 } else { body.use_count() }];
        let phi_uses = (!phi_uses.is_empty()).then(|| Lists::group(body.blocks().len(), &phi_uses));

        let mut order = cfg.order().to_vec();
        cfg.order().iter().for_each(|&block| order[cfg.preorder(block)] = block);
        let mut open: Vec<(BlockId, usize)> = Vec::new();
        let mut edge_into = vec![u32::MAX; body.blocks().len()];
        for block in order {
            while let Some((_, mark)) = open.pop_if(|(top, _)| !cfg.dominates(*top, block)) {
                self.roll_back(mark);
            }
            open.push((block, self.undo.len()));
            let first = self.graph.nodes.len() as u32;
            let edges = body.edge_numbers(block);
            for (edge, to) in edges.clone().zip(body.successors(block)) {
                if !edges.contains(&(edge_into[to.index()] as usize)) {
                    edge_into[to.index()] = edge as u32;
                }
                self.graph.canonical_edges[edge] = edge_into[to.index()];
            }
            self.add_block(
                block,
                phi_uses.as_ref().map_or(&[], |uses| uses.get(block.index())),
                &edge_into,
            );
            self.graph.spans[block.index()] = first..self.graph.nodes.len() as u32;
            for to in
                body.successors(block).iter().filter(|&&to| cfg.preorder(to) <= cfg.preorder(block))
            {
                self.graph.loop_ends[to.index()] = self.graph.nodes.len() as u32;
            }
        }
    }

    fn add_block(&mut self, block: BlockId, phi_uses: &[(InstId, u32)], edge_into: &[u32]) {
        let body = self.body;
        if block == BlockId::ENTRY {
            for (index, parameter) in (0..).zip(&self.program.function(self.function).parameters) {
                self.current[body.insts().len() + index as usize] =
                    self.push(Node::Argument(index), parameter.ty);
            }
        } else {
            self.assume_entry(block);
        }
        let (last, anticipation) = (body.terminator(block), self.anticipation(block));
        let mut tested = None;
        for inst in body.insts_in(block) {
            if let Some((_, to)) = anticipation.filter(|&(start, _)| start == inst) {
                tested = Some(self.lookup(body.operands(last)[0]));
                self.assume_edge(block, to, 0);
            }
            if !matches!(body.inst(inst).op, Op::Phi(_)) {
                for (number, &operand) in body.use_numbers(inst).zip(body.operands(inst)) {
                    self.graph.operands[number] = self.lookup(operand);
                }
            }
            match (body.inst(inst).op, tested) {
                (Op::Select(_), _) => self.refine_arms(inst),
                (Op::Load(..), _) => {
                    if let Some(Repeat { earlier, crossing }) = self.repeats.remove(&inst) {
                        self.graph.repeats.insert(inst, (self.lookup(earlier), crossing));
                    }
                }
                // The branch stays undecided, so that LLVM learns from it too.
                (_, Some(tested)) if inst == last => {
                    self.graph.operands[body.use_numbers(last).start] = tested
                }
                _ => {}
            }
            for (operand, number) in (0..).zip(body.use_numbers(inst)) {
                let node = self.graph.operands[number]
                    .node()
                    .ok()
                    .and_then(|node| self.graph.nodes.get(node));
                if matches!(node, Some((Node::Refined(_, knowledge), _)) if !matches!(knowledge, Knowledge::Used(_)))
                {
                    self.graph.refined_uses.push(Use { user: inst, operand });
                }
            }
            if inst == last && body.inst(inst).op.call().is_none() {
                self.feed_phis(block, phi_uses, edge_into);
            }
            let node = self.push(Node::Inst(inst), body.inst(inst).ty);
            (self.graph.definitions[inst.index()], self.current[inst.index()]) = (node, node);
            if inst != last {
                self.learn_from(inst);
            } else if body.inst(inst).op.call().is_some() {
                self.feed_phis(block, phi_uses, edge_into);
            }
        }
    }

    /// Gives the phis of the successors their operands, as refined by each edge.
    fn feed_phis(&mut self, block: BlockId, phi_uses: &[(InstId, u32)], edge_into: &[u32]) {
        let body = self.body;
        for uses in phi_uses.chunk_by(|a, b| body.inst(a.0).block == body.inst(b.0).block) {
            let to = body.inst(uses[0].0).block;
            self.scoped(|builder| {
                let may_learn = |value: Value| {
                    let is_own_phi = |inst| {
                        matches!(body.inst(inst).op, Op::Phi(_)) && body.inst(inst).block == block
                    };
                    builder.is_shared(value) || value.as_inst().is_some_and(is_own_phi)
                };
                if uses
                    .iter()
                    .any(|&(phi, operand)| may_learn(body.operands(phi)[operand as usize]))
                {
                    builder.assume_edge(block, to, 0);
                }
                for &(phi, operand) in uses {
                    let number = body.use_numbers(phi).start + operand as usize;
                    builder.graph.operands[number] =
                        builder.lookup(body.operands(phi)[operand as usize]);
                    builder.graph.phi_edges[number] = edge_into[to.index()];
                }
            });
        }
    }

    fn link_users(&mut self) {
        let graph = &mut self.graph;
        graph.has_loops = graph.loop_ends.iter().any(|&end| end != 0);
        if !graph.has_loops && graph.reaching.values().all(|reaching| !reaching.is_local()) {
            return;
        }
        let mut pairs = Vec::with_capacity(graph.operands.len());
        for (user, &(node, _)) in (0..).zip(&graph.nodes) {
            let mut link = |input: Ref| {
                pairs.extend(
                    input
                        .node()
                        .ok()
                        .filter(|_| input != Ref::NONE)
                        .map(|input| (input as u32, user)),
                )
            };
            match node {
                Node::Argument(_) => {}
                Node::Inst(inst) => {
                    self.body.use_numbers(inst).for_each(|number| link(graph.operands[number]));
                    if let Some(OwnTerm { sum, step, .. }) = OwnTerm::of(self.body, inst) {
                        link(graph.operands[self.body.use_numbers(sum).start + step]);
                    }
                }
                Node::Refined(
                    value,
                    Knowledge::Holds(_, other)
                    | Knowledge::Picked(_, other)
                    | Knowledge::SourceOf(_, other),
                ) => [value, other].into_iter().for_each(link),
                Node::Refined(value, Knowledge::Among(phi, _)) => self
                    .body
                    .use_numbers(phi)
                    .map(|number| graph.operands[number])
                    .chain([value])
                    .for_each(link),
                Node::Refined(value, _) => link(value),
            }
        }
        for (load, (earlier, _)) in &graph.repeats {
            pairs.extend(
                earlier.node().map(|input| (input as u32, graph.definitions[load.index()].0)),
            );
        }
        for (load, reaching) in &graph.reaching {
            for at in &reaching.passed {
                let input =
                    graph.operands[self.body.use_numbers(at.user).start + at.operand as usize];
                pairs.extend(
                    input
                        .node()
                        .ok()
                        .map(|input| (input as u32, graph.definitions[load.index()].0)),
                );
            }
            pairs.extend(reaching.stores.iter().map(|store| {
                (graph.definitions[store.index()].0, graph.definitions[load.index()].0)
            }));
        }
        graph.users = Some(Lists::group(graph.nodes.len(), &pairs));
    }
}
