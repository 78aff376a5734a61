//! Floating-point numbers, their operations and domains of them.

mod classes;
mod domain;
mod interval_rules;
mod intervals;
mod number;
mod operation;

pub use classes::FloatClasses;
pub use domain::FloatDomain;
pub use intervals::FloatIntervals;
pub use number::{Float, FloatType};
pub use operation::{FloatBinaryOp, FloatOutcomes, FloatUnaryOp};
