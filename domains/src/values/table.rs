//! The result of a pass, and the ways to read it.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use smallvec::SmallVec;
use tarski_ir::{
    BlockId, Body, FunctionId, InstId, Literal, Object, Site, Symbol, Use, Value, ValueKind,
};
use tarski_lattice::{Bounded, FloatDomain, IntDomain, Integers};
use tarski_solver::{Calls, Context};

use super::graph::{Graph, Node, Ref};
use super::load::Load;
use super::outcome::Outcome;
use super::product::{Floats, Ints, PointerDomain, Pointers, Product};
use super::{Abs, Advice, Marks, Pointer, ValueSet};
use crate::Env;
use crate::memory::{Crossing, Reaching};

/// The functions that a call may go to, by rising id.
type Callees = SmallVec<[FunctionId; 2]>;

/// Why control does not get past an instruction: the undefined behaviour, if that is the reason.
pub(crate) type Halt = Option<&'static str>;

/// How far control gets in a block.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reach {
    /// The first node that is not reached, or zero if the block is not.
    pub end: u32,
    /// Why control does not get past the last node that is.
    pub halt: Option<Halt>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Table {
    pub(super) nodes: Vec<Abs>,
    pub(super) is_live: Vec<bool>,
    pub(super) reach: Vec<Reach>,
    /// By canonical edge number.
    pub(super) edges: Vec<bool>,
    pub(super) outcome: Outcome,
    /// What oracles had proved when it was made.
    pub(super) advice: Option<Arc<Advice>>,
}

impl Table {
    pub(super) fn unreached(body: &Body, graph: &Graph, advice: Option<Arc<Advice>>) -> Self {
        let count = graph.nodes.len();
        let nodes = std::iter::repeat_with(|| Abs::BOTTOM).take(count).collect();
        Self {
            nodes,
            is_live: vec![false; count],
            reach: vec![Reach::default(); body.blocks().len()],
            edges: vec![false; body.edge_count()],
            outcome: Outcome::NEVER,
            advice,
        }
    }

    #[inline]
    pub(super) fn get(&self, env: &Env, product: &Product, value: Ref) -> Cow<'_, Abs> {
        match value.node() {
            Ok(node) => self.nodes.get(node).map_or(Cow::Owned(Abs::BOTTOM), Cow::Borrowed),
            Err(constant) => Cow::Owned(product.constant(env, constant)),
        }
    }

    #[inline]
    pub(super) fn live_node(&self, graph: &Graph, inst: InstId) -> Option<usize> {
        graph.definitions[inst.index()]
            .node()
            .ok()
            .filter(|&node| self.is_live.get(node) == Some(&true))
    }

    /// Whether the calls that lie between two accesses to a global are known to leave it alone.
    #[inline]
    fn allows(&self, crossing: &Option<Box<Crossing>>) -> bool {
        crossing.as_ref().is_none_or(|crossing| {
            let is_preserved =
                |advice: &Advice, call| advice.preserved.contains_key(&(call, crossing.global));
            self.advice
                .as_ref()
                .is_some_and(|advice| crossing.calls.iter().all(|&call| is_preserved(advice, call)))
        })
    }

    /// The writes that a load may see, if fewer than all.
    #[inline]
    pub(super) fn reaching<'g>(&self, graph: &'g Graph, load: InstId) -> Option<&'g Reaching> {
        graph.reaching.get(&load).filter(|reaching| self.allows(&reaching.crossing))
    }

    /// The value of the earlier load or store that a load repeats.
    #[inline]
    pub(super) fn repeated(&self, graph: &Graph, load: InstId) -> Option<Ref> {
        graph.repeats.get(&load).filter(|(_, crossing)| self.allows(crossing)).map(|it| it.0)
    }

    pub(super) fn callees(&self, env: &Env, site: Site) -> Option<Callees> {
        let own = self.targets_of_callee(env, site);
        let Some(advised) = self.advice.as_ref().and_then(|advice| advice.callees.get(&site.call))
        else {
            return own;
        };
        let is_possible = |callee: &FunctionId| own.as_ref().is_none_or(|own| own.contains(callee));
        Some(advised.claim.iter().copied().filter(is_possible).collect())
    }

    fn targets_of_callee(&self, env: &Env, site: Site) -> Option<Callees> {
        let (program, body) = (env.program(), env.body(site.caller));
        let callee = env.graph(site.caller).operands[body.use_numbers(site.call).end - 1];
        let pointer = self.get(env, &Product::default(), callee);
        if matches!(pointer.set, ValueSet::Nothing) {
            return Some(Callees::new());
        }
        let signature = body.call(site.call)?.signature;
        let null_is_invalid = env.null_is_invalid(
            site.caller,
            program.type_of(site.caller, *body.operands(site.call).last()?),
        );
        let targets = pointer
            .set
            .as_pointer()
            .targets()?
            .iter()
            .filter(|target| target.object != Object::Null || !null_is_invalid);
        targets
            .map(|target| match (target.object, target.offsets.exact()) {
                (Object::Symbol(Symbol::Function(callee)), Some(0))
                    if program.function(callee).signature == signature =>
                {
                    Some(callee)
                }
                _ => None,
            })
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Snapshot {
    /// The function is never entered.
    Unreached,
    Solved(Arc<Table>),
    /// All code may be live, and every value may be anything.
    Unknown,
}

/// What is live in one function under one context, and what its values may be.
pub struct Values<'e, D = Integers> {
    env: &'e Env,
    function: FunctionId,
    context: Context,
    body: &'e Body,
    solved: Option<(&'e Graph, Arc<Table>)>,
    is_entered: bool,
    product: &'e Product,
    domain: PhantomData<D>,
}

impl<D> fmt::Debug for Values<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Values")
            .field("function", &self.function)
            .field("context", &self.context)
            .finish_non_exhaustive()
    }
}

impl<'e, D: IntDomain> Values<'e, D> {
    #[inline]
    pub(crate) fn new(
        env: &'e Env,
        product: &'e Product,
        function: FunctionId,
        context: Context,
        snapshot: Snapshot,
    ) -> Self {
        let is_entered = !matches!(snapshot, Snapshot::Unreached);
        let solved = if let Snapshot::Solved(table) = snapshot {
            Some((env.graph(function), table))
        } else {
            None
        };
        let body = env.body(function);
        Self { env, function, context, body, solved, is_entered, product, domain: PhantomData }
    }

    /// The function.
    #[inline]
    pub fn function(&self) -> FunctionId {
        self.function
    }

    #[inline]
    pub(crate) fn env(&self) -> &'e Env {
        self.env
    }

    /// The context that it is analysed under.
    #[inline]
    pub fn context(&self) -> Context {
        self.context
    }

    /// Its code.
    #[inline]
    pub fn body(&self) -> &'e Body {
        self.body
    }

    /// Whether the function may be entered.
    #[inline]
    pub fn is_entered(&self) -> bool {
        self.is_entered
    }

    /// Whether an instruction may be reached.
    #[inline]
    pub fn is_live(&self, inst: InstId) -> bool {
        match &self.solved {
            Some((graph, table)) => table.live_node(graph, inst).is_some(),
            None => self.is_entered && self.body.cfg().is_reachable(self.body.inst(inst).block),
        }
    }

    /// The calls that may be reached.
    #[inline]
    pub fn live_calls(&self) -> impl Iterator<Item = Site> {
        self.body
            .calls()
            .iter()
            .filter(|&&call| self.is_live(call))
            .map(|&call| Site { caller: self.function, call })
    }

    /// The uses of a parameter or result that may be reached. That of a phi needs its edge to be live.
    #[inline]
    pub fn live_uses(&self, value: Value) -> impl Iterator<Item = Use> {
        self.body.users(value).iter().copied().filter(|&at| self.is_use_live(at))
    }

    /// The `ret` instructions that may be reached.
    pub fn live_returns(&self) -> impl Iterator<Item = InstId> {
        let terminators = self.body.blocks().map(|block| self.body.terminator(block));
        terminators.filter(|&inst| {
            self.body.inst(inst).op == tarski_ir::Op::Return
                && self.is_live(inst)
                && self.halt_at(inst).is_none()
        })
    }

    /// The blocks that control may go to from `block`, each once.
    pub fn live_successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        let edges = self.body.edge_numbers(block).zip(self.body.successors(block));
        edges
            .filter(move |&(edge, _)| {
                self.is_live(self.body.terminator(block)) && self.is_edge_number_live(edge)
            })
            .map(|(_, &to)| to)
    }

    /// The functions that a call may go to, by rising id, or `None` if they are not all known.
    #[inline]
    pub fn callees(
        &self,
        call: InstId,
    ) -> Option<
        impl Deref<Target = [FunctionId]>
        + IntoIterator<Item = FunctionId>
        + Default
        + fmt::Debug
        + use<D>,
    > {
        let site = Site { caller: self.function, call };
        match self.env.program().callee(site) {
            Some(callee) => Some(smallvec::smallvec![callee]),
            None => self.solved.as_ref()?.1.callees(self.env, site),
        }
    }

    /// The integers that a value may be where it is defined, or `None` if it is no integer.
    pub fn integers(&self, value: Value) -> Option<D> {
        self.ints_of(value, &self.value(value))
    }

    /// As [`integers`](Self::integers), with what the conditions on the way to one use add.
    pub fn integers_at(&self, at: Use) -> Option<D> {
        self.ints_of(self.body.operands(at.user)[at.operand as usize], &self.operand(at))
    }

    /// The constant that an operand is, unless it is poison.
    pub fn constant_at(&self, at: Use) -> Option<Literal> {
        let value = self.operand(at);
        value.certain().and(value.literal())
    }

    fn ints_of(&self, value: Value, abs: &Abs) -> Option<D> {
        let width =
            self.env.program().ty(self.env.program().type_of(self.function, value)).int_width()?;
        Some(self.members(abs, width))
    }

    /// What `D` knows of an integer, or what the built-in domain does if `D` was not run.
    pub(crate) fn members(&self, abs: &Abs, width: u32) -> D {
        let known = abs.certain().unwrap_or(&ValueSet::Any).ints(width);
        match (&*known as &dyn Any).downcast_ref::<D>() {
            Some(known) => known.clone(),
            None if self.product.factors.iter().any(|it| it.name() == D::NAME) => {
                Ints::read(abs, width)
            }
            None => Ints::convert(&known, width),
        }
    }

    /// What a [float domain](crate::Analysis::with_floats) knows of an operand, or `None` if that
    /// is no single or double.
    pub fn floats_at<F: FloatDomain>(&self, at: Use) -> Option<F> {
        Floats::read(&self.operand(at), self.operand_type(at))
    }

    /// What a [pointer domain](crate::Analysis::with_pointers) knows of an operand, or `None` if
    /// that is no pointer.
    pub fn pointers_at<P: PointerDomain>(&self, at: Use) -> Option<P> {
        self.operand_type(at).is_pointer().then(|| Pointers::read(&self.operand(at)))
    }

    /// The objects and offsets of a value where it is defined, or `None` if it is no pointer.
    pub fn pointer(&self, value: Value) -> Option<Pointer> {
        let ty = self.env.program().ty(self.env.program().type_of(self.function, value));
        ty.is_pointer().then(|| self.value(value).certain_pointer().clone())
    }

    /// As [`pointer`](Self::pointer), with what the conditions on the way to one use add.
    pub fn pointer_at(&self, at: Use) -> Option<Pointer> {
        self.operand_type(at).is_pointer().then(|| self.operand(at).certain_pointer().clone())
    }

    /// Whether a value may be undef or poison where it is defined.
    #[inline]
    pub fn marks(&self, value: Value) -> Marks {
        self.value(value).marks
    }

    /// As [`marks`](Self::marks), without those that the way to one use rules out.
    #[inline]
    pub fn marks_at(&self, at: Use) -> Marks {
        self.operand(at).marks
    }

    fn operand_type(&self, at: Use) -> &'e tarski_ir::Type {
        let operand = self.body.operands(at.user)[at.operand as usize];
        self.env.program().ty(self.env.program().type_of(self.function, operand))
    }

    /// What oracles have proved of the function.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.solved.as_ref()?.1.advice.as_deref()
    }

    /// The rule for a load, as the pass ran it.
    pub(crate) fn load(&self, inst: InstId) -> Load<'e> {
        let reaching = self.solved.as_ref().and_then(|(graph, table)| table.reaching(graph, inst));
        Load { env: self.env, product: self.product, function: self.function, inst, reaching }
    }

    /// The value of the earlier load or store that a load repeats, and what is known of it by then.
    pub(crate) fn repeated(&self, load: InstId) -> Option<(Value, Abs)> {
        let (graph, table) = self.solved.as_ref()?;
        let earlier = table.get(self.env, self.product, table.repeated(graph, load)?);
        Some((self.repeated_value(load)?, earlier.into_owned()))
    }

    pub(crate) fn repeated_value(&self, load: InstId) -> Option<Value> {
        let (graph, table) = self.solved.as_ref()?;
        let mut unrefined = table.repeated(graph, load)?;
        Some(loop {
            match unrefined.node().map(|node| graph.nodes.get(node).map(|(kind, _)| kind)) {
                Ok(None) => return None,
                Ok(Some(&Node::Refined(inner, _))) => unrefined = inner,
                Ok(Some(&Node::Argument(index))) => break Value::argument(index),
                Ok(Some(&Node::Inst(inst))) => break inst.into(),
                Err(constant) => break constant.into(),
            }
        })
    }

    /// Whether there is a table, and not just the fallback that anything may happen.
    pub(crate) fn is_solved(&self) -> bool {
        self.solved.is_some() || !self.is_entered
    }

    /// The uses at which more may be known of a value than where it is defined.
    pub(crate) fn refined_uses(&self) -> impl Iterator<Item = Use> {
        self.solved.iter().flat_map(|(graph, _)| graph.refined_uses.iter().copied())
    }

    /// Only the first of several edges between two blocks is live.
    #[inline]
    pub(crate) fn is_edge_number_live(&self, edge: usize) -> bool {
        self.solved.as_ref().map_or(self.is_entered, |(_, table)| table.edges[edge])
    }

    /// Whether an operand may be used. That of a phi needs its edge to be live.
    #[inline]
    pub fn is_use_live(&self, at: Use) -> bool {
        self.is_live(at.user)
            && self.solved.as_ref().is_none_or(|(graph, table)| {
                let number = self.body.use_numbers(at.user).start + at.operand as usize;
                !matches!(self.body.inst(at.user).op, tarski_ir::Op::Phi(_))
                    || graph.operands[number] != Ref::NONE
                        && table.edges[graph.phi_edges[number] as usize]
            })
    }

    /// Why control does not get past a live instruction.
    #[inline]
    pub(crate) fn halt_at(&self, inst: InstId) -> Option<Halt> {
        let (graph, table) = self.solved.as_ref()?;
        let reach = table.reach[self.body.inst(inst).block.index()];
        reach.halt.filter(|_| table.live_node(graph, inst) == Some(reach.end as usize - 1))
    }

    pub(crate) fn outcome(&self) -> Cow<'_, Outcome> {
        self.solved.as_ref().map_or(
            Cow::Owned(if self.is_entered { Outcome::UNKNOWN } else { Outcome::NEVER }),
            |(_, table)| Cow::Borrowed(&table.outcome),
        )
    }

    #[inline]
    pub(crate) fn value(&self, value: Value) -> Cow<'_, Abs> {
        match (value.kind(), &self.solved) {
            (ValueKind::Const(constant), _) => {
                Cow::Owned(self.product.constant(self.env, constant))
            }
            (_, None) => Cow::Owned(if self.is_entered { Abs::top(()) } else { Abs::BOTTOM }),
            (ValueKind::Argument(index), Some((_, table))) => {
                Cow::Borrowed(&table.nodes[index as usize])
            }
            (ValueKind::Inst(inst), Some((graph, table))) => {
                table.get(self.env, self.product, graph.definitions[inst.index()])
            }
        }
    }

    #[inline]
    pub(crate) fn operand(&self, at: Use) -> Cow<'_, Abs> {
        match &self.solved {
            Some((graph, table)) => table.get(
                self.env,
                self.product,
                graph.operands[self.body.use_numbers(at.user).start + at.operand as usize],
            ),
            None => self.value(self.body.operands(at.user)[at.operand as usize]),
        }
    }
}
