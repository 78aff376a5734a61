//! Types, with their layout in memory.

use crate::TypeId;

/// A type and its size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Type {
    /// What sort of type it is.
    pub kind: TypeKind,
    /// How many bytes a load or store of it touches, if that is a constant.
    pub size: Option<u64>,
}

/// The sorts of type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypeKind {
    /// No value.
    Void,
    /// An integer of so many bits.
    Int(u32),
    /// A pointer into this address space.
    Pointer(u32),
    /// A floating-point number.
    Float(FloatFormat),
    /// Fields, each with its offset in bytes. Offsets mean nothing in a type with no size.
    Struct(Vec<(TypeId, u64)>),
    /// Elements of one type.
    Array {
        /// Their type.
        element: TypeId,
        /// How many there are.
        count: u64,
        /// The bytes from one to the next.
        stride: u64,
    },
    /// A vector, fixed or scalable. Made by [`vector`](Self::vector).
    #[non_exhaustive]
    Vector {
        /// The type of its lanes.
        element: TypeId,
    },
    /// A type whose values may not be replaced or annotated: a token, label, metadata or target type.
    Opaque,
}

impl TypeKind {
    /// A vector of any number of lanes.
    pub fn vector(element: TypeId) -> Self {
        Self::Vector { element }
    }
}

/// The floating-point formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatFormat {
    /// IEEE binary32.
    Single,
    /// IEEE binary64.
    Double,
    /// Any other, told apart by a number of the frontend's choice.
    Other(u8),
}

impl Type {
    /// No value.
    pub const VOID: Self = Self { kind: TypeKind::Void, size: None };

    /// A type of any kind.
    pub fn new(kind: TypeKind, size: Option<u64>) -> Self {
        Self { kind, size }
    }

    /// An integer of `width` bits.
    pub fn integer(width: u32) -> Self {
        Self { kind: TypeKind::Int(width), size: Some(width.div_ceil(8).into()) }
    }

    /// The width, if this is an integer narrow enough to be modelled.
    #[inline]
    pub fn int_width(&self) -> Option<u32> {
        match self.kind {
            TypeKind::Int(width) if width <= tarski_lattice::Int::MAX_WIDTH => Some(width),
            _ => None,
        }
    }

    /// Whether this is a single pointer.
    #[inline]
    pub fn is_pointer(&self) -> bool {
        matches!(self.kind, TypeKind::Pointer(_))
    }

    /// Whether this is no value at all.
    #[inline]
    pub fn is_void(&self) -> bool {
        matches!(self.kind, TypeKind::Void)
    }
}
