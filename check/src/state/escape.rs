//! What code that is not followed can reach, and what it may do to that.

use std::rc::Rc;

use fixedbitset::FixedBitSet;
use tarski_ir::{GlobalId, Site, Symbol};

use super::{Base, Life, Lost, Origin, Pointer, State, Unknown, Val, World};
use crate::plan::Reach;

impl State {
    pub(super) fn has_escaped(&self, world: &World, global: GlobalId) -> bool {
        world.plan.reach.bit(Symbol::Global(global)).is_some_and(|bit| self.escaped[bit])
    }

    /// Whether memory that has escaped may hold bytes that were never written.
    pub fn is_tainted(&self) -> bool {
        self.escaped[Reach::LEAVES_UNDEFINED]
    }

    /// Says whether that is news.
    pub fn taint(&mut self) -> bool {
        !self.is_tainted() && !Rc::make_mut(&mut self.escaped).put(Reach::LEAVES_UNDEFINED)
    }

    /// Whether outside code may call a function of the module.
    pub fn has_callbacks(&self) -> bool {
        self.escaped[Reach::HAS_CODE]
    }

    /// Hands a value to code that is not followed.
    pub fn hand_out(&mut self, world: &World, val: &Val) {
        let mut lost = Lost::new();
        val.lose(&mut lost);
        self.escape(world, lost);
        if val.undefined.is_possible() {
            self.taint();
        }
    }

    /// Lets objects escape with all that they lead to, and says whether that is news.
    pub fn escape(&mut self, world: &World, mut lost: Lost) -> bool {
        let mut is_news = false;
        while let Some(base) = lost.pop() {
            let reach = &world.plan.reach;
            is_news |= match base {
                Base::Function(id) => {
                    self.escape_bits(world, reach.of(Symbol::Function(id)), &mut lost)
                }
                Base::Object(id) => match (id.origin, self.find(id)) {
                    (Origin::Global(id), _) => {
                        self.escape_bits(world, reach.of(Symbol::Global(id)), &mut lost)
                    }
                    (_, Ok(index)) => self.escape_object(index, &mut lost),
                    _ => false,
                },
                _ => false,
            };
        }
        is_news
    }

    pub(super) fn escape_bits(
        &mut self,
        world: &World,
        bits: &FixedBitSet,
        lost: &mut Lost,
    ) -> bool {
        if bits.is_subset(&self.escaped) {
            return false;
        }
        Rc::make_mut(&mut self.escaped).union_with(bits);
        world.escaped.borrow_mut().union_with(bits);
        for index in 0..self.objects.len() {
            let Origin::Global(global) = self.objects[index].0.origin else { break };
            if self.has_escaped(world, global) {
                self.escape_object(index, lost);
            }
        }
        true
    }

    fn escape_object(&mut self, index: usize, lost: &mut Lost) -> bool {
        let object = &self.objects[index].1;
        if object.is_escaped {
            return false;
        }
        object.contents.values().for_each(|val| val.lose(lost));
        if !self.is_tainted() && object.may_be_undefined() {
            self.taint();
        }
        self.at_mut(index).is_escaped = true;
        true
    }

    /// Lets every object escape, as where control may come back from any later point.
    pub fn escape_all(&mut self, world: &World, at: Site) {
        self.escape(world, self.objects.iter().map(|&(id, _)| Base::Object(id)).collect());
        for index in 0..self.objects.len() {
            if let Origin::Slot(slot) = self.objects[index].0.origin
                && world.plan.layout(slot.caller).is_marked(slot.call)
            {
                let object = self.at_mut(index);
                (object.may_be_alive, object.ending) = (true, object.ending.or(Some(at)));
            }
        }
    }

    /// Forgets what the objects that have escaped hold. Unless the writer `may_undefine`, those that
    /// were initialised stay so.
    pub fn havoc(&mut self, world: &World, may_undefine: bool) {
        let is_tainted = self.is_tainted();
        for index in 0..self.objects.len() {
            let object = &self.objects[index].1;
            if object.is_escaped {
                let may_be_undefined = is_tainted && (may_undefine || object.may_be_undefined());
                let contents = world.unknown_contents(may_be_undefined);
                if object.contents != *contents || object.terminator.is_some() {
                    let object = self.at_mut(index);
                    (object.contents, object.terminator) = (contents.clone(), None);
                }
            }
        }
    }

    /// Notes that any block that has escaped may be freed at an instruction.
    pub fn may_free(&mut self, at: Site) {
        for index in 0..self.objects.len() {
            let (id, object) = &self.objects[index];
            if matches!(id.origin, Origin::Block(_)) && object.is_escaped && object.ending.is_none()
            {
                self.at_mut(index).ending = Some(at);
            }
        }
        self.doubt_life(Life::Older);
    }

    /// Forgets that the objects of unknown pointers are alive, where no more than `most` was known.
    pub fn doubt_life(&mut self, most: Life) {
        self.change_pointers(|pointer| {
            let facts = pointer.unknown.filter(|it| (Life::Alive..=most).contains(&it.life))?;
            let unknown = Some(Unknown { life: Life::Unknown, ..facts });
            Some(Pointer { targets: pointer.targets.clone(), unknown })
        });
    }
}
