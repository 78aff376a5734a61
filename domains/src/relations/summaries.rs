//! A summary relates what a function returns and writes to what it is given, for any caller.

use tarski_ir::{FunctionId, InstId};
use tarski_lattice::relational::{Bounds, Constraint, Linear, Var};

use super::driver::{Driver, Function, Plan, Precondition, Strength};
use super::fixpoint::Point;
use super::interface::{Port, port, port_index, returned};
use super::items::Item;
use super::layout::{Members, passed_conditions};
use super::pack::{Pack, Step};
use super::slice::Slicer;
use super::state::{Cases, State};

/// How often a summary or a precondition is joined round a recursion before it is widened.
pub(super) const WIDENING_DELAY: usize = 3;
/// One that takes more rounds says nothing.
pub(super) const MAX_ROUNDS: usize = 12;

/// The relation that always holds.
pub(super) fn anything() -> Cases {
    vec![Vec::new()]
}

impl Driver<'_> {
    pub fn summary(&self, function: FunctionId, strength: Strength) -> &Cases {
        let cycle = self.cycle(function);
        let all = cycle.summaries[strength as usize]
            .get_or_init(|| self.sum_up(&cycle.members, cycle.recurses, strength));
        &all[cycle.members.iter().position(|&it| it == function).expect("it is on its cycle")]
    }

    fn sum_up(&self, members: &[FunctionId], recurses: bool, strength: Strength) -> Vec<Cases> {
        let domain = |id| self.domains.for_ports(strength, self.interface(id).tag);
        let mut assumed: Vec<_> = members.iter().map(|&id| domain(id).bottom()).collect();
        for round in 0..MAX_ROUNDS {
            let cases: Vec<_> =
                members.iter().copied().zip(assumed.iter().map(|it| it.cases())).collect();
            let found = members.iter().map(|&id| {
                self.with_function(id, |it| {
                    it.returns(strength, &cases).unwrap_or_else(|| domain(id).top())
                })
            });
            let found: Vec<_> = found.collect();
            if !recurses || found.iter().zip(&assumed).all(|(new, old)| new.leq(old)) {
                return found.iter().map(|state| state.cases()).collect();
            }
            for (old, new) in assumed.iter_mut().zip(&found) {
                _ = if round < WIDENING_DELAY { old.join(new) } else { old.widen(new, &[]) };
            }
        }
        vec![anything(); members.len()]
    }
}

impl<'f> Function<'f> {
    /// The ports at all returns, if the functions of its cycle keep to some summaries.
    fn returns(&'f self, strength: Strength, assumed: &[(FunctionId, Cases)]) -> Option<State> {
        let interface = self.driver.interface(self.id());
        let items = |ret| {
            let others = interface.others().iter().map(|port| port.item);
            others
                .chain(interface.results.iter().map(move |&field| returned(self, ret, field)))
                .map(Some)
                .collect()
        };
        let points: Vec<_> =
            self.terms.values.live_returns().map(|ret| (ret, items(ret))).collect();
        self.ports_at(&points, &interface.summed, (strength, interface.tag), assumed, &|_| {
            anything()
        })
    }

    /// The join of the relations between some items, each list of which is read before an instruction.
    pub fn ports_at(
        &'f self,
        points: &[(InstId, Vec<Option<Item>>)],
        ports: &[Port],
        (strength, tag): (Strength, Option<Var>),
        assumed: &[(FunctionId, Cases)],
        precondition: Precondition,
    ) -> Option<State> {
        let (mut slicer, domain) =
            (Slicer::new(self, true), self.driver.domains.for_ports(strength, tag));
        let mut all = domain.bottom();
        for (inst, items) in points {
            let mut members = Members::new();
            for (item, port) in
                items.iter().zip(ports).filter_map(|(item, port)| Some(((*item)?, port)))
            {
                match port.item {
                    Item::Room(_) => self.gather_room(item, &mut members),
                    _ => self.terms.gather(item, &mut members, 0),
                }
            }
            slicer.probe(*inst, &members);
            if members.is_empty() {
                all.join(&Pack::new(self).bind(domain.top(), items, ports));
            }
        }
        for pack in slicer.finish().iter().filter(|pack| pack.steps().any(|it| it.1.is_probe)) {
            let mut solve = |strength| {
                pack.solve(
                    &self.driver.plan(pack, strength, assumed, precondition)?,
                    &mut |point, state| {
                        if let Point::Before(inst) = point {
                            let items =
                                &points.iter().find(|it| it.0 == inst).expect("it was probed").1;
                            for case in state.cases().iter().filter(|_| tag.is_some()) {
                                let mut part = self.driver.domains.for_ports(strength, None).top();
                                part.assume_all(case);
                                all.include(&pack.bind(part, items, ports));
                            }
                            if tag.is_none() {
                                all.include(&pack.bind(state.clone(), items, ports));
                            }
                        }
                    },
                )
            };
            solve(strength)
                .or_else(|| (strength == Strength::Strong).then(|| solve(Strength::Cheap))?)?;
        }
        Some(all)
    }
}

impl Pack<'_> {
    /// Gives each port the value of its item, and forgets all else.
    fn bind(&self, mut state: State, items: &[Option<Item>], ports: &[Port]) -> State {
        let pairs = || {
            items
                .iter()
                .zip(ports)
                .enumerate()
                .filter_map(|(at, (item, own))| Some((at, (*item)?, own)))
        };
        pairs()
            .filter(|it| it.2.is_defined)
            .for_each(|(_, item, _)| self.assume_defined(&mut state, item, 0));
        for (index, item, own) in pairs() {
            let reading = match own.item {
                Item::Room(_) => self.room_behind(&state, item),
                _ => self.reading(&state, item, own.sign),
            };
            reading.into_iter().for_each(|reading| state.assign(port(index), reading));
        }
        state.project(&|var| port_index(var).is_some());
        state
    }

    /// Keeps the points at which a relation holds of these values of its ports. The others may be anything.
    pub fn assume_ports(
        &self,
        state: &mut State,
        relation: &[Vec<Constraint>],
        values: &[Option<Linear>],
    ) {
        let substituted = |constraint: &Constraint| {
            let mut terms = constraint.expression().terms().iter();
            let total = terms.try_fold(
                Linear::from(constraint.expression().constant()),
                |total, &(var, factor)| {
                    total.checked_add(
                        &values[port_index(var)?]
                            .clone()
                            .unwrap_or(var.into())
                            .checked_mul(factor)?,
                    )
                },
            );
            Some(Constraint::new(total?, constraint.comparison()))
        };
        state.assume_either(
            &relation
                .iter()
                .map(|case| case.iter().filter_map(substituted).collect())
                .collect::<Vec<_>>(),
        );
    }

    /// Runs a call that returns, unless its callee has no summary.
    pub fn apply_summary(
        &self,
        plan: &Plan,
        state: &mut State,
        inst: InstId,
        step: &Step,
    ) -> Option<()> {
        let (function, call) = (self.function, self.function.call(inst)?);
        let assumed = plan.assumed.iter().find(|it| it.0 == call.callee).map(|it| &it.1);
        let summary =
            assumed.unwrap_or_else(|| function.driver.summary(call.callee, plan.strength));
        let (ports, others) = (&call.interface.summed, call.interface.others());
        for (argument, condition) in
            passed_conditions(&function.terms, inst).filter(|_| step.is_test)
        {
            let index = others
                .iter()
                .position(|it| it.item == Item::Value(tarski_ir::Value::argument(argument)));
            let excludes_zero = |var: Var, case: &Vec<Constraint>| {
                let mut state = plan.domain.top();
                state.assume_all(case);
                state.assume_within(var, Bounds::exactly(0));
                state.is_bottom()
            };
            if index
                .is_some_and(|index| summary.iter().all(|case| excludes_zero(port(index), case)))
            {
                self.assume(state, condition, true, 0);
            }
        }
        step.is_summed.then_some(())?;
        let mut values = vec![None; ports.len()];
        let mut outputs = Vec::new();
        for (index, own) in ports.iter().enumerate() {
            let item = match index.checked_sub(others.len()).map(|at| call.interface.results[at]) {
                Some(field) => Some(
                    field.map_or(Item::Value(inst.into()), |field| Item::Field(inst.into(), field)),
                ),
                None => function.passed(inst, own.item),
            };
            let is_output = index >= others.len() || matches!(own.item, Item::Place(_));
            match item {
                Some(item) if is_output => outputs.extend(self.of(item).map(|var| (var, index))),
                // A place is only kept up to date in the blocks that have its events.
                Some(Item::Place(place)) if !self.tracks(place, inst) => {}
                Some(item) => values[index] = self.reading(state, item, own.sign),
                None => {}
            }
        }
        let cases = summary.iter().map(|case| {
            let mut part = state.clone();
            self.assume_ports(&mut part, std::slice::from_ref(case), &values);
            self.take_outputs(&mut part, step, ports, &outputs);
            part
        });
        *state = cases.fold(plan.domain.bottom(), |mut all, part| {
            all.join(&part);
            all
        });
        Some(())
    }

    /// Gives each variable that a call writes the value of its port, if it has one.
    fn take_outputs(
        &self,
        state: &mut State,
        step: &Step,
        ports: &[Port],
        outputs: &[(Var, usize)],
    ) {
        let written = step.defined.iter().copied().chain(step.events.iter().map(|event| event.0));
        for var in written {
            let (own, index) =
                (self.get(var), outputs.iter().find(|it| it.0 == var).map(|it| it.1));
            let reading = index.and_then(|index| match ports[index] {
                theirs if theirs.sign == own.sign => Some(port(index).into()),
                theirs => self.wrapped(
                    state,
                    port(index).into(),
                    own.term.bounds(theirs.sign),
                    theirs.width,
                    own.sign,
                ),
            });
            match reading {
                Some(reading) => {
                    state.assign(var, reading);
                    self.bound(state, var);
                }
                None => self.refresh(state, var),
            }
        }
        state.project(&|var| port_index(var).is_none());
    }

    /// Whether the state before an instruction can speak of a place.
    fn tracks(&self, place: super::items::Place, inst: InstId) -> bool {
        let (body, var) = (self.function.terms.body(), self.of(Item::Place(place)));
        self.block(body.inst(inst).block).zip(var).is_some_and(|(block, var)| {
            block.live.contains(&var)
                || block.steps.values().any(|step| step.events.iter().any(|event| event.0 == var))
        })
    }
}
