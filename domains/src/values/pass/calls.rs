//! Values across calls: what a call gives back, and what a function's pass tells its callers.

use smallvec::SmallVec;
use tarski_ir::{
    FunctionFlags, FunctionId, InstId, Intrinsic, Object, Op, Position, Site, TypeId,
    ValueAttributes, ValueFlags,
};
use tarski_lattice::{Bounded, Lattice};
use tarski_solver::Calls;

use super::{Halt, Pass};
use crate::env::{ignores_parameter, lets_exceptions_out};
use crate::memory::Offsets;
use crate::values::abs::Pointer;
use crate::values::abs::{Abs, Marks, ValueSet};
use crate::values::graph::Ref;
use crate::values::outcome::{Outcome, Same};

impl Pass<'_, '_, '_> {
    /// A value that passes attributes in this function.
    #[inline]
    pub(super) fn through(
        &self,
        value: Abs,
        attributes: &ValueAttributes,
        ty: TypeId,
    ) -> Result<Abs, Halt> {
        let was_bottom = value.is_bottom();
        let value = value.constrained(
            attributes,
            &self.program.ty(ty).kind,
            self.env.null_is_invalid(self.function, ty),
        );
        if value.is_bottom() && !was_bottom {
            Err(Some("undef, poison or a forbidden value where `noundef` is declared"))
        } else if self.product.is_empty() {
            Ok(value)
        } else {
            Ok(self.product.declared(self.program.ty(ty), value, attributes))
        }
    }

    /// The result of a call, if it may return, and whether it may unwind.
    pub(super) fn call(&mut self, inst: InstId) -> Result<(Option<Abs>, bool), Halt> {
        let site = Site { caller: self.function, call: inst };
        if self.env.intrinsic(site) == Some(Intrinsic::Lifetime) {
            return Ok((Some(Abs::TOP), false));
        }
        self.check_operands(site)?;
        let outcome = self.call_outcome(site);
        if outcome.unwinds
            && self.unwinding.last() != Some(&inst)
            && lets_exceptions_out(self.env, self.function, inst)
        {
            self.unwinding.push(inst);
        }
        if !outcome.returns {
            return Ok((None, outcome.unwinds));
        }
        let ty = self.body.inst(inst).ty;
        if self.program.ty(ty).is_void() {
            return Ok((Some(Abs::TOP), outcome.unwinds));
        }
        let mut value = outcome.value;
        // The result counts as based on the operand, so it may name no object that the operand does not.
        if matches!(outcome.same, Same::Argument(_)) && self.program.ty(ty).is_pointer() {
            value = value.without_objects_if(&|object| object != Object::Null);
        }
        if let Same::Argument(index) = outcome.same
            && self.operand_type(inst, index as usize) == ty
            && let Some(set) = self.operand(inst, index as usize).certain()
        {
            let marks = if matches!(set, ValueSet::Nothing) {
                self.operand(inst, index as usize).marks
            } else {
                Marks::UNKNOWN
            };
            let components = self.operand(inst, index as usize).components.clone();
            value = value.both(&Abs::new(set.clone(), marks).with(components).marked(marks));
        }
        if let Some(global) = crate::env::thread_local(self.program, self.function, inst) {
            value = Abs::new(
                ValueSet::Pointer(Pointer::thread_local(self.program, ty, global)),
                value.marks,
            );
        } else if self.env.allocation(site).is_some() {
            value = Abs::new(
                ValueSet::Pointer(Pointer::to(
                    Object::Heap(self.function, inst),
                    Offsets::ZERO,
                    value.set.as_pointer().is_nonnull,
                )),
                value.marks - Marks::CHOICE,
            );
        }
        // A result that is forbidden is only reached by returning, and the call may unwind instead.
        Ok((
            self.through(value, self.env.value_attributes(Position::CallSiteReturn(site)), ty).ok(),
            outcome.unwinds,
        ))
    }

    fn check_operands(&self, site: Site) -> Result<(), Halt> {
        let (inst, count) = (site.call, self.body.arguments(site.call).len());
        for index in 0..count {
            let value = self.operand(inst, index);
            if (matches!(value.set, ValueSet::Nothing) || value.set.as_pointer().is_null())
                && !self.is_ignored(site, index as u32)
            {
                let ([at_call, at_callee], ty) = (
                    self.env.operand_attributes(site, index as u32),
                    self.operand_type(inst, index),
                );
                let passed = self.through(value.into_owned(), at_call, ty)?;
                let null_is_invalid = self
                    .program
                    .callee(site)
                    .is_some_and(|callee| self.env.null_is_invalid(callee, ty));
                if !passed.is_bottom()
                    && passed
                        .constrained(at_callee, &self.program.ty(ty).kind, null_is_invalid)
                        .is_bottom()
                {
                    return Err(Some("undef, poison or null is passed where that is forbidden"));
                }
            }
        }
        let last = self.body.operands(inst).len() - 1;
        match self.program.callee(site) {
            Some(callee)
                if self.program.function(callee).intrinsic == Some(Intrinsic::Assume)
                    && matches!(self.operand(inst, 0).set, ValueSet::Small(_, 0)) =>
            {
                Err(Some("a false assumption"))
            }
            Some(_) => Ok(()),
            None => match &*self.operand(inst, last) {
                callee @ Abs { set: ValueSet::Nothing, .. } if !callee.is_bottom() => {
                    Err(Some("a call through undef or poison"))
                }
                callee
                    if callee.set.as_pointer().is_null()
                        && self
                            .env
                            .null_is_invalid(self.function, self.operand_type(inst, last)) =>
                {
                    Err(Some("a call through null"))
                }
                _ => Ok(()),
            },
        }
    }

    /// Whether the callee may ignore an operand. Compilers pass undef for one, whatever they declare.
    fn is_ignored(&self, site: Site, index: u32) -> bool {
        let ignores = |callee| ignores_parameter(self.env, callee, index);
        match self.program.callee(site) {
            Some(callee) => ignores(callee),
            None => {
                self.table.callees(self.env, site).is_none_or(|all| all.into_iter().any(ignores))
            }
        }
    }

    pub(super) fn call_outcome(&mut self, site: Site) -> Outcome {
        let call = self.body.call(site.call).expect("a site is a call");
        let mut outcome = match self.program.callee(site) {
            Some(callee) if !call.has_unknown_bundle() => self.callee_outcome(site, callee),
            _ => match self.table.callees(self.env, site).filter(|_| !call.has_unknown_bundle()) {
                Some(callees) => callees.into_iter().fold(Outcome::NEVER, |mut all, callee| {
                    all.join(&self.callee_outcome(site, callee));
                    all
                }),
                None => Outcome::UNKNOWN,
            },
        };
        let flags = self.program.function_attributes(call.attributes).flags;
        outcome.returns &= !flags.contains(FunctionFlags::NO_RETURN);
        outcome.unwinds &= !flags.contains(FunctionFlags::NO_UNWIND);
        if let Some(index) = call.arguments.iter().position(|&argument| {
            self.program.value_attributes(argument).flags.contains(ValueFlags::RETURNED)
        }) {
            outcome.same = Same::Argument(index as u32);
        }
        outcome
    }

    fn callee_outcome(&mut self, site: Site, callee: FunctionId) -> Outcome {
        if !self.env.is_exact(callee) {
            return Outcome::declared(self.env, callee);
        }
        self.cx.visit(self.place(site.call), "it calls");
        let at = Position::Return(callee, self.env.enter(site, self.context));
        (self.inputs.outcome)(self.cx, at)
    }

    pub(super) fn outcome(&mut self) -> Outcome {
        let (body, function) = (self.body, self.function);
        let mut outcome = Outcome::NEVER;
        let mut returned = SmallVec::<[Ref; 4]>::new();
        for block in body.blocks() {
            let inst = body.terminator(block);
            if let Some(node) = self.table.live_node(self.graph, inst)
                && body.inst(inst).op == Op::Return
                && self.table.reach[block.index()].halt.is_none()
            {
                outcome.returns = true;
                outcome.value.join(&self.table.nodes[node]);
                returned.extend(body.use_numbers(inst).map(|number| self.graph.operands[number]));
            }
        }
        outcome.value = outcome
            .value
            .without_slots(&|owner| owner == function)
            .limited(self.env.settings.max_values);
        if outcome.returns {
            outcome.same =
                if returned.is_empty() { Same::Unknown } else { self.sole_argument(returned) };
        }
        outcome.unwinds =
            self.unwinding.iter().any(|&inst| self.table.live_node(self.graph, inst).is_some());
        outcome
    }
}
