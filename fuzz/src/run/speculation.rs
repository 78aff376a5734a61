//! Loads that LLVM may move above a branch.
//!
//! LLVM takes `dereferenceable` to hold for as long as the function runs, also in the callees that
//! it inlines and for the copies that it sees through. So if a rewrite adds the attribute, a load
//! that a run only passes by must be safe too.

use tarski_ir::{BlockId, Function, Op, Program, Value, ValueAttributesId};

use super::execute::Locals;
use super::memory::{Life, Origin};
use super::provenance::Step;
use super::value::{Scalar, Val};
use super::{Machine, Stop};

fn promised_bytes(program: &Program, id: ValueAttributesId) -> u64 {
    let attributes = program.value_attributes(id);
    attributes.dereferenceable.max(attributes.dereferenceable_or_null)
}

impl Machine<'_> {
    /// Tries the loads at the start of a block that a branch does not go to.
    pub(super) fn speculate(&self, locals: &Locals, skipped: BlockId) -> Result<(), Stop> {
        let body = locals.body;
        for inst in body.insts_in(skipped) {
            match body.inst(inst).op {
                Op::Load(how, _) if how.is_simple() => {
                    if let Some(pointer) =
                        self.address_ahead(locals, skipped, body.operands(inst)[0])
                        && self.object(pointer).origin == Origin::Heap
                        && self.object(pointer).life == Life::Gone
                        && self.is_newly_promised(pointer, self.size_of(body.inst(inst).ty)?)
                    {
                        return Err(Stop::Undefined("dereferenceable outlives a free"));
                    }
                }
                Op::Gep(_) | Op::Phi(_) | Op::Binary(..) | Op::Cast(..) | Op::Compare(..) => {}
                _ => break,
            }
        }
        Ok(())
    }

    /// An address that is known before `block` is entered.
    fn address_ahead(&self, locals: &Locals, block: BlockId, address: Value) -> Option<Scalar> {
        let body = locals.body;
        let Some(inst) = address.as_inst().filter(|&inst| body.inst(inst).block == block) else {
            let Ok(Val::One(pointer)) = self.value(locals, address) else { return None };
            return Some(pointer);
        };
        let (Op::Gep(gep), &[base]) = (body.inst(inst).op, body.operands(inst)) else {
            return None;
        };
        let base = self.address_ahead(locals, block, base)?;
        Some(Scalar { bits: base.bits.wrapping_add_signed(body.gep(gep).offset), ..base })
    }

    /// Whether an attribute that the rewrite added covers `size` bytes at `pointer`. LLVM loses
    /// sight of a pointer that goes through code outside the module.
    fn is_newly_promised(&self, pointer: Scalar, size: u64) -> bool {
        for step in self.steps(pointer.tag) {
            let (Step::Passed(call, _) | Step::Returned(call)) = step;
            let call = &self.calls[call];
            let Some(callee) = call.callee.map(|it| self.program.function(it)) else { break };
            if callee.body().is_none() && callee.intrinsic.is_none() {
                break;
            }
            let is_new = match (step, call.depth) {
                (Step::Passed(_, index), Some(depth)) if index < callee.parameters.len() => {
                    let passed = self.frames[depth].arguments[index].passed.members();
                    let end = passed
                        .first()
                        .and_then(|it| pointer.bits.checked_sub(it.bits)?.checked_add(size));
                    end.is_some_and(|end| {
                        self.newly_reaches(callee, |it| it.parameters[index].attributes, end)
                    })
                }
                (Step::Returned(_), _) => {
                    self.newly_reaches(callee, |it| it.result_attributes, size)
                }
                _ => false,
            };
            if is_new || call.site.is_none() {
                return is_new;
            }
        }
        false
    }

    /// Whether a parameter or result is promised `end` bytes now, and was not in the program as given.
    fn newly_reaches(
        &self,
        function: &Function,
        place: impl Fn(&Function) -> ValueAttributesId,
        end: u64,
    ) -> bool {
        let original = self.world.original;
        let as_given = original.function_named(&function.name).map(|it| original.function(it));
        as_given.is_some_and(|it| promised_bytes(original, place(it)) < end)
            && end <= promised_bytes(self.program, place(function))
    }
}
