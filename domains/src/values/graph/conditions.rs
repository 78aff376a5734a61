//! Finds what branches, selects, assumptions and accesses show about values.

use tarski_ir::{
    BlockId, BundleKind, FloatFlags, FloatOp, FunctionFlags, GepFlags, InstId, Intrinsic, Op, Site,
    TypeKind, Value,
};
use tarski_lattice::{BinaryOp, CastOp, Flags, FloatOutcomes};
use tarski_solver::Calls;

use super::builder::Builder;
use super::{Knowledge, Node};
use crate::env::ignores_parameter;
use crate::values::product::Test;

/// How deep conditions are taken apart.
const MAX_DEPTH: u32 = 6;
/// Larger switches refine nothing, since each successor would scan all cases.
const MAX_CASES: usize = 512;

impl Builder<'_> {
    pub(super) fn assume_edge(&mut self, from: BlockId, to: BlockId, depth: u32) {
        let terminator = self.body.terminator(from);
        match (
            self.body.inst(terminator).op,
            self.body.operands(terminator),
            self.body.successors(from),
        ) {
            (Op::Branch, &[condition], &[yes, no]) if yes != no => {
                self.assume(condition, to == yes, depth)
            }
            (Op::Switch, &[value, ref cases @ ..], _) if cases.len() <= MAX_CASES => {
                self.learn(value, Knowledge::Case(from, to), depth);
                if let Some(phi) = value.as_inst().filter(|_| depth < MAX_DEPTH) {
                    let (program, successors) = (self.program, self.body.successors(from));
                    let case = |it| cases.iter().position(|&case| program.as_int(case) == Some(it));
                    self.assume_origin(
                        phi,
                        |it| successors[case(it).map_or(0, |case| case + 1)] == to,
                        depth,
                    );
                }
            }
            _ => {}
        }
    }

    pub(super) fn assume(&mut self, condition: Value, holds: bool, depth: u32) {
        self.learn(condition, Knowledge::Is(holds), depth);
        if self.is_shared(condition) {
            self.assume_selects(condition, holds);
        }
        let Some(inst) = condition.as_inst().filter(|_| depth < MAX_DEPTH) else { return };
        let is = |value: Value, truth: bool| {
            self.program.as_int(value).is_some_and(|int| int.unsigned() == truth.into())
        };
        if let Some((test, left, right)) = self.comparison(inst, holds) {
            if let (Test::Integers(predicate), Some(phi), Some(bound)) =
                (test, left.as_inst(), self.program.as_int(right))
            {
                self.assume_origin(
                    phi,
                    |it| predicate.evaluate(Flags::empty(), it, bound) != Some(false),
                    depth,
                );
            }
            let (old_left, old_right) = (self.lookup(left), self.lookup(right));
            if self.can_learn(left, right) {
                self.learn(left, Knowledge::Holds(test, old_right), depth);
            }
            if self.can_learn(right, left) {
                self.learn(right, Knowledge::Holds(test.swapped(), old_left), depth);
            }
            return;
        }
        let (first, second) = match (self.body.inst(inst).op, self.body.operands(inst)) {
            (Op::Phi(_), _) => {
                let only = self.assume_origin(inst, |it| it.unsigned() == holds.into(), depth);
                return only.into_iter().for_each(|only| self.assume(only, holds, depth + 1));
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

    /// The test that the operands of a comparison pass, where it comes out as `holds`.
    fn comparison(&self, inst: InstId, holds: bool) -> Option<(Test, Value, Value)> {
        let &[left, right] = self.body.operands(inst) else { return None };
        let test = match self.body.inst(inst).op {
            Op::Compare(predicate, _) => {
                Test::Integers(if holds { predicate } else { predicate.negated() })
            }
            Op::Float(FloatOp::Compare(mask), flags)
                if !flags.contains(FloatFlags::INEXACT)
                    && !(self.env.function_attributes(self.function).flags)
                        .contains(FunctionFlags::UNUSUAL_FLOATS) =>
            {
                Test::Floats(FloatOutcomes::from_bits_truncate(if holds { mask } else { !mask }))
            }
            _ => return None,
        };
        Some((test, left, right))
    }

    /// Numbers learn from any comparison. In the built-in domain, pointers learn only from constants.
    fn can_learn(&self, value: Value, other: Value) -> bool {
        let ty = self.program.ty(self.program.type_of(self.function, value));
        let has_pointers = || self.env.standard().product.has_pointers();
        value.as_const().is_none()
            && (ty.int_width().is_some()
                || matches!(ty.kind, TypeKind::Float(_))
                || ty.is_pointer() && (other.as_const().is_some() || has_pointers()))
    }

    /// Refines a value, and what it is a sum, a mask or a cast of.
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
            (Op::Cast(CastOp::ZExt | CastOp::SExt | CastOp::Trunc, _), &[source]) => source,
            (Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::And, _), &[source, step])
                if self.program.as_int(step).is_some() =>
            {
                source
            }
            _ => return None,
        };
        let width = |value| self.program.ty(self.program.type_of(self.function, value)).int_width();
        width(value).and(width(source)).map(|_| (inst, source))
    }

    /// A select's arm is only picked where its comparison came out that way.
    pub(super) fn refine_arms(&mut self, select: InstId) {
        let operands = self.body.operands(select);
        let Some(compare) = operands[0].as_inst() else { return };
        for (index, holds) in [(1, true), (2, false)] {
            let Some((test, left, right)) = self.comparison(compare, holds) else { return };
            let arm = operands[index];
            let (test, other) = if arm == left { (test, right) } else { (test.swapped(), left) };
            if (arm == left || arm == right) && self.can_learn(arm, other) {
                self.scoped(|builder| {
                    builder.refine(arm, Knowledge::Picked(test, builder.lookup(other)));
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
                            .is_some_and(|callee| !ignores_parameter(self.env, callee, index))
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
