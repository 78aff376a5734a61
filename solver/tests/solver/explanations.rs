//! Chains of causes, support, and slices of the dependency graph.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tarski_lattice::{BitSet, Growing};
use tarski_solver::{Cause, Chain, Solver, Standing, Visit};

use crate::equations::Term::{self, Blamed, Constant, Get, Require, Step, Viewed};
use crate::equations::{Numbers, System, TOP, Value, Word, checked, options, variable};
use crate::generate::{Topology, seeded, settings, systems};

const OWN_UPDATE: Cause<Numbers> = Cause::OwnUpdate { visit: None };

fn why<L: Word>(system: &System, solver: &Solver<System>, index: usize) -> Chain<Numbers> {
    solver.why(system, solver.key::<Value<L>>(system.at(index))).unwrap()
}

fn path(chain: &Chain<Numbers>) -> Vec<usize> {
    chain.steps.iter().map(|step| variable(step.fact.position)).collect()
}

/// The chain for the first variable.
fn explain<L: Word>(terms: impl IntoIterator<Item = Vec<Term>>) -> (Vec<usize>, Cause<Numbers>) {
    let system = System::of(terms);
    let chain = why::<L>(&system, &system.solve::<L>(&checked()), 0);
    (path(&chain), chain.cause)
}

#[test]
fn a_chain_has_values_visits_and_the_blamed_place() {
    let system = System::of([vec![Require(1)], vec![Get(2)], vec![Blamed(6)]]);
    let chain = why::<BitSet>(&system, &system.solve::<BitSet>(&checked()), 0);
    let steps: Vec<_> = chain.steps.iter().map(|step| (step.value.as_str(), step.visit)).collect();
    let visit = Visit { place: system.at(0), what: "a requirement" };
    assert_eq!(steps, [("6", None), ("6", Some(visit)), ("6", None)]);
    assert_eq!(chain.cause, Cause::Blamed { place: system.at(2), what: "a constant" });
}

#[test]
fn a_chain_ends_at_each_kind_of_cause() {
    assert_eq!(explain::<BitSet>([vec![Get(1)], vec![]]), (vec![0, 1], Cause::Given));
    assert_eq!(explain::<BitSet>([vec![Get(1)], vec![Constant(1)]]), (vec![0, 1], OWN_UPDATE));
    assert_eq!(explain::<BitSet>([vec![Get(0)]]), (vec![0], Cause::NotLost));
    let counter = [vec![Get(1)], vec![Constant(1), Step(1)]];
    assert_eq!(explain::<Growing>(counter), (vec![0, 1], Cause::Widened));

    let system = System::of([vec![Get(0)], vec![Get(1)]]);
    let mut solver = Solver::default();
    system.ask::<BitSet>(&mut solver, [0]);
    solver.solve(&system, &options(|options| options.budget = Some(0))).unwrap();
    assert_eq!(why::<BitSet>(&system, &solver, 0).cause, Cause::Stopped);
    assert_eq!(why::<BitSet>(&system, &solver, 1).cause, Cause::Unasked);
}

#[test]
fn a_chain_keeps_to_the_inputs_that_it_may_follow() {
    let system = System::of([vec![Get(1), Get(2)], vec![Blamed(1)], vec![Blamed(2)]]);
    let solver = system.solve::<BitSet>(&checked());
    let key = solver.key::<Value<BitSet>>(system.at(0));
    for input in [1, 2] {
        let chain = solver.why_among(&system, key, &|fact| variable(fact.position) == input);
        assert_eq!(path(&chain.unwrap()), [0, input]);
    }
}

#[test]
fn a_widened_fact_would_improve_until_it_is_narrowed() {
    let system = System::of([vec![Constant(1), Term::StepUpTo(0, 1000)]]);
    for narrowings in [0, 1] {
        let solver = system.solve::<Growing>(&options(|options| options.narrowings = narrowings));
        let key = solver.key::<Value<Growing>>(system.at(0));
        assert_eq!(solver.would_improve(&system, key), Ok(narrowings == 0));
    }
}

#[test]
fn a_chain_leaves_a_cycle_where_an_early_exit_hides_the_origin() {
    let ring = [vec![Get(1)], vec![Get(2), Get(3)], vec![Get(0)], vec![]];
    assert_eq!(explain::<BitSet>(ring), (vec![0, 1, 3], Cause::Given));
    let many_rounds = [vec![Step(0), Get(1)], vec![Get(2)], vec![Get(0), Constant(1)]];
    assert_eq!(explain::<BitSet>(many_rounds), (vec![0, 1, 2], OWN_UPDATE));
    let through_a_view = [vec![Viewed(0), Get(1)], vec![]];
    assert_eq!(explain::<BitSet>(through_a_view), (vec![0, 1], Cause::Given));
}

#[test]
fn a_chain_prefers_top_inputs_and_then_short_ways() {
    let top_is_far = [vec![Get(1), Get(2)], vec![Blamed(1)], vec![Get(3)], vec![]];
    assert_eq!(explain::<BitSet>(top_is_far).0, [0, 2, 3]);
    let both_are_weak = [vec![Get(1), Get(2)], vec![Get(3)], vec![Constant(1)], vec![Constant(2)]];
    assert_eq!(explain::<BitSet>(both_are_weak).0, [0, 2]);
}

#[test]
fn a_chain_passes_through_a_view_only_for_want_of_a_direct_input() {
    assert_eq!(explain::<BitSet>([vec![Viewed(1)], vec![]]), (vec![0, 1], Cause::Given));
    let both = [vec![Viewed(1), Get(2)], vec![Constant(1)], vec![Get(3)], vec![Constant(2)]];
    assert_eq!(explain::<BitSet>(both).0, [0, 2, 3]);
    let harmless = [vec![Viewed(1), Constant(1)], vec![Constant(0)]];
    assert_eq!(explain::<BitSet>(harmless), (vec![0], OWN_UPDATE));
}

#[test]
fn a_chain_may_be_very_long() {
    let last = vec![Get(0), Constant(TOP)];
    let mut system = System::of((1..100_000).map(|next| vec![Get(next)]).chain([last]));
    system.partition_size = 1000;
    let chain = why::<BitSet>(&system, &system.solve::<BitSet>(&<_>::default()), 0);
    assert_eq!((chain.steps.len(), chain.cause), (100_000, OWN_UPDATE));
}

#[test]
fn support_is_what_says_something_also_behind_views() {
    let first = vec![Viewed(1), Require(2), Get(2), Get(0), Term::StepUpTo(3, 0)];
    let mut system = System::of([first, vec![Constant(1)], vec![], vec![]]);
    system.equations[2].known = 0;
    let solver = system.solve::<BitSet>(&checked());
    let support = |index| {
        let steps = solver.support(&system, solver.key::<Value<BitSet>>(system.at(index))).unwrap();
        Vec::from_iter(steps.iter().map(|step| (variable(step.fact.position), step.standing)))
    };
    assert_eq!(support(0), [(2, Standing::Given), (1, Standing::Solved)]);
    assert_eq!(support(2), []);
}

#[test]
fn a_slice_stops_at_its_depth_and_tells_edges_apart() {
    let system = System::of([vec![Get(1), Require(1), Viewed(2)], vec![Get(0)], vec![Constant(1)]]);
    let solver = system.solve::<BitSet>(&checked());
    let key = solver.key::<Value<BitSet>>(system.at(0));
    let [none, near, slice] = [0, 1, 2].map(|depth| solver.slice(&system, key, depth).unwrap());
    assert_eq!([none, near].map(|slice| (slice.facts.len(), slice.edges.len())), [(1, 0), (3, 2)]);
    let facts: Vec<_> =
        slice.facts.iter().map(|(key, _)| (key.deduction, variable(key.position))).collect();
    assert_eq!(facts, [("value", 0), ("value", 1), ("mirror", 2), ("value", 2)]);
    let edges: Vec<_> =
        slice.edges.iter().map(|edge| (edge.reader, edge.input, edge.required)).collect();
    assert_eq!(edges, [(0, 1, true), (0, 2, false), (1, 0, false), (2, 3, false)]);
}

fn assert_real_causes<L: Word>(system: &System, solver: &Solver<System>) {
    let values = system.values::<L>(solver);
    for index in system.variables().filter(|&index| values[index] != 0) {
        let chain = why::<L>(system, solver, index);
        let path = path(&chain);
        assert_eq!(path[0], index);
        assert_eq!(BTreeSet::from_iter(&path).len(), path.len(), "{chain:?}");
        assert!(path.windows(2).all(|pair| system.inputs(pair[0]).contains(&pair[1])));
        assert!(path.iter().all(|&step| values[step] != 0));
        let last = chain.steps.last().unwrap();
        let terms = &system.equations[variable(last.fact.position)].terms;
        let is_real = match chain.cause {
            Cause::Blamed { .. } => terms.iter().any(|term| matches!(term, Blamed(_))),
            Cause::OwnUpdate { .. } => terms.iter().any(|term| matches!(term, Constant(1..))),
            Cause::Given => terms.is_empty(),
            Cause::Widened => last.standing == Standing::Widened,
            _ => false,
        };
        assert!(is_real, "{chain:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_chain_ends_at_a_real_cause(system in systems(Topology::Cyclic), settings in settings()) {
        assert_real_causes::<BitSet>(&system, &system.solve::<BitSet>(&settings.options()));
        assert_real_causes::<Growing>(&system, &system.solve::<Growing>(&settings.options()));
    }
}
