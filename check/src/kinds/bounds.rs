//! An access lies inside its object, given that its pointer is not null and that the object is alive.

use tarski_domains::Goal;
use tarski_lattice::IntDomain;

use super::words::{bytes, is_bounded, span};
use crate::demands::Access;
use crate::state::{Base, END, Life, Origin, Pointer, WORD};
use crate::{Check, Judgement, Point, Verdict};

pub(super) struct Bounds;

impl Check for Bounds {
    fn kind(&self) -> &'static str {
        "bounds"
    }

    fn description(&self) -> &'static str {
        "An access lies inside its object."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        for access in point.demands.accesses.iter().filter(|it| it.has_bytes()) {
            let judgement = point.judge_address(access, judge);
            let judgement = judgement.amend(|it| it.cause = it.cause.max(access.cause));
            judgements.push(point.of_access(access, with_goal(access, judgement)));
        }
    }
}

/// Relations can speak of an access whose length is a constant or an operand.
fn with_goal(access: &Access, judgement: Judgement) -> Judgement {
    let goal = match access.count {
        _ if access.scan.is_some() || judgement.verdict < Verdict::Unknown => return judgement,
        Some(count) => Goal::Inside(access.pointer, 1, Some(count)),
        None if access.lengths.1 < END => Goal::Inside(access.pointer, access.lengths.1, None),
        None => return judgement,
    };
    let is_exact = access.count.is_some() || access.lengths.0 == access.lengths.1;
    judgement.asking(goal, is_exact && !access.is_optional)
}

fn judge(point: &Point, access: &Access, pointer: &Pointer) -> Judgement {
    let (least, most) = access.lengths;
    let unknown =
        pointer.unknown.filter(|it| !matches!(it.life, Life::Freed(_)) || !access.happens().1);
    let is_skipped = !access.happens().1 || access.is_optional && pointer.may_be_null();
    let mut may_fit = unknown.is_some() || is_skipped;
    let mut may_miss = unknown.is_some_and(|it| it.start > 0 || i128::from(it.end) < most.into());
    let mut witness = None;
    may_miss |= pointer.targets.iter().any(|it| matches!(it.base, Base::Function(_)));
    for (id, offsets) in pointer.objects() {
        let Some(object) = point.state.object(point.scope.world, id).filter(|it| it.may_be_alive)
        else {
            continue;
        };
        let fits = !object.fitting(offsets, least).is_empty(WORD);
        let misses = offsets.unsigned_bounds().1 + u128::from(most) > object.sizes().0.into();
        (may_fit, may_miss) = (may_fit || fits, may_miss || misses);
        if misses || witness.is_none() && access.scan.is_some() {
            witness = Some((id, offsets, object, fits));
        }
    }
    may_miss &=
        !access.count.is_some_and(|count| point.scope.is_whole_block(access.pointer, count));
    let is_first_byte = may_miss;
    if let Some(scan) = access.scan {
        (may_fit, may_miss) =
            (may_fit && scan.may_end_inside || is_skipped, may_miss || scan.may_run_out);
    }
    if !may_miss {
        return if may_fit { Judgement::proved() } else { Judgement::unreachable() };
    }
    let judgement = Judgement::broken(!may_fit, point.action(access), "outside its object");
    let Some((id, offsets, object, fits)) = witness else {
        return judgement.label("the size of the object is not known");
    };
    let (name, size) = (point.object_name(id.origin), bytes(object.sizes()));
    let label = match span(offsets) {
        _ if !is_first_byte => format!("no zero is known to end the string in {name} of {size}"),
        offsets => format!("the offset is {offsets}, in {name} of {size}"),
    };
    let is_set = is_first_byte
        && is_bounded(offsets)
        && most < 1 << 24
        && object.size.as_constant().is_some();
    let origin = object.moved_at.map_or(id.origin, Origin::Block);
    point.with_origin(judgement.label(label).cause(object.cause).evidence(is_set || !fits), origin)
}
