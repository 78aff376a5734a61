//! Finds the loads that give what an earlier load or store through the same pointer had.
//!
//! The two are then one value, so that a test of the first says something of the second.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tarski_ir::{FunctionId, InstId, MemoryEffects, Object, Op, Site, Symbol, Value};

use super::crossing::{Crossing, cross, is_declared_quiet};
use super::{Footprint, root_of};
use crate::Env;
use crate::env::{makes_poison, returns_twice_into};

/// How many instructions may lie between the two.
const MAX_STEPS: usize = 96;
/// How many earlier accesses through the pointer are tried.
const MAX_CANDIDATES: usize = 4;

pub(crate) struct Repeat {
    pub earlier: Value,
    pub crossing: Option<Box<Crossing>>,
}

pub(crate) fn repeated_loads(env: &Env, function: FunctionId) -> FxHashMap<InstId, Repeat> {
    let (body, program) = (env.body(function), env.program());
    let mut accesses = FxHashMap::<Value, SmallVec<[(InstId, Value); 2]>>::default();
    let mut repeats = FxHashMap::default();
    for inst in body.cfg().order().iter().flat_map(|&block| body.insts_in(block)) {
        let (pointer, value, is_faithful) = match (body.inst(inst).op, body.operands(inst)) {
            (Op::Load(access, attributes), &[pointer]) if access.is_simple() => {
                (pointer, inst.into(), !makes_poison(program.value_attributes(attributes)))
            }
            (Op::Store(access), &[value, pointer]) if access.is_simple() => (pointer, value, true),
            _ => continue,
        };
        if pointer.as_const().is_none() && body.users(pointer).len() < 2 {
            continue;
        }
        let earlier = accesses.entry(pointer).or_default();
        let mut candidates =
            earlier.iter().rev().take(MAX_CANDIDATES).filter(|_| value == inst.into());
        if let Some(&(access, earlier)) =
            candidates.find(|(access, _)| body.cfg().precedes(body, *access, inst))
            && program.type_of(function, earlier) == body.inst(inst).ty
            && let Some(crossing) =
                Place::new(env, function, inst).and_then(|place| place.kept_since(access))
        {
            repeats.insert(inst, Repeat { earlier, crossing });
        }
        earlier.extend(is_faithful.then_some((inst, value)));
    }
    if !repeats.is_empty()
        && (returns_twice_into(env, function) || program.function(function).catches_asynchronously)
    {
        repeats.clear();
    }
    repeats
}

/// The bytes that a load reads.
struct Place<'e> {
    env: &'e Env,
    function: FunctionId,
    load: InstId,
    size: u64,
    object: Option<Object>,
    /// All accesses to the object, if each is run through an instruction of the function that names it.
    footprint: Option<&'e Footprint>,
}

impl<'e> Place<'e> {
    fn new(env: &'e Env, function: FunctionId, load: InstId) -> Option<Self> {
        let body = env.body(function);
        let object = root_of(env, function, body.operands(load)[0]).map(|(object, _)| object);
        let is_global = matches!(object, Some(Object::Symbol(_)));
        let footprint = object
            .and_then(|object| Footprint::of(env, object))
            .filter(|it| !(is_global && it.is_passed));
        Some(Self {
            env,
            function,
            load,
            size: env.program().ty(body.inst(load).ty).size?,
            object,
            footprint,
        })
    }

    /// Fails if the bytes may be written on a way from an access, which precedes the load, to it.
    fn kept_since(&self, access: InstId) -> Option<Option<Box<Crossing>>> {
        let body = self.env.body(self.function);
        let (mut crossing, mut steps, mut seen) = (None, 0, FxHashSet::default());
        let mut pending: SmallVec<[_; 8]> =
            smallvec::smallvec![(body.inst(self.load).block, self.load.index())];
        'blocks: while let Some((block, end)) = pending.pop() {
            for inst in (body.first(block).index()..end).rev().map(InstId::new) {
                if inst == access {
                    continue 'blocks;
                }
                steps += 1;
                (steps <= MAX_STEPS).then_some(())?;
                self.pass(inst, &mut crossing)?;
            }
            let before = body.cfg().predecessors(block).iter().take(MAX_STEPS + 1);
            let before = before.filter(|&&(from, _)| seen.insert(from));
            pending.extend(before.map(|&(from, _)| (from, body.terminator(from).index() + 1)));
            (body.cfg().predecessors(block).len() <= MAX_STEPS).then_some(())?;
        }
        Some(crossing)
    }

    fn pass(&self, inst: InstId, crossing: &mut Option<Box<Crossing>>) -> Option<()> {
        let (env, op) = (self.env, self.env.body(self.function).inst(inst).op);
        if matches!(op, Op::Store(access) if access.is_simple()) && self.is_apart_from(inst) {
            return Some(());
        }
        if let Some((footprint, object)) = self.footprint.zip(self.object) {
            let here =
                footprint.accesses.partition_point(|access| access.via < (self.function, inst));
            let mut accesses =
                footprint.accesses[here..].iter().take_while(|it| it.via == (self.function, inst));
            accesses.all(|access| access.kind.reads()).then_some(())?;
            let Object::Symbol(_) = object else { return Some(()) };
            return cross(env, self.function, inst, object, crossing);
        }
        let is_quiet = match op {
            Op::Call(_) | Op::Invoke(_) => is_declared_quiet(
                env,
                Site { caller: self.function, call: inst },
                MemoryEffects::anywhere,
            ),
            Op::Load(access, _) => access.is_simple(),
            Op::Store(_)
            | Op::AtomicUpdate(_)
            | Op::Fence(_)
            | Op::VaArg
            | Op::Unknown
            | Op::UnknownTerminator => false,
            _ => true,
        };
        is_quiet.then_some(())
    }

    /// Whether a store is to another field of the same struct, or to another object.
    fn is_apart_from(&self, store: InstId) -> bool {
        let (program, body) = (self.env.program(), self.env.body(self.function));
        let &[value, pointer] = body.operands(store) else { return false };
        let field = |pointer: Value| match pointer.as_inst().map(|inst| (inst, body.inst(inst).op))
        {
            Some((inst, Op::Gep(gep))) if body.gep(gep).strides.is_empty() => {
                i32::try_from(body.gep(gep).offset)
                    .ok()
                    .map(|offset| (body.operands(inst)[0], i128::from(offset)))
            }
            _ => Some((pointer, 0)),
        };
        let written = program.ty(program.type_of(self.function, value)).size;
        if let (Some((base, start)), Some((other, other_start)), Some(written)) =
            (field(body.operands(self.load)[0]), field(pointer), written)
            && base == other
        {
            return program.index_width() >= 64
                && program.ty(program.type_of(self.function, base)).kind
                    == tarski_ir::TypeKind::Pointer(0)
                && (start + i128::from(self.size) <= other_start
                    || other_start + i128::from(written) <= start);
        }
        // A declared or replaceable symbol may be another name of any global.
        let is_distinct = |object| match object {
            Object::Symbol(Symbol::Global(global)) => {
                let global = program.global(global);
                !global.is_alias
                    && global.initializer.is_some()
                    && self.env.is_final(global.linkage)
            }
            object => matches!(object, Object::Stack(..) | Object::Heap(..)),
        };
        let other = root_of(self.env, self.function, pointer).map(|(object, _)| object);
        self.object
            .zip(other)
            .is_some_and(|(own, other)| own != other && is_distinct(own) && is_distinct(other))
    }
}
