//! Judges what a checker asks of the state before an instruction, such as whether an access lies inside
//! an object whose size is a variable.

use tarski_ir::{FunctionId, InstId, Op, Value};
use tarski_lattice::Flags;
use tarski_lattice::relational::{Constraint, Linear};

use super::Known;
use super::driver::{Driver, Function, Strength};
use super::fixpoint::Point;
use super::items::{Base, Item, Sign};
use super::layout::Members;
use super::pack::Pack;
use super::preconditions::MAX_HEIGHT;
use super::readings::add_up;
use super::slice::Slicer;
use super::state::State;
use super::sums::Overflow;
use crate::Solution;

/// How many values are looked through for the object of a pointer.
const MAX_STEPS: usize = 32;

/// What an instruction needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)] // Not part of the API.
pub enum Goal {
    /// So many bytes behind a pointer, times a count if there is one, lie in its object.
    Inside(Value, u64, Option<Value>),
    /// Its own `nsw` and `nuw` hold.
    NoWrap,
    /// A value is not zero.
    NonZero(Value),
    /// The unsigned reading of a value is less than this.
    Below(Value, u64),
}

/// Judges goals by the relations of a deep run. Threads may share one.
#[doc(hidden)] // Not part of the API.
pub struct Prover<'s>(Driver<'s>);

impl std::fmt::Debug for Prover<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Prover").finish_non_exhaustive()
    }
}

impl Solution {
    /// It is `None` unless relations were run.
    #[doc(hidden)] // Not part of the API.
    pub fn prover(&self) -> Option<Prover<'_>> {
        Some(Prover(Driver::new(self, self.env.knowledge::<Known>()?.domains, true)))
    }
}

impl Prover<'_> {
    /// For each goal, whether it holds or fails each time that its instruction is reached with operands
    /// that are neither undef nor poison.
    pub fn prove(&self, function: FunctionId, goals: &[(InstId, Goal)]) -> Vec<Option<bool>> {
        let mut verdicts = vec![None; goals.len()];
        if !self.0.covers(function) || goals.is_empty() {
            return verdicts;
        }
        self.0.with_function(function, |function| {
            let (mut slicer, mut firsts) = (Slicer::new(function, false), Vec::new());
            for &(inst, goal) in goals {
                let members = if function.terms.values.is_live(inst) {
                    function.members(inst, goal)
                } else {
                    Members::new()
                };
                slicer.probe(inst, &members);
                firsts.push(members.first().copied());
            }
            let has_hope = |goal| match goal {
                Goal::Inside(pointer, ..) => {
                    function.knows_room(function.terms.item(pointer), MAX_HEIGHT)
                }
                _ => true,
            };
            for pack in &slicer.finish() {
                let own: Vec<_> = (0..goals.len())
                    .filter(|&it| firsts[it].is_some_and(|first| pack.of(first).is_some()))
                    .collect();
                for strength in [Strength::Cheap, Strength::Strong] {
                    let precondition =
                        |inputs| self.0.precondition(function.id(), inputs, strength, MAX_HEIGHT);
                    let mut open: Vec<_> = own
                        .iter()
                        .filter(|&&it| verdicts[it].is_none())
                        .filter(|&&it| strength == Strength::Cheap || has_hope(goals[it].1))
                        .map(|&it| goals[it].0)
                        .collect();
                    let Some(plan) = self.0.plan(pack, strength, &[], &precondition) else {
                        continue;
                    };
                    let has_room = own
                        .iter()
                        .map(|&it| goals[it].1)
                        .any(|goal| matches!(goal, Goal::Inside(..)) && has_hope(goal));
                    if strength == Strength::Strong && !has_room {
                        let of_callers = |inputs| {
                            self.0.precondition(function.id(), inputs, Strength::Cheap, MAX_HEIGHT)
                        };
                        pack.drop_hopeless(&mut open, &of_callers, &|inst, state, _| {
                            let mut here = own
                                .iter()
                                .filter(|&&it| goals[it].0 == inst && verdicts[it].is_none());
                            here.all(|&it| pack.judge(state.clone(), goals[it]).is_none())
                        });
                    }
                    if open.is_empty() {
                        break;
                    }
                    pack.solve(&plan, &mut |point, state| {
                        for &index in own.iter().filter(
                            |&&it| matches!(point, Point::Before(inst) if inst == goals[it].0),
                        ) {
                            verdicts[index] =
                                verdicts[index].or_else(|| pack.judge(state.clone(), goals[index]));
                        }
                    });
                }
            }
        });
        verdicts
    }
}

impl Function<'_> {
    fn members(&self, inst: InstId, goal: Goal) -> Members {
        let (terms, mut members) = (&self.terms, Members::new());
        let values = match goal {
            Goal::Inside(pointer, _, count) => {
                self.gather_room(terms.item(pointer), &mut members);
                Vec::from_iter(count.filter(|_| self.root(terms.item(pointer)).is_some()))
            }
            Goal::NoWrap => terms.body().operands(inst).to_vec(),
            Goal::NonZero(value) | Goal::Below(value, _) => vec![value],
        };
        values.into_iter().for_each(|value| terms.gather(terms.item(value), &mut members, 0));
        members
    }

    /// The one pointer that another is computed from, by offsets and merges.
    fn root(&self, pointer: Item) -> Option<Base> {
        let (terms, Item::Value(pointer)) = (&self.terms, pointer) else { return None };
        let (mut seen, mut next, mut root) = (vec![pointer], 0, None);
        while let Some(&value) = seen.get(next) {
            next += 1;
            (next <= MAX_STEPS).then_some(())?;
            let sources = match value
                .as_inst()
                .map(|it| (terms.body().inst(it).op, terms.body().operands(it)))
            {
                Some((Op::Gep(_), operands)) => &operands[..1],
                Some((Op::Phi(_), operands)) => operands,
                Some((Op::Select(_), operands)) => &operands[1..],
                _ => {
                    let base = if value.as_const().is_some() {
                        terms.split(value)?.0
                    } else {
                        Base::Value(value)
                    };
                    (*root.get_or_insert(base) == base).then_some(())?;
                    &[]
                }
            };
            sources.iter().for_each(|&it| seen.extend((!seen.contains(&it)).then_some(it)));
        }
        let has_room = |&root: &Base| {
            terms.term(Item::Room(root)).is_some_and(|it| it.sum.is_some())
                || self.inputs().iter().any(|it| it.item == Item::Room(root))
        };
        root.filter(has_room)
    }

    /// Whether the size of a pointer's object shows here, or within so many callers on every way here.
    /// Most do not, and the strong domain would spend half of a check's time to find that out.
    fn knows_room(&self, pointer: Item, height: usize) -> bool {
        let Some(root) = self.root(pointer) else { return false };
        if self.terms.term(Item::Room(root)).is_some_and(|it| it.sum.is_some()) {
            return true;
        }
        let (Base::Value(parameter), Some(below)) = (root, height.checked_sub(1)) else {
            return false;
        };
        let (env, cache) = (self.terms.env(), &self.driver.cache(self.id()).known_rooms);
        let lock = || cache.lock().expect("nothing panics under the lock");
        if let Some(&is_known) = lock().get(&(parameter, below)) {
            return is_known;
        }
        let sites = env.callers(self.id()).into_iter().flatten().map(|it| it.site());
        let is_known = sites.filter(|site| site.caller != self.id()).all(|site| {
            self.driver.with_function(site.caller, |caller| {
                !caller.terms.values.is_live(site.call)
                    || (caller.passed(site.call, Item::Value(parameter)))
                        .is_some_and(|passed| caller.knows_room(passed, below))
            })
        });
        lock().insert((parameter, below), is_known);
        is_known
    }

    pub(super) fn gather_room(&self, pointer: Item, members: &mut Members) {
        let Some(root) = self.root(pointer) else { return };
        self.terms.gather(Item::Room(root), members, 0);
        self.gather_offset(pointer, root, members);
    }

    pub(super) fn gather_offset(&self, pointer: Item, root: Base, members: &mut Members) {
        let mut current = pointer;
        for _ in 0..MAX_STEPS {
            match self.terms.term(current).as_ref().and_then(|term| term.sum.as_ref()) {
                _ if current == root.into() => return,
                Some(sum) => {
                    sum.parts[1..].iter().for_each(|part| self.terms.gather(part.0, members, 0));
                    current = sum.parts[0].0;
                }
                None => break,
            }
        }
        [current, root.into()].into_iter().for_each(|item| self.terms.gather(item, members, 0));
    }
}

impl Pack<'_> {
    /// How far a pointer is from its root, modulo the width of an address.
    pub(super) fn offset(
        &self,
        state: &State,
        pointer: Item,
        root: Base,
        steps: usize,
    ) -> Option<Linear> {
        match &self.function.terms.term(pointer)?.sum {
            _ if pointer == root.into() => Some(0.into()),
            Some(sum) if steps < MAX_STEPS => {
                add_up(sum, Sign::Signed, |item, sign| match item == sum.parts[0].0 {
                    true => self.offset(state, item, root, steps + 1),
                    false => self.reading(state, item, sign?),
                })
            }
            _ => self.reading(state, pointer, Sign::Unsigned)?.checked_sub(&self.reading(
                state,
                root.into(),
                Sign::Unsigned,
            )?),
        }
    }

    fn extent(&self, state: &State, pointer: Item) -> Option<(Linear, Linear, Base)> {
        let root = self.function.root(pointer)?;
        Some((
            self.offset(state, pointer, root, 0)?,
            self.reading(state, Item::Room(root), Sign::Unsigned)?,
            root,
        ))
    }

    /// How many bytes its object has from a pointer on.
    pub(super) fn room_behind(&self, state: &State, pointer: Item) -> Option<Linear> {
        let (offset, room, _) = self.extent(state, pointer)?;
        state.entails(&Constraint::at_most(0, &offset)?).then(|| room.checked_sub(&offset))?
    }

    fn judge(&self, mut state: State, (inst, goal): (InstId, Goal)) -> Option<bool> {
        let terms = &self.function.terms;
        self.function
            .members(inst, goal)
            .into_iter()
            .for_each(|item| self.assume_defined(&mut state, item, 0));
        let (needs, is_exact): (Vec<Constraint>, _) = match goal {
            Goal::Inside(pointer, size, count) => {
                let (offset, room, root) = self.extent(&state, terms.item(pointer))?;
                let count = count.map_or(Some(1.into()), |it| {
                    self.reading(&state, terms.item(it), Sign::Unsigned)
                })?;
                let length = count.checked_mul(size.into())?;
                let is_near = state.bounds(&offset).is_within(Sign::Signed.all(62))
                    && state.bounds(&length).lower > Some(0);
                let needs = vec![
                    Constraint::at_most(0, &offset)?,
                    Constraint::at_most(offset.checked_add(&length)?, room)?,
                ];
                (needs, is_near && terms.term(Item::Room(root))?.sum.is_some())
            }
            Goal::NoWrap => {
                let (Op::Binary(op, flags), operands) =
                    terms.operation(Item::Value(inst.into()))?
                else {
                    return None;
                };
                let signs = [(Flags::NSW, Sign::Signed), (Flags::NUW, Sign::Unsigned)]
                    .into_iter()
                    .filter(|it| flags.contains(it.0));
                let sides = signs.map(|(_, sign)| {
                    self.within_type(
                        &state,
                        &Overflow { op, sign, operands: [operands[0], operands[1]], when: true },
                    )
                });
                (sides.collect::<Option<Vec<_>>>()?.concat(), true)
            }
            Goal::NonZero(value) => {
                let item = terms.item(value);
                (
                    vec![Constraint::unequal(
                        self.reading(&state, item, self.function.layout.sign(terms, item))?,
                        0,
                    )?],
                    true,
                )
            }
            Goal::Below(value, bound) => (
                vec![Constraint::less(
                    self.reading(&state, terms.item(value), Sign::Unsigned)?,
                    i128::from(bound),
                )?],
                true,
            ),
        };
        let is_ruled_out = |constraints: &[Constraint]| {
            let mut state = state.clone();
            state.assume_all(constraints);
            state.is_bottom()
        };
        if needs.iter().all(|need| need.negated().is_some_and(|it| is_ruled_out(&[it]))) {
            return Some(true);
        }
        (is_exact && is_ruled_out(&needs)).then_some(false)
    }
}
