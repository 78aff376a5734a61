//! The program as deductions see it: with its call graph, and with what may be trusted of each part.

mod callers;
mod contexts;
mod control;
mod dead_ends;
mod declared;
mod depth;
mod exports;
mod ignored;
mod objects;
mod ordered;
mod settings;
mod symbol_uses;

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use tarski_ir::{
    Body, Function, FunctionFlags, FunctionId, Linkage, Position, Program, ProgramIds, Site, Symbol,
};
use tarski_solver::{Context, Contexts, World};

pub use callers::Caller;
pub(crate) use control::{
    lets_exceptions_out, may_be_returned_into, may_repeat, returns_twice_into, runs_forward,
};
pub(crate) use declared::makes_poison;
pub(crate) use exports::is_private;
pub(crate) use ignored::ignores_parameter;
pub(crate) use settings::Settings;
pub(crate) use symbol_uses::{Mention, SymbolUses, per_thread, thread_local};

use crate::memory::Footprints;
use crate::values::{Advice, Graph, Instance, TableCache};

/// What nearly every read of a fact looks at. It is small so that all of it stays in the cache.
struct FunctionInfo {
    is_analyzed: bool,
    is_exact: bool,
    depth: u32,
    weight: u32,
    /// How many parameters the functions before it have.
    first_argument: u32,
}

/// What is worked out about a function when it is first needed.
#[derive(Default)]
struct Derived {
    callers: OnceLock<Option<Vec<Caller>>>,
    graph: OnceLock<Box<Graph>>,
    returns_twice_into: OnceLock<bool>,
    contexts: Vec<Context>,
}

/// A program, and what follows from its text alone. It is the solver's [`World`].
pub struct Env {
    program: Arc<Program>,
    pub(crate) settings: Settings,
    functions: Vec<FunctionInfo>,
    derived: Vec<Derived>,
    never_returns: Vec<bool>,
    pub(crate) uses: SymbolUses,
    /// Whether the address of a function that returns twice is taken.
    any_call_may_return_twice: bool,
    has_builtin_setjmp: bool,
    /// Whether some function is `null_pointer_is_valid`.
    has_valid_null: bool,
    /// Which functions may run an ordered load or store, and whether an indirect call may.
    ordering: OnceLock<(Vec<bool>, bool)>,
    contexts: Contexts<ProgramIds>,
    pub(crate) footprints: Footprints,
    pub(crate) tables: TableCache,
    /// Whether callers start from their callees' summaries, rather than wait for their outcomes.
    pub(crate) is_first_round: bool,
    /// What oracles have proved in earlier rounds.
    pub(crate) advice: FxHashMap<(FunctionId, Context), Arc<Advice>>,
    knowledge: Vec<Arc<dyn Any + Send + Sync>>,
}

impl fmt::Debug for Env {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Env").finish_non_exhaustive()
    }
}

impl Env {
    pub(crate) fn new(program: Arc<Program>, settings: Settings) -> Self {
        let uses = SymbolUses::new(&program);
        let depths = depth::depths(&program, &uses);
        let flags = |id| program.function_attributes(id).flags;
        let has_builtin_setjmp = program.functions().map(|id| program.function(id)).any(|it| {
            it.intrinsic.is_some() && flags(it.attributes).contains(FunctionFlags::RETURNS_TWICE)
        });
        let has_valid_null = (program.functions()).any(|id| {
            flags(program.function(id).attributes).contains(FunctionFlags::NULL_IS_VALID)
        });
        let any_call_may_return_twice = program.functions().any(|id| {
            flags(program.function(id).attributes).contains(FunctionFlags::RETURNS_TWICE)
                && !uses.mentions(Symbol::Function(id)).is_empty()
        });
        // A guard that fails makes its function return, with a result that the body does not show.
        let guards = program.function_named("llvm.experimental.guard").map(|it| uses.calls(it));
        let guarded: FxHashSet<_> = guards.into_iter().flatten().map(|site| site.caller).collect();
        let mut arguments = 0;
        let functions: Vec<_> = (program.functions().zip(depths))
            .map(|(id, depth)| {
                let function = program.function(id);
                let opaque =
                    FunctionFlags::NAKED | FunctionFlags::OPT_NONE | FunctionFlags::COROUTINE;
                let is_analyzed =
                    function.body().is_some() && !flags(function.attributes).intersects(opaque);
                let first_argument = arguments;
                arguments += function.parameters.len() as u32;
                // A body shows only the first return of a call that returns twice.
                let returns_twice = |site: &Site| {
                    let call =
                        program.function(site.caller).body().and_then(|it| it.call(site.call));
                    call.is_some_and(|call| {
                        flags(call.attributes).contains(FunctionFlags::RETURNS_TWICE)
                    })
                };
                let inexact = FunctionFlags::RETURNS_TWICE | FunctionFlags::LOADER_REPLACEABLE;
                let is_exact = is_analyzed
                    && is_final(function.linkage, &settings)
                    && !flags(function.attributes).intersects(inexact)
                    && !guarded.contains(&id)
                    && !uses.calls(id).iter().any(returns_twice);
                FunctionInfo {
                    is_analyzed,
                    is_exact,
                    depth,
                    weight: weight(function),
                    first_argument,
                }
            })
            .collect();
        let mut exact: Vec<_> =
            program.functions().filter(|it| functions[it.index()].is_exact).collect();
        exact.sort_by_key(|it| std::cmp::Reverse(functions[it.index()].depth));
        let never_returns = dead_ends::never_returning(&program, &exact);
        let footprints = Footprints::new(&program);
        let derived = program.functions().map(|_| Derived::default()).collect();
        let mut env = Self {
            program,
            settings,
            functions,
            derived,
            never_returns,
            uses,
            any_call_may_return_twice,
            has_builtin_setjmp,
            has_valid_null,
            ordering: OnceLock::new(),
            contexts: Contexts::default(),
            footprints,
            tables: TableCache::default(),
            is_first_round: true,
            advice: FxHashMap::default(),
            knowledge: Vec::new(),
        };
        contexts::make_contexts(&mut env);
        env
    }

    /// The program.
    #[inline]
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The code of a function.
    ///
    /// # Panics
    /// If it is only declared.
    #[inline]
    pub fn body(&self, function: FunctionId) -> &Body {
        self.program.function(function).body().expect("the function has a body")
    }

    /// Whether a function has a body that is neither `naked`, `optnone` nor a coroutine.
    #[inline]
    pub fn is_analyzed(&self, function: FunctionId) -> bool {
        self.functions[function.index()].is_analyzed
    }

    /// Whether a function's body is analysed and is the one that will run, so that callers may rely on it.
    #[inline]
    pub fn is_exact(&self, function: FunctionId) -> bool {
        self.functions[function.index()].is_exact
    }

    /// Every place that may call an exact function, or `None` if unseen code may.
    pub fn callers(&self, function: FunctionId) -> Option<&[Caller]> {
        self.derived[function.index()]
            .callers
            .get_or_init(|| callers::find_callers(self, function))
            .as_deref()
    }

    /// Whether only the calls in the module's text can enter a function.
    pub(crate) fn may_know_callers(&self, function: FunctionId) -> bool {
        // LLVM may hoist a speculatable call above the conditions that its operands rest on.
        let may_move =
            self.function_attributes(function).flags.contains(FunctionFlags::SPECULATABLE);
        self.is_exact(function)
            && !may_move
            && !self.program.function(function).is_pinned
            && is_private(self, Symbol::Function(function))
    }

    pub(crate) fn set_callers(&mut self, function: FunctionId, callers: Vec<Caller>) {
        self.derived[function.index()].callers = OnceLock::from(Some(callers));
    }

    /// Whether a function is the `main` of a whole program, which neither calls it nor takes its address.
    pub(crate) fn runs_once(&self, function: FunctionId) -> bool {
        self.settings.exports.is_some()
            && *self.program.function(function).name == *b"main"
            && !self.program.function(function).is_pinned
            && self.uses.calls(function).is_empty()
            && self.uses.mentions(Symbol::Function(function)).is_empty()
    }

    /// What a [`ProgramOracle`](crate::ProgramOracle) has worked out, by its type.
    pub fn knowledge<K: Any>(&self) -> Option<&K> {
        self.knowledge.iter().find_map(|known| known.downcast_ref())
    }

    pub(crate) fn learn(&mut self, knowledge: Arc<dyn Any + Send + Sync>) {
        self.knowledge.retain(|known| (**known).type_id() != (*knowledge).type_id());
        self.knowledge.push(knowledge);
    }

    #[inline]
    pub(crate) fn has_program_oracles(&self) -> bool {
        !self.settings.program_oracles.is_empty()
    }

    /// The visible definitions that count as private because the program is whole.
    ///
    /// Their facts hold for this module's uses alone. A library may have a copy of one, and bind to
    /// the program's instead, so a module that relies on those facts must make them internal.
    pub fn hidden_symbols(&self) -> Vec<Symbol> {
        let program = self.program();
        let functions =
            program.functions().filter(|&id| program.function(id).linkage != Linkage::Internal);
        let globals =
            program.globals().filter(|&id| program.global(id).linkage != Linkage::Internal);
        let visible = functions.map(Symbol::Function).chain(globals.map(Symbol::Global));
        visible.filter(|&symbol| is_private(self, symbol)).collect()
    }

    /// Whether nothing outside the module uses a symbol by its name.
    #[doc(hidden)] // Not part of the API.
    pub fn is_private(&self, symbol: Symbol) -> bool {
        is_private(self, symbol)
    }

    /// Whether the run is one [for checking](crate::Analysis::for_checking). An answer must then
    /// rest on no undefined behaviour that is still to come.
    pub fn is_checking(&self) -> bool {
        self.settings.is_checking
    }

    /// The contexts of this run.
    pub fn contexts(&self) -> &Contexts<ProgramIds> {
        &self.contexts
    }

    /// The contexts under which a function may be analysed apart.
    pub fn contexts_of(&self, function: FunctionId) -> &[Context] {
        &self.derived[function.index()].contexts
    }

    /// The context of the callee of `site`, whose caller runs under `outer`.
    #[inline]
    pub fn enter(&self, site: Site, outer: Context) -> Context {
        self.contexts.enter(site, outer)
    }

    /// Whether following calls only to deeper functions, as this one is, can never lead back.
    #[inline]
    pub(crate) fn descends(&self, caller: FunctionId, callee: FunctionId) -> bool {
        self.functions[callee.index()].depth > self.functions[caller.index()].depth
    }

    /// Whether control plainly never gets to the end of a block.
    #[inline]
    pub(crate) fn is_dead_end(&self, function: FunctionId, block: tarski_ir::BlockId) -> bool {
        dead_ends::ends(&self.program, &self.never_returns, function, block)
    }

    /// The instance of the value analysis that all else rests on.
    #[inline]
    pub(crate) fn standard(&self) -> &Instance {
        &self.settings.instances[0]
    }

    #[inline]
    pub(crate) fn graph(&self, function: FunctionId) -> &Graph {
        self.derived[function.index()].graph.get_or_init(|| Box::new(Graph::new(self, function)))
    }

    /// Whether a definition with this linkage is the one that will be used.
    #[doc(hidden)] // Not part of the API.
    pub fn is_final(&self, linkage: Linkage) -> bool {
        is_final(linkage, &self.settings)
    }
}

/// Roughly what it costs to solve a function, in instructions.
fn weight(function: &Function) -> u32 {
    10 + function.body().map_or(0, |body| body.insts().len() as u32)
}

fn is_final(linkage: Linkage, settings: &Settings) -> bool {
    match linkage {
        Linkage::Internal | Linkage::External => true,
        Linkage::Equivalent | Linkage::Replaceable => settings.exports.is_some(),
        _ => false,
    }
}

impl World for Env {
    type Ids = ProgramIds;

    #[inline]
    fn depth(&self, function: FunctionId) -> u32 {
        self.functions[function.index()].depth
    }

    #[inline]
    fn weight(&self, function: FunctionId) -> usize {
        self.functions[function.index()].weight as usize
    }

    #[inline]
    fn slot(&self, position: Position) -> Option<usize> {
        // Most kinds are about functions or results alone, and so get short tables.
        let count = self.functions.len();
        match position {
            Position::Function(function, Context::NONE) => Some(function.index()),
            Position::Return(function, Context::NONE) => Some(count + function.index()),
            Position::Argument(function, index, Context::NONE) => {
                Some(2 * count + (self.functions[function.index()].first_argument + index) as usize)
            }
            _ => None,
        }
    }
}
