//! Fixed-width integers, their operations, and the domains that abstract them.

mod congruence;
mod domain;
mod evaluate;
mod fact_rules;
mod facts;
mod int;
mod integer_rules;
mod integers;
mod known_bits;
mod operation;
mod parts;
mod potential;
mod range;
mod span_rules;
mod spans;
mod wire;
mod word;

pub use congruence::Congruence;
pub use domain::IntDomain;
pub use int::{Int, WrappedRange};
pub use integers::Integers;
pub use known_bits::KnownBits;
pub use operation::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};
pub use range::Range;
