//! No assertion fails. The obligation is judged at the branches that lead to the failure, since the
//! call that reports it fails whenever it is reached.

use crate::plan::Failure;
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Assertion;

impl Check for Assertion {
    fn kind(&self) -> &'static str {
        "assertion"
    }

    fn description(&self) -> &'static str {
        "No assertion fails, no panic or sanitizer's trap is reached, and no function named with --fail is called."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        let (plan, body, function) =
            (point.scope.world.plan, point.scope.body, point.scope.function);
        let block = body.inst(point.inst).block;
        // No object has an abstract class, whose deleting destructor is just a trap.
        if point.program().function(function).name.ends_with(b"D0Ev")
            && body.blocks().len() == 1
            && plan.failure_at(function, point.inst) == Some(Failure::Trap)
        {
            return;
        }
        if let Some(call) = body.call(point.inst) {
            let named = plan.failure_at(function, point.inst);
            let unguarded =
                || plan.guards(function).unguarded.iter().find(|(call, _)| *call == point.inst);
            judgements.extend(match (named, point.demands.callee) {
                (Some(failure), _) => {
                    unguarded().map(|&(_, is_certain)| broken(failure, is_certain))
                }
                (None, Some(callee)) => {
                    plan.failures[callee.index()].map(|failure| broken(failure, true))
                }
                (None, None) => plan
                    .failing_signatures
                    .contains(&call.signature)
                    .then(|| broken(Failure::Named, false).cause(Cause::Call)),
            });
        } else if point.inst == body.terminator(block) {
            for guard in plan.guards(function).by_block.get(&block).into_iter().flatten() {
                let may_fail = point.taken.iter().any(|to| guard.failing.contains(to));
                let may_pass = point
                    .taken
                    .iter()
                    .any(|to| !guard.failing.contains(to) && !guard.undecided.contains(to));
                let failure = plan.failure_at(function, guard.call).expect("a guard has a failure");
                let judgement = match (may_fail, may_pass) {
                    (true, _) => broken(failure, !may_pass)
                        .cause(point.cause(point.operands()[0]))
                        .amend(|details| details.has_evidence = point.taken.len() == 1),
                    (false, true) => Judgement::proved(),
                    (false, false) => Judgement::unreachable(),
                };
                judgements.push(Judgement { place: Some(guard.call), ..judgement });
            }
        }
    }
}

fn broken(failure: Failure, is_certain: bool) -> Judgement {
    match failure {
        Failure::Assert => Judgement::broken(is_certain, "this assertion", "false"),
        Failure::Trap => Judgement::broken(is_certain, "this trap", "reached"),
        Failure::Panic(sort) => {
            Judgement::broken(is_certain, format!("this panic ({sort})"), "reached")
        }
        Failure::Named => {
            Judgement::broken(is_certain, "this call of a failing function", "reached")
        }
    }
}
