//! One sparse, conditional pass over a function's graph, after Wegman and Zadeck.
//!
//! A pass starts afresh and keeps nothing, so its result depends only on what it reads. It widens
//! at the values that close a cycle, and then narrows them.

mod addresses;
mod calls;
mod comparisons;
mod copies;
mod loads;
mod refine;
mod terminators;
mod transfer;
mod worklist;

use std::borrow::Cow;
use std::sync::Arc;

use smallvec::SmallVec;
use tarski_ir::{
    BlockId, Body, Constant, FloatOp, FunctionId, InstId, Op, Position, Program, Value,
};
use tarski_lattice::{Bounded, Int, Lattice, Meet};
use tarski_solver::Context;

use super::graph::{Graph, Node, Ref};
use super::outcome::Outcome;
use super::product::Product;
use super::table::{Halt, Reach, Table};
use super::{Abs, Advice, Values};
use crate::{Cx, Env};
use worklist::Worklist;

/// What a pass takes from outside its function.
pub(super) struct Inputs<'s> {
    pub product: &'s Product,
    pub arguments: Abs,
    /// How the function of a result may end.
    pub outcome: fn(&mut Cx, Position) -> Outcome,
    /// What is stored in an object, as one field for each group of writes.
    pub contents: fn(&mut Cx, Position) -> Abs,
    /// What the standard instance found, if this is another.
    pub standard: Option<Values<'s>>,
    pub advice: Option<Arc<Advice>>,
}

const NARROWINGS: u32 = 2;

pub(super) struct Pass<'p, 'a, 's> {
    cx: &'p mut Cx<'a, 's>,
    env: &'s Env,
    program: &'s Program,
    function: FunctionId,
    context: Context,
    body: &'s Body,
    graph: &'s Graph,
    product: &'s Product,
    inputs: Inputs<'s>,
    table: Table,
    /// The instructions from which an exception may leave the function.
    unwinding: SmallVec<[InstId; 8]>,
    worklist: Worklist,
    /// By node: how often a value that closes a cycle has changed.
    changes: Vec<u32>,
    widened: Vec<usize>,
    is_narrowing: bool,
    /// Whether narrowing has changed what decides where control goes.
    is_reach_stale: bool,
}

impl<'p, 'a, 's> Pass<'p, 'a, 's> {
    pub fn run(
        cx: &'p mut Cx<'a, 's>,
        function: FunctionId,
        context: Context,
        inputs: Inputs<'s>,
    ) -> Table {
        let env = cx.world();
        let (body, graph) = (env.body(function), env.graph(function));
        let mut pass = Self {
            cx,
            env,
            program: env.program(),
            function,
            context,
            body,
            graph,
            product: inputs.product,
            table: Table::unreached(body, graph, inputs.advice.clone()),
            inputs,
            unwinding: SmallVec::new(),
            worklist: Worklist::new(graph.nodes.len()),
            changes: vec![0; graph.users.as_ref().map_or(0, |_| graph.nodes.len())],
            widened: Vec::new(),
            is_narrowing: false,
            is_reach_stale: false,
        };
        pass.enter(BlockId::ENTRY);
        pass.drain();
        if pass.cx.is_cancelled() {
            return pass.table;
        }
        if !pass.widened.is_empty() {
            pass.narrow();
        }
        pass.table.outcome = pass.outcome();
        pass.table
    }

    #[inline]
    fn get(&self, value: Ref) -> Cow<'_, Abs> {
        self.table.get(self.env, self.product, value)
    }

    #[inline]
    fn operand(&self, inst: InstId, index: usize) -> Cow<'_, Abs> {
        self.get(self.graph.operands[self.body.use_numbers(inst).start + index])
    }

    fn place(&self, value: impl Into<Value>) -> Position {
        Position::Floating(Some(self.function), value.into(), self.context)
    }

    fn block_of(&self, node: usize) -> BlockId {
        let inst = self.graph.nodes[node..]
            .iter()
            .find_map(|&(node, _)| if let Node::Inst(inst) = node { Some(inst) } else { None });
        self.body.inst(inst.expect("a block ends with an instruction")).block
    }

    #[inline]
    fn mark(&mut self, node: usize) {
        let (graph, body) = (self.graph, self.body);
        self.worklist.mark(node, || match graph.nodes[node].0 {
            Node::Inst(inst) => graph.loop_ends[body.inst(inst).block.index()] as usize,
            _ => 0,
        });
    }

    fn enter(&mut self, block: BlockId) {
        let span = self.graph.spans[block.index()].clone();
        if self.table.reach[block.index()].end == 0 {
            self.table.reach[block.index()].end = span.start + 1;
            self.mark(span.start as usize);
        } else {
            for phi in self
                .body
                .insts_in(block)
                .take_while(|&inst| matches!(self.body.inst(inst).op, Op::Phi(_)))
            {
                if let Some(node) = self.table.live_node(self.graph, phi) {
                    self.mark(node);
                }
            }
        }
    }

    fn drain(&mut self) {
        while let Some(mut node) = self.worklist.pop()
            && !self.cx.is_cancelled()
        {
            let block = self.block_of(node);
            let end = self.graph.spans[block.index()].end;
            loop {
                let flow = self.visit(node, block);
                self.table.is_live[node] = true;
                // A node that is reached for the first time is followed at once by the next.
                let reach = &mut self.table.reach[block.index()];
                if reach.end as usize != node + 1 || self.is_narrowing {
                    break;
                }
                reach.halt = flow.err();
                if flow.is_err() || reach.end == end {
                    break;
                }
                reach.end += 1;
                node += 1;
                self.worklist.pass(node);
            }
        }
    }

    fn visit(&mut self, node: usize, block: BlockId) -> Result<(), Halt> {
        let (kind, ty) = self.graph.nodes[node];
        let (mut value, flow) = match kind {
            Node::Argument(index) => (self.argument(index), Ok(())),
            Node::Refined(value, knowledge) => (self.refined(value, knowledge, ty), Ok(())),
            Node::Inst(inst) if inst == self.body.terminator(block) => {
                let mut targets = SmallVec::new();
                let result = self.leave(inst, &mut targets);
                self.is_reach_stale |=
                    self.is_narrowing && targets.len() < self.body.successors(block).len();
                if !self.is_narrowing {
                    self.take_edges(block, &targets);
                }
                result.map_or_else(|halt| (Abs::BOTTOM, Err(halt)), |value| (value, Ok(())))
            }
            Node::Inst(inst) => self
                .evaluate(inst)
                .map_or_else(|halt| (Abs::BOTTOM, Err(halt)), |value| (value, Ok(()))),
        };
        if self.table.advice.is_some() || !self.product.is_empty() {
            value = self.product.reduce(self.env, ty, self.advised(kind, value));
        }
        self.is_reach_stale |= self.is_narrowing && flow.is_err();
        let Some(users) = &self.graph.users else {
            self.table.nodes[node] = value;
            return flow;
        };
        if self.store(node, value) {
            for &user in users.get(node) {
                if self.table.is_live[user as usize] || user as usize == node {
                    self.mark(user as usize);
                }
            }
        }
        flow
    }

    /// A value, with what oracles have proved of it.
    fn advised(&self, node: Node, value: Abs) -> Abs {
        let Some(advice) = &self.table.advice else { return value };
        let answer = match node {
            Node::Argument(index) => advice.values.get(&Value::argument(index)),
            Node::Inst(inst) => advice.values.get(&inst.into()),
            Node::Refined(..) => None,
        };
        match answer {
            Some(answer) => value.both(&answer.claim).limited(self.env.settings.max_values),
            None => value,
        }
    }

    fn argument(&self, index: u32) -> Abs {
        let passed = self.inputs.arguments.field(index as usize);
        if self.product.is_empty() {
            return passed;
        }
        let parameter = &self.program.function(self.function).parameters[index as usize];
        let attributes = self.program.value_attributes(parameter.attributes);
        self.product.declared(self.program.ty(parameter.ty), passed, attributes)
    }

    fn take_edges(&mut self, block: BlockId, targets: &[u32]) {
        let first = self.body.edge_numbers(block).start;
        for &index in targets {
            let edge = self.graph.canonical_edges[first + index as usize] as usize;
            let is_open = self
                .inputs
                .standard
                .as_ref()
                .is_none_or(|standard| standard.is_edge_number_live(edge));
            if is_open && !std::mem::replace(&mut self.table.edges[edge], true) {
                self.enter(self.body.successors(block)[index as usize]);
            }
        }
    }

    /// The instruction of a node through which a cycle of values may run.
    #[inline]
    fn cycle_head(&self, node: usize) -> Option<InstId> {
        let Node::Inst(inst) = self.graph.nodes[node].0 else { return None };
        match self.body.inst(inst) {
            instruction if matches!(instruction.op, Op::Phi(_)) => {
                (self.graph.loop_ends[instruction.block.index()] != 0).then_some(inst)
            }
            instruction if matches!(instruction.op, Op::Load(..)) => {
                self.graph.reaching.get(&inst).filter(|reaching| reaching.is_local()).map(|_| inst)
            }
            _ => None,
        }
    }

    fn store(&mut self, node: usize, value: Abs) -> bool {
        if self.table.nodes[node] == value {
            return false;
        }
        let Some(inst) = self.cycle_head(node).filter(|_| !self.table.nodes[node].is_bottom())
        else {
            self.table.nodes[node] = value;
            return true;
        };
        let changes = self.changes[node];
        let changed = if self.is_narrowing {
            changes < NARROWINGS && self.table.nodes[node].meet(&value)
        } else if (changes as usize) < self.widening_delay(inst) {
            self.table.nodes[node].join(&value)
        } else {
            if changes > self.cx.max_widenings() {
                self.cx.diverges(self.table.nodes[node].rising_domain(&value));
            }
            let thresholds = self.thresholds(inst);
            self.widened.push(node);
            self.table.nodes[node]
                .widen_towards(&value, if changes < 32 { &thresholds } else { &[] })
        };
        self.changes[node] = changes.saturating_add(changed.into());
        changed
    }

    /// How often a value may rise before it is widened. A counter would never stop, while a state
    /// variable stays within a few members.
    fn widening_delay(&self, inst: InstId) -> usize {
        let is_step = |value: &Value| {
            value.as_inst().is_some_and(|step| {
                matches!(
                    self.body.inst(step).op,
                    Op::Binary(..) | Op::Float(..) | Op::Gep(_) | Op::ExtractValue(_)
                )
            })
        };
        if self.body.operands(inst).iter().any(is_step) { 1 } else { 4 }
    }

    /// The constants that a value, or what flows into it, is compared with.
    fn thresholds(&self, inst: InstId) -> SmallVec<[Int; 4]> {
        let ty = self.program.ty(self.body.inst(inst).ty);
        if ty.int_width().is_none() && (self.product.is_empty() || ty.is_pointer()) {
            return SmallVec::new();
        }
        let inputs =
            if let Op::Phi(_) = self.body.inst(inst).op { self.body.operands(inst) } else { &[] };
        let uses = inputs
            .iter()
            .take(8)
            .copied()
            .chain([inst.into()])
            .flat_map(|value| self.body.users(value).iter().take(32));
        let is_comparison = |op| matches!(op, Op::Compare(..) | Op::Float(FloatOp::Compare(_), _));
        uses.filter(|at| is_comparison(self.body.inst(at.user).op))
            .filter_map(|at| self.body.operands(at.user)[1 - at.operand as usize].as_const())
            .filter_map(|bound| match *self.program.constant(bound) {
                Constant::Int(int) => Some(int),
                Constant::Float { bits, .. } => Some(Int::new(128, bits)),
                _ => None,
            })
            .take(4)
            .collect()
    }

    fn narrow(&mut self) {
        self.is_narrowing = true;
        self.changes.fill(0);
        self.worklist = Worklist::new(self.graph.nodes.len());
        for node in std::mem::take(&mut self.widened) {
            self.mark(node);
        }
        self.drain();
        if self.is_reach_stale {
            self.reach_again();
        }
    }

    /// Finds what is still live under the narrowed values.
    fn reach_again(&mut self) {
        let was_live =
            std::mem::replace(&mut self.table.edges, vec![false; self.body.edge_count()]);
        let mut seen = vec![false; self.body.blocks().len()];
        let mut stack = vec![BlockId::ENTRY];
        seen[0] = true;
        while let Some(block) = stack.pop() {
            let terminator = self.body.terminator(block);
            if self.table.live_node(self.graph, terminator).is_none() {
                continue;
            }
            let mut targets = SmallVec::new();
            self.table.reach[block.index()].halt = self.leave(terminator, &mut targets).err();
            for index in targets {
                let edge = self.graph.canonical_edges
                    [self.body.edge_numbers(block).start + index as usize]
                    as usize;
                let to = self.body.successors(block)[index as usize];
                self.table.edges[edge] = was_live[edge];
                if was_live[edge] && !std::mem::replace(&mut seen[to.index()], true) {
                    stack.push(to);
                }
            }
        }
        for block in self.body.blocks().filter(|block| !seen[block.index()]) {
            self.table.reach[block.index()] = Reach::default();
            let span = &self.graph.spans[block.index()];
            self.table.is_live[span.start as usize..span.end as usize].fill(false);
        }
    }
}
