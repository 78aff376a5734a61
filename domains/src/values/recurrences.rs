//! Finds the cycles of values that run through calls or memory, on which narrowing gains nothing.
//!
//! Each search goes backwards from one object, result or function, and gives up after a count of
//! its own. So what it finds does not depend on the rest of the program.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, FunctionId, InstId, Object, Op, Position, Symbol, Use, Value, ValueKind};
use tarski_solver::{Context, Solver, World};

use super::{Instance, Recurrence, Values};
use crate::memory::TouchKind;
use crate::{Caller, Entry, Env};

/// How many dependences are followed from a global or a recursive function.
const MAX_STEPS: usize = 512;
/// How many from a result, a stack slot or a heap block, of which there are far more.
const MAX_LOCAL_STEPS: usize = 64;
/// A function of more instructions than this is not solved again for a cycle.
const MAX_WEIGHT: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Value(FunctionId, Value),
    Result(FunctionId),
    Contents(Object),
    /// Whether control gets to a block.
    Reached(FunctionId, BlockId),
}

pub(crate) fn recurrences(solver: &Solver<Env>, env: &Env, instance: &Instance) -> Vec<Recurrence> {
    let objects = (instance.open_objects)(solver).into_iter().filter_map(|at| env.object_at(at));
    let mut roots: Vec<_> = objects.map(Node::Contents).collect();
    for body in (instance.open_bodies)(solver) {
        let Position::Function(function, Context::NONE) = body else { continue };
        let signature = env.program().function(function);
        let direct = env.uses.calls(function).iter().copied();
        let mut sites =
            direct.chain(env.callers(function).into_iter().flatten().map(|it| it.site()));
        // Every cycle of calls has one that does not descend.
        if sites.any(|site| !env.descends(site.caller, function)) {
            roots.push(Node::Reached(function, BlockId::ENTRY));
        }
        // A result that goes to one call comes back only round a loop, or round a cycle with another root.
        let may_come_back = |callers: &[Caller]| match callers {
            [only] => env.graph(only.site().caller).has_loops,
            _ => true,
        };
        if env.callers(function).is_some_and(may_come_back)
            && !signature.parameters.is_empty()
            && !env.program().ty(signature.result).is_void()
        {
            roots.push(Node::Result(function));
        }
    }
    let dependences = Dependences { solver, env, instance };
    roots
        .into_par_iter()
        .with_min_len(32)
        .filter_map(|root| dependences.cycles_through(root))
        .collect()
}

#[derive(Clone, Copy)]
struct Dependences<'e> {
    solver: &'e Solver<Env>,
    env: &'e Env,
    instance: &'e Instance,
}

/// What one search has found so far.
struct Slice {
    /// The root first.
    nodes: Vec<Node>,
    indices: FxHashMap<Node, usize>,
    /// Each input, with its reader.
    edges: Vec<(usize, usize)>,
    reader: usize,
    steps_left: usize,
    follows_data: bool,
    follows_control: bool,
}

impl Slice {
    /// Says that the current node depends on another. Fails once the search is over.
    fn add(&mut self, input: Node) -> Option<()> {
        let is_followed = match input {
            Node::Reached(..) => self.follows_control,
            Node::Value(_, value) => self.follows_data && value.as_const().is_none(),
            _ => true,
        };
        if is_followed {
            self.steps_left = self.steps_left.checked_sub(1)?;
            let index = *self.indices.entry(input).or_insert_with(|| {
                self.nodes.push(input);
                self.nodes.len() - 1
            });
            self.edges.push((index, self.reader));
        }
        Some(())
    }

    fn add_operand(&mut self, values: &Values, at: Use) -> Option<()> {
        self.add(Node::Value(
            values.function(),
            values.body().operands(at.user)[at.operand as usize],
        ))
    }

    /// An operand counts only where its instruction is reached.
    fn add_use(&mut self, values: &Values, at: Use) -> Option<()> {
        if values.is_live(at.user) {
            self.add_operand(values, at)?;
            self.add(Node::Reached(values.function(), values.body().inst(at.user).block))?;
        }
        Some(())
    }

    /// The nodes that depend on the root. It depends on them all.
    fn cyclic(&mut self) -> Vec<Node> {
        self.edges.sort_unstable();
        let (mut seen, mut pending) = (vec![false; self.nodes.len()], vec![0]);
        while let Some(input) = pending.pop() {
            let edges = self.edges[self.edges.partition_point(|edge| edge.0 < input)..].iter();
            let readers = edges.take_while(|edge| edge.0 == input).map(|edge| edge.1);
            pending.extend(readers.filter(|&reader| !std::mem::replace(&mut seen[reader], true)));
        }
        self.nodes.iter().zip(seen).filter(|(_, seen)| *seen).map(|(&node, _)| node).collect()
    }
}

impl<'e> Dependences<'e> {
    fn values(self, function: FunctionId) -> Values<'e> {
        self.instance.values(self.solver, self.env, Position::function(function))
    }

    fn cycles_through(self, root: Node) -> Option<Recurrence> {
        let is_recursion = matches!(root, Node::Reached(..));
        let follows_control =
            is_recursion || matches!(root, Node::Contents(Object::Symbol(Symbol::Global(_))));
        let mut slice = Slice {
            nodes: vec![root],
            indices: FxHashMap::from_iter([(root, 0)]),
            edges: Vec::new(),
            reader: 0,
            steps_left: if follows_control { MAX_STEPS } else { MAX_LOCAL_STEPS },
            follows_data: !is_recursion,
            follows_control,
        };
        while let Some(&node) = slice.nodes.get(slice.reader)
            && self.add_inputs(node, &mut slice).is_some()
        {
            slice.reader += 1;
        }
        slice.edges.iter().find(|edge| edge.0 == 0)?;
        let mut found = Recurrence { functions: Vec::new(), objects: Vec::new() };
        for node in slice.cyclic() {
            match node {
                Node::Contents(object) => found.objects.push(object),
                Node::Value(function, _) | Node::Result(function) | Node::Reached(function, _) => {
                    found.functions.push(function)
                }
            }
        }
        found.functions.sort_unstable();
        found.functions.dedup();
        Some(found)
    }

    fn add_inputs(self, node: Node, slice: &mut Slice) -> Option<()> {
        let function = match node {
            Node::Contents(object) => return self.add_stores(object, slice),
            Node::Value(function, _) | Node::Result(function) | Node::Reached(function, _) => {
                function
            }
        };
        if !self.env.is_analyzed(function) || self.env.weight(function) > MAX_WEIGHT {
            return Some(());
        }
        let values = self.values(function);
        let body = values.body();
        match node {
            Node::Result(_) if values.outcome().value.literal().is_none() => values
                .live_returns()
                .try_for_each(|user| slice.add_use(&values, Use { user, operand: 0 })),
            Node::Reached(_, BlockId::ENTRY) => self.add_callers(function, slice),
            Node::Reached(..) if !slice.follows_data => Some(()),
            Node::Reached(_, block) => {
                let Some(above) = body.cfg().immediate_dominator(block) else { return Some(()) };
                let user = body.terminator(above);
                if matches!(body.inst(user).op, Op::Branch | Op::Switch) {
                    slice.add_operand(&values, Use { user, operand: 0 })?;
                }
                slice.add(Node::Reached(function, above))
            }
            Node::Value(_, value) if values.value(value).literal().is_none() => {
                match value.kind() {
                    ValueKind::Argument(index) => self.add_passed(function, index, slice),
                    ValueKind::Inst(inst) => self.add_sources(&values, inst, slice),
                    ValueKind::Const(_) => Some(()),
                }
            }
            _ => Some(()),
        }
    }

    fn add_stores(self, object: Object, slice: &mut Slice) -> Option<()> {
        let accesses = self.env.footprint(object).into_iter().flat_map(|it| &it.touches);
        accesses.filter(|access| matches!(access.kind, TouchKind::Store(_))).try_for_each(|store| {
            slice.steps_left = slice.steps_left.checked_sub(1)?;
            slice.add_use(&self.values(store.function), Use { user: store.inst, operand: 0 })
        })
    }

    fn add_callers(self, function: FunctionId, slice: &mut Slice) -> Option<()> {
        let known = self.env.callers(function);
        let direct = if known.is_some() { &[] } else { self.env.uses.calls(function) };
        known
            .into_iter()
            .flatten()
            .map(|caller| caller.site())
            .chain(direct.iter().copied())
            .try_for_each(|site| {
                let block = self.env.body(site.caller).inst(site.call).block;
                slice.add(Node::Reached(
                    site.caller,
                    if slice.follows_data { block } else { BlockId::ENTRY },
                ))
            })
    }

    fn add_passed(self, function: FunctionId, index: u32, slice: &mut Slice) -> Option<()> {
        self.env.callers(function).into_iter().flatten().try_for_each(|&caller| {
            slice.steps_left = slice.steps_left.checked_sub(1)?;
            let values = self.values(caller.site().caller);
            Entry::new(self.env, &values, caller)
                .operand(index)
                .map_or(Some(()), |at| slice.add_use(&values, at))
        })
    }

    fn add_sources(self, values: &Values, inst: InstId, slice: &mut Slice) -> Option<()> {
        let (function, body) = (values.function(), values.body());
        let mut uses =
            (0..body.operands(inst).len() as u32).map(|operand| Use { user: inst, operand });
        match body.inst(inst).op {
            Op::Load(..) => {
                let address = values.operand(Use { user: inst, operand: 0 });
                let reaching = self.env.graph(function).reaching.get(&inst);
                let stores =
                    reaching.iter().flat_map(|it| &it.stores).map(|&user| Use { user, operand: 0 });
                stores
                    .chain(reaching.iter().flat_map(|it| &it.passed).copied())
                    .try_for_each(|at| slice.add_use(values, at))?;
                let Some(targets) = address.shape.as_pointer().targets() else { return Some(()) };
                if reaching.is_none_or(|it| it.groups != 0 || it.crossing.is_some()) {
                    targets
                        .iter()
                        .try_for_each(|target| slice.add(Node::Contents(target.object)))?;
                }
                slice.add_operand(values, Use { user: inst, operand: 0 })
            }
            Op::Call(_) | Op::Invoke(_) => {
                let callees = values.callees(inst).unwrap_or_default().into_iter();
                callees
                    .filter(|&callee| self.env.is_exact(callee))
                    .try_for_each(|callee| slice.add(Node::Result(callee)))?;
                slice.add_operand(values, uses.next_back()?)
            }
            Op::Phi(_) => uses
                .zip(body.incoming_blocks(inst))
                .filter(|(at, _)| values.is_use_live(*at))
                .try_for_each(|(at, &from)| {
                    slice.add_operand(values, at)?;
                    slice.add(Node::Reached(function, from))
                }),
            _ => uses.try_for_each(|at| slice.add_operand(values, at)),
        }
    }
}
