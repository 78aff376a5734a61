//! One small system for each rule of the solver.

use tarski_lattice::{BitSet, Growing};
use tarski_solver::{Solver, Stop};

use crate::equations::Term::{Constant, Get, Later, Require, Step, StepUpTo, Viewed};
use crate::equations::{Mirror, System, TOP, checked, options};

#[test]
fn a_required_edge_saves_the_update_that_an_optional_one_needs() {
    for (term, updates) in [(Require(1), 1), (Get(1), 2)] {
        let mut system = System::of([vec![term], vec![Constant(TOP)]]);
        system.equations[0].known = 6;
        let mut solver = Solver::default();
        system.ask::<BitSet>(&mut solver, [0]);
        let options = options(|options| (options.check, options.narrowings) = (false, 0));
        solver.solve(&system, &options).unwrap();
        assert_eq!(system.values::<BitSet>(&solver), [6, TOP]);
        assert_eq!(system.take_runs().iter().filter(|&&run| run == 0).count(), updates);
    }
}

#[test]
fn narrowing_wins_back_the_bound_of_a_loop_and_its_required_readers() {
    let system =
        System::of([vec![Constant(1), StepUpTo(0, 1000)], vec![Require(0)], vec![Viewed(1)]]);
    let widened = system.solve::<Growing>(&options(|options| options.narrowings = 0));
    assert_eq!(system.values::<Growing>(&widened), [TOP; 3]);
    let narrowed = system.solve::<Growing>(&checked());
    assert_eq!(system.values::<Growing>(&narrowed), [1000; 3]);
    assert_eq!(narrowed.view::<Mirror<Growing>>(&system, system.at(1)), Growing::new(1000));
    assert_eq!(narrowed.stats().widenings, 1);
}

#[test]
fn a_fact_with_many_inputs_loses_nothing_to_widening() {
    let chain = (1..=50).map(|index| vec![if index == 1 { Constant(1) } else { Step(index - 1) }]);
    let hub = (1..=50).map(Get).collect();
    let reader = vec![StepUpTo(0, 1000), Get(1)];
    let system = System::of([hub].into_iter().chain(chain).chain([reader]));
    let solver = system.solve::<Growing>(&checked());
    assert_eq!(system.values::<Growing>(&solver), system.least_fixpoint::<Growing>());
}

#[test]
fn a_later_read_counts_once_narrowing_starts_and_never_proves_itself() {
    let system = System::of([vec![Later(1)], vec![Later(2)], vec![Constant(5)], vec![Later(3)]]);
    for (narrowings, expected) in [(0, [TOP, TOP, 5, TOP]), (1, [5, 5, 5, TOP])] {
        let mut solver = Solver::default();
        system.ask::<BitSet>(&mut solver, [0, 3]);
        solver.solve(&system, &options(|options| options.narrowings = narrowings)).unwrap();
        assert_eq!(system.values::<BitSet>(&solver), expected);
    }
}

#[test]
fn an_early_stop_keeps_what_is_settled_and_gives_a_view_its_fallback() {
    let mut system = System::of([vec![Get(0), Constant(1)], vec![Viewed(2)], vec![Constant(1)]]);
    system.equations[2].known = 7;
    let mut solver = Solver::default();
    system.ask::<BitSet>(&mut solver, [0, 1]);
    assert_eq!(
        solver.solve(&system, &options(|options| options.budget = Some(1))),
        Ok(Stop::Budget)
    );
    assert_eq!(system.values::<BitSet>(&solver), [1, TOP, 7]);
    assert_eq!(solver.view::<Mirror<BitSet>>(&system, system.at(2)), BitSet::new(7));
}

#[test]
fn a_trace_shows_each_change() {
    let system = System::of([vec![Constant(1), StepUpTo(0, 3)], vec![Get(0)]]);
    let solver = system.solve::<Growing>(&options(|options| options.trace = Some(system.at(0))));
    let states: Vec<_> = solver.trace().iter().map(|change| change.state.as_str()).collect();
    assert_eq!(states, ["top / 1", "top / 2", "top / 3"]);
}

#[test]
fn unrelated_work_that_the_first_sweep_leaves_shares_waves() {
    // Each pair has two depths of its own, and needs several rounds between them.
    let pair = |first| [vec![Constant(1), Step(first + 1)], vec![Get(first)]];
    let waves = |pairs: usize| {
        let mut system = System::of((0..pairs).flat_map(|index| pair(2 * index)));
        system.depths = (0..2 * pairs as u32).collect();
        system.equations.iter_mut().for_each(|equation| equation.known = 7);
        let solver = system.solve::<BitSet>(&checked());
        assert_eq!(system.values::<BitSet>(&solver), vec![7; 2 * pairs]);
        solver.stats().waves - 2 * pairs as u64
    };
    assert_eq!(waves(200), waves(100));
    assert!(waves(100) < waves(10));
}

#[test]
fn long_chains_and_rings_do_not_overflow_the_stack() {
    const LENGTH: usize = 100_000;
    for partition_size in [1, LENGTH] {
        for last in [vec![Constant(TOP)], vec![Get(0), Constant(TOP)]] {
            let mut system = System::of((1..LENGTH).map(|next| vec![Require(next)]).chain([last]));
            system.partition_size = partition_size;
            let mut solver = Solver::default();
            system.ask::<BitSet>(&mut solver, [0]);
            assert_eq!(solver.solve(&system, &<_>::default()), Ok(Stop::Converged));
            assert_eq!(solver.stats().facts, LENGTH as u64);
            assert!(system.values::<BitSet>(&solver).iter().all(|&value| value == TOP));
            assert!(solver.stats().updates <= 3 * LENGTH as u64);
        }
    }
}
