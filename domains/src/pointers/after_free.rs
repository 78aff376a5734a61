//! Whether a function may use a pointer once memory may have been freed.
//!
//! LLVM takes `dereferenceable` to hold to the end of the function, and loads early by it. It first
//! inlines callees and looks through copies, so their uses count too.

use tarski_ir::{Components, InstId, Op, Position, Site, Value, ValueFlags};
use tarski_lattice::{BinaryOp, Boolean, State};
use tarski_solver::{Calls, Deduction, Role};

use super::frees::Frees;
use super::{MayLose, PointerUse, pointer_uses};
use crate::positions::scope;
use crate::queries::Queries;
use crate::{Cx, Env, Values};

/// No access through a parameter, here or in a body that may be inlined, follows a possible free.
pub(crate) struct UnusedAfterFree;

impl Deduction<Env> for UnusedAfterFree {
    type Value = Boolean;
    const NAME: &'static str = "unused-after-free";
    const ROLE: Role = Role::Table;

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        if env.is_analyzed(scope(at)) {
            State::optimistic(())
        } else {
            State::fixed(Boolean::FAILS)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let frees = cx.view::<MayLose>(Position::function(scope(at)));
        if frees == Frees::Nowhere {
            return Boolean::HOLDS;
        }
        let values = cx.values(at);
        let body = values.body();
        let pointer = at.value(cx.world().program()).expect("a parameter is a value");
        Boolean::new(pointer_uses(cx, &values, pointer, |cx, used, how| {
            let is_early = || !frees.may_precede(body, used.user);
            // Any load may give back a copy that went out of sight.
            let is_apart = || is_early() && !frees.may_follow(body, used.user);
            match how {
                PointerUse::Inspected(_) | PointerUse::Returned => true,
                PointerUse::Exposed if is_only_measured(&values, used.user) => true,
                _ if how.is_volatile(cx.world()) => is_early() && is_apart(),
                PointerUse::Access(..) | PointerUse::Called => is_early(),
                PointerUse::Stored | PointerUse::Exposed | PointerUse::Unknown => is_apart(),
                PointerUse::Passed(site, index, _) if is_closed(cx.world(), site, index) => {
                    is_early()
                }
                PointerUse::Passed(site, index, captured) => {
                    is_early()
                        && (!captured.intersects(Components::PROVENANCE) || is_apart())
                        && (!frees.may_happen_at(site.call)
                            || cx
                                .join_over_callees::<Self>(
                                    &values,
                                    Position::CallSiteArgument(site, index),
                                )
                                .is_some_and(Boolean::holds))
                }
            }
        }))
    }
}

/// Whether LLVM can see nothing of what a call does with an operand.
fn is_closed(env: &Env, site: Site, index: u32) -> bool {
    let program = env.program();
    let gives_copy = env.operand_flags(site, index).contains(ValueFlags::RETURNED)
        || env.intrinsic(site).is_some() && env.is_pointer(Position::CallSiteReturn(site));
    env.operand_flags(site, index).contains(ValueFlags::BY_VALUE)
        || !gives_copy
            && program.callee(site).is_some_and(|callee| program.function(callee).body().is_none())
}

/// Whether an address is only compared and subtracted, so that no pointer is plainly made of it.
fn is_only_measured(values: &Values, address: InstId) -> bool {
    values.live_uses(Value::from(address)).all(|used| {
        matches!(
            values.body().inst(used.user).op,
            Op::Compare(..) | Op::Binary(BinaryOp::Sub | BinaryOp::And, _)
        )
    })
}
