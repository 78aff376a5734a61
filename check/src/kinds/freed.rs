//! An object is alive when it is used, and what is freed is the start of a block.

use tarski_ir::{Intrinsic, Op, Site};
use tarski_lattice::{Int, IntDomain};
use tarski_solver::Calls;

use super::words::span;
use crate::demands::{Access, Mode};
use crate::library::Heap;
use crate::state::{Base, Life, Origin, Pointer, WORD};
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Freed;

impl Check for Freed {
    fn kind(&self) -> &'static str {
        "freed"
    }

    fn description(&self) -> &'static str {
        "An object is alive when it is used, and a block is freed once and by its start."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        for access in point.demands.accesses.iter().filter(|it| it.mode != Mode::Call) {
            judgements.push(point.of_access(access, point.judge_address(access, judge)));
        }
    }
}

fn judge(point: &Point, access: &Access, pointer: &Pointer) -> Judgement {
    let is_free = access.mode == Mode::Free;
    // Freeing null is allowed. Where its own allocation failed, though, the block was not freed before.
    let is_skipped = |base| access.is_optional && matches!(base, Base::Null | Base::Failed(_));
    let mut may_pass = !access.happens().1
        || pointer
            .targets
            .iter()
            .any(|it| is_skipped(it.base) && it.offset.contains(Int::new(WORD, 0)));
    let (mut ending, mut invalid, mut is_unseen) = (None, None, false);
    for target in &pointer.targets {
        match target.base {
            Base::Dangling(origin, at) => ending = Some((Some(origin), at)),
            Base::Object(id) if let Some(object) = point.state.object(point.scope.world, id) => {
                let is_block = matches!(id.origin, Origin::Block(_));
                let may_be_start = is_block && target.offset.contains(Int::new(WORD, 0));
                may_pass |= object.may_be_alive && (!is_free || may_be_start);
                ending = ending.or(object.ending.map(|at| (Some(id.origin), at)));
                if is_free && !(is_block && target.exact_offset() == Some(0)) {
                    invalid = Some(format!(
                        "the offset is {}, in {}",
                        span(&target.offset),
                        point.object_name(id.origin)
                    ));
                }
            }
            Base::Function(_) if !is_free => may_pass = true,
            Base::Function(_) => invalid = Some("it is the address of a function".into()),
            base if base.is_null() && access.is_optional && target.exact_offset() != Some(0) => {
                invalid = Some("it is null plus an offset".into());
            }
            _ => {}
        }
    }
    if let Some(unknown) = pointer.unknown {
        match unknown.life {
            Life::Freed(at) => ending = Some((None, at)),
            life => (may_pass, is_unseen) = (true, is_free || life == Life::Unknown),
        }
        may_pass |= access.is_optional && !unknown.is_nonnull;
    }
    if let Some(label) = invalid {
        return Judgement::broken(!may_pass, "this free", "of what is not the start of a block")
            .label(label)
            .evidence(true);
    }
    match ending {
        Some((origin, at)) => ended(point, access, !may_pass, origin, at),
        None if is_unseen => {
            let fault =
                if is_free { "of what is no live block" } else { "of an object that has ended" };
            Judgement::unknown(point.action(access), fault).label("the object is not known")
        }
        None if may_pass => Judgement::proved(),
        None => Judgement::unreachable(),
    }
}

fn ended(
    point: &Point,
    access: &Access,
    is_certain: bool,
    origin: Option<Origin>,
    at: Site,
) -> Judgement {
    let (plan, callee) = (point.scope.world.plan, point.program().callee(at));
    let is_heap = matches!(origin, None | Some(Origin::Block(_)));
    let name = origin.map_or_else(|| "a block".into(), |it| point.object_name(it));
    let fault = match access.mode {
        Mode::Free if is_heap => "of a block that is already freed".into(),
        _ if is_heap => "of a block that is freed".into(),
        _ => format!("of {name} after its lifetime"),
    };
    let mut judgement = Judgement::broken(is_certain, point.action(access), fault);
    if let Some(origin) = origin {
        judgement = point.with_origin(judgement, origin);
    }
    let is_marker = callee.is_some_and(|it| {
        matches!(
            point.program().function(it).intrinsic,
            Some(Intrinsic::Lifetime | Intrinsic::Delicate)
        )
    });
    let note = match plan.env.body(at.caller).inst(at.call).op {
        Op::Alloca { .. } => return judgement.label("its lifetime has not started"),
        _ if is_heap && callee.is_some_and(|it| Heap::of(plan, at, it).is_some()) => {
            "it is freed here"
        }
        _ if is_heap && !is_certain => {
            return judgement.note(at, "it may be freed in here").cause(Cause::Freeing);
        }
        _ if is_heap => "it is freed here",
        _ if is_marker => "its scope ends here",
        _ => "its function is left here",
    };
    judgement.note(at, note).evidence(true)
}
