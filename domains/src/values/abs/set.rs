//! The operations on value sets.

use std::borrow::Cow;
use std::sync::Arc;

use tarski_lattice::{Int, IntDomain, Integers, Lattice};

use super::pointer::Pointer;
use super::{Rise, ValueSet};
use crate::memory::Offsets;

impl ValueSet {
    #[inline]
    pub fn constant(value: Int) -> Self {
        match u64::try_from(value.unsigned()) {
            Ok(bits) if value.width() <= 64 => Self::Small(value.width() as u8, bits),
            _ => Self::Int(value.width() as u8, Arc::new(Integers::constant(value))),
        }
    }

    #[inline]
    pub fn int(width: u32, values: Integers) -> Self {
        match values.as_constant() {
            Some(value) => Self::constant(value),
            None if values.is_full(width) => Self::Any,
            None if values.is_empty(width) => Self::Nothing,
            None => Self::Int(width as u8, Arc::new(values)),
        }
    }

    #[inline]
    pub fn pointer(pointer: Pointer) -> Self {
        if pointer == Pointer::ANY { Self::Any } else { Self::Pointer(pointer) }
    }

    #[inline]
    pub fn as_int(&self) -> Option<Int> {
        match self {
            &Self::Small(width, bits) => Some(Int::new(width.into(), bits.into())),
            Self::Int(65.., values) => values.as_constant(),
            _ => None,
        }
    }

    /// The integers of a value of this width.
    #[inline]
    pub fn ints(&self, width: u32) -> Cow<'_, Integers> {
        match self {
            Self::Int(_, values) => Cow::Borrowed(values),
            &Self::Small(_, bits) => Cow::Owned(Integers::constant(Int::new(width, bits.into()))),
            Self::Nothing => Cow::Owned(Integers::empty(width)),
            _ => Cow::Owned(Integers::full(width)),
        }
    }

    #[inline]
    pub fn as_pointer(&self) -> &Pointer {
        const ANY: &Pointer = &Pointer::ANY;
        if let Self::Pointer(pointer) = self { pointer } else { ANY }
    }

    pub(in crate::values) fn rise(&self, other: &Self, how: Rise) -> Self {
        match (self, other) {
            (Self::Nothing, set) | (set, Self::Nothing) => set.clone(),
            (Self::Any, _) | (_, Self::Any) => Self::Any,
            _ if self == other => self.clone(),
            (&Self::Small(width, _) | &Self::Int(width, _), Self::Small(..) | Self::Int(..)) => {
                let width = width.into();
                let (mut values, newer) = (self.ints(width).into_owned(), other.ints(width));
                let changed = match how {
                    Rise::Join => values.join(&newer),
                    Rise::Widen(thresholds) => values.widen_towards(&newer, width, thresholds),
                };
                if changed || matches!(self, Self::Small(..)) {
                    Self::int(width, values)
                } else {
                    self.clone()
                }
            }
            (Self::Pointer(own), Self::Pointer(other)) => Self::pointer(
                own.join(other, if let Rise::Join = how { Offsets::join } else { Offsets::widen }),
            ),
            (Self::Float(own), Self::Float(other)) => own.join(*other).into(),
            _ => Self::Any,
        }
    }

    /// Covers what both cover.
    pub fn meet(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Any, set) | (set, Self::Any) => set.clone(),
            (Self::Nothing, _) | (_, Self::Nothing) => Self::Nothing,
            _ if self == other => self.clone(),
            (Self::Small(..), Self::Small(..)) => Self::Nothing,
            (small @ &Self::Small(width, bits), Self::Int(_, values))
            | (Self::Int(_, values), small @ &Self::Small(width, bits)) => {
                if values.contains(Int::new(width.into(), bits.into())) {
                    small.clone()
                } else {
                    Self::Nothing
                }
            }
            (&Self::Int(width, ref own), Self::Int(_, other)) => {
                Self::int(width.into(), own.intersect(other))
            }
            (Self::Pointer(own), Self::Pointer(other)) => match own.meet(other) {
                both if both.is_nonnull && both.is_null() => Self::Nothing,
                both => Self::Pointer(both),
            },
            (Self::Float(own), Self::Float(other)) => own.meet(*other).into(),
            _ => self.clone(),
        }
    }
}
