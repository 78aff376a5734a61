//! What enters a function.

use std::marker::PhantomData;

use tarski_ir::Position;
use tarski_lattice::{Bounded, Lattice, State};
use tarski_solver::{Context, Deduction, Role};

use crate::positions::scope;
use crate::values::outcome::{declared, declared_arguments};
use crate::values::{Abs, ValueSet, entries};
use crate::{Cx, Env};

/// The arguments of all live calls to a function, as fields. Bottom means that there is no such call.
pub(super) struct Arguments<I>(pub PhantomData<fn(I)>);

/// Whether an oracle may yet say who calls the function.
fn may_learn(env: &Env, at: Position) -> bool {
    env.has_program_oracles() && env.may_know_callers(scope(at))
}

impl<I: 'static> Deduction<Env> for Arguments<I> {
    type Value = Abs;
    const NAME: &'static str = "arguments";
    const ROLE: Role = Role::Table;

    fn initialize(&self, env: &Env, at: Position) -> State<Abs> {
        let known = declared_arguments(env, scope(at));
        if at.context() == Context::NONE && env.callers(scope(at)).is_none() && !may_learn(env, at)
        {
            State::fixed(known)
        } else {
            State::new(known, Abs::BOTTOM)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Abs {
        let (env, function) = (cx.world(), scope(at));
        if may_learn(env, at) {
            cx.stay_open();
        }
        let count = env.program().function(function).parameters.len() as u32;
        let mut all: smallvec::SmallVec<[_; 6]> = smallvec::smallvec![Abs::BOTTOM; count as usize];
        let known = declared_arguments(env, function);
        let ValueSet::Fields(limits, _) = &known.set else { unreachable!("arguments are fields") };
        let (mut is_called, mut is_saturated) = (false, false);
        let is_complete = entries::<I>(cx, at, |_, entry| {
            is_called = true;
            is_saturated = true;
            for ((index, value), limit) in (0..).zip(&mut all).zip(limits.iter()) {
                if value != limit {
                    value.join(&declared(
                        env,
                        function,
                        Position::argument(function, index),
                        entry.passed(function, index),
                    ));
                    is_saturated &= value == limit;
                }
            }
            !is_saturated
        });
        match (is_complete, is_called) {
            (false, _) => known,
            (true, false) => Abs::BOTTOM,
            (true, true) => {
                Abs::fields(all.into_iter().map(|value| value.limited(env.settings.max_values)))
            }
        }
    }

    fn rising_domain(&self, assumed: &Abs, newer: &Abs) -> &'static str {
        assumed.rising_domain(newer)
    }

    fn describe(&self, value: &Abs) -> String {
        if value.is_bottom() { "never called".to_owned() } else { value.to_string() }
    }
}
