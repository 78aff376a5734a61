//! What is known at one point of a walk: registers, objects, and what has escaped.
//!
//! A pointer that is not followed points only to objects that have escaped, and so does each pointer
//! in such an object. So whatever forgets a pointer lets its object escape.

mod bytes;
mod contents;
mod escape;
mod lifetimes;
mod object;
mod pointer;
mod registers;
mod rise;
mod strings;
mod transfers;
mod undefined;
mod value;
mod world;

use std::rc::Rc;

use fixedbitset::FixedBitSet;

pub(crate) use contents::{Contents, END};
pub(crate) use object::Object;
pub(crate) use pointer::{Base, Life, ObjectId, Origin, Pointer, Target, Unknown, WORD, word};
use registers::Registers;
pub(crate) use rise::{MAX_VALUES, Rise};
pub(crate) use strings::{Scan, Terminator};
pub(crate) use undefined::{Undefined, mask};
pub(crate) use value::{Data, Lost, Val};
pub(crate) use world::World;

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub registers: Registers,
    /// Sorted. A global is here only once it has been written.
    objects: Rc<Vec<(ObjectId, Rc<Object>)>>,
    /// What has escaped, by the bits of [`Reach`](crate::plan::Reach).
    escaped: Rc<FixedBitSet>,
}

impl State {
    /// A state with no object, in which the globals that have not `escaped` hold their initializers.
    pub fn new(escaped: FixedBitSet) -> Self {
        Self { registers: Registers::default(), objects: Rc::default(), escaped: Rc::new(escaped) }
    }

    fn find(&self, id: ObjectId) -> Result<usize, usize> {
        self.objects.binary_search_by_key(&id, |&(id, _)| id)
    }

    /// An object, unless no run that gets here has it.
    pub fn object(&self, world: &World, id: ObjectId) -> Option<Rc<Object>> {
        match (self.find(id), id.origin) {
            (Ok(index), _) => Some(self.objects[index].1.clone()),
            (_, Origin::Global(global)) if self.has_escaped(world, global) => {
                let size = word(world.program.global(global).size.unwrap_or(0).into());
                let contents = world.unknown_contents(self.is_tainted()).clone();
                Some(Rc::new(Object { is_escaped: true, ..Object::new(size, contents) }))
            }
            (_, Origin::Global(global)) => Some(world.initial(global)),
            _ => None,
        }
    }

    /// As [`object`](Self::object), but never a constant.
    pub fn object_mut(&mut self, world: &World, id: ObjectId) -> Option<&mut Object> {
        let index = match (self.find(id), id.origin) {
            (_, Origin::Global(global)) if world.program.global(global).is_constant => return None,
            (Ok(index), _) => index,
            (Err(index), _) => {
                let object = self.object(world, id)?;
                Rc::make_mut(&mut self.objects).insert(index, (id, object));
                index
            }
        };
        Some(self.at_mut(index))
    }

    fn at_mut(&mut self, index: usize) -> &mut Object {
        Rc::make_mut(&mut Rc::make_mut(&mut self.objects)[index].1)
    }

    /// Joins a state of the same point, and says whether this one changed.
    pub fn join(&mut self, world: &World, other: &Self, rise: Rise) -> bool {
        let mut lost = Lost::new();
        let mut has_changed = self.registers.join(&other.registers, rise, &mut lost);
        if !Rc::ptr_eq(&self.objects, &other.objects) {
            let only_here = self.objects.iter().map(|&(id, _)| id);
            let globals = only_here.take_while(|id| matches!(id.origin, Origin::Global(_)));
            let globals: Vec<_> = globals.filter(|&id| other.find(id).is_err()).collect();
            for id in globals {
                let theirs = other.object(world, id).expect("a global is always there");
                has_changed |= self.join_object(world, id, &theirs, rise, &mut lost);
            }
            for (id, theirs) in other.objects.iter() {
                has_changed |= self.join_object(world, *id, theirs, rise, &mut lost);
            }
        }
        if !Rc::ptr_eq(&self.escaped, &other.escaped) {
            has_changed |= self.escape_bits(world, &other.escaped, &mut lost);
        }
        has_changed | self.escape(world, lost)
    }

    fn join_object(
        &mut self,
        world: &World,
        id: ObjectId,
        theirs: &Rc<Object>,
        rise: Rise,
        lost: &mut Lost,
    ) -> bool {
        let index = self.find(id);
        let (joined, has_changed) = match self.object(world, id) {
            Some(own) if Rc::ptr_eq(&own, theirs) => return false,
            Some(own) => {
                let mut joined = Object::clone(&own);
                let mut has_changed = joined.join(theirs, rise, lost);
                // What the other side put in it escapes too.
                if own.is_escaped != theirs.is_escaped {
                    joined.contents.values().for_each(|val| val.lose(lost));
                    has_changed |= !std::mem::replace(&mut joined.is_escaped, true);
                    has_changed |= joined.may_be_undefined() && self.taint();
                }
                if !has_changed {
                    return false;
                }
                (Rc::new(joined), true)
            }
            None => (theirs.clone(), true),
        };
        match index {
            Ok(index) => Rc::make_mut(&mut self.objects)[index].1 = joined,
            Err(index) => Rc::make_mut(&mut self.objects).insert(index, (id, joined)),
        }
        has_changed
    }

    /// Changes each pointer in the registers and in memory, and says whether one changed.
    pub fn change_pointers(&mut self, change: impl Fn(&Pointer) -> Option<Pointer>) -> bool {
        let mut has_changed = self.registers.change_pointers(&change);
        for index in 0..self.objects.len() {
            if let Some(contents) = self.objects[index].1.contents.with_pointers(&change) {
                self.at_mut(index).contents = contents;
                has_changed = true;
            }
        }
        has_changed
    }
}

/// Joins a state into one that may not be there yet.
pub(crate) fn merge(world: &World, into: &mut Option<State>, state: State) {
    match into {
        Some(known) => _ = known.join(world, &state, Rise::Join),
        None => *into = Some(state),
    }
}
