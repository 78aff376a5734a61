//! What is written to an object, at any time, by groups of like writes.

use std::marker::PhantomData;

use rustc_hash::FxHashMap;
use tarski_ir::{Position, TypeId, Use};
use tarski_lattice::{Bounded, IntDomain, Lattice, State};
use tarski_solver::{Deduction, Solver, View};

use super::{Touch, TouchKind};
use crate::queries::Queries;
use crate::values::{Abs, Offsets, Overlap};
use crate::{Cx, Env};

/// A set of groups is one word.
const MAX_GROUPS: usize = 64;

pub(crate) fn register<D: IntDomain>(solver: &mut Solver<Env>) {
    solver.register(Contents::<D>(PhantomData));
    solver.register_view(LateContents::<D>(PhantomData));
}

/// Writes of one kind to one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    kind: TouchKind,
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
    pub(crate) fn read<D: IntDomain>(
        &self,
        env: &Env,
        offsets: Offsets,
        size: u64,
        ty: TypeId,
        stored: impl FnOnce() -> Abs<D>,
    ) -> Abs<D> {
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
            (TouchKind::Clear, _) if inside().is_some() => Abs::zero(env.program(), ty),
            (TouchKind::Copy(from, offset), _) => {
                match inside().and_then(|start| offset.checked_sub(start)) {
                    Some(shift) => {
                        env.read_initializer(from, offsets.plus(Offsets::exactly(shift), false), ty)
                    }
                    None => Abs::TOP,
                }
            }
            _ => Abs::TOP,
        }
    }
}

/// The values of all groups of an object, as fields.
pub(crate) fn contents<D: IntDomain>(cx: &mut Cx, object: Position) -> Abs<D> {
    if cx.world().is_patient {
        cx.get::<Contents<D>>(object)
    } else {
        cx.view::<LateContents<D>>(object)
    }
}

struct Contents<D>(PhantomData<fn(D)>);

impl<D: IntDomain> Deduction<Env> for Contents<D> {
    type Value = Abs<D>;
    const NAME: &'static str = "contents";
    const DOMAIN: &'static str = D::NAME;

    fn initialize(&self, _: &Env, _: Position) -> State<Abs<D>> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Abs<D> {
        let env = cx.world();
        let Some(footprint) = env.object_at(at).and_then(|object| env.footprint(object)) else {
            return Abs::TOP;
        };
        let is_store = |kind| matches!(kind, TouchKind::Store(_));
        let mut groups: Vec<_> = footprint
            .groups
            .iter()
            .map(|group| if is_store(group.kind) { Abs::BOTTOM } else { Abs::TOP })
            .collect();
        for store in footprint.touches.iter().filter(|touch| is_store(touch.kind)) {
            let group = &mut groups[usize::from(store.group)];
            if !group.is_top() {
                cx.visit(Position::floating(store.function, store.inst.into()), "it is stored");
                let values = cx.values_in::<D>(Position::function(store.function));
                if values.is_live(store.inst) {
                    group.join(
                        &values
                            .operand(Use { user: store.inst, operand: 0 })
                            .into_owned()
                            .without_slots(&|_| true),
                    );
                }
            }
        }
        if groups.iter().all(Abs::is_top) {
            Abs::TOP
        } else {
            Abs::fields(groups.into_iter().map(|group| group.limited(env.settings.max_values)))
        }
    }

    fn describe(&self, value: &Abs<D>) -> String {
        value.to_string()
    }
}

/// In a large program, loads see anything at first, and the contents only when narrowing.
struct LateContents<D>(PhantomData<fn(D)>);

impl<D: IntDomain> View<Env> for LateContents<D> {
    type Value = Abs<D>;
    const NAME: &'static str = "late-contents";

    fn initial(&self, _: &Env, _: Position) -> Abs<D> {
        Abs::TOP
    }

    fn fallback(&self, _: &Env, _: Position) -> Abs<D> {
        Abs::TOP
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Abs<D> {
        cx.later::<Contents<D>>(at).unwrap_or(Abs::TOP)
    }
}
