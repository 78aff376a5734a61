//! Constants.

use tarski_lattice::Int;

use crate::{BlockId, ConstId, FloatClasses, FunctionId, Symbol};

/// What a constant is. Its type is kept beside it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constant {
    /// An integer of up to 128 bits.
    Int(Int),
    /// A floating-point number.
    Float {
        /// Its class, or every class that it may be in.
        class: FloatClasses,
        /// Its bits. For a format other than single or double, any number that tells it apart.
        bits: u128,
    },
    /// The null pointer, or a vector, array or struct of zero bytes.
    Zero,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// A symbol's address, plus bytes. It is never poison, and the symbol is not thread-local.
    Address(Symbol, i64),
    /// The address of a block.
    BlockAddress(FunctionId, BlockId),
    /// The elements of a struct, array or vector.
    Aggregate(Vec<ConstId>),
    /// An array of integers of 8, 16, 32 or 64 bits, each with its low byte first.
    Data(Box<[u8]>),
    /// Anything else: a wider integer, an expression, inline assembly, metadata, a token.
    Opaque {
        /// Tells it apart from other opaque constants.
        id: u32,
        /// The symbols that it mentions, whose addresses thereby escape.
        symbols: Vec<Symbol>,
        /// Whether it is plain data, such as a wide integer, that may be copied anywhere.
        is_plain: bool,
    },
}

/// A constant that a value can be replaced by. Its type is that of the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Literal {
    /// An integer.
    Int(Int),
    /// A single or double, by its bits.
    Float(u64),
    /// All zero bits: null, for a pointer.
    Zero,
    /// A symbol's address, plus bytes.
    Address(Symbol, i64),
    /// A constant that the program already has.
    Constant(ConstId),
}
