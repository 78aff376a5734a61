//! The invariant of each cell that is loaded from: the join of all that is stored there.
//!
//! Most invariants of fields are inductive, so they rise from bottom, together with the values that
//! lie between a load and a store. Each of those is also held to what the value pass has proved of it.

mod update;

use std::collections::VecDeque;
use std::sync::OnceLock;

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tarski_ir::{FunctionId, InstId, Op, Position, TypeId, TypeKind};
use tarski_lattice::{Bounded, Lattice, Meet, Widen};

use super::Heap;
use super::initialized::Initializers;
use super::points_to::ObjectId;
use crate::memory::Offsets;
use crate::values::{Abs, ValueSet};
use crate::{ProgramAnswers, Solution, Values};
use update::{Input, Update};

/// How often a value rises before it is widened, and how often it may then be narrowed.
const WIDENING_DELAY: u8 = 4;
const NARROWINGS: u8 = 2;
/// A user's widening that takes more steps than this gives up.
const MAX_CHANGES: u8 = 200;
/// How many cells of one object copies may lead to.
const MAX_CELLS: u32 = 1024;
/// While so many nodes wait, up to so many are updated side by side, on the values before the batch.
const BATCH: (usize, usize) = (128, 2048);
/// How many nodes or functions make a task.
const TASK: usize = 32;
/// So many readers are quicker to search than to look up.
const FEW_READERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Cell(ObjectId, Offsets, TypeId),
    Value(FunctionId, InstId),
}

struct Node {
    key: Key,
    value: Abs,
    readers: SmallVec<[u32; FEW_READERS]>,
    changes: u8,
    is_queued: bool,
    /// Whether its object already had too many cells.
    is_past_limit: bool,
}

struct Function<'s> {
    values: Values<'s>,
    /// The instructions whose values rest on a cell.
    dependent: FixedBitSet,
}

struct Cells<'s> {
    solution: &'s Solution,
    heap: &'s Heap,
    functions: &'s [Option<Function<'s>>],
    nodes: Vec<Node>,
    /// The nodes of cells, and those of values by function and instruction.
    of_cells: FxHashMap<Key, u32>,
    of_values: Vec<Vec<Option<u32>>>,
    /// The edges to all readers of a node but its first few.
    edges: FxHashSet<(u32, u32)>,
    queue: VecDeque<u32>,
    /// By object.
    counts: Vec<u32>,
    initializers: Vec<OnceLock<Initializers>>,
    is_narrowing: bool,
}

/// Says what each load from known cells gives.
pub(super) fn describe_loads(solution: &Solution, heap: &Heap, answers: &ProgramAnswers) {
    let ids: Vec<_> = solution.program().functions().collect();
    let functions = answers.in_parallel(&ids, TASK, |&id| {
        let values = heap.is_called(id).then(|| solution.values(Position::function(id)))?;
        Some(Function { dependent: dependent(heap, &values), values })
    });
    let mut cells = Cells {
        solution,
        heap,
        functions: &functions,
        nodes: Vec::new(),
        of_cells: FxHashMap::default(),
        of_values: vec![Vec::new(); functions.len()],
        edges: FxHashSet::default(),
        queue: VecDeque::new(),
        counts: vec![0; heap.graph.objects.len()],
        initializers: heap.graph.objects.iter().map(|_| OnceLock::new()).collect(),
        is_narrowing: false,
    };
    let mut loads = Vec::new();
    for Function { values, dependent } in functions.iter().flatten() {
        let function = values.function();
        for inst in dependent.ones().map(InstId::new) {
            if let Op::Load(..) = values.body().inst(inst).op {
                loads.push((function, inst, cells.node(Key::Value(function, inst))));
            }
        }
    }
    cells.drain(answers);
    cells.is_narrowing = true;
    for index in 0..cells.nodes.len() as u32 {
        if std::mem::take(&mut cells.nodes[index as usize].changes) > WIDENING_DELAY {
            cells.wake(index);
        }
    }
    cells.drain(answers);
    if solution.is_cancelled() {
        return;
    }
    let value = |node: u32| &cells.nodes[node as usize].value;
    loads.retain(|&(.., node)| !value(node).is_bottom() && !value(node).is_top());
    let by_function: Vec<_> = loads.chunk_by(|a, b| a.0 == b.0).collect();
    answers.in_parallel(&by_function, TASK, |loads| {
        answers.about(loads[0].0, |_, answers| {
            for &(_, load, node) in *loads {
                answers.describe(load.into(), value(node).clone());
            }
        })
    });
}

fn is_followed(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Binary(..) | Unary(..) | Cast(..) | WithOverflow(..) | ExtractValue(_) | Phi(_) | Select(_)
    )
}

fn dependent(heap: &Heap, values: &Values) -> FixedBitSet {
    let (program, body, graph) = (values.env().program(), values.body(), &heap.graph);
    let mut pending = Vec::new();
    for accesses in graph.accesses_in(values.function()).chunk_by(|a, b| a.inst == b.inst) {
        let instruction = body.inst(accesses[0].inst);
        let ty = program.ty(instruction.ty);
        if matches!(instruction.op, Op::Load(how, _) if how.is_simple())
            && (ty.int_width().is_some()
                || ty.is_pointer()
                || matches!(ty.kind, TypeKind::Float(_)))
            && accesses.iter().all(|it| !graph.is_unknown(it.pointer))
            && accesses.iter().any(|it| graph.accessed(it.pointer, it.length).next().is_some())
        {
            pending.push(accesses[0].inst);
        }
    }
    let mut dependent = FixedBitSet::with_capacity(body.insts().len());
    while let Some(inst) = pending.pop() {
        if values.value(inst.into()).certain().and_then(ValueSet::as_int).is_none()
            && !dependent.put(inst.index())
        {
            let users = values.live_uses(inst.into()).map(|at| at.user);
            pending.extend(users.filter(|&user| is_followed(body.inst(user).op)));
        }
    }
    dependent
}

impl Cells<'_> {
    fn find(&self, key: Key) -> Option<u32> {
        match key {
            Key::Cell(..) => self.of_cells.get(&key).copied(),
            Key::Value(function, inst) => *self.of_values[function.index()].get(inst.index())?,
        }
    }

    fn node(&mut self, key: Key) -> u32 {
        if let Some(known) = self.find(key) {
            return known;
        }
        let (index, mut is_past_limit) = (self.nodes.len() as u32, false);
        match key {
            Key::Cell(object, ..) => {
                self.of_cells.insert(key, index);
                self.counts[object as usize] += 1;
                is_past_limit = self.counts[object as usize] > MAX_CELLS;
            }
            Key::Value(function, inst) => {
                let nodes = &mut self.of_values[function.index()];
                nodes.resize(nodes.len().max(inst.index() + 1), None);
                nodes[inst.index()] = Some(index);
            }
        }
        let (value, readers) = (Abs::BOTTOM, SmallVec::new());
        self.nodes.push(Node { key, value, readers, changes: 0, is_queued: true, is_past_limit });
        self.queue.push_back(index);
        index
    }

    fn is_read_by(&self, node: u32, reader: u32) -> bool {
        let readers = &self.nodes[node as usize].readers;
        readers.iter().take(FEW_READERS).any(|&it| it == reader)
            || readers.len() > FEW_READERS && self.edges.contains(&(node, reader))
    }

    fn wake(&mut self, node: u32) {
        if !std::mem::replace(&mut self.nodes[node as usize].is_queued, true) {
            self.queue.push_back(node);
        }
    }

    fn drain(&mut self, answers: &ProgramAnswers) {
        while !self.queue.is_empty() && !self.solution.is_cancelled() {
            let count = if self.queue.len() < BATCH.0 { 1 } else { self.queue.len().min(BATCH.1) };
            let batch: Vec<_> = self.queue.drain(..count).collect();
            let updates = answers.in_parallel(&batch, TASK, |&node| Update::run(self, node));
            // Edges come before changes: a node may have read what another in the batch changes.
            for (&reader, (_, inputs)) in batch.iter().zip(&updates) {
                self.nodes[reader as usize].is_queued = false;
                inputs.iter().for_each(|&input| self.link(input, reader));
            }
            for (&node, (value, _)) in batch.iter().zip(&updates) {
                value.iter().for_each(|value| self.merge(node, value));
            }
        }
    }

    fn link(&mut self, input: Input, reader: u32) {
        let node = match input {
            Input::Node(node) => node,
            Input::New(key) => self.node(key),
        };
        if !self.is_read_by(node, reader) {
            let readers = &mut self.nodes[node as usize].readers;
            readers.push(reader);
            if readers.len() > FEW_READERS {
                self.edges.insert((node, reader));
            }
        }
    }

    fn merge(&mut self, index: u32, value: &Abs) {
        let node = &mut self.nodes[index as usize];
        let widens = || match node.key {
            Key::Cell(..) => true,
            Key::Value(function, inst) => {
                matches!(self.solution.env().body(function).inst(inst).op, Op::Phi(_))
            }
        };
        let has_changed = match node.changes {
            changes if self.is_narrowing => changes < NARROWINGS && node.value.meet(value),
            MAX_CHANGES.. => node.value.join(&Abs::TOP),
            WIDENING_DELAY.. if widens() => node.value.widen(value),
            _ => node.value.join(value),
        };
        if has_changed {
            node.changes = node.changes.saturating_add(1);
            node.readers.clone().into_iter().for_each(|reader| self.wake(reader));
        }
    }
}
