use tarski_ir::{TypeKind, Use, Value};

use super::prelude::*;
use crate::pointers::Demands;

/// `noundef`: the value is neither undef nor poison, also after the attributes beside it.
///
/// The value analysis carries that forward. For an argument, a use that must run shows it too.
#[derive(Debug)]
pub struct NoUndef;

impl Deduction<Env> for NoUndef {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        let has_value = env.type_at(at).is_some_and(|ty| {
            !matches!(env.program().ty(ty).kind, TypeKind::Void | TypeKind::Opaque)
        });
        match at {
            _ if env.value_attributes(at).is_noundef() => State::fixed(Boolean::HOLDS),
            Position::Argument(function, ..) | Position::Return(function, _)
                if !env.is_exact(function) =>
            {
                State::fixed(Boolean::FAILS)
            }
            _ if has_value && at.scope().is_some() => State::optimistic(()),
            _ => State::fixed(Boolean::FAILS),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let values = cx.values(at);
        Boolean::new(match at {
            Position::Argument(function, index, _) => {
                values.value(Value::argument(index)).marks.is_empty()
                    || cx.view::<Demands>(Position::function(function)).of(index).is_defined
            }
            Position::Return(function, _) => {
                // A result that is declared to be an argument is as poison as that argument.
                let env = cx.world();
                let is_marked = |index| {
                    env.value_attributes(Position::argument(function, index))
                        .flags
                        .contains(ValueFlags::RETURNED)
                        && !values.value(Value::argument(index)).marks.is_empty()
                };
                values.outcome().value.marks.is_empty()
                    && !(0..env.program().function(function).parameters.len() as u32).any(is_marked)
            }
            Position::CallSiteArgument(site, operand) => {
                values.operand(Use { user: site.call, operand }).marks.is_empty()
            }
            _ => at
                .value(cx.world().program())
                .is_some_and(|value| values.value(value).marks.is_empty()),
        })
    }
}

impl BuiltIn for NoUndef {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoUndef,
        about: About::Value,
        fails: "may be undef or poison",
        is_expected: true,
    };
    const BASIS: &str = "a use that must run would be undefined otherwise";
    const STAGE: Stage = Stage::Uses;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NoUndef {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        crate::kinds::signature(env, function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoUndef)
    }
}
