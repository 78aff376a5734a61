//! The writes to an object, in groups of like ones.

use rustc_hash::FxHashMap;
use tarski_ir::TypeId;
use tarski_lattice::Bounded;

use super::{Touch, TouchKind};
use crate::Env;
use crate::values::{Abs, Offsets, Overlap, Product};

/// A set of groups is one word.
const MAX_GROUPS: usize = 64;

/// Writes of one kind to one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub kind: TouchKind,
    offsets: Offsets,
    size: u64,
}

impl Group {
    /// Gives each write its group. Where there is room, writes through different instructions are kept apart.
    pub(super) fn sort_into(touches: &mut [Touch]) -> Option<Vec<Self>> {
        [true, false].into_iter().find_map(|by_origin| {
            let mut indices = FxHashMap::default();
            let mut groups = Vec::new();
            for touch in touches.iter_mut().filter(|touch| touch.kind.writes()) {
                let group = Self { kind: touch.kind, offsets: touch.offsets, size: touch.size };
                let origin =
                    (by_origin && matches!(touch.kind, TouchKind::Store(_))).then_some(touch.via);
                touch.group = *indices.entry((group, origin)).or_insert_with(|| {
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

    pub(super) fn is_reset(&self) -> bool {
        self.kind == TouchKind::Reset
    }

    pub(crate) fn overlaps(&self, touch: &Touch) -> bool {
        self.offsets.overlap(self.size, touch.offsets, touch.size) != Overlap::Apart
    }

    /// What these writes may leave for a load. `stored` gives the values of a group of stores.
    pub(crate) fn read(
        &self,
        env: &Env,
        product: &Product,
        offsets: Offsets,
        size: u64,
        ty: TypeId,
        stored: impl FnOnce() -> Abs,
    ) -> Abs {
        let inside = || {
            let start = self.offsets.exact()?;
            let end = i128::from(offsets.high()?) + i128::from(size);
            (start <= offsets.low()? && end <= i128::from(start) + i128::from(self.size))
                .then_some(start)
        };
        match (self.kind, offsets.overlap(size, self.offsets, self.size)) {
            (_, Overlap::Apart) => Abs::BOTTOM,
            (TouchKind::Reset, _) => Abs::UNDEF.marked(crate::values::Marks::POISON),
            (TouchKind::Store(stored_type), Overlap::Aligned) if stored_type == ty => stored(),
            // A store that never runs leaves nothing.
            (TouchKind::Store(_), _) => {
                if stored().is_bottom() {
                    Abs::BOTTOM
                } else {
                    Abs::TOP
                }
            }
            (TouchKind::Clear, _) if inside().is_some() => {
                product.reduce(env, ty, Abs::zero(env.program(), ty))
            }
            (TouchKind::Copy(from, offset), _) => {
                match inside().and_then(|start| offset.checked_sub(start)) {
                    Some(shift) => env.read_initializer(
                        product,
                        from,
                        offsets.plus(Offsets::exactly(shift), false),
                        ty,
                    ),
                    None => Abs::TOP,
                }
            }
            _ => Abs::TOP,
        }
    }
}
