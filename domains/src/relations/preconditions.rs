//! A precondition relates the inputs of a function, at every call that enters it.

use tarski_ir::{BlockId, FunctionId, InstId, TypeKind};
use tarski_lattice::relational::Linear;

use super::driver::{Driver, Function, Plan, Precondition, Strength};
use super::interface::{Port, port, port_index};
use super::items::{Base, Item, Place};
use super::pack::{Block, Pack};
use super::state::{Cases, State};
use super::summaries::{MAX_ROUNDS, WIDENING_DELAY, anything};
use crate::Caller;
use crate::memory::Offsets;
use crate::values::{Entry, Reach, initial_value};

/// A function with more callers has no precondition.
const MAX_CALLERS: usize = 24;
/// Through how many callers in a row a precondition is handed on.
pub(super) const MAX_HEIGHT: usize = 3;

impl Driver<'_> {
    pub fn has_few_callers(&self, function: FunctionId) -> bool {
        self.solution.env().callers(function).is_some_and(|callers| {
            callers.len() <= MAX_CALLERS
                && callers
                    .iter()
                    .all(|it| !matches!(it, Caller::Callback(..)) && self.covers(it.site().caller))
        })
    }

    /// The relation between some inputs, which rests on the preconditions of so many callers in a row.
    pub fn precondition(
        &self,
        function: FunctionId,
        inputs: u32,
        strength: Strength,
        height: usize,
    ) -> Cases {
        let Some(below) = height.checked_sub(1).filter(|_| self.has_few_callers(function)) else {
            return anything();
        };
        let known = &self.cache(function).preconditions;
        let cell = known
            .lock()
            .expect("nothing panics under the lock")
            .entry((inputs, strength, below))
            .or_default()
            .clone();
        cell.get_or_init(|| {
            self.join_callers(function, inputs, strength, below)
                .map_or_else(anything, |it| it.cases())
        })
        .clone()
    }

    /// It is `None` once it says no more than the bounds of each input.
    fn join_callers(
        &self,
        callee: FunctionId,
        inputs: u32,
        strength: Strength,
        height: usize,
    ) -> Option<State> {
        let mut callers = self.solution.env().callers(callee)?.to_vec();
        callers
            .sort_by_key(|it| (it.site().caller == callee, self.size(it.site().caller), it.site()));
        let domain = self.domains.for_ports(strength, None);
        let (mut all, mut known) = (domain.bottom(), domain.top());
        (0..)
            .zip(&self.interface(callee).inputs)
            .for_each(|(index, own)| known.assume_within(port(index), own.bounds));
        for calls in callers.chunk_by(|a, b| a.site().caller == b.site().caller) {
            let caller = calls[0].site().caller;
            if caller != callee {
                let outer = |theirs| self.precondition(caller, theirs, strength, height);
                all.join(&self.with_function(caller, |it| {
                    it.passes((callee, inputs), calls, strength, &outer)
                })?);
                (!known.leq(&all)).then_some(())?;
                continue;
            }
            for round in 0..=MAX_ROUNDS {
                (round < MAX_ROUNDS).then_some(())?;
                let assumed = all.cases();
                let passed = self.with_function(caller, |it| {
                    it.passes((callee, inputs), calls, strength, &|_| assumed.clone())
                })?;
                if passed.leq(&all) {
                    break;
                }
                _ = if round < WIDENING_DELAY {
                    all.join(&passed)
                } else {
                    all.widen(&passed, &[])
                };
            }
        }
        Some(all)
    }
}

impl<'f> Function<'f> {
    fn passes(
        &'f self,
        (callee, inputs): (FunctionId, u32),
        calls: &[Caller],
        strength: Strength,
        outer: Precondition,
    ) -> Option<State> {
        let (ports, values) = (&self.driver.interface(callee).inputs, self.terms.values);
        let item = |call: InstId, port: &Port| match port.item {
            Item::Room(Base::Value(pointer)) => self.passed(call, Item::Value(pointer)),
            item => self
                .passed(call, item)
                .filter(|&it| !matches!(it, Item::Place(place) if !self.is_informed(place, call))),
        };
        let mut points = Vec::new();
        for &caller in calls {
            match (Entry::new(values.env(), values, caller).reach(callee), caller.site().call) {
                (Reach::Never, _) => {}
                (Reach::Enters, call)
                    if values.body().call(call).is_some_and(|it| !it.has_unknown_bundle()) =>
                {
                    points.push((
                        call,
                        (0..)
                            .zip(ports)
                            .map(|(index, port)| {
                                (inputs >> index & 1 == 1).then(|| item(call, port))?
                            })
                            .collect(),
                    ))
                }
                _ => return None,
            }
        }
        self.ports_at(&points, ports, (strength, None), &[], outer)
    }

    /// The inputs that a precondition may relate.
    pub fn inputs(&self) -> &[Port] {
        if self.has_few_callers { &self.driver.interface(self.id()).inputs } else { &[] }
    }

    /// What a global holds when the program starts, if this function is where it does.
    fn first_content(&self, place: Place) -> Option<tarski_lattice::Int> {
        let (env, Base::Global(global)) = (self.terms.env(), place.base) else { return None };
        let is_private = crate::env::is_private(env, tarski_ir::Symbol::Global(global));
        (is_private && env.runs_once(self.id()) && self.driver.has_one_entry()).then_some(())?;
        // A constructor outside the module may have written what it can reach.
        (!env.heap()?.escapes(env, global)).then_some(())?;
        let ty = self.driver.integer_type(TypeKind::Int(8 * u32::from(place.size)))?;
        let object = tarski_ir::Object::Symbol(tarski_ir::Symbol::Global(global));
        let content = initial_value(
            env,
            &Default::default(),
            object,
            Offsets::exactly(place.offset.into()),
            ty,
        );
        content.certain()?.as_int().filter(|_| !place.is_pointer && !place.is_element)
    }

    pub fn is_known_at_entry(&self, place: Place) -> bool {
        let interface = self.driver.interface(self.id());
        self.inputs().iter().any(|it| it.item == Item::Place(place))
            || interface.others().iter().any(|it| it.item == Item::Initial(place))
            || self.first_content(place).is_some()
    }
}

impl Pack<'_> {
    /// The variable of each input, if the pack has it at the start.
    pub fn input_variables(&self) -> Vec<Option<Linear>> {
        let entry = self.block(BlockId::ENTRY);
        let is_there = |var: &_| {
            entry.is_some_and(|it| {
                it.live.contains(var) || !matches!(self.get(*var).item, Item::Place(_))
            })
        };
        self.function
            .inputs()
            .iter()
            .map(|port| self.of(port.item).filter(is_there).map(Linear::from))
            .collect()
    }

    /// The state in which the function starts.
    pub fn entry(&self, plan: &Plan, block: &Block) -> State {
        let (mut state, inputs) = (plan.domain.top(), self.input_variables());
        let asked =
            inputs.iter().rev().fold(0, |bits, input| bits << 1 | u32::from(input.is_some()));
        let precondition = if asked == 0 { anything() } else { (plan.precondition)(asked) };
        self.assume_ports(&mut state, &precondition, &inputs);
        state.project(&|var| port_index(var).is_none());
        let mentioned: Vec<_> =
            state.cases().iter().flatten().flat_map(|it| it.expression().variables()).collect();
        let vars = || (0..).map(tarski_lattice::relational::Var).zip(&self.variables);
        for (var, own) in
            vars().filter(|(_, own)| self.function.terms.definition(own.item).is_none())
        {
            match own.item {
                Item::Initial(_) => {}
                Item::Place(_) if !block.live.contains(&var) => {}
                Item::Place(place) if let Some(content) = self.function.first_content(place) => {
                    state.assign(var, own.sign.read(content).into())
                }
                _ if mentioned.contains(&var) => self.bound(&mut state, var),
                // A caller may have any number for a place that holds poison, and a summary must cover it.
                Item::Place(place) if self.of(Item::Initial(place)).is_some() => {}
                _ => state.assume_within(var, own.bounds()),
            }
        }
        for (var, own) in vars() {
            if let Item::Initial(place) = own.item
                && let Some(now) =
                    self.of(Item::Place(place)).filter(|now| block.live.contains(now))
            {
                state.assign(var, now.into());
            }
        }
        state
    }
}
