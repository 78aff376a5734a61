//! Works out one cell or value anew, from what the others hold so far.

use smallvec::SmallVec;
use tarski_ir::{
    AllocKind, FunctionId, InstId, Object, Op, Site, Symbol, TypeId, TypeKind, Use, Value,
};
use tarski_lattice::{Bounded, Int, Lattice};

use super::{Cells, Function, Key};
use crate::heap::initialized::Initializers;
use crate::heap::points_to::{Access, Action, Length, ObjectId, Source};
use crate::heap::writes::Group;
use crate::memory::Offsets;
use crate::values::{Abs, Marks, ValueSet, arithmetic, bits_of, initial_value};

#[derive(Clone, Copy)]
pub(super) enum Input {
    Node(u32),
    /// It has no node yet, and so is bottom.
    New(Key),
}

pub(super) struct Update<'c> {
    cells: &'c Cells<'c>,
    node: u32,
    /// What it has read for the first time.
    inputs: Vec<Input>,
}

impl<'c> Update<'c> {
    /// The value is `None` if the node cannot change.
    pub fn run(cells: &'c Cells<'c>, node: u32) -> (Option<Abs>, Vec<Input>) {
        let (mut update, node) =
            (Self { cells, node, inputs: Vec::new() }, &cells.nodes[node as usize]);
        let value = match node.key {
            _ if node.value.is_top() && !cells.is_narrowing => return (None, Vec::new()),
            _ if node.is_past_limit => Abs::TOP,
            Key::Cell(object, offsets, ty) => update.cell(object, offsets, ty),
            Key::Value(function, inst) => update.value(function, inst),
        };
        (Some(value.limited(cells.solution.env().settings.max_values)), update.inputs)
    }

    fn read(&mut self, key: Key) -> Abs {
        match self.cells.find(key) {
            Some(node) => {
                if !self.cells.is_read_by(node, self.node) {
                    self.inputs.push(Input::Node(node));
                }
                self.cells.nodes[node as usize].value.clone()
            }
            // What has not risen from bottom by now is not proved.
            None if self.cells.is_narrowing => Abs::TOP,
            None => {
                self.inputs.push(Input::New(key));
                Abs::BOTTOM
            }
        }
    }

    fn operand(&mut self, function: FunctionId, at: Use) -> Abs {
        let Function { values, dependent } =
            self.cells.functions[function.index()].as_ref().expect("it is called");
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
            self.cells.solution.env(),
            &self.cells.functions[function.index()].as_ref().expect("it is called").values,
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
        for access in self.cells.heap.graph.accesses_at(function, load) {
            value.join(&self.behind(access.pointer, access.length, past, ty));
        }
        value
    }

    fn behind(&mut self, pointer: Source, length: Length, past: Offsets, ty: TypeId) -> Abs {
        let graph = &self.cells.heap.graph;
        let mut value = if graph.is_unknown(pointer) { Abs::TOP } else { Abs::BOTTOM };
        let size = Length::exactly(self.cells.solution.program().ty(ty).size).most;
        for target in graph.accessed(pointer, length) {
            let offsets =
                graph.object(target.object).inside(target.offsets.plus(past, false), size);
            let Some(key) = offsets
                .map(|offsets| Key::Cell(target.object, offsets, ty))
                .filter(|_| !value.is_top())
            else {
                continue;
            };
            value.join(&self.read(key));
        }
        value
    }

    fn cell(&mut self, object: ObjectId, offsets: Offsets, ty: TypeId) -> Abs {
        let (heap, env) = (self.cells.heap, self.cells.solution.env());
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
        let (solution, graph) = (self.cells.solution, &self.cells.heap.graph);
        let (env, origin) = (solution.env(), graph.object(object).origin);
        let end = offsets.high().map(|high| high + i64::from(size));
        let initializers = self.cells.initializers[object as usize]
            .get_or_init(|| Initializers::new(solution, graph, object));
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
        let (env, program) = (self.cells.solution.env(), self.cells.solution.program());
        let (function, body) = (write.function, env.body(write.function));
        let (size, product) = (Length::exactly(program.ty(ty).size).most, &env.standard().product);
        let zero = || product.reduce(env, ty, Abs::zero(program, ty));
        let at = |operand| Use { user: write.inst, operand };
        match write.action {
            _ if !self.cells.functions[function.index()]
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
