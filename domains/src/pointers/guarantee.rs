//! The rule that `nonnull`, `align` and `dereferenceable` share: a guarantee about a pointer is the
//! best of what its source gives and what an access that has run shows.

use smallvec::SmallVec;
use tarski_ir::{
    Gep, InstId, Object, Op, Position, Site, Use, Value, ValueAttributes, ValueFlags, ValueKind,
};
use tarski_lattice::{Bounded, Integers, Shrinking, State};
use tarski_solver::Deduction;

use super::{Demand, Demands, Origin, origins};
use crate::deductions::Returned;
use crate::queries::{Queries, place};
use crate::values::Abs;
use crate::{Caller, Cx, Env, Values};

/// How many values are looked through for one answer.
const MAX_STEPS: u32 = 24;
/// How many uses of a value are searched for an access.
const MAX_WITNESSES: usize = 16;

/// A property of pointers that is measured by a number, of which more is better.
pub(crate) trait Guarantee: Deduction<Env, Value = Shrinking> + Sized {
    /// Whether it holds of a pointer for good, so that a loop may assume it of its own pointer.
    const IS_TIMELESS: bool = true;

    fn declared(attributes: &ValueAttributes) -> u64;
    fn demanded(demand: Demand) -> u64;
    /// What the value analysis alone shows.
    fn evident(env: &Env, value: &Abs<Integers>) -> u64;
    /// What is left of `base` after an address computation.
    fn moved(search: &mut Search, inst: InstId, gep: &Gep, base: u64) -> u64;

    /// What a call gives by the nature of its callee.
    fn allocated(_search: &mut Search, _site: Site) -> u64 {
        0
    }

    /// Whether the guarantee can be carried from the function's entry to `inst`.
    fn survives(_cx: &mut Cx, _values: &Values, _inst: InstId) -> bool {
        true
    }

    fn first_state(env: &Env, at: Position) -> State<Shrinking> {
        let known = Shrinking::new(if env.is_pointer(at) {
            Self::declared(env.value_attributes(at))
        } else {
            0
        });
        let is_open = env.is_pointer(at)
            && at.scope().is_some_and(|function| {
                if matches!(at, Position::Argument(..) | Position::Return(..)) {
                    env.is_exact(function)
                } else {
                    env.is_analysed(function)
                }
            });
        if is_open { State::new(known, Shrinking::bottom(())) } else { State::fixed(known) }
    }

    fn deduce<'s>(cx: &mut Cx<'_, 's>, at: Position) -> Shrinking {
        let env = cx.world();
        let floor = Self::declared(env.value_attributes(at));
        let mut least = u64::MAX;
        let mut take = |cx: &mut Cx<'_, 's>, values: &Values<'s>, used: Option<Use>, floor: u64| {
            let is_poisoned =
                used.is_some_and(|used| !Self::IS_TIMELESS && may_poison(env, values, used, at));
            if is_poisoned {
                cx.blame(at, "an attribute on its way may make poison of it");
            } else if used.is_none() {
                cx.blame(at, "it is a copy, or its frame may be gone by then");
            }
            least = least.min(
                used.filter(|_| !is_poisoned)
                    .map_or(0, |used| at_use::<Self>(cx, values, used, least)),
            );
            least > floor
        };
        Shrinking::new(match at {
            Position::Argument(function, index, _) => {
                let own = Self::evident(env, &cx.values(at).value(Value::argument(index)));
                let floor = floor.max(own).max(Self::demanded(
                    cx.view::<Demands>(Position::function(function)).of(index),
                ));
                let is_copy = env.value_attributes(at).flags.contains(ValueFlags::BY_VALUE);
                if is_copy {
                    cx.blame(at, "it points to a copy, made for the call");
                }
                let is_passed = floor < u64::MAX
                    && !is_copy
                    && cx.all_call_sites(at, |cx, entry| {
                        let is_prompt =
                            Self::IS_TIMELESS || !matches!(entry.caller(), Caller::Callback(..));
                        let is_same = |used: &Use| {
                            env.is_pointer(Position::CallSiteArgument(
                                entry.caller().site(),
                                used.operand,
                            )) && !env
                                .operand_flags(entry.caller().site(), used.operand)
                                .contains(ValueFlags::BY_VALUE)
                        };
                        take(
                            cx,
                            entry.values(),
                            entry.operand(index).filter(|used| is_prompt && is_same(used)),
                            floor,
                        )
                    });
                if is_passed { least } else { floor }
            }
            Position::Return(..) => {
                cx.all_returned_values(at, |cx, values, used| {
                    let is_gone = !Self::IS_TIMELESS && may_leave_its_frame(env, values, used);
                    take(cx, values, (!is_gone).then_some(used), floor)
                });
                least
            }
            Position::CallSiteArgument(site, operand) => {
                let values = cx.values(at);
                at_use::<Self>(cx, &values, Use { user: site.call, operand }, u64::MAX)
            }
            _ => {
                let (values, value) =
                    (cx.values(at), at.value(env.program()).expect("a pointer is a value"));
                let is_fresh = value.as_inst().is_none_or(|inst| Self::survives(cx, &values, inst));
                let evident = Self::evident(env, &values.value(value));
                if is_fresh {
                    evident.max(
                        Search { cx, values: &values, steps: 0, merging: SmallVec::new() }
                            .source::<Self>(value, None, u64::MAX),
                    )
                } else {
                    cx.blame(at, "memory may have been freed by then");
                    evident
                }
            }
        })
    }
}

/// Whether a returned pointer may be into a slot or a `byval` copy, which the return ends.
fn may_leave_its_frame(env: &Env, values: &Values, used: Use) -> bool {
    let (function, body) = (values.function(), values.body());
    let is_copy = |index| {
        env.value_attributes(Position::argument(function, index))
            .flags
            .contains(ValueFlags::BY_VALUE)
    };
    let is_loose = |inst| {
        matches!(body.inst(inst).op, Op::Alloca { .. })
            && env.footprint(Object::Stack(function, inst)).is_none()
    };
    let mut may_be_any = false;
    for origin in origins(values, body.operands(used.user)[0], |_| None) {
        match origin {
            Origin::Slot(_) => return true,
            Origin::Argument(index) if is_copy(index) => return true,
            Origin::Argument(_) | Origin::Constant(_) => {}
            Origin::Call(call) => {
                may_be_any |= env.allocation(Site { caller: function, call }).is_none()
            }
            Origin::Unknown => may_be_any = true,
        }
    }
    let parameters = env.program().function(function).parameters.len() as u32;
    may_be_any && ((0..parameters).any(is_copy) || body.insts().any(is_loose))
}

/// Whether an attribute on the way from `used` to `at` may make poison of the pointer.
fn may_poison(env: &Env, values: &Values, used: Use, at: Position) -> bool {
    let is_call = values.body().call(used.user).is_some();
    let at_call = is_call.then(|| {
        env.value_attributes(Position::CallSiteArgument(
            Site { caller: values.function(), call: used.user },
            used.operand,
        ))
    });
    let last = env.value_attributes(at);
    makes_poison(last) || !last.is_noundef() && at_call.is_some_and(makes_poison)
}

fn makes_poison(attributes: &ValueAttributes) -> bool {
    !attributes.is_noundef()
        && (attributes.flags.contains(ValueFlags::NON_NULL)
            || attributes.align_log2 > 0
            || attributes.may_poison_otherwise)
}

/// The guarantee of an operand. The search may stop once it has `enough`.
fn at_use<'s, G: Guarantee>(
    cx: &mut Cx<'_, 's>,
    values: &Values<'s>,
    used: Use,
    enough: u64,
) -> u64 {
    let evident = G::evident(cx.world(), &values.operand(used));
    if evident >= enough {
        return evident;
    }
    if !G::survives(cx, values, used.user) {
        cx.blame(place(values.function(), used.user), "memory may have been freed by then");
        return evident;
    }
    Search { cx, values, steps: 0, merging: SmallVec::new() }.operand::<G>(used, used.user, enough)
}

pub(crate) struct Search<'p, 'a, 's> {
    pub cx: &'p mut Cx<'a, 's>,
    pub values: &'p Values<'s>,
    steps: u32,
    /// The phis that are being looked through.
    merging: SmallVec<[InstId; 4]>,
}

impl Search<'_, '_, '_> {
    /// The guarantee of an operand, where the instructions before `point` have run.
    pub fn operand<G: Guarantee>(&mut self, used: Use, point: InstId, enough: u64) -> u64 {
        let value = self.values.body().operands(used.user)[used.operand as usize];
        let mut best = G::evident(self.cx.world(), &self.values.operand(used));
        if best < enough {
            best = best.max(self.source::<G>(value, Some(point), enough));
        }
        if best < enough { best.max(self.witnessed::<G>(value, point, enough)) } else { best }
    }

    fn source<G: Guarantee>(&mut self, value: Value, point: Option<InstId>, enough: u64) -> u64 {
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
            _ if self.steps > MAX_STEPS => self.lose(here, "the search reached its limit"),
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
            Op::Select(_) if G::IS_TIMELESS || values.operand(used(0)).marks.is_empty() => {
                match self.operand::<G>(used(1), point, enough) {
                    0 => 0,
                    first => first.min(self.operand::<G>(used(2), point, first.min(enough))),
                }
            }
            Op::Load(_, attributes) => G::declared(env.program().value_attributes(attributes))
                .max(self.lose(here, "it is loaded from memory")),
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
        self.cx.blame(place, why);
        0
    }

    /// What the accesses and calls that have run before `point` show about a value.
    fn witnessed<G: Guarantee>(&mut self, value: Value, point: InstId, enough: u64) -> u64 {
        let (env, values) = (self.cx.world(), self.values);
        let (body, function) = (values.body(), values.function());
        let null_is_invalid = env.null_is_invalid(function, env.program().type_of(function, value));
        let has_run =
            |used: &&Use| values.is_live(used.user) && body.cfg().precedes(body, used.user, point);
        let mut best = 0;
        if env.program().function(function).catches_asynchronously {
            return best;
        }
        for &used in body.users(value).iter().take(MAX_WITNESSES).filter(has_run) {
            if let Op::Gep(gep) = body.inst(used.user).op {
                for &inner in body.users(used.user.into()).iter().take(4).filter(has_run) {
                    best = best.max(G::demanded(
                        Demand::of_use(self.cx, values, inner)
                            .of_base(body.gep(gep), null_is_invalid),
                    ));
                }
            } else {
                best = best.max(G::demanded(Demand::of_use(self.cx, values, used)));
            }
            if best >= enough {
                break;
            }
        }
        best
    }
}
