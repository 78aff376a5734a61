//! The sorts of value that generated code keeps apart, so that most of its runs are defined.

use std::fmt;

/// The size of a record: eight bytes of numbers, a link to a record, and a pointer to a handler.
pub const RECORD_SIZE: u64 = 24;
pub const LINK_OFFSET: u64 = 8;
pub const CODE_OFFSET: u64 = 16;
pub const RECORD_TYPE: &str = "{ i64, ptr, ptr }";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Void,
    Int(u32),
    Single,
    Double,
    /// A pointer to four bytes of numbers.
    Cell,
    /// A pointer to a record.
    Record,
    /// A record, or null.
    Link,
    /// A link that its receiver may free.
    Owned,
    /// A record that its receiver may free.
    Block,
    /// A pointer to a function of type `i8 (ptr, i8)`, or null.
    Code,
    /// A number and a link.
    Pair,
    /// A vector of four bytes, which fits a cell.
    Bytes,
    /// A vector of a link and a pointer to a handler, as they lie in a record.
    Pointers,
}

pub const BOOL: Kind = Kind::Int(1);
pub const BYTE: Kind = Kind::Int(8);
pub const INTEGERS: &[Kind] = &[
    BYTE,
    BYTE,
    BYTE,
    BYTE,
    Kind::Int(32),
    Kind::Int(32),
    Kind::Int(3),
    Kind::Int(16),
    Kind::Int(64),
    BOOL,
];

impl Kind {
    pub fn is_pointer(self) -> bool {
        matches!(
            self,
            Self::Cell | Self::Record | Self::Link | Self::Owned | Self::Block | Self::Code
        )
    }

    pub fn is_scalar(self) -> bool {
        !matches!(self, Self::Pair | Self::Bytes | Self::Pointers)
    }

    /// Whether a value of this kind can be used where one of the `wanted` kind is.
    pub fn serves_as(self, wanted: Self) -> bool {
        self == wanted
            || matches!(
                (self, wanted),
                (Self::Record, Self::Cell | Self::Link)
                    | (Self::Owned, Self::Link)
                    | (Self::Block, Self::Record | Self::Cell | Self::Link)
            )
    }

    /// The bits in a number.
    pub fn width(self) -> u32 {
        match self {
            Self::Int(width) => width,
            Self::Single | Self::Bytes => 32,
            _ => 64,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Int(width) => write!(f, "i{width}"),
            Self::Single => f.write_str("float"),
            Self::Double => f.write_str("double"),
            Self::Pair => f.write_str("{ i32, ptr }"),
            Self::Bytes => f.write_str("<4 x i8>"),
            Self::Pointers => f.write_str("<2 x ptr>"),
            _ => f.write_str("ptr"),
        }
    }
}
