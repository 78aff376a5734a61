//! Why an obligation is unknown.

use tarski_ir::{FunctionId, GlobalId};

/// Where knowledge was lost. Of several causes, the latest in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing was lost but which path was taken, or how values relate.
    Paths,
    /// A value changes in a loop.
    Loop,
    /// This exported function may get any arguments, and nothing else is in the way.
    Arguments(FunctionId),
    /// A value comes from the arguments of `main`.
    CommandLine,
    /// This function, which has no body, may return anything.
    Outside(FunctionId),
    /// This global is defined elsewhere.
    Declared(GlobalId),
    /// This allocator may fail.
    Allocation(FunctionId),
    /// A value is an argument of a function that is judged once for all its callers.
    Callers,
    /// A value comes from a call that is not followed.
    Call,
    /// A block may be freed in a call that is not followed.
    Freeing,
    /// A value is loaded from memory that is not followed.
    Memory,
    /// An operation is not modelled.
    Operation,
    /// A function is too complex to walk.
    Limit,
}

impl Cause {
    pub(crate) fn is_from_outside(self) -> bool {
        matches!(
            self,
            Self::Arguments(_) | Self::CommandLine | Self::Outside(_) | Self::Declared(_)
        )
    }
}
