//! Relations between integer variables, such as `0 <= i < n`.
//!
//! [`RelationalDomain`] is what a domain provides, in terms of [`Var`], [`Linear`], [`Constraint`] and
//! [`Bounds`]. The built-in ones are [`Zones`], [`Octagons`], [`Equalities`] and [`Polyhedra`], and
//! [`Reduced`] and [`Disjunction`] combine them. Their limits are counts, never times.
//!
//! ```
//! use tarski_lattice::relational::{Constraint, RelationalDomain, Var, Zones};
//!
//! let [i, n] = [Var(0), Var(1)];
//! let known = [Constraint::at_most(0, i), Constraint::at_most(i, n), Constraint::unequal(i, n)];
//! let zone = Zones::from_constraints(&known.map(Option::unwrap));
//! assert_eq!(zone.describe(|var| ["i", "n"][var.0 as usize].into()), "0 <= i < n");
//! ```

mod bounds;
mod builtin;
mod constraint;
mod convex;
mod convex_set;
mod describe;
mod disjunction;
mod domain;
mod echelon;
mod graph;
#[doc(hidden)] // Not part of the API.
pub mod limits;
mod linear;
pub(crate) mod number;
mod polyhedra;
mod product;
mod simplex;
mod system;
mod wire;

pub use bounds::Bounds;
pub use builtin::{Equalities, Octagons, Polyhedra, Zones};
pub use constraint::{Comparison, Constraint};
#[doc(hidden)] // Not part of the API.
pub use describe::describe;
pub use disjunction::Disjunction;
pub use domain::RelationalDomain;
pub use linear::{Linear, Var};
pub use product::{Reduced, WithEqualities};
