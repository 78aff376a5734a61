//! Asks the relations between values about what the walks have left unknown.

use tarski_domains::Goal;
use tarski_ir::{FunctionId, InstId};

use crate::plan::Plan;
use crate::records::Record;
use crate::{Judgement, Verdict};

/// An obligation as the relations can judge it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub goal: Goal,
    /// Whether the instruction fails wherever the goal does.
    pub is_decisive: bool,
}

impl Judgement {
    pub(crate) fn asking(self, goal: Goal, is_decisive: bool) -> Self {
        Self { question: Some(Question { goal, is_decisive }), ..self }
    }
}

pub(crate) fn settle(plan: &Plan, function: FunctionId, records: &mut [(InstId, Record)]) {
    let Some(prover) = &plan.prover else { return };
    let open = records.iter_mut().filter(|(_, it)| it.judgement.verdict == Verdict::Unknown);
    let (goals, judgements): (Vec<_>, Vec<_>) = open
        .filter_map(|(inst, it)| Some(((*inst, it.judgement.question?.goal), &mut it.judgement)))
        .unzip();
    for (holds, judgement) in prover.prove(function, &goals).into_iter().zip(judgements) {
        match holds {
            Some(true) => judgement.verdict = Verdict::Proved,
            Some(false) if judgement.question.is_some_and(|it| it.is_decisive) => {
                judgement.verdict = Verdict::Fails;
                judgement.details.iter_mut().for_each(|details| details.has_evidence = true);
            }
            _ => {}
        }
    }
}
