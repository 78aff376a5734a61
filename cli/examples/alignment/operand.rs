//! How many low bits are zero in one operand, by a walk back through what it is computed from.

use tarski::deductions::Returned;
use tarski::ir::{InstId, Object, Op, Site, Symbol, Use, Value, ValueKind};
use tarski::lattice::{IntDomain, Shrinking};
use tarski::{Cx, Demand, Env, Pointer, Position, Queries, Target, Values};

use crate::deduction::Alignment;

/// All bits, as in null. It is also what holds of a pointer that is never computed.
pub const ANY: u64 = u64::MAX;
/// How many instructions one walk looks through.
const MAX_STEPS: u32 = 24;

/// What a pointer's objects and offsets show.
pub fn of_pointer(env: &Env, pointer: Option<Pointer>) -> u64 {
    let of_object = |object| match object {
        Object::Null => ANY,
        Object::Symbol(Symbol::Global(global)) => env.program().global(global).align_log2.into(),
        Object::Stack(function, slot) => match env.body(function).inst(slot).op {
            Op::Alloca { align_log2, .. } => align_log2.into(),
            _ => 0,
        },
        _ => 0,
    };
    let of_target = |target: &Target| of_object(target.object).min(target.offsets.trailing_zeros());
    let targets = pointer.as_ref().and_then(Pointer::targets);
    targets.map_or(0, |targets| targets.iter().map(of_target).fold(ANY, u64::min))
}

/// The bits of an operand. The walk may stop once it has `enough`.
pub fn of_operand<'s>(cx: &mut Cx<'_, 's>, values: &Values<'s>, used: Use, enough: u64) -> u64 {
    Walk { cx, values, steps: 0, open_phis: Vec::new() }.operand(used, used.user, enough)
}

struct Walk<'w, 'a, 's> {
    cx: &'w mut Cx<'a, 's>,
    values: &'w Values<'s>,
    steps: u32,
    open_phis: Vec<InstId>,
}

impl Walk<'_, '_, '_> {
    /// The best of three sources, where the instructions before `point` have run.
    fn operand(&mut self, used: Use, point: InstId, enough: u64) -> u64 {
        let value = self.values.body().operands(used.user)[used.operand as usize];
        let mut best = of_pointer(self.cx.world(), self.values.pointer_at(used));
        if best < enough {
            best = best.max(self.definition(value, point, enough));
        }
        if best < enough {
            best = best.max(Demand::before(self.cx, self.values, value, point).align_log2.into());
        }
        best
    }

    fn definition(&mut self, value: Value, point: InstId, enough: u64) -> u64 {
        let (program, values, body) = (self.cx.world().program(), self.values, self.values.body());
        let inst = match value.kind() {
            ValueKind::Const(_) => return 0,
            ValueKind::Argument(index) => {
                let parameter = Position::Argument(values.function(), index, values.context());
                return self.cx.get::<Alignment>(parameter).get();
            }
            ValueKind::Inst(inst) => inst,
        };
        let used = |operand| Use { user: inst, operand };
        self.steps += 1;
        match body.inst(inst).op {
            _ if self.steps > MAX_STEPS => 0,
            Op::Gep(gep) => {
                let gep = body.gep(gep);
                let index = |at| values.integers_at(used(at)).map_or(0, |it| it.trailing_zeros());
                let terms = (1..).zip(&gep.strides).map(|(at, by)| by.trailing_zeros() + index(at));
                let offset = (gep.offset != 0).then(|| gep.offset.trailing_zeros());
                let base = self.operand(used(0), point, enough);
                terms.chain(offset).map(u64::from).fold(base, u64::min)
            }
            // By induction on the rounds of the loop.
            Op::Phi(_) if self.open_phis.contains(&inst) => ANY,
            Op::Phi(_) => {
                self.open_phis.push(inst);
                let mut least = enough;
                for (at, &from) in (0..).zip(body.incoming_blocks(inst)) {
                    if least > 0 && values.is_use_live(used(at)) {
                        least = least.min(self.operand(used(at), body.terminator(from), least));
                    }
                }
                self.open_phis.pop();
                least
            }
            Op::Select(_) => match self.operand(used(1), point, enough) {
                0 => 0,
                first => first.min(self.operand(used(2), point, first.min(enough))),
            },
            Op::Load(_, attributes) => program.value_attributes(attributes).align_log2.into(),
            Op::Call(_) | Op::Invoke(_) => self.result(inst, point, enough),
            _ => 0,
        }
    }

    fn result(&mut self, call: InstId, point: InstId, enough: u64) -> u64 {
        let (env, site) = (self.cx.world(), Site { caller: self.values.function(), call });
        let at = Position::CallSiteReturn(site);
        let best =
            (self.cx.join_over_callees::<Alignment>(self.values, at).map_or(0, Shrinking::get))
                .max(env.value_attributes(at).align_log2.into())
                .max(env.allocation_align_log2(site).map_or(0, u64::from));
        match Returned::operand(self.cx, self.values, call).filter(|_| best < enough) {
            Some(operand) => best.max(self.operand(Use { user: call, operand }, point, enough)),
            None => best,
        }
    }
}
