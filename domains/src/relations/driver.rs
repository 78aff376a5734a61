//! What one round shares between functions: their layouts, summaries and preconditions.
//!
//! Each is worked out when it is first needed, from others that lie strictly below it. So it is the same
//! whichever thread asks first.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, OnceLock};

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, FunctionId, Position, TypeId, TypeKind, Value};

use tarski_lattice::relational::Var;

use super::interface::Interface;
use super::items::Place;
use super::layout::Layout;
use super::pack::Pack;
use super::places::Events;
use super::state::{Cases, Domain};
use super::terms::Terms;
use crate::env::returns_twice_into;
use crate::{Region, Solution};

/// A function of up to so many live blocks and instructions is small: all its tests are questions.
const SMALL: (usize, usize) = (64, 400);
/// One of up to so many has a summary.
const SUMMED: (usize, usize) = (32, 160);
/// How many functions a recursion may have, and how many summaries may rest on one another in a row.
const MAX_CYCLE: usize = 4;
const MAX_CHAIN: usize = 8;
/// Up to so many variables in a block, and blocks, a pack of a small function is solved in a disjunction.
const DISJUNCTIVE: (usize, usize) = (12, 48);
/// Up to so many, a pack of a small function is solved in the strong domain, and one of any other.
const STRONG: [(usize, usize); 2] = [(20, 64), (8, 24)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Strength {
    Cheap,
    /// For the checks that the cheap domain leaves open.
    Strong,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Domains {
    pub cheap: Domain,
    /// For a pack that is too large for the strong domain.
    pub middle: Option<Domain>,
    pub strong: Option<Domain>,
    pub disjunctive: Domain,
}

impl Domains {
    pub fn for_ports(self, strength: Strength, tag: Option<Var>) -> Domain {
        if strength == Strength::Strong { self.disjunctive } else { self.cheap.keyed([tag, None]) }
    }
}

/// How one pack is solved.
pub(super) struct Plan<'p> {
    pub domain: Domain,
    /// What is tried if that runs out of work.
    pub simpler: Option<Domain>,
    pub strength: Strength,
    /// Whether widening waits longer, and narrowing goes on longer.
    pub is_thorough: bool,
    pub is_costly: bool,
    /// The summaries of a recursion that is being solved.
    pub assumed: &'p [(FunctionId, Cases)],
    pub precondition: Precondition<'p>,
}

/// Gives the precondition of some inputs, each of which is a bit.
pub(super) type Precondition<'p> = &'p dyn Fn(u32) -> Cases;

/// Functions with summaries that call one another.
pub(super) struct Cycle {
    pub members: Vec<FunctionId>,
    pub recurses: bool,
    pub summaries: [OnceLock<Vec<Cases>>; 2],
}

/// The inputs that a precondition is about, its strength, and how many callers deep it looks.
type Question = (u32, Strength, usize);

#[derive(Default)]
pub(super) struct Cache {
    layout: OnceLock<Layout>,
    interface: OnceLock<Interface>,
    pub preconditions: Mutex<FxHashMap<Question, Arc<OnceLock<Cases>>>>,
    /// Whether the callers, so many deep, all know the size of a parameter's object.
    pub known_rooms: Mutex<FxHashMap<(Value, usize), bool>>,
}

pub(super) struct Driver<'s> {
    pub solution: &'s Solution,
    pub domains: Domains,
    is_judging: bool,
    /// By function: its live blocks and instructions, if relations can be had in it.
    sizes: Vec<Option<(usize, usize)>>,
    caches: Vec<OnceLock<Box<Cache>>>,
    cycles: Vec<Cycle>,
    cycle_of: Vec<Option<u32>>,
    has_one_entry: OnceLock<bool>,
}

/// One function, while one thread works on it.
pub(super) struct Function<'f> {
    pub driver: &'f Driver<'f>,
    pub terms: Terms<'f>,
    pub layout: &'f Layout,
    pub has_few_callers: bool,
    pub events: RefCell<FxHashMap<(Place, BlockId), Events>>,
    pub regions: RefCell<FxHashMap<Place, Option<Region>>>,
}

fn fits(size: (usize, usize), limit: (usize, usize)) -> bool {
    size.0 <= limit.0 && size.1 <= limit.1
}

impl Function<'_> {
    pub fn id(&self) -> FunctionId {
        self.terms.values.function()
    }

    pub fn is_small(&self) -> bool {
        self.driver.is_small(self.id())
    }
}

impl Pack<'_> {
    /// Whether the strong domain can afford it.
    pub fn is_short(&self) -> bool {
        fits((self.width(), self.blocks.len()), STRONG[usize::from(!self.function.is_small())])
    }
}

impl<'s> Driver<'s> {
    pub fn new(solution: &'s Solution, domains: Domains, is_judging: bool) -> Self {
        let (env, program) = (solution.env(), solution.program());
        let size = |id: FunctionId| {
            let keeps_to_edges =
                || !returns_twice_into(env, id) && !program.function(id).catches_asynchronously;
            let values = (env.is_analyzed(id) && keeps_to_edges())
                .then(|| solution.values(Position::function(id)))?;
            let live = values.body().blocks().filter(|&it| values.is_live(values.body().first(it)));
            let size = live
                .fold((0, 0), |size, it| (size.0 + 1, size.1 + values.body().insts_in(it).len()));
            values.is_solved().then_some(size)
        };
        let sizes: Vec<_> = program.functions().map(size).collect();
        let mut driver = Self {
            solution,
            domains,
            is_judging,
            caches: sizes.iter().map(|_| OnceLock::new()).collect(),
            cycles: Vec::new(),
            cycle_of: vec![None; sizes.len()],
            sizes,
            has_one_entry: OnceLock::new(),
        };
        driver.find_cycles();
        driver
    }

    fn find_cycles(&mut self) {
        let (env, mut calls) = (self.solution.env(), DiGraph::<(), ()>::default());
        let is_short = |it: &FunctionId| {
            env.is_exact(*it)
                && self.sizes[it.index()].is_some_and(|size| size.0 > 0 && fits(size, SUMMED))
        };
        self.sizes.iter().for_each(|_| _ = calls.add_node(()));
        for caller in env.program().functions().filter(is_short) {
            let values = self.solution.values(Position::function(caller));
            let callees = values
                .live_calls()
                .filter_map(|site| values.callees(site.call).filter(|it| it.len() == 1));
            for callee in callees.flatten().filter(is_short) {
                calls.add_edge(NodeIndex::new(caller.index()), NodeIndex::new(callee.index()), ());
            }
        }
        let mut chains = vec![0; self.sizes.len()];
        for nodes in petgraph::algo::kosaraju_scc(&calls) {
            let mut members: Vec<_> =
                nodes.iter().map(|node| FunctionId::new(node.index())).collect();
            members.sort_unstable();
            let callees = || nodes.iter().flat_map(|&node| calls.neighbors(node));
            let chain = 1 + callees().map(|callee| chains[callee.index()]).max().unwrap_or(0);
            if is_short(&members[0]) && members.len() <= MAX_CYCLE && chain <= MAX_CHAIN {
                for member in &members {
                    (chains[member.index()], self.cycle_of[member.index()]) =
                        (chain, Some(self.cycles.len() as u32));
                }
                let recurses = callees().any(|callee| nodes.contains(&callee));
                self.cycles.push(Cycle { members, recurses, summaries: Default::default() });
            }
        }
    }

    pub fn covers(&self, function: FunctionId) -> bool {
        self.sizes[function.index()].is_some()
    }

    pub fn size(&self, function: FunctionId) -> usize {
        self.sizes[function.index()].map_or(0, |size| size.1)
    }

    pub fn is_small(&self, function: FunctionId) -> bool {
        self.sizes[function.index()].is_some_and(|size| fits(size, SMALL))
    }

    pub fn is_summed(&self, function: FunctionId) -> bool {
        self.cycle_of[function.index()].is_some()
    }

    pub fn cycle(&self, function: FunctionId) -> &Cycle {
        &self.cycles[self.cycle_of[function.index()].expect("it has a summary") as usize]
    }

    pub fn cache(&self, function: FunctionId) -> &Cache {
        self.caches[function.index()].get_or_init(Box::default)
    }

    pub fn interface(&self, function: FunctionId) -> &Interface {
        self.cache(function).interface.get_or_init(|| self.with_function(function, Interface::new))
    }

    pub fn has_one_entry(&self) -> bool {
        let env = self.solution.env();
        *self.has_one_entry.get_or_init(|| env.heap().is_some_and(|heap| heap.has_one_entry(env)))
    }

    pub fn integer_type(&self, kind: TypeKind) -> Option<TypeId> {
        let program = self.solution.program();
        program.types().find(|&ty| program.ty(ty).kind == kind)
    }

    pub fn with_function<T>(
        &self,
        id: FunctionId,
        work: impl for<'f> FnOnce(&'f Function<'f>) -> T,
    ) -> T {
        let values = self.solution.values(Position::function(id));
        let terms = Terms::new(&values, self.is_judging);
        let layout = self.cache(id).layout.get_or_init(|| Layout::new(&terms));
        let (events, regions) = Default::default();
        work(&Function {
            driver: self,
            terms,
            layout,
            has_few_callers: self.has_few_callers(id),
            events,
            regions,
        })
    }

    /// It is `None` if the pack is too large for that strength.
    pub fn plan<'p>(
        &self,
        pack: &Pack,
        strength: Strength,
        assumed: &'p [(FunctionId, Cases)],
        precondition: Precondition<'p>,
    ) -> Option<Plan<'p>> {
        let (size, is_small) = ((pack.width(), pack.blocks.len()), pack.function.is_small());
        let domain = match strength {
            Strength::Cheap => {
                self.domains.cheap.keyed(if is_small { pack.keys() } else { [None; 2] })
            }
            Strength::Strong if is_small && fits(size, DISJUNCTIVE) => self.domains.disjunctive,
            Strength::Strong if pack.is_short() => self.domains.strong?,
            Strength::Strong => self.domains.middle?,
        };
        let is_costly = strength == Strength::Strong && pack.is_short();
        let is_thorough = is_small && is_costly;
        let strength = if is_thorough { strength } else { Strength::Cheap };
        let simpler = self
            .domains
            .strong
            .filter(|_| is_thorough && !self.is_judging && fits(size, DISJUNCTIVE));
        Some(Plan { domain, simpler, strength, is_thorough, is_costly, assumed, precondition })
    }
}
