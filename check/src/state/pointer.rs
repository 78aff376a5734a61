//! What a pointer may be based on.
//!
//! Whether an object is still there, or was ever allocated, is kept with each pointer to it. So
//! `free(p); p = NULL;` on one path leaves no doubt about the other.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{FunctionId, GlobalId, Site};
use tarski_lattice::{Int, IntDomain, Integers};

use super::Rise;

/// The width of offsets and sizes, on any target.
pub(crate) const WORD: u32 = 64;

pub(crate) fn word(value: i128) -> Integers {
    Integers::constant(Int::from_signed(WORD, value))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Origin {
    Global(GlobalId),
    Slot(Site),
    /// What a `byval` parameter points to.
    Copy(FunctionId, u32),
    Block(Site),
}

/// The latest object that was made at one place under one context, or all the earlier ones, after
/// Balakrishnan and Reps ("Recency-Abstraction for Heap-Allocated Storage").
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ObjectId {
    pub origin: Origin,
    pub context: u32,
    pub is_summary: bool,
}

impl ObjectId {
    pub fn new(origin: Origin, context: u32) -> Self {
        Self { origin, context, is_summary: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Base {
    Null,
    /// Null, since the allocation of this object failed.
    Failed(ObjectId),
    Object(ObjectId),
    /// An object that ended at this instruction.
    Dangling(Origin, Site),
    Function(FunctionId),
}

impl Base {
    pub fn is_null(self) -> bool {
        matches!(self, Self::Null | Self::Failed(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub base: Base,
    pub offset: Integers,
}

impl Target {
    pub fn exact_offset(&self) -> Option<i128> {
        self.offset.as_constant().map(Int::signed)
    }
}

/// How long an object that is not followed is known to last, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Life {
    Freed(Site),
    Unknown,
    Alive,
    /// It is alive, and no slot of the calls that are being followed.
    Older,
    Forever,
}

/// A pointer into an object that has escaped, or that is outside the module, or null.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unknown {
    pub is_nonnull: bool,
    /// Whether it may be null plus an offset. Comparing it with null then says nothing of its base.
    pub is_moved: bool,
    /// Unless it is based on null, its object starts at most this many bytes after it.
    pub start: i64,
    /// And ends at least this many bytes after it.
    pub end: i64,
    pub life: Life,
}

impl Unknown {
    pub const ANY: Self = Self {
        is_nonnull: false,
        is_moved: false,
        start: i64::MAX,
        end: i64::MIN,
        life: Life::Unknown,
    };

    /// One at these offsets in an object of at least `size` bytes.
    pub fn inside(size: u64, offsets: (i128, i128), life: Life) -> Self {
        let end = size.min(i32::MAX as u64) as i64;
        Self { is_nonnull: true, start: 0, end, life, ..Self::ANY }.moved(offsets)
    }

    pub fn moved(self, (low, high): (i128, i128)) -> Self {
        let is_moved = !self.is_nonnull && (self.is_moved || (low, high) != (0, 0));
        // A far step may wrap round, and then neither bound holds.
        let near = |bound: i64, by: i128| i32::try_from(i128::from(bound) - by).ok().map(i64::from);
        match near(self.start, low).zip(near(self.end, high)) {
            Some((start, end)) => Self { is_moved, start, end, ..self },
            None => Self { is_moved, start: i64::MAX, end: i64::MIN, ..self },
        }
    }

    /// What this and another true description say together.
    pub fn both(self, other: Self) -> Self {
        let is_nonnull = self.is_nonnull || other.is_nonnull;
        Self {
            is_nonnull,
            is_moved: !is_nonnull && (self.is_moved || other.is_moved),
            start: self.start.min(other.start),
            end: self.end.max(other.end),
            life: if other.life == Life::Unknown { self.life } else { self.life.max(other.life) },
        }
    }

    /// The same pointer, where its address is known not to be zero.
    pub fn nonnull(self) -> Self {
        Self { is_nonnull: true, ..if self.is_moved { Self::ANY } else { self } }
    }

    pub fn join(&mut self, other: &Self, widens: bool) -> bool {
        let is_lost = widens && (other.start > self.start || other.end < self.end);
        let joined = Self {
            is_nonnull: self.is_nonnull && other.is_nonnull,
            is_moved: self.is_moved || other.is_moved,
            start: if is_lost { i64::MAX } else { self.start.max(other.start) },
            end: if is_lost { i64::MIN } else { self.end.min(other.end) },
            life: match (self.life, other.life) {
                (Life::Freed(_), Life::Freed(_)) => self.life,
                (own, other) => own.min(other).max(Life::Unknown),
            },
        };
        std::mem::replace(self, joined) != joined
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pointer {
    /// Sorted by base.
    pub targets: SmallVec<[Target; 1]>,
    pub unknown: Option<Unknown>,
}

impl Pointer {
    pub fn to(base: Base, offset: i64) -> Self {
        Self { targets: smallvec![Target { base, offset: word(offset.into()) }], unknown: None }
    }

    pub fn unknown(facts: Unknown) -> Self {
        Self { targets: SmallVec::new(), unknown: Some(facts) }
    }

    pub fn is_empty(&self) -> bool {
        self.targets.is_empty() && self.unknown.is_none()
    }

    /// Whether its address may be zero.
    pub fn may_be_null(&self) -> bool {
        self.unknown.is_some_and(|unknown| !unknown.is_nonnull)
            || self
                .targets
                .iter()
                .any(|it| it.base.is_null() && it.offset.contains(Int::new(WORD, 0)))
    }

    /// Whether its address is zero.
    pub fn is_null(&self) -> bool {
        self.unknown.is_none()
            && self.targets.iter().all(|it| it.base.is_null() && it.exact_offset() == Some(0))
    }

    /// The targets that are objects.
    pub fn objects(&self) -> impl Iterator<Item = (ObjectId, &Integers)> {
        self.targets.iter().filter_map(|target| match target.base {
            Base::Object(object) => Some((object, &target.offset)),
            _ => None,
        })
    }

    /// The one object at run time that an access through it must go to, if it does not fail.
    pub fn sole_object(&self) -> Option<(ObjectId, &Integers)> {
        let mut objects = self.objects();
        let first = objects.next().filter(|(object, _)| !object.is_summary)?;
        (objects.next().is_none() && self.unknown.is_none()).then_some(first)
    }

    pub fn add(&mut self, target: &Target, rise: Rise) -> bool {
        match self.targets.binary_search_by_key(&target.base, |known| known.base) {
            Ok(index) => rise.integers(&mut self.targets[index].offset, &target.offset),
            Err(index) => {
                self.targets.insert(index, target.clone());
                true
            }
        }
    }

    pub fn join(&mut self, other: &Self, rise: Rise) -> bool {
        let has_changed = match (&mut self.unknown, &other.unknown) {
            (Some(own), Some(other)) => own.join(other, rise.widens()),
            (own @ None, Some(other)) => own.replace(*other).is_none(),
            (_, None) => false,
        };
        other.targets.iter().fold(has_changed, |so_far, target| so_far | self.add(target, rise))
    }

    /// The pointer with each base replaced or dropped, if that changes it.
    pub fn rebased(&self, change: impl Fn(Base) -> Option<Base>) -> Option<Self> {
        if self.targets.iter().all(|target| change(target.base) == Some(target.base)) {
            return None;
        }
        let mut changed = Self { targets: SmallVec::new(), unknown: self.unknown };
        for Target { base, offset } in &self.targets {
            if let Some(base) = change(*base) {
                changed.add(&Target { base, offset: offset.clone() }, Rise::Join);
            }
        }
        Some(changed)
    }
}
