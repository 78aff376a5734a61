//! Finds the footprint of an object, by following its address through the program text.

use smallvec::SmallVec;
use tarski_ir::{
    Access, AllocKind, Components, FunctionFlags, FunctionId, GepFlags, InstId, Intrinsic, Object,
    Op, Site, Symbol, TypeKind, Use, Value, ValueFlags,
};
use tarski_solver::Calls;

use super::footprint::{Footprint, Place, Touch, TouchKind};
use super::groups::Group;
use crate::Env;
use crate::env::Mention;
use crate::values::Offsets;

/// How many calls deep an address is followed.
const MAX_DEPTH: u8 = 4;
/// How many uses in callees are followed for one object.
const MAX_STEPS: usize = 96;

/// A pointer into the object, and how it was come by.
#[derive(Clone, Copy)]
struct Lead {
    function: FunctionId,
    offsets: Offsets,
    via: Option<Place>,
    depth: u8,
    is_direct: bool,
}

struct Walk<'e> {
    env: &'e Env,
    touches: Vec<Touch>,
    pending: SmallVec<[(Lead, Use); 16]>,
    merges: rustc_hash::FxHashSet<(FunctionId, InstId, Option<Place>)>,
    steps: usize,
    /// Whether a callee that is not followed may have code of the module write through the address.
    may_come_back: bool,
}

impl Env {
    pub(super) fn find_footprint(&self, object: Object) -> Option<Footprint> {
        let mut walk = Walk {
            env: self,
            touches: Vec::new(),
            pending: SmallVec::new(),
            merges: Default::default(),
            steps: 0,
            may_come_back: false,
        };
        let lead =
            |function, offsets| Lead { function, offsets, via: None, depth: 0, is_direct: true };
        match object {
            Object::Stack(function, inst) | Object::Heap(function, inst) => {
                walk.follow(lead(function, Offsets::ZERO), inst.into())
            }
            Object::Symbol(symbol @ Symbol::Global(global)) => {
                let global = self.program().global(global);
                if global.is_pinned && !global.is_per_thread
                    || global.is_alias
                    || global.initializer.is_none()
                    || !self.is_private(symbol)
                {
                    return None;
                }
                for mention in self.uses.mentions(symbol) {
                    let &Mention::Operand(function, at, offset) = mention else { return None };
                    walk.pending.push((lead(function, Offsets::exactly(offset)), at));
                }
            }
            _ => return None,
        }
        while let Some((lead, at)) = walk.pending.pop() {
            walk.steps += usize::from(lead.depth > 0);
            if walk.steps > MAX_STEPS || !self.is_analyzed(lead.function) {
                return None;
            }
            walk.visit(lead, at)?;
        }
        walk.touches.sort_by_key(|touch| touch.via);
        let groups = Group::sort_into(&mut walk.touches)?;
        let is_passed = walk.steps > 0 || walk.may_come_back;
        Some(Footprint { touches: walk.touches, groups, is_passed })
    }
}

impl Walk<'_> {
    fn follow(&mut self, lead: Lead, value: Value) {
        let body = self.env.body(lead.function);
        self.pending.extend(
            body.users(value)
                .iter()
                .filter(|at| body.cfg().is_reachable(body.inst(at.user).block))
                .map(|&at| (lead, at)),
        );
    }

    fn touch(&mut self, lead: Lead, inst: InstId, kind: TouchKind, size: Option<u64>) {
        let Lead { function, offsets, via, depth, is_direct } = lead;
        self.touches.push(Touch {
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

    fn visit(&mut self, lead: Lead, Use { user, operand }: Use) -> Option<()> {
        let (program, body) = (self.env.program(), self.env.body(lead.function));
        let instruction = body.inst(user);
        match instruction.op {
            Op::Compare(..) => {}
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
                    Lead {
                        offsets: if is_plain {
                            lead.offsets.plus(moved, may_wrap)
                        } else {
                            Offsets::ANY
                        },
                        ..lead
                    },
                    user.into(),
                );
            }
            Op::Phi(_) | Op::Select(_) => {
                if self.merges.insert((lead.function, user, lead.via)) {
                    self.follow(
                        Lead { offsets: Offsets::ANY, is_direct: false, ..lead },
                        user.into(),
                    );
                }
            }
            Op::Load(access, _) if access.is_simple() => self.touch(
                lead,
                user,
                TouchKind::Load(instruction.ty),
                program.ty(instruction.ty).size,
            ),
            Op::Store(access) if access.is_simple() && operand == 1 => {
                let ty = program.type_of(lead.function, body.operands(user)[0]);
                self.touch(lead, user, TouchKind::Store(ty), program.ty(ty).size);
            }
            Op::Call(_) | Op::Invoke(_) if (operand as usize) < body.arguments(user).len() => {
                self.pass(lead, Site { caller: lead.function, call: user }, operand)?
            }
            _ => return None,
        }
        Some(())
    }

    fn pass(&mut self, lead: Lead, site: Site, index: u32) -> Option<()> {
        let (env, program, inst) = (self.env, self.env.program(), site.call);
        let operands = env.body(site.caller).operands(inst);
        let [at_call, at_callee] = env.operand_attributes(site, index);
        let flags = at_call.flags | at_callee.flags;
        let anywhere = Lead { offsets: Offsets::ANY, is_direct: false, ..lead };
        let length =
            || program.as_int(operands[2]).and_then(|length| u64::try_from(length.unsigned()).ok());
        if flags.contains(ValueFlags::RESERVED)
            || env.is_volatile_transfer(site)
            || env.body(site.caller).call(inst)?.has_unknown_bundle()
        {
            return None;
        }
        if flags.contains(ValueFlags::CLOBBERED) {
            self.touch(anywhere, inst, TouchKind::Reset, None);
        }
        match (env.intrinsic(site), program.callee(site)) {
            (Some(Intrinsic::ThreadLocalAddress), _) => self.follow(lead, inst.into()),
            (Some(Intrinsic::Lifetime), _) => {
                self.touch(Lead { offsets: Offsets::ZERO, ..lead }, inst, TouchKind::Reset, None)
            }
            (Some(Intrinsic::MemoryCopy), _) if index == 1 => {
                self.touch(lead, inst, TouchKind::Read, length())
            }
            (Some(Intrinsic::MemoryCopy), _) => match env.root_of(site.caller, operands[1]) {
                Some((Object::Symbol(Symbol::Global(from)), Some(offset)))
                    if program.global(from).is_constant && length().is_some() =>
                {
                    self.touch(lead, inst, TouchKind::Copy(from, offset), length())
                }
                _ => self.touch(lead, inst, TouchKind::Write, length()),
            },
            (Some(Intrinsic::MemorySet), _) => {
                let clears = length().is_some()
                    && program.as_int(operands[1]).is_some_and(|byte| byte.unsigned() == 0);
                self.touch(
                    lead,
                    inst,
                    if clears { TouchKind::Clear } else { TouchKind::Write },
                    length(),
                );
            }
            (Some(Intrinsic::Delicate), _) => return None,
            _ if flags.contains(ValueFlags::BY_VALUE) => {
                self.touch(lead, inst, TouchKind::Read, None)
            }
            _ if flags.contains(ValueFlags::ALLOC_POINTER)
                && env
                    .heap_attributes(site)
                    .is_some_and(|heap| heap.alloc_kind == AllocKind::FREE)
                && !program.callee(site).is_some_and(|callee| env.is_analyzed(callee)) =>
            {
                self.touch(lead, inst, TouchKind::Free, None);
            }
            (_, Some(callee)) if env.is_exact(callee) && lead.depth < MAX_DEPTH => {
                let inner = Lead {
                    function: callee,
                    via: lead.via.or(Some((site.caller, inst))),
                    depth: lead.depth + 1,
                    ..lead
                };
                self.follow(inner, program.parameter(callee, index)?);
            }
            (_, callee) => {
                // Code of this module that is not followed here could load from it as a known object.
                let is_foreign = callee.is_some_and(|callee| {
                    !env.is_exact(callee) && program.function(callee).callbacks.is_empty()
                });
                if !is_foreign
                    || (at_call.captures & at_callee.captures)
                        .by_return()
                        .intersects(Components::PROVENANCE)
                {
                    return None;
                }
                let memory =
                    env.call_attributes(site).memory & env.function_attributes(callee?).memory;
                let access = at_call.access & at_callee.access & memory.anywhere();
                let function = program.function(callee?);
                self.may_come_back |= access.contains(Access::WRITE)
                    && (function.body().is_some()
                        || function.is_pinned
                        || !env.call_flags(site).contains(FunctionFlags::NO_CALLBACK));
                for (_, kind) in
                    [(Access::READ, TouchKind::Read), (Access::WRITE, TouchKind::Write)]
                        .into_iter()
                        .filter(|&(part, _)| access.contains(part))
                {
                    self.touch(anywhere, inst, kind, None);
                }
            }
        }
        Some(())
    }
}
