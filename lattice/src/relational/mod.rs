//! Relations between integer variables, such as `0 <= i < n`.

mod bounds;
mod builtin;
mod constraint;
mod convex;
mod describe;
mod domain;
mod echelon;
mod graph;
pub mod limits;
mod linear;
pub(crate) mod number;
mod product;
mod shape;
mod simplex;
mod system;
mod wire;

pub use bounds::Bounds;
pub use builtin::{Equalities, Octagons, Zones};
pub use constraint::{Comparison, Constraint};
pub use describe::describe;
pub use domain::RelationalDomain;
pub use linear::{Linear, Var};
pub use product::{Reduced, WithEqualities};
