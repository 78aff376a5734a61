//! Finds where values cannot be poison, in a run that has no undefined behaviour.

use rustc_hash::{FxHashMap, FxHashSet};
use tarski_ir::{
    Body, Claim, Constant, Fact, FunctionId, InstId, Op, Position, Program, Value,
    ValueAttributesId, ValueKind,
};
use tarski_lattice::BinaryOp;

pub(super) struct Definedness<'a> {
    program: &'a Program,
    function: FunctionId,
    body: &'a Body,
    /// The positions that are claimed to be `noundef`.
    claimed: FxHashSet<Position>,
    /// For a value, the first instruction that has undefined behaviour if it is poison.
    demands: FxHashMap<Value, InstId>,
}

impl<'a> Definedness<'a> {
    pub(super) fn new(
        program: &'a Program,
        function: FunctionId,
        body: &'a Body,
        facts: &[&Fact],
    ) -> Self {
        let claimed = facts.iter().filter(|fact| fact.claim == Claim::NoUndef);
        let claimed = claimed.map(|fact| fact.position).collect();
        let mut this = Self { program, function, body, claimed, demands: FxHashMap::default() };
        let mut stack = Vec::new();
        for inst in body.cfg().order().iter().flat_map(|&block| body.insts_in(block)) {
            let operands = body.operands(inst).iter().zip(0..);
            stack.extend(operands.filter(|&(_, at)| this.is_demanded(inst, at)).map(|(&it, _)| it));
            while let Some(value) = stack.pop() {
                if !this.demands.contains_key(&value) && value.as_const().is_none() {
                    this.demands.insert(value, inst);
                    stack.extend(this.poisoners(value));
                }
            }
        }
        this
    }

    fn is_noundef(&self, attributes: ValueAttributesId) -> bool {
        self.program.value_attributes(attributes).is_noundef()
    }

    fn is_scalar(&self, value: Value) -> bool {
        let ty = self.program.ty(self.program.type_of(self.function, value));
        ty.is_pointer() || ty.int_width().is_some()
    }

    /// Whether poison in an operand is undefined behaviour.
    fn is_demanded(&self, inst: InstId, index: u32) -> bool {
        use BinaryOp::*;
        match self.body.inst(inst).op {
            Op::Branch | Op::Switch | Op::IndirectBranch | Op::Load(..) | Op::AtomicUpdate(_) => {
                index == 0
            }
            Op::Store(_) | Op::Binary(UDiv | SDiv | URem | SRem, _) => index == 1,
            Op::Return => {
                self.is_noundef(self.program.function(self.function).result_attributes)
                    || self.claimed.contains(&Position::returned(self.function))
            }
            _ => self.body.call(inst).is_some_and(|call| {
                index as usize + 1 == self.body.operands(inst).len()
                    || call.arguments.get(index as usize).is_some_and(|&it| self.is_noundef(it))
            }),
        }
    }

    /// The operands that make a value poison when they are.
    fn poisoners(&self, value: Value) -> &'a [Value] {
        let Some(inst) = value.as_inst().filter(|_| self.is_scalar(value)) else { return &[] };
        let operands = self.body.operands(inst);
        match self.body.inst(inst).op {
            Op::Binary(..) | Op::Unary(..) | Op::Cast(..) | Op::Compare(..) | Op::Gep(_) => {
                operands
            }
            Op::PtrToInt | Op::PtrToAddr | Op::IntToPtr => operands,
            Op::Select(_) => &operands[..1],
            _ => &[],
        }
    }

    /// Whether a value is never poison.
    pub(super) fn always(&self, value: Value) -> bool {
        let caller = self.function;
        let is_claimed = |position| self.claimed.contains(&position);
        is_claimed(Position::floating(caller, value))
            || match value.kind() {
                ValueKind::Const(constant) => matches!(
                    self.program.constant(constant),
                    Constant::Int(_) | Constant::Zero | Constant::Address(..)
                ),
                ValueKind::Argument(index) => {
                    is_claimed(Position::argument(caller, index))
                        || self.is_noundef(
                            self.program.function(caller).parameters[index as usize].attributes,
                        )
                }
                ValueKind::Inst(inst) => match self.body.inst(inst).op {
                    Op::Freeze => true,
                    Op::Load(_, promised) => self.is_noundef(promised),
                    _ => {
                        self.body.call(inst).is_some_and(|it| self.is_noundef(it.result_attributes))
                    }
                },
            }
    }

    pub(super) fn first_demand(&self, value: Value) -> Option<InstId> {
        self.demands.get(&value).copied()
    }

    /// An instruction's operand, if it is not poison there.
    pub(super) fn operand(&self, inst: InstId, index: u32) -> Option<Value> {
        let value = *self.body.operands(inst).get(index as usize)?;
        let is_past = |demand| self.body.cfg().precedes(self.body, demand, inst);
        (self.is_demanded(inst, index)
            || self.always(value)
            || self.first_demand(value).is_some_and(is_past))
        .then_some(value)
    }
}
