//! What the instructions of a block do to a place in memory, and whether a load can learn from them.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId, Object, Op, Symbol};

use super::driver::Function;
use super::items::{Base, Item, Place};
use super::questions::has_checks;
use crate::Region;
use crate::memory::root_of;

/// Through how many blocks a load looks for an earlier access.
const MAX_BLOCKS: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Event {
    Load,
    Store(Item),
    /// An element of its array is loaded or stored.
    LoadElement,
    StoreElement,
    /// A call writes it, and has a summary that says how.
    Summed,
    /// It may be written, or its base gets a new value.
    Clobber,
}

pub(super) type Events = SmallVec<[(InstId, Event); 2]>;

impl Function<'_> {
    fn region(&self, place: Place) -> Option<Region> {
        let (env, offset) = (self.terms.env(), place.offset.into());
        let size = Some(place.size).filter(|_| !place.is_element);
        Some(match place.base {
            Base::Value(base) => env.heap()?.bytes_at(self.id(), base, offset, size.map(u64::from)),
            Base::Global(global) => {
                env.heap()?.bytes_of(env, global, offset, size.map_or(u32::MAX, u32::from))
            }
        })
    }

    pub fn events(&self, place: Place, block: BlockId) -> Events {
        if let Some(known) = self.events.borrow().get(&(place, block)) {
            return known.clone();
        }
        let (terms, mut events) = (&self.terms, Events::new());
        for (inst, accessed, writes) in self.layout.effects_in(terms, block) {
            let is_load = matches!(terms.body().inst(*inst).op, Op::Load(..));
            let event = match *accessed {
                Some(_)
                    if place.is_element && terms.element(*inst).is_some_and(|it| it.0 == place) =>
                {
                    if is_load {
                        Event::LoadElement
                    } else {
                        Event::StoreElement
                    }
                }
                Some(it) if it == place && is_load => Event::Load,
                Some(it) if it == place => {
                    Event::Store(terms.item(terms.body().operands(*inst)[0]))
                }
                Some(_) if is_load => continue,
                Some(other) if other.base == place.base && !place.is_element => {
                    let ends_before = |a: Place, b: Place| a.offset + i32::from(a.size) <= b.offset;
                    if ends_before(place, other) || ends_before(other, place) {
                        continue;
                    } else {
                        Event::Clobber
                    }
                }
                _ if self.is_apart(place, *inst) => continue,
                _ => {
                    let mut regions = self.regions.borrow_mut();
                    let own = regions.entry(place).or_insert_with(|| self.region(place));
                    let written = terms.env().heap().map(|heap| {
                        writes.get_or_init(|| heap.writes(terms.env(), self.id(), *inst))
                    });
                    match own.as_ref().zip(written) {
                        Some((own, written)) if !own.overlaps(written) => continue,
                        _ if self.call(*inst).is_some_and(|call| call.writes(place)) => {
                            Event::Summed
                        }
                        _ => Event::Clobber,
                    }
                }
            };
            events.push((*inst, event));
        }
        if let Some(base) =
            terms.definition(place.base.into()).filter(|&it| terms.body().inst(it).block == block)
        {
            events.retain(|event| event.0 > base);
            events.insert(0, (base, Event::Clobber));
        }
        self.events.borrow_mut().insert((place, block), events.clone());
        events
    }

    /// Whether a store names another object than a place does.
    fn is_apart(&self, place: Place, store: InstId) -> bool {
        let (env, body) = (self.terms.env(), self.terms.body());
        // A declared or replaceable symbol may be another name of any global.
        let is_distinct = |object: &Object| match *object {
            Object::Symbol(Symbol::Global(global)) => {
                let global = env.program().global(global);
                !global.is_alias && global.initializer.is_some() && env.is_final(global.linkage)
            }
            _ => true,
        };
        let root = |pointer| root_of(env, self.id(), pointer).map(|root| root.0);
        let own = match place.base {
            Base::Value(base) => root(base),
            Base::Global(global) => Some(Object::Symbol(Symbol::Global(global))),
        };
        matches!(body.inst(store).op, Op::Store(how) if how.is_simple())
            && own
                .filter(is_distinct)
                .zip(root(body.operands(store)[1]).filter(is_distinct))
                .is_some_and(|(a, b)| a != b)
    }

    /// Whether the function stores into an array at an index that varies, and has checks that could gain.
    pub fn fills(&self, array: Place) -> bool {
        let (terms, body) = (&self.terms, self.terms.body());
        let is_indexed = |store| terms.access(store).is_some_and(|it| it.0.base != array.base);
        let events = body.blocks().flat_map(|block| self.events(array, block));
        has_checks(terms.values)
            && events
                .into_iter()
                .any(|(inst, event)| event == Event::StoreElement && is_indexed(inst))
    }

    /// Whether something is known of a place on every way to an instruction.
    pub fn is_informed(&self, place: Place, at: InstId) -> bool {
        let (values, body) = (self.terms.values, self.terms.body());
        let (mut pending, mut seen) =
            (vec![(body.inst(at).block, at.index())], FxHashSet::default());
        while let Some((block, end)) = pending.pop() {
            match self.events(place, block).iter().rfind(|event| event.0.index() < end) {
                Some((_, Event::Clobber)) => return false,
                Some(_) => {}
                None if block == BlockId::ENTRY && !self.is_known_at_entry(place) => return false,
                None => {
                    let before = body
                        .cfg()
                        .predecessors(block)
                        .iter()
                        .filter(|it| values.is_edge_number_live(it.1 as usize));
                    pending.extend(
                        before
                            .take(MAX_BLOCKS + 1)
                            .filter(|it| seen.insert(it.0))
                            .map(|it| (it.0, usize::MAX)),
                    );
                }
            }
            if seen.len() > MAX_BLOCKS {
                return false;
            }
        }
        true
    }
}
