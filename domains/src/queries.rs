//! The questions that most deductions ask: about call sites, returned values, uses and callees.

use std::any::TypeId;

use tarski_ir::{FunctionFlags, InstId, Position, Site, Use};
use tarski_lattice::{Boolean, Bounded, IntDomain, Integers, Lattice, State};
use tarski_solver::{Calls, Context, Deduction, Reason};

use crate::positions::{place, scope};
use crate::reasons::{Cause, Via};
use crate::values::{Entry, Instance, Standard, entries};
use crate::{Cx, Env, Values};

mod sealed {
    #[expect(unnameable_types, reason = "that is the seal")]
    pub trait Sealed {}
    impl Sealed for crate::Cx<'_, '_> {}
}

/// Helpers on [`Cx`] that take liveness, call targets and contexts into account.
pub trait Queries<'s>: sealed::Sealed + Sized {
    /// The values and liveness of the function that `at` lies in, under its context.
    ///
    /// # Panics
    /// If that function has no body.
    fn values(&mut self, at: Position) -> Values<'s> {
        self.values_in(at)
    }

    /// As [`values`](Self::values), in a domain that was given to
    /// [`with_integers`](crate::Analysis::with_integers) or [`with_values`](crate::Analysis::with_values).
    fn values_in<D: IntDomain>(&mut self, at: Position) -> Values<'s, D>;

    /// Whether all calls that may enter the function of `at` are known, and `holds` accepts each.
    fn all_call_sites(
        &mut self,
        at: Position,
        holds: impl FnMut(&mut Self, &Entry<'_, 's>) -> bool,
    ) -> bool;

    /// Whether `holds` accepts the operand of every live `ret` of the function of `at`.
    fn all_returned_values(
        &mut self,
        at: Position,
        holds: impl FnMut(&mut Self, &Values<'s>, Use) -> bool,
    ) -> bool;

    /// Whether `holds` accepts every live use of the parameter or result that `at` is about.
    fn all_live_uses(
        &mut self,
        at: Position,
        holds: impl FnMut(&mut Self, &Values<'s>, Use) -> bool,
    ) -> bool;

    /// Whether `holds` accepts every live instruction of a function, or the one call of a call site.
    fn all_instructions(
        &mut self,
        at: Position,
        holds: impl FnMut(&mut Self, &Values<'s>, InstId) -> bool,
    ) -> bool;

    /// The join of `D` over the possible callees, for a position of a call-site kind: at each
    /// function, its return or its parameter. It is `None` if they are not all known, if one lacks
    /// that parameter, or if a bundle lets the call do more than its callee.
    ///
    /// `values` are the caller's. Their context is carried on into the callees.
    fn join_over_callees<D: Deduction<Env>>(
        &mut self,
        values: &Values<'s>,
        at: Position,
    ) -> Option<D::Value>
    where
        D::Value: Bounded<Shape = ()>;
}

impl<'s> Queries<'s> for Cx<'_, 's> {
    #[inline]
    fn values_in<D: IntDomain>(&mut self, at: Position) -> Values<'s, D> {
        if TypeId::of::<D>() != TypeId::of::<Integers>()
            && Instance::find::<D>(self.world()).is_some()
        {
            Instance::read::<D, D>(self, at)
        } else {
            Instance::read::<Standard, D>(self, at)
        }
    }

    fn all_call_sites(
        &mut self,
        at: Position,
        mut holds: impl FnMut(&mut Self, &Entry<'_, 's>) -> bool,
    ) -> bool {
        let mut all = true;
        entries::<Standard>(self, at, |cx, entry| {
            all = holds(cx, entry);
            all
        }) && all
    }

    fn all_returned_values(
        &mut self,
        at: Position,
        mut holds: impl FnMut(&mut Self, &Values<'s>, Use) -> bool,
    ) -> bool {
        let values = self.values(at);
        values.live_returns().filter(|&user| !values.body().operands(user).is_empty()).all(|user| {
            self.visit_with(place(scope(at), user), "it returns", Via::Return);
            holds(self, &values, Use { user, operand: 0 })
        })
    }

    fn all_live_uses(
        &mut self,
        at: Position,
        mut holds: impl FnMut(&mut Self, &Values<'s>, Use) -> bool,
    ) -> bool {
        let values = self.values(at);
        at.value(self.world().program()).filter(|value| value.as_const().is_none()).is_some_and(
            |value| {
                values.live_uses(value).all(|used| {
                    self.visit(place(scope(at), used.user), "it is used");
                    holds(self, &values, used)
                })
            },
        )
    }

    #[inline]
    fn all_instructions(
        &mut self,
        at: Position,
        mut holds: impl FnMut(&mut Self, &Values<'s>, InstId) -> bool,
    ) -> bool {
        let values = self.values(at);
        match at.site() {
            Some(site) => holds(self, &values, site.call),
            None => values
                .body()
                .insts()
                .all(|inst| !values.is_live(inst) || holds(self, &values, inst)),
        }
    }

    fn join_over_callees<D: Deduction<Env>>(
        &mut self,
        values: &Values<'s>,
        at: Position,
    ) -> Option<D::Value>
    where
        D::Value: Bounded<Shape = ()>,
    {
        let context = self.world().enter(at.site()?, values.context());
        join_over::<D>(self, values, at, context)
    }
}

/// As [`Queries::join_over_callees`], under a given context.
#[inline]
pub(crate) fn join_over<D: Deduction<Env>>(
    cx: &mut Cx,
    values: &Values,
    at: Position,
    context: Context,
) -> Option<D::Value>
where
    D::Value: Bounded<Shape = ()>,
{
    let (site, program) = (at.site()?, cx.world().program());
    let here = place(site.caller, site.call);
    let Some(callees) = values
        .callees(site.call)
        .filter(|_| values.body().call(site.call).is_some_and(|call| !call.has_unknown_bundle()))
    else {
        let what = "the call goes to code that is not known";
        return (!cx.is_obstacle(here, what, Cause::IndirectCall)).then(|| Bounded::bottom(()));
    };
    let mut all = D::Value::bottom(());
    for callee in callees {
        let (what, there) = match at {
            Position::CallSiteArgument(_, index) if program.parameter(callee, index).is_none() => {
                if cx.is_obstacle(here, "it is passed as a variadic operand", Cause::Instruction) {
                    return None;
                }
                continue;
            }
            Position::CallSiteArgument(_, index) => {
                ("it is passed on", Position::Argument(callee, index, context))
            }
            Position::CallSiteReturn(_) => {
                ("it is the result of a call", Position::Return(callee, context))
            }
            _ => ("it calls", Position::Function(callee, context)),
        };
        cx.visit_with(here, what, Via::Callee);
        all.join(&cx.get::<D>(there));
    }
    Some(all)
}

/// The first state of a property that `flag` declares, of a function or a call.
pub(crate) fn flag_state(env: &Env, at: Position, flag: FunctionFlags) -> State<Boolean> {
    match at {
        Position::Function(function, _)
            if env.function_attributes(function).flags.contains(flag) =>
        {
            State::fixed(Boolean::HOLDS)
        }
        Position::CallSite(site) if env.call_attributes(site).flags.contains(flag) => {
            State::fixed(Boolean::HOLDS)
        }
        Position::Function(function, _) if env.is_exact(function) => State::optimistic(()),
        Position::CallSite(_) => State::optimistic(()),
        _ => State::fixed(Boolean::FAILS),
    }
}

/// Whether a call has a property, by `flag` at the call or by `D` of all its callees.
#[inline]
pub(crate) fn call_has<D: Deduction<Env, Value = Boolean>>(
    cx: &mut Cx,
    values: &Values,
    call: InstId,
    flag: FunctionFlags,
) -> bool {
    let site = Site { caller: values.function(), call };
    cx.world().call_attributes(site).flags.contains(flag)
        || join_over::<D>(cx, values, Position::CallSite(site), Context::NONE)
            .is_some_and(Boolean::holds)
}

/// Blames an instruction, and gives `false`.
#[inline]
pub(crate) fn fails(cx: &mut Cx, values: &Values, inst: InstId, what: &'static str) -> bool {
    cx.blame(place(values.function(), inst), what);
    false
}

/// As [`fails`], with a reason other than what the instruction does.
#[inline]
pub(crate) fn fails_with(
    cx: &mut Cx,
    values: &Values,
    inst: InstId,
    what: &'static str,
    reason: impl Reason,
) -> bool {
    cx.blame_with(place(values.function(), inst), what, reason);
    false
}

/// Blames an instruction that is not modelled, and gives `false`.
#[inline]
pub(crate) fn unmodelled(cx: &mut Cx, values: &Values, inst: InstId) -> bool {
    fails_with(cx, values, inst, UNMODELLED, Cause::Unmodelled)
}

/// What is said of an instruction that is not modelled.
pub(crate) const UNMODELLED: &str = "an instruction that is not modelled may do anything";
