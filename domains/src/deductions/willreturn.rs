use tarski_ir::Access;

use super::prelude::*;
use super::{Memory, NoRecurse, NoSync, loops};

/// `willreturn`: the function or call comes back, by returning or unwinding.
///
/// It is proved by induction on the call graph: a callee's answer counts only if the callee is
/// deeper, or if the caller is on no cycle. A `mustprogress` function that has no way to make
/// progress must end, whatever its own loops and calls to itself are, if its other callees do.
#[derive(Debug)]
pub struct WillReturn;

impl Deduction<Env> for WillReturn {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        flag_state(env, at, FunctionFlags::WILL_RETURN)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let (env, values) = (cx.world(), cx.values(at));
        let (function, own) = (scope(at), Position::function(scope(at)));
        if let Some(site) = at.site() {
            return Boolean::new(
                !env.is_volatile_transfer(site)
                    && call_has::<Self>(cx, &values, site.call, FunctionFlags::WILL_RETURN),
            );
        }
        let must_end = |cx: &mut Cx| {
            env.function_attributes(function).flags.contains(FunctionFlags::MUST_PROGRESS)
                && !cx.get::<Memory>(own).anywhere().contains(Access::WRITE)
                && cx.get::<NoSync>(own).holds()
        };
        let steps_end =
            cx.all_instructions(at, |cx, values, inst| match values.body().inst(inst).op {
                Op::Call(_) | Op::Invoke(_) => {
                    let site = Site { caller: function, call: inst };
                    if env.is_volatile_transfer(site)
                        || env.call_flags(site).contains(FunctionFlags::RETURNS_TWICE)
                    {
                        return fails(cx, values, inst, "a call is volatile or may return twice");
                    }
                    let is_founded = |&callee: &FunctionId| {
                        env.descends(function, callee) || !env.is_exact(callee)
                    };
                    call_has::<Self>(cx, values, inst, FunctionFlags::WILL_RETURN)
                        && (env.call_flags(site).contains(FunctionFlags::WILL_RETURN)
                            || values
                                .callees(inst)
                                .is_some_and(|callees| callees.iter().all(is_founded))
                            || env.program().callee(site) == Some(function) && must_end(cx)
                            || cx.get::<NoRecurse>(own).holds()
                            || fails(cx, values, inst, "it may recurse without end"))
                }
                op if env.may_trap(op) => {
                    fails(cx, values, inst, "a volatile access need not be got past")
                }
                Op::Unknown | Op::UnknownTerminator => unmodelled(cx, values, inst),
                _ => true,
            });
        Boolean::new(
            steps_end
                && loops::unbounded_loops(env, &values).next().is_none_or(|head| {
                    let inst = values.body().first(head);
                    must_end(cx) || fails(cx, &values, inst, "no bound is known for this loop")
                }),
        )
    }
}

/// `mustprogress`, which a function that will return has.
///
/// Callers that must progress do not show it: an endless loop in a callee without it is defined.
#[derive(Debug)]
pub struct MustProgress;

impl Deduction<Env> for MustProgress {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        flag_state(env, at, FunctionFlags::MUST_PROGRESS)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        cx.require::<WillReturn>(at)
    }
}

impl BuiltIn for WillReturn {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::WillReturn,
        about: About::Code,
        fails: "may never come back",
        is_expected: true,
    };
    const BASIS: &str = "it has no loop or recursion that could go on for ever";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for WillReturn {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::WillReturn)
    }
}

impl BuiltIn for MustProgress {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::MustProgress,
        about: About::Code,
        fails: "may run for ever with no effect",
        is_expected: true,
    };
    const BASIS: &str = "what comes back makes progress";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for MustProgress {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::MustProgress)
    }
}
