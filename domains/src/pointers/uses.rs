//! Follows a pointer forwards, to every live use of it or of a pointer based on it.

use smallvec::SmallVec;
use tarski_ir::{
    Access, Captures, Components, Constant, FunctionFlags, GepFlags, InstId, MemoryOp, Op,
    Position, Site, TypeKind, Use, Value, ValueFlags,
};

use crate::deductions::PointerCaptures;
use crate::queries::Queries;
use crate::{Cx, Env, Values};

/// What one instruction does with a pointer.
#[derive(Clone, Copy)]
pub(crate) enum PointerUse {
    /// It accesses memory through it.
    Access(MemoryOp, Access),
    /// It writes the pointer itself to memory.
    Stored,
    /// It looks at this much of the address.
    Inspected(Components),
    /// It makes an integer of it, from which a pointer may be made again.
    Exposed,
    /// It passes it to a call, which captures this much other than by a result that is followed.
    Passed(Site, u32, Components),
    Called,
    Returned,
    Unknown,
}

impl PointerUse {
    /// Whether it is a volatile access, which captures the whole pointer.
    pub fn is_volatile(self, env: &Env) -> bool {
        match self {
            Self::Access(access, _) => access.is_volatile,
            Self::Passed(site, ..) => env.is_volatile_transfer(site),
            _ => false,
        }
    }

    /// Whether a copy of the pointer goes where it is not followed.
    pub fn leaks(self, env: &Env) -> bool {
        match self {
            Self::Stored | Self::Exposed | Self::Unknown => true,
            Self::Passed(_, _, captured) if captured.intersects(Components::PROVENANCE) => true,
            _ => self.is_volatile(env),
        }
    }
}

/// How a call may capture an operand.
pub(crate) fn operand_captures<'s>(
    cx: &mut Cx<'_, 's>,
    values: &Values<'s>,
    site: Site,
    index: u32,
) -> Captures {
    let (env, at) = (cx.world(), Position::CallSiteArgument(site, index));
    let mut captures = env.value_attributes(at).captures;
    if captures == Captures::NONE || env.operand_flags(site, index).contains(ValueFlags::BY_VALUE) {
        return Captures::NONE;
    }
    let declared = env.call_attributes(site);
    if !declared.memory.anywhere().contains(Access::WRITE)
        && values.body().call(site.call).is_some_and(|call| !call.has_unknown_bundle())
    {
        let flags = env.call_flags(site);
        let result = env.program().ty(values.body().inst(site.call).ty);
        captures = captures
            & PointerCaptures::of_reader(
                flags.contains(FunctionFlags::NO_UNWIND),
                flags.contains(FunctionFlags::WILL_RETURN),
                result,
            );
    }
    cx.join_over_callees::<PointerCaptures>(values, at)
        .map_or(captures, |deduced| captures & deduced)
}

/// Visits the uses while `visit` asks for more, and says whether it saw them all.
pub(crate) fn pointer_uses<'a, 's>(
    cx: &mut Cx<'a, 's>,
    values: &Values<'s>,
    root: Value,
    mut visit: impl FnMut(&mut Cx<'a, 's>, Use, PointerUse) -> bool,
) -> bool {
    let (program, body) = (cx.world().program(), values.body());
    // Each value comes with whether it is null exactly where the root is.
    let mut pending: SmallVec<[_; 16]> = smallvec::smallvec![(root, true)];
    let mut merges = rustc_hash::FxHashSet::<(InstId, bool)>::default();
    while let Some((value, keeps_null)) = pending.pop() {
        for at in values.live_uses(value) {
            let instruction = body.inst(at.user);
            let may_hold_pointer = || {
                matches!(
                    program.ty(instruction.ty).kind,
                    TypeKind::Pointer(_) | TypeKind::Struct(_) | TypeKind::Array { .. }
                )
            };
            let mut merge = |keeps_null| {
                pending.extend(
                    merges.insert((at.user, keeps_null)).then_some((at.user.into(), keeps_null)),
                )
            };
            let used = match instruction.op {
                Op::Gep(gep) => {
                    pending.push((
                        at.user.into(),
                        keeps_null
                            && body.gep(gep).flags.contains(GepFlags::IN_BOUNDS)
                            && cx.world().null_is_invalid(values.function(), instruction.ty),
                    ));
                    continue;
                }
                Op::Phi(_)
                | Op::Select(_)
                | Op::Freeze
                | Op::InsertValue(_)
                | Op::ExtractValue(_)
                | Op::BitCast
                | Op::AddrSpaceCast
                    if may_hold_pointer() =>
                {
                    merge(keeps_null && !matches!(instruction.op, Op::AddrSpaceCast | Op::Freeze));
                    continue;
                }
                Op::ExtractValue(_)
                    if matches!(
                        program.ty(instruction.ty).kind,
                        TypeKind::Int(_) | TypeKind::Float(_)
                    ) =>
                {
                    continue;
                }
                Op::Load(access, _) => PointerUse::Access(access, Access::READ),
                Op::Store(access) if at.operand == 1 => PointerUse::Access(access, Access::WRITE),
                Op::AtomicUpdate(access) if at.operand == 0 => {
                    PointerUse::Access(access, Access::all())
                }
                Op::Store(_) | Op::AtomicUpdate(_) => PointerUse::Stored,
                Op::Compare(..) | Op::PtrToInt | Op::PtrToAddr
                    if is_folded_away(cx.world(), values, at.user, 0) =>
                {
                    continue;
                }
                Op::Compare(predicate, _) => {
                    let is_null = body.operands(at.user)[1 - at.operand as usize]
                        .as_const()
                        .is_some_and(|other| *program.constant(other) == Constant::Zero);
                    let is_equality = matches!(
                        predicate,
                        tarski_lattice::Predicate::Eq | tarski_lattice::Predicate::Ne
                    );
                    PointerUse::Inspected(if is_null && is_equality && keeps_null {
                        Components::ADDRESS_IS_NULL
                    } else {
                        Components::ADDRESS
                    })
                }
                Op::PtrToAddr => PointerUse::Inspected(Components::ADDRESS),
                Op::PtrToInt => PointerUse::Exposed,
                Op::Return => PointerUse::Returned,
                Op::Call(_) | Op::Invoke(_)
                    if (at.operand as usize) < body.arguments(at.user).len() =>
                {
                    let site = Site { caller: values.function(), call: at.user };
                    let mut captures = operand_captures(cx, values, site, at.operand);
                    if cx
                        .world()
                        .operand_flags(site, at.operand)
                        .contains(tarski_ir::ValueFlags::RETURNED)
                    {
                        captures |=
                            tarski_ir::Captures::new(Components::empty(), Components::all());
                    }
                    if may_hold_pointer() && captures.by_return() != captures.otherwise() {
                        merge(false);
                    }
                    let is_followed = may_hold_pointer() || program.ty(instruction.ty).is_void();
                    let mut parts =
                        if is_followed { captures.otherwise() } else { captures.by_return() };
                    // Whether a moved pointer is null tells where the root is.
                    if !keeps_null && parts.contains(Components::ADDRESS_IS_NULL) {
                        parts |= Components::ADDRESS;
                    }
                    PointerUse::Passed(site, at.operand, parts)
                }
                Op::Call(_) | Op::Invoke(_)
                    if at.operand as usize + 1 == body.operands(at.user).len() =>
                {
                    PointerUse::Called
                }
                Op::Call(_)
                    if cx.world().intrinsic(Site { caller: values.function(), call: at.user })
                        == Some(tarski_ir::Intrinsic::Assume) =>
                {
                    continue;
                }
                _ => PointerUse::Unknown,
            };
            if !visit(cx, at, used) {
                return false;
            }
        }
    }
    true
}

/// How many computations are looked through for a use that stays.
const MAX_FOLDED_DEPTH: u32 = 4;

/// Whether the rewrite that this run is for leaves no use of a computation.
fn is_folded_away(env: &Env, values: &Values, inst: InstId, depth: u32) -> bool {
    let body = values.body();
    let is_pure = matches!(
        body.inst(inst).op,
        Op::Compare(..)
            | Op::PtrToInt
            | Op::PtrToAddr
            | Op::Cast(..)
            | Op::Binary(..)
            | Op::Select(_)
    );
    let users = body.users(inst.into());
    env.settings.is_for_rewrite
        && values.context() == tarski_solver::Context::NONE
        && is_pure
        && !users.is_empty()
        && (crate::rewrite::replacement(env, values, inst.into()).is_some()
            || depth < MAX_FOLDED_DEPTH
                && users.len() <= 4
                && values
                    .live_uses(inst.into())
                    .all(|at| is_folded_away(env, values, at.user, depth + 1)))
}
