use tarski_ir::Access;

use super::prelude::*;
use super::{NoFree, PointerAccess};
use crate::pointers::{MayFree, PointerUse, pointer_uses};

/// `nofree` on a pointer: the function does not free it, through itself or through a copy.
///
/// A copy that goes out of sight is harmless only if nothing is freed from then on.
#[derive(Debug)]
pub struct PointerNoFree;

impl PointerNoFree {
    fn of_operand<'s>(cx: &mut Cx<'_, 's>, values: &Values<'s>, site: Site, index: u32) -> bool {
        let (env, at) = (cx.world(), Position::CallSiteArgument(site, index));
        env.operand_flags(site, index).intersects(ValueFlags::NO_FREE | ValueFlags::BY_VALUE)
            || !env.value_attributes(at).access.contains(Access::WRITE)
            || NoFree::of_instruction(cx, values, site.call)
            || cx.join_over_callees::<Self>(values, at).is_some_and(Boolean::holds)
    }
}

impl Deduction<Env> for PointerNoFree {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        match at {
            _ if env.value_attributes(at).flags.contains(ValueFlags::NO_FREE) => {
                State::fixed(Boolean::HOLDS)
            }
            Position::Argument(function, ..)
                if env.function_attributes(function).flags.contains(FunctionFlags::NO_FREE) =>
            {
                State::fixed(Boolean::HOLDS)
            }
            Position::Argument(function, ..) if !env.is_exact(function) => State::fixed(
                Boolean::new(!PointerAccess.initialize(env, at).known().contains(Access::WRITE)),
            ),
            Position::Argument(..) | Position::CallSiteArgument(..) if env.is_pointer(at) => {
                State::optimistic(())
            }
            _ => State::fixed(Boolean::FAILS),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let (env, own) = (cx.world(), Position::function(scope(at)));
        if let Position::CallSiteArgument(site, index) = at {
            let values = cx.values(at);
            return Boolean::new(Self::of_operand(cx, &values, site, index));
        }
        if cx.get::<NoFree>(own).holds() || !cx.get::<PointerAccess>(at).contains(Access::WRITE) {
            return Boolean::HOLDS;
        }
        let values = cx.values(at);
        Boolean::new(pointer_uses(
            cx,
            &values,
            at.value(env.program()).expect("a pointer is a value"),
            |cx, used, how| {
                let is_last = |cx: &mut Cx| {
                    !cx.view::<MayFree>(own).may_follow(values.body(), used.user)
                        || fails(
                            cx,
                            &values,
                            used.user,
                            "a copy of it goes out of sight, and memory may be freed later",
                        )
                };
                let is_kept = match how {
                    PointerUse::Passed(site, index, _) => {
                        Self::of_operand(cx, &values, site, index)
                    }
                    PointerUse::Unknown => {
                        !cx.view::<MayFree>(own).may_happen_at(used.user)
                            || fails(cx, &values, used.user, "it may be freed here")
                    }
                    _ => true,
                };
                is_kept && (!how.leaks(env) || is_last(cx))
            },
        ))
    }
}

impl BuiltIn for PointerNoFree {
    const DESCRIPTOR: Descriptor = NoFree::DESCRIPTOR;
    const BASIS: &str = NoFree::BASIS;
    const STAGE: Stage = Stage::Uses;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for PointerNoFree {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointer_arguments(env, function)
    }

    fn claim(solution: &Solution, at: Position, value: &Boolean) -> Option<Claim> {
        let follows = solution.get::<NoFree>(Position::function(scope(at))).holds();
        (value.holds() && !follows).then_some(Claim::NoFree)
    }
}
