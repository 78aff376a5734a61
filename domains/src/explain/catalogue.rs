//! What each built-in kind of fact is about, and the words for it.

use tarski_ir::{InstId, Op, Position, Site, TypeKind};
use tarski_solver::Calls;

use crate::Env;

/// The positions that a kind of fact can be about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum About {
    /// A function or a call.
    Code,
    CodeOrOperand,
    /// A function or an instruction.
    Place,
    Instruction,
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

pub(super) struct Wording {
    pub kind: &'static str,
    pub about: About,
    /// What is said of a position where nothing is known.
    pub fails: &'static str,
    /// What the fact rests on, apart from other facts.
    pub basis: &'static str,
}

const fn entry(
    kind: &'static str,
    about: About,
    fails: &'static str,
    basis: &'static str,
) -> Wording {
    Wording { kind, about, fails, basis }
}

const SHOWN: &str = "its source, or an access that must run, shows that";

#[rustfmt::skip]
const CATALOGUE: &[Wording] = &[
    entry("noreturn", About::Code, "may return", "no return is ever reached"),
    entry("nounwind", About::Code, "may unwind", "none of its own instructions lets an exception out"),
    entry("nosync", About::Code, "may synchronise with other threads", "it has no volatile or ordered access of its own"),
    entry("nofree", About::CodeOrOperand, "may free memory", "none of its own instructions frees it"),
    entry("norecurse", About::Code, "may recurse", "it lies on no cycle of live calls"),
    entry("memory", About::Code, "may read and write any memory", "its own accesses stay within that"),
    entry("willreturn", About::Code, "may never come back", "it has no loop or recursion that could go on for ever"),
    entry("mustprogress", About::Code, "may run for ever with no effect", "what comes back makes progress"),
    entry("returned", About::Parameter, "may differ from the result", "every live return gives it back"),
    entry("captures", About::UsedPointer, "may be captured", "its own uses keep no more of it than that"),
    entry("access", About::UsedPointer, "may be read and written through", "its own uses do no more than that"),
    entry("noundef", About::Value, "may be undef or poison", "a use that must run would be undefined otherwise"),
    entry("nonnull", About::Pointer, "may be null", SHOWN),
    entry("align", About::Pointer, "has no known alignment", SHOWN),
    entry("dereferenceable", About::Pointer, "is not known to be dereferenceable", SHOWN),
    entry("noalias", About::PassedPointer, "may alias another pointer", "no other copy of it is in reach"),
    entry("dead-store", About::Store, "stores what may be read", "no load that stays in the program reads it"),
    entry("heap-to-stack", About::Allocation, "must stay on the heap", "it is small, made once, and does not escape"),
    entry("liveness", About::Place, "may be reached", ""),
    entry("undefined-behaviour", About::Instruction, "is not known to be undefined behaviour", ""),
    entry("constant", About::Value, "is not a known constant", ""),
    entry("range", About::Integer, "has no known range", ""),
    entry("values", About::Integer, "is not one of a few known values", ""),
    entry("known-bits", About::Integer, "has no known bits", ""),
    entry("congruence", About::Integer, "leaves no known remainder", ""),
    entry("nofpclass", About::Float, "may be any floating-point number", ""),
    entry("objects", About::Pointer, "may point into any object", ""),
    entry("targets", About::IndirectCall, "may go to any function", ""),
];

pub(super) fn find(kind: &str) -> Option<&'static Wording> {
    CATALOGUE.iter().find(|entry| entry.kind == kind)
}

/// The instruction that a position is, or is the result of.
pub(super) fn instruction(at: Position) -> Option<InstId> {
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
