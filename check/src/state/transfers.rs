//! Loads, stores, fills and copies. Each is about the runs in which it does not fail.

use super::{Contents, END, Lost, Object, Pointer, Rise, State, Undefined, Val, World};
use crate::Cause;

impl State {
    /// The `size` bytes at a pointer. The caller lets `lost` escape.
    pub fn load(&self, world: &World, pointer: &Val, size: u64, lost: &mut Lost) -> Val {
        let Some(targets) = pointer.as_pointer() else { return Val::NOTHING };
        let unknown = targets.unknown.map(|_| {
            // What an argument points to is as unknown as that, and for the same reason.
            let cause = if pointer.cause.is_from_outside() { pointer.cause } else { Cause::Memory };
            Val::any(Undefined::maybe_if(self.is_tainted()), cause)
        });
        let mut all = unknown;
        for (id, offsets) in targets.objects() {
            let Some(object) = self.object(world, id) else { continue };
            let Some(span) = object.span(offsets, size) else { continue };
            let val = object.read(span, size, lost);
            match &mut all {
                Some(all) => _ = all.join(&val, Rise::Join, lost),
                None => all = Some(val),
            }
        }
        all.unwrap_or(Val::NOTHING)
    }

    /// A byte that covers those of an access whose length is between two bounds.
    pub fn load_bytes(
        &self,
        world: &World,
        from: &Pointer,
        lengths: (u64, u64),
        lost: &mut Lost,
    ) -> Val {
        let unknown = || Val::any(Undefined::maybe_if(self.is_tainted()), Cause::Memory);
        let known = from.objects().filter(|_| lengths.1 > 0).filter_map(|(id, offsets)| {
            let object = self.object(world, id)?;
            let span = object.span(offsets, lengths.0.max(1))?;
            let end = span.high.saturating_add(lengths.1).min(object.sizes().1);
            Some(object.contents.blur(span.low, end, lost))
        });
        let all = known.chain(from.unknown.map(|_| unknown()));
        all.reduce(|a, b| Val::any(a.undefined.or(b.undefined), a.cause.max(b.cause)))
            .unwrap_or(Val::NOTHING)
    }

    /// Has `write` change each object that a pointer may lead to, telling it whether that is the
    /// only one. It writes nothing that leads further than `written` does.
    fn write_through(
        &mut self,
        world: &World,
        pointer: &Pointer,
        written: &Val,
        mut write: impl FnMut(&mut Object, &tarski_lattice::Integers, bool, &mut Lost),
    ) {
        let (is_only, mut lost) = (pointer.sole_object().is_some(), Lost::new());
        let mut is_seen = pointer.unknown.is_some();
        for (id, offsets) in pointer.objects() {
            if let Some(object) = self.object_mut(world, id) {
                is_seen |= object.is_escaped;
                write(object, offsets, is_only, &mut lost);
            }
        }
        self.escape(world, lost);
        if is_seen {
            self.hand_out(world, written);
        }
        if pointer.unknown.is_some() {
            self.havoc(world, written.undefined.is_possible());
        }
    }

    pub fn store(&mut self, world: &World, pointer: &Pointer, size: u64, val: &Val) {
        self.write_through(world, pointer, val, |object, offsets, is_only, lost| {
            if let Some(span) = object.span(offsets, size) {
                object.write(span, size, val, is_only, lost);
            }
        });
    }

    /// Sets a number of bytes, between two bounds, to `byte`.
    pub fn fill(
        &mut self,
        world: &World,
        pointer: &Pointer,
        (least, most): (u64, u64),
        byte: &Val,
    ) {
        self.write_through(world, pointer, byte, |object, offsets, is_only, lost| {
            let Some(span) = object.span(offsets, least) else { return };
            let end = span.high.saturating_add(most).min(object.sizes().1);
            let certain = if is_only { span.high..span.low + least } else { 0..0 };
            for (start, end, is_certain) in
                [(span.low, end, false), (certain.start, certain.end, true)]
            {
                if start < end && (is_certain || (start..end) != certain) {
                    let fill = |it: &mut Contents, lost: &mut Lost| {
                        it.fill(start, end, 1, byte.clone(), lost)
                    };
                    object.update(start, end, is_certain, lost, fill);
                }
            }
        });
    }

    pub fn copy(&mut self, world: &World, to: &Pointer, from: &Pointer, lengths: (u64, u64)) {
        let mut lost = Lost::new();
        let byte = self.load_bytes(world, from, lengths, &mut lost);
        let start = |pointer: &Pointer| {
            let (id, offsets) = pointer.sole_object()?;
            let object = self.object(world, id)?;
            Some((id, object.span(offsets, lengths.0)?.exact()?, object))
        };
        let Some(((_, from, source), (id, start, _))) =
            start(from).zip(start(to)).filter(|_| lengths.0 == lengths.1 && lengths.0 < END)
        else {
            self.escape(world, lost);
            return self.fill(world, to, lengths, &byte);
        };
        let Some(object) = self.object_mut(world, id) else { return };
        // The pointers are still followed, unless their new home has escaped.
        lost.retain(|_| object.is_escaped);
        let copy = |it: &mut Contents, lost: &mut Lost| {
            it.copy(start, &source.contents, from, lengths.0, lost)
        };
        object.update(start, start + lengths.0, true, &mut lost, copy);
        if object.is_escaped && byte.undefined.is_possible() {
            self.taint();
        }
        self.escape(world, lost);
    }
}
