//! Which claims are LLVM attributes, and how LLVM spells them.

use std::fmt;

use tarski_lattice::{Int, WrappedRange};

use crate::{Captures, Claim, FloatClasses, FunctionFlags, MemoryEffects};

/// An attribute that is yet to be printed, so that asking for one allocates nothing.
enum Attribute {
    Word(&'static str),
    Bytes(&'static str, u64),
    Align(u8),
    Memory(MemoryEffects),
    Captures(Captures),
    NoFloatClass(FloatClasses),
    Range(WrappedRange),
}

impl Claim {
    /// Each flag of a function that is a claim.
    #[doc(hidden)] // Not part of the API.
    pub const FUNCTION_FLAGS: &[(FunctionFlags, Self)] = &[
        (FunctionFlags::NO_RETURN, Self::NoReturn),
        (FunctionFlags::NO_UNWIND, Self::NoUnwind),
        (FunctionFlags::NO_SYNC, Self::NoSync),
        (FunctionFlags::NO_FREE, Self::NoFree),
        (FunctionFlags::NO_RECURSE, Self::NoRecurse),
        (FunctionFlags::WILL_RETURN, Self::WillReturn),
        (FunctionFlags::MUST_PROGRESS, Self::MustProgress),
    ];

    /// Whether it is an attribute that a whole function or call may have.
    #[doc(hidden)] // Not part of the API.
    pub fn is_function_attribute(&self) -> bool {
        matches!(self, Self::Memory(_))
            || Self::FUNCTION_FLAGS.iter().any(|(_, claim)| claim == self)
    }

    /// Whether [`attribute`](Self::attribute) gives one.
    pub fn is_attribute(&self) -> bool {
        self.attribute().is_some()
    }

    /// The claim as an LLVM attribute, if it is one.
    pub fn attribute(&self) -> Option<impl fmt::Display + use<>> {
        Some(match *self {
            Self::Memory(effects) => Attribute::Memory(effects),
            Self::Captures(captures) => Attribute::Captures(captures),
            Self::Access(access) => {
                Attribute::Word(["readnone", "readonly", "writeonly"].get(access.bits() as usize)?)
            }
            Self::Align(log2) => Attribute::Align(log2),
            Self::Dereferenceable(bytes) => Attribute::Bytes("dereferenceable", bytes),
            Self::DereferenceableOrNull(bytes) => {
                Attribute::Bytes("dereferenceable_or_null", bytes)
            }
            Self::NoFloatClass(classes) => Attribute::NoFloatClass(classes),
            Self::Range(range) => Attribute::Range(range),
            Self::NoReturn
            | Self::NoUnwind
            | Self::NoSync
            | Self::NoFree
            | Self::NoRecurse
            | Self::WillReturn
            | Self::MustProgress
            | Self::Returned
            | Self::NonNull
            | Self::NoAlias
            | Self::NoUndef => Attribute::Word(self.kind()),
            Self::Dead
            | Self::DeadEdge(_)
            | Self::UndefinedBehaviour(_)
            | Self::Values(_)
            | Self::KnownBits { .. }
            | Self::Congruence { .. }
            | Self::Constant(_)
            | Self::FoldsTo(_)
            | Self::Objects(_)
            | Self::Targets(_)
            | Self::Relation(_)
            | Self::DeadStore
            | Self::FitsOnStack(_)
            | Self::Custom { .. } => return None,
        })
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Bytes(name, bytes) => write!(f, "{name}({bytes})"),
            Self::Align(log2) => write!(f, "align {}", 1u64 << log2),
            Self::Memory(effects) => effects.fmt(f),
            Self::Captures(captures) => captures.fmt(f),
            Self::NoFloatClass(classes) => write!(f, "nofpclass({classes})"),
            Self::Range(WrappedRange { first, last }) => {
                let end = Int::new(last.width(), last.unsigned().wrapping_add(1));
                write!(f, "range(i{} {}, {})", first.width(), first.signed(), end.signed())
            }
        }
    }
}
