//! Fixed-width integers, their operations, and the domains that abstract them.

/// Evaluates `$body` with `$on` naming the copy of `product` that suits `$width`.
macro_rules! by_width {
    ($width:expr, |$on:ident| $body:expr) => {
        if $width <= 64 {
            use $crate::integer::narrow::product as $on;
            $body
        } else {
            use $crate::integer::wide::product as $on;
            $body
        }
    };
}

#[path = "."]
#[cfg_attr(not(test), expect(dead_code, reason = "some rules serve only the wide copy's users"))]
#[expect(clippy::duplicate_mod, clippy::unnecessary_cast, clippy::useless_conversion)]
mod narrow {
    type Word = u64;
    type Signed = i64;
    pub(super) mod product;
}

#[path = "."]
#[expect(clippy::useless_conversion)]
mod wide {
    type Word = u128;
    type Signed = i128;
    pub(super) mod product;
}

mod congruence;
mod describe;
mod domain;
mod evaluate;
mod int;
mod integer_rules;
mod integers;
mod known_bits;
mod operation;
mod parts;
mod potential;
mod range;
mod wire;

pub use congruence::Congruence;
pub use domain::IntDomain;
pub use int::{Int, WrappedRange};
pub use integers::Integers;
pub use known_bits::KnownBits;
pub use operation::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};
pub use range::Range;
