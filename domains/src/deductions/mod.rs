//! The built-in deductions, one to a file. Each can be read by a user's own.

mod access;
mod align;
mod captures;
mod cycles;
mod dead_stores;
mod dereferenceable;
mod heap_to_stack;
mod loops;
mod memory;
mod noalias;
mod nofree;
mod nonnull;
mod norecurse;
mod noreturn;
mod nosync;
mod noundef;
mod nounwind;
mod pointer_nofree;
mod returned;
mod willreturn;

pub use access::PointerAccess;
pub use align::Align;
pub use captures::{Escapes, PointerCaptures};
pub(crate) use cycles::Cycles;
pub use dead_stores::DeadStore;
pub use dereferenceable::Dereferenceable;
pub use heap_to_stack::HeapToStack;
pub(crate) use loops::unbounded_loops;
pub use memory::Memory;
pub use noalias::NoAlias;
pub use nofree::NoFree;
pub use nonnull::NonNull;
pub use norecurse::NoRecurse;
pub use noreturn::NoReturn;
pub use nosync::NoSync;
pub use noundef::NoUndef;
pub use nounwind::NoUnwind;
pub use pointer_nofree::PointerNoFree;
pub use returned::Returned;
pub use willreturn::{MustProgress, WillReturn};

/// What every deduction's file needs.
mod prelude {
    pub(super) use crate::kinds::{About, BuiltIn, Descriptor, Rewrite, Stage};

    pub(super) use tarski_ir::{
        Claim, ClaimKind, FunctionFlags, FunctionId, InstId, Op, Position, Site, ValueFlags,
    };
    pub(super) use tarski_lattice::{Boolean, State};
    pub(super) use tarski_solver::{Calls, Deduction, Remark, Role};

    pub(super) use crate::kinds::{function_itself, pointer_arguments, pointers};
    pub(super) use crate::positions::{place, scope};
    pub(super) use crate::queries::{
        UNMODELLED, call_has, fails, fails_with, flag_state, unmodelled,
    };
    pub(super) use crate::reasons::{Cause, Fault};
    pub(super) use crate::{Cx, Env, Queries, Report, Solution, Values};
}
