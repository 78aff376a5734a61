//! Looks for the guarantee of one operand, back through its sources and among earlier accesses.

use smallvec::SmallVec;
use tarski_ir::{InstId, Op, Position, Site, Use, Value, ValueKind};
use tarski_lattice::Shrinking;
use tarski_solver::Reason;

use super::{Demand, Guarantee};
use crate::deductions::Returned;
use crate::env::makes_poison;
use crate::positions::place;
use crate::queries::Queries;
use crate::reasons::{Cause, Fault};
use crate::{Cx, Values};

/// How many values are looked through for one answer.
const MAX_STEPS: u32 = 24;

/// The guarantee of an operand. The search may stop once it has `enough`.
pub(super) fn at_use<'s, G: Guarantee>(
    cx: &mut Cx<'_, 's>,
    values: &Values<'s>,
    used: Use,
    enough: u64,
) -> u64 {
    let evident = G::evident_in(cx.world(), &values.operand(used));
    if evident >= enough {
        return evident;
    }
    if !G::survives(cx, values, used.user) {
        cx.blame(place(values.function(), used.user), "memory may have been freed by then");
        return evident;
    }
    Search::new(cx, values).operand::<G>(used, used.user, enough)
}

pub(crate) struct Search<'p, 'a, 's> {
    pub cx: &'p mut Cx<'a, 's>,
    pub values: &'p Values<'s>,
    steps: u32,
    /// The phis that are being looked through.
    merging: SmallVec<[InstId; 4]>,
}

impl<'p, 'a, 's> Search<'p, 'a, 's> {
    pub(super) fn new(cx: &'p mut Cx<'a, 's>, values: &'p Values<'s>) -> Self {
        Self { cx, values, steps: 0, merging: SmallVec::new() }
    }

    /// The guarantee of an operand, where the instructions before `point` have run.
    pub fn operand<G: Guarantee>(&mut self, used: Use, point: InstId, enough: u64) -> u64 {
        let value = self.values.body().operands(used.user)[used.operand as usize];
        let mut best = G::evident_in(self.cx.world(), &self.values.operand(used));
        if best < enough {
            best = best.max(self.source::<G>(value, Some(point), enough));
        }
        if best < enough {
            let is_enough = |demand| G::demanded(demand) >= enough;
            let demand = Demand::before_until(self.cx, self.values, value, point, is_enough);
            best = best.max(G::demanded(demand));
        }
        best
    }

    pub(super) fn source<G: Guarantee>(
        &mut self,
        value: Value,
        point: Option<InstId>,
        enough: u64,
    ) -> u64 {
        let (env, values) = (self.cx.world(), self.values);
        let (body, function) = (values.body(), values.function());
        let inst = match value.kind() {
            ValueKind::Argument(index) => {
                return self
                    .cx
                    .get::<G>(Position::Argument(function, index, values.context()))
                    .get();
            }
            ValueKind::Const(_) => {
                return self.lose(Position::floating(function, value), "a constant gives no more");
            }
            ValueKind::Inst(inst) => inst,
        };
        let (here, point) = (place(function, inst), point.unwrap_or(inst));
        let used = |operand: u32| Use { user: inst, operand };
        self.steps += 1;
        match body.inst(inst).op {
            _ if self.steps > MAX_STEPS => {
                self.lose_by(Cause::Limit, here, "the search reached its limit")
            }
            Op::Gep(gep) => {
                let base = self.operand::<G>(
                    used(0),
                    point,
                    if G::IS_TIMELESS { enough } else { u64::MAX },
                );
                let moved = G::moved(self, inst, body.gep(gep), base);
                if moved < base { moved.max(self.lose(here, "an offset is added")) } else { moved }
            }
            Op::Phi(_) if self.merging.contains(&inst) => {
                if G::IS_TIMELESS {
                    u64::MAX
                } else {
                    self.lose(here, "it changes in a loop")
                }
            }
            Op::Phi(_) => {
                self.merging.push(inst);
                let mut least = enough;
                for (operand, &from) in (0..).zip(body.incoming_blocks(inst)) {
                    if least > 0 && values.is_use_live(used(operand)) {
                        least = least.min(self.operand::<G>(
                            used(operand),
                            body.terminator(from),
                            least,
                        ));
                    }
                }
                self.merging.pop();
                least
            }
            Op::Select(_) if G::IS_TIMELESS || values.marks_at(used(0)).is_empty() => {
                match self.operand::<G>(used(1), point, enough) {
                    0 => 0,
                    first => first.min(self.operand::<G>(used(2), point, first.min(enough))),
                }
            }
            Op::Load(_, attributes) => G::declared(env.program().value_attributes(attributes))
                .max(self.lose_by(Fault::Loads, here, "it is loaded from memory")),
            Op::Call(_) | Op::Invoke(_) => {
                let site = Site { caller: function, call: inst };
                let attributes = env.value_attributes(Position::CallSiteReturn(site));
                let mut best = G::declared(attributes);
                if G::IS_TIMELESS || !makes_poison(attributes) {
                    best = best.max(G::allocated(self, site));
                    best = best.max(
                        self.cx
                            .join_over_callees::<G>(values, Position::CallSiteReturn(site))
                            .map_or(0, Shrinking::get),
                    );
                }
                match Returned::operand(self.cx, values, inst)
                    .filter(|_| best < enough && G::IS_TIMELESS)
                {
                    Some(index) => best.max(self.operand::<G>(used(index), point, enough)),
                    None => best,
                }
            }
            _ => self.lose(here, "it is computed in a way that gives no more"),
        }
    }

    fn lose(&mut self, place: Position, why: &'static str) -> u64 {
        self.lose_by(Cause::Instruction, place, why)
    }

    fn lose_by(&mut self, reason: impl Reason, place: Position, why: &'static str) -> u64 {
        self.cx.blame_with(place, why, reason);
        0
    }
}
