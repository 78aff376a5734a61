//! What the accesses of an intrinsic or a library function do to memory.

use tarski_lattice::IntDomain;

use super::Scope;
use crate::Cause;
use crate::demands::{Access, Demands, Effect};
use crate::state::{END, Lost, Pointer, Rise, State, Terminator, Undefined, Val};

impl Scope<'_> {
    pub(super) fn take_effects(&self, state: &mut State, demands: &Demands) {
        let cause = demands.callee.map_or(Cause::Call, Cause::Outside);
        for access in demands.accesses.iter().filter(|it| it.happens().0) {
            if let Some(pointer) = self.address(state, access.pointer).into_owned().as_pointer() {
                self.take_effect(state, access, pointer, Val::any(Undefined::NONE, cause));
            }
        }
    }

    fn take_effect(&self, state: &mut State, access: &Access, pointer: &Pointer, any: Val) {
        let (world, mut lengths) = (self.world, access.lengths);
        // Contents go on past the end of their object, so all of it is written by writing that far.
        if access.count.is_some_and(|count| self.is_whole_block(access.pointer, count))
            && let Some(object) = pointer.sole_object().and_then(|(id, _)| state.object(world, id))
        {
            lengths = (object.sizes().1, object.sizes().1);
        }
        let before = (access.is_optional && pointer.may_be_null()).then(|| state.clone());
        match access.effect {
            Effect::None => {}
            Effect::Send => {
                let mut lost = Lost::new();
                state.load_bytes(world, pointer, access.lengths, &mut lost);
                state.escape(world, lost);
            }
            Effect::Fill => state.fill(world, pointer, lengths, &any),
            Effect::Expose(inner) => {
                let exposed = self.get(state, inner).into_owned();
                state.hand_out(world, &exposed);
                state.fill(world, pointer, lengths, &any);
            }
            Effect::Text(text) => {
                // `snprintf` writes no further than its text, while `strncpy` pads with zeros.
                state.fill(world, pointer, (lengths.0.min(text.0 + 1), lengths.1), &any);
                self.terminate(state, pointer, text);
            }
            Effect::Copy(from) => {
                if let Some(from) = self.address(state, from).into_owned().as_pointer() {
                    let is_exact = access.lengths.0 == access.lengths.1;
                    if is_exact || lengths == access.lengths {
                        state.copy(world, pointer, from, access.lengths);
                    } else {
                        let mut lost = Lost::new();
                        let byte = state.load_bytes(world, from, access.lengths, &mut lost);
                        state.escape(world, lost);
                        state.fill(world, pointer, lengths, &byte);
                    }
                }
            }
            Effect::Set(byte) => {
                let byte = byte.map_or(Val::constant(8, 0), |it| {
                    self.get(state, it)
                        .into_owned()
                        .typed(&tarski_ir::Type::integer(8), &mut Lost::new())
                });
                state.fill(world, pointer, lengths, &byte);
            }
        }
        if let Some(before) = before {
            state.join(world, &before, Rise::Join);
        }
    }

    /// Notes that a string with one of these lengths is at a pointer.
    pub(super) fn terminate(
        &self,
        state: &mut State,
        pointer: &Pointer,
        (shortest, longest): (u64, u64),
    ) {
        if let Some((id, offset)) = pointer.sole_object()
            && let Some(start) = offset
                .as_constant()
                .and_then(|it| u64::try_from(it.unsigned()).ok())
                .filter(|&it| it < END)
            && let Some(object) = state.object_mut(self.world, id)
        {
            let last = (start + longest).min(object.sizes().1.saturating_sub(1));
            object.terminator =
                Some(Terminator { start, first: (start + shortest).min(last), last });
        }
    }
}
