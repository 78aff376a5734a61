//! Calls and invokes.

use tarski_ir::{
    BodyBuilder, Bundle, BundleKind, Call, FloatClasses, FloatFlags, Op, TailCall, TypeId,
    ValueAttributes, ValueAttributesId, ValueFlags,
};
use tarski_lattice::{Flags, UnaryOp};

use super::Lowering;
use super::intrinsic::Operation;
use super::operation::{flag, float_flags};
use crate::llvm::version::{opcode, tail};
use crate::llvm::{Holder, RawBundle, Slot, Val};

impl Lowering {
    /// The operation of a call or invoke, and how many of the operands it keeps.
    pub(super) fn call(
        &mut self,
        it: Val,
        code: u32,
        ty: TypeId,
        body: &mut BodyBuilder,
    ) -> (Op, usize) {
        let (api, holder) = (self.api, Holder::Call(it));
        let count = api.argument_count(it);
        let signature = self.signature(api.called_type(it), api.call_convention(it));
        let mut call = Call::new(count as usize, signature);
        for (index, attributes) in (0..).zip(&mut call.arguments) {
            let ty = |this: &mut Self| this.type_of(api.operand(it, index));
            *attributes = self.value_attributes(holder, Slot::parameter(index), ty);
        }
        call.attributes = self.function_attributes(holder).id;
        let mut flags = FloatFlags::empty();
        if !self.program.program().ty(ty).is_void() {
            let declared = self.value_attributes(holder, Slot::RESULT, |_| ty);
            call.result_attributes = self.with_metadata(it, ty, declared, false);
            flags = float_flags(api, it, self.metadata.fpmath);
        }
        if api.bundle_count(it) > 0 {
            call.bundles = api.with_bundles(it, |bundles| self.bundles(it, count, bundles));
        }
        if code == opcode::CALL {
            call.tail = match api.tail_kind(it) {
                tail::MAY => TailCall::May,
                tail::MUST => TailCall::Must,
                _ => TailCall::No,
            };
        }
        self.fix_around(it, &call);
        if code == opcode::INVOKE {
            return (Op::Invoke(body.add_call(call)), usize::MAX);
        }
        if let Some(operation) = self.as_operation(it, &call, flags) {
            return operation;
        }
        if flags.intersects(FloatFlags::NO_NAN | FloatFlags::NO_INFINITY) {
            let excluded =
                flag(flags.contains(FloatFlags::NO_NAN), FloatClasses::SNAN | FloatClasses::QNAN)
                    | flag(
                        flags.contains(FloatFlags::NO_INFINITY),
                        FloatClasses::NINF | FloatClasses::PINF,
                    );
            call.result_attributes = self.amend(call.result_attributes, ty, |result| {
                result.excluded_classes |= excluded;
                // Such an argument also makes the result poison.
                result.may_poison_otherwise = true;
            });
        }
        (Op::Call(body.add_call(call)), usize::MAX)
    }

    /// The operation that a call to an intrinsic is, if the call adds no effect or poison to it.
    fn as_operation(&self, it: Val, call: &Call, flags: FloatFlags) -> Option<(Op, usize)> {
        let api = self.api;
        let operation = *self.operations.get(&api.callee(it))?;
        let count = call.arguments.len();
        match operation {
            // Such a call must be seen to give up the frame.
            _ if call.tail == TailCall::Must => return None,
            Operation::Volatile(flag) if api.is_null(api.operand(it, flag)) => return None,
            Operation::Volatile(_) | Operation::Unknown => return Some((Op::Unknown, usize::MAX)),
            Operation::Derived => return Some((Op::Pure, count)),
            _ => {}
        }
        let declared = |id| *self.program.program().value_attributes(id);
        let mut result = declared(call.result_attributes);
        if let Operation::Unary(UnaryOp::Ctpop | UnaryOp::Ctlz | UnaryOp::Cttz) = operation {
            // A count of bits always lies in such a range.
            result.range.take_if(|range| {
                range.first.unsigned() == 0 && range.last.unsigned() >= range.last.width().into()
            });
        }
        let is_harmless = |mut attributes: ValueAttributes| {
            attributes.flags.remove(ValueFlags::NO_UNDEF);
            attributes == declared(ValueAttributesId::NONE)
        };
        let is_plain = call.bundles.is_empty()
            && is_harmless(result)
            && call.arguments.iter().all(|&id| is_harmless(declared(id)));
        is_plain.then_some(())?;
        Some(match operation {
            Operation::Binary(op) => (Op::Binary(op, Flags::empty()), count),
            Operation::WithOverflow(op, flags) => (Op::WithOverflow(op, flags), count),
            Operation::Float(op) => (Op::Float(op, flags), count),
            Operation::Unary(op) => {
                let poisons = count == 2 && !api.is_null(api.operand(it, 1));
                (Op::Unary(op, flag(poisons, Flags::EDGE_IS_POISON)), 1)
            }
            _ => return None,
        })
    }

    /// The bundles of a call, whose operands begin at `start`.
    fn bundles(&self, call: Val, mut start: u32, bundles: &[RawBundle]) -> Box<[Bundle]> {
        let api = self.api;
        let is_assumption = api.called_intrinsic(call) == Some(b"assume");
        let lower = |&bundle| {
            let size = api.bundle_size(bundle);
            let kind = match (is_assumption, api.bundle_tag(bundle), size) {
                (true, b"nonnull", 1) => BundleKind::NonNull,
                (true, b"align", 2) => BundleKind::Align,
                (true, ..) | (_, b"funclet" | b"kcfi" | b"convergencectrl", _) => BundleKind::Inert,
                _ => BundleKind::Unknown,
            };
            start += size;
            Bundle::new(kind, start - size..start)
        };
        bundles.iter().map(lower).collect()
    }
}
