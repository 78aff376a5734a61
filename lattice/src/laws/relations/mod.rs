//! Checks a relational domain by running small programs on it and on sets of points, side by side.

mod chains;
mod points;
mod run;
mod steps;

use std::marker::PhantomData;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};

use self::steps::{Numbers, Program};
use super::{Failure, Laws, or_panic};
use crate::relational::RelationalDomain;

/// Checks the lattice laws, that widening ends, and that no operation loses a point.
///
/// # Panics
/// With the name of the first broken law, and a short program that breaks it.
#[track_caller]
pub fn check_relations<D: RelationalDomain>() {
    or_panic(Relations::<D>::new().run());
}

/// The checks of [`check_relations`], with a choice of how many programs to run.
#[derive(Debug)]
pub struct Relations<D> {
    programs: u32,
    domain: PhantomData<D>,
}

impl<D: RelationalDomain> Default for Relations<D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<D: RelationalDomain> Relations<D> {
    /// 256 programs with small numbers, as many with numbers up to the ends of `i128`, and 32 loops.
    pub fn new() -> Self {
        Self { programs: 256, domain: PhantomData }
    }

    /// Sets the number of programs of each kind.
    pub fn programs(self, programs: u32) -> Self {
        Self { programs, ..self }
    }

    /// Runs the checks.
    ///
    /// # Errors
    /// The first broken law.
    pub fn run(&self) -> Result<(), Failure> {
        run::extremes::<D>()?;
        for numbers in [Numbers::Small, Numbers::Large] {
            search(self.programs, numbers, &|program| run::check::<D>(program, numbers))?;
        }
        chains::walks::<D>()?;
        search(self.programs.div_ceil(8), Numbers::Small, &chains::repeat::<D>)
    }

    /// The general laws on elements that small programs give, for what only an exact lattice keeps,
    /// such as least joins and greatest meets.
    pub fn laws() -> Laws<D> {
        Laws::sampled(steps::program(Numbers::Small).prop_map(|one: Program| run::result(&one)))
    }
}

/// Tries `check` on seeded programs, and gives its failure on the smallest one found.
fn search(
    cases: u32,
    numbers: Numbers,
    check: &dyn Fn(&Program) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let inputs = steps::program(numbers);
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let seed = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let outcome = TestRunner::new_with_rng(config, seed)
        .run(&inputs, |input| check(&input).map_err(|failure| TestCaseError::fail(failure.law)));
    match outcome {
        Ok(()) => Ok(()),
        Err(TestError::Fail(reason, input)) => {
            check(&input)?;
            Err(Failure::new("operations are deterministic", format!("{input:?}: {reason}")))
        }
        Err(TestError::Abort(reason)) => {
            Err(Failure { law: reason.to_string(), counterexample: None })
        }
    }
}
