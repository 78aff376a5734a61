//! Tests for the laws of a lattice, and for the operations of a domain of integers or floats.
//!
//! Every check is seeded, so a failure comes back on each run.
//!
//! ```
//! use tarski_lattice::laws::proptest::prelude::*;
//! use tarski_lattice::laws::{Laws, check_domain, check_lattice, check_operations};
//! use tarski_lattice::{Boolean, Growing, KnownBits};
//!
//! check_lattice(Laws::exhaustive([Boolean::HOLDS, Boolean::FAILS]), ());
//! Laws::sampled(any::<u64>().prop_map(Growing::new)).order().join().widening().check();
//! check_domain::<KnownBits>();
//! println!("{}", check_operations::<KnownBits>(2));
//! ```

mod catalogue;
mod chains;
mod float_operations;
mod float_samples;
mod groups;
mod operations;
mod relations;
mod runner;
mod samples;

use std::fmt;
use std::hash::Hash;

pub use operations::{Operations, Precision, Score};
/// The version of `proptest` whose strategies [`Laws::sampled`] takes.
pub use proptest;
pub use relations::{Relations, check_relations};
pub use runner::Laws;

use crate::{Bounded, FloatDomain, FloatType, IntDomain, Narrow, Widen};

/// A law that does not hold, or that no sample put to the test.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The name of the law.
    pub law: String,
    /// The values that break it, or `None` if its premise was never met.
    pub counterexample: Option<String>,
}

impl Failure {
    fn new(law: impl Into<String>, counterexample: String) -> Self {
        Self { law: law.into(), counterexample: Some(counterexample) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.counterexample {
            Some(values) => write!(f, "the law \"{}\" is broken by {values}", self.law),
            None => write!(f, "no sample met the premise of the law \"{}\"", self.law),
        }
    }
}

impl std::error::Error for Failure {}

#[track_caller]
fn or_panic<T>(outcome: Result<T, Failure>) -> T {
    match outcome {
        Ok(value) => value,
        Err(failure) => panic!("{failure}"),
    }
}

/// Checks every group of laws on the samples of `laws`, whose bounds have `shape`.
///
/// # Panics
/// With the name of the first broken law, and a counterexample.
#[track_caller]
pub fn check_lattice<L>(laws: Laws<L>, shape: L::Shape)
where
    L: Bounded + Widen + Narrow + Eq + Hash + 'static,
{
    let lattice = laws.order().join().least_join().meet().greatest_meet().bounds(shape);
    lattice.hashing().widening().narrowing().states(shape).check();
}

/// Checks the laws that the value analysis relies on, at 1, 4, 32, 64 and 128 bits.
///
/// # Panics
/// With the name of the first broken law, and a counterexample.
#[track_caller]
pub fn check_domain<D: IntDomain>() {
    for width in [1, 4, 32, 64, 128] {
        Laws::<D>::of_width(width).order().join().domain(width).check();
    }
}

/// Checks that every operation is sound and monotone: on every concrete input at `width` bits (up
/// to 5), and on samples at 1, 8, 16, 32, 64 and 128 bits, with every cast between those. Returns
/// the precision at `width`.
///
/// # Panics
/// With the name of the first faulty operation, and a counterexample.
#[track_caller]
pub fn check_operations<D: IntDomain>(width: u32) -> Precision {
    let precision = Operations::<D>::new(width).check();
    for common in samples::COMMON_WIDTHS {
        Operations::<D>::new(common).check();
    }
    precision
}

/// Checks a domain of floats, for singles and doubles: the laws that the value analysis relies on, and
/// each operation against concrete floats, among them NaNs, infinities, zeros and denormals.
///
/// # Panics
/// With the name of the first broken law, and a counterexample.
#[track_caller]
pub fn check_floats<D: FloatDomain>() {
    or_panic(try_floats::<D>());
}

/// As [`check_floats`], but returns the first failure.
pub fn try_floats<D: FloatDomain>() -> Result<(), Failure> {
    [FloatType::Single, FloatType::Double].into_iter().try_for_each(|ty| {
        Laws::<D>::of_floats(ty).order().join().float_domain(ty).run()?;
        float_operations::check::<D>(ty)
    })
}
