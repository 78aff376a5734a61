//! Makes an instance of the value analysis out of its facts.

use std::any::TypeId;
use std::marker::PhantomData;

use tarski_ir::{FunctionId, Position, ProgramIds};
use tarski_solver::{Context, FactKey, Solver};

use super::arguments::Arguments;
use super::body::{BodyValues, Improvement, Outcomes};
use super::contents::{Contents, LateContents};
use super::summary::Summary;
use crate::Env;
use crate::memory::object_position;
use crate::values::{Instance, Product, Recurrence};

impl Instance {
    pub fn new<I: 'static>(product: Product) -> Self {
        Self {
            name: TypeId::of::<I>(),
            product,
            register: |solver| {
                solver.register(Arguments::<I>(PhantomData));
                solver.register(Summary::<I>(PhantomData));
                solver.register(Outcomes::<I>(PhantomData));
                solver.register_view(BodyValues::<I>(PhantomData));
                solver.register_view(Improvement::<I>(PhantomData));
                solver.register(Contents::<I>(PhantomData));
                solver.register_view(LateContents::<I>(PhantomData));
            },
            want: |solver, env, bodies| {
                solver.want_view::<BodyValues<I>>(env, bodies.iter().copied())
            },
            key: Solver::view_key::<BodyValues<I>>,
            arguments_key: Solver::key::<Arguments<I>>,
            want_summaries: |solver, env, results| {
                solver.want::<Summary<I>>(env, results.iter().copied())
            },
            open_bodies: |solver| open(solver, Solver::view_key::<BodyValues<I>>),
            open_objects: |solver| open(solver, Solver::key::<Contents<I>>),
            keys_of: keys_of::<I>,
            table: |cx, at| cx.view::<BodyValues<I>>(at),
            solved: Solver::view::<BodyValues<I>>,
        }
    }
}

fn open(
    solver: &Solver<Env>,
    key: fn(&Solver<Env>, Position) -> FactKey<ProgramIds>,
) -> Vec<Position> {
    let any = key(solver, Position::function(FunctionId::new(0)));
    solver.open_facts(any).map(|key| key.position).collect()
}

fn keys_of<I: 'static>(
    solver: &Solver<Env>,
    env: &Env,
    recurrence: &Recurrence,
) -> Vec<FactKey<ProgramIds>> {
    let contents = |&object| solver.key::<Contents<I>>(object_position(env, object));
    let mut keys: Vec<_> = recurrence.objects.iter().map(contents).collect();
    for &function in &recurrence.functions {
        for &context in std::iter::once(&Context::NONE).chain(env.contexts_of(function)) {
            let body = Position::Function(function, context);
            keys.extend([
                solver.key::<Arguments<I>>(body),
                solver.view_key::<BodyValues<I>>(body),
                solver.key::<Outcomes<I>>(Position::Return(function, context)),
            ]);
        }
    }
    keys
}
