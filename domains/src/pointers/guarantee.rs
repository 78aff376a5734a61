//! The rule that `nonnull`, `align` and `dereferenceable` share: a guarantee about a pointer is the
//! best of what its source gives and what an access that has run shows.

use tarski_ir::{Gep, InstId, Object, Op, Position, Site, Use, Value, ValueAttributes, ValueFlags};
use tarski_lattice::{Bounded, Shrinking, State};
use tarski_solver::Deduction;

use super::search::{Search, at_use};
use super::{Demand, Origin, origins};
use crate::env::makes_poison;
use crate::memory::Footprint;
use crate::queries::Queries;
use crate::values::Abs;
use crate::{Caller, Cx, Env, Marks, Pointer, Values};

/// A property of pointers that is measured by a number, of which more is better.
pub(crate) trait Guarantee: Deduction<Env, Value = Shrinking> + Sized {
    /// Whether it holds of a pointer for good, so that a loop may assume it of its own pointer.
    const IS_TIMELESS: bool = true;

    fn declared(attributes: &ValueAttributes) -> u64;
    fn demanded(demand: Demand) -> u64;
    /// What the value analysis alone shows.
    fn evident(env: &Env, pointer: &Pointer, marks: Marks) -> u64;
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

    #[inline]
    fn evident_in(env: &Env, value: &Abs) -> u64 {
        Self::evident(env, value.certain_pointer(), value.marks)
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
                    env.is_analyzed(function)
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
                let own = Self::evident_in(env, &cx.values(at).value(Value::argument(index)));
                let floor =
                    floor.max(own).max(Self::demanded(Demand::on_entry(cx, function, index)));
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
                let evident = Self::evident_in(env, &values.value(value));
                if is_fresh {
                    evident.max(Search::new(cx, &values).source::<Self>(value, None, u64::MAX))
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
            && Footprint::of(env, Object::Stack(function, inst)).is_none()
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
