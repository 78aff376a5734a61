//! The world outside the module: it calls in, and plays every declared function, doing as much as
//! the attributes allow.
//!
//! A call that may write more than its arguments is an event of the trace. Any other may be deleted
//! by a rewrite, so what it does depends only on what it is given.

use tarski_ir::{
    Access, Callback, Components, FunctionAttributes, FunctionFlags, Location, MemoryEffects,
    Symbol, ValueAttributes, ValueFlags,
};

use super::call::Request;
use super::memory::{Byte, Content, Life, Origin, decode_scalar, encode_scalar};
use super::provenance::Tag;
use super::trace::Event;
use super::value::{Scalar, Val};
use super::{Machine, Stop};
use crate::choices::{Choices, mix};
use crate::generate::{CODE_OFFSET, LINK_OFFSET, RECORD_SIZE};

/// A pointer that the world outside holds, with what it may do through it.
#[derive(Clone, Copy)]
pub struct Handle {
    pub pointer: Scalar,
    pub access: Access,
    pub may_free: bool,
    /// Whether it may be stored or passed on.
    pub may_spread: bool,
}

impl Handle {
    pub fn unrestricted(pointer: Scalar) -> Self {
        Self { pointer, access: Access::all(), may_free: true, may_spread: true }
    }
}

/// One call of a function outside.
pub struct Turn {
    pub attributes: FunctionAttributes,
    pub is_event: bool,
    pub choices: Choices<'static>,
    pub handles: Vec<Handle>,
}

impl Turn {
    pub fn has(&self, flag: FunctionFlags) -> bool {
        self.attributes.flags.contains(flag)
    }
}

impl Machine<'_> {
    /// Calls into the module a few times, and looks at all that it can reach in between.
    pub(super) fn drive(&mut self) -> Result<(), Stop> {
        let mut choices = Choices::seeded(self.seed);
        if let Some(main) = self.program.function_named("main").filter(|_| self.world.is_strict) {
            return self.call_in(main, &[], &mut choices);
        }
        for _ in 0..choices.pick(&[1, 2, 2, 3]) {
            if let Some(entry) = choices.pick_any(&self.entries()) {
                match self.call_in(entry, &[], &mut choices) {
                    Err(Stop::Unwind) => self.trace.push(Event::Effect(1)),
                    outcome => outcome?,
                }
            }
            let mut turn = self.begin_turn(FunctionAttributes::default(), 2);
            for handle in self.kept.clone() {
                self.handle(&mut turn, Handle { may_free: false, ..handle })?;
            }
        }
        Ok(())
    }

    fn begin_turn(&mut self, attributes: FunctionAttributes, name: u64) -> Turn {
        let hidden = attributes.memory.with(Location::Argument, Access::empty());
        let is_event = hidden.anywhere().contains(Access::WRITE);
        let may_write = attributes.memory.anywhere().contains(Access::WRITE);
        self.affect(hidden, may_write && !attributes.flags.contains(FunctionFlags::NO_SYNC));
        if is_event {
            self.trace.push(Event::Effect(name));
            self.events += 1;
            self.changes += 1;
        }
        let choices =
            Choices::seeded(mix(mix(self.seed, name), if is_event { self.events } else { 0 }));
        Turn { attributes, is_event, choices, handles: Vec::new() }
    }

    fn observe(&mut self, turn: &mut Turn, bytes: &[Byte]) -> Result<(), Stop> {
        if turn.is_event {
            return self.publish(bytes);
        }
        let seen: Vec<_> =
            bytes.iter().enumerate().map(|(offset, byte)| self.visible(byte, offset)).collect();
        let digest = seen
            .iter()
            .fold(turn.choices.bits(), |digest, byte| mix(digest, byte.map_or(256, u64::from)));
        if seen.contains(&None) {
            self.trace.push(Event::Choice(digest));
        }
        turn.choices = Choices::seeded(digest);
        Ok(())
    }

    /// The pointer in a value, if there surely is one.
    pub(super) fn pointer_in(&mut self, value: &Val) -> Option<Scalar> {
        let Val::One(pointer) = *value else {
            self.trace.push(Event::Choice(0));
            return None;
        };
        (self.object(pointer).origin != Origin::Null).then_some(pointer)
    }

    pub(super) fn play(&mut self, request: &Request) -> Result<Val, Stop> {
        let program = self.program;
        let callee = request.callee.map(|callee| program.function(callee));
        let mut attributes = callee.map_or_else(FunctionAttributes::default, |it| {
            *program.function_attributes(it.attributes)
        });
        // It promises nothing, and preparing lifts it.
        attributes.flags -= FunctionFlags::OPT_NONE;
        let name = request.callee.map_or(3, |callee| self.name_hash(Symbol::Function(callee)));
        let callbacks = callee.map_or(&[][..], |callee| &callee.callbacks);
        let fixed_count = callee.map_or(0, |callee| callee.parameters.len());
        let mut turn = self.begin_turn(attributes, name);
        self.initialize_given(request);
        let (mut to_keep, mut to_return, mut returned) = (Vec::new(), Vec::new(), None);
        for (index, (ty, value)) in request.arguments.iter().enumerate() {
            let is_handed_on = |it: &Callback| {
                it.callee as usize == index
                    || it.arguments.contains(&Some(index as u32))
                    || it.passes_variadic && index >= fixed_count
            };
            if callbacks.iter().any(is_handed_on) {
                continue;
            }
            let parameter = callee.and_then(|callee| callee.parameters.get(index));
            let allowed = parameter.map_or_else(ValueAttributes::default, |it| {
                *program.value_attributes(it.attributes)
            });
            if allowed.flags.contains(ValueFlags::RETURNED) {
                returned = Some(value.clone());
            }
            self.observe(&mut turn, &self.encode(*ty, value)?)?;
            if !program.ty(*ty).is_pointer() {
                continue;
            }
            let Some(pointer) = self.pointer_in(value) else { continue };
            let captured = allowed.captures.otherwise();
            self.inspect(pointer.tag, captured & Components::ADDRESS, Tag::NONE)?;
            let access = allowed.access & attributes.memory.at(Location::Argument);
            let may_free = !allowed.flags.contains(ValueFlags::NO_FREE);
            turn.handles.push(Handle { pointer, access, may_free, may_spread: captured.is_all() });
            if turn.is_event
                && captured.contains(Components::READ_PROVENANCE)
                && turn.choices.one_in(2)
            {
                let access = if captured.contains(Components::PROVENANCE) {
                    Access::all()
                } else {
                    Access::READ
                };
                to_keep.push(Handle {
                    pointer,
                    access,
                    may_free: access.is_all(),
                    may_spread: captured.is_all(),
                });
            }
            if allowed.captures.by_return().is_all()
                && !allowed.flags.contains(ValueFlags::BY_VALUE)
            {
                to_return.push(pointer);
            }
        }
        self.act(&mut turn)?;
        self.kept.extend(to_keep);
        let called_back = self.call_back(&mut turn, request, callbacks, fixed_count);
        self.initialize_given(request);
        called_back?;
        if callee.is_some_and(|callee| self.is_setjmp(callee)) {
            return Ok(Val::bits(0));
        }
        self.leave_early(&mut turn)?;
        if attributes.memory.at(Location::Other).contains(Access::READ) {
            to_return.extend(self.kept.iter().filter(|it| it.may_spread).map(|it| it.pointer));
        }
        let promised = callee.map_or_else(ValueAttributes::default, |it| {
            *program.value_attributes(it.result_attributes)
        });
        returned.map_or_else(
            || self.invent(request.result, &promised, &to_return, turn.is_event, &mut turn.choices),
            Ok,
        )
    }

    /// In a strict run, a declared function initialises each object that it is given to write.
    fn initialize_given(&mut self, request: &Request) {
        let program = self.program;
        let callee = request
            .callee
            .map(|it| program.function(it))
            .filter(|it| self.world.is_strict && it.body().is_none());
        let call =
            request.site.and_then(|site| program.function(site.caller).body()?.call(site.call));
        let Some((callee, call)) = callee.zip(call) else { return };
        let memory = program.function_attributes(callee.attributes).memory
            & program.function_attributes(call.attributes).memory;
        for (index, (ty, value)) in request.arguments.iter().enumerate() {
            let ids = call
                .arguments
                .get(index)
                .copied()
                .into_iter()
                .chain(callee.parameters.get(index).map(|it| it.attributes));
            let access = ids.fold(memory.at(Location::Argument), |access, it| {
                access & program.value_attributes(it).access
            });
            if let Val::One(pointer) = *value
                && program.ty(*ty).is_pointer()
                && access.contains(Access::WRITE)
            {
                let unwritten = self
                    .object_mut(pointer)
                    .bytes
                    .iter_mut()
                    .filter(|it| !matches!(it.content, Content::Data(..)));
                unwritten.for_each(|byte| byte.content = Content::Data(0, Tag::NONE));
            }
        }
    }

    /// Works on the arguments, and on some of the pointers that were kept from earlier.
    fn act(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let elsewhere = turn.attributes.memory.at(Location::Other);
        if elsewhere.contains(Access::WRITE) && !turn.has(FunctionFlags::NO_FREE) {
            self.frames.iter_mut().for_each(|frame| frame.frees = true);
        }
        for _ in 0..if elsewhere.is_empty() { 0 } else { 2 } {
            let kept = turn.choices.pick_any(&self.kept);
            turn.handles.extend(kept.map(|kept| Handle {
                access: kept.access & elsewhere,
                may_free: false,
                ..kept
            }));
        }
        turn.handles.clone().into_iter().try_for_each(|handle| self.handle(turn, handle))
    }

    fn handle(&mut self, turn: &mut Turn, handle: Handle) -> Result<(), Stop> {
        let object = self.object(handle.pointer);
        let (size, is_heap) = (object.bytes.len() as u64, object.origin == Origin::Heap);
        let (is_writable, base) =
            (!object.is_constant && handle.access.contains(Access::WRITE), object.base);
        let at = |offset| Scalar { bits: base + offset, ..handle.pointer };
        if object.life != Life::Alive || size == 0 {
            if is_heap {
                self.depend_on_address(handle.pointer);
            }
            return Ok(());
        }
        if handle.access.contains(Access::READ) {
            let bytes = self.read(at(0), size)?;
            self.observe(turn, &bytes)?;
            if size == RECORD_SIZE
                && turn.attributes.memory == MemoryEffects::ANY
                && turn.choices.one_in(2)
            {
                let offset = turn.choices.pick(&[LINK_OFFSET, CODE_OFFSET]) as usize;
                let found = self.pointer_in(&decode_scalar(&bytes[offset..][..8], 64));
                self.kept.extend(found.map(Handle::unrestricted));
            }
        }
        if is_writable && turn.choices.one_in(2) {
            let bytes = encode_scalar(&Val::bits(turn.choices.integer(8)), 1);
            let offset = turn.choices.pick(&[0, 0, 0, 1, 4]) % size;
            self.write(at(offset), &bytes)?;
        }
        if is_writable && size == RECORD_SIZE && turn.choices.one_in(6) {
            let link = turn
                .choices
                .pick_any(&turn.handles)
                .filter(|it| it.may_spread && self.is_record(it.pointer));
            self.write(
                at(LINK_OFFSET),
                &encode_scalar(&link.map_or(Val::bits(0), |it| Val::One(it.pointer)), 8),
            )?;
        }
        if is_writable
            && handle.may_free
            && !turn.has(FunctionFlags::NO_FREE)
            && turn.choices.one_in(12)
            && is_heap
        {
            self.free(at(0))?;
        }
        Ok(())
    }
}
