//! What is known of a pointer: whether it is null, and which objects it is based on.

use std::sync::Arc;

use smallvec::SmallVec;
use tarski_ir::{GlobalId, Linkage, Literal, Object, Program, Symbol, TypeId, TypeKind};

use crate::memory::Offsets;

/// Past this many objects, a pointer may be based on any. `--max-values` may set a lower limit.
const MAX_TARGETS: usize = 64;

/// An object that a pointer may be based on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The object.
    pub object: Object,
    /// How far from its start the pointer may be.
    pub offsets: Offsets,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Targets {
    Unknown,
    None,
    One(Target),
    /// Sorted by object.
    Many(Arc<[Target]>),
}

/// What the built-in domain knows of a pointer that is not poison.
///
/// A comparison never takes an object out of the targets. So a pointer is a global's address only
/// if all that it is based on is, and replacing it cannot hide an access from `noalias` or `argmem`.
///
/// A stack slot is a target only while its frame is live.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub(crate) is_nonnull: bool,
    /// Whether a target has a copy for each thread, so that its address is no constant.
    is_per_thread: bool,
    targets: Targets,
}

impl Pointer {
    pub(crate) const ANY: Self =
        Self { is_nonnull: false, is_per_thread: false, targets: Targets::Unknown };
    pub(crate) const NONNULL: Self =
        Self { is_nonnull: true, is_per_thread: false, targets: Targets::Unknown };
    /// The answer for a pointer that is poison or never computed. No pass computes with it.
    pub(super) const NONE: Self =
        Self { is_nonnull: true, is_per_thread: false, targets: Targets::None };
    pub(crate) const NULL: Self = Self::to(Object::Null, Offsets::ZERO, false);

    pub(crate) const fn to(object: Object, offsets: Offsets, is_nonnull: bool) -> Self {
        Self { is_nonnull, is_per_thread: false, targets: Targets::One(Target { object, offsets }) }
    }

    pub(crate) fn address(program: &Program, ty: TypeId, symbol: Symbol, offset: i64) -> Self {
        let is_nonnull = match symbol {
            Symbol::Function(function) => {
                program.function(function).linkage != Linkage::Optional && offset == 0
            }
            Symbol::Global(global) => match program.global(global) {
                global if global.is_alias => return Self::ANY,
                global => {
                    global.linkage != Linkage::Optional
                        && !global.may_be_null
                        && u64::try_from(offset)
                            .is_ok_and(|offset| offset <= global.size.unwrap_or(0))
                }
            },
        };
        Self::to(
            Object::Symbol(symbol),
            Offsets::exactly(offset),
            is_nonnull && program.ty(ty).kind == TypeKind::Pointer(0),
        )
    }

    pub(crate) fn thread_local(program: &Program, ty: TypeId, global: GlobalId) -> Self {
        Self { is_per_thread: true, ..Self::address(program, ty, Symbol::Global(global), 0) }
    }

    fn from_targets(is_nonnull: bool, is_per_thread: bool, targets: &[Target]) -> Self {
        let targets = match *targets {
            [one] => Targets::One(one),
            _ if targets.len() > MAX_TARGETS => Targets::Unknown,
            _ => Targets::Many(targets.into()),
        };
        Self { is_nonnull, is_per_thread: is_per_thread && targets != Targets::Unknown, targets }
    }

    /// Whether it is known not to be null.
    #[inline]
    pub fn is_nonnull(&self) -> bool {
        self.is_nonnull
    }

    /// The objects that it may be based on, in their order, or `None` if it may be based on any.
    /// A pointer that is always poison, or never computed, has none.
    #[inline]
    pub fn targets(&self) -> Option<&[Target]> {
        match &self.targets {
            Targets::Unknown => None,
            Targets::None => Some(&[]),
            Targets::One(target) => Some(std::slice::from_ref(target)),
            Targets::Many(targets) => Some(targets),
        }
    }

    /// Whether it is known to be null.
    #[inline]
    pub fn is_null(&self) -> bool {
        self.targets == Self::NULL.targets
    }

    pub(crate) fn literal(&self) -> Option<Literal> {
        match self.targets {
            _ if self.is_per_thread => None,
            Targets::One(Target { object: Object::Symbol(symbol), offsets }) => {
                Some(Literal::Address(symbol, offsets.exact()?))
            }
            _ => self.is_null().then_some(Literal::Zero),
        }
    }

    /// Forgets the targets, unless `keep` accepts them all.
    #[inline]
    pub(crate) fn retain_if(&mut self, keep: impl FnOnce(&[Target]) -> bool) {
        if !self.targets().is_none_or(keep) {
            (self.targets, self.is_per_thread) = (Targets::Unknown, false);
        }
    }

    pub(crate) fn moved(&self, by: Offsets, may_wrap: bool, is_nonnull: bool) -> Self {
        let Some(targets) = self.targets() else { return Self { is_nonnull, ..Self::ANY } };
        // Programs make addresses out of null and an integer, whatever the language says.
        if may_wrap && by != Offsets::ZERO && targets[0].object == Object::Null {
            return Self { is_nonnull, ..Self::ANY };
        }
        let moved: SmallVec<[_; 4]> = targets
            .iter()
            .map(|target| Target { offsets: target.offsets.plus(by, may_wrap), ..*target })
            .collect();
        Self::from_targets(is_nonnull, self.is_per_thread, &moved)
    }

    pub(crate) fn join(&self, other: &Self, offsets: fn(Offsets, Offsets) -> Offsets) -> Self {
        let is_nonnull = self.is_nonnull && other.is_nonnull;
        let (Some(own), Some(others)) = (self.targets(), other.targets()) else {
            return Self { is_nonnull, ..Self::ANY };
        };
        let mut all = SmallVec::<[_; 8]>::from_slice(own);
        for target in others {
            match all.binary_search_by_key(&target.object, |known| known.object) {
                Ok(index) => all[index].offsets = offsets(all[index].offsets, target.offsets),
                Err(index) => all.insert(index, *target),
            }
        }
        if *all == *own {
            Self { is_nonnull, ..self.clone() }
        } else {
            Self::from_targets(is_nonnull, self.is_per_thread || other.is_per_thread, &all)
        }
    }

    /// Takes the other's targets only where they are fewer: equal pointers may differ in provenance.
    pub(crate) fn meet(&self, other: &Self) -> Self {
        let is_tighter = self.join(other, Offsets::join).targets == self.targets;
        Self {
            is_nonnull: self.is_nonnull || other.is_nonnull,
            ..if is_tighter { other } else { self }.clone()
        }
    }

    /// Whether the two have one address, if that is certain.
    pub(crate) fn equals(&self, other: &Self) -> Option<bool> {
        if self.is_null() && other.is_nonnull || other.is_null() && self.is_nonnull {
            return Some(false);
        }
        match (self.literal()?, other.literal()?) {
            (own, other) if own == other => Some(true),
            (Literal::Address(own, _), Literal::Address(other, _)) if own == other => Some(false),
            _ => None,
        }
    }
}
