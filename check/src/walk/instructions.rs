//! The instructions that are neither calls nor terminators.

use tarski_ir::{InstId, Intrinsic, Op, Ordering};
use tarski_solver::Calls;

use super::blocks::Flow;
use super::{Scope, Walker};
use crate::Cause;
use crate::demands::Demands;
use crate::state::{State, Undefined, Val};

impl Walker<'_> {
    /// Judges and runs one, and says whether a run can get past it.
    pub(super) fn step(
        &mut self,
        scope: &Scope,
        flow: &mut Flow,
        inst: InstId,
        state: &mut State,
    ) -> bool {
        let (op, operands, own) =
            (scope.body.inst(inst).op, scope.body.operands(inst), inst.into());
        match op {
            Op::Phi(_) => {
                let val = scope.with_facts(own, scope.get(state, own).into_owned());
                let goes_on = scope.is_possible(&val);
                scope.set(state, own, val);
                return goes_on;
            }
            Op::Load(how, _) => {
                let val = scope.load(state, operands[0], scope.body.inst(inst).ty, how.is_simple());
                state.registers.push(val);
            }
            Op::Compare(..) | Op::Binary(..) if self.nest_start.is_some() => {
                self.note_thresholds(scope, state, inst)
            }
            _ => {}
        }
        let demands = Demands::of(scope, state, inst, None);
        self.judge(scope, state, inst, &demands, &[]);
        if !scope.pass(state, inst, &demands) {
            return false;
        }
        let goes_on = match op {
            Op::Load(_, attributes) => {
                let val = scope.promised(
                    own,
                    state.registers.pop(),
                    scope.program.value_attributes(attributes),
                );
                scope.define(state, own, val)
            }
            Op::Store(_) => {
                scope.store(state, operands[1], operands[0]);
                true
            }
            Op::AtomicUpdate(_) => scope.update(state, inst),
            Op::Alloca { size, .. } => {
                let slot = self.make_slot(scope, state, inst, size);
                scope.define(state, own, slot)
            }
            Op::Fence(_) => true,
            Op::LandingPad(_) => {
                scope.define(state, own, scope.any(own, Undefined::NONE, Cause::Call))
            }
            Op::VaArg | Op::Unknown => {
                scope.do_anything(state, inst);
                if op == Op::Unknown && flow.is_caught {
                    self.unwind(scope, flow, inst, state.clone());
                }
                scope.push_unknown(state, inst, Cause::Operation)
            }
            _ if scope.type_of(own).is_void() => true,
            _ => {
                let val = scope.evaluate(state, inst);
                scope.define(state, own, val)
            }
        };
        let synchronizes = match op {
            Op::Load(how, _) | Op::Store(how) | Op::AtomicUpdate(how) => {
                how.ordering == Ordering::Synchronizing
            }
            _ => matches!(op, Op::Fence(_)),
        };
        if synchronizes {
            state.havoc(self.world, true);
            state.may_free(scope.site(inst));
        }
        goes_on
    }

    /// A value that a loop changes tends to stop at a constant that it is compared with, or divided by.
    fn note_thresholds(&mut self, scope: &Scope, state: &State, inst: InstId) {
        use tarski_lattice::BinaryOp::{And, SRem, URem};
        const MOST: usize = 16;
        if !matches!(scope.body.inst(inst).op, Op::Compare(..) | Op::Binary(SRem | URem | And, _)) {
            return;
        }
        // The first operand tends to be the counter, which is a constant too while a loop is unrolled.
        let val = scope.get(state, scope.body.operands(inst)[1]);
        let offset = || {
            val.as_pointer()?
                .sole_object()
                .and_then(|(_, it)| tarski_lattice::IntDomain::as_constant(it))
        };
        if let Some(bound) = val.as_constant().or_else(offset).map(|it| it.signed())
            && self.thresholds.len() < MOST
            && !self.thresholds.contains(&bound)
        {
            self.thresholds.push(bound);
        }
    }
}

impl Scope<'_> {
    pub(super) fn intrinsic(&self, call: InstId) -> Option<Intrinsic> {
        self.program.function(self.program.callee(self.site(call))?).intrinsic
    }

    /// Gives an instruction a result of which nothing is known, if it has one.
    pub(super) fn push_unknown(&self, state: &mut State, inst: InstId, cause: Cause) -> bool {
        let val: Val = self.any(inst.into(), Undefined::maybe_if(state.is_tainted()), cause);
        self.type_of(inst.into()).is_void() || self.define(state, inst.into(), val)
    }
}
