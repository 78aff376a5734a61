use tarski_ir::{Access, Components, Location};

use super::Memory;
use super::prelude::*;
use crate::pointers::{PointerUse, pointer_uses};

/// `readnone`, `readonly` and `writeonly`: what the function may do through a pointer.
///
/// Once a copy of it is out of sight, that is whatever the function may do to argument memory.
#[derive(Debug)]
pub struct PointerAccess;

impl PointerAccess {
    /// What a call may do through an operand, while it runs.
    pub(crate) fn of_operand<'s>(
        cx: &mut Cx<'_, 's>,
        values: &Values<'s>,
        site: Site,
        index: u32,
    ) -> Access {
        let (env, at) = (cx.world(), Position::CallSiteArgument(site, index));
        if env.operand_flags(site, index).contains(ValueFlags::BY_VALUE) {
            return Access::READ;
        }
        let declared =
            env.value_attributes(at).access & env.call_attributes(site).memory.anywhere();
        match cx.join_over_callees::<Self>(values, at) {
            _ if env.is_volatile_transfer(site) => Access::all(),
            Some(deduced) => declared & deduced,
            None => declared & Memory::of_call(cx, values, site).anywhere(),
        }
    }
}

impl Deduction<Env> for PointerAccess {
    type Value = Access;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Access> {
        let known = env.value_attributes(at).access;
        match at {
            Position::Argument(function, ..) if !env.is_pointer(at) => {
                State::fixed(known & env.function_attributes(function).memory.anywhere())
            }
            Position::Argument(function, ..) => {
                let known = known & env.function_attributes(function).memory.at(Location::Argument);
                if env.is_exact(function) {
                    State::new(known, Access::empty())
                } else {
                    State::fixed(known)
                }
            }
            Position::Floating(_, value, _) if value.as_const().is_some() => State::fixed(known),
            Position::Return(..) => State::fixed(known),
            _ if env.is_pointer(at) => State::new(known, Access::empty()),
            _ => State::fixed(known),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Access {
        let (env, values) = (cx.world(), cx.values(at));
        if let Position::CallSiteArgument(site, index) = at {
            return Self::of_operand(cx, &values, site, index);
        }
        // A `byval` copy is the function's own, so its memory effects need not count it.
        let is_argument = matches!(at, Position::Argument(..))
            && !env.value_attributes(at).flags.contains(ValueFlags::BY_VALUE);
        let possible = env.value_attributes(at).access;
        let mut access = Access::empty();
        let mut unseen = Access::empty();
        pointer_uses(
            cx,
            &values,
            at.value(env.program()).expect("a pointer is a value"),
            |cx, used, how| {
                let here = place(values.function(), used.user);
                match how {
                    PointerUse::Access(op, kind) => {
                        cx.blame(
                            here,
                            if kind == Access::READ {
                                "it is read through"
                            } else {
                                "it is written through"
                            },
                        );
                        let is_ordered = op.ordering > tarski_ir::Ordering::Unordered
                            && env.program().dialect().counts_other_threads;
                        access |= if op.is_volatile || is_ordered { Access::all() } else { kind };
                    }
                    PointerUse::Passed(site, index, captured) => {
                        access |= Self::of_operand(cx, &values, site, index);
                        unseen |= [
                            (Components::READ_PROVENANCE, Access::READ),
                            (Components::PROVENANCE, Access::WRITE),
                        ]
                        .into_iter()
                        .filter(|&(part, _)| captured.contains(part))
                        .map(|(_, kind)| kind)
                        .collect();
                    }
                    PointerUse::Called => access |= Access::READ,
                    PointerUse::Inspected(_) | PointerUse::Returned => {}
                    PointerUse::Stored | PointerUse::Exposed | PointerUse::Unknown => {
                        cx.blame_with(here, "a copy of it goes out of sight", Fault::Copies);
                        unseen = Access::all();
                    }
                }
                !access.contains(possible)
            },
        );
        if is_argument && !access.contains(unseen) && !cx.is_inspected() {
            unseen &=
                cx.get::<Memory>(Position::function(values.function())).at(Location::Argument);
        }
        access | unseen
    }

    fn describe(&self, access: &Access) -> String {
        access.to_string()
    }
}

impl BuiltIn for PointerAccess {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::Access,
        about: About::UsedPointer,
        fails: "may be read and written through",
        is_expected: true,
    };
    const BASIS: &str = "its own uses do no more than that";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for PointerAccess {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointer_arguments(env, function)
    }

    fn claim(_: &Solution, _: Position, access: &Access) -> Option<Claim> {
        Some(Claim::Access(*access))
    }
}
