//! Makes and ends slots and blocks.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{BlockId, FunctionId, InstId, Op, Value};
use tarski_lattice::{BinaryOp, Flags, IntDomain, Integers};
use tarski_solver::Calls;

use super::conditions::Now;
use super::{Scope, Walker};
use crate::Cause;
use crate::library::{Fresh, Heap};
use crate::plan::starts_lifetime;
use crate::state::{
    Base, Life, Lost, Object, ObjectId, Origin, Pointer, Rise, State, Undefined, Unknown, Val,
    WORD, word,
};

impl Walker<'_> {
    /// Makes room for the object that is made next at a place.
    pub(super) fn make_room(&mut self, state: &mut State, origin: Origin) -> ObjectId {
        let id = ObjectId::new(origin, self.context);
        if !self.made.insert(id) {
            state.age(self.world, id);
        }
        id
    }

    pub(super) fn make_slot(
        &mut self,
        scope: &Scope,
        state: &mut State,
        inst: InstId,
        size: Option<u32>,
    ) -> Val {
        let (site, count) = (scope.site(inst), scope.body.operands(inst)[0]);
        let is_once = scope.body.inst(inst).block == BlockId::ENTRY;
        // The slots of an earlier call have ended, and no pointer is based on them by name.
        let id = if is_once {
            ObjectId::new(Origin::Slot(site), self.context)
        } else {
            self.make_room(state, Origin::Slot(site))
        };
        let element = size.map_or(Integers::full(WORD), |size| word(size.into()));
        let size = Integers::binary(
            BinaryOp::Mul,
            Flags::empty(),
            WORD,
            &element,
            &scope.size(state, count),
        );
        let mut object = Object::new(size, self.world.uniform(unwritten(scope, inst)));
        object.cause = scope.get(state, count).cause;
        if scope.layout.is_scoped(inst) {
            (object.may_be_alive, object.ending) = (false, Some(site));
        }
        state.add(id, object);
        Val::pointer(Pointer::to(Base::Object(id), 0))
    }

    /// The states after a call of an allocator or of `free`, without any result in the latter case.
    pub(super) fn use_heap(
        &mut self,
        scope: &Scope,
        inst: InstId,
        callee: FunctionId,
        heap: Heap,
        mut state: State,
    ) -> SmallVec<[State; 2]> {
        let freed = heap.frees.map(|index| scope.body.arguments(inst)[index as usize]);
        let Some((length, fresh)) = heap.allocates else {
            freed.into_iter().for_each(|pointer| scope.free(&mut state, inst, pointer));
            return scope
                .push_unknown(&mut state, inst, Cause::Outside(callee))
                .then_some(state)
                .into_iter()
                .collect();
        };
        let id = self.make_room(&mut state, Origin::Block(scope.site(inst)));
        let (size, cause) = scope.sizes(&state, inst, length);
        let byte = match fresh {
            Fresh::Undefined => unwritten(scope, inst),
            Fresh::Zeroed => Val::constant(8, 0),
            Fresh::Unknown => Val::any(Undefined::MAYBE, Cause::Outside(callee)),
        };
        let mut object = Object { cause, ..Object::new(size, self.world.uniform(byte)) };
        let Some(old) = freed else {
            return smallvec![with_block(state, id, object, heap.may_fail)];
        };
        let mut failed = state.clone();
        // Asked for no bytes, `realloc` may free the block and give null.
        if object.sizes().0 == 0
            && let Some(pointer) = scope.get(&state, old).as_pointer()
        {
            let mut freed = failed.clone();
            freed.free(self.world, pointer, scope.site(inst));
            failed.join(self.world, &freed, Rise::Join);
        }
        failed.registers.push(Val::pointer(Pointer::to(Base::Failed(id), 0)));
        scope.move_contents(&mut state, old, &mut object);
        // The new block is there first, so that what it holds is changed when the old one ends.
        let mut state =
            with_block(state, id, Object { moved_at: Some(scope.site(inst)), ..object }, false);
        let only = scope
            .get(&state, old)
            .as_pointer()
            .filter(|it| it.targets.len() == 1)
            .and_then(|it| Some(it.sole_object()?.0));
        scope.free(&mut state, inst, old);
        // Under one name, a block that may or may not have moved is still a single object.
        only.into_iter().for_each(|old| state.rename(id, old));
        heap.may_fail.then_some(failed).into_iter().chain([state]).collect()
    }
}

fn unwritten(scope: &Scope, inst: InstId) -> Val {
    Val::any(Undefined::all(Some(scope.site(inst))), Cause::Paths)
}

/// Adds a block, and pushes the pointer to it.
pub(super) fn with_block(mut state: State, id: ObjectId, object: Object, may_fail: bool) -> State {
    let mut pointer = Pointer::default();
    if !object.size.is_empty(WORD) {
        pointer.join(&Pointer::to(Base::Object(id), 0), Rise::Join);
        state.add(id, object);
    }
    if may_fail {
        pointer.join(&Pointer::to(Base::Failed(id), 0), Rise::Join);
    }
    state.registers.push(Val::pointer(pointer));
    state
}

impl Scope<'_> {
    fn free(&self, state: &mut State, at: InstId, value: Value) {
        let Some(pointer) = self.get(state, value).as_pointer().cloned() else { return };
        state.free(self.world, &pointer, self.site(at));
        // Whichever block this pointer had, that one is gone.
        let dangling = |base| {
            Some(if let Base::Object(id) = base {
                Base::Dangling(id.origin, self.site(at))
            } else {
                base
            })
        };
        let mut after = pointer.rebased(dangling).unwrap_or(pointer);
        after.unknown = after.unknown.map(|it| Unknown { life: Life::Freed(self.site(at)), ..it });
        self.refine_pointer(state, value, after, Now::at(at));
    }

    /// Gives a new block what `realloc` keeps of the old one.
    fn move_contents(&self, state: &mut State, old: Value, new: &mut Object) {
        let Some(pointer) = self.get(state, old).as_pointer().cloned() else { return };
        let (mut lost, fresh) = (Lost::new(), new.contents.clone());
        let known = pointer.objects().filter_map(|(id, _)| state.object(self.world, id));
        let known = known.map(|old| (old.contents.clone(), old.sizes()));
        let unknown = pointer
            .unknown
            .map(|_| (self.world.unknown_contents(true).clone(), (0, crate::state::END)));
        let null = pointer.may_be_null().then(|| (fresh.clone(), (0, 0)));
        for (index, (contents, (least, most))) in known.chain(unknown).chain(null).enumerate() {
            let (mut short, mut long) = (fresh.clone(), fresh.clone());
            short.copy(0, &contents, 0, least, &mut lost);
            long.copy(0, &contents, 0, most, &mut lost);
            short.join(&long, Rise::Join, &mut lost);
            if index == 0 {
                new.contents = short;
            } else {
                new.contents.join(&short, Rise::Join, &mut lost);
            }
        }
        state.escape(self.world, lost);
    }

    pub(super) fn mark_lifetime(&self, state: &mut State, inst: InstId, marker: FunctionId) {
        let Some(&slot) = self.body.arguments(inst).last() else { return };
        let Some(pointer) = self.get(state, slot).as_pointer().cloned() else { return };
        let (is_only, starts) =
            (pointer.sole_object().is_some(), starts_lifetime(self.program, marker));
        for (id, _) in pointer.objects() {
            let Origin::Slot(origin) = id.origin else { continue };
            if !starts {
                state.may_end(self.world, id, self.site(inst));
            }
            let Some(object) = state.object_mut(self.world, id) else { continue };
            let fresh = self.world.uniform(Val::any(Undefined::all(Some(origin)), Cause::Paths));
            let (mut lost, is_escaped) = (Lost::new(), object.is_escaped);
            if is_only {
                (object.may_be_alive, object.contents) = (starts, fresh);
                object.ending.take_if(|_| starts);
            } else {
                object.may_be_alive = true;
                object.contents.join(&fresh, Rise::Join, &mut lost);
            }
            object.terminator = None;
            state.escape(self.world, lost);
            if is_escaped && starts {
                state.taint();
            }
        }
    }

    /// `llvm.stackrestore` ends the slots that were made since its `llvm.stacksave`.
    pub(super) fn restore_stack(&self, state: &mut State, inst: InstId) {
        let save = self.body.operands(inst)[0].as_inst().filter(|&it| self.intrinsic(it).is_some());
        let slot = |id: ObjectId| match id.origin {
            Origin::Slot(it) if it.caller == self.function => Some(it.call),
            _ => None,
        };
        let is_static = |it: InstId| {
            self.body.inst(it).block == BlockId::ENTRY
                && self.body.operands(it)[0].as_const().is_some()
        };
        let is_before = |it| save.is_some_and(|save| self.body.cfg().precedes(self.body, it, save));
        let is_after = |it| {
            save.is_some_and(|save| {
                self.body.cfg().precedes(self.body, save, it)
                    && self.body.cfg().precedes(self.body, it, inst)
            })
        };
        state.end(self.site(inst), |id| {
            slot(id).is_some_and(|it| !is_static(it) && is_after(it) && !id.is_summary)
        });
        for id in
            state.objects_where(|id| slot(id).is_some_and(|it| !is_static(it) && !is_before(it)))
        {
            state.may_end(self.world, id, self.site(inst));
        }
    }

    /// Whether `count` bytes at a pointer are the whole of a block, since they are what was asked for.
    pub fn is_whole_block(&self, pointer: Value, count: Value) -> bool {
        let size = pointer.as_inst().filter(|&it| self.body.call(it).is_some()).and_then(|call| {
            let site = self.site(call);
            let declared = self.env.function_attributes(self.program.callee(site)?);
            match self.env.call_attributes(site).alloc_size.or(declared.alloc_size)? {
                (index, None) => self.program.operand(site, index),
                _ => None,
            }
        });
        size.is_some_and(|size| self.is_same(size, count, 4))
    }

    /// Whether two values are computed in the same way from the same ones.
    fn is_same(&self, a: Value, b: Value, depth: u32) -> bool {
        a == b
            || depth > 0
                && a.as_inst().zip(b.as_inst()).is_some_and(|(a, b)| {
                    let (own, other) = (self.body.inst(a), self.body.inst(b));
                    let mut operands = self.body.operands(a).iter().zip(self.body.operands(b));
                    matches!(own.op, Op::Binary(..) | Op::Cast(..))
                        && (own.op, own.ty) == (other.op, other.ty)
                        && operands.all(|(&a, &b)| self.is_same(a, b, depth - 1))
                })
    }
}
