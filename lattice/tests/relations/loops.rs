//! The invariants of small loops.

use tarski_lattice::relational::*;

use crate::text::*;

/// The invariant of a loop that takes any one of `paths` each time round.
fn invariant<D: RelationalDomain>(entry: &str, paths: &[&str], thresholds: &[Constraint]) -> D {
    let entry: D = element(entry);
    let round = |head: &D| {
        paths.iter().fold(entry.clone(), |mut all, path| {
            all.join(&after(head, path));
            all
        })
    };
    let mut head = entry.clone();
    while head.widen_with_thresholds(&round(&head), thresholds) {}
    while head.narrow(&round(&head)) {}
    head
}

#[test]
fn a_counter_stays_below_its_limit() {
    for_each!(Zones, Octagons, Polyhedra, WithEqualities<Zones>, Disjunction<Zones, 2> => {
        assert_entails(&invariant::<D>("i == 0, n >= 0", &["i < n; i := i + 1"], &[]), "0 <= i <= n");
        assert_entails(&invariant::<D>("i == 0, n >= 1", &["i := i + 1; i != n"], &[]), "0 <= i < n");
        assert_entails(&invariant::<D>("i == 0", &["i < 100; i := i + 1"], &[]), "0 <= i <= 100");
    });
}

#[test]
fn a_threshold_keeps_what_narrowing_cannot_win_back() {
    for_each!(Zones, Octagons, Polyhedra, WithEqualities<Zones>, Disjunction<Zones, 2> => {
        let paths = ["i != 40; i := i + 1", "i := i"];
        assert_entails(&invariant::<D>("i == 0", &paths, &constraints("i <= 40")), "i <= 40");
    });
    assert_eq!(
        invariant::<Zones>("i == 0", &["i != 40; i := i + 1"], &[]).describe(name),
        "i >= 0"
    );
}

#[test]
fn equalities_tie_counters_together() {
    let paths =
        ["i < n; i := i + 1; x := x + 1; y := y + 2", "i < n; i := i + 1; x := x + 2; y := y + 1"];
    let entry = "i == 0, x == 0, y == 0, n >= 0";
    assert_entails(&invariant::<Equalities>(entry, &paths, &[]), "x + y == 3*i");
    for_each!(Polyhedra, WithEqualities<Zones> => {
        assert_entails(&after(&invariant::<D>(entry, &paths, &[]), "i >= n"), "x + y == 3*n");
        let walk = invariant::<D>("i == 0, p == 0, n >= 0; e := 4*n", &["p != e; i := i + 1; p := p + 4"], &[]);
        assert_entails(&walk, "0 <= p <= e, i <= n");
    });
}

#[test]
fn polyhedra_find_slopes() {
    let bounds = "0 <= n <= 18446744073709551615";
    for entry in ["i == 0, j == 0, k == 0".into(), format!("i == 0, j == 0, k == 0, {bounds}")] {
        let paths = ["i < n; i := i + 1; k := k + 1", "i < n; i := i + 1; k := k + 2; j := j + 2"];
        assert_entails(
            &invariant::<Polyhedra>(&entry, &paths, &[]),
            "i <= k <= 2*i, 0 <= j <= 2*i",
        );
    }
    let paths = ["x := x + 2; y := y + 2"];
    let shifted = invariant::<Polyhedra>("0 <= x <= 2, 0 <= y <= 2", &paths, &[]);
    assert_entails(&shifted, "y - 2 <= x <= y + 2");
    let paths = ["i <= j; i := i + 2; j := j - 1"];
    let meeting = after(&invariant::<Polyhedra>("i == 1, j == 10", &paths, &[]), "i > j");
    assert_entails(&meeting, "j == 6");
}

#[test]
fn disjunctions_follow_the_phases_of_a_loop() {
    let paths = ["x < 50; x := x + 1", "50 <= x < 100; x := x + 1; y := y + 1"];
    let thresholds = constraints("x <= 50, x <= 100");
    let head = invariant::<Disjunction<Zones, 3>>("x == 0, y == 50", &paths, &thresholds);
    assert_entails(&after(&head, "x >= 100"), "y == 100");
}
