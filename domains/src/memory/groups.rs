//! The writes to an object, in groups of like ones.

use rustc_hash::FxHashMap;

use super::{AccessKind, MemoryAccess, Offsets, Overlap};

/// A set of groups is one word.
const MAX_GROUPS: usize = 64;

/// Writes of one kind to one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub kind: AccessKind,
    pub offsets: Offsets,
    pub size: u64,
}

impl Group {
    /// Gives each write its group. Where there is room, writes through different instructions are kept apart.
    pub(super) fn sort_into(accesses: &mut [MemoryAccess]) -> Option<Vec<Self>> {
        [true, false].into_iter().find_map(|by_origin| {
            let mut indices = FxHashMap::default();
            let mut groups = Vec::new();
            for access in accesses.iter_mut().filter(|access| access.kind.writes()) {
                let group = Self { kind: access.kind, offsets: access.offsets, size: access.size };
                let origin = (by_origin && matches!(access.kind, AccessKind::Store(_)))
                    .then_some(access.via);
                access.group = *indices.entry((group, origin)).or_insert_with(|| {
                    groups.push(group);
                    groups.len() as u8 - 1
                });
                if groups.len() > MAX_GROUPS {
                    return None;
                }
            }
            Some(groups)
        })
    }

    pub(crate) fn is_reset(&self) -> bool {
        self.kind == AccessKind::Reset
    }

    pub(crate) fn overlaps(&self, access: &MemoryAccess) -> bool {
        self.offsets.overlap(self.size, access.offsets, access.size) != Overlap::Apart
    }
}
