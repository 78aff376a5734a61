//! Finds the footprint of an object, by following its address through the program text.

use smallvec::SmallVec;
use tarski_ir::{
    Access, AllocKind, Body, Components, Constant, FunctionFlags, FunctionId, GepFlags, InstId,
    Intrinsic, Object, Op, Site, Symbol, TypeKind, Use, Value, ValueFlags,
};
use tarski_lattice::Predicate;
use tarski_solver::Calls;

use super::access::Place;
use super::{AccessKind, Footprint, Group, MemoryAccess, Offsets, root_of};
use crate::Env;
use crate::env::{Mention, is_private};

/// How many calls deep an address is followed.
const MAX_DEPTH: u8 = 4;
/// How many uses in callees are followed for one object.
const MAX_STEPS: usize = 96;
/// How many values are looked at to tell where a compared pointer comes from.
const MAX_MERGED: usize = 16;

/// A pointer into the object, and how it was come by.
#[derive(Clone, Copy)]
struct DerivedPointer {
    function: FunctionId,
    offsets: Offsets,
    via: Option<Place>,
    depth: u8,
    is_direct: bool,
}

struct Walk<'e> {
    env: &'e Env,
    accesses: Vec<MemoryAccess>,
    pending: SmallVec<[(DerivedPointer, Use); 16]>,
    merges: rustc_hash::FxHashSet<(FunctionId, InstId, Option<Place>)>,
    steps: usize,
    /// Whether a callee that is not followed may have code of the module write through the address.
    may_come_back: bool,
    shows_address: bool,
}

pub(super) fn find_footprint(env: &Env, object: Object) -> Option<Footprint> {
    let mut walk = Walk {
        env,
        accesses: Vec::new(),
        pending: SmallVec::new(),
        merges: Default::default(),
        steps: 0,
        may_come_back: false,
        shows_address: false,
    };
    let pointer = |function, offsets| DerivedPointer {
        function,
        offsets,
        via: None,
        depth: 0,
        is_direct: true,
    };
    match object {
        Object::Stack(function, inst) | Object::Heap(function, inst) => {
            walk.follow(pointer(function, Offsets::ZERO), inst.into())
        }
        Object::Symbol(symbol @ Symbol::Global(global)) => {
            let global = env.program().global(global);
            if global.is_pinned && !global.is_per_thread
                || global.is_alias
                || global.initializer.is_none()
                || !is_private(env, symbol)
            {
                return None;
            }
            for mention in env.uses.mentions(symbol) {
                let &Mention::Operand(function, at, offset) = mention else { return None };
                walk.pending.push((pointer(function, Offsets::exactly(offset)), at));
            }
        }
        _ => return None,
    }
    while let Some((pointer, at)) = walk.pending.pop() {
        walk.steps += usize::from(pointer.depth > 0);
        if walk.steps > MAX_STEPS || !env.is_analyzed(pointer.function) {
            return None;
        }
        walk.visit(pointer, at)?;
    }
    walk.accesses.sort_by_key(|access| access.via);
    let groups = Group::sort_into(&mut walk.accesses)?;
    let is_passed = walk.steps > 0 || walk.may_come_back;
    Some(Footprint {
        accesses: walk.accesses,
        groups,
        is_passed,
        shows_address: walk.shows_address,
    })
}

/// The values that a pointer is chosen from, or `None` if there are many or an offset may not be added.
fn bases(body: &Body, pointer: Value, allows_offsets: bool) -> Option<SmallVec<[Value; 2]>> {
    let (mut seen, mut bases) =
        (SmallVec::<[_; MAX_MERGED]>::from_slice(&[pointer]), SmallVec::new());
    for next in 0..MAX_MERGED {
        let Some(&value) = seen.get(next) else { return Some(bases) };
        let sources = match value.as_inst().map(|it| (body.inst(it).op, body.operands(it))) {
            Some((Op::Gep(_), operands)) => allows_offsets.then_some(&operands[..1])?,
            Some((Op::Select(_), operands)) => &operands[1..],
            Some((Op::Phi(_), operands)) => operands,
            _ => {
                bases.push(value);
                continue;
            }
        };
        for source in (sources.len() <= MAX_MERGED).then_some(sources)? {
            if !seen.contains(source) {
                seen.push(*source);
            }
        }
    }
    None
}

impl Walk<'_> {
    fn follow(&mut self, pointer: DerivedPointer, value: Value) {
        let body = self.env.body(pointer.function);
        self.pending.extend(
            body.users(value)
                .iter()
                .filter(|at| body.cfg().is_reachable(body.inst(at.user).block))
                .map(|&at| (pointer, at)),
        );
    }

    fn record(
        &mut self,
        pointer: DerivedPointer,
        inst: InstId,
        kind: AccessKind,
        size: Option<u64>,
    ) {
        let DerivedPointer { function, offsets, via, depth, is_direct } = pointer;
        self.accesses.push(MemoryAccess {
            kind,
            function,
            inst,
            offsets,
            size: size.unwrap_or(u64::MAX),
            via: via.unwrap_or((function, inst)),
            depth,
            is_direct,
            group: 0,
        });
    }

    fn visit(&mut self, pointer: DerivedPointer, Use { user, operand }: Use) -> Option<()> {
        let (program, body) = (self.env.program(), self.env.body(pointer.function));
        let instruction = body.inst(user);
        match instruction.op {
            Op::Compare(predicate, _) => {
                let [own, other] =
                    [operand, 1 - operand].map(|it| body.operands(user)[it as usize]);
                let tests_null = matches!(predicate, Predicate::Eq | Predicate::Ne)
                    && (pointer.offsets.exact().is_some() || bases(body, own, false).is_some())
                    && other.as_const().is_some_and(|it| *program.constant(it) == Constant::Zero);
                let is_within = || {
                    let [own, other] = [own, other].map(|it| bases(body, it, true));
                    own.is_some_and(|own| own.len() == 1 && Some(own) == other)
                };
                self.shows_address = self.shows_address || !tests_null && !is_within();
            }
            Op::Gep(gep) if operand == 0 => {
                let gep = body.gep(gep);
                let may_wrap = !gep.flags.contains(GepFlags::IN_BOUNDS);
                let moved =
                    gep.strides.iter().fold(Offsets::exactly(gep.offset), |sum, &stride| {
                        sum.plus(Offsets::scaled(None, stride, may_wrap), may_wrap)
                    });
                let is_plain = program.index_width() >= 32
                    && program.ty(instruction.ty).kind == TypeKind::Pointer(0);
                self.follow(
                    DerivedPointer {
                        offsets: if is_plain {
                            pointer.offsets.plus(moved, may_wrap)
                        } else {
                            Offsets::ANY
                        },
                        ..pointer
                    },
                    user.into(),
                );
            }
            Op::Phi(_) | Op::Select(_) => {
                if self.merges.insert((pointer.function, user, pointer.via)) {
                    self.follow(
                        DerivedPointer { offsets: Offsets::ANY, is_direct: false, ..pointer },
                        user.into(),
                    );
                }
            }
            Op::Load(access, _) if access.is_simple() => self.record(
                pointer,
                user,
                AccessKind::Load(instruction.ty),
                program.ty(instruction.ty).size,
            ),
            Op::Store(access) if access.is_simple() && operand == 1 => {
                let ty = program.type_of(pointer.function, body.operands(user)[0]);
                self.record(pointer, user, AccessKind::Store(ty), program.ty(ty).size);
            }
            Op::Call(_) | Op::Invoke(_) if (operand as usize) < body.arguments(user).len() => {
                self.pass(pointer, Site { caller: pointer.function, call: user }, operand)?
            }
            _ => return None,
        }
        Some(())
    }

    fn pass(&mut self, pointer: DerivedPointer, site: Site, index: u32) -> Option<()> {
        let (env, program, inst) = (self.env, self.env.program(), site.call);
        let operands = env.body(site.caller).operands(inst);
        let [at_call, at_callee] = env.operand_attributes(site, index);
        let flags = at_call.flags | at_callee.flags;
        let anywhere = DerivedPointer { offsets: Offsets::ANY, is_direct: false, ..pointer };
        let length =
            || program.as_int(operands[2]).and_then(|length| u64::try_from(length.unsigned()).ok());
        if flags.contains(ValueFlags::RESERVED)
            || env.is_volatile_transfer(site)
            || env.body(site.caller).call(inst)?.has_unknown_bundle()
        {
            return None;
        }
        if flags.contains(ValueFlags::CLOBBERED) {
            self.record(anywhere, inst, AccessKind::Reset, None);
        }
        match (env.intrinsic(site), program.callee(site)) {
            (Some(Intrinsic::ThreadLocalAddress), _) => self.follow(pointer, inst.into()),
            (Some(Intrinsic::Lifetime), _) => self.record(
                DerivedPointer { offsets: Offsets::ZERO, ..pointer },
                inst,
                AccessKind::Reset,
                None,
            ),
            (Some(Intrinsic::MemoryCopy), _) if index == 1 => {
                self.record(pointer, inst, AccessKind::Read, length())
            }
            (Some(Intrinsic::MemoryCopy), _) => match root_of(env, site.caller, operands[1]) {
                Some((Object::Symbol(Symbol::Global(from)), Some(offset)))
                    if program.global(from).is_constant && length().is_some() =>
                {
                    self.record(pointer, inst, AccessKind::Copy(from, offset), length())
                }
                _ => self.record(pointer, inst, AccessKind::Write, length()),
            },
            (Some(Intrinsic::MemorySet), _) => {
                let clears = length().is_some()
                    && program.as_int(operands[1]).is_some_and(|byte| byte.unsigned() == 0);
                self.record(
                    pointer,
                    inst,
                    if clears { AccessKind::Clear } else { AccessKind::Write },
                    length(),
                );
            }
            (Some(Intrinsic::Delicate), _) => return None,
            _ if flags.contains(ValueFlags::BY_VALUE) => {
                self.record(pointer, inst, AccessKind::Read, None)
            }
            _ if flags.contains(ValueFlags::ALLOC_POINTER)
                && env
                    .heap_attributes(site)
                    .is_some_and(|heap| heap.alloc_kind == AllocKind::FREE)
                && !program.callee(site).is_some_and(|callee| env.is_analyzed(callee)) =>
            {
                self.record(pointer, inst, AccessKind::Free, None);
            }
            (_, Some(callee)) if env.is_exact(callee) && pointer.depth < MAX_DEPTH => {
                let inner = DerivedPointer {
                    function: callee,
                    via: pointer.via.or(Some((site.caller, inst))),
                    depth: pointer.depth + 1,
                    ..pointer
                };
                self.follow(inner, program.parameter(callee, index)?);
            }
            (_, callee) => {
                // Code of this module that is not followed here could load from it as a known object.
                let is_foreign = callee.is_some_and(|callee| {
                    !env.is_exact(callee) && program.function(callee).callbacks.is_empty()
                });
                if !is_foreign
                    || flags.contains(ValueFlags::RETURNED)
                    || (at_call.captures & at_callee.captures)
                        .by_return()
                        .intersects(Components::PROVENANCE)
                {
                    return None;
                }
                self.shows_address |= (at_call.captures & at_callee.captures)
                    .by_return()
                    .contains(Components::ADDRESS);
                let memory =
                    env.call_attributes(site).memory & env.function_attributes(callee?).memory;
                let access = at_call.access & at_callee.access & memory.anywhere();
                let function = program.function(callee?);
                self.may_come_back |= access.contains(Access::WRITE)
                    && (function.body().is_some()
                        || function.is_pinned
                        || !env.call_flags(site).contains(FunctionFlags::NO_CALLBACK));
                for (_, kind) in
                    [(Access::READ, AccessKind::Read), (Access::WRITE, AccessKind::Write)]
                        .into_iter()
                        .filter(|&(part, _)| access.contains(part))
                {
                    self.record(anywhere, inst, kind, None);
                }
            }
        }
        Some(())
    }
}
