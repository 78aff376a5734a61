//! Values at run time. One that depends on undef is a set, from which each use chooses anew.

use std::rc::Rc;

use tarski_ir::{FloatFormat, Type, TypeKind};

use super::Stop;
use super::provenance::Tag;

/// The most possibilities that are followed for one value.
pub const MAX_MEMBERS: usize = 8;

/// An integer, a float or a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub bits: u64,
    pub tag: Tag,
}

impl From<u64> for Scalar {
    fn from(bits: u64) -> Self {
        Self { bits, tag: Tag::NONE }
    }
}

/// Each member really is possible, so each can refute a fact.
#[derive(Debug, PartialEq, Eq)]
pub struct Possibilities {
    pub members: Vec<Scalar>,
    /// Whether there may be more.
    pub is_partial: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Val {
    Poison,
    One(Scalar),
    Several(Rc<Possibilities>),
    Fields(Rc<[Val]>),
}

pub fn mask(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

pub fn signed(width: u32, bits: u64) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// The bits in a scalar type.
pub fn width_of(ty: &Type) -> Result<u32, Stop> {
    match ty.kind {
        TypeKind::Int(width @ ..=64) => Ok(width),
        TypeKind::Float(FloatFormat::Single) => Ok(32),
        TypeKind::Float(FloatFormat::Double) | TypeKind::Pointer(0) => Ok(64),
        _ => Err(Stop::unsupported(ty)),
    }
}

impl Val {
    /// Stands for the result of what has none.
    pub const VOID: Self = Self::Poison;

    pub fn bits(bits: u64) -> Self {
        Self::One(bits.into())
    }

    pub fn undef(width: u32) -> Self {
        let all = mask(width);
        match width {
            ..=3 => Self::any_of((0..=all).map(Scalar::from), false),
            _ => Self::any_of(
                [0, all, 1, all >> 1, (all >> 1) + 1, 42 & all].map(Scalar::from),
                true,
            ),
        }
    }

    pub fn any_of(candidates: impl IntoIterator<Item = Scalar>, mut is_partial: bool) -> Self {
        let mut members: Vec<Scalar> = Vec::new();
        for candidate in candidates {
            if members.iter().all(|member| member.bits != candidate.bits) {
                members.push(candidate);
            }
        }
        is_partial |= members.len() > MAX_MEMBERS;
        members.truncate(MAX_MEMBERS);
        match members[..] {
            [only] if !is_partial => Self::One(only),
            _ => Self::Several(Rc::new(Possibilities { members, is_partial })),
        }
    }

    /// What a scalar may be. Poison is nothing.
    pub fn members(&self) -> &[Scalar] {
        match self {
            Self::One(scalar) => std::slice::from_ref(scalar),
            Self::Several(several) => &several.members,
            Self::Poison | Self::Fields(_) => &[],
        }
    }

    pub fn is_partial(&self) -> bool {
        matches!(self, Self::Several(several) if several.is_partial)
    }

    /// Whether `test` holds of every scalar in this.
    pub fn all_leaves(&self, test: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::Fields(fields) => fields.iter().all(|field| field.all_leaves(test)),
            leaf => test(leaf),
        }
    }

    /// Whether no part is undef or poison.
    pub fn is_definite(&self) -> bool {
        self.all_leaves(&|leaf| matches!(leaf, Self::One(_)))
    }

    /// The value, for a use where undef and poison are undefined behaviour.
    pub fn definite(&self, otherwise: &'static str) -> Result<Scalar, Stop> {
        if let Self::One(scalar) = self { Ok(*scalar) } else { Err(Stop::Undefined(otherwise)) }
    }

    /// Applies `rule` to every choice. If one gives poison, that is the one taken.
    pub fn map(&self, mut rule: impl FnMut(Scalar) -> Option<Scalar>) -> Self {
        self.combine(&Self::bits(0), |scalar, _| rule(scalar))
    }

    /// As `map`, for two operands.
    pub fn combine(
        &self,
        other: &Self,
        mut rule: impl FnMut(Scalar, Scalar) -> Option<Scalar>,
    ) -> Self {
        if let (Self::One(left), Self::One(right)) = (self, other) {
            return rule(*left, *right).map_or(Self::Poison, Self::One);
        }
        let pairs =
            self.members().iter().flat_map(|&a| other.members().iter().map(move |&b| (a, b)));
        match pairs.map(|(a, b)| rule(a, b)).collect::<Option<Vec<_>>>() {
            Some(results) if !results.is_empty() => {
                Self::any_of(results, self.is_partial() || other.is_partial())
            }
            _ => Self::Poison,
        }
    }

    /// Either value.
    pub fn or(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Poison, _) | (_, Self::Poison) => Self::Poison,
            (Self::Fields(left), Self::Fields(right)) => {
                Self::Fields(left.iter().zip(right.iter()).map(|(a, b)| a.or(b)).collect())
            }
            _ => Self::any_of(
                self.members().iter().chain(other.members()).copied(),
                self.is_partial() || other.is_partial(),
            ),
        }
    }

    /// One field of an aggregate, which may be poison as a whole.
    pub fn field(&self, index: usize) -> Self {
        if let Self::Fields(fields) = self { fields[index].clone() } else { Self::Poison }
    }
}
