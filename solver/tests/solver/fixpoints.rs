//! What holds of the solution of any system.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tarski_lattice::{BitSet, Growing};
use tarski_solver::{Solver, Standing, Stop};

use crate::equations::{Value, variable};
use crate::generate::{MAX_VARIABLES, Settings, Topology, seeded, settings, systems};

static POOLS: LazyLock<[ThreadPool; 3]> = LazyLock::new(|| {
    [1, 2, 8].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap())
});

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_finite_system_gets_its_least_fixpoint(system in systems(Topology::Cyclic), settings in settings()) {
        let solver = system.solve::<BitSet>(&settings.options());
        prop_assert_eq!(system.values::<BitSet>(&solver), system.least_fixpoint::<BitSet>());
        prop_assert_eq!(solver.stats().widenings, 0);
    }

    #[test]
    fn an_acyclic_system_is_exact_despite_widening(system in systems(Topology::Acyclic), settings in settings()) {
        let settings = Settings { narrowings: settings.narrowings.max(1), ..settings };
        let solver = system.solve::<Growing>(&settings.options());
        prop_assert_eq!(system.values::<Growing>(&solver), system.least_fixpoint::<Growing>());
    }

    #[test]
    fn any_system_ends_and_is_sound(system in systems(Topology::Postponing), settings in settings()) {
        system.assert_sound::<Growing>(&system.solve::<Growing>(&settings.options()));
        system.assert_sound::<BitSet>(&system.solve::<BitSet>(&settings.options()));
    }

    #[test]
    fn threads_change_nothing(
        system in systems(Topology::Postponing),
        settings in settings(),
        budget in proptest::option::of(0..100_u64),
    ) {
        let mut options = settings.options();
        (options.budget, options.trace) = (budget, Some(system.at(0)));
        let [one, two, eight] = POOLS.each_ref().map(|pool| pool.install(|| {
            let mut solver = Solver::default();
            system.ask::<Growing>(&mut solver, system.variables().step_by(2));
            let stop = solver.solve(&system, &options).unwrap();
            let facts: Vec<_> = solver.keys().map(|key| format!("{key:?} {:?}", solver.inspect(&system, key))).collect();
            let stats = solver.stats();
            (stop, facts, solver.trace().to_vec(), [stats.facts, stats.updates, stats.waves, stats.widenings])
        }));
        prop_assert_eq!(&one, &two);
        prop_assert_eq!(&one, &eight);
    }

    #[test]
    fn every_budget_is_sound(system in systems(Topology::Postponing), settings in settings()) {
        let mut options = settings.options();
        let mut budget = 0;
        loop {
            options.budget = Some(budget);
            let mut solver = Solver::default();
            system.ask::<Growing>(&mut solver, system.variables());
            let stop = solver.solve(&system, &options).unwrap();
            system.assert_sound::<Growing>(&solver);
            if stop == Stop::Converged {
                break;
            }
            prop_assert_eq!(stop, Stop::Budget);
            // The budgets in between stop after the same wave.
            budget = solver.stats().updates + 1;
        }
    }

    #[test]
    fn a_cancelled_run_keeps_only_exact_facts(
        system in systems(Topology::Cyclic),
        settings in settings(),
        waves in 1..12_u64,
    ) {
        let mut options = settings.options();
        let cancellation = options.cancellation.clone();
        options.progress = Some(Arc::new(move |stats| if stats.waves == waves { cancellation.cancel() }));
        let mut solver = Solver::default();
        system.ask::<BitSet>(&mut solver, system.variables());
        let stop = solver.solve(&system, &options).unwrap();
        prop_assert!(solver.stats().waves <= waves);
        system.assert_sound::<BitSet>(&solver);
        let (values, least) = (system.values::<BitSet>(&solver), system.least_fixpoint::<BitSet>());
        for index in system.variables() {
            match solver.inspect(&system, solver.key::<Value<BitSet>>(system.at(index))).standing {
                Standing::Abandoned => prop_assert_eq!(stop, Stop::Cancelled),
                _ => prop_assert_eq!(values[index], least[index]),
            }
        }
    }

    #[test]
    fn a_query_solves_only_what_it_needs(system in systems(Topology::Cyclic), settings in settings(), wanted in 0..MAX_VARIABLES) {
        let wanted = wanted % system.equations.len();
        let mut solver = Solver::default();
        system.ask::<BitSet>(&mut solver, [wanted]);
        solver.solve(&system, &settings.options()).unwrap();
        prop_assert_eq!(system.values::<BitSet>(&solver)[wanted], system.least_fixpoint::<BitSet>()[wanted]);
        let cone = system.cone(wanted);
        prop_assert!(solver.keys().all(|key| cone.contains(&variable(key.position))));
    }

    #[test]
    fn solving_in_parts_changes_no_result(system in systems(Topology::Cyclic), settings in settings()) {
        let mut solver = Solver::default();
        for index in system.variables() {
            let solved: Vec<_> = solver.keys().map(|key| variable(key.position)).collect();
            system.take_runs();
            system.ask::<BitSet>(&mut solver, [index]);
            solver.solve(&system, &settings.options()).unwrap();
            prop_assert!(system.take_runs().iter().all(|run| !solved.contains(run)));
        }
        prop_assert_eq!(system.values::<BitSet>(&solver), system.least_fixpoint::<BitSet>());
    }
}
