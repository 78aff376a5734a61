//! The calls that a walk does not follow.

use smallvec::SmallVec;
use tarski_ir::{
    Access, FunctionFlags, FunctionId, InstId, Location, Position, Symbol, ValueFlags,
};

use super::blocks::Outcome;
use super::{Entry, Scope, Walker};
use crate::Cause;
use crate::demands::Demands;
use crate::plan::Reach;
use crate::state::{Base, Lost, ObjectId, State, Undefined, Val};

impl Walker<'_> {
    pub(super) fn skip(
        &mut self,
        scope: &Scope,
        inst: InstId,
        demands: &Demands,
        mut state: State,
        is_caught: bool,
    ) -> Outcome {
        let is_plain = scope.body.call(inst).is_some_and(|call| !call.has_unknown_bundle());
        let is_defined = |it: &FunctionId| scope.program.function(*it).body().is_some();
        let declared = demands.callee.filter(|it| is_plain && !is_defined(it));
        let unwinds = (is_caught && declared.is_some()).then(|| state.clone());
        state = match self.call_library(scope, inst, declared, demands, state) {
            Ok(returns) => return Outcome { returns, unwinds },
            Err(state) => state,
        };
        let (undefined, cause) = match (demands.callee.filter(is_defined), declared) {
            (Some(callee), _) => {
                (self.call_defined(scope, inst, callee, &mut state, is_plain), Cause::Call)
            }
            (_, Some(callee)) => scope.call_declared(&mut state, inst, callee),
            _ => {
                scope.do_anything(&mut state, inst);
                (Undefined::maybe_if(state.is_tainted() && state.has_callbacks()), Cause::Call)
            }
        };
        let flags = scope.env.call_flags(scope.site(inst))
            | demands
                .callee
                .map_or(FunctionFlags::empty(), |it| scope.env.function_attributes(it).flags);
        if flags.contains(FunctionFlags::RETURNS_TWICE) {
            // Anything that the rest of the function does may have been done by the second return.
            state.escape(self.world, vec![Base::Function(scope.function)]);
            state.escape_all(self.world, scope.site(inst));
            scope.do_anything(&mut state, inst);
        }
        let unwinds = is_caught.then(|| state.clone());
        if !scope.type_of(inst.into()).is_void() {
            let same = demands.callee.and_then(|it| scope.returned_argument(inst, it));
            let val = same.map_or_else(
                || scope.any(inst.into(), undefined, cause),
                |it| scope.get(&state, it).into_owned(),
            );
            state.registers.push(val);
        }
        Outcome { returns: smallvec::smallvec![state], unwinds }
    }

    /// Makes the callee a root, and says whether its result may be uninitialised.
    fn call_defined(
        &mut self,
        scope: &Scope,
        inst: InstId,
        callee: FunctionId,
        state: &mut State,
        is_plain: bool,
    ) -> Undefined {
        if self.is_judging {
            let count = scope.program.function(callee).parameters.len();
            let arguments = scope.body.arguments(inst)[..count]
                .iter()
                .map(|&it| scope.get(state, it).into_owned());
            let entry = Entry::passed(self.world, state, arguments);
            self.entries
                .entry(callee)
                .and_modify(|known| _ = known.join(&entry, false))
                .or_insert(entry);
        }
        scope.hand_out_operands(state, inst);
        let effects = self.world.plan.reach.of(Symbol::Function(callee));
        if effects[Reach::WRITES] || !is_plain {
            state.havoc(self.world, true);
        }
        if effects[Reach::FREES] || !is_plain {
            state.may_free(scope.site(inst));
        }
        Undefined::maybe_if(state.is_tainted())
    }
}

impl Scope<'_> {
    fn hand_out_operands(&self, state: &mut State, inst: InstId) {
        for &operand in self.body.operands(inst) {
            // An optional symbol has no address to follow, but its code may be the module's.
            let named = self
                .program
                .as_function(operand)
                .map(|it| Val::pointer(crate::state::Pointer::to(Base::Function(it), 0)));
            let val = named.unwrap_or_else(|| self.get(state, operand).into_owned());
            state.hand_out(self.world, &val);
        }
    }

    pub(super) fn do_anything(&self, state: &mut State, inst: InstId) {
        self.hand_out_operands(state, inst);
        state.havoc(self.world, true);
        state.may_free(self.site(inst));
    }

    /// A call of outside code, which does all that its attributes allow. What it is given to write
    /// counts as initialised afterwards, and so does its result.
    fn call_declared(
        &self,
        state: &mut State,
        inst: InstId,
        callee: FunctionId,
    ) -> (Undefined, Cause) {
        let (site, arguments) = (self.site(inst), self.body.arguments(inst));
        let (own, declared) =
            (self.env.call_attributes(site), self.env.function_attributes(callee));
        let (memory, flags) = (own.memory & declared.memory, own.flags | declared.flags);
        let mut given = SmallVec::<[ObjectId; 2]>::new();
        let mut undefined = Undefined::NONE;
        for (index, &argument) in (0..).zip(arguments) {
            let all = [Position::CallSiteArgument(site, index), Position::argument(callee, index)]
                .map(|it| self.env.value_attributes(it));
            let may_write = (memory.at(Location::Argument) & all[0].access & all[1].access)
                .contains(Access::WRITE)
                && !(all[0].flags | all[1].flags).contains(ValueFlags::BY_VALUE);
            let val = self.get(state, argument);
            let only = val.as_pointer().filter(|it| {
                may_write
                    && !val.undefined.is_possible()
                    && it.targets.iter().all(|it| it.base != Base::Null)
            });
            // Where its own allocation failed, no pointer leads to the block.
            let is_only = |id| {
                only.is_some_and(|it| {
                    it.targets
                        .iter()
                        .all(|it| [Base::Object(id), Base::Failed(id)].contains(&it.base))
                })
            };
            given.extend(
                only.and_then(|it| it.sole_object()).map(|(id, _)| id).filter(|&id| is_only(id)),
            );
            undefined = undefined.and(val.undefined.uncertain());
        }
        self.initialize(state, &given, callee);
        let is_intrinsic = self.program.function(callee).intrinsic.is_some();
        let may_write =
            memory.with(Location::Inaccessible, Access::empty()).anywhere().contains(Access::WRITE);
        for &argument in arguments {
            let mut val = self.get(state, argument).into_owned();
            val.undefined = if may_write { val.undefined } else { Undefined::NONE };
            state.hand_out(self.world, &val);
        }
        if may_write {
            state.havoc(
                self.world,
                is_intrinsic
                    || state.has_callbacks() && !flags.contains(FunctionFlags::NO_CALLBACK),
            );
        }
        if memory.anywhere().contains(Access::WRITE) && !flags.contains(FunctionFlags::NO_FREE) {
            state.may_free(site);
        }
        self.initialize(state, &given, callee);
        if is_intrinsic {
            let reads = memory.anywhere().contains(Access::READ)
                && arguments.iter().any(|&it| self.type_of(it).is_pointer());
            (undefined.and(Undefined::maybe_if(reads && state.is_tainted())), Cause::Operation)
        } else {
            (Undefined::NONE, Cause::Outside(callee))
        }
    }

    fn initialize(&self, state: &mut State, objects: &[ObjectId], writer: FunctionId) {
        for &id in objects {
            let Some(object) = state.object_mut(self.world, id) else { continue };
            let mut lost = Lost::new();
            object.contents.values().for_each(|val| val.lose(&mut lost));
            (object.contents, object.terminator) =
                (self.world.uniform(Val::any(Undefined::NONE, Cause::Outside(writer))), None);
            state.escape(self.world, lost);
        }
    }

    fn returned_argument(&self, inst: InstId, callee: FunctionId) -> Option<tarski_ir::Value> {
        let is_returned = |index| {
            let all = [
                Position::CallSiteArgument(self.site(inst), index),
                Position::argument(callee, index),
            ];
            let flags = all
                .into_iter()
                .fold(ValueFlags::empty(), |flags, it| flags | self.env.value_attributes(it).flags);
            flags.contains(ValueFlags::RETURNED) && !flags.contains(ValueFlags::BY_VALUE)
        };
        let (_, &argument) =
            (0..).zip(self.body.arguments(inst)).find(|&(index, _)| is_returned(index))?;
        (self.type_of(argument) == self.type_of(inst.into())).then_some(argument)
    }
}
