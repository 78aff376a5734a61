//! What may change a private global, apart from the accesses that its footprint lists.

use smallvec::SmallVec;
use tarski_ir::{
    Access, FunctionFlags, FunctionId, InstId, Intrinsic, Location, MemoryEffects, Object, Op, Site,
};
use tarski_solver::Calls;

use crate::Env;

/// How many calls may lie between two accesses.
const MAX_CALLS: usize = 8;

/// Calls that lie between two accesses to a global, and that an oracle may find to leave it alone.
#[derive(Clone, Debug)]
pub(crate) struct Crossing {
    pub global: Object,
    pub calls: SmallVec<[InstId; 4]>,
}

/// What a call may do to the globals that it is not given. One of them may be `errno`.
pub(crate) fn on_globals(memory: MemoryEffects) -> Access {
    memory.at(Location::Other) | memory.at(Location::Errno)
}

/// Takes note that an instruction lies between two accesses to a global. Fails if it lets other code,
/// or another thread, write that.
pub(super) fn cross(
    env: &Env,
    function: FunctionId,
    inst: InstId,
    global: Object,
    crossing: &mut Option<Box<Crossing>>,
) -> Option<()> {
    let site = Site { caller: function, call: inst };
    match env.body(function).inst(inst).op {
        Op::Call(_) | Op::Invoke(_) if is_declared_quiet(env, site, on_globals) => Some(()),
        Op::Call(_) | Op::Invoke(_)
            if env.program().callee(site).is_none_or(|callee| env.is_exact(callee)) =>
        {
            let calls = &mut crossing
                .get_or_insert_with(|| Box::new(Crossing { global, calls: SmallVec::new() }))
                .calls;
            calls.extend((!calls.contains(&inst)).then_some(inst));
            (calls.len() <= MAX_CALLS).then_some(())
        }
        Op::Load(access, _) | Op::Store(access) => access.is_simple().then_some(()),
        Op::Call(_)
        | Op::Invoke(_)
        | Op::AtomicUpdate(_)
        | Op::Fence(_)
        | Op::Unknown
        | Op::UnknownTerminator => None,
        _ => Some(()),
    }
}

/// Whether a call is declared not to synchronise, and not to write the memory that `part` picks.
pub(super) fn is_declared_quiet(env: &Env, site: Site, part: fn(MemoryEffects) -> Access) -> bool {
    let is_plain =
        env.body(site.caller).call(site.call).is_some_and(|call| !call.has_unknown_bundle());
    let callee = env.program().callee(site).filter(|_| is_plain);
    let at_call = env.call_attributes(site).memory;
    let memory = callee.map_or(at_call, |callee| at_call & env.function_attributes(callee).memory);
    let is_unsynchronised = match env.intrinsic(site) {
        Some(Intrinsic::Assume | Intrinsic::Expect) => return true,
        Some(Intrinsic::Delicate) => false,
        Some(Intrinsic::Lifetime | Intrinsic::MemoryCopy | Intrinsic::MemorySet) => {
            !env.is_volatile_transfer(site)
        }
        _ => is_plain && env.call_flags(site).contains(FunctionFlags::NO_SYNC),
    };
    is_unsynchronised && !part(memory).contains(Access::WRITE)
}
