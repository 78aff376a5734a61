use tarski_ir::{Body, Constant, GepFlags, Intrinsic, Use, Value};

use super::prelude::*;
use crate::Caller;
use crate::env::{may_be_returned_into, runs_forward};
use crate::pointers::{Origin, origins, pointer_uses};

/// `noalias`. A result is null or a fresh block that nothing else points to. An argument is, in
/// every call, the only way to an object of the caller's: a slot, a fresh block or a `noalias`
/// argument, of which no copy has gone out of sight.
///
/// No other deduction reads this one, so it never rests on what follows from it.
#[derive(Debug)]
pub struct NoAlias;

/// An object with more uses than this is not searched for copies.
const MAX_USES: usize = 48;

impl Deduction<Env> for NoAlias {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        let is_open = match at {
            _ if env.value_attributes(at).flags.contains(ValueFlags::NO_ALIAS) => {
                return State::fixed(Boolean::HOLDS);
            }
            Position::Return(function, _) => env.is_exact(function),
            Position::Argument(function, ..) => {
                env.is_exact(function)
                    && !env.value_attributes(at).flags.contains(ValueFlags::BY_VALUE)
            }
            _ => at.site().is_some(),
        };
        if is_open && env.is_pointer(at) {
            State::optimistic(())
        } else {
            State::fixed(Boolean::FAILS)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        Boolean::new(match at {
            Position::Return(..) => {
                cx.all_returned_values(at, |cx, values, used| is_unshared(cx, values, used))
            }
            Position::Argument(function, ..) if may_be_returned_into(cx.world(), function) => {
                cx.blame(at, "a call may return twice, and LLVM would forward stores past it");
                false
            }
            Position::Argument(_, index, _) => {
                cx.all_call_sites(at, |cx, entry| match (entry.caller(), entry.operand(index)) {
                    (Caller::Direct(_) | Caller::Indirect(_), Some(used)) => {
                        is_unshared(cx, entry.values(), used)
                    }
                    (caller, _) => fails(
                        cx,
                        entry.values(),
                        caller.site().call,
                        "a broker may call it at any time",
                    ),
                })
            }
            Position::CallSiteArgument(site, operand) => {
                let values = cx.values(at);
                is_unshared(cx, &values, Use { user: site.call, operand })
            }
            _ => {
                let values = cx.values(at);
                cx.join_over_callees::<Self>(&values, at).is_some_and(Boolean::holds)
            }
        })
    }
}

/// Whether the operand of a `ret` or a call is the only way to its object.
fn is_unshared<'s>(cx: &mut Cx<'_, 's>, values: &Values<'s>, at: Use) -> bool {
    let (env, body, function) = (cx.world(), values.body(), values.function());
    let is_call = body.inst(at.user).op != Op::Return;
    let pointer = body.operands(at.user)[at.operand as usize];
    let stays_null = |cx: &mut Cx<'_, 's>| {
        !may_leave_null(body, pointer)
            || fails(cx, values, at.user, "an offset from null may be any address")
    };
    origins(values, pointer, |_| None).into_iter().all(|origin| {
        let root: Value = match origin {
            Origin::Constant(constant) if *env.program().constant(constant) == Constant::Poison => {
                return true;
            }
            Origin::Constant(constant)
                if values.value(constant.into()).set.as_pointer().is_null()
                    && !env.may_access_null(env.program().constant_type(constant)) =>
            {
                return stays_null(cx);
            }
            Origin::Slot(inst) if is_call => inst.into(),
            Origin::Argument(index) if is_call => match cx
                .get::<NoAlias>(Position::Argument(function, index, values.context()))
                .holds()
            {
                true => Value::argument(index),
                false => return false,
            },
            Origin::Call(call) => {
                let result = Position::CallSiteReturn(Site { caller: function, call });
                if !env.value_attributes(result).flags.contains(ValueFlags::NO_ALIAS)
                    && !cx.join_over_callees::<NoAlias>(values, result).is_some_and(Boolean::holds)
                {
                    return false;
                }
                call.into()
            }
            _ => {
                return fails(cx, values, at.user, "the pointer does not come from a fresh object");
            }
        };
        let is_nonnull = values.value(root).certain_pointer().is_nonnull;
        (is_nonnull || stays_null(cx)) && has_no_copy(cx, values, root, at)
    })
}

/// Whether a pointer comes through an offset that need not stay in bounds, or another address space.
fn may_leave_null(body: &Body, pointer: Value) -> bool {
    let (mut pending, mut seen) = (vec![pointer], rustc_hash::FxHashSet::default());
    while let Some(value) = pending.pop() {
        let Some(inst) = value.as_inst().filter(|&inst| seen.insert(inst)) else { continue };
        match body.inst(inst).op {
            _ if seen.len() > MAX_USES => return true,
            Op::Gep(gep) if body.gep(gep).flags.contains(GepFlags::IN_BOUNDS) => {
                pending.push(body.operands(inst)[0])
            }
            Op::Gep(_) | Op::AddrSpaceCast => return true,
            Op::Phi(_) | Op::Select(_) => pending.extend(body.operands(inst)),
            _ => {}
        }
    }
    false
}

fn has_no_copy<'s>(cx: &mut Cx<'_, 's>, values: &Values<'s>, root: Value, at: Use) -> bool {
    let (env, body, cfg) = (cx.world(), values.body(), values.body().cfg());
    let is_call = body.inst(at.user).op != Op::Return;
    let order = |inst: InstId| (cfg.rank(body.inst(inst).block), inst);
    let comes_too_late = |inst: InstId| {
        // `llvm.localescape` and its like hold for the whole of the frame's life.
        let site = Site { caller: values.function(), call: inst };
        let is_timeless =
            body.call(inst).is_some() && env.intrinsic(site) == Some(Intrinsic::Delicate);
        is_call && !is_timeless && order(inst) >= order(at.user) && runs_forward(env, site.caller)
    };
    let mut count = 0;
    pointer_uses(cx, values, root, |cx, used, how| {
        count += 1;
        let is_copied = match how {
            _ if count > MAX_USES => {
                return fails_with(
                    cx,
                    values,
                    used.user,
                    "the search reached its limit",
                    Cause::Limit,
                );
            }
            _ if used.user == at.user && used != at => {
                return fails(
                    cx,
                    values,
                    used.user,
                    "another operand may point into the same object",
                );
            }
            _ => how.leaks(env),
        };
        !is_copied
            || comes_too_late(used.user)
            || fails_with(cx, values, used.user, "a copy of it goes out of sight", Fault::Copies)
    })
}

impl BuiltIn for NoAlias {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoAlias,
        about: About::PassedPointer,
        fails: "may alias another pointer",
        is_expected: true,
    };
    const BASIS: &str = "no other copy of it is in reach";
    const STAGE: Stage = Stage::Guarantees;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NoAlias {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointers(env, function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoAlias)
    }
}
