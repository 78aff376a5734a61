//! One run of the value analysis, in one product of domains.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use tarski_ir::{FunctionId, Object, Position, ProgramIds};
use tarski_lattice::IntDomain;
use tarski_solver::{Context, FactKey, Solver};

use super::arguments::Arguments;
use super::body::{BodyValues, Improvement, Outcomes};
use super::contents::{Contents, LateContents};
use super::summary::Summary;
use crate::queries::scope;
use crate::values::product::Product;
use crate::values::table::Snapshot;
use crate::{Cx, Env, Values};

/// Names the instance that decides liveness, attributes and rewrites. Each of the others only reports
/// one integer domain, and is named by that.
pub(crate) struct Standard;

/// The functions and objects that some cycles run through.
pub(crate) struct Recurrence {
    pub functions: Vec<FunctionId>,
    pub objects: Vec<Object>,
}

/// The facts of an instance, without the type that names it.
#[derive(Clone)]
pub(crate) struct Instance {
    pub name: TypeId,
    pub product: Product,
    pub register: fn(&mut Solver<Env>),
    pub want: fn(&mut Solver<Env>, &Env, &[Position]),
    pub key: fn(&Solver<Env>, Position) -> FactKey<ProgramIds>,
    pub want_summaries: fn(&mut Solver<Env>, &Env, &[Position]),
    /// The functions, under their contexts, whose tables a round may still improve.
    pub open_bodies: fn(&Solver<Env>) -> Vec<Position>,
    pub open_objects: fn(&Solver<Env>) -> Vec<Position>,
    pub keys_of: fn(&Solver<Env>, &Env, &Recurrence) -> Vec<FactKey<ProgramIds>>,
    solved: fn(&Solver<Env>, &Env, Position) -> Snapshot,
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.product.fmt(f)
    }
}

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
            want_summaries: |solver, env, results| {
                solver.want::<Summary<I>>(env, results.iter().copied())
            },
            open_bodies: |solver| open(solver, Solver::view_key::<BodyValues<I>>),
            open_objects: |solver| open(solver, Solver::key::<Contents<I>>),
            keys_of: keys_of::<I>,
            solved: Solver::view::<BodyValues<I>>,
        }
    }

    #[inline]
    pub fn find<I: 'static>(env: &Env) -> Option<&Self> {
        env.settings.instances.iter().find(|instance| instance.name == TypeId::of::<I>())
    }

    #[inline]
    pub(super) fn product<I: 'static>(env: &Env) -> &Product {
        &Self::find::<I>(env).expect("the instance registered its facts").product
    }

    /// The values of the function that `at` lies in, during an update.
    #[inline]
    pub fn read<'s, I: 'static, D: IntDomain>(cx: &mut Cx<'_, 's>, at: Position) -> Values<'s, D> {
        let (env, function, context) = (cx.world(), scope(at), at.context());
        let snapshot = cx.view::<BodyValues<I>>(Position::Function(function, context));
        Values::new(env, Self::product::<I>(env), function, context, snapshot)
    }

    /// The same, once they are solved.
    #[inline]
    pub fn values<'e, D: IntDomain>(
        &'e self,
        solver: &Solver<Env>,
        env: &'e Env,
        at: Position,
    ) -> Values<'e, D> {
        let (function, context) = (scope(at), at.context());
        let snapshot = (self.solved)(solver, env, Position::Function(function, context));
        Values::new(env, &self.product, function, context, snapshot)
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
    let contents = |&object| solver.key::<Contents<I>>(env.object_position(object));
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
