//! What the world outside sees of a run, and whether one run refines another.

use tarski_ir::TypeId;

use super::memory::{Byte, Content, Origin};
use super::provenance::Tag;
use super::value::{Scalar, Val};
use super::{Machine, Run, Stop};
use crate::choices::mix;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A call out of the module, by a hash of its name, or a volatile access.
    Effect(u64),
    /// A byte that is handed out. `None` is undef or poison.
    Byte(Option<u8>),
    /// A choice that the language leaves open, such as what `freeze` gives.
    Choice(u64),
}

impl Machine<'_> {
    /// Makes a choice that the language leaves open. The same options give the same one.
    pub(super) fn choose(&mut self, options: &[u64]) -> u64 {
        let choice = options[mix(self.seed, options.len() as u64) as usize % options.len()];
        self.trace.push(Event::Choice(choice));
        choice
    }

    /// Notes that the run now depends on where an object lies.
    pub(super) fn depend_on_address(&mut self, pointer: Scalar) {
        if self.object(pointer).origin != Origin::Null {
            self.trace.push(Event::Choice(pointer.bits));
        }
    }

    /// Notes a load that takes the bytes of a pointer for anything but that pointer.
    pub(super) fn note_punning(&mut self, bytes: &[Byte], ty: TypeId, value: &Val) {
        let is_pointer = self.program.ty(ty).is_pointer()
            && value.members().iter().all(|it| it.tag != Tag::NONE);
        for byte in bytes.iter().filter(|_| !is_pointer && !matches!(value, Val::Fields(_))) {
            if let Content::Data(bits, tag) = byte.content {
                self.depend_on_address(Scalar { bits: bits.into(), tag });
            }
        }
    }

    /// A byte as it is compared between runs. Of an address, only the low byte is the same in both.
    pub(super) fn visible(&self, byte: &Byte, offset: usize) -> Option<u8> {
        let Content::Data(bits, tag) = byte.content else { return None };
        let object = &self.objects[self.object_index(tag)];
        Some(match object.origin {
            Origin::Null => bits,
            _ if !offset.is_multiple_of(8) => 0,
            Origin::Symbol(symbol) => bits ^ self.name_hash(symbol) as u8,
            _ => bits.wrapping_sub(object.base as u8),
        })
    }

    /// Hands bytes to the world outside.
    pub(super) fn publish(&mut self, bytes: &[Byte]) -> Result<(), Stop> {
        for (offset, byte) in bytes.iter().enumerate() {
            self.trace.push(Event::Byte(self.visible(byte, offset)));
            if let Some(source) = byte.unread_by {
                self.refute(source, "what the store wrote is read from outside")?;
            }
        }
        Ok(())
    }
}

/// How a run of the rewritten program compares with one of the original.
pub enum Comparison {
    Refines,
    /// They made different choices where the language allows either.
    Parted,
    Differs(String),
}

/// Compares with an `original` run that came to an end without undefined behaviour.
pub fn compare(original: &Run, rewritten: &Run) -> Comparison {
    let mut events = rewritten.trace.iter().copied().peekable();
    let is_choice = |event: &Event| matches!(event, Event::Choice(_));
    for (index, &expected) in original.trace.iter().enumerate() {
        while !is_choice(&expected) && events.next_if(is_choice).is_some() {}
        match (expected, events.next()) {
            (_, Some(event)) if event == expected => {}
            (Event::Byte(None), Some(Event::Byte(_))) => {}
            (Event::Choice(_), _) => return Comparison::Parted,
            (_, Some(event)) => {
                return Comparison::Differs(format!(
                    "event {index} is {event:?}, not {expected:?}"
                ));
            }
            (_, None) => {
                return Comparison::Differs(format!("it stops early: {:?}", rewritten.end));
            }
        }
    }
    let ends_alike = original.end == rewritten.end
        || (&original.end, &rewritten.end) == (&Stop::Diverge, &Stop::OutOfFuel);
    if !ends_alike {
        return Comparison::Differs(format!(
            "it ends in {:?}, not {:?}",
            rewritten.end, original.end
        ));
    }
    match events.find(|event| !is_choice(event)) {
        Some(event) => Comparison::Differs(format!("it goes on with {event:?}")),
        None => Comparison::Refines,
    }
}
