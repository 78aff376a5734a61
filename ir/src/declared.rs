//! Variables and types as the source declares them, so that a field can be called by its name.

use std::sync::Arc;

/// An index into [`SourceMap::types`](crate::SourceMap::types).
pub type TypeIndex = usize;

/// A variable, as one value of the program holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// Its name.
    pub name: Arc<str>,
    /// Its type.
    pub ty: Option<TypeIndex>,
    /// The line of its declaration.
    pub line: Option<u32>,
    /// Whether it belongs to a function that was inlined.
    pub is_inlined: bool,
    /// What the value is to it.
    pub holding: Holding,
}

/// What a value is to a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// All of it.
    Whole,
    /// Its bytes from this offset on, as many as the value has.
    Part(u64),
    /// Its address.
    Address,
}

/// A type, without its aliases and qualifiers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceType {
    /// Its size in bytes, or zero if that is not known.
    pub size: u64,
    /// What it is made of.
    pub shape: Shape,
}

/// What a type is made of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Nothing that has a name.
    #[default]
    Scalar,
    /// A pointer to this type.
    Pointer(Option<TypeIndex>),
    /// A reference of C++, which the source uses as if it were what it refers to.
    Reference(Option<TypeIndex>),
    /// Elements of this type, in so many dimensions.
    Array(TypeIndex, usize),
    /// Members, which overlap in a union. Bit fields are left out.
    Record(Vec<Member>),
}

/// A field, or with no name a base class or an anonymous member.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its name.
    pub name: Box<str>,
    /// The bytes before it.
    pub offset: u64,
    /// Its type.
    pub ty: TypeIndex,
}
