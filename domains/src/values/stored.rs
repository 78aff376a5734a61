//! What an object holds for a load: at first, and after each group of writes.

use tarski_ir::{AllocKind, Object, Site, Symbol, TypeId};
use tarski_lattice::Bounded;

use super::abs::{Abs, Marks};
use super::initializers::read_initializer;
use super::product::Product;
use crate::Env;
use crate::memory::{AccessKind, Footprint, Group, Offsets, Overlap};

/// What a load gives before anything is stored.
pub(crate) fn initial_value(
    env: &Env,
    product: &Product,
    object: Object,
    offsets: Offsets,
    ty: TypeId,
) -> Abs {
    match object {
        Object::Symbol(Symbol::Global(global)) => {
            read_initializer(env, product, global, offsets, ty)
        }
        Object::Stack(..) => {
            // A slot with lifetime markers starts out dead, and a load from it then gives poison.
            let has_markers = Footprint::of(env, object)
                .is_none_or(|footprint| footprint.groups.iter().any(Group::is_reset));
            Abs::UNDEF.marked(if has_markers { Marks::POISON } else { Marks::empty() })
        }
        Object::Heap(caller, call) => {
            match env.allocation(Site { caller, call }).map(|attributes| attributes.alloc_kind) {
                Some(kind) if kind.contains(AllocKind::ZEROED) => {
                    product.reduce(env, ty, Abs::zero(env.program(), ty))
                }
                Some(kind) if kind.contains(AllocKind::UNINITIALIZED) => Abs::UNDEF,
                _ => Abs::TOP,
            }
        }
        _ => Abs::TOP,
    }
}

/// What a group of writes may leave for a load. `stored` gives the values of a group of stores.
pub(crate) fn written_value(
    env: &Env,
    group: &Group,
    product: &Product,
    offsets: Offsets,
    size: u64,
    ty: TypeId,
    stored: impl FnOnce() -> Abs,
) -> Abs {
    let inside = || {
        let start = group.offsets.exact()?;
        let end = i128::from(offsets.high()?) + i128::from(size);
        (start <= offsets.low()? && end <= i128::from(start) + i128::from(group.size))
            .then_some(start)
    };
    match (group.kind, offsets.overlap(size, group.offsets, group.size)) {
        (_, Overlap::Apart) => Abs::BOTTOM,
        (AccessKind::Reset, _) => Abs::UNDEF.marked(Marks::POISON),
        (AccessKind::Store(stored_type), Overlap::Aligned) if stored_type == ty => stored(),
        // A store that never runs leaves nothing.
        (AccessKind::Store(_), _) => {
            if stored().is_bottom() {
                Abs::BOTTOM
            } else {
                Abs::TOP
            }
        }
        (AccessKind::Clear, _) if inside().is_some() => {
            product.reduce(env, ty, Abs::zero(env.program(), ty))
        }
        (AccessKind::Copy(from, offset), _) => {
            match inside().and_then(|start| offset.checked_sub(start)) {
                Some(shift) => read_initializer(
                    env,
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
