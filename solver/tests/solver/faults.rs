//! A faulty deduction gives an error that names it.

use std::sync::atomic::{AtomicU64, Ordering};

use tarski_lattice::{BitSet, State};
use tarski_solver::{Cx, Deduction, Error, Solver};

use crate::equations::{At, Numbers, System, Value, checked, variable};

/// Each variable reads the next, up to the third, which has the fault.
enum Faulty {
    PanicsAtFirst,
    Panics,
    ReadsUnregistered,
    Counts(AtomicU64),
}

impl Deduction<System> for Faulty {
    type Value = BitSet;
    const NAME: &'static str = "faulty";

    fn initialize(&self, _: &System, at: At) -> State<BitSet> {
        assert!(variable(at) < 2 || !matches!(self, Self::PanicsAtFirst), "no start");
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx<System>, at: At) -> BitSet {
        match self {
            _ if variable(at) < 2 => cx.get::<Self>(cx.world().at(variable(at) + 1)),
            Self::Panics | Self::PanicsAtFirst => panic!("no rule for {}", variable(at)),
            Self::ReadsUnregistered => cx.get::<Value<BitSet>>(at),
            Self::Counts(runs) => BitSet::new(1 << runs.fetch_add(1, Ordering::Relaxed)),
        }
    }
}

/// The errors from asking for the faulty fact, and for one that reads it from near and from afar.
fn errors(deduction: impl Fn() -> Faulty) -> [Error<Numbers>; 3] {
    [(2, 1), (0, 1), (0, 3)].map(|(wanted, partition_size)| {
        let mut system = System::of([]);
        system.partition_size = partition_size;
        let mut solver = Solver::default();
        solver.register(deduction());
        solver.want::<Faulty>(&system, [system.at(wanted)]);
        let error = solver.solve(&system, &checked()).unwrap_err();
        let (Error::Panicked { fact, .. } | Error::Unsettled { fact, .. }) = &error else {
            panic!()
        };
        assert_eq!((fact.deduction, fact.position), ("faulty", system.at(2)));
        error
    })
}

fn assert_panics(deduction: impl Fn() -> Faulty, message: &str) {
    for error in errors(deduction) {
        let text = error.to_string();
        assert!(text.starts_with("the deduction `faulty` panicked at Floating("), "{text}");
        assert!(text.ends_with(message), "{text}");
    }
}

#[test]
fn a_panic_becomes_an_error() {
    assert_panics(|| Faulty::Panics, ": no rule for 2");
    assert_panics(|| Faulty::PanicsAtFirst, ": no start");
    assert_panics(|| Faulty::ReadsUnregistered, ": the deduction `value` is not registered");
}

#[test]
fn the_solution_check_refuses_an_impure_deduction() {
    for error in errors(|| Faulty::Counts(AtomicU64::new(0))) {
        assert!(matches!(error, Error::Unsettled { .. }), "{error}");
    }
}
