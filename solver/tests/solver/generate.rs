//! Seeded random systems and options.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tarski_solver::{Direction, Options};

use crate::equations::{Equation, Numbers, System, TOP, Term, options};

pub const MAX_VARIABLES: usize = 40;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 128,
        failure_persistence: None,
        ..<_>::default()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topology {
    /// A variable reads only those before it.
    Acyclic,
    Cyclic,
    /// Cyclic, with reads that are put off until narrowing.
    Postponing,
}

pub fn systems(topology: Topology) -> impl Strategy<Value = System> {
    let word =
        || prop_oneof![4 => (0..8_u32).prop_map(|bit| 1 << bit), 4 => 0..256_u64, 1 => Just(TOP)];
    let term = (0..16_u8, 0..MAX_VARIABLES, 0..MAX_VARIABLES, word());
    let equation = (prop_oneof![5 => Just(TOP), 1 => word()], vec(term, 0..5));
    let layout = (prop_oneof![1..4_usize, 1..=MAX_VARIABLES], vec(0..6_u32, 1..9), any::<bool>());
    (vec(equation, 1..=MAX_VARIABLES), layout).prop_map(move |(equations, layout)| {
        let count = equations.len();
        let mut system = System::of([]);
        (system.partition_size, system.depths, system.has_slots) = layout;
        for (index, (known, terms)) in equations.into_iter().enumerate() {
            let inputs = if topology == Topology::Acyclic { index } else { count };
            let terms = terms.into_iter().map(|(kind, a, b, word)| {
                let (a, b) = (a % inputs.max(1), b % inputs.max(1));
                match if inputs == 0 { 0 } else { kind } {
                    0..=2 => Term::Constant(word),
                    3 => Term::Blamed(word.max(1)),
                    4 => Term::Require(a),
                    5 | 6 => Term::Viewed(a),
                    7 | 8 => Term::Step(a),
                    9 => Term::StepUpTo(a, word),
                    10 => Term::Meet(a, b),
                    11 | 12 => Term::Guarded(a, word, b),
                    13 if topology == Topology::Postponing => Term::Later(a),
                    _ => Term::Get(a),
                }
            });
            let terms: Vec<_> = terms.collect();
            // Too many variables that are given as top would leave little else to solve.
            let known =
                if terms.is_empty() && index % 8 != 0 { known.min(index as u64) } else { known };
            system.equations.push(Equation { known, terms });
        }
        system
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub direction: Direction,
    pub widen_after: u8,
    pub narrowings: u8,
}

impl Settings {
    pub fn options(self) -> Options<Numbers> {
        options(|options| {
            options.direction = self.direction;
            options.widen_after = self.widen_after;
            options.narrowings = self.narrowings;
        })
    }
}

pub fn settings() -> impl Strategy<Value = Settings> {
    let direction = prop_oneof![Just(Direction::BottomUp), Just(Direction::TopDown)];
    (direction, 0..5_u8, 0..4_u8).prop_map(|(direction, widen_after, narrowings)| Settings {
        direction,
        widen_after,
        narrowings,
    })
}
