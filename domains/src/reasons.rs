//! The reasons that rules give where they apply, and that explanations act on.

use tarski_solver::Reason;

/// The sorts of thing that lose a fact.
///
/// A rule names one with [`Cx::blame_with`](tarski_solver::Cx::blame_with), or in
/// [`Deduction::why_given`](tarski_solver::Deduction::why_given).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// An instruction does what the fact would rule out, or may do so.
    Instruction,
    /// A value is loaded from memory whose contents are not followed.
    Load,
    /// A call goes through a pointer whose targets are not known.
    IndirectCall,
    /// An operation or intrinsic is not modelled.
    Unmodelled,
    /// A function has no body, and its declaration says no more.
    Declaration,
    /// The linker may take another definition of a function.
    Replaceable,
    /// A function's body is not analysed: it is `optnone`, `naked` or a coroutine.
    Unanalyzed,
    /// Other modules may call a function, or write a global.
    Exported,
    /// The address of a function or object goes where it is not followed.
    Escape,
    /// Values meet that have too little in common.
    Merge,
    /// A value kept changing round a loop or a recursion.
    Widening,
    /// The fact fell at an input that later got better.
    Premature,
    /// A set or a search grew past its limit.
    Limit,
    /// The run was stopped before the fact was settled.
    Stopped,
    /// A deduction gives the fact up, and [blames](tarski_solver::Cx::blame) nothing.
    Rule,
    /// The fact was never solved.
    Unasked,
}

impl Cause {
    /// What commands and JSON call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Instruction => "instruction",
            Self::Load => "load",
            Self::IndirectCall => "indirect-call",
            Self::Unmodelled => "unmodelled",
            Self::Declaration => "declaration",
            Self::Replaceable => "replaceable",
            Self::Unanalyzed => "unanalyzed",
            Self::Exported => "exported",
            Self::Escape => "escape",
            Self::Merge => "merge",
            Self::Widening => "widening",
            Self::Premature => "premature",
            Self::Limit => "limit",
            Self::Stopped => "stopped",
            Self::Rule => "rule",
            Self::Unasked => "unasked",
        }
    }
}

impl Reason for Cause {}

/// A blame of which an explanation can say more than its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The instruction reads or writes memory.
    Accesses,
    /// The instruction makes a copy of the pointer, as a store does.
    Copies,
    /// The instruction loads the value.
    Loads,
    /// The state of a flow starts here.
    Starts,
    /// The state of a flow gets worse here.
    Changes,
    /// The callers of the function are not all known.
    UnseenCallers,
}

impl Fault {
    pub fn cause(self) -> Cause {
        match self {
            Self::Accesses | Self::Copies | Self::Starts | Self::Changes => Cause::Instruction,
            Self::Loads => Cause::Load,
            Self::UnseenCallers => Cause::Escape,
        }
    }
}

impl Reason for Fault {}

/// Why a rule looks at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Via {
    /// It reads a fact of a callee: of the function, a parameter or the result.
    Callee,
    /// The call enters the function.
    Entry,
    /// The instruction returns from the function.
    Return,
    /// It reads the state of a flow at the other end of an edge.
    Edge,
    /// It carries the state of a flow across the instruction.
    Transfer,
}

impl Reason for Via {}
