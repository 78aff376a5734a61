//! What each kind of fact asks of an abstract value.

use tarski_lattice::{IntDomain, Integers};

use crate::values::{Abs, Shape};

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Defined,
    NonNull,
    Constant,
    /// A short list of integers or of objects.
    Listed,
    /// Integers of a given width that pass a test, or anything at all about another value.
    Integers(fn(&Integers, u32) -> bool),
    /// An element of the user's domain of this name.
    Element(&'static str),
}

impl Goal {
    pub fn of_kind(kind: &str) -> Self {
        match kind {
            "noundef" => Self::Defined,
            "nonnull" => Self::NonNull,
            "constant" => Self::Constant,
            "values" | "objects" | "targets" => Self::Listed,
            "range" => Self::Integers(|values, _| values.to_range().is_some()),
            "known-bits" => Self::Integers(|values, _| {
                values.known_bits().zeros() | values.known_bits().ones() != 0
            }),
            "congruence" => Self::Integers(|values, _| {
                values.congruence().is_some() || values.as_constant().is_some()
            }),
            _ => Self::anything(),
        }
    }

    pub fn anything() -> Self {
        Self::Integers(|values, width| !values.is_full(width))
    }

    pub fn is_met(self, value: &Abs, max_values: usize) -> bool {
        match (self, value.certain()) {
            (Self::Defined, _) => value.marks.is_empty(),
            (Self::Constant, _) => value.literal().is_some() || value.shape == Shape::Nothing,
            (Self::Element(name), _) if value.components.text_of(name).is_some() => true,
            (Self::Element(_), Some(Shape::Small(..) | Shape::Int(..))) => false,
            (_, None | Some(Shape::Any)) => false,
            (Self::NonNull, Some(shape)) => shape.as_pointer().is_nonnull,
            (_, Some(Shape::Pointer(pointer))) => pointer.targets().is_some(),
            (_, Some(Shape::Float(float))) => !float.classes.is_all(),
            (_, Some(Shape::Fields(fields, _))) => {
                fields.iter().all(|field| self.is_met(field, max_values))
            }
            (Self::Listed, Some(Shape::Int(_, values))) => values.members(max_values).is_some(),
            (
                Self::Integers(test),
                Some(shape @ (&Shape::Small(width, _) | &Shape::Int(width, _))),
            ) => test(&shape.ints(width.into()), width.into()),
            _ => true,
        }
    }
}
