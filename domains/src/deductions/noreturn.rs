use super::prelude::*;

/// `noreturn`: no `ret` is live. The function may still unwind.
#[derive(Debug)]
pub struct NoReturn;

impl Deduction<Env> for NoReturn {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        flag_state(env, at, FunctionFlags::NO_RETURN)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let values = cx.values(at);
        Boolean::new(match at.site() {
            Some(site) => call_has::<Self>(cx, &values, site.call, FunctionFlags::NO_RETURN),
            None => values.live_returns().all(|inst| fails(cx, &values, inst, "it returns")),
        })
    }
}

impl BuiltIn for NoReturn {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoReturn,
        about: About::Code,
        fails: "may return",
        is_expected: false,
    };
    const BASIS: &str = "no return is ever reached";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NoReturn {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoReturn)
    }
}
