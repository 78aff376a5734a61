//! Where objects begin and end.

use std::rc::Rc;

use tarski_ir::Site;

use super::{Base, Life, Lost, Object, ObjectId, Origin, Pointer, Rise, State, World};

impl State {
    pub fn add(&mut self, id: ObjectId, object: Object) {
        match self.find(id) {
            Ok(index) => *self.at_mut(index) = object,
            Err(index) => Rc::make_mut(&mut self.objects).insert(index, (id, Rc::new(object))),
        }
    }

    fn remove(&mut self, id: ObjectId) -> Option<Rc<Object>> {
        let index = self.find(id).ok()?;
        Some(Rc::make_mut(&mut self.objects).remove(index).1)
    }

    /// Makes room for a new object: the latest one of its kind joins the earlier ones, if a pointer
    /// still leads to it.
    pub fn age(&mut self, world: &World, id: ObjectId) {
        let summary = ObjectId { is_summary: true, ..id };
        let is_used = self.change_pointers(|pointer| {
            pointer.rebased(|base| match base {
                Base::Object(it) if it == id => Some(Base::Object(summary)),
                Base::Failed(it) if it == id => Some(Base::Failed(summary)),
                other => Some(other),
            })
        });
        if let Some(latest) = self.remove(id).filter(|_| is_used) {
            let mut lost = Lost::new();
            self.join_object(world, summary, &latest, Rise::Join, &mut lost);
            self.escape(world, lost);
        }
    }

    /// Gives an object the name of one that has ended.
    pub fn rename(&mut self, old: ObjectId, new: ObjectId) {
        let rename = |base| Some(if base == Base::Object(old) { Base::Object(new) } else { base });
        self.change_pointers(|pointer| pointer.rebased(rename));
        if let Some(object) = self.remove(old) {
            self.add(new, Rc::unwrap_or_clone(object));
        }
    }

    /// Takes in whether the allocation of an object succeeded, for every copy of its result.
    pub fn settle(&mut self, id: ObjectId, has_succeeded: bool) {
        let other = if has_succeeded { Base::Failed(id) } else { Base::Object(id) };
        self.change_pointers(|pointer| pointer.rebased(|base| (base != other).then_some(base)));
        if !has_succeeded {
            self.remove(id);
        }
    }

    /// Ends the objects that `is_ended` accepts, which leaves the pointers to them dangling.
    pub fn end(&mut self, at: Site, is_ended: impl Fn(ObjectId) -> bool) {
        let ended = self.objects.iter().filter(|(id, _)| is_ended(*id));
        let doubt = ended.map(|(id, object)| match id.origin {
            _ if !object.is_escaped => Life::Unknown,
            Origin::Block(_) => Life::Older,
            _ => Life::Alive,
        });
        let Some(doubt) = doubt.max() else { return };
        Rc::make_mut(&mut self.objects).retain(|(id, _)| !is_ended(*id));
        self.change_pointers(|pointer| {
            pointer.rebased(|base| match base {
                Base::Object(id) if is_ended(id) => Some(Base::Dangling(id.origin, at)),
                other => Some(other),
            })
        });
        if doubt != Life::Unknown {
            self.doubt_life(doubt);
        }
    }

    /// Notes that an object may end at an instruction.
    pub fn may_end(&mut self, world: &World, id: ObjectId, at: Site) {
        let Some(object) = self.object_mut(world, id) else { return };
        object.ending = Some(at);
        if object.is_escaped {
            self.doubt_life(if let Origin::Block(_) = id.origin {
                Life::Older
            } else {
                Life::Alive
            });
        }
    }

    /// The objects that `is_wanted` accepts.
    pub fn objects_where(&self, is_wanted: impl Fn(ObjectId) -> bool) -> Vec<ObjectId> {
        self.objects.iter().map(|&(id, _)| id).filter(|&id| is_wanted(id)).collect()
    }

    /// Frees the block at a pointer, unless that is null.
    pub fn free(&mut self, world: &World, pointer: &Pointer, at: Site) {
        // Where its own allocation failed, no pointer leads to the block.
        let is_certain =
            |id| pointer.targets.iter().all(|it| it.base == Base::Failed(id) || !it.base.is_null());
        match pointer.sole_object() {
            Some((id, _)) if is_certain(id) => self.end(at, |it| it == id),
            _ => pointer.objects().for_each(|(id, _)| self.may_end(world, id, at)),
        }
        if pointer.unknown.is_some() {
            self.may_free(at);
        }
    }
}
