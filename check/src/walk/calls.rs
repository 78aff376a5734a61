//! Calls: where each goes, and those that a walk follows.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{FunctionFlags, FunctionId, InstId, Op, Position, Value, ValueFlags};
use tarski_lattice::{CastOp, IntDomain};
use tarski_solver::Calls;

use super::blocks::{Flow, MAX_PARTITIONS, Outcome};
use super::conditions::Now;
use super::{Scope, Turn, Walker};
use crate::Cause;
use crate::demands::Demands;
use crate::state::{Base, Object, Origin, Pointer, Rise, State, Undefined, Val, merge, word};

/// A call that may go to more functions than this is taken to go anywhere.
const MAX_CALLEES: usize = 8;
/// How many calls deep a walk goes.
const MAX_DEPTH: usize = 16;
/// A call is not followed if that could take more instructions than this.
const MAX_EXPANDED: usize = 20_000;

impl Walker<'_> {
    pub(super) fn call(
        &mut self,
        scope: &Scope,
        inst: InstId,
        state: State,
        is_caught: bool,
    ) -> Outcome {
        let (callees, flags) =
            (scope.callees(&state, inst), scope.env.call_flags(scope.site(inst)));
        let mut all = Outcome::default();
        for (&callee, mut state) in callees.iter().zip(std::iter::repeat_n(state, callees.len())) {
            let demands = Demands::of(scope, &state, inst, callee);
            self.judge(scope, &state, inst, &demands, &[]);
            let plan = self.world.plan;
            let fails = callee
                .map_or_else(
                    || plan.failure_at(scope.function, inst),
                    |it| plan.failures[it.index()],
                )
                .is_some();
            if fails || !scope.pass(&mut state, inst, &demands) {
                continue;
            }
            let flags = flags
                | callee
                    .map_or(FunctionFlags::empty(), |it| scope.env.function_attributes(it).flags);
            let is_caught = is_caught
                && (!flags.contains(FunctionFlags::NO_UNWIND)
                    || scope.program.function(scope.function).catches_asynchronously);
            let Outcome { returns, unwinds } =
                match callee.and_then(|it| Some((it, self.context_for(scope, inst, it)?))) {
                    Some((callee, context)) => {
                        self.follow(scope, inst, callee, context, state, is_caught)
                    }
                    None => self.skip(scope, inst, &demands, state, is_caught),
                };
            unwinds.into_iter().for_each(|state| merge(self.world, &mut all.unwinds, state));
            for mut state in
                returns.into_iter().filter(|_| !flags.contains(FunctionFlags::NO_RETURN))
            {
                if scope.take_result(&mut state, inst, callee) {
                    match all.returns.get_mut(MAX_PARTITIONS - 1) {
                        Some(last) => _ = last.join(self.world, &state, Rise::Join),
                        None => all.returns.push(state),
                    }
                }
            }
        }
        all
    }

    /// The context of the callee, if the call is followed.
    fn context_for(&mut self, scope: &Scope, inst: InstId, callee: FunctionId) -> Option<u32> {
        let place = self.world.plan.places[callee.index()];
        let is_running =
            callee == scope.function || self.calls.iter().any(|site| site.caller == callee);
        let is_plain = scope.body.call(inst).is_some_and(|call| !call.has_unknown_bundle())
            && !scope.env.call_flags(scope.site(inst)).contains(FunctionFlags::RETURNS_TWICE);
        (place.can_follow && is_plain && !is_running && self.calls.len() < MAX_DEPTH)
            .then_some(())?;
        let is_affordable =
            place.expanded <= MAX_EXPANDED && self.steps + place.expanded <= self.effort.following;
        self.context_below(Turn::Call(inst, callee), place.is_small || is_affordable)
    }

    fn follow(
        &mut self,
        scope: &Scope,
        inst: InstId,
        callee: FunctionId,
        context: u32,
        mut state: State,
        is_caught: bool,
    ) -> Outcome {
        let (inner, arguments) =
            (Scope::new(self.world, callee, state.registers.len()), scope.body.arguments(inst));
        let attributes = |index| scope.env.value_attributes(Position::argument(callee, index));
        let is_copied = |index| attributes(index).flags.contains(ValueFlags::BY_VALUE);
        for (index, &argument) in (0..).zip(arguments) {
            let mut val = scope.get(&state, argument).into_owned();
            if is_copied(index) {
                let (id, size) = (
                    crate::state::ObjectId::new(Origin::Copy(callee, index), context),
                    attributes(index).copied_size,
                );
                let contents = self.world.uniform(Val::any(Undefined::all(None), Cause::Paths));
                state.add(id, Object::new(word(size.into()), contents));
                let copy = Pointer::to(Base::Object(id), 0);
                val.as_pointer()
                    .into_iter()
                    .for_each(|source| state.copy(self.world, &copy, source, (size, size)));
                val = Val::pointer(copy);
            }
            if !inner.define(&mut state, Value::argument(index), val) {
                return Outcome::default();
            }
        }
        let outer = std::mem::replace(&mut self.context, context);
        self.calls.push(scope.site(inst));
        let mut outcome = self.run(&inner, state, is_caught);
        self.calls.pop();
        self.context = outer;
        for state in &mut outcome.returns {
            let result = (!scope.type_of(inst.into()).is_void()).then(|| state.registers.pop());
            // What the callee has learnt of a parameter holds of the argument.
            for (index, &argument) in (0..).zip(arguments).filter(|&(index, _)| !is_copied(index)) {
                let learnt = inner.get(state, Value::argument(index)).into_owned();
                scope.set(state, argument, learnt);
            }
            state.registers.truncate(inner.base());
            result.into_iter().for_each(|val| state.registers.push(val));
        }
        outcome
    }

    /// Keeps the states of a `ret` apart by what its result says, since the caller may test that.
    pub(super) fn give_back(&mut self, scope: &Scope, flow: &mut Flow, ret: InstId, state: State) {
        // The caller of a root takes nothing from its walk.
        if self.calls.is_empty() {
            return;
        }
        let result = scope.body.operands(ret).first().copied();
        let condition = result.and_then(|it| scope.condition_in(it)).filter(|&it| {
            let val = scope.get(&state, it);
            val.as_constant().is_none() && !val.undefined.is_possible()
        });
        let cases: SmallVec<[_; 2]> = match result.zip(condition) {
            Some((result, _)) => [false, true]
                .into_iter()
                .filter_map(|holds| {
                    let (mut state, width) = (state.clone(), scope.type_of(result).int_width()?);
                    let only = IntDomain::constant(tarski_lattice::Int::new(width, holds.into()));
                    scope.restrict(&mut state, result, &only, Now::at(ret)).then_some(state)
                })
                .collect(),
            None => smallvec![state],
        };
        for mut state in cases {
            let val = result.map(|it| scope.get(&state, it).into_owned());
            state
                .registers
                .truncate(scope.base() + scope.program.function(scope.function).parameters.len());
            val.into_iter().for_each(|val| state.registers.push(val));
            let class =
                |it: &State| result.map(|_| class_of(it.registers.get(it.registers.len() - 1)));
            match flow.outcome.returns.iter_mut().find(|known| class(known) == class(&state)) {
                Some(known) => _ = known.join(self.world, &state, Rise::Join),
                None => flow.outcome.returns.push(state),
            }
        }
    }
}

/// Whether a result is zero, negative or neither, if that is known. Of a pair, the first is the tag.
fn class_of(val: &Val) -> Option<std::cmp::Ordering> {
    match (&val.data, val.as_int().map(|it| it.signed_bounds())) {
        (crate::state::Data::Fields(fields), _) => class_of(fields.first()?),
        _ if val.is_zero() => Some(std::cmp::Ordering::Equal),
        (_, Some((low, high))) => (low.signum() == high.signum()).then(|| low.cmp(&0)),
        _ => val.as_pointer().filter(|it| !it.may_be_null()).map(|_| std::cmp::Ordering::Greater),
    }
}

impl Scope<'_> {
    /// The functions that a call may go to. `None` stands for any that has escaped.
    fn callees(&self, state: &State, inst: InstId) -> SmallVec<[Option<FunctionId>; 2]> {
        if let Some(callee) = self.program.callee(self.site(inst)) {
            return smallvec![Some(callee)];
        }
        let (signature, operands) =
            (self.body.call(inst).map(|it| it.signature), self.body.operands(inst));
        let val = self.address(state, operands[operands.len() - 1]);
        let Some(pointer) = val.as_pointer() else { return smallvec![None] };
        let known = pointer.targets.iter().filter_map(|target| match target.base {
            Base::Function(it) => Some(
                (Some(self.program.function(it).signature) == signature
                    && target.exact_offset() == Some(0))
                .then_some(it),
            ),
            Base::Object(_) => Some(None),
            _ => None,
        });
        let mut callees: SmallVec<[_; 2]> = known.collect();
        match pointer.unknown.map(|_| self.values.callees(inst)) {
            Some(Some(all)) => callees.extend(all.into_iter().map(Some)),
            Some(None) => callees.push(None),
            None => {}
        }
        callees.sort_unstable();
        callees.dedup();
        if callees.is_empty() || callees.len() > MAX_CALLEES { smallvec![None] } else { callees }
    }

    /// The `i1` that a value is, or is the extension of.
    fn condition_in(&self, value: Value) -> Option<Value> {
        let inner = match value.as_inst().map(|it| (self.body.inst(it).op, self.body.operands(it)))
        {
            Some((Op::Cast(CastOp::ZExt, _), &[inner])) => inner,
            _ => value,
        };
        (self.type_of(inner).int_width() == Some(1)).then_some(inner)
    }

    /// Meets the result of a call, which is in the last register, with what is known of it.
    fn take_result(&self, state: &mut State, inst: InstId, callee: Option<FunctionId>) -> bool {
        if self.type_of(inst.into()).is_void() {
            return true;
        }
        let positions =
            [Some(Position::CallSiteReturn(self.site(inst))), callee.map(Position::returned)];
        let attributes = positions.into_iter().flatten().map(|it| self.env.value_attributes(it));
        let val =
            attributes.fold(state.registers.pop(), |val, it| self.promised(inst.into(), val, it));
        self.define(state, inst.into(), val)
    }
}
