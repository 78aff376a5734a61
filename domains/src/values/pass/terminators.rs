//! Where each terminator goes.

use smallvec::SmallVec;
use tarski_ir::{InstId, Op, Position};
use tarski_lattice::{Bounded, Int, IntDomain};

use super::{Halt, Pass};
use crate::values::abs::{Abs, ValueSet};

/// The successors that a terminator may go to, by index.
pub(super) type Exits = SmallVec<[u32; 4]>;

impl Pass<'_, '_, '_> {
    /// The result of a terminator, and its exits.
    pub(super) fn leave(&mut self, inst: InstId, exits: &mut Exits) -> Result<Abs, Halt> {
        let result = self.leave_by_values(inst, exits);
        if let Some(advice) = &self.table.advice {
            let from = self.body.inst(inst).block;
            let successors = self.body.successors(from);
            let had_exits = !exits.is_empty();
            exits.retain(|index| {
                !advice.dead_edges.contains_key(&(from, successors[*index as usize]))
            });
            if had_exits && exits.is_empty() && self.body.call(inst).is_none() {
                return Err(None);
            }
        }
        result
    }

    #[inline]
    fn leave_by_values(&mut self, inst: InstId, exits: &mut Exits) -> Result<Abs, Halt> {
        let instruction = self.body.inst(inst);
        let all = 0..self.body.successors(instruction.block).len() as u32;
        match instruction.op {
            Op::Branch | Op::Switch => {
                let value = self.operand(inst, 0);
                match (&value.set, instruction.op) {
                    (ValueSet::Nothing, _) => {
                        return Err((!value.is_bottom()).then_some("a branch on undef or poison"));
                    }
                    (&ValueSet::Small(_, holds), Op::Branch) => exits.push(1 - holds as u32),
                    (ValueSet::Small(..) | ValueSet::Int(..), Op::Switch) => {
                        self.switch(inst, &value, exits)
                    }
                    (_, Op::Switch) if !value.components.is_empty() => {
                        self.switch(inst, &value, exits)
                    }
                    _ => exits.extend(all),
                }
            }
            Op::Invoke(_) => {
                let is_asynchronous = self.program.function(self.function).catches_asynchronously;
                let (result, unwinds) = match self.call(inst) {
                    Err(_) if is_asynchronous => (Some(Abs::TOP), true),
                    outcome => outcome?,
                };
                exits.extend(
                    result
                        .is_some()
                        .then_some(0)
                        .into_iter()
                        .chain((unwinds || is_asynchronous).then_some(1)),
                );
                return Ok(result.unwrap_or(Abs::BOTTOM));
            }
            Op::Return if !self.body.operands(inst).is_empty() => {
                let attributes = self.env.value_attributes(Position::returned(self.function));
                return self.through(
                    self.operand(inst, 0).into_owned(),
                    attributes,
                    self.operand_type(inst, 0),
                );
            }
            Op::Resume | Op::UnknownTerminator => {
                self.unwinding.push(inst);
                exits.extend(all);
            }
            _ => exits.extend(all),
        }
        Ok(Abs::TOP)
    }

    fn switch(&self, inst: InstId, value: &Abs, exits: &mut Exits) {
        let cases = &self.body.operands(inst)[1..];
        let width = self
            .program
            .ty(self.operand_type(inst, 0))
            .int_width()
            .expect("the value is an integer");
        let (values, only) = (value.set.ints(width), value.set.as_int());
        let may_be = |case: Int| {
            only.map_or_else(|| values.contains(case), |only| only == case)
                && self.product.may_be(value, case)
        };
        exits.extend(
            (1..)
                .zip(cases)
                .filter(|&(_, &case)| self.program.as_int(case).is_none_or(may_be))
                .map(|(index, _)| index),
        );
        let count = only.map(|_| 1).or_else(|| {
            values
                .members(cases.len())
                .map(|members| members.iter().filter(|&&member| may_be(member)).count())
        });
        if count != Some(exits.len()) {
            exits.push(0);
        }
    }
}
