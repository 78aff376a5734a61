//! Follows a pointer backwards, to the values that it is based on.

use smallvec::SmallVec;
use tarski_ir::{ConstId, InstId, Op, Use, Value, ValueKind};

use crate::Values;

/// How many merged values are looked through.
const MAX_MERGED: usize = 32;
/// How many offsets are followed one by one, before a table of the whole function is worth making.
const SHORT_CHAIN: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Argument(u32),
    Constant(ConstId),
    Slot(InstId),
    Call(InstId),
    Unknown,
}

/// The origins of a pointer, along live edges. A call that gives back an operand is looked through
/// if `returned` says which.
#[inline]
pub(crate) fn origins(
    values: &Values,
    pointer: Value,
    mut returned: impl FnMut(InstId) -> Option<u32>,
) -> SmallVec<[Origin; 4]> {
    let body = values.body();
    let mut found = SmallVec::new();
    let mut queue: SmallVec<[Value; 8]> = smallvec::smallvec![pointer];
    let (mut next, mut steps) = (0, 0);
    while let Some(mut value) = queue.get(next).copied() {
        next += 1;
        let origin = loop {
            let inst = match value.kind() {
                ValueKind::Argument(index) => break Some(Origin::Argument(index)),
                ValueKind::Const(constant) => break Some(Origin::Constant(constant)),
                ValueKind::Inst(inst) if !values.is_live(inst) => break None,
                ValueKind::Inst(inst) => inst,
            };
            let operands = body.operands(inst);
            match body.inst(inst).op {
                Op::Gep(_) | Op::AddrSpaceCast => {
                    steps += 1;
                    let is_long =
                        steps > SHORT_CHAIN && body.cfg().is_reachable(body.inst(inst).block);
                    value = if is_long { body.base_of(inst) } else { operands[0] };
                }
                Op::Alloca { .. } => break Some(Origin::Slot(inst)),
                Op::Call(_) | Op::Invoke(_) => match returned(inst) {
                    Some(index) => value = operands[index as usize],
                    None => break Some(Origin::Call(inst)),
                },
                op @ (Op::Phi(_) | Op::Select(_)) => {
                    for operand in u32::from(matches!(op, Op::Select(_)))..operands.len() as u32 {
                        if queue.len() > MAX_MERGED {
                            return smallvec::smallvec![Origin::Unknown];
                        }
                        if values.is_use_live(Use { user: inst, operand })
                            && !queue.contains(&operands[operand as usize])
                        {
                            queue.push(operands[operand as usize]);
                        }
                    }
                    break None;
                }
                _ => break Some(Origin::Unknown),
            }
        };
        found.extend(origin.filter(|origin| !found.contains(origin)));
    }
    found
}
