//! What is stored in an object, at any time.

use std::marker::PhantomData;

use tarski_ir::{Position, Use};
use tarski_lattice::{Bounded, Integers, Lattice, State};
use tarski_solver::{Deduction, Role, View};

use crate::memory::{AccessKind, Footprint, object_at};
use crate::values::{Abs, Instance, kept};
use crate::{Cx, Env};

/// The values of all groups of an object, as fields.
pub(super) struct Contents<I>(pub PhantomData<fn(I)>);

impl<I: 'static> Contents<I> {
    pub fn of(cx: &mut Cx, object: Position) -> Abs {
        if cx.world().is_first_round {
            cx.view::<LateContents<I>>(object)
        } else {
            cx.get::<Self>(object)
        }
    }
}

impl<I: 'static> Deduction<Env> for Contents<I> {
    type Value = Abs;
    const NAME: &'static str = "contents";
    const ROLE: Role = Role::Table;

    fn initialize(&self, _: &Env, _: Position) -> State<Abs> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Abs {
        let env = cx.world();
        let Some(footprint) = object_at(env, at).and_then(|object| Footprint::of(env, object))
        else {
            return Abs::TOP;
        };
        let is_store = |kind| matches!(kind, AccessKind::Store(_));
        let mut groups: Vec<_> = footprint
            .groups
            .iter()
            .map(|group| if is_store(group.kind) { Abs::BOTTOM } else { Abs::TOP })
            .collect();
        for store in footprint.accesses.iter().filter(|access| is_store(access.kind)) {
            let group = &mut groups[usize::from(store.group)];
            if !group.is_top() {
                cx.visit(Position::floating(store.function, store.inst.into()), "it is stored");
                let values = Instance::read::<I, Integers>(cx, Position::function(store.function));
                if values.is_live(store.inst) {
                    group.join(&kept(
                        values.operand(Use { user: store.inst, operand: 0 }).into_owned(),
                    ));
                }
            }
        }
        if groups.iter().all(Abs::is_top) {
            Abs::TOP
        } else {
            Abs::fields(groups.into_iter().map(|group| group.limited(env.settings.max_values)))
        }
    }

    fn rising_domain(&self, assumed: &Abs, newer: &Abs) -> &'static str {
        assumed.rising_domain(newer)
    }

    fn describe(&self, value: &Abs) -> String {
        value.to_string()
    }
}

/// In the first round, loads see anything while facts rise, and the contents only when narrowing.
pub(super) struct LateContents<I>(pub PhantomData<fn(I)>);

impl<I: 'static> View<Env> for LateContents<I> {
    type Value = Abs;
    const NAME: &'static str = "late-contents";

    fn initial(&self, _: &Env, _: Position) -> Abs {
        Abs::TOP
    }

    fn fallback(&self, _: &Env, _: Position) -> Abs {
        Abs::TOP
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Abs {
        cx.later::<Contents<I>>(at).unwrap_or(Abs::TOP)
    }
}
