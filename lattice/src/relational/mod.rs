//! Relations between integer variables, such as `0 <= i < n`.

mod bounds;
mod constraint;
mod describe;
mod domain;
mod linear;
mod wire;

pub use bounds::Bounds;
pub use constraint::{Comparison, Constraint};
pub use describe::describe;
pub use domain::RelationalDomain;
pub use linear::{Linear, Var};
