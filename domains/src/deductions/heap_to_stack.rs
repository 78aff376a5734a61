use tarski_ir::{AllocKind, Object, TailCall};

use super::NoFree;
use super::prelude::*;
use crate::memory::TouchKind;

/// A small allocation can be a stack slot: it is made at most once in a call of its function, its
/// address does not escape, and it is freed, if at all, only by calls there that free nothing else.
#[derive(Debug)]
pub struct HeapToStack;

/// The largest block that is moved.
const MAX_BYTES: u64 = 128;
/// What allocators give where no alignment is asked for.
const DEFAULT_ALIGN_LOG2: u8 = 4;

impl HeapToStack {
    /// The size and alignment of an allocation that is small enough.
    pub(crate) fn layout(env: &Env, site: Site) -> Option<(u64, u8)> {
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
}

impl Deduction<Env> for HeapToStack {
    type Value = Boolean;
    const NAME: &'static str = "heap-to-stack";

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        if at.site().is_some_and(|site| Self::layout(env, site).is_some()) {
            State::optimistic(())
        } else {
            State::fixed(Boolean::FAILS)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let (env, values, site) =
            (cx.world(), cx.values(at), at.site().expect("only a call allocates"));
        let body = values.body();
        let Some(footprint) = env.footprint(Object::Heap(site.caller, site.call)) else {
            return Boolean::new(fails(cx, &values, site.call, "its address escapes"));
        };
        if env.may_repeat(site.caller, body.inst(site.call).block) {
            return Boolean::new(fails(
                cx,
                &values,
                site.call,
                "it may be run again while the last block is in use",
            ));
        }
        let family = env.heap_attributes(site).and_then(|attributes| attributes.alloc_family);
        let keeps_frame =
            |call: InstId| body.call(call).is_some_and(|call| call.tail != TailCall::Must);
        Boolean::new(
            body.calls().iter().all(|&call| {
                keeps_frame(call)
                    || fails(cx, &values, call, "a `musttail` call gives up the frame")
            }) && footprint.touches.iter().all(|touch| {
                let (other, owner) = (
                    Site { caller: touch.function, call: touch.inst },
                    cx.values(Position::function(touch.function)),
                );
                let is_harmless = match (touch.kind, owner.body().inst(touch.inst).op) {
                    (TouchKind::Free, op) => {
                        let is_own =
                            touch.depth == 0 && touch.is_direct && touch.offsets.exact() == Some(0);
                        is_own
                            && matches!(op, Op::Call(_))
                            && env
                                .heap_attributes(other)
                                .is_some_and(|attributes| attributes.alloc_family == family)
                    }
                    (TouchKind::Write, Op::Call(_) | Op::Invoke(_)) => {
                        let mut pointers = (0..owner.body().arguments(touch.inst).len() as u32)
                            .filter(|&index| {
                                env.is_pointer(Position::CallSiteArgument(other, index))
                            });
                        NoFree::of_instruction(cx, &owner, touch.inst)
                            || pointers.all(|index| {
                                env.operand_flags(other, index).contains(ValueFlags::NO_FREE)
                            })
                    }
                    _ => true,
                };
                is_harmless || fails(cx, &owner, touch.inst, "it may be freed here")
            }),
        )
    }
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
