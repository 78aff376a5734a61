//! The writes that a load may see, or why they are not all known.

use tarski_ir::{InstId, Object, Position, Symbol, Use};
use tarski_lattice::{Bounded, Lattice};

use super::sources::{Hop, Origin, Source, defined, operand};
use super::tables::Tables;
use crate::Values;
use crate::env::is_private;
use crate::explain::words::{End, object, phrase, subject};
use crate::memory::{AccessKind, root_of};
use crate::reasons::Cause;
use crate::values::{Abs, Memory, Part, Write, kept};

pub(super) fn load(solution: Tables, values: &Values, at: Position, inst: InstId) -> Origin {
    let pointer = values.operand(Use { user: inst, operand: 0 });
    // A write of the load's own function is only looked for where the object is named.
    let root = root_of(solution.env, values.function(), values.body().operands(inst)[0]);
    let root = root.map(|(root, _)| root);
    let mut seen = Seen { solution, values, at, root, sources: Vec::new(), end: None };
    let written = values.load(inst).written(&pointer, &mut seen);
    match (values.repeated(inst), seen.end) {
        (Some((earlier, value)), end) if end.is_some() || written.both(&value) != written => {
            let from = Some(defined(values.function(), earlier, values.context()));
            Origin::Merged(vec![Source { hop: Hop::Repeated, place: at, from, value }])
        }
        (_, Some(end)) => {
            super::heap::load(solution, values, at, inst).unwrap_or(Origin::Opaque(end))
        }
        (_, None) => Origin::Merged(seen.sources),
    }
}

/// Takes note of what the rule for loads looks at.
struct Seen<'v, 'e> {
    solution: Tables<'e>,
    values: &'v Values<'v>,
    at: Position,
    root: Option<Object>,
    sources: Vec<Source>,
    end: Option<End>,
}

impl Memory for Seen<'_, '_> {
    const IS_EXHAUSTIVE: bool = true;

    fn stored(&self, user: InstId) -> Abs {
        self.operand(Use { user, operand: 0 })
    }

    fn operand(&self, at: Use) -> Abs {
        if self.values.is_live(at.user) {
            self.values.operand(at).into_owned()
        } else {
            Abs::BOTTOM
        }
    }

    /// The pass reads all writes of a group at once. This tells them apart.
    fn group(&mut self, part: &Part) -> Abs {
        let writes = part.footprint.accesses.iter().filter(|it| it.kind.writes());
        let mut all = Abs::BOTTOM;
        for write in writes.filter(|write| usize::from(write.group) == part.group) {
            let owner = self.solution.values(Position::function(write.function));
            let is_store = matches!(write.kind, AccessKind::Store(_));
            if is_store && !owner.is_live(write.inst) {
                continue;
            }
            let stored = Use { user: write.inst, operand: 0 };
            let store = is_store.then(|| operand(&owner, stored, Hop::Stored(part.object)));
            let given = store.as_ref().map_or(Abs::TOP, |store| kept(store.value.clone()));
            let value = part.read(|| given.clone());
            all.join(&value);
            let (hop, place) = (
                if write.kind == AccessKind::Reset { Hop::Initial } else { Hop::Written },
                Position::floating(write.function, write.inst.into()),
            );
            self.sources.push(match store {
                _ if value.is_bottom() => continue,
                Some(store) if given == value && write.kind == AccessKind::Store(part.ty) => {
                    Source { value, ..store }
                }
                _ => Source { hop: hop(part.object), place, from: None, value },
            });
        }
        all
    }

    fn note(&mut self, write: Write, value: &Abs) {
        let (at, value) = (self.at, value.clone());
        match write {
            Write::Operand(used) => {
                let root = self.root.filter(|_| self.values.is_live(used.user));
                let source = root.map(|root| operand(self.values, used, Hop::Stored(root)));
                self.sources.extend(source.map(|source| Source { value, ..source }));
            }
            Write::Initial(root) => {
                self.sources.push(Source { hop: Hop::Initial(root), place: at, from: None, value })
            }
            Write::Untracked(root) => {
                self.end.get_or_insert_with(|| untracked(self.solution, at, root));
            }
            Write::Unknown => {
                let text = " is loaded through a pointer whose object is not known";
                self.end =
                    Some(End::new(Cause::Load, at, phrase![subject(self.solution.env, at), text]));
            }
        }
    }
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
        Some(_) if matches!(root, Object::Symbol(symbol) if !is_private(env, symbol)) => {
            End::exported(env, load, phrase![loaded, ", which other modules may write"])
        }
        _ => End::new(
            Cause::Escape,
            load,
            phrase![loaded, ", whose address goes where it is not followed"],
        ),
    }
}
