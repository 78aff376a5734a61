//! Runs a [`RelationalDomain`] on one function, and answers with the edges and ranges that it proves.
//!
//! A variable stands for the signed or the unsigned reading of a value, *if that value is not
//! poison*. Otherwise it is just some integer: after `y = add nuw x, 1` it is `x + 1`, even past the
//! end of the type. So a flag never says anything of its operands, and the bounds of a type are taken
//! in only once a branch has shown that there is no poison.
//!
//! A value that varies with an undef stands for one of its choices. A branch must go the same way for
//! all of them, so that decides edges, and nothing else is answered of such a value.

mod conditions;
mod definitions;
mod fixpoint;
mod readings;
mod terms;
mod variables;

use std::marker::PhantomData;

use tarski_ir::FunctionId;
use tarski_lattice::relational::{Disjunction, Polyhedra, RelationalDomain, WithEqualities, Zones};

use crate::env::returns_twice_into;
use crate::{Answers, Cx, Env, Oracle, Values};
use variables::Variables;

/// The name of the oracle, whatever its domain.
const NAME: &str = "relations";

/// Up to these counts of variables and blocks, a function is solved in a few polyhedra at each point,
/// which keeps apart the paths that skip a loop.
const TINY: (usize, usize) = (10, 32);
/// Up to these, it is solved in one.
const SMALL: (usize, usize) = (16, 48);

/// Relations in one domain.
pub(crate) struct Relations<D>(pub PhantomData<fn(D)>);

impl<D: RelationalDomain> Oracle for Relations<D> {
    const NAME: &'static str = NAME;

    fn applies(&self, env: &Env, function: FunctionId) -> bool {
        keeps_to_edges(env, function)
    }

    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        fixpoint::answer::<D>(&Variables::new(cx.world(), values), answers);
    }
}

/// Relations in the strongest domain that a function's size allows.
pub(crate) struct MixedRelations;

impl Oracle for MixedRelations {
    const NAME: &'static str = NAME;

    fn applies(&self, env: &Env, function: FunctionId) -> bool {
        keeps_to_edges(env, function)
    }

    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        let variables = Variables::new(cx.world(), values);
        let fits =
            |(count, blocks)| variables.count() <= count && values.body().blocks().len() <= blocks;
        if fits(TINY) {
            fixpoint::answer::<Disjunction<Polyhedra, 3>>(&variables, answers);
        } else if fits(SMALL) {
            fixpoint::answer::<Polyhedra>(&variables, answers);
        } else {
            fixpoint::answer::<WithEqualities<Zones>>(&variables, answers);
        }
    }
}

fn keeps_to_edges(env: &Env, function: FunctionId) -> bool {
    env.body(function).blocks().len() > 1
        && !returns_twice_into(env, function)
        && !env.program().function(function).catches_asynchronously
}
