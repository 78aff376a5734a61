//! Finds the cycles of values that run through calls or memory, on which narrowing gains nothing.
//!
//! Each search goes backwards from one object, result or function, and gives up after a count of
//! its own. So what it finds does not depend on the rest of the program.

mod slice;

use rayon::prelude::*;
use tarski_ir::{BlockId, FunctionId, InstId, Object, Op, Position, Symbol, Use, Value, ValueKind};
use tarski_solver::{Context, Solver, World};

use super::{Instance, Recurrence, ValueSet, Values};
use crate::memory::{AccessKind, Footprint, object_at};
use crate::{Caller, Entry, Env};
use slice::{Node, Slice};

/// How many dependences are followed from a global.
const MAX_STEPS: usize = 512;
/// How many from a parameter, a result, a stack slot or a heap block, of which there are far more.
const MAX_LOCAL_STEPS: usize = 64;
/// A function of more instructions than this is not solved again for a cycle.
const MAX_WEIGHT: usize = 2000;
/// A recursion of at most this many instructions is solved again even if no value goes round it.
const MAX_RECURSION_WEIGHT: usize = 160;

pub(crate) fn recurrences(solver: &Solver<Env>, env: &Env, instance: &Instance) -> Vec<Recurrence> {
    let objects = (instance.open_objects)(solver).into_iter().filter_map(|at| object_at(env, at));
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
            let parameters = 0..signature.parameters.len() as u32;
            roots.extend(parameters.map(|index| Node::Value(function, Value::argument(index))));
            roots.extend(
                (!env.program().ty(signature.result).is_void()).then_some(Node::Result(function)),
            );
            continue;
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

impl<'e> Dependences<'e> {
    fn values(self, function: FunctionId) -> Values<'e> {
        self.instance.values(self.solver, self.env, Position::function(function))
    }

    fn cycles_through(self, root: Node) -> Option<Recurrence> {
        let is_recursion = matches!(root, Node::Reached(..));
        let follows_control =
            is_recursion || matches!(root, Node::Contents(Object::Symbol(Symbol::Global(_))));
        let steps = if follows_control && !is_recursion { MAX_STEPS } else { MAX_LOCAL_STEPS };
        let mut slice = Slice::new(root, steps, !is_recursion, follows_control);
        while slice.next_reader().and_then(|node| self.add_inputs(node, &mut slice)).is_some() {}
        slice.comes_back().then_some(())?;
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
        let weight: usize = found.functions.iter().map(|&function| self.env.weight(function)).sum();
        (weight > 0 && (!is_recursion || weight <= MAX_RECURSION_WEIGHT)).then_some(found)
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
            Node::Result(_) if values.outcome().value.literal().is_none() => {
                let result = values.outcome();
                values.live_returns().try_for_each(|user| {
                    slice.add_merged(
                        &values,
                        Use { user, operand: 0 },
                        body.inst(user).block,
                        Some(&result.value.set),
                    )
                })
            }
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
                    ValueKind::Argument(index) => {
                        self.add_passed(function, index, &values.value(value).set, slice)
                    }
                    ValueKind::Inst(inst) => self.add_sources(&values, inst, slice),
                    ValueKind::Const(_) => Some(()),
                }
            }
            _ => Some(()),
        }
    }

    fn add_stores(self, object: Object, slice: &mut Slice) -> Option<()> {
        let Some(footprint) = Footprint::of(self.env, object) else { return Some(()) };
        let stores = || {
            footprint.accesses.iter().filter(|access| matches!(access.kind, AccessKind::Store(_)))
        };
        let is_scalar = stores().take(MAX_STEPS).all(|store| store.offsets.exact() == Some(0));
        stores().try_for_each(|store| {
            slice.spend()?;
            let (values, at) = (self.values(store.function), Use { user: store.inst, operand: 0 });
            slice.add_merged(
                &values,
                at,
                values.body().inst(at.user).block,
                is_scalar.then_some(&ValueSet::Any),
            )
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

    fn add_passed(
        self,
        function: FunctionId,
        index: u32,
        merged: &ValueSet,
        slice: &mut Slice,
    ) -> Option<()> {
        self.env.callers(function).into_iter().flatten().try_for_each(|&caller| {
            slice.spend()?;
            let values = self.values(caller.site().caller);
            let Some(at) = Entry::new(self.env, &values, caller).operand(index) else {
                return Some(());
            };
            slice.add_merged(&values, at, values.body().inst(at.user).block, Some(merged))
        })
    }

    fn add_sources(self, values: &Values, inst: InstId, slice: &mut Slice) -> Option<()> {
        let (function, body) = (values.function(), values.body());
        let mut uses =
            (0..body.operands(inst).len() as u32).map(|operand| Use { user: inst, operand });
        let own = values.value(inst.into());
        match body.inst(inst).op {
            Op::Load(..) => {
                let address = values.operand(Use { user: inst, operand: 0 });
                let reaching = self.env.graph(function).reaching.get(&inst);
                let stores =
                    reaching.iter().flat_map(|it| &it.stores).map(|&user| Use { user, operand: 0 });
                stores.chain(reaching.iter().flat_map(|it| &it.passed).copied()).try_for_each(
                    |at| slice.add_merged(values, at, body.inst(at.user).block, Some(&own.set)),
                )?;
                let Some(targets) = address.set.as_pointer().targets() else { return Some(()) };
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
            Op::Phi(_) => (uses.zip(body.incoming_blocks(inst)))
                .try_for_each(|(at, &from)| slice.add_merged(values, at, from, Some(&own.set))),
            _ => uses.try_for_each(|at| slice.add_operand(values, at)),
        }
    }
}
