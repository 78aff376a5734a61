//! Finds which argument a function gives back.
//!
//! A step that turns some values of the argument into poison is no copy. What is left of it may fold
//! to a constant, and the function would then return that where it was given another.

use smallvec::SmallVec;
use tarski_ir::{InstId, Op, Position, Site, ValueFlags};
use tarski_lattice::Lattice;

use super::Pass;
use crate::env::makes_poison;
use crate::values::abs::{Marks, ValueSet};
use crate::values::graph::{Knowledge, Node, Ref};
use crate::values::outcome::Same;

/// How many values are looked through.
const MAX_COPIES: usize = 64;

impl Pass<'_, '_, '_> {
    /// The argument that all these values are copies of.
    pub(super) fn sole_argument(&mut self, mut values: SmallVec<[Ref; 4]>) -> Same {
        let mut same = Same::Nothing;
        let mut next = 0;
        while let Some(&value) = values.get(next) {
            next += 1;
            let (Ok(node), true) = (value.node(), next <= MAX_COPIES) else { return Same::Unknown };
            let (graph, body) = (self.graph, self.body);
            let operand =
                |inst: InstId, index: usize| graph.operands[body.use_numbers(inst).start + index];
            let sources: SmallVec<[Ref; 4]> = match self.graph.nodes[node].0 {
                Node::Argument(index)
                    if !self
                        .env
                        .value_attributes(Position::argument(self.function, index))
                        .flags
                        .intersects(ValueFlags::BY_VALUE | ValueFlags::RESERVED) =>
                {
                    same.join(&Same::Argument(index));
                    continue;
                }
                Node::Argument(_) => return Same::Unknown,
                Node::Refined(value, _) => [value].into_iter().collect(),
                Node::Inst(inst) => match self.body.inst(inst).op {
                    Op::Phi(flags) if flags.is_empty() => {
                        let live = self.body.use_numbers(inst).filter(|&number| {
                            self.graph.operands[number] != Ref::NONE
                                && self.table.edges[self.graph.phi_edges[number] as usize]
                        });
                        live.map(|number| self.graph.operands[number]).collect()
                    }
                    Op::Select(flags) if flags.is_empty() => {
                        let condition = self.operand(inst, 0);
                        let may_be_poison = condition.marks.contains(Marks::POISON);
                        match condition.certain() {
                            Some(ValueSet::Nothing) if may_be_poison => return Same::Unknown,
                            Some(&ValueSet::Small(_, holds)) => {
                                let arm = operand(inst, 2 - holds as usize);
                                if may_be_poison && self.is_picked(arm) {
                                    return Same::Unknown;
                                }
                                [arm].into_iter().collect()
                            }
                            _ => [operand(inst, 1), operand(inst, 2)].into_iter().collect(),
                        }
                    }
                    Op::BitCast if self.operand_type(inst, 0) == self.body.inst(inst).ty => {
                        [operand(inst, 0)].into_iter().collect()
                    }
                    Op::Gep(gep)
                        if self.body.gep(gep).offset == 0 && self.has_zero_indices(inst) =>
                    {
                        [operand(inst, 0)].into_iter().collect()
                    }
                    Op::Call(_) | Op::Invoke(_) => {
                        let site = Site { caller: self.function, call: inst };
                        match self.call_outcome(site).same {
                            Same::Nothing => continue,
                            Same::Argument(index)
                                if self.operand_type(inst, index as usize)
                                    == self.body.inst(inst).ty
                                    && !(self.table.nodes[node].marks.contains(Marks::POISON)
                                        && self.may_poison_on_the_way(site, index)) =>
                            {
                                [operand(inst, index as usize)].into_iter().collect()
                            }
                            _ => return Same::Unknown,
                        }
                    }
                    _ => return Same::Unknown,
                },
            };
            for source in sources {
                if !values.contains(&source) {
                    values.push(source);
                }
                if values.len() > MAX_COPIES {
                    return Same::Unknown;
                }
            }
        }
        same
    }

    /// Whether the arm of a select has only the values under which it is picked.
    fn is_picked(&self, arm: Ref) -> bool {
        let node = arm.node().ok().and_then(|node| self.graph.nodes.get(node));
        matches!(node, Some((Node::Refined(_, Knowledge::Picked(..)), _)))
    }

    /// Whether an attribute may make poison of an operand that a call gives back.
    fn may_poison_on_the_way(&self, site: Site, index: u32) -> bool {
        let callees = self.table.callees(self.env, site).unwrap_or_default();
        (callees.into_iter())
            .flat_map(|callee| [Position::argument(callee, index), Position::returned(callee)])
            .chain([Position::CallSiteArgument(site, index), Position::CallSiteReturn(site)])
            .any(|at| makes_poison(self.env.value_attributes(at)))
    }
}
