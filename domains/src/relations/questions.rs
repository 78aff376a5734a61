//! Asks what single values left open in one function, and hands the answers to the value pass.
//!
//! In a small function that is every comparison. In any other it is the *checks*: the branches of which
//! one side only leads to a failure. Those that the cheap domain leaves open get the strong one too.

use tarski_ir::{BlockId, InstId, Op, Value};
use tarski_lattice::relational::{Bounds, Var};
use tarski_lattice::{Int, IntDomain, Integers, WrappedRange};

use super::driver::{Function, Strength};
use super::fixpoint::Point;
use super::found::{Found, invariant};
use super::items::Item;
use super::layout::{Members, passed_conditions};
use super::pack::Pack;
use super::preconditions::MAX_HEIGHT;
use super::ranking::Rankings;
use super::slice::Slicer;
use super::state::State;
use super::summaries::anything;
use crate::values::{Abs, Marks, ValueSet};
use crate::{Answers, Values};

/// Through how many jumps a failure is looked for.
const MAX_JUMPS: usize = 3;

/// Whether control that gets to a block plainly never returns.
pub(super) fn fails(values: &Values, block: BlockId) -> bool {
    let body = values.body();
    let only = |&block: &BlockId| {
        matches!(body.inst(body.terminator(block)).op, Op::Jump | Op::Invoke(_))
            .then(|| body.successors(block)[0])
    };
    std::iter::successors(Some(block), only).take(1 + MAX_JUMPS).any(|block| {
        body.inst(body.terminator(block)).op == Op::Unreachable
            || values.env().is_dead_end(values.function(), block)
    })
}

fn is_open(values: &Values, inst: InstId) -> bool {
    let body = values.body();
    matches!(body.inst(inst).op, Op::Branch | Op::Switch)
        && values.live_successors(body.inst(inst).block).nth(1).is_some()
}

pub(super) fn is_check(values: &Values, inst: InstId) -> bool {
    is_open(values, inst)
        && values.live_successors(values.body().inst(inst).block).any(|to| fails(values, to))
}

pub(super) fn has_checks(values: &Values) -> bool {
    values.body().blocks().any(|block| is_check(values, values.body().terminator(block)))
}

impl<'f> Function<'f> {
    /// The comparisons and flags that are no branch's own, each with whether a callee checks it.
    fn other_conditions(&'f self) -> Vec<(InstId, bool)> {
        let (terms, values, body) = (&self.terms, self.terms.values, self.terms.body());
        let mut conditions = Vec::new();
        for inst in body.insts().filter(|&inst| values.is_live(inst)) {
            let item = terms.item(inst.into());
            let is_condition = matches!(body.inst(inst).op, Op::Compare(..) | Op::ExtractValue(1))
                && terms.width(item) == Some(1)
                && terms.constant(item).is_none();
            if is_condition
                && values.live_uses(inst.into()).any(|at| body.inst(at.user).op != Op::Branch)
            {
                conditions.push((inst, false));
            }
        }
        let checks = |call: &InstId| {
            self.call(*call).is_some_and(|it| {
                has_checks(&self.driver.solution.values(tarski_ir::Position::function(it.callee)))
            })
        };
        let passes = |call: &InstId| {
            values.is_live(*call)
                && passed_conditions(terms, *call).any(|it| terms.constant(it.1).is_none())
        };
        if body.calls().iter().copied().filter(passes).any(|call| checks(&call)) {
            conditions.iter_mut().for_each(|condition| condition.1 = true);
        }
        conditions
    }

    pub fn answer(&'f self, answers: &mut Answers, mut found: Option<&mut Vec<Found>>) {
        let (terms, values, is_small) = (&self.terms, self.terms.values, self.is_small());
        let mut slicer = Slicer::new(self, false);
        let is_asked =
            |&test: &InstId| if is_small { is_open(values, test) } else { is_check(values, test) };
        self.layout.tests().filter(is_asked).for_each(|test| slicer.test(test));
        let conditions = if is_small { self.other_conditions() } else { Vec::new() };
        for &(inst, _) in &conditions {
            let mut members = Members::new();
            terms.gather_condition(terms.item(inst.into()), &mut members, 0);
            slicer.probe(inst, &members);
        }
        let loops = if is_small { self.open_loops(&mut slicer) } else { Vec::new() };
        for load in terms
            .body()
            .insts()
            .filter(|&it| is_small && matches!(terms.body().inst(it).op, Op::Load(..)))
        {
            let is_repeated = |(place, _): (super::items::Place, _)| {
                !place.is_pointer && self.layout.places.get(&place).is_some_and(|it| it.1 > 1)
            };
            if values.is_live(load)
                && terms.access(load).is_some_and(is_repeated)
                && terms.constant(Item::Value(load.into())).is_none()
            {
                slicer.include(Item::Value(load.into()));
            }
        }
        // What is stored may be the invariant of a cell.
        for store in terms.body().insts().filter(|&it| {
            is_small && matches!(terms.body().inst(it).op, Op::Store(_)) && values.is_live(it)
        }) {
            let stored = terms.item(terms.body().operands(store)[0]);
            if matches!(terms.operation(stored), Some((Op::Select(_), _)))
                && terms.term(stored).is_some_and(|it| !it.is_pointer && it.constant.is_none())
            {
                slicer.include(stored);
            }
        }
        let has_checked = conditions.iter().any(|it| it.1);
        for pack in &slicer.finish() {
            let is_wanted = |(inst, step): &(InstId, &super::pack::Step)| match step.is_test {
                true if is_open(values, *inst) => has_checked || is_check(values, *inst),
                _ => step.is_probe && conditions.contains(&(*inst, true)),
            };
            let mut open: Vec<_> = pack.steps().filter(is_wanted).map(|it| it.0).collect();
            let has_precondition =
                !open.is_empty() && pack.input_variables().iter().any(Option::is_some);
            let is_alone = pack.variables.len() == 1
                && !has_precondition
                && !pack.steps().any(|it| it.1.is_summed);
            let mut loops: Vec<_> = loops
                .iter()
                .copied()
                .filter(|&it| pack.block(it).is_some_and(|it| !it.phis.is_empty()))
                .collect();
            let mut invariants = Vec::new();
            for strength in [Strength::Cheap, Strength::Strong] {
                let of_callers = |inputs, strength| {
                    if has_precondition {
                        self.driver.precondition(self.id(), inputs, strength, MAX_HEIGHT)
                    } else {
                        anything()
                    }
                };
                let precondition =
                    |inputs| of_callers(inputs, if is_small { strength } else { Strength::Cheap });
                let Some(mut plan) = self.driver.plan(pack, strength, &[], &precondition) else {
                    continue;
                };
                if strength == Strength::Cheap {
                    if is_alone && loops.is_empty() && (open.is_empty() || !is_small) {
                        break;
                    }
                } else {
                    pack.drop_hopeless(
                        &mut open,
                        &|inputs| of_callers(inputs, Strength::Cheap),
                        &|inst, state, holds_sums| {
                            let outcomes =
                                [true, false].map(|holds| pack.assuming(state, inst, holds));
                            outcomes
                                .iter()
                                .all(|it| !it.is_bottom() && (holds_sums || !it.has_sums))
                        },
                    );
                    // Two ends that close in on each other need sums to be seen to.
                    let closes_in =
                        loops.iter().any(|&it| pack.block(it).is_some_and(|it| it.phis.len() == 2))
                            && pack.halves();
                    match self.driver.domains.strong {
                        _ if !open.is_empty() => {}
                        Some(domain) if closes_in => {
                            (plan.domain, plan.strength) = (domain, Strength::Cheap)
                        }
                        _ => break,
                    }
                }
                let (mut rankings, mut heads) = (Rankings::new(pack, &loops), Vec::new());
                let solved = pack.solve(&plan, &mut |point, state| {
                    let decided = pack.read_off(point, state, answers);
                    open.retain(|&it| Some(it) != decided);
                    match point {
                        Point::Edge(from, to) => rankings.test(state, from, to),
                        Point::Start(block) if found.is_some() => {
                            heads.extend(invariant(pack, block, state))
                        }
                        _ => {}
                    }
                });
                if solved.is_some() {
                    for head in rankings.proved() {
                        answers.ends(head);
                        loops.retain(|&it| it != head);
                    }
                    invariants = heads;
                }
            }
            found.iter_mut().for_each(|found| found.append(&mut invariants));
        }
    }
}

impl Pack<'_> {
    fn halves(&self) -> bool {
        use tarski_lattice::BinaryOp::*;
        let is_division = |item| {
            matches!(
                self.function.terms.operation(item),
                Some((Op::Binary(UDiv | SDiv | LShr | AShr, _), _))
            )
        };
        self.variables.iter().any(|it| is_division(it.item))
    }

    fn assuming(&self, state: &State, condition: InstId, holds: bool) -> State {
        let mut state = state.clone();
        self.assume(&mut state, self.function.terms.item(condition.into()), holds, 0);
        state
    }

    /// Answers what a state shows. Gives the branch or comparison that it decides.
    fn read_off(&self, point: Point, state: &State, answers: &mut Answers) -> Option<InstId> {
        let (terms, body) = (&self.function.terms, self.function.terms.body());
        match point {
            Point::Edge(from, to)
                if state.is_bottom() && is_open(terms.values, body.terminator(from)) =>
            {
                answers.never_taken(from, to);
                return Some(body.terminator(from));
            }
            _ if state.is_bottom() => {}
            Point::Start(block) => self
                .block(block)?
                .phis
                .iter()
                .for_each(|&var| _ = self.tighten(state, var, answers)),
            Point::Defined(var) => _ = self.tighten(state, var, answers),
            Point::Before(inst)
                if matches!(body.inst(inst).op, Op::Compare(..) | Op::ExtractValue(1)) =>
            {
                let holds = ![true, false]
                    .into_iter()
                    .find(|&holds| self.assuming(state, inst, holds).is_bottom())?;
                describe(terms.values, inst.into(), ValueSet::Small(1, holds.into()), answers);
                return Some(inst);
            }
            _ => {}
        }
        None
    }

    fn tighten(&self, state: &State, var: Var, answers: &mut Answers) -> Option<()> {
        let own = self.get(var);
        let Item::Value(value) = own.item else { return None };
        // A sum that is tested for a wrap is only read where it had none.
        (!own.term.is_pointer && own.term.sum.is_none()).then_some(())?;
        let bounds = Some(state.bounds(&var.into()).intersection(own.bounds()))
            .filter(|&it| !it.is_empty())?;
        let Bounds { lower: Some(first), upper: Some(last) } = bounds else { return None };
        // A bound that is only next to the end of its type is not worth another pass.
        let gain = (first - own.bounds().lower?) + (own.bounds().upper? - last);
        (gain > (last - first) / 4 || gain > 0 && last - first < 1 << 16).then_some(())?;
        let [first, last] = [first, last].map(|bound| Int::from_signed(own.term.width, bound));
        let members =
            ValueSet::int(own.term.width, Integers::from_range(WrappedRange { first, last }));
        describe(self.function.terms.values, value, members, answers);
        Some(())
    }
}

/// What holds for one choice of each undef may fold a value that varies, and no more.
fn describe(values: &Values, value: Value, members: ValueSet, answers: &mut Answers) {
    let varies = values.marks(value).contains(Marks::UNDEF);
    if !varies || members.as_int().is_some() {
        answers
            .describe(value, Abs::new(members, if varies { Marks::all() } else { Marks::UNKNOWN }));
    }
}
