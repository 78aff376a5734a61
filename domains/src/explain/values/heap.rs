//! Follows a load through the heap, to the stores that it may see or to the escape that hides them.

use tarski_ir::{InstId, Op, Position, Use};

use super::sources::{Hop, Origin, Source, operand};
use super::tables::Tables;
use crate::Values;
use crate::explain::words::{End, Phrase, object, phrase, subject};
use crate::heap::{Link, Loss};
use crate::memory::Offsets;
use crate::positions::place;
use crate::reasons::Cause;
use crate::values::{Abs, initial_value};

/// It is `None` unless the run was deep.
pub(super) fn load(
    solution: Tables,
    values: &Values,
    at: Position,
    inst: InstId,
) -> Option<Origin> {
    let (env, function, pointer) =
        (solution.env, values.function(), values.body().operands(inst)[0]);
    let (heap, ty) = (env.heap()?, values.body().inst(inst).ty);
    if let Some(loss) = heap.loss(function, pointer) {
        return Some(Origin::Opaque(end(
            solution,
            at,
            phrase![subject(env, at), " is loaded from "],
            &loss,
        )));
    }
    let region = heap.points_to(function, pointer, env.program().ty(ty).size);
    let mut sources = Vec::new();
    for (owner, write) in heap.writers(function, inst)? {
        let (theirs, written) =
            (solution.values(Position::function(owner)), heap.writes(env, owner, write));
        let (root, _) = region
            .objects()
            .find(|own| written.objects().any(|it| it.0 == own.0))
            .or(region.objects().next())?;
        let is_plain = matches!(theirs.body().inst(write).op, Op::Store(_))
            && env.program().type_of(owner, theirs.body().operands(write)[0]) == ty;
        sources.extend(theirs.is_live(write).then(|| match is_plain {
            true => operand(&theirs, Use { user: write, operand: 0 }, Hop::Stored(root)),
            false => {
                let value = values.value(inst.into()).into_owned();
                Source { hop: Hop::Written(root), place: place(owner, write), from: None, value }
            }
        }));
    }
    // A write that is not followed only gets the blame if no store does.
    sources.sort_by_key(|source| source.from.is_none());
    let first = |(root, offsets): (_, Offsets)| {
        (root, initial_value(env, &env.standard().product, root, offsets, ty))
    };
    let initial =
        region.objects().map(first).filter(|it: &(_, Abs)| it.1.certain().is_some()).take(1);
    sources.extend(initial.map(|(root, value)| Source {
        hop: Hop::Initial(root),
        place: at,
        from: None,
        value,
    }));
    let is_followed =
        |source: &Source| source.from.is_some() && source.value == *values.value(inst.into());
    if sources.iter().any(is_followed) {
        sources.retain(|source| source.from.is_some());
    }
    (!sources.is_empty()).then_some(Origin::Merged(sources))
}

/// Completes a sentence with the memory that an unknown pointer leads to, and with why it is unknown.
fn end(solution: Tables, at: Position, start: Phrase, loss: &Loss) -> End {
    let memory = match loss.escaped[..] {
        [] => phrase!["memory that is not known: its pointer"],
        [only] => phrase![object(only), ", whose address"],
        [first, .., last] => {
            phrase![object(first), ", which can be reached from ", object(last), ", whose address"]
        }
    };
    let escapes = !loss.escaped.is_empty();
    let (cause, place, text) = match loss.end {
        Link::Number(owner, inst) if escapes => (
            Cause::Escape,
            place(owner, inst),
            " is computed with here, or stored through an unknown pointer",
        ),
        Link::Number(owner, inst) => {
            (Cause::Load, place(owner, inst), " may be made of a number that comes from here")
        }
        Link::Outside(owner, inst) if escapes => {
            (Cause::Escape, place(owner, inst), " gets to code that is not seen, from here")
        }
        Link::Outside(owner, inst) => {
            (Cause::Load, place(owner, inst), " comes from code that is not seen, here")
        }
        Link::Volatile(owner, inst) => {
            (Cause::Escape, place(owner, inst), " is kept in volatile memory here")
        }
        Link::Exported => {
            return End::exported(
                solution.env,
                at,
                phrase![start, memory, " is known to other modules"],
            );
        }
        Link::Constant => (Cause::Load, at, " may be made of a constant number"),
        Link::Limit => (Cause::Limit, at, " is one of more targets than a set may have"),
    };
    End::new(cause, place, phrase![start, memory, text])
}
