//! The arithmetic behind the built-in domains.
//!
//! It is compiled twice, on words of 64 and of 128 bits, since the narrow copy is several times
//! faster and serves nearly every value. The wide copy serves any width.

mod bits;
mod class;
pub mod concrete;
mod cover;
pub mod elements;
mod fact_rules;
mod facts;
mod shortcuts;
mod span_rules;
mod spans;
pub mod storage;
pub mod word;

pub use bits::Bits;
pub use class::Class;
pub use cover::Cover;
pub use facts::{Facts, Members};
pub use spans::{Span, Spans};

use super::{Signed, Word};
use crate::Int;

/// A value that is known to fit.
#[inline]
pub fn word(bits: u128) -> Word {
    bits as Word
}

#[inline]
pub fn int(width: u32, bits: Word) -> Int {
    Int::new(width, bits.into())
}
