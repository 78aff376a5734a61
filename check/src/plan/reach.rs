//! What each function or global leads to by the text of the program: the globals that can change, the
//! functions whose address is taken, and a few effects.

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use petgraph::graph::{DiGraph, NodeIndex};
use rayon::prelude::*;
use tarski_domains::Env;
use tarski_ir::{
    Access, AllocKind, Constant, FunctionFlags, FunctionId, GlobalId, Intrinsic, Linkage, Op,
    Ordering, Program, Site, Symbol,
};
use tarski_solver::Calls;

use super::{fields_of, is_followed, parts_of};
use crate::library::Model;

pub(crate) struct Reach {
    /// By symbol, the functions first.
    bits: Vec<Option<u32>>,
    sets: Vec<Arc<FixedBitSet>>,
    function_count: usize,
    /// What code outside the module can reach from the start, other than through `main`.
    pub outside: FixedBitSet,
    /// Whether anything in the module may leave bytes unwritten.
    pub leaves_undefined: bool,
}

/// What one symbol mentions and does by itself.
#[derive(Default)]
struct Own {
    calls: Vec<Symbol>,
    addresses: Vec<Symbol>,
    /// Addresses in constants that a walk does not take apart.
    hidden: Vec<Symbol>,
    effects: [bool; 4],
}

impl Reach {
    pub const LEAVES_UNDEFINED: usize = 0;
    pub const HAS_CODE: usize = 1;
    pub const WRITES: usize = 2;
    pub const FREES: usize = 3;

    /// `main` is left out of what is outside, if it is given.
    pub fn new(env: &Env, main: Option<FunctionId>) -> Self {
        let program = env.program();
        let symbols =
            program.functions().map(Symbol::Function).chain(program.globals().map(Symbol::Global));
        let symbols: Vec<_> = symbols.collect();
        let own: Vec<_> = symbols.par_iter().with_min_len(64).map(|&it| Own::of(env, it)).collect();
        let mut reach = Self {
            bits: vec![None; symbols.len()],
            sets: Vec::new(),
            function_count: program.functions().len(),
            outside: FixedBitSet::new(),
            leaves_undefined: own.iter().any(|own| own.effects[Self::LEAVES_UNDEFINED]),
        };
        let mut count = Self::FREES + 1;
        let variables = program.globals().filter(|&id| !program.global(id).is_constant);
        let taken = own.iter().flat_map(|own| own.addresses.iter().chain(&own.hidden).copied());
        let taken = taken.filter(|it| matches!(it, Symbol::Function(_)));
        for symbol in variables.map(Symbol::Global).chain(taken) {
            let index = reach.index(symbol);
            if reach.bits[index].is_none() {
                reach.bits[index] = Some(count as u32);
                count += 1;
            }
        }
        reach.close(&own, count);

        let is_outside = |&symbol: &Symbol| match symbol {
            Symbol::Function(id) => Some(id) != main && is_entry(env, id),
            Symbol::Global(id) => {
                !is_followed(env, id) || !env.is_private(symbol) && !is_own_table(env, id)
            }
        };
        let hidden = own.iter().flat_map(|own| own.hidden.iter().copied());
        let mut outside = FixedBitSet::with_capacity(count);
        symbols
            .iter()
            .copied()
            .filter(is_outside)
            .chain(hidden)
            .for_each(|it| outside.union_with(reach.of(it)));
        Self { outside, ..reach }
    }

    fn close(&mut self, own: &[Own], count: usize) {
        let mut graph = DiGraph::<(), ()>::new();
        own.iter().for_each(|_| _ = graph.add_node(()));
        for (from, own) in own.iter().enumerate() {
            for &to in own.calls.iter().chain(&own.addresses).chain(&own.hidden) {
                graph.add_edge(NodeIndex::new(from), NodeIndex::new(self.index(to)), ());
            }
        }
        let empty = Arc::new(FixedBitSet::with_capacity(count));
        self.sets = vec![empty.clone(); own.len()];
        // Each component comes after those that it leads to.
        for component in petgraph::algo::kosaraju_scc(&graph) {
            let mut set = FixedBitSet::with_capacity(count);
            for &node in &component {
                set.extend((0..=Self::FREES).filter(|&bit| own[node.index()].effects[bit]));
                set.extend(self.bits[node.index()].map(|bit| bit as usize));
                graph.neighbors(node).for_each(|to| set.union_with(&self.sets[to.index()]));
            }
            let set = if set.is_clear() { empty.clone() } else { Arc::new(set) };
            component.iter().for_each(|node| self.sets[node.index()] = set.clone());
        }
    }

    fn index(&self, symbol: Symbol) -> usize {
        match symbol {
            Symbol::Function(id) => id.index(),
            Symbol::Global(id) => self.function_count + id.index(),
        }
    }

    /// The bit of a global that can change, or of a function whose address is taken.
    pub fn bit(&self, symbol: Symbol) -> Option<usize> {
        self.bits[self.index(symbol)].map(|bit| bit as usize)
    }

    pub fn of(&self, symbol: Symbol) -> &FixedBitSet {
        &self.sets[self.index(symbol)]
    }

    /// What counts as escaped where a walk does not start with the program.
    pub fn everything(&self) -> FixedBitSet {
        let mut all = self.outside.clone();
        all.insert_range(..);
        all.set(Self::LEAVES_UNDEFINED, self.leaves_undefined);
        all
    }
}

/// Whether a global is a C++ table of virtual functions in a whole program. A library that has a copy
/// of it calls those functions only on an object that it is given.
fn is_own_table(env: &Env, id: GlobalId) -> bool {
    let global = env.program().global(id);
    global.name.starts_with(b"_ZT")
        && global.linkage == Linkage::Equivalent
        && env.is_final(global.linkage)
}

/// Whether code outside the module may call a function without being given its address.
pub(crate) fn is_entry(env: &Env, id: FunctionId) -> bool {
    let function = env.program().function(id);
    function.body().is_some() && (function.is_pinned || !env.is_private(Symbol::Function(id)))
}

impl Own {
    fn of(env: &Env, symbol: Symbol) -> Self {
        let (program, mut own) = (env.program(), Self::default());
        match symbol {
            Symbol::Global(id) => {
                if let Some(initializer) = program.global(id).initializer {
                    let are_few = parts_of(program, initializer).are_few;
                    own.constant(program, initializer, are_few);
                }
            }
            Symbol::Function(id) => {
                program
                    .function(id)
                    .attachments
                    .iter()
                    .for_each(|&it| own.constant(program, it, false));
                own.function(env, id);
            }
        }
        for list in [&mut own.calls, &mut own.addresses, &mut own.hidden] {
            list.sort_unstable();
            list.dedup();
        }
        own
    }

    fn constant(&mut self, program: &Program, id: tarski_ir::ConstId, is_seen: bool) {
        let parts = parts_of(program, id);
        self.effects[Reach::LEAVES_UNDEFINED] |= parts.has_undef;
        let is_seen = is_seen && parts.are_few && !hides_address(program, id);
        if is_seen { &mut self.addresses } else { &mut self.hidden }.extend(parts.symbols);
    }

    fn function(&mut self, env: &Env, id: FunctionId) {
        let (program, function) = (env.program(), env.program().function(id));
        if !env.is_exact(id) {
            let (attributes, model) = (env.function_attributes(id), Model::named(function));
            let is_marker =
                matches!(function.intrinsic, Some(Intrinsic::Lifetime | Intrinsic::Assume));
            let writes = attributes.memory.anywhere().contains(Access::WRITE) && !is_marker;
            let keeps = attributes.flags.contains(FunctionFlags::NO_FREE)
                || model.is_some_and(|it| !it.frees());
            self.effects[Reach::WRITES] |= writes;
            self.effects[Reach::FREES] |= writes && !keeps;
            let allocates = attributes.alloc_kind.intersects(AllocKind::ALLOC | AllocKind::REALLOC);
            self.effects[Reach::LEAVES_UNDEFINED] |= model.is_some_and(Model::allocates)
                || allocates && !attributes.alloc_kind.contains(AllocKind::ZEROED);
        }
        let Some(body) = function.body() else { return };
        self.effects[Reach::HAS_CODE] = true;
        for inst in body.insts() {
            let callee =
                body.call(inst).and_then(|_| program.callee(Site { caller: id, call: inst }));
            let operands = body.operands(inst);
            self.calls.extend(callee.map(Symbol::Function));
            for constant in operands[..operands.len() - usize::from(callee.is_some())]
                .iter()
                .filter_map(|it| it.as_const())
            {
                match *program.constant(constant) {
                    Constant::Int(_) | Constant::Zero => {}
                    Constant::Address(symbol, _) => self.addresses.push(symbol),
                    _ => self.constant(
                        program,
                        constant,
                        fields_of(program, program.constant_type(constant)).is_some(),
                    ),
                }
            }
            let may_do_anything = match body.inst(inst).op {
                Op::Call(_) | Op::Invoke(_) => {
                    callee.is_none() || body.call(inst).is_some_and(|it| it.has_unknown_bundle())
                }
                Op::Load(how, _) | Op::Store(how) | Op::AtomicUpdate(how) => {
                    how.ordering == Ordering::Synchronizing
                }
                Op::Fence(_) | Op::Unknown | Op::UnknownTerminator => true,
                _ => false,
            };
            let op = body.inst(inst).op;
            self.effects[Reach::LEAVES_UNDEFINED] |= matches!(op, Op::Alloca { .. });
            self.effects[Reach::FREES] |= may_do_anything;
            self.effects[Reach::WRITES] |=
                may_do_anything || matches!(op, Op::Store(_) | Op::AtomicUpdate(_) | Op::VaArg);
        }
    }
}

/// Whether a constant with few parts has an address inside an expression.
fn hides_address(program: &Program, id: tarski_ir::ConstId) -> bool {
    match program.constant(id) {
        Constant::Opaque { symbols, .. } => !symbols.is_empty(),
        Constant::Aggregate(parts) => parts.iter().any(|&part| hides_address(program, part)),
        _ => false,
    }
}
