//! A shift is by less than the width of its type.

use tarski_domains::Goal;
use tarski_ir::Op;
use tarski_lattice::{BinaryOp, IntDomain};

use super::words::{is_bounded, span};
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Shift;

impl Check for Shift {
    fn kind(&self) -> &'static str {
        "shift"
    }

    fn description(&self) -> &'static str {
        "A shift is by less than the width of its type."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        use BinaryOp::{AShr, LShr, SShlSat, Shl, UShlSat};
        let (Op::Binary(Shl | LShr | AShr | UShlSat | SShlSat, _), &[_, amount]) =
            (point.op(), point.operands())
        else {
            return;
        };
        let Some(members) = point.integers(amount) else {
            return judgements
                .push(Judgement::unknown("this shift", "too wide").cause(Cause::Operation));
        };
        let (width, (least, most)) = (members.width(), members.unsigned_bounds());
        judgements.push(if members.is_empty(width) || most < width.into() {
            Judgement::proved()
        } else {
            let is_certain = least >= width.into() && point.is_decisive(&[amount]);
            Judgement::broken(is_certain, "this shift", "too wide")
                .label(format!("it is by {}, in {width} bits", span(&members)))
                .evidence(is_bounded(&members))
                .cause(point.cause(amount))
                .asking(Goal::Below(amount, width.into()), point.is_decisive(&[amount]))
        });
    }
}
