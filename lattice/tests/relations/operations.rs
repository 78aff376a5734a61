//! What single operations must find.

use tarski_lattice::relational::*;
use tarski_lattice::{Bounded, Lattice};

use crate::text::*;

#[test]
fn joins_find_relations_that_only_bounds_imply() {
    for_each!(Zones, Octagons, Equalities, Polyhedra, WithEqualities<Zones> => {
        assert_entails(&joined::<D>("i == 0, j == 0", "i == 1, j == 1"), "i == j");
    });
    for_each!(Zones, Octagons, Polyhedra, WithEqualities<Zones> => {
        assert_entails(&joined::<D>("i == 0, n >= 1", "0 < i < n"), "0 <= i < n");
    });
    assert_entails(&joined::<Octagons>("i == 0, j == 9", "i == 1, j == 8"), "i + j == 9");
}

#[test]
fn unequal_trims_an_end() {
    for_each!(Zones, Octagons, Polyhedra, WithEqualities<Zones> => {
        assert_entails(&element::<D>("i <= n, i != n"), "i < n");
        assert_entails(&element::<D>("i >= n, i != n"), "i > n");
        assert!(element::<D>("i == n, i != n").is_bottom());
    });
    assert!(element::<Equalities>("i == 2*n, i != 2*n").is_bottom());
    assert_entails(
        &element::<WithEqualities<Zones>>("i <= n; p := 8*i; e := 8*n; p != e"),
        "i < n, p + 8 <= e",
    );
}

#[test]
fn zones_and_octagons_use_general_expressions() {
    for_each!(Zones, Octagons => {
        assert_entails(&element::<D>("y >= 1, x + y <= n"), "x < n");
        assert_entails(&element::<D>("i < n; d := n - i"), "d >= 1");
        assert_entails(&element::<D>("i >= 0; d := n - i"), "d <= n");
        assert_entails(&element::<D>("y >= 0, z <= x; x := x + y"), "z <= x");
        assert_entails(&element::<D>("h >= 0, 2*h <= n"), "h <= n");
        assert_entails(&element::<D>("a <= b, a <= d, c <= b"), "a + c <= b + d");
        assert_entails(&element::<D>("i < n"), "4*i <= 4*n - 4");
    });
    assert_entails(&element::<Octagons>("x + y <= 3, x <= y"), "x <= 1");
}

#[test]
fn a_product_decides_what_neither_part_can() {
    for_each!(WithEqualities<Zones>, WithEqualities<Octagons> => {
        let scaled: D = element("i < n; p := 4*i");
        assert_eq!(scaled.bounds(&sum("p - 4*n")), Bounds::at_most(-4));
        assert!(after(&scaled, "p > 4*n - 4").is_bottom());
        assert_entails(&after(&scaled, "p <= 4*i"), "i < n");
        assert_entails(&after(&scaled, "q := 4*n; i := ?; n := ?"), "p + 4 <= q");
        assert_entails(&element::<D>("r := n - o; k <= r; e := o + k"), "e <= n");
        assert_entails(&element::<D>("x <= y, y <= x; p := 3*x; x := ?"), "p == 3*y");
    });
}

#[test]
fn assignments_and_renamings_happen_at_once() {
    for_each!(Zones, Polyhedra, WithEqualities<Zones>, Disjunction<Zones, 2> => {
        let mut swapped: D = element("0 <= a < b");
        swapped.assign_all(&[(var('a'), sum("b")), (var('b'), sum("a + 1"))]);
        assert_entails(&swapped, "1 <= b <= a");
        assert_eq!(swapped.variables(), [var('a'), var('b')]);
        swapped.rename(&[(var('a'), var('b')), (var('b'), var('c'))]);
        assert_eq!(swapped.describe(name), "1 <= c <= b");

        let mut tangled: D = element("a == 1, b == 2, c == 4");
        tangled.assign_all(&[(var('a'), sum("b + c")), (var('b'), sum("a + c")), (var('c'), sum("a + b"))]);
        assert_entails(&tangled, "a == 6, b == 5, c == 3");
    });
}

#[test]
fn polyhedra_project_and_find_hidden_equalities() {
    assert_entails(&element::<Polyhedra>("2*x <= y, 3*y <= z + w; y := ?"), "6*x <= z + w");
    assert_eq!(element::<Polyhedra>("x + y <= z, z <= x, y >= 0").describe(name), "x == z, y == 0");
}

#[test]
fn bounds_beyond_128_bits_in_between_are_exact() {
    let big = 1i128 << 100;
    let mut element = Polyhedra::top(());
    let (x, y) = (var('x'), var('y'));
    element.assume(&Constraint::at_most(big * x, (big - 1) * y).unwrap());
    element.assume(&Constraint::at_most(y, big).unwrap());
    assert_eq!(element.bounds(&x.into()), Bounds::at_most(big - 1));
}

#[test]
fn disjunctions_keep_cases_apart_and_merge_the_closest() {
    let mut union: Disjunction<Zones, 2> = joined("f == 0, i == 0, n == 0", "f == 1, i < n");
    assert_entails(&after(&union, "f != 0"), "i < n");
    union.join(&element("f == 1, i == n"));
    assert_eq!(union.cases().len(), 2);
    assert_entails(&after(&union, "f == 0"), "i == 0");
}
