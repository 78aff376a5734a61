//! A divisor is not zero.

use tarski_domains::Goal;
use tarski_ir::Op;
use tarski_lattice::{BinaryOp, Int, IntDomain};

use super::words::{is_bounded, span};
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Division;

impl Check for Division {
    fn kind(&self) -> &'static str {
        "division"
    }

    fn description(&self) -> &'static str {
        "A divisor is not zero."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        use BinaryOp::{SDiv, SRem, UDiv, URem};
        let (Op::Binary(UDiv | SDiv | URem | SRem, _), &[_, divisor]) =
            (point.op(), point.operands())
        else {
            return;
        };
        judgements.push(match point.integers(divisor) {
            Some(members) if members.is_empty(members.width()) => Judgement::unreachable(),
            Some(members) if !members.contains(Int::new(members.width(), 0)) => Judgement::proved(),
            Some(members) => {
                Judgement::broken(members.as_constant().is_some(), "this divisor", "zero")
                    .label(format!("{} is {}", point.name_or(divisor, "it"), span(&members)))
                    .evidence(is_bounded(&members))
                    .cause(point.cause(divisor))
                    .asking(Goal::NonZero(divisor), true)
            }
            None => Judgement::unknown("this divisor", "zero").cause(Cause::Operation),
        });
    }
}
