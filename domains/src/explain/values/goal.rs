//! What each kind of fact asks of an abstract value.

use tarski_ir::{Type, TypeKind};
use tarski_lattice::{IntDomain, Integers};

use crate::values::{Abs, ValueSet};

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Defined,
    NonNull,
    Constant,
    /// A short list of integers or of objects.
    Listed,
    /// Integers of a given width that pass a test, or anything at all about another value.
    Integers(fn(&Integers, u32) -> bool),
    /// Anything at all, in any domain.
    Anything,
    /// An element of the user's domain of this name, or anything at all about a value of another sort.
    Element(&'static str, Sort),
}

/// What a user's domain describes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Integer,
    Float,
    Pointer,
}

impl Sort {
    pub fn of(ty: &Type) -> Self {
        match ty.kind {
            TypeKind::Float(_) => Self::Float,
            TypeKind::Pointer(_) => Self::Pointer,
            _ => Self::Integer,
        }
    }
}

impl Goal {
    pub const RANGE: Self = Self::Integers(|values, _| values.to_range().is_some());
    pub const KNOWN_BITS: Self =
        Self::Integers(|values, _| values.known_bits().zeros() | values.known_bits().ones() != 0);
    pub const CONGRUENCE: Self =
        Self::Integers(|values, _| values.congruence().is_some() || values.as_constant().is_some());
    /// Anything that the built-in domain knows.
    pub const BUILT_IN: Self = Self::Integers(|values, width| !values.is_full(width));

    pub fn is_met(self, value: &Abs, max_values: usize) -> bool {
        match (self, value.certain()) {
            (Self::Defined, _) => value.marks.is_empty(),
            (Self::Constant, _) => value.literal().is_some() || value.set == ValueSet::Nothing,
            (Self::Anything, Some(ValueSet::Fields(fields, _))) => {
                fields.iter().any(|field| self.is_met(field, max_values))
            }
            (Self::Anything, _) => {
                !value.components.is_empty() || Self::BUILT_IN.is_met(value, max_values)
            }
            (Self::Element(name, _), _) if value.components.text_of(name).is_some() => true,
            (Self::Element(_, Sort::Integer), Some(ValueSet::Small(..) | ValueSet::Int(..)))
            | (Self::Element(_, Sort::Float), Some(ValueSet::Float(_)))
            | (Self::Element(_, Sort::Pointer), Some(ValueSet::Pointer(_)))
            | (_, None | Some(ValueSet::Any)) => false,
            (Self::NonNull, Some(set)) => set.as_pointer().is_nonnull,
            (_, Some(ValueSet::Pointer(pointer))) => pointer.targets().is_some(),
            (_, Some(ValueSet::Float(float))) => !float.classes.is_all(),
            (_, Some(ValueSet::Fields(fields, _))) => {
                fields.iter().all(|field| self.is_met(field, max_values))
            }
            (Self::Listed, Some(ValueSet::Int(_, values))) => values.members(max_values).is_some(),
            (
                Self::Integers(test),
                Some(set @ (&ValueSet::Small(width, _) | &ValueSet::Int(width, _))),
            ) => test(&set.ints(width.into()), width.into()),
            _ => true,
        }
    }
}
