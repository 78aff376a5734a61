use super::prelude::*;
use crate::env::lets_exceptions_out;

/// `nounwind`: no exception leaves the function or call.
///
/// An exception that a landing pad does not select passes through the frame with no `resume`, so
/// an invoke stops one only if its pad catches them all. A cleanup does not: it is run only once a
/// caller is found to have a handler, so callers must keep theirs.
#[derive(Debug)]
pub struct NoUnwind;

impl Deduction<Env> for NoUnwind {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        flag_state(env, at, FunctionFlags::NO_UNWIND)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        Boolean::new(cx.all_instructions(
            at,
            |cx, values, inst| match values.body().inst(inst).op {
                Op::Call(_) | Op::Invoke(_) => {
                    let is_caught = at.site().is_none()
                        && !lets_exceptions_out(cx.world(), values.function(), inst);
                    is_caught || call_has::<Self>(cx, values, inst, FunctionFlags::NO_UNWIND)
                }
                Op::Resume => fails(cx, values, inst, "it passes an exception on"),
                Op::Unknown | Op::UnknownTerminator => unmodelled(cx, values, inst),
                _ => true,
            },
        ))
    }
}

impl BuiltIn for NoUnwind {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoUnwind,
        about: About::Code,
        fails: "may unwind",
        is_expected: true,
    };
    const BASIS: &str = "none of its own instructions lets an exception out";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NoUnwind {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoUnwind)
    }
}
