//! One run of the value analysis, in one product of domains.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use tarski_ir::{Position, ProgramIds};
use tarski_lattice::IntDomain;
use tarski_solver::{FactKey, Solver};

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

/// The facts of an instance, without the type that names it.
#[derive(Clone)]
pub(crate) struct Instance {
    pub name: TypeId,
    pub product: Product,
    pub register: fn(&mut Solver<Env>),
    pub want: fn(&mut Solver<Env>, &Env, &[Position]),
    pub key: fn(&Solver<Env>, Position) -> FactKey<ProgramIds>,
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
