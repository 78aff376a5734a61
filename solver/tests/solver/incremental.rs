//! Solving again after the equations change.

use proptest::collection::vec;
use proptest::prelude::*;
use tarski_lattice::{BitSet, Growing};
use tarski_solver::{Options, Solver, Stop};

use crate::equations::Term::{Constant, Get, Guarded, Later};
use crate::equations::{Equation, Numbers, System, TOP, Word, checked, options, variable};
use crate::generate::{MAX_VARIABLES, Topology, seeded, settings, systems};

/// Copies one equation over another, and keeps only so many of its terms.
type Edit = (usize, usize, usize);

fn edits() -> impl Strategy<Value = Vec<Vec<Edit>>> {
    vec(vec((0..MAX_VARIABLES, 0..MAX_VARIABLES, 0..6_usize), 1..3), 1..5)
}

/// Makes the edits, tells the solver, and gives the variables that changed.
fn edit(system: &mut System, solver: &mut Solver<System>, edits: &[Edit]) -> Vec<usize> {
    let count = system.equations.len();
    for &(to, from, terms) in edits {
        system.equations[to % count] = system.equations[from % count].clone();
        system.equations[to % count].terms.truncate(terms);
    }
    let changed: Vec<_> = edits.iter().map(|(to, ..)| to % count).collect();
    solver.invalidate(system, |at| changed.contains(&variable(at)));
    changed
}

fn start<L: Word>(system: &System, options: &Options<Numbers>) -> Solver<System> {
    let mut solver = Solver::incremental();
    system.ask::<L>(&mut solver, system.variables());
    solver.solve(system, options).unwrap();
    solver
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_finite_system_equals_a_fresh_run(mut system in systems(Topology::Cyclic), settings in settings(), rounds in edits()) {
        let mut solver = start::<BitSet>(&system, &settings.options());
        for edits in rounds {
            let cones: Vec<_> = system.variables().map(|index| system.cone(index)).collect();
            let changed = edit(&mut system, &mut solver, &edits);
            system.take_runs();
            prop_assert_eq!(solver.solve(&system, &settings.options()), Ok(Stop::Converged));
            for run in system.take_runs() {
                prop_assert!(changed.iter().any(|index| cones[run].contains(index)), "{} ran again", run);
            }
            prop_assert_eq!(system.values::<BitSet>(&solver), system.least_fixpoint::<BitSet>());
        }
    }

    #[test]
    fn any_system_stays_sound(
        mut system in systems(Topology::Postponing),
        settings in settings(),
        rounds in edits(),
        budget in proptest::option::of(0..100_u64),
    ) {
        let mut options = settings.options();
        let mut solver = start::<Growing>(&system, &options);
        for edits in rounds {
            edit(&mut system, &mut solver, &edits);
            options.budget = budget.map(|budget| solver.stats().updates + budget);
            solver.solve(&system, &options).unwrap();
            system.assert_sound::<Growing>(&solver);
        }
    }

    #[test]
    fn what_a_budget_gave_up_is_solved_again(system in systems(Topology::Cyclic), budget in 0..60_u64) {
        let mut solver = start::<BitSet>(&system, &options(|options| options.budget = Some(budget)));
        solver.invalidate(&system, |_| false);
        solver.solve(&system, &checked()).unwrap();
        prop_assert_eq!(system.values::<BitSet>(&solver), system.least_fixpoint::<BitSet>());
    }

    #[test]
    fn a_plain_solver_starts_over(mut system in systems(Topology::Cyclic), rounds in edits()) {
        let mut solver = system.solve::<BitSet>(&checked());
        edit(&mut system, &mut solver, &rounds[0]);
        solver.solve(&system, &checked()).unwrap();
        prop_assert_eq!(system.values::<BitSet>(&solver), system.least_fixpoint::<BitSet>());
    }
}

#[test]
fn facts_get_better_when_a_cycle_splits() {
    let mut system =
        System::of([vec![Get(2), Constant(1)], vec![Get(0)], vec![Get(1), Constant(2)]]);
    let mut solver = start::<BitSet>(&system, &checked());
    assert_eq!(system.values::<BitSet>(&solver), [3, 3, 3]);

    system.equations[0].terms.remove(0);
    solver.invalidate(&system, |at| at == system.at(0));
    solver.solve(&system, &checked()).unwrap();
    assert_eq!(system.values::<BitSet>(&solver), [1, 1, 3]);
}

#[test]
fn a_fact_that_narrowing_took_from_what_is_known_is_solved_again() {
    // Variable 2 comes to light only while 0 is being narrowed for the one and only time.
    let mut system = System::of([vec![Later(1), Guarded(1, 0, 2)], vec![Constant(1)], vec![]]);
    system.equations[2] = Equation { known: 2, terms: vec![Constant(TOP)] };
    let options = options(|options| options.narrowings = 1);
    let mut solver = Solver::incremental();
    system.ask::<BitSet>(&mut solver, [0]);
    solver.solve(&system, &options).unwrap();
    assert_eq!(system.values::<BitSet>(&solver), [3, 1, 2]);

    system.equations[2].known = 4;
    solver.invalidate(&system, |at| at == system.at(2));
    solver.solve(&system, &options).unwrap();
    assert_eq!(system.values::<BitSet>(&solver), [5, 1, 4]);
}
