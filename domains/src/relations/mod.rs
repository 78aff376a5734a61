//! Runs a [`RelationalDomain`] on a program, and answers with the edges and ranges that it proves.
//!
//! A variable stands for the signed or the unsigned reading of a value, *if that value is not
//! poison*. Otherwise it is just some integer: after `y = add nuw x, 1` it is `x + 1`, even past the
//! end of the type. So a flag never says anything of its operands, and the bounds of a type are taken
//! in only once a branch has shown that there is no poison.
//!
//! A value that varies with an undef stands for one of its choices. A branch must go the same way for
//! all of them, so that decides edges, and such a value is otherwise only folded to a constant.

// What a function is made of.
mod items;
mod layout;
mod places;
mod sums;
mod terms;

// What one instruction does to a state.
mod arrays;
mod conditions;
mod definitions;
mod extremes;
mod pack;
mod partitions;
mod readings;
mod state;

// Solving one function, and then across calls.
mod driver;
mod fixpoint;
mod interface;
mod preconditions;
mod slice;
mod summaries;

// What is asked.
mod found;
mod obligations;
mod questions;
mod ranking;
mod witnesses;

use tarski_ir::{ClaimKind, FunctionId};
use tarski_lattice::relational::{Octagons, Polyhedra, RelationalDomain, Zones};

use crate::{Env, ProgramAnswers, ProgramOracle, Solution};
use driver::{Domains, Driver};
pub(crate) use found::Found;
pub use obligations::{Goal, Prover};
use state::Domain;

pub(crate) struct Relations(Domains);

impl Relations {
    /// Zones, and then polyhedra where a pack is small, or octagons where it is not.
    pub fn mixed() -> Self {
        let strong = Some(Domain::convex::<Polyhedra>());
        Self(Domains {
            cheap: Domain::convex::<Zones>(),
            middle: Some(Domain::convex::<Octagons>()),
            strong,
            disjunctive: Domain::disjunctive::<Polyhedra>(),
        })
    }

    pub fn of<D: RelationalDomain>() -> Self {
        Self(Domains {
            cheap: Domain::convex::<D>(),
            middle: None,
            strong: None,
            disjunctive: Domain::disjunctive::<D>(),
        })
    }
}

pub(crate) struct Known {
    domains: Domains,
    /// By function.
    found: Vec<Vec<Found>>,
}

impl Env {
    /// The loop invariants, precondition and summary of a function.
    pub(crate) fn relations(&self, function: FunctionId) -> &[Found] {
        self.knowledge::<Known>().map_or(&[], |known| &known.found[function.index()])
    }
}

impl ProgramOracle for Relations {
    const NAME: &'static str = "relations";
    type Knowledge = Known;

    fn answer(&self, solution: &Solution, answers: &ProgramAnswers) -> Option<Known> {
        // Later rounds would find little, for as much work again.
        let env = Some(solution.env()).filter(|env| env.knowledge::<Known>().is_none())?;
        let driver = Driver::new(solution, self.0, false);
        let reports =
            !env.settings.is_for_rewrite && solution.analysis.reports(ClaimKind::Relation.name());
        let ask = |&id: &FunctionId| {
            let mut found = Vec::new();
            answers.about(id, |values, answers| {
                if driver.covers(id) && (driver.is_small(id) || questions::has_checks(values)) {
                    driver.with_function(id, |function| {
                        found.extend(reports.then(|| function.contract()).into_iter().flatten());
                        function.answer(answers, reports.then_some(&mut found));
                    })
                }
            });
            found
        };
        let functions: Vec<_> = solution.program().functions().collect();
        Some(Known { domains: self.0, found: answers.in_parallel(&functions, 1, ask) })
    }
}
