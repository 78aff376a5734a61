use super::prelude::*;
use crate::values::{Outcomes, Same};

/// `returned`: whenever the function returns, it returns this argument.
///
/// The value analysis finds that, through casts, selects, live phi edges and calls.
#[derive(Debug)]
pub struct Returned;

impl Returned {
    /// The index of the operand that a call gives back, if there is one.
    pub fn operand(cx: &mut Cx, values: &Values, call: InstId) -> Option<u32> {
        let (env, site) = (cx.world(), Site { caller: values.function(), call });
        let arguments = values.body().arguments(call);
        let deduced = match env
            .program()
            .callee(site)
            .map(|callee| cx.get::<Outcomes>(Position::returned(callee)).same)
        {
            Some(Same::Argument(index)) => Some(index),
            _ => (0..arguments.len() as u32).find(|&index| {
                env.value_attributes(Position::CallSiteArgument(site, index))
                    .flags
                    .contains(ValueFlags::RETURNED)
            }),
        };
        deduced.filter(|&index| {
            env.program().type_of(site.caller, arguments[index as usize])
                == values.body().inst(call).ty
        })
    }
}

impl Deduction<Env> for Returned {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        match at {
            _ if env.value_attributes(at).flags.contains(ValueFlags::RETURNED) => {
                State::fixed(Boolean::HOLDS)
            }
            Position::Argument(function, ..)
                if env.is_exact(function)
                    && env.type_at(at) == Some(env.program().function(function).result) =>
            {
                State::optimistic(())
            }
            Position::CallSiteArgument(..) => State::optimistic(()),
            _ => State::fixed(Boolean::FAILS),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let values = cx.values(at);
        let holds = match at {
            Position::Argument(_, index, _) => values.outcome().same == Same::Argument(index),
            Position::CallSiteArgument(site, index) => {
                Self::operand(cx, &values, site.call) == Some(index)
            }
            _ => false,
        };
        if !holds && cx.is_inspected() {
            let last = at.site().map(|site| site.call).or_else(|| values.live_returns().last());
            cx.blame(
                last.map_or(at, |inst| place(scope(at), inst)),
                if last.is_some() {
                    "another value may be returned"
                } else {
                    "the function never returns"
                },
            );
        }
        Boolean::new(holds)
    }
}

impl BuiltIn for Returned {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::Returned,
        about: About::Parameter,
        fails: "may differ from the result",
        is_expected: false,
    };
    const BASIS: &str = "every live return gives it back";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for Returned {
    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        let signature = env.program().function(function);
        // Only one parameter may have the attribute.
        let is_declared = signature.parameters.iter().any(|parameter| {
            env.program()
                .value_attributes(parameter.attributes)
                .flags
                .contains(ValueFlags::RETURNED)
        });
        let candidates = (0..)
            .zip(&signature.parameters)
            .filter(move |(_, parameter)| parameter.ty == signature.result && !is_declared);
        candidates.map(move |(index, _)| Position::argument(function, index))
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::Returned)
    }
}
