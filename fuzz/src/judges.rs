//! Where the interpreter judges each kind of fact. A fact that stands anywhere else is refused, since
//! no run could refute it.

use tarski_ir::{Body, Claim, ClaimKind, InstId, Op};

use crate::promise::Subject;

/// Whether runs test a claim about part of a function, or of one of its instructions.
pub fn is_judged(claim: &Claim, inst: Option<(&Body, InstId)>, subject: Subject) -> bool {
    use ClaimKind::*;
    let op = inst.map(|(body, inst)| body.inst(inst).op);
    let is_call = op.is_some_and(|op| op.call().is_some());
    let (is_whole, has_frame) = (subject == Subject::Whole, is_call || op.is_none());
    let is_argument = matches!(subject, Subject::Argument(_));
    let Some(kind) = claim.built_in_kind() else { return !is_whole };
    match kind {
        // `Machine::reach`, and each edge as it is taken.
        Liveness if matches!(claim, Claim::DeadEdge(_)) => {
            is_whole
                && inst.is_some_and(|(body, it)| body.blocks().any(|of| body.terminator(of) == it))
        }
        Liveness | UndefinedBehaviour => is_whole,
        // The bytes that a store writes carry its promise.
        DeadStore => is_whole && matches!(op, Some(Op::Store(_))),
        // `Machine::judge_call`
        NoReturn | NoUnwind | NoSync | NoRecurse | WillReturn | MustProgress | Memory => {
            is_whole && has_frame
        }
        NoFree => has_frame && subject != Subject::Result,
        Returned | Captures | Access => has_frame && is_argument,
        NoAlias => has_frame && !is_whole,
        Targets => is_call && is_whole,
        HeapToStack => is_call && subject == Subject::Result,
        // `Machine::relate`
        Relation => is_whole || subject == Subject::Result && op.is_none(),
        // `Machine::vet`
        NonNull | Align | Dereferenceable | NoUndef | NoFloatClass | Range | Values | KnownBits
        | Congruence | Constant | Objects => !is_whole,
    }
}
