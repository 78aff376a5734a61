use tarski_ir::{Access, Captures, Components, Type};

use super::prelude::*;
use super::{Memory, NoUnwind, WillReturn};
use crate::pointers::{PointerUse, operand_captures, pointer_uses};

/// `captures(...)`: which parts of a pointer may outlive the call, by its result and otherwise.
#[derive(Debug)]
pub struct PointerCaptures;

/// The three classic questions about a captured pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Escapes {
    /// A copy that can be used for accesses may be left in memory.
    pub in_memory: bool,
    /// Something about its address may be left in an integer, or in what the program does.
    pub in_integer: bool,
    /// It may be in the result.
    pub by_return: bool,
}

impl From<Captures> for Escapes {
    fn from(captures: Captures) -> Self {
        let otherwise = captures.otherwise();
        Self {
            in_memory: otherwise.intersects(Components::PROVENANCE),
            in_integer: otherwise.intersects(Components::ADDRESS),
            by_return: !captures.by_return().is_empty(),
        }
    }
}

impl PointerCaptures {
    /// All that a function which writes nothing can capture. It can still reveal an address by not
    /// coming back for some addresses, or in a result of any type.
    pub(crate) fn of_reader(never_unwinds: bool, always_ends: bool, result: &Type) -> Captures {
        match (never_unwinds, result.is_void()) {
            (true, true) if always_ends => Captures::NONE,
            (true, true) => Captures::new(Components::ADDRESS, Components::empty()),
            _ => Captures::ANY,
        }
    }
}

impl Deduction<Env> for PointerCaptures {
    type Value = Captures;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Captures> {
        let known = env.value_attributes(at).captures;
        match at {
            Position::Return(..) => State::fixed(Captures::ANY),
            _ if !env.is_pointer(at) => State::fixed(known),
            Position::Argument(function, ..) if !env.is_exact(function) => {
                let (declared, result) = (
                    env.function_attributes(function),
                    env.program().ty(env.program().function(function).result),
                );
                let reader = Self::of_reader(
                    declared.flags.contains(FunctionFlags::NO_UNWIND),
                    declared.flags.contains(FunctionFlags::WILL_RETURN),
                    result,
                );
                State::fixed(if declared.memory.anywhere().contains(Access::WRITE) {
                    known
                } else {
                    known & reader
                })
            }
            Position::Floating(_, value, _) if value.as_const().is_some() => State::fixed(known),
            _ => State::new(known, Captures::NONE),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Captures {
        let (env, values) = (cx.world(), cx.values(at));
        if let Position::CallSiteArgument(site, index) = at {
            return operand_captures(cx, &values, site, index);
        }
        let (function, known) = (values.function(), env.value_attributes(at).captures);
        let mut captures = Captures::NONE;
        if env.value_attributes(at).flags.contains(ValueFlags::RETURNED) {
            captures = Captures::new(Components::empty(), Components::all());
        }
        pointer_uses(
            cx,
            &values,
            at.value(env.program()).expect("a pointer is a value"),
            |cx, used, how| {
                let (otherwise, what) = match how {
                    _ if how.is_volatile(env) => {
                        (Components::all(), Some("it is the address of a volatile access"))
                    }
                    PointerUse::Passed(_, _, parts) => (parts, None),
                    PointerUse::Access(..) | PointerUse::Called => return true,
                    PointerUse::Inspected(parts) => (parts, Some("its address is looked at")),
                    PointerUse::Returned => (Components::empty(), Some("it is returned")),
                    PointerUse::Stored => (Components::all(), Some("it is stored in memory")),
                    PointerUse::Exposed => {
                        (Components::all(), Some("it is turned into an integer"))
                    }
                    PointerUse::Unknown => (Components::all(), Some(UNMODELLED)),
                };
                let here = place(function, used.user);
                match (what, how) {
                    (None, _) => {}
                    (Some(what), PointerUse::Stored) => cx.blame_with(here, what, Fault::Copies),
                    (Some(what), PointerUse::Unknown) => {
                        cx.blame_with(here, what, Cause::Unmodelled)
                    }
                    (Some(what), _) => cx.blame(here, what),
                }
                captures |= Captures::new(
                    otherwise,
                    if let PointerUse::Returned = how { Components::all() } else { otherwise },
                );
                captures & known != known
            },
        );
        let (own, result) = (
            Position::function(function),
            env.program().ty(env.program().function(function).result),
        );
        if captures != Captures::NONE
            && result.is_void()
            && matches!(at, Position::Argument(..))
            && !cx.is_inspected()
            && !cx.get::<Memory>(own).anywhere().contains(Access::WRITE)
        {
            captures = captures
                & Self::of_reader(
                    cx.get::<NoUnwind>(own).holds(),
                    cx.get::<WillReturn>(own).holds(),
                    result,
                );
        }
        captures
    }

    fn describe(&self, captures: &Captures) -> String {
        captures.to_string()
    }
}

impl BuiltIn for PointerCaptures {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::Captures,
        about: About::UsedPointer,
        fails: "may be captured",
        is_expected: true,
    };
    const BASIS: &str = "its own uses keep no more of it than that";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for PointerCaptures {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointer_arguments(env, function)
    }

    fn claim(_: &Solution, _: Position, captures: &Captures) -> Option<Claim> {
        Some(Claim::Captures(*captures))
    }
}
