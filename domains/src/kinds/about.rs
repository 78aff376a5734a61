//! Where a built-in kind of fact can be asked about.

use tarski_ir::{InstId, Op, Position, Site, TypeKind};
use tarski_solver::Calls;

use crate::Env;

/// The positions that a kind of fact can be about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum About {
    /// A function or a call.
    Code,
    CodeOrOperand,
    /// A function or an instruction.
    Place,
    Instruction,
    /// A function, its result or an instruction.
    Passage,
    Value,
    Integer,
    Float,
    Pointer,
    /// A pointer that crosses a call, in either direction.
    PassedPointer,
    /// A pointer that a function has, other than the one that it returns.
    UsedPointer,
    /// A parameter, or an operand of a call.
    Parameter,
    Store,
    Allocation,
    IndirectCall,
}

/// The instruction that a position is, or is the result of.
pub(crate) fn instruction(at: Position) -> Option<InstId> {
    match at {
        Position::Floating(Some(_), value, _) => value.as_inst(),
        _ => at.site().map(|site| site.call),
    }
}

impl About {
    pub fn covers(self, env: &Env, at: Position) -> bool {
        let Some(function) = at.scope() else { return false };
        let ty = env.type_at(at).map(|ty| env.program().ty(ty));
        let is_operand = matches!(at, Position::Argument(..) | Position::CallSiteArgument(..));
        let op =
            instruction(at).filter(|_| !is_operand).map(|inst| env.body(function).inst(inst).op);
        let site = instruction(at)
            .filter(|_| op.and_then(Op::call).is_some())
            .map(|call| Site { caller: function, call });
        match self {
            Self::Code => matches!(at, Position::Function(..) | Position::CallSite(_)),
            Self::CodeOrOperand => Self::Code.covers(env, at) || is_operand && env.is_pointer(at),
            Self::Place => matches!(at, Position::Function(..)) || op.is_some(),
            Self::Passage => Self::Place.covers(env, at) || matches!(at, Position::Return(..)),
            Self::Instruction => op.is_some(),
            Self::Value => {
                ty.is_some_and(|ty| !matches!(ty.kind, TypeKind::Void | TypeKind::Opaque))
            }
            Self::Integer => ty.is_some_and(|ty| ty.int_width().is_some()),
            Self::Float => ty.is_some_and(|ty| matches!(ty.kind, TypeKind::Float(_))),
            Self::Pointer => env.is_pointer(at),
            Self::PassedPointer => env.is_pointer(at) && !matches!(at, Position::Floating(..)),
            Self::UsedPointer => env.is_pointer(at) && !matches!(at, Position::Return(..)),
            Self::Parameter => {
                is_operand
                    && (at.site().is_some()
                        || env.type_at(Position::returned(function)) == env.type_at(at))
            }
            Self::Store => matches!(op, Some(Op::Store(_))),
            Self::Allocation => {
                matches!(at, Position::CallSite(site) if env.allocation(site).is_some())
            }
            Self::IndirectCall => site.is_some_and(|site| {
                env.program().callee(site).is_none() && matches!(at, Position::CallSite(_))
            }),
        }
    }
}
