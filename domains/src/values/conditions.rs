//! Finds what branches, selects, assumptions and accesses show about values.

use tarski_ir::{BlockId, BundleKind, GepFlags, InstId, Intrinsic, Op, Site, Value};
use tarski_lattice::{BinaryOp, CastOp};
use tarski_solver::Calls;

use super::builder::Builder;
use super::graph::{Knowledge, Node};

/// How deep conditions are taken apart.
const MAX_DEPTH: u32 = 6;
/// Larger switches refine nothing, since each successor would scan all cases.
const MAX_CASES: usize = 512;

impl Builder<'_> {
    pub(super) fn assume_edge(&mut self, from: BlockId, to: BlockId) {
        let terminator = self.body.terminator(from);
        match (
            self.body.inst(terminator).op,
            self.body.operands(terminator),
            self.body.successors(from),
        ) {
            (Op::Branch, &[condition], &[yes, no]) if yes != no => {
                self.assume(condition, to == yes, 0)
            }
            (Op::Switch, &[value, ref cases @ ..], _) if cases.len() <= MAX_CASES => {
                self.learn(value, Knowledge::Case(from, to), 0)
            }
            _ => {}
        }
    }

    fn assume(&mut self, condition: Value, holds: bool, depth: u32) {
        if self.is_shared(condition) {
            self.refine(condition, Knowledge::Is(holds));
        }
        let Some(inst) = condition.as_inst().filter(|_| depth < MAX_DEPTH) else { return };
        let is = |value: Value, truth: bool| {
            self.program.as_int(value).is_some_and(|int| int.unsigned() == truth.into())
        };
        let (first, second) = match (self.body.inst(inst).op, self.body.operands(inst)) {
            (Op::Compare(predicate, _), &[left, right]) => {
                let predicate = if holds { predicate } else { predicate.negated() };
                let (old_left, old_right) = (self.lookup(left), self.lookup(right));
                if self.can_learn(left, right) {
                    self.learn(left, Knowledge::Holds(predicate, old_right), depth);
                }
                if self.can_learn(right, left) {
                    self.learn(right, Knowledge::Holds(predicate.swapped(), old_left), depth);
                }
                return;
            }
            (Op::Binary(BinaryOp::Xor, _), &[inner, one]) if is(one, true) => {
                return self.assume(inner, !holds, depth + 1);
            }
            (Op::Call(_), &[inner, ..]) if self.intrinsic(inst) == Some(Intrinsic::Expect) => {
                return self.assume(inner, holds, depth + 1);
            }
            (Op::Binary(BinaryOp::And, _), &[first, second]) if holds => (first, second),
            (Op::Binary(BinaryOp::Or, _), &[first, second]) if !holds => (first, second),
            (Op::Select(_), &[first, second, otherwise]) if holds && is(otherwise, false) => {
                (first, second)
            }
            (Op::Select(_), &[first, otherwise, second]) if !holds && is(otherwise, true) => {
                (first, second)
            }
            _ => return,
        };
        self.assume(first, holds, depth + 1);
        self.assume(second, holds, depth + 1);
    }

    fn intrinsic(&self, call: InstId) -> Option<Intrinsic> {
        self.env.intrinsic(Site { caller: self.function, call })
    }

    /// Integers learn from any comparison, and pointers from one with a constant.
    fn can_learn(&self, value: Value, other: Value) -> bool {
        let ty = self.program.ty(self.program.type_of(self.function, value));
        value.as_const().is_none()
            && (ty.int_width().is_some() || ty.is_pointer() && other.as_const().is_some())
    }

    /// Refines a value, and what it is a sum or an extension of.
    fn learn(&mut self, value: Value, knowledge: Knowledge, depth: u32) {
        let source = self.source(value).filter(|&(_, source)| {
            depth < MAX_DEPTH && (self.is_shared(source) || self.source(source).is_some())
        });
        if self.is_shared(value) || source.is_some() {
            self.refine(value, knowledge);
        }
        if let Some((inst, source)) = source {
            self.learn(source, Knowledge::SourceOf(inst, self.lookup(value)), depth + 2);
        }
    }

    fn source(&self, value: Value) -> Option<(InstId, Value)> {
        let inst = value.as_inst()?;
        let source = match (self.body.inst(inst).op, self.body.operands(inst)) {
            (Op::Cast(CastOp::ZExt | CastOp::SExt, _), &[source]) => source,
            (Op::Binary(BinaryOp::Add | BinaryOp::Sub, _), &[source, step])
                if self.program.as_int(step).is_some() =>
            {
                source
            }
            _ => return None,
        };
        self.program.ty(self.body.inst(inst).ty).int_width().map(|_| (inst, source))
    }

    /// A select's arm is only picked where its comparison came out that way.
    pub(super) fn refine_arms(&mut self, select: InstId) {
        let operands = self.body.operands(select);
        let Some(compare) = operands[0].as_inst() else { return };
        let (Op::Compare(predicate, _), &[left, right]) =
            (self.body.inst(compare).op, self.body.operands(compare))
        else {
            return;
        };
        for (index, predicate) in [(1, predicate), (2, predicate.negated())] {
            let arm = operands[index];
            let (predicate, other) =
                if arm == left { (predicate, right) } else { (predicate.swapped(), left) };
            if (arm == left || arm == right) && self.can_learn(arm, other) {
                self.scoped(|builder| {
                    builder.refine(arm, Knowledge::Picked(predicate, builder.lookup(other)));
                    builder.graph.operands[builder.body.use_numbers(select).start + index] =
                        builder.lookup(arm);
                });
            }
        }
    }

    /// What holds once an instruction has run without undefined behaviour.
    pub(super) fn learn_from(&mut self, inst: InstId) {
        let (body, operands) = (self.body, self.body.operands(inst));
        let has_size = |value: Value| {
            self.program
                .ty(self.program.type_of(self.function, value))
                .size
                .is_some_and(|size| size > 0)
        };
        match body.inst(inst).op {
            Op::Load(access, _) if !access.is_volatile && has_size(inst.into()) => {
                self.accessed(operands[0])
            }
            Op::Store(access) if !access.is_volatile && has_size(operands[0]) => {
                self.accessed(operands[1])
            }
            Op::Call(_) if self.intrinsic(inst) == Some(Intrinsic::Assume) => {
                self.assume(operands[0], true, 0);
                let bundles = body.call(inst).into_iter().flat_map(|call| &call.bundles);
                for bundle in bundles.filter(|bundle| bundle.kind == BundleKind::NonNull) {
                    self.refine(operands[bundle.operands.start as usize], Knowledge::Used(true));
                }
            }
            Op::Call(_) if self.returns_unchecked => {
                let site = Site { caller: self.function, call: inst };
                for (index, &value) in (0..).zip(body.arguments(inst)) {
                    if self.may_be_returned(value)
                        && self
                            .env
                            .operand_attributes(site, index)
                            .iter()
                            .any(|attributes| attributes.is_noundef())
                        && (self.program.callee(site))
                            .is_some_and(|callee| !self.env.ignores_parameter(callee, index))
                    {
                        self.refine(value, Knowledge::Used(false));
                    }
                }
            }
            _ => {}
        }
    }

    fn may_be_returned(&self, value: Value) -> bool {
        let leads_out =
            |at: &tarski_ir::Use| matches!(self.body.inst(at.user).op, Op::Return | Op::Phi(_));
        value.as_inst().is_some()
            && self.is_shared(value)
            && self.body.users(value).iter().rev().take(4).any(leads_out)
    }

    fn accessed(&mut self, mut pointer: Value) {
        let is_nonnull =
            self.env.null_is_invalid(self.function, self.program.type_of(self.function, pointer));
        for _ in 0..MAX_DEPTH {
            let op = pointer.as_inst().map(|inst| self.body.inst(inst).op);
            let is_known = |node: usize| {
                matches!(self.graph.nodes[node].0, Node::Refined(_, Knowledge::Used(_)))
            };
            if matches!(op, Some(Op::Alloca { .. }))
                || self.lookup(pointer).node().is_ok_and(is_known)
            {
                return;
            }
            if self.is_shared(pointer) {
                self.refine(pointer, Knowledge::Used(is_nonnull));
            }
            match (op, pointer.as_inst()) {
                (Some(Op::Gep(gep)), Some(inst))
                    if self.body.gep(gep).flags.contains(GepFlags::IN_BOUNDS) =>
                {
                    pointer = self.body.operands(inst)[0]
                }
                _ => return,
            }
        }
    }
}
