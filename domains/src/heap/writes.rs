//! The writes to each object that has not escaped, and how one lies to the bytes that a load reads.

use rustc_hash::FxHashMap;

use super::points_to::{Access, Graph, Length, ObjectId};
use crate::memory::Offsets;

/// Accesses to one span of an object, by their indices.
#[derive(Debug)]
pub(super) struct Group {
    pub offsets: Offsets,
    pub length: Length,
    pub accesses: Vec<u32>,
}

/// By object.
#[derive(Debug)]
pub(super) struct Index(Vec<Vec<Group>>);

impl Index {
    pub fn new(graph: &Graph, accepts: impl Fn(&Access) -> bool) -> Self {
        let mut groups: Vec<Vec<Group>> = graph.objects.iter().map(|_| Vec::new()).collect();
        let mut places = FxHashMap::default();
        for (index, access) in (0..).zip(&graph.accesses).filter(|(_, it)| accepts(it)) {
            for target in graph.accessed(access.pointer, access.length) {
                let (groups, offsets, length) =
                    (&mut groups[target.object as usize], target.offsets, access.length);
                let place = *places.entry((target.object, offsets, length)).or_insert_with(|| {
                    groups.push(Group { offsets, length, accesses: Vec::new() });
                    groups.len() - 1
                });
                groups[place].accesses.push(index);
            }
        }
        Self(groups)
    }

    pub fn groups(&self, object: ObjectId) -> &[Group] {
        &self.0[object as usize]
    }

    /// The groups that overlap some bytes, each with how far past its start those lie.
    pub fn overlapping(
        &self,
        object: ObjectId,
        offsets: Offsets,
        size: u32,
    ) -> impl Iterator<Item = (&Group, Offsets)> {
        let groups = self.groups(object).iter();
        groups.filter_map(move |group| {
            Some((group, offsets.past(size, group.offsets, group.length.most)?))
        })
    }
}

impl Group {
    /// Whether each access that touches one of `size` bytes, so far past its start, touches them all.
    pub fn encloses(&self, past: Offsets, size: u32) -> bool {
        let log2 = size.trailing_zeros();
        let is_aligned = size.is_power_of_two()
            && past.trailing_zeros() >= log2.into()
            && u32::from(self.length.granule_log2) >= log2;
        past.low().is_some_and(|low| low >= 0)
            && (is_aligned
                || past
                    .high()
                    .is_some_and(|high| high + i64::from(size) <= self.length.least.into()))
    }
}
