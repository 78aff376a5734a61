//! The invariant of each cell that is loaded from: the join of all that is stored there.
//!
//! Most invariants of fields are inductive, so they rise from bottom, together with the values that
//! lie between a load and a store. Each of those is also held to what the value pass has proved of it.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tarski_ir::{
    AllocKind, FunctionId, InstId, Object, Op, Position, Site, Symbol, TypeId, TypeKind, Use, Value,
};
use tarski_lattice::{Bounded, Int, Lattice, Meet, Widen};

use super::Heap;
use super::initialized::Initializers;
use super::points_to::{Access, Action, Length, ObjectId, Source};
use super::writes::Group;
use crate::memory::Offsets;
use crate::values::{Abs, Marks, ValueSet, arithmetic, bits_of, initial_value};
use crate::{Solution, Values};

/// How often a value rises before it is widened, and how often it may then be narrowed.
const WIDENING_DELAY: u8 = 4;
const NARROWINGS: u8 = 2;
/// A user's widening that takes more steps than this gives up.
const MAX_CHANGES: u8 = 200;
/// How many cells of one object copies may lead to.
const MAX_CELLS: u32 = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Cell(ObjectId, Offsets, TypeId),
    Value(FunctionId, InstId),
}

struct Node {
    key: Key,
    value: Abs,
    readers: SmallVec<[u32; 2]>,
    changes: u8,
    is_queued: bool,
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
    indices: FxHashMap<Key, u32>,
    edges: FxHashSet<(u32, u32)>,
    queue: VecDeque<u32>,
    current: u32,
    counts: Vec<u32>,
    initializers: FxHashMap<ObjectId, Initializers>,
    is_narrowing: bool,
}

/// What each load from known cells gives, by function.
pub(super) fn loaded_values(solution: &Solution, heap: &Heap) -> Vec<(FunctionId, InstId, Abs)> {
    let program = solution.program();
    let function = |id: FunctionId| {
        let values = heap.is_called(id).then(|| solution.values(Position::function(id)))?;
        Some(Function { dependent: dependent(heap, &values), values })
    };
    let functions: Vec<_> = program.functions().map(function).collect();
    let mut cells = Cells {
        solution,
        heap,
        functions: &functions,
        nodes: Vec::new(),
        indices: FxHashMap::default(),
        edges: FxHashSet::default(),
        queue: VecDeque::new(),
        current: 0,
        counts: vec![0; heap.graph.objects.len()],
        initializers: FxHashMap::default(),
        is_narrowing: false,
    };
    let mut loads = Vec::new();
    for Function { values, dependent } in functions.iter().flatten() {
        for inst in dependent.ones().map(InstId::new) {
            if let Op::Load(..) = values.body().inst(inst).op {
                loads.push((
                    values.function(),
                    inst,
                    cells.node(Key::Value(values.function(), inst)),
                ));
            }
        }
    }
    cells.drain();
    cells.is_narrowing = true;
    for index in 0..cells.nodes.len() as u32 {
        if std::mem::take(&mut cells.nodes[index as usize].changes) > WIDENING_DELAY {
            cells.wake(index);
        }
    }
    cells.drain();
    if solution.is_cancelled() {
        return Vec::new();
    }
    let found = loads
        .into_iter()
        .map(|(function, inst, node)| (function, inst, cells.nodes[node as usize].value.clone()));
    found.filter(|(.., value)| !value.is_bottom() && !value.is_top()).collect()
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
    fn node(&mut self, key: Key) -> u32 {
        *self.indices.entry(key).or_insert_with(|| {
            let readers = SmallVec::new();
            self.nodes.push(Node { key, value: Abs::BOTTOM, readers, changes: 0, is_queued: true });
            self.queue.push_back(self.nodes.len() as u32 - 1);
            self.nodes.len() as u32 - 1
        })
    }

    fn wake(&mut self, node: u32) {
        if !std::mem::replace(&mut self.nodes[node as usize].is_queued, true) {
            self.queue.push_back(node);
        }
    }

    fn read(&mut self, key: Key) -> Abs {
        // What has not risen from bottom by now is not proved.
        if self.is_narrowing && !self.indices.contains_key(&key) {
            return Abs::TOP;
        }
        let node = self.node(key);
        if self.edges.insert((node, self.current)) {
            self.nodes[node as usize].readers.push(self.current);
        }
        self.nodes[node as usize].value.clone()
    }

    fn drain(&mut self) {
        while let Some(index) = self.queue.pop_front().filter(|_| !self.solution.is_cancelled()) {
            self.current = index;
            let node = &mut self.nodes[index as usize];
            node.is_queued = false;
            if node.value.is_top() && !self.is_narrowing {
                continue;
            }
            let (value, widens) = match node.key {
                Key::Cell(object, offsets, ty) => (self.cell(object, offsets, ty), true),
                Key::Value(function, inst) => {
                    let op = self.solution.env().body(function).inst(inst).op;
                    (self.value(function, inst), matches!(op, Op::Phi(_)))
                }
            };
            let value = value.limited(self.solution.env().settings.max_values);
            let node = &mut self.nodes[index as usize];
            let has_changed = match node.changes {
                changes if self.is_narrowing => changes < NARROWINGS && node.value.meet(&value),
                MAX_CHANGES.. => node.value.join(&Abs::TOP),
                WIDENING_DELAY.. if widens => node.value.widen(&value),
                _ => node.value.join(&value),
            };
            if has_changed {
                node.changes = node.changes.saturating_add(1);
                node.readers.clone().into_iter().for_each(|reader| self.wake(reader));
            }
        }
    }

    fn operand(&mut self, function: FunctionId, at: Use) -> Abs {
        let Function { values, dependent } =
            self.functions[function.index()].as_ref().expect("it is called");
        let proved = values.operand(at);
        match values.body().operands(at.user)[at.operand as usize].as_inst() {
            Some(inst) if dependent.contains(inst.index()) => {
                match self.read(Key::Value(function, inst)) {
                    assumed if assumed.is_bottom() => assumed,
                    assumed => proved.both(&assumed),
                }
            }
            _ => proved.into_owned(),
        }
    }

    fn value(&mut self, function: FunctionId, inst: InstId) -> Abs {
        let (env, values) = (
            self.solution.env(),
            &self.functions[function.index()].as_ref().expect("it is called").values,
        );
        let (instruction, count) =
            (values.body().inst(inst), values.body().operands(inst).len() as u32);
        let uses = (0..count).map(|operand| Use { user: inst, operand });
        let mut value = Abs::BOTTOM;
        match instruction.op {
            Op::Load(_, attributes) => {
                let loaded = self.loaded(function, inst, Offsets::ZERO, instruction.ty);
                let kind = &env.program().ty(instruction.ty).kind;
                value = loaded.constrained(env.program().value_attributes(attributes), kind, false);
            }
            Op::Phi(flags) | Op::Select(flags) if !flags.is_empty() => value = Abs::TOP,
            Op::Phi(_) => uses
                .filter(|&at| values.is_use_live(at))
                .for_each(|at| _ = value.join(&self.operand(function, at))),
            Op::Select(_) => {
                uses.skip(1).for_each(|at| _ = value.join(&self.operand(function, at)));
                value =
                    value.marked(values.marks_at(Use { user: inst, operand: 0 }) - Marks::CHOICE);
            }
            Op::ExtractValue(index) => {
                value = self.operand(function, Use { user: inst, operand: 0 }).field(index as usize)
            }
            _ => {
                let operands: SmallVec<[_; 2]> =
                    uses.map(|at| std::borrow::Cow::Owned(self.operand(function, at))).collect();
                value = arithmetic(env, function, inst, &operands);
            }
        }
        if value.is_bottom() { value } else { values.value(inst.into()).both(&value) }
    }

    /// What lies some bytes into those that a load reads.
    fn loaded(&mut self, function: FunctionId, load: InstId, past: Offsets, ty: TypeId) -> Abs {
        let mut value = Abs::BOTTOM;
        for access in self.heap.graph.accesses_at(function, load) {
            value.join(&self.behind(access.pointer, access.length, past, ty));
        }
        value
    }

    fn behind(&mut self, pointer: Source, length: Length, past: Offsets, ty: TypeId) -> Abs {
        let graph = &self.heap.graph;
        let mut value = if graph.is_unknown(pointer) { Abs::TOP } else { Abs::BOTTOM };
        let size = Length::exactly(self.solution.program().ty(ty).size).most;
        for target in graph.accessed(pointer, length) {
            let offsets =
                graph.object(target.object).inside(target.offsets.plus(past, false), size);
            let Some(key) = offsets
                .map(|offsets| Key::Cell(target.object, offsets, ty))
                .filter(|_| !value.is_top())
            else {
                continue;
            };
            let count = &mut self.counts[target.object as usize];
            let is_new = !self.indices.contains_key(&key);
            *count += u32::from(is_new);
            value.join(&if is_new && *count > MAX_CELLS { Abs::TOP } else { self.read(key) });
        }
        value
    }

    fn cell(&mut self, object: ObjectId, offsets: Offsets, ty: TypeId) -> Abs {
        let (heap, env) = (self.heap, self.solution.env());
        let size = Length::exactly(env.program().ty(ty).size).most;
        let mut value = self.initial(object, offsets, size, ty);
        let groups = heap.writes.overlapping(object, offsets, size);
        for (group, past) in groups.filter(|_| !heap.graph.object(object).is_constant) {
            for &access in &group.accesses {
                if value.is_top() {
                    return value;
                }
                value.join(&self.left_by(&heap.graph.accesses[access as usize], group, past, ty));
            }
        }
        // To name a variable in place of a loaded pointer could hide an access from `noalias` or `argmem`.
        value.without_objects_if(&|object| match object {
            Object::Symbol(Symbol::Global(global)) => !env.program().global(global).is_constant,
            Object::Null => env.may_access_null(ty),
            _ => !matches!(object, Object::Symbol(_)),
        })
    }

    fn initial(&mut self, object: ObjectId, offsets: Offsets, size: u32, ty: TypeId) -> Abs {
        let (solution, graph) = (self.solution, &self.heap.graph);
        let (env, origin) = (solution.env(), graph.object(object).origin);
        let end = offsets.high().map(|high| high + i64::from(size));
        let initializers = self
            .initializers
            .entry(object)
            .or_insert_with(|| Initializers::new(solution, graph, object));
        let kind =
            |caller, call| env.heap_attributes(Site { caller, call }).map(|it| it.alloc_kind);
        match origin {
            _ if offsets
                .low()
                .zip(end)
                .is_some_and(|(low, end)| initializers.cover(solution, low..end)) =>
            {
                Abs::BOTTOM
            }
            Object::Stack(..) => Abs::UNDEF,
            // What the old block held is there by its own stores.
            Object::Heap(caller, call)
                if kind(caller, call).is_some_and(|it| it.contains(AllocKind::REALLOC)) =>
            {
                Abs::UNDEF
            }
            _ => initial_value(env, &env.standard().product, origin, offsets, ty),
        }
    }

    /// What a write leaves so far past its start.
    fn left_by(&mut self, write: &Access, group: &Group, past: Offsets, ty: TypeId) -> Abs {
        let (env, program) = (self.solution.env(), self.solution.program());
        let (function, body) = (write.function, env.body(write.function));
        let (size, product) = (Length::exactly(program.ty(ty).size).most, &env.standard().product);
        let zero = || product.reduce(env, ty, Abs::zero(program, ty));
        let at = |operand| Use { user: write.inst, operand };
        match write.action {
            _ if !self.functions[function.index()]
                .as_ref()
                .is_some_and(|it| it.values.is_live(write.inst)) =>
            {
                Abs::BOTTOM
            }
            Action::Poison => Abs::POISON,
            Action::Resize => Abs::UNDEF,
            _ if !group.encloses(past, size) => Abs::TOP,
            Action::Copy(from) => self.behind(from, group.length, past, ty),
            Action::Fill => match self.operand(function, at(1)) {
                byte if byte.is_bottom() => byte,
                Abs { set: ValueSet::Small(_, bits), marks, .. } if marks.is_empty() => {
                    match program.ty(ty).int_width() {
                        _ if bits as u8 == 0 => zero(),
                        Some(width) if width % 8 == 0 => {
                            let int = Int::new(width, u128::from_le_bytes([bits as u8; 16]));
                            product.reduce(env, ty, Abs::defined(ValueSet::constant(int)))
                        }
                        _ => Abs::TOP,
                    }
                }
                _ => Abs::TOP,
            },
            Action::Store => {
                let stored: Value = body.operands(write.inst)[0];
                let stored_type = program.type_of(function, stored);
                let load = stored.as_inst().filter(|&it| match body.inst(it).op {
                    Op::Load(how, attributes) => {
                        how.is_simple()
                            && !crate::env::makes_poison(program.value_attributes(attributes))
                    }
                    _ => false,
                });
                let whole_bytes =
                    program.ty(stored_type).int_width().is_none_or(|width| width % 8 == 0)
                        && !matches!(
                            program.ty(stored_type).kind,
                            TypeKind::Struct(_) | TypeKind::Array { .. }
                        );
                match load {
                    _ if stored_type == ty => self.operand(function, at(0)),
                    // Poison in one part of a wide load makes poison of all.
                    Some(load) if whole_bytes => match self.loaded(function, load, past, ty) {
                        part if part.is_bottom() => part,
                        part => part.marked(Marks::POISON),
                    },
                    _ => product.reduce(
                        env,
                        ty,
                        bits_of(
                            program,
                            &self.operand(function, at(0)),
                            stored_type,
                            past.exact(),
                            ty,
                        ),
                    ),
                }
            }
            _ => Abs::TOP,
        }
    }
}
