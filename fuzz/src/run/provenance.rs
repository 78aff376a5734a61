//! What each pointer is based on, and so which calls and arguments an access counts against.
//!
//! A pointer gets a new tag whenever it is passed or returned. The chain of tags leads back to its
//! object.

use tarski_ir::{Access, Components, Location, MemoryEffects, Site, Symbol};

use super::memory::{Allocation, Life, Origin, byte_set};
use super::value::{Scalar, Val};
use super::{Machine, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(u32);

impl Tag {
    /// That of null and of plain numbers.
    pub const NONE: Self = Self(0);
}

/// Counts the calls of a run.
pub type CallNumber = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Passed(CallNumber, usize),
    Returned(CallNumber),
}

pub struct Link {
    object: usize,
    from: Option<(Tag, Step)>,
}

impl Machine<'_> {
    pub(super) fn root_tag(&mut self, object: usize) -> Tag {
        self.links.push(Link { object, from: None });
        Tag(self.links.len() as u32 - 1)
    }

    pub(super) fn derive(&mut self, value: &Val, step: Step) -> Val {
        if let Val::Fields(fields) = value {
            return Val::Fields(fields.iter().map(|field| self.derive(field, step)).collect());
        }
        value.map(|Scalar { bits, tag }| {
            self.links.push(Link { object: self.object_index(tag), from: Some((tag, step)) });
            Some(Scalar { bits, tag: Tag(self.links.len() as u32 - 1) })
        })
    }

    pub(super) fn object_index(&self, tag: Tag) -> usize {
        self.links[tag.0 as usize].object
    }

    pub(super) fn object(&self, pointer: Scalar) -> &Allocation {
        &self.objects[self.object_index(pointer.tag)]
    }

    pub(super) fn object_mut(&mut self, pointer: Scalar) -> &mut Allocation {
        let index = self.object_index(pointer.tag);
        &mut self.objects[index]
    }

    /// How a pointer came about, latest step first.
    pub(super) fn steps(&self, tag: Tag) -> impl Iterator<Item = Step> {
        let from = |tag: Tag| self.links[tag.0 as usize].from;
        std::iter::successors(from(tag), move |&(parent, _)| from(parent)).map(|(_, step)| step)
    }

    pub(super) fn was_returned_at(&self, tag: Tag, site: Site) -> bool {
        self.steps(tag)
            .any(|step| matches!(step, Step::Returned(call) if self.calls[call].site == Some(site)))
    }

    /// Notes a use of `parts` of a pointer, which calls that are over must have been allowed to
    /// capture. Gives the depth and index of each argument of a running call that it is based on.
    fn use_parts(
        &mut self,
        tag: Tag,
        parts: Components,
        besides: Tag,
    ) -> Result<Vec<(usize, usize)>, Stop> {
        let (mut running, mut broken) = (Vec::new(), Vec::new());
        for step in self.steps(tag) {
            let Step::Passed(call, index) = step else { continue };
            if self.steps(besides).any(|shared| shared == step) {
                continue;
            }
            running.extend(self.calls[call].depth.map(|depth| (depth, index)));
            for &(_, captures, source) in
                self.calls[call].captures.iter().filter(|it| it.0 == index)
            {
                let was_returned = self.steps(tag).any(|step| step == Step::Returned(call));
                let allowed =
                    if was_returned { captures.by_return() } else { captures.otherwise() };
                if !allowed.contains(parts) {
                    broken.push(source);
                }
            }
        }
        broken
            .into_iter()
            .try_for_each(|source| self.refute(source, "a captured pointer is used"))?;
        Ok(running)
    }

    /// Notes a look at an address. A comparison with `other` shows nothing of what both are based on.
    pub(super) fn inspect(&mut self, tag: Tag, parts: Components, other: Tag) -> Result<(), Stop> {
        let arguments = self.use_parts(tag, parts, other)?;
        let frame = self.frames.last_mut().expect("only a call looks at addresses");
        frame.inspections.extend(arguments.into_iter().map(|(depth, index)| (depth, index, parts)));
        Ok(())
    }

    /// Checks and records an access, and gives its object and offset.
    pub(super) fn access(
        &mut self,
        pointer: Scalar,
        size: u64,
        access: Access,
    ) -> Result<(usize, usize), Stop> {
        let index = self.object_index(pointer.tag);
        let object = &self.objects[index];
        let Some(offset) = object.offset_of(pointer.bits, size) else {
            return Err(Stop::Undefined("an access is out of bounds"));
        };
        if object.life == Life::Gone {
            return Err(Stop::Undefined("an access to an object that is gone"));
        }
        let is_read = access == Access::READ;
        let is_unchanged = !object.was_written
            && matches!(object.origin, Origin::Symbol(Symbol::Global(global))
                if !self.is_shared(self.program.global(global)));
        let is_effect = !(is_read && (object.is_constant || is_unchanged));
        let origin = object.origin;
        self.check_ownership(pointer)?;

        let parts = if is_read { Components::READ_PROVENANCE } else { Components::PROVENANCE };
        let based_on = self.use_parts(pointer.tag, parts, Tag::NONE)?;
        let bytes = byte_set(offset, size);
        let mut caller = None;
        for (depth, frame) in self.frames.iter_mut().enumerate() {
            if frame.is_tail && matches!(origin, Origin::Stack(.., owner) if Some(owner) == caller)
            {
                return Err(Stop::Undefined("a tail call touches its caller's stack"));
            }
            caller = Some(frame.number);
            let mut location = Location::Other;
            for (position, argument) in frame.arguments.iter_mut().enumerate() {
                if based_on.contains(&(depth, position)) {
                    location = Location::Argument;
                    argument.access |= if is_effect { access } else { Access::empty() };
                    argument.own_bytes |= bytes;
                    if is_read && argument.owed_bytes & bytes != 0 {
                        return Err(Stop::Undefined("initializes is broken"));
                    }
                    argument.owed_bytes &= !bytes;
                } else if argument.object == index {
                    argument.other_bytes |= bytes;
                }
                if argument.object == index && !is_read {
                    argument.written_bytes |= bytes;
                }
            }
            if is_effect && index < frame.first_object {
                frame.memory |= MemoryEffects::only(location, access);
            }
        }
        Ok((index, offset))
    }

    /// Checks an access against what was promised when its object was handed out.
    fn check_ownership(&mut self, pointer: Scalar) -> Result<(), Stop> {
        for (call, source) in self.object(pointer).fresh_from.clone() {
            if !self.steps(pointer.tag).any(|step| step == Step::Returned(call)) {
                self.refute(source, "a noalias result is reached in another way")?;
            }
        }
        match self.object(pointer).confined_to {
            Some((call, source)) if self.calls[call].depth.is_none() => {
                self.refute(source, "the object outlives its function")
            }
            _ => Ok(()),
        }
    }

    /// Frees a heap object, which counts as writing all of it.
    pub(super) fn free(&mut self, pointer: Scalar) -> Result<(), Stop> {
        let object = self.object(pointer);
        if object.origin != Origin::Heap || object.base != pointer.bits {
            return Err(Stop::Undefined("what is freed is no heap object"));
        }
        let (index, _) = self.access(pointer, object.bytes.len() as u64, Access::WRITE)?;
        for (depth, position) in self.use_parts(pointer.tag, Components::PROVENANCE, Tag::NONE)? {
            self.frames[depth].arguments[position].is_freed = true;
        }
        for frame in &mut self.frames {
            frame.frees |= index < frame.first_object;
        }
        if let Some((call, source)) = self.objects[index].confined_to
            && self.calls[call].depth != self.frames.len().checked_sub(2)
        {
            self.refute(source, "another function frees the object")?;
        }
        self.objects[index].life = Life::Gone;
        self.changes += 1;
        Ok(())
    }
}
