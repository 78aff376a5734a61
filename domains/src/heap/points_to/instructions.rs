//! The rules for each live instruction of an instance.

use tarski_ir::{
    GepFlags, GepId, InstId, MemoryOp, Object, Op, Position, Type, TypeId, TypeKind, Use, Value,
    ValueKind,
};
use tarski_lattice::IntDomain;

use super::graph::{Access, Action, Length, NodeId, Reason, Source, WHOLE, Why};
use super::solver::{Rule, Solver};
use crate::Values;
use crate::memory::Offsets;

/// The fields of a larger struct value share one set.
const MAX_LANES: usize = 8;

/// An instruction in an instance.
#[derive(Clone, Copy)]
pub(super) struct At<'v, 's> {
    pub instance: u32,
    pub inst: InstId,
    pub values: &'v Values<'s>,
}

impl<'s> At<'_, 's> {
    pub fn reason(self, why: Why) -> Reason {
        Reason::At(self.values.function(), self.inst, why)
    }

    pub fn operands(self) -> &'s [Value] {
        self.values.body().operands(self.inst)
    }
}

impl Source {
    pub(super) fn lane(self, index: usize) -> Self {
        if let Self::Node(node, by) = self { Self::Node(node + index as u32, by) } else { self }
    }

    pub(crate) fn moved(self, more: Offsets) -> Self {
        if let Self::Node(node, by) = self { Self::Node(node, by.plus(more, false)) } else { self }
    }
}

impl Solver<'_> {
    pub fn size_of(&self, ty: &Type) -> u32 {
        Length::exactly(ty.size).most
    }

    /// How many sets a value of a type has. One that is too narrow for a pointer is a number.
    pub fn lanes(&self, ty: TypeId) -> usize {
        let (program, ty) = (self.env.program(), self.env.program().ty(ty));
        match &ty.kind {
            TypeKind::Void | TypeKind::Opaque => 0,
            TypeKind::Struct(fields)
                if ty.size.is_some() && (2..=MAX_LANES).contains(&fields.len()) =>
            {
                fields.len()
            }
            _ => (ty.is_pointer() || self.size_of(ty) >= program.index_width() / 8).into(),
        }
    }

    pub fn fresh(&mut self, ty: TypeId) -> Source {
        match self.lanes(ty) {
            0 => Source::Unknown,
            lanes => Source::Node(self.nodes(lanes), Offsets::ZERO),
        }
    }

    pub fn type_of(&self, at: At, value: Value) -> TypeId {
        self.env.program().type_of(at.values.function(), value)
    }

    pub fn source(&mut self, at: At, value: Value) -> Source {
        let instance = &self.graph.instances[at.instance as usize];
        match value.kind() {
            ValueKind::Argument(index) => instance.parameters[index as usize],
            ValueKind::Inst(inst) => instance.values[inst.index()],
            ValueKind::Const(constant) => self.constant(constant),
        }
    }

    /// Has a value, which was made by [`fresh`](Self::fresh), include another of its type.
    pub fn flow(&mut self, from: Source, to: Source, ty: TypeId, reason: Reason) {
        let Source::Node(to, _) = to else { return self.expose(from, 1, reason) };
        for lane in 0..self.lanes(ty) {
            // A pointer that steps round a loop gets all of its steps at once.
            let from = match from.lane(lane) {
                Source::Node(node, by) if node == to + lane as u32 => {
                    Source::Node(node, Offsets::ZERO.widen(by))
                }
                from => from,
            };
            self.add(from, Rule::Include(to + lane as u32), reason);
        }
    }

    pub fn lose_all(&mut self, to: Source, ty: TypeId, reason: Reason) {
        self.flow(Source::Unknown, to, ty, reason);
    }

    pub fn expose_value(&mut self, at: At, value: Value, why: Why) {
        let (source, lanes) = (self.source(at, value), self.lanes(self.type_of(at, value)));
        self.expose(source, lanes.max(1), at.reason(why));
    }

    /// A pointer that is accessed or called. Where null is valid, any pointer may have been zero.
    pub fn address_in(&mut self, at: At, pointer: Value) -> Source {
        let (source, ty) = (self.source(at, pointer), self.type_of(at, pointer));
        let catches = self.env.program().function(at.values.function()).catches_asynchronously;
        if !catches && !self.env.may_access_null(ty) {
            return source;
        }
        let node = self.node_of(source, at.reason(Why::Number));
        self.lose(node, at.reason(Why::Number));
        Source::Node(node, Offsets::ZERO)
    }

    /// A new node that includes a source.
    pub fn node_of(&mut self, source: Source, reason: Reason) -> NodeId {
        let node = self.nodes(1);
        self.add(source, Rule::Include(node), reason);
        node
    }

    pub fn record(&mut self, at: At, pointer: Source, length: Length, action: Action) {
        let (function, inst) = (at.values.function(), at.inst);
        if length.most > 0 {
            self.graph.accesses.push(Access { function, inst, pointer, length, action });
        }
    }

    pub fn write(&mut self, pointer: Source, size: u32, value: Source, reason: Reason) {
        let from = match value {
            Source::Nothing => return,
            Source::Node(node, by) if by == Offsets::ZERO => node,
            _ => self.node_of(value, reason),
        };
        self.add(pointer, Rule::Store { from, size }, reason);
    }

    /// Has the pointers escape that lie in a span.
    pub fn expose_contents(&mut self, pointer: Source, size: u32, reason: Reason) {
        if let Source::Node(..) = pointer {
            let into = self.nodes(1);
            self.expose_node(into, reason);
            self.add(pointer, Rule::Load { into, size }, reason);
        }
    }

    pub fn generate(&mut self, instance: u32) {
        let function = self.graph.instances[instance as usize].function;
        let values = &self.solution.values(Position::function(function));
        for &attachment in &self.env.program().function(function).attachments {
            let source = self.constant(attachment);
            let lanes = self.lanes(self.env.program().constant_type(attachment));
            self.expose(source, lanes, Reason::Exported);
        }
        let (body, mut phis) = (values.body(), Vec::new());
        let insts = body.cfg().order().iter().flat_map(|&block| body.insts_in(block));
        for inst in insts.filter(|&inst| values.is_live(inst)) {
            let source = self.instruction(At { instance, inst, values });
            self.graph.instances[instance as usize].values[inst.index()] = source;
            phis.extend(matches!(body.inst(inst).op, Op::Phi(_)).then_some((inst, source)));
        }
        for (inst, phi) in phis {
            let at = At { instance, inst, values };
            for (operand, &value) in (0..).zip(at.operands()) {
                if values.is_use_live(Use { user: inst, operand }) {
                    let source = self.source(at, value);
                    self.flow(source, phi, body.inst(inst).ty, at.reason(Why::Number));
                }
            }
        }
    }

    fn instruction(&mut self, at: At) -> Source {
        let (instruction, operands) = (at.values.body().inst(at.inst), at.operands());
        let (ty, number) = (instruction.ty, at.reason(Why::Number));
        let operand_type = || self.type_of(at, operands[0]);
        match instruction.op {
            Op::Phi(_) => self.fresh(ty),
            Op::Alloca { is_reserved, .. } => {
                self.expose_value(at, operands[0], Why::Number);
                let origin = Object::Stack(at.values.function(), at.inst);
                let object = self.object(origin, Some(at.instance), self.env.object_size(origin));
                if is_reserved {
                    self.escape(object, at.reason(Why::Outside));
                }
                Source::Node(self.pointer_to(object), Offsets::ZERO)
            }
            Op::Gep(gep) => self.gep(at, gep),
            Op::Freeze => self.source(at, operands[0]),
            Op::PtrToInt | Op::IntToPtr | Op::BitCast
                if self.lanes(ty) == 1
                    && self.lanes(operand_type()) == 1
                    && self.env.program().ty(ty).size
                        == self.env.program().ty(operand_type()).size =>
            {
                self.source(at, operands[0])
            }
            Op::Select(_) => {
                let result = self.fresh(ty);
                for &arm in &operands[1..] {
                    let arm = self.source(at, arm);
                    self.flow(arm, result, ty, number);
                }
                result
            }
            Op::ExtractValue(index) if self.lanes(ty) <= 1 => {
                let lane = if self.lanes(operand_type()) > 1 { index as usize } else { 0 };
                let field = self.source(at, operands[0]).lane(lane);
                if self.lanes(ty) == 1 {
                    return field;
                }
                self.expose(field, 1, number);
                Source::Unknown
            }
            Op::InsertValue(index)
                if self.lanes(ty) > 0 && self.lanes(self.type_of(at, operands[1])) <= 1 =>
            {
                let (lanes, [whole, field]) =
                    (self.lanes(ty), [0, 1].map(|it| self.source(at, operands[it])));
                let first = self.nodes(lanes);
                for lane in (0..lanes).filter(|&lane| lanes == 1 || lane != index as usize) {
                    self.add(whole.lane(lane), Rule::Include(first + lane as u32), number);
                }
                self.add(field, Rule::Include(first + if lanes > 1 { index } else { 0 }), number);
                Source::Node(first, Offsets::ZERO)
            }
            // Comparing addresses gives no right to access, and a test against a constant shows too little.
            Op::Compare(..)
                if self.env.program().ty(operand_type()).is_pointer()
                    || operands.iter().any(|operand| operand.as_const().is_some()) =>
            {
                Source::Unknown
            }
            Op::Jump
            | Op::Branch
            | Op::Switch
            | Op::IndirectBranch
            | Op::Unreachable
            | Op::Fence(_) => Source::Unknown,
            Op::Load(how, _) => self.load_at(at, how, ty),
            Op::Store(how) => self.store_at(at, how),
            Op::AtomicUpdate(how) => self.update_at(at, how, ty),
            Op::Call(_) | Op::Invoke(_) => self.call(at),
            Op::Return => {
                if let [value] = *operands {
                    let result = self.graph.instances[at.instance as usize].result;
                    let (source, ty) = (self.source(at, value), self.type_of(at, value));
                    self.flow(source, result, ty, number);
                }
                Source::Nothing
            }
            op => {
                let is_outside =
                    matches!(op, Op::Unknown | Op::UnknownTerminator | Op::VaArg | Op::Resume);
                let why = if is_outside { Why::Outside } else { Why::Number };
                operands.iter().for_each(|&operand| self.expose_value(at, operand, why));
                if is_outside {
                    self.record(at, Source::Unknown, Length::ANY, Action::Overwrite);
                }
                Source::Unknown
            }
        }
    }

    fn gep(&mut self, at: At, gep: GepId) -> Source {
        let (gep, operands) = (at.values.body().gep(gep), at.operands());
        let may_wrap = !gep.flags.contains(GepFlags::IN_BOUNDS);
        let is_plain = self.env.program().index_width() >= 32
            && self.env.program().ty(self.type_of(at, operands[0])).kind == TypeKind::Pointer(0);
        let mut by = if is_plain { Offsets::exactly(gep.offset) } else { Offsets::ANY };
        for (operand, &stride) in (1..).zip(&gep.strides) {
            self.expose_value(at, operands[operand as usize], Why::Number);
            let index = at.values.integers_at(Use { user: at.inst, operand });
            let bounds = index.filter(|it| !it.is_empty(it.width())).map(|it| it.signed_bounds());
            by = by.plus(Offsets::scaled(bounds, stride, may_wrap), may_wrap);
        }
        let base = self.source(at, operands[0]).moved(by);
        // Programs make addresses out of null and an integer, whatever the language says.
        let pointer = at.values.value(operands[0]);
        let first = pointer.set.as_pointer().targets().and_then(<[_]>::first);
        let may_be_null =
            base == Source::Nothing || first.is_some_and(|it| it.object == Object::Null);
        if !may_wrap || !may_be_null || by.exact().is_some_and(|by| by.abs() < 4096) {
            return base;
        }
        let node = self.node_of(base, at.reason(Why::Number));
        self.lose(node, at.reason(Why::Number));
        Source::Node(node, Offsets::ZERO)
    }

    /// The offset and size of each lane of a value in memory.
    fn spans(&self, ty: TypeId) -> smallvec::SmallVec<[(Offsets, u32); 2]> {
        let program = self.env.program();
        match &program.ty(ty).kind {
            TypeKind::Struct(fields) if self.lanes(ty) > 1 => (fields.iter())
                .map(|&(ty, offset)| {
                    (Offsets::exactly(offset as i64), self.size_of(program.ty(ty)))
                })
                .collect(),
            _ => smallvec::smallvec![(Offsets::ZERO, self.size_of(program.ty(ty)))],
        }
    }

    /// Something unseen may read and write the bytes of a volatile access.
    fn approach(&mut self, at: At, how: MemoryOp, pointer: Value, ty: TypeId) -> Source {
        let (pointer, reason) = (self.address_in(at, pointer), at.reason(Why::Volatile));
        if how.is_volatile {
            let length = Length::exactly(self.env.program().ty(ty).size);
            self.record(at, pointer, length, Action::Read);
            self.record(at, pointer, length, Action::Overwrite);
            self.expose_contents(pointer, length.most, reason);
            self.write(pointer, length.most, Source::Unknown, reason);
        }
        pointer
    }

    fn load_at(&mut self, at: At, how: MemoryOp, ty: TypeId) -> Source {
        let (pointer, number) =
            (self.approach(at, how, at.operands()[0], ty), at.reason(Why::Number));
        let (body, length) = (at.values.body(), Length::exactly(self.env.program().ty(ty).size));
        self.record(at, pointer, length, Action::Read);
        let result @ Source::Node(first, _) = self.fresh(ty) else {
            let only_tests = |used: &Use| match body.inst(used.user).op {
                Op::Compare(..) => {
                    body.operands(used.user)[1 - used.operand as usize].as_const().is_some()
                }
                op => matches!(op, Op::Switch | Op::Branch),
            };
            if !body.users(at.inst.into()).iter().all(only_tests) {
                self.expose_contents(pointer, length.most, number);
            }
            return Source::Unknown;
        };
        for (into, (offset, size)) in (first..).zip(self.spans(ty)) {
            self.add(pointer.moved(offset), Rule::Load { into, size }, number);
        }
        result
    }

    fn store_at(&mut self, at: At, how: MemoryOp) -> Source {
        let (&[value, pointer], number) = (at.operands(), at.reason(Why::Number)) else {
            unreachable!("a store has two operands")
        };
        let (pointer, ty) =
            (self.approach(at, how, pointer, self.type_of(at, value)), self.type_of(at, value));
        let length = Length::exactly(self.env.program().ty(ty).size);
        self.record(at, pointer, length, Action::Store);
        // A wide load that is stored again keeps its parts apart, as a copy does.
        if let Some(load) = value.as_inst()
            && matches!(at.values.body().inst(load).op, Op::Load(how, _) if how.is_simple())
            && (self.env.program().index_width() / 8 + 1..WHOLE).contains(&length.most)
        {
            let from = self.address_in(at, at.values.body().operands(load)[0]);
            self.copy(pointer, from, length.most, number);
            return Source::Nothing;
        }
        let source = self.source(at, value);
        for (lane, (offset, size)) in self.spans(ty).into_iter().enumerate() {
            self.write(pointer.moved(offset), size, source.lane(lane), number);
        }
        Source::Nothing
    }

    /// An update of a pointer exchanges it. Any other may compute with what it finds.
    fn update_at(&mut self, at: At, how: MemoryOp, ty: TypeId) -> Source {
        let (operands, number) = (at.operands(), at.reason(Why::Number));
        let (pointer, new) = (
            self.approach(at, how, operands[0], self.type_of(at, operands[1])),
            operands[operands.len() - 1],
        );
        let stored = self.env.program().ty(self.type_of(at, new));
        let length = Length::exactly(stored.size);
        self.record(at, pointer, length, Action::Read);
        self.record(at, pointer, length, Action::Overwrite);
        if stored.is_pointer()
            && let result @ Source::Node(into, _) = self.fresh(ty)
        {
            let new = self.source(at, new);
            self.write(pointer, length.most, new, number);
            self.add(pointer, Rule::Load { into, size: length.most }, number);
            return result;
        }
        operands[1..].iter().for_each(|&operand| self.expose_value(at, operand, Why::Number));
        self.expose_contents(pointer, length.most, number);
        self.write(pointer, length.most, Source::Unknown, number);
        Source::Unknown
    }
}
