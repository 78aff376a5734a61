//! One run of the value analysis, in one product of domains.

use std::any::TypeId;
use std::fmt;

use tarski_ir::{FunctionId, Object, Position, ProgramIds};
use tarski_lattice::IntDomain;
use tarski_solver::{FactKey, Solver};

use super::product::Product;
use super::table::Snapshot;
use crate::positions::scope;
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
    pub arguments_key: fn(&Solver<Env>, Position) -> FactKey<ProgramIds>,
    pub want_summaries: fn(&mut Solver<Env>, &Env, &[Position]),
    /// The functions, under their contexts, whose tables a round may still improve.
    pub open_bodies: fn(&Solver<Env>) -> Vec<Position>,
    pub open_objects: fn(&Solver<Env>) -> Vec<Position>,
    pub keys_of: fn(&Solver<Env>, &Env, &Recurrence) -> Vec<FactKey<ProgramIds>>,
    pub(super) table: fn(&mut Cx, Position) -> Snapshot,
    pub(super) solved: fn(&Solver<Env>, &Env, Position) -> Snapshot,
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.product.fmt(f)
    }
}

impl Instance {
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
        let instance = Self::find::<I>(env).expect("the instance registered its facts");
        let snapshot = (instance.table)(cx, Position::Function(function, context));
        Values::new(env, &instance.product, function, context, snapshot)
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
