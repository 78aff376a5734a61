use tarski_ir::{Intrinsic, MemoryEffects, Ordering};

use super::Memory;
use super::prelude::*;

/// `nosync`: the function or call does not synchronise with another thread, as a volatile access,
/// an atomic one stronger than `monotonic` or a convergent call may.
#[derive(Debug)]
pub struct NoSync;

impl NoSync {
    #[inline]
    pub(crate) fn of_instruction(cx: &mut Cx, values: &Values, inst: InstId) -> bool {
        match values.body().inst(inst).op {
            Op::Load(access, _) | Op::Store(access) | Op::AtomicUpdate(access) => {
                !access.is_volatile && access.ordering < Ordering::Synchronizing
                    || fails(cx, values, inst, "an access is volatile or ordered")
            }
            Op::Fence(is_single_thread) => {
                is_single_thread || fails(cx, values, inst, "it has a fence")
            }
            Op::Call(_) | Op::Invoke(_) => {
                let (env, site) = (cx.world(), Site { caller: values.function(), call: inst });
                if matches!(env.intrinsic(site), Some(Intrinsic::MemoryCopy | Intrinsic::MemorySet))
                {
                    return !env.is_volatile_transfer(site)
                        || fails(cx, values, inst, "an access is volatile");
                }
                env.call_attributes(site).memory == MemoryEffects::NONE
                    && !env.call_flags(site).contains(FunctionFlags::CONVERGENT)
                    || call_has::<Self>(cx, values, inst, FunctionFlags::NO_SYNC)
            }
            Op::Unknown | Op::UnknownTerminator => unmodelled(cx, values, inst),
            _ => true,
        }
    }
}

impl Deduction<Env> for NoSync {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        match at {
            // With no memory to go through, only convergence is left.
            Position::Function(function, _)
                if !env.is_exact(function)
                    && env.function_attributes(function).memory == MemoryEffects::NONE
                    && !env
                        .function_attributes(function)
                        .flags
                        .contains(FunctionFlags::CONVERGENT) =>
            {
                State::fixed(Boolean::HOLDS)
            }
            _ => flag_state(env, at, FunctionFlags::NO_SYNC),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let is_convergent =
            cx.world().function_attributes(scope(at)).flags.contains(FunctionFlags::CONVERGENT);
        let is_isolated = |cx: &mut Cx| {
            at.site().is_none()
                && !is_convergent
                && !cx.is_inspected()
                && cx.get::<Memory>(at) == MemoryEffects::NONE
                && cx.all_instructions(at, |cx, values, inst| {
                    values.body().call(inst).is_none()
                        || !cx
                            .world()
                            .call_flags(Site { caller: values.function(), call: inst })
                            .contains(FunctionFlags::CONVERGENT)
                })
        };
        Boolean::new(cx.all_instructions(at, Self::of_instruction) || is_isolated(cx))
    }
}

impl BuiltIn for NoSync {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoSync,
        about: About::Code,
        fails: "may synchronise with other threads",
        is_expected: true,
    };
    const BASIS: &str = "it has no volatile or ordered access of its own";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NoSync {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoSync)
    }
}
