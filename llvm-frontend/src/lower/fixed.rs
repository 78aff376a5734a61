//! Decides which values an edit can replace.
//!
//! Other edits rest on a replacement, so one that is planned must be made. What LLVM's rules forbid
//! is therefore recorded here, in the program for those who plan and in the tables for `apply`,
//! which refuses nothing else that [`Program::may_replace`](tarski_ir::Program::may_replace) allows.

use tarski_ir::{Call, FunctionId, TailCall, ValueAttributesId, ValueFlags};

use super::Lowering;
use crate::llvm::version::opcode;
use crate::llvm::{Api, Holder, Kinds, Val};

/// Whether a call may name a function as its callee. It may not if it authenticates its callee,
/// or if the two differ in the parameters that they reserve.
pub(crate) fn may_call(api: &Api, kinds: &Kinds, call: Val, function: Val) -> bool {
    let (site, callee) = (Holder::Call(call), Holder::Function(function));
    let agrees = |slot| {
        [kinds.swifterror, kinds.inalloca, kinds.preallocated]
            .iter()
            .all(|&it| api.has_attribute(site, slot, it) == api.has_attribute(callee, slot, it))
    };
    !api.name(function).starts_with(b"llvm.")
        && api.parameter_slots(site).all(agrees)
        && api.with_bundles(call, |all| all.iter().all(|&it| api.bundle_tag(it) != b"ptrauth"))
}

impl Lowering {
    pub(super) fn reserves(&self, attributes: ValueAttributesId) -> bool {
        self.program.program().value_attributes(attributes).flags.contains(ValueFlags::RESERVED)
    }

    /// Records the parameters that are part of the calling convention.
    pub(super) fn fix_parameters(&mut self, function: FunctionId) {
        let parameters = &self.program.program().function(function).parameters;
        let values = self.api.parameters(self.tables.functions[function.index()]);
        for (parameter, value) in parameters.iter().zip(values) {
            if self.reserves(parameter.attributes) {
                self.tables.irreplaceable.insert(value);
            }
        }
    }

    /// Records a result that must go on to its `ret`, and a callee that [`may_call`] may keep.
    #[inline]
    pub(super) fn fix_around(&mut self, it: Val, call: &Call) {
        let api = self.api;
        if call.has_unknown_bundle() || call.arguments.iter().any(|&id| self.reserves(id)) {
            self.fixed.push(api.callee(it));
        }
        if call.tail == TailCall::Must || call.has_unknown_bundle() {
            let next = api.next_instruction(it).filter(|&next| api.call_tied_to(next) == Some(it));
            let Some(next) = next else { return };
            for value in
                [it].into_iter().chain((api.opcode(next) == opcode::BITCAST).then_some(next))
            {
                self.tables.irreplaceable.insert(value);
                self.fixed.push(value);
            }
        }
    }
}
