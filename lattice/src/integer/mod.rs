//! Fixed-width integers, their operations, and the domains that abstract them.

mod domain;
mod evaluate;
mod int;
mod operation;
mod word;

pub use domain::IntDomain;
pub use int::{Int, WrappedRange};
pub use operation::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};
