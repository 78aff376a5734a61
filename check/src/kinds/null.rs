//! What is dereferenced, called or declared `nonnull` is not null.

use tarski_ir::Value;
use tarski_solver::Calls;

use crate::state::{Base, Origin, Pointer};
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Null;

impl Check for Null {
    fn kind(&self) -> &'static str {
        "null"
    }

    fn description(&self) -> &'static str {
        "What is dereferenced or called is not null."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        let accesses = point.demands.accesses.iter().filter(|it| !it.is_optional);
        for access in accesses.clone().filter(|it| point.scope.is_null_invalid(it.pointer)) {
            // The offset of a field does not save an access whose base is null.
            let judgement = match point.get(access.pointer).as_pointer() {
                Some(it)
                    if access.happens().0
                        && (it.may_be_null() || it.targets.iter().any(|it| it.base.is_null())) =>
                {
                    let is_certain = access.happens().1
                        && it.unknown.is_none()
                        && it.targets.iter().all(|it| it.base.is_null());
                    explain(
                        point,
                        access.pointer,
                        it,
                        Judgement::broken(is_certain, point.action(access), "through null"),
                    )
                }
                Some(_) => Judgement::proved(),
                None => Judgement::unreachable(),
            };
            judgements.push(point.of_access(access, judgement));
        }
        for &(value, role) in &point.demands.nonnull {
            if point.scope.is_null_invalid(value)
                && accesses.clone().any(|it| it.pointer == value && it.happens().1)
            {
                continue;
            }
            let judgement = match point.get(value).as_pointer() {
                Some(it) if it.may_be_null() => {
                    let is_certain = it.is_null() && point.is_initialized(value);
                    explain(
                        point,
                        value,
                        it,
                        Judgement::broken(is_certain, format!("this `nonnull` {role}"), "null"),
                    )
                }
                None if point.is_initialized(value) => Judgement::unreachable(),
                _ => Judgement::proved(),
            };
            judgements.push(Judgement { is_trivial: point.is_plain(value), ..judgement });
        }
    }
}

fn explain(point: &Point, value: Value, pointer: &Pointer, judgement: Judgement) -> Judgement {
    let name = point.name_or(point.root(value).0, "the pointer");
    let has_null = pointer.targets.iter().any(|it| it.base.is_null());
    let label = match () {
        _ if judgement.verdict == crate::Verdict::Fails => format!("{name} is null"),
        _ if has_null => format!("{name} is null on some paths"),
        _ => format!("{name} has not been tested"),
    };
    let judgement = judgement.label(label).evidence(has_null).cause(point.cause(value));
    let failed = pointer.targets.iter().find_map(|target| match target.base {
        Base::Failed(id) if let Origin::Block(site) = id.origin => Some(site),
        _ => None,
    });
    match failed {
        Some(site) => {
            let cause = point.program().callee(site).map_or(Cause::Call, Cause::Allocation);
            judgement.note(site, "this allocation gives null if it fails").cause(cause)
        }
        None => judgement,
    }
}
