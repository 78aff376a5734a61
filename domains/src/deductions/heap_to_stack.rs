use rustc_hash::FxHashSet;
use tarski_ir::{AllocKind, Body, Edit, Object, TailCall};

use super::prelude::*;
use super::{NoFree, NoRecurse};
use crate::env::may_repeat;
use crate::memory::{AccessKind, Footprint, MemoryAccess};

/// A small allocation can be a stack slot: it is made at most once in a call of its function, its
/// address does not escape, and it is freed, if at all, only by calls there that free nothing else.
#[derive(Debug)]
pub struct HeapToStack;

/// The largest block that is moved.
const MAX_BYTES: u64 = 128;
/// What the plain allocators give.
const DEFAULT_ALIGN_LOG2: u8 = 4;

/// Whether an allocator is `malloc`, `calloc` or a plain `operator new`.
fn is_plain_allocator(name: &[u8]) -> bool {
    let name = name.strip_suffix(b"RKSt9nothrow_t").unwrap_or(name);
    matches!(name, b"malloc" | b"calloc" | [b'_', b'Z', b'n', b'w' | b'a', b'j' | b'm' | b'y'])
        || matches!(
            name,
            b"??2@YAPAXI@Z" | b"??2@YAPEAX_K@Z" | b"??_U@YAPAXI@Z" | b"??_U@YAPEAX_K@Z"
        )
}

impl HeapToStack {
    /// The size and alignment of an allocation that is small enough.
    fn layout(env: &Env, site: Site) -> Option<(u64, u8)> {
        let body = env.body(site.caller);
        let kind = env
            .allocation(site)
            .filter(|_| matches!(body.inst(site.call).op, Op::Call(_)))?
            .alloc_kind;
        let size = env.allocation_size(site).filter(|size| {
            (1..=MAX_BYTES).contains(size)
                && kind.intersects(AllocKind::ZEROED | AllocKind::UNINITIALIZED)
        })?;
        let results = [
            Some(Position::CallSiteReturn(site)),
            env.program().callee(site).map(Position::returned),
        ];
        let mut align_log2 = results
            .into_iter()
            .flatten()
            .map(|result| env.value_attributes(result).align_log2)
            .fold(DEFAULT_ALIGN_LOG2, u8::max);
        for index in (0..body.arguments(site.call).len() as u32)
            .filter(|&index| env.operand_flags(site, index).contains(ValueFlags::ALLOC_ALIGN))
        {
            let alignment = env.program().as_int(env.program().operand(site, index)?)?.unsigned();
            align_log2 = align_log2
                .max(alignment.is_power_of_two().then_some(alignment.trailing_zeros() as u8)?);
        }
        let is_plain =
            env.program().ty(body.inst(site.call).ty).kind == tarski_ir::TypeKind::Pointer(0);
        (is_plain && align_log2 <= 8).then_some((size, align_log2))
    }

    /// Whether the program cannot tell a slot from what the allocator gives. Some give more than
    /// their attributes say, as `valloc` gives a page's alignment.
    fn needs_only_layout(env: &Env, site: Site, footprint: &Footprint) -> bool {
        let (program, body) = (env.program(), env.body(site.caller));
        let Some((size, align_log2)) = Self::layout(env, site) else { return false };
        let is_alignment = |index| env.operand_flags(site, index).contains(ValueFlags::ALLOC_ALIGN);
        let fits = |access: &MemoryAccess| match env.body(access.function).inst(access.inst).op {
            Op::Load(op, _) | Op::Store(op) => {
                let start = access.offsets.exact().and_then(|start| u64::try_from(start).ok());
                op.align_log2 <= align_log2
                    && start.is_some_and(|start| start.saturating_add(access.size) <= size)
            }
            _ => access.kind == AccessKind::Free,
        };
        let frees = |call| env.heap_attributes(Site { caller: site.caller, call }).is_some();
        program.callee(site).is_some_and(|it| is_plain_allocator(&program.function(it).name))
            || (0..body.arguments(site.call).len() as u32).any(is_alignment)
            || footprint.accesses.iter().all(fits)
                && Self::receivers(body, site.call).into_iter().all(frees)
    }

    /// The calls of its own function that are given a block whose address does not escape.
    fn receivers(body: &Body, allocation: InstId) -> FxHashSet<InstId> {
        let (mut pending, mut seen) = (vec![allocation], FxHashSet::default());
        while let Some(pointer) = pending.pop() {
            for user in body.users(pointer.into()).iter().map(|used| used.user) {
                if seen.insert(user)
                    && matches!(body.inst(user).op, Op::Gep(_) | Op::Phi(_) | Op::Select(_))
                {
                    pending.push(user);
                }
            }
        }
        seen.retain(|&user| body.call(user).is_some());
        seen
    }

    /// A last call that could reuse the frame, and may no longer once the block is in it.
    fn hindered_tail_call(env: &Env, site: Site) -> Option<InstId> {
        let (program, body) = (env.program(), env.body(site.caller));
        let receivers = Self::receivers(body, site.call);
        let is_hindered = |&call: &InstId| {
            let other = Site { caller: site.caller, call };
            let next = InstId::new(call.index() + 1);
            let is_last = matches!(body.inst(call).op, Op::Call(_))
                && match body.inst(next).op {
                    Op::Return => body.operands(next).iter().all(|&it| it == call.into()),
                    op => op == Op::Jump,
                };
            let is_marked = body.call(call).is_some_and(|call| call.tail == TailCall::May);
            // LLVM marks no more calls once it takes a slot to have escaped.
            let may_be_marked = || {
                program.callee(other).is_none_or(|callee| program.function(callee).body().is_some())
            };
            is_last
                && env.heap_attributes(other).is_none()
                && env.intrinsic(other).is_none()
                && if is_marked { receivers.contains(&call) } else { may_be_marked() }
        };
        body.calls().iter().copied().find(is_hindered)
    }
}

impl Deduction<Env> for HeapToStack {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        if at.site().is_some_and(|site| Self::layout(env, site).is_some()) {
            State::optimistic(())
        } else {
            State::fixed(Boolean::FAILS)
        }
    }

    fn why_given(&self, _: &Env, _: Position) -> Option<Remark> {
        Some(Remark::new("it is no plain call for a small, constant size", Cause::Instruction))
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let (env, values, site) =
            (cx.world(), cx.values(at), at.site().expect("only a call allocates"));
        let body = values.body();
        let Some(footprint) = Footprint::of(env, Object::Heap(site.caller, site.call)) else {
            return Boolean::new(fails(cx, &values, site.call, "its address escapes"));
        };
        // Blocks that are never freed have distinct addresses, and the slots of two calls need not.
        if footprint.shows_address {
            return Boolean::new(fails(cx, &values, site.call, "its address is looked at"));
        }
        if !Self::needs_only_layout(env, site, footprint) {
            let why = "its allocator may give more alignment than a slot would have";
            return Boolean::new(fails(cx, &values, site.call, why));
        }
        if may_repeat(env, site.caller, body.inst(site.call).block) {
            return Boolean::new(fails(
                cx,
                &values,
                site.call,
                "it may be run again while the last block is in use",
            ));
        }
        let family = env.heap_attributes(site).and_then(|attributes| attributes.alloc_family);
        if !env.program().may_move_to_stack(site.caller, site.call) {
            let why =
                "a `musttail` call gives up the frame, or the stack is in another address space";
            return Boolean::new(fails(cx, &values, site.call, why));
        }
        if let Some(call) = Self::hindered_tail_call(env, site)
            && !cx.get::<NoRecurse>(Position::function(site.caller)).holds()
        {
            return Boolean::new(fails(
                cx,
                &values,
                call,
                "a recursion may need this to be a tail call",
            ));
        }
        Boolean::new(footprint.accesses.iter().all(|access| {
            let (other, owner) = (
                Site { caller: access.function, call: access.inst },
                cx.values(Position::function(access.function)),
            );
            let is_harmless = match (access.kind, owner.body().inst(access.inst).op) {
                (AccessKind::Free, op) => {
                    let is_own =
                        access.depth == 0 && access.is_direct && access.offsets.exact() == Some(0);
                    is_own
                        && matches!(op, Op::Call(_))
                        && body.users(access.inst.into()).is_empty()
                        && env
                            .heap_attributes(other)
                            .is_some_and(|attributes| attributes.alloc_family == family)
                }
                (AccessKind::Write, Op::Call(_) | Op::Invoke(_)) => {
                    let mut pointers = (0..owner.body().arguments(access.inst).len() as u32)
                        .filter(|&index| env.is_pointer(Position::CallSiteArgument(other, index)));
                    NoFree::of_instruction(cx, &owner, access.inst)
                        || pointers.all(|index| {
                            env.operand_flags(other, index).contains(ValueFlags::NO_FREE)
                        })
                }
                (_, Op::Load(_, promised))
                    if env
                        .program()
                        .value_attributes(promised)
                        .flags
                        .contains(ValueFlags::INVARIANT) =>
                {
                    let why = "it is said never to change, but a slot has to be filled";
                    return fails(cx, &owner, access.inst, why);
                }
                _ => true,
            };
            is_harmless || fails(cx, &owner, access.inst, "it may be freed here")
        }))
    }
}

impl BuiltIn for HeapToStack {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::HeapToStack,
        about: About::Allocation,
        fails: "must stay on the heap",
        is_expected: true,
    };
    const BASIS: &str = "it is small, made once, and does not escape";
    const STAGE: Stage = Stage::Uses;
    const REWRITE: Rewrite = Rewrite::Edits(move_to_stack);
}

impl Report for HeapToStack {
    fn positions(env: &Env, caller: FunctionId) -> impl Iterator<Item = Position> {
        let body = env.body(caller);
        let sites = body
            .calls()
            .iter()
            .filter(|&&call| env.program().ty(body.inst(call).ty).is_pointer())
            .map(move |&call| Site { caller, call });
        sites.filter(|&site| Self::layout(env, site).is_some()).map(Position::CallSite)
    }

    fn claim(solution: &Solution, at: Position, value: &Boolean) -> Option<Claim> {
        Self::layout(solution.env(), at.site()?)
            .filter(|_| value.holds())
            .map(|(size, _)| Claim::FitsOnStack(size))
    }
}

/// Moves allocations of one function, and deletes their frees.
fn move_to_stack(env: &Env, positions: &[Position], edits: &mut Vec<Edit>) {
    let calls = positions.iter().filter(|at| matches!(at, Position::CallSite(_)));
    let allocations: Vec<_> = calls.filter_map(|at| at.site()).collect();
    let Some(body) = allocations.first().map(|site| env.body(site.caller)) else { return };
    let mut receivers = FxHashSet::default();
    for site in allocations {
        let Some(((size, align_log2), footprint)) = HeapToStack::layout(env, site)
            .zip(Footprint::of(env, Object::Heap(site.caller, site.call)))
        else {
            continue;
        };
        let is_zeroed =
            env.allocation(site).is_some_and(|it| it.alloc_kind.contains(AllocKind::ZEROED));
        edits.push(Edit::MoveToStack { allocation: site.call, size, align_log2, is_zeroed });
        let frees = footprint.accesses.iter().filter(|access| access.kind == AccessKind::Free);
        edits.extend(frees.map(|access| Edit::Delete(access.inst)));
        receivers.extend(HeapToStack::receivers(body, site.call));
    }
    // A deep recursion may rely on its tail calls.
    let keeps_tail = |&call: &_| {
        !receivers.contains(&call) && body.call(call).is_some_and(|it| it.tail == TailCall::May)
    };
    edits.extend(body.calls().iter().copied().filter(keeps_tail).map(Edit::KeepTail));
}
