//! No branch, address or argument depends on memory that was never written. Copying such memory is no
//! fault, and neither is computing with it.

use tarski_ir::{FunctionId, Op, Site};

use crate::demands::Mode;
use crate::state::{Lost, Undefined};
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Uninitialized;

impl Check for Uninitialized {
    fn kind(&self) -> &'static str {
        "uninitialized"
    }

    fn description(&self) -> &'static str {
        "No branch, address or argument depends on memory that was never written."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        for &(value, role) in &point.demands.initialized {
            let val = point.get(value);
            let judgement = if val.is_impossible() {
                Judgement::unreachable()
            } else {
                judge(point, val.undefined, val.cause, || format!("this {role}"))
            };
            judgements.push(Judgement { is_trivial: point.is_plain(value), ..judgement });
        }
        for &value in &point.demands.initialized_if_used {
            let val = point.get(value);
            let judgement =
                judge(point, val.undefined.uncertain(), val.cause, || "this address".into());
            judgements.push(Judgement { is_trivial: point.is_plain(value), ..judgement });
        }
        for access in point.demands.accesses.iter().filter(|it| it.mode == Mode::Inspect) {
            let val = point.scope.address(point.state, access.pointer);
            let Some(pointer) = val.as_pointer() else {
                judgements.push(Judgement::unreachable());
                continue;
            };
            let byte = point.state.load_bytes(
                point.scope.world,
                pointer,
                access.lengths,
                &mut Lost::new(),
            );
            let undefined = access.scan.map_or(byte.undefined, |scan| scan.undefined);
            let undefined = if access.happens().1 { undefined } else { undefined.uncertain() };
            let subject = || format!("the data of {}", point.action(access));
            judgements.push(judge(point, undefined, byte.cause.max(val.cause), subject));
        }
    }
}

fn judge(
    point: &Point,
    undefined: Undefined,
    cause: Cause,
    subject: impl FnOnce() -> String,
) -> Judgement {
    if !undefined.is_possible() {
        return Judgement::proved();
    }
    let judgement =
        Judgement::broken(undefined.is_certain(), subject(), "uninitialised").cause(cause);
    let Some(origin) = undefined.origin else { return judgement };
    let owner: FunctionId = origin.caller;
    let body = point.scope.env.body(owner);
    let never =
        if undefined.is_certain() { "is never written" } else { "is not written on every path" };
    if !matches!(body.inst(origin.call).op, Op::Alloca { .. }) {
        return judgement
            .label(format!("it comes from a block that {never}"))
            .note(origin, "the block is allocated here")
            .evidence(true);
    }
    // A variable in a register is a load from a slot that stands for its first value.
    let loads = body
        .users(origin.call.into())
        .iter()
        .filter(|it| matches!(body.inst(it.user).op, Op::Load(..)));
    let sites =
        [origin].into_iter().chain(loads.take(1).map(|it| Site { caller: owner, call: it.user }));
    let name = sites
        .filter_map(|it| point.variable_at(it))
        .next()
        .map_or("a variable".into(), |it| format!("`{it}`"));
    judgement
        .label(format!("it comes from {name}, which {never}"))
        .note(origin, format!("{name} is declared here"))
        .evidence(true)
}
