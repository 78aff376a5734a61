//! Propagates the differences of sets along rules, until nothing changes.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tarski_ir::{FunctionId, GlobalId, InstId, Object, Symbol};

use super::graph::{Action, Allocation, Graph, NodeId, ObjectId, Reason, Set, Source, Target};
use super::memory::{Cells, Channel};
use super::wrappers::wrappers;
use crate::env::is_private;
use crate::memory::Offsets;
use crate::{Env, Solution};

/// A set with more targets makes them escape, and so does one with more that are no functions.
const MAX_TARGETS: usize = 256;
const MAX_DATA: usize = 48;
/// The offsets into one object that a set keeps apart.
const MAX_OFFSETS: usize = 8;
/// How often a set takes in a second range of offsets into an object, before it widens them.
const MAX_GROWTHS: u8 = 6;

/// What follows from each target of a node.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Include(NodeId),
    Load {
        into: NodeId,
        size: u32,
    },
    Store {
        from: NodeId,
        size: u32,
    },
    CopyFrom(u32),
    CopyTo(u32),
    /// It is passed by value to this parameter.
    PassCopy(NodeId),
    /// A call through it, in an instance.
    Call(u32, InstId),
    /// A library keeps it, and calls it with these arguments if it is a function.
    Lend([Option<NodeId>; 2]),
    /// Unseen code has it during a call, and may call it or pass it back into the module.
    Show(Reason),
}

#[derive(Default)]
struct Node {
    /// Each with how far the targets move first.
    rules: SmallVec<[(Rule, Offsets); 1]>,
    /// The targets that the rules have not seen.
    new: SmallVec<[Target; 1]>,
    growths: u8,
    is_newly_unknown: bool,
    is_queued: bool,
    /// Why its targets escape.
    exposure: Option<Reason>,
}

pub(super) enum Task {
    Escape(ObjectId),
    /// The cell with this index among an object's written ones is new.
    Spread(ObjectId, u32),
    Initialize(ObjectId, GlobalId),
    Generate(u32),
}

pub(super) struct Solver<'s> {
    pub solution: &'s Solution,
    pub env: &'s Env,
    pub graph: Graph,
    nodes: Vec<Node>,
    queue: VecDeque<NodeId>,
    pub tasks: VecDeque<Task>,
    /// By object.
    pub cells: Vec<Cells>,
    pub channels: Vec<Channel>,
    /// By function.
    pub is_wrapper: Vec<bool>,
    pub shared_instances: Vec<Option<u32>>,
    /// For the outermost instance of a wrapper, how many others it has led to.
    pub clones: FxHashMap<u32, u32>,
    /// The indirect calls and callees that have been joined, where `None` is the outside.
    pub bound: FxHashSet<(u32, InstId, Option<FunctionId>)>,
}

/// It is `None` if the run is cancelled.
pub(crate) fn solve(solution: &Solution) -> Option<Graph> {
    let (env, program) = (solution.env(), solution.program());
    let count = program.functions().len();
    // Room that is never touched costs nothing, and to move these as they grow costs much.
    let bodies = program.functions().filter_map(|it| program.function(it).body());
    let room = 2 * bodies.map(|body| body.insts().len()).sum::<usize>();
    let mut solver = Solver {
        solution,
        env,
        graph: Graph {
            sets: Vec::with_capacity(room),
            instances_of: vec![SmallVec::new(); count],
            constants: vec![None; program.constants().len()],
            symbols: vec![None; count + program.globals().len()],
            ..Graph::default()
        },
        nodes: Vec::with_capacity(room),
        queue: VecDeque::new(),
        tasks: VecDeque::new(),
        cells: Vec::new(),
        channels: Vec::new(),
        is_wrapper: wrappers(solution),
        shared_instances: vec![None; count],
        clones: FxHashMap::default(),
        bound: FxHashSet::default(),
    };
    let functions = program.functions().filter(|&id| {
        let function = program.function(id);
        function.body().is_some() && (function.is_pinned || !is_private(env, Symbol::Function(id)))
    });
    let globals = program.globals().filter(|&id| !super::constants::is_seen_whole(env, id));
    for symbol in functions.map(Symbol::Function).chain(globals.map(Symbol::Global)) {
        let object = solver.symbol(symbol);
        solver.escape(object, Reason::Exported);
    }
    while !solution.is_cancelled() {
        match solver.tasks.pop_front() {
            Some(Task::Escape(object)) => solver.open(object),
            Some(Task::Spread(object, cell)) => solver.spread(object, cell),
            Some(Task::Initialize(object, global)) => solver.initialize(object, global),
            Some(Task::Generate(instance)) => solver.generate(instance),
            None if let Some(node) = solver.queue.pop_front() => solver.propagate(node),
            None => return Some(solver.finish()),
        }
    }
    None
}

impl Solver<'_> {
    /// The first of so many new nodes.
    pub fn nodes(&mut self, count: usize) -> NodeId {
        let first = self.nodes.len();
        self.nodes.resize_with(first + count, Node::default);
        self.graph.sets.resize_with(first + count, Set::default);
        first as NodeId
    }

    pub fn object(&mut self, origin: Object, instance: Option<u32>, size: Option<u64>) -> ObjectId {
        self.graph.objects.push(Allocation {
            origin,
            instance,
            size: size.and_then(|size| size.try_into().ok()),
            is_constant: false,
            escape: None,
            is_lent: false,
            is_shown: false,
            is_shared: false,
            is_copied: false,
        });
        self.cells.push(Cells::default());
        self.cells.len() as ObjectId - 1
    }

    pub fn pointer_to(&mut self, object: ObjectId) -> NodeId {
        let node = self.nodes(1);
        self.insert(node, Target { object, offsets: Offsets::ZERO });
        node
    }

    /// Says whether the node has rules to run. One that is added later sees the whole set at once.
    fn wake(&mut self, id: NodeId) -> bool {
        let node = &mut self.nodes[id as usize];
        if !node.rules.is_empty() && !std::mem::replace(&mut node.is_queued, true) {
            self.queue.push_back(id);
        }
        node.is_queued
    }

    pub fn lose(&mut self, node: NodeId, reason: Reason) {
        if self.graph.sets[node as usize].unknown.is_none() {
            self.graph.sets[node as usize].unknown = Some(reason);
            self.nodes[node as usize].is_newly_unknown = self.wake(node);
        }
    }

    pub fn insert(&mut self, node: NodeId, mut target: Target) {
        if let Some(reason) = self.nodes[node as usize].exposure {
            self.escape(target.object, reason);
        }
        let (objects, set) = (&self.graph.objects, &mut self.graph.sets[node as usize]);
        let object = &objects[target.object as usize];
        if object.is_absorbed() || object.escape.is_some() && set.unknown.is_some() {
            return self.lose(node, Reason::Escape(target.object));
        }
        let start = set.targets.partition_point(|it| it.object < target.object);
        let same = set.targets[start..].iter().take_while(|it| it.object == target.object);
        let same: SmallVec<[Offsets; MAX_OFFSETS]> = same.map(|it| it.offsets).collect();
        if same.iter().any(|known| known.covers(target.offsets)) {
            return;
        }
        // A range that keeps growing has probably come round a cycle.
        let ranges = || {
            same.iter().filter(|known| known.exact().is_none() && target.offsets.exact().is_none())
        };
        let growths = &mut self.nodes[node as usize].growths;
        *growths = growths.saturating_add(ranges().next().is_some().into());
        if same.len() >= MAX_OFFSETS || *growths > MAX_GROWTHS && ranges().next().is_some() {
            let all = same.iter().copied().reduce(Offsets::join).expect("there are some");
            target.offsets = all.widen(target.offsets);
        }
        if !same.is_empty() {
            let is_covered =
                |it: &mut Target| it.object == target.object && target.offsets.covers(it.offsets);
            set.targets.retain(|it| !is_covered(it));
            self.nodes[node as usize].new.retain(|it| !is_covered(it));
        }
        set.targets.insert(start, target);
        let is_large = set.targets.len() > MAX_DATA;
        if self.wake(node) {
            self.nodes[node as usize].new.push(target);
        }
        if is_large {
            self.limit(node);
        }
    }

    /// Gives up on the constants of a large set if that is enough, since they lose nothing by escaping.
    fn limit(&mut self, node: NodeId) {
        let (objects, set) = (&self.graph.objects, &self.graph.sets[node as usize]);
        let all = || set.targets.iter().map(|it| (it.object, &objects[it.object as usize]));
        let data = all().filter(|it| !matches!(it.1.origin, Object::Symbol(Symbol::Function(_))));
        if set.targets.len() > MAX_TARGETS || data.count() > MAX_DATA {
            let is_enough = 2 * all().filter(|it| !it.1.is_constant).count() <= MAX_DATA;
            let lost: Vec<_> =
                all().filter(|it| it.1.is_constant || !is_enough).map(|it| it.0).collect();
            lost.into_iter().for_each(|object| self.escape(object, Reason::Limit));
            self.lose(node, Reason::Limit);
            let objects = &self.graph.objects;
            self.graph.sets[node as usize]
                .targets
                .retain(|it| objects[it.object as usize].escape.is_none());
        }
    }

    pub fn escape(&mut self, object: ObjectId, reason: Reason) {
        if self.graph.objects[object as usize].escape.is_none() {
            self.graph.objects[object as usize].escape = Some(reason);
            self.tasks.push_front(Task::Escape(object));
        }
    }

    /// Has all targets of a node escape, now and later.
    pub fn expose_node(&mut self, node: NodeId, reason: Reason) {
        if self.nodes[node as usize].exposure.is_none() {
            self.nodes[node as usize].exposure = Some(reason);
            for index in 0..self.graph.sets[node as usize].targets.len() {
                self.escape(self.graph.sets[node as usize].targets[index].object, reason);
            }
        }
    }

    pub fn expose(&mut self, source: Source, lanes: usize, reason: Reason) {
        if let Source::Node(node, _) = source {
            (node..node + lanes as u32).for_each(|node| self.expose_node(node, reason));
        }
    }

    /// Adds a rule, which an unknown source meets for the given reason.
    pub fn add(&mut self, source: Source, rule: Rule, reason: Reason) {
        match source {
            Source::Nothing => {}
            Source::Unknown => self.apply_to_unknown(rule, reason),
            Source::Node(node, by) => self.add_to_node(node, rule, by),
        }
    }

    pub fn add_to_node(&mut self, id: NodeId, rule: Rule, by: Offsets) {
        let (node, set) = (&mut self.nodes[id as usize], &self.graph.sets[id as usize]);
        node.rules.push((rule, by));
        let unknown = set.unknown.filter(|_| !node.is_newly_unknown);
        let seen = set.targets.iter().filter(|it| !node.new.contains(it));
        for target in seen.copied().collect::<SmallVec<[_; 8]>>() {
            self.apply(rule, target, by);
        }
        unknown.into_iter().for_each(|reason| self.apply_to_unknown(rule, reason));
    }

    fn propagate(&mut self, id: NodeId) {
        let (objects, set) = (&self.graph.objects, &mut self.graph.sets[id as usize]);
        let node = &mut self.nodes[id as usize];
        let mut new = std::mem::take(&mut node.new);
        let unknown = set.unknown.filter(|_| node.is_newly_unknown);
        (node.is_newly_unknown, node.is_queued) = (false, false);
        if set.unknown.is_some() {
            let is_kept = |it: &mut Target| objects[it.object as usize].escape.is_none();
            set.targets.retain(is_kept);
            new.retain(is_kept);
        }
        for index in 0..node.rules.len() {
            let (rule, by) = self.nodes[id as usize].rules[index];
            unknown.into_iter().for_each(|reason| self.apply_to_unknown(rule, reason));
            new.iter().for_each(|&target| self.apply(rule, target, by));
        }
    }

    fn apply(&mut self, rule: Rule, mut target: Target, by: Offsets) {
        if self.graph.object(target.object).is_absorbed() {
            return self.apply_to_unknown(rule, Reason::Escape(target.object));
        }
        if by != Offsets::ZERO {
            target.offsets = target.offsets.plus(by, false);
        }
        match rule {
            Rule::Include(to) => self.insert(to, target),
            Rule::Load { into, size } => self.load(target, size, into),
            Rule::Store { from, size } => self.store(target, size, from),
            Rule::CopyFrom(channel) => self.copy_from(channel, target),
            Rule::CopyTo(channel) => self.copy_to(channel, target),
            // A constant cannot stand for a copy, which may be written.
            Rule::PassCopy(to) if self.graph.object(target.object).is_constant => {
                self.escape(target.object, Reason::Constant);
                self.lose(to, Reason::Escape(target.object));
            }
            Rule::PassCopy(_) => {}
            Rule::Call(instance, call) => self.call_target(instance, call, Some(target)),
            Rule::Lend(arguments) => self.lend(target.object, arguments),
            Rule::Show(reason) => match self.graph.object(target.object).origin {
                Object::Symbol(Symbol::Function(_)) => self.escape(target.object, reason),
                _ => self.graph.objects[target.object as usize].is_shown = true,
            },
        }
    }

    fn apply_to_unknown(&mut self, rule: Rule, reason: Reason) {
        match rule {
            Rule::Include(into) | Rule::Load { into, .. } => self.lose(into, reason),
            Rule::Store { from, .. } => self.expose_node(from, reason),
            Rule::CopyFrom(channel) => self.copy_from_unknown(channel, reason),
            Rule::CopyTo(channel) => self.copy_to_unknown(channel, reason),
            Rule::PassCopy(_) | Rule::Show(_) => {}
            Rule::Call(instance, call) => self.call_target(instance, call, None),
            Rule::Lend(arguments) => {
                arguments.into_iter().flatten().for_each(|it| self.expose_node(it, reason))
            }
        }
    }

    fn finish(mut self) -> Graph {
        let objects = &self.graph.objects;
        for set in &mut self.graph.sets {
            let absorbed = set.targets.iter().find(|it| objects[it.object as usize].is_absorbed());
            set.unknown = set.unknown.or(absorbed.map(|it| Reason::Escape(it.object)));
            if set.unknown.is_some() {
                set.targets.retain(|it| objects[it.object as usize].escape.is_none());
            }
        }
        self.mark_shared();
        let copies = self.graph.accesses.iter().filter(|it| it.action == Action::PassCopy);
        let copied: Vec<_> = copies.flat_map(|it| self.graph.targets(it.pointer)).collect();
        copied.iter().for_each(|it| self.graph.objects[it.object as usize].is_copied = true);
        let (accesses, scratch) =
            (&mut self.graph.accesses, (self.nodes, self.cells, self.channels));
        rayon::join(|| accesses.par_sort_by_key(|it| (it.function, it.inst)), || drop(scratch));
        let start = |index| accesses.partition_point(|it| it.function.index() < index);
        self.graph.access_starts = (0..=self.graph.instances_of.len()).map(start).collect();
        self.graph.calls.values_mut().for_each(|callees| callees.functions.sort_unstable());
        self.graph
    }
}
