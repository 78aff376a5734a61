//! The writes that a load may see, or why they are not all known.

use tarski_ir::{InstId, Object, Position, Symbol, Use};
use tarski_lattice::Bounded;

use super::sources::{Hop, Origin, Source, operand};
use super::tables::Tables;
use crate::Values;
use crate::explain::words::{End, object, phrase, subject};
use crate::memory::{Reaching, TouchKind};
use crate::reasons::Cause;
use crate::values::Abs;

pub(super) fn load(solution: Tables, values: &Values, at: Position, inst: InstId) -> Origin {
    let env = solution.env;
    let ty = values.body().inst(inst).ty;
    let pointer = values.operand(Use { user: inst, operand: 0 });
    let (Some(targets), Some(size)) =
        (pointer.shape.as_pointer().targets(), env.program().ty(ty).size)
    else {
        let phrase =
            phrase![subject(env, at), " is loaded through a pointer whose object is not known"];
        return Origin::Opaque(End::new(Cause::Load, at, phrase));
    };
    let anything = Reaching::ANYTHING;
    let Reaching { stores, passed, groups, sees_initial, .. } =
        values.reaching(inst).unwrap_or(&anything);
    let mut sources = Vec::new();
    for target in targets.iter().filter(|target| target.object != Object::Null) {
        let (root, offsets) = (target.object, target.offsets);
        let is_constant = matches!(root, Object::Symbol(Symbol::Global(id)) if env.program().global(id).is_constant);
        if is_constant || *sees_initial {
            let value = env.initial_value(values.product(), root, offsets, ty);
            sources.push(Source { hop: Hop::Initial(root), place: at, from: None, value });
        }
        if is_constant {
            continue;
        }
        let Some(footprint) = env.footprint(root) else {
            return Origin::Opaque(untracked(solution, at, root));
        };
        let stored = |values: &Values, at| {
            let source = operand(values, at, Hop::Stored(root));
            Source { value: source.value.without_slots(&|_| true), ..source }
        };
        let local =
            stores.iter().map(|&user| Use { user, operand: 0 }).chain(passed.iter().copied());
        sources.extend(local.filter(|at| values.is_live(at.user)).map(|at| stored(values, at)));
        for touch in
            footprint.touches.iter().filter(|it| it.kind.writes() && groups >> it.group & 1 == 1)
        {
            let owner = solution.values(Position::function(touch.function));
            let is_store = matches!(touch.kind, TouchKind::Store(_));
            if is_store && !owner.is_live(touch.inst) {
                continue;
            }
            let store = is_store.then(|| stored(&owner, Use { user: touch.inst, operand: 0 }));
            let given = || store.as_ref().map_or(Abs::TOP, |store| store.value.clone());
            let value = footprint.groups[usize::from(touch.group)].read(
                env,
                values.product(),
                offsets,
                size,
                ty,
                given,
            );
            match store {
                _ if value.is_bottom() => {}
                Some(store) if store.value == value && touch.kind == TouchKind::Store(ty) => {
                    sources.push(store)
                }
                _ => {
                    let place = Position::floating(touch.function, touch.inst.into());
                    let hop = if touch.kind == TouchKind::Reset {
                        Hop::Initial(root)
                    } else {
                        Hop::Written(root)
                    };
                    sources.push(Source { hop, place, from: None, value });
                }
            }
        }
    }
    Origin::Merged(sources)
}

/// Why the writes to an object that is loaded from are not all known.
fn untracked(solution: Tables, load: Position, root: Object) -> End {
    let env = solution.env;
    let loaded = phrase![subject(env, load), " is loaded from ", object(root)];
    let global = if let Object::Symbol(Symbol::Global(id)) = root {
        Some(env.program().global(id))
    } else {
        None
    };
    match global {
        Some(global) if global.initializer.is_none() => {
            End::new(Cause::Load, load, phrase![loaded, ", which another module defines"])
        }
        Some(_) if matches!(root, Object::Symbol(symbol) if !env.is_private(symbol)) => {
            End::exported(env, load, phrase![loaded, ", which other modules may write"])
        }
        _ => End::new(
            Cause::Escape,
            load,
            phrase![loaded, ", whose address goes where it is not followed"],
        ),
    }
}
