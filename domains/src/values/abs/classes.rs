//! What is known of a floating-point value: its classes, and a single or double constant.

use tarski_ir::{FloatClasses as Classes, FloatFormat, TypeKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Float {
    pub classes: Classes,
    /// The bits, if it is one single or double.
    pub bits: Option<u64>,
}

impl Float {
    pub fn of(classes: Classes) -> Self {
        Self { classes, bits: None }
    }

    pub fn constant(ty: &TypeKind, classes: Classes, bits: u128) -> Self {
        Self {
            classes,
            bits: matches!(ty, TypeKind::Float(FloatFormat::Single | FloatFormat::Double))
                .then_some(bits as u64),
        }
    }

    pub fn join(self, other: Self) -> Self {
        Self {
            classes: self.classes | other.classes,
            bits: self.bits.filter(|_| self.bits == other.bits),
        }
    }

    pub fn meet(self, other: Self) -> Self {
        Self { classes: self.classes & other.classes, bits: self.bits.or(other.bits) }
    }
}
