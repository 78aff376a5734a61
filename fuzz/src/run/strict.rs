//! The strict mode: a run ends at its first fault, by the rules that a checker is held to.
//!
//! A broken flag or too wide a shift is a fault at once, and not poison. Whatever else would make
//! poison ends the run as undefined, as do the things that a checker assumes away.

use std::collections::BTreeSet;

use tarski_ir::{
    AllocKind, FunctionFlags, FunctionId, InstId, Intrinsic, Op, Site, TypeId, ValueAttributes,
    ValueAttributesId, ValueFlags,
};
use tarski_lattice::{BinaryOp, Int};
use tarski_solver::Calls;

use super::execute::Locals;
use super::memory::{Life, Origin};
use super::value::{Scalar, Val, mask};
use super::{Machine, Stop, integers};

/// The kinds of obligation of which one is broken.
pub type Kinds = &'static [&'static str];

const UNINITIALIZED: Kinds = &["uninitialized"];
const MASKED: &str = "an uninitialised value may have only one possibility";

/// What a strict run has seen.
#[derive(Default)]
pub struct Watch {
    /// The instructions that it got past with no fault.
    pub passed: BTreeSet<Site>,
    pub fault: Option<(Site, Kinds)>,
}

/// Why an instruction is not passed.
enum Halt {
    Fault(Kinds),
    Stop(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

fn require(holds: bool, kinds: Kinds) -> Result<(), Halt> {
    if holds { Ok(()) } else { Err(Halt::Fault(kinds)) }
}

fn initialized(value: &Val) -> Result<(), Halt> {
    require(value.all_leaves(&|leaf| leaf.members().len() < 2), UNINITIALIZED)?;
    if value.is_definite() { Ok(()) } else { Err(Stop::Undefined(MASKED).into()) }
}

fn scalar(value: &Val) -> Result<Scalar, Halt> {
    initialized(value)?;
    Ok(value.definite(MASKED)?)
}

/// The lanes of a vector, or else the value itself.
fn lanes(value: &Val) -> &[Val] {
    if let Val::Fields(lanes) = value { lanes } else { std::slice::from_ref(value) }
}

impl Machine<'_> {
    fn conclude(
        &mut self,
        locals: &Locals,
        inst: InstId,
        outcome: Result<(), Halt>,
        is_passed: bool,
    ) -> Result<(), Stop> {
        let site = Site { caller: locals.function, call: inst };
        match outcome {
            Ok(()) => self.watch.passed.extend(is_passed.then_some(site)),
            Err(Halt::Stop(stop)) => return Err(stop),
            Err(Halt::Fault(kinds)) => {
                self.watch.fault = Some((site, kinds));
                return Err(Stop::Undefined("a fault"));
            }
        }
        Ok(())
    }

    /// Looks for a fault in an instruction that is about to run.
    pub(super) fn watch_operands(&mut self, locals: &Locals, inst: InstId) -> Result<(), Stop> {
        let is_load = matches!(locals.body.inst(inst).op, Op::Load(..));
        let outcome = self.operands_fault(locals, inst);
        self.conclude(locals, inst, outcome, !is_load)
    }

    pub(super) fn watch_result(
        &mut self,
        locals: &Locals,
        inst: InstId,
        result: &Val,
    ) -> Result<(), Stop> {
        let (op, ty) = (locals.body.inst(inst).op, locals.body.inst(inst).ty);
        if !self.program.ty(ty).is_void() && !result.all_leaves(&|leaf| *leaf != Val::Poison) {
            return Err(Stop::Undefined("poison is made in a way that no check judges"));
        }
        let operand = |index| self.operand(locals, inst, index);
        let count = match op {
            Op::Load(_, attributes) => {
                let outcome = self.keeps(locals, result, ty, attributes, None);
                return self.conclude(locals, inst, outcome, true);
            }
            Op::Gep(_) if result.members().iter().any(|it| it.bits == 0) => {
                if operand(0)?.members().iter().any(|it| it.bits != 0) {
                    return Err(Stop::Undefined("an address wraps round to null"));
                }
                locals.body.operands(inst).len()
            }
            Op::Select(_) => 1,
            Op::Phi(_)
            | Op::Freeze
            | Op::ExtractValue(_)
            | Op::InsertValue(_)
            | Op::Pure
            | Op::AtomicUpdate(_) => 0,
            _ if op.call().is_some() || self.program.ty(ty).is_void() => 0,
            _ => locals.body.operands(inst).len(),
        };
        // A checker takes all that is computed from such a value to be uninitialised too.
        let is_tainted = (0..count).any(|index| operand(index).is_ok_and(|it| !it.is_definite()));
        if is_tainted && !result.all_leaves(&|leaf| leaf.members().len() > 1) {
            return Err(Stop::Undefined(MASKED));
        }
        Ok(())
    }

    fn operands_fault(&mut self, locals: &Locals, inst: InstId) -> Result<(), Halt> {
        let (op, ty) = (locals.body.inst(inst).op, locals.body.inst(inst).ty);
        let count = locals.body.operands(inst).len();
        let operand = |index| self.operand(locals, inst, index);
        let size = |index| self.size_of(self.operand_type(locals, inst, index));
        match op {
            Op::Load(..) => self.accessible(locals, &operand(0)?, self.size_of(ty)?),
            Op::Store(_) => self.accessible(locals, &operand(1)?, size(0)?),
            Op::AtomicUpdate(_) => {
                self.accessible(locals, &operand(0)?, size(1)?)?;
                if count == 3 {
                    let pointer = scalar(&operand(0)?)?;
                    let object = self.object(pointer);
                    let bytes = &object.bytes[(pointer.bits - object.base) as usize..];
                    initialized(&self.decode(self.operand_type(locals, inst, 1), bytes)?)?;
                    initialized(&operand(1)?)?;
                }
                Ok(())
            }
            Op::Branch | Op::Switch | Op::Alloca { .. } => initialized(&operand(0)?),
            Op::Binary(..) | Op::Unary(..) => {
                let (a, b) = (operand(0)?, operand(count - 1)?);
                let lane = self.fields(ty).and_then(|lanes| lanes.first().map(|it| it.0));
                let width = self.width(lane.unwrap_or(ty))?;
                lanes(&a).iter().zip(lanes(&b)).try_for_each(|(a, b)| arithmetic(op, width, a, b))
            }
            Op::Return if count == 1 => {
                let (function, frame) = (
                    self.program.function(locals.function),
                    self.frames.last().expect("the call has a frame"),
                );
                // What `byval` copies is made just before the frame, and ends with it.
                let flags = function
                    .parameters
                    .iter()
                    .map(|it| self.program.value_attributes(it.attributes).flags);
                let own = frame.first_object
                    - flags.filter(|it| it.contains(ValueFlags::BY_VALUE)).count();
                self.keeps(
                    locals,
                    &operand(0)?,
                    function.result,
                    function.result_attributes,
                    Some(own),
                )
            }
            Op::Call(_) | Op::Invoke(_) => self.call_fault(locals, inst),
            _ => Ok(()),
        }
    }

    fn accessible(&self, locals: &Locals, pointer: &Val, size: u64) -> Result<(), Halt> {
        if size == 0 {
            return Ok(());
        }
        let pointer = scalar(pointer)?;
        let (object, attributes) =
            (self.object(pointer), self.program.function(locals.function).attributes);
        let is_null_valid = self
            .program
            .function_attributes(attributes)
            .flags
            .contains(FunctionFlags::NULL_IS_VALID);
        // Null plus an offset is also an address that lies in no object.
        let kinds: Kinds =
            if pointer.bits == 0 && !is_null_valid { &["null"] } else { &["null", "bounds"] };
        require(object.origin != Origin::Null, kinds)?;
        require(object.life == Life::Alive, &["freed"])?;
        require(object.offset_of(pointer.bits, size).is_some(), &["bounds"])
    }

    /// Holds a value to its attributes. The slots from `ending` on are about to end.
    fn keeps(
        &self,
        locals: &Locals,
        value: &Val,
        ty: TypeId,
        id: ValueAttributesId,
        ending: Option<usize>,
    ) -> Result<(), Halt> {
        let attributes: &ValueAttributes = self.program.value_attributes(id);
        if attributes.is_noundef() {
            initialized(value)?;
        }
        self.accessible(locals, value, attributes.copied_size.max(attributes.dereferenceable))?;
        if attributes.dereferenceable_or_null > 0 && scalar(value)?.bits != 0 {
            self.accessible(locals, value, attributes.dereferenceable_or_null).map_err(|halt| {
                match halt {
                    Halt::Fault(["null", ..]) => Halt::Fault(&["null", "bounds", "freed"]),
                    other => other,
                }
            })?;
        }
        let Val::One(only) = *value else { return Ok(()) };
        if attributes.dereferenceable.max(attributes.dereferenceable_or_null) > 0
            && self.object(only).origin != Origin::Heap
        {
            require(ending.is_none_or(|first| self.object_index(only.tag) < first), &["freed"])?;
        }
        require(only.bits != 0 || !attributes.flags.contains(ValueFlags::NON_NULL), &["null"])?;
        let width = self.width(ty)?;
        require(
            attributes.range.is_none_or(|range| range.contains(Int::new(width, only.bits.into()))),
            &["overflow"],
        )
    }

    fn call_fault(&self, locals: &Locals, inst: InstId) -> Result<(), Halt> {
        let (body, site) = (locals.body, Site { caller: locals.function, call: inst });
        let call = body.call(inst).expect("it is a call");
        let target = scalar(&self.operand(locals, inst, body.operands(inst).len() - 1)?)?;
        let flags = self
            .program
            .function_attributes(self.program.function(locals.function).attributes)
            .flags;
        require(target.bits != 0 || flags.contains(FunctionFlags::NULL_IS_VALID), &["null"])?;
        let callee = self.code_at(target)?;
        for (index, &id) in call.arguments.iter().enumerate() {
            self.keeps(
                locals,
                &self.operand(locals, inst, index)?,
                self.operand_type(locals, inst, index),
                id,
                None,
            )?;
        }
        let Some(callee) =
            callee.filter(|&it| self.program.function(it).signature == call.signature)
        else {
            return Ok(());
        };
        match self.callee_fault(locals, inst, callee) {
            Err(Halt::Fault(_)) if self.program.callee(site).is_none() => {
                Err(Stop::Undefined("a call through a pointer breaks what only its callee asks")
                    .into())
            }
            outcome => {
                outcome.and_then(|()| require(self.world.failing != Some(callee), &["assertion"]))
            }
        }
    }

    fn callee_fault(&self, locals: &Locals, inst: InstId, callee: FunctionId) -> Result<(), Halt> {
        let function = self.program.function(callee);
        let argument = |index| self.operand(locals, inst, index);
        for (index, parameter) in function.parameters.iter().enumerate() {
            self.keeps(locals, &argument(index)?, parameter.ty, parameter.attributes, None)?;
        }
        if let Some(intrinsic @ (Intrinsic::MemoryCopy | Intrinsic::MemorySet)) = function.intrinsic
        {
            let length = scalar(&argument(2)?)?.bits;
            self.accessible(locals, &argument(0)?, length)?;
            self.accessible(
                locals,
                &argument(1)?,
                if intrinsic == Intrinsic::MemoryCopy { length } else { 0 },
            )?;
        }
        let kind = self.program.function_attributes(function.attributes).alloc_kind;
        if kind.is_empty() || function.body().is_some() {
            return Ok(());
        }
        let flags = self.program.function_attributes(function.attributes).flags
            | self
                .program
                .function_attributes(locals.body.call(inst).expect("it is a call").attributes)
                .flags;
        if flags.contains(FunctionFlags::NO_BUILTIN) && !flags.contains(FunctionFlags::BUILTIN) {
            return Err(Stop::Undefined("an allocator is called as `nobuiltin`").into());
        }
        (0..function.parameters.len()).try_for_each(|index| initialized(&argument(index)?))?;
        if kind.intersects(AllocKind::FREE | AllocKind::REALLOC) {
            let pointer = scalar(&argument(0)?)?;
            let object = self.object(pointer);
            let is_block = object.origin == Origin::Heap
                && object.life == Life::Alive
                && object.base == pointer.bits;
            require(pointer.bits == 0 || is_block, &["freed"])?;
        }
        Ok(())
    }
}

fn arithmetic(op: Op, width: u32, a: &Val, b: &Val) -> Result<(), Halt> {
    use BinaryOp::{AShr, LShr, SDiv, SRem, SShlSat, Shl, UDiv, URem, UShlSat};
    match op {
        Op::Binary(UDiv | SDiv | URem | SRem, _) => require(scalar(b)?.bits != 0, &["division"])?,
        Op::Binary(Shl | LShr | AShr | UShlSat | SShlSat, _) if let Val::One(by) = b => {
            require(by.bits < width.into(), &["shift"])?
        }
        _ => {}
    }
    let (Val::One(a), Val::One(b)) = (a, b) else { return Ok(()) };
    let is_defined = match op {
        Op::Binary(SDiv | SRem, _) if (a.bits, b.bits) == (1 << (width - 1), mask(width)) => false,
        Op::Binary(op, flags) => integers::binary(op, flags, width, a.bits, b.bits).is_some(),
        Op::Unary(op, flags) => integers::unary(op, flags, width, a.bits).is_some(),
        _ => true,
    };
    require(is_defined, &["overflow"])
}
