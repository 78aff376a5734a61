//! How a function may end, whatever its arguments are and whatever memory holds.
//!
//! If callers waited for their callees' true outcomes, calls would come to light one at a time, and
//! each would cost a pass. So they start from these, which are solved first, from the bottom up.

use std::marker::PhantomData;

use tarski_ir::Position;
use tarski_lattice::State;
use tarski_solver::{Context, Deduction, Role};

use super::control::control_summary;
use crate::positions::scope;
use crate::values::outcome::{Outcome, declared_arguments};
use crate::values::pass::{Inputs, Pass};
use crate::values::{Abs, Instance};
use crate::{Cx, Env};

pub(crate) struct Summary<I>(pub(super) PhantomData<fn(I)>);

impl<I: 'static> Summary<I> {
    pub(super) fn of(cx: &mut Cx, result: Position) -> Outcome {
        cx.get::<Self>(result.under(Context::NONE))
    }
}

impl<I: 'static> Deduction<Env> for Summary<I> {
    type Value = Outcome;
    const NAME: &'static str = "summary";
    const ROLE: Role = Role::Plumbing;

    fn initialize(&self, env: &Env, at: Position) -> State<Outcome> {
        Outcome::first_state(env, scope(at))
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Outcome {
        let (env, function) = (cx.world(), scope(at));
        if env.program().ty(env.program().function(function).result).is_void() {
            return control_summary(cx, function, Self::of);
        }
        let inputs = Inputs {
            product: Instance::product::<I>(env),
            arguments: declared_arguments(env, function),
            outcome: Self::of,
            contents: |_, _| Abs::TOP,
            standard: None,
            advice: None,
        };
        Pass::run(cx, function, Context::NONE, inputs).outcome
    }

    fn rising_domain(&self, assumed: &Outcome, newer: &Outcome) -> &'static str {
        assumed.value.rising_domain(&newer.value)
    }

    fn describe(&self, outcome: &Outcome) -> String {
        outcome.describe()
    }
}
