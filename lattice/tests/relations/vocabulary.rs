//! Expressions and constraints: their arithmetic, their text and their JSON.

use tarski_lattice::Bounded;
use tarski_lattice::relational::*;

use crate::text::*;

#[test]
fn constraints_are_rounded_to_integers() {
    assert_eq!(constraints("2*x <= 3"), constraints("x <= 1"));
    assert_eq!(constraints("2*x <= -3"), constraints("x <= -2"));
    assert_eq!(constraints("4*x < 4*y"), constraints("x < y"));
    assert_eq!(constraints("2*x == 2*y + 1"), [Constraint::truth(false)]);
    assert_eq!(constraints("2*x != 2*y + 1"), [Constraint::truth(true)]);
}

#[test]
fn overflow_gives_no_expression_and_an_open_end() {
    let huge = i128::MAX * var('x');
    assert_eq!(huge.checked_add(&var('x').into()), None);
    assert_eq!(huge.checked_mul(2), None);
    let least = Linear::from(i128::MIN);
    assert_eq!(least.checked_sub(&least), Some(0.into()));
    assert_eq!(Constraint::at_most(var('x'), i128::MIN), None);
    assert_eq!(huge.bounds(|_| Bounds::between(0, 2)), Bounds::at_least(0));
}

#[test]
fn constraints_read_as_a_person_writes_them() {
    let texts = ["0 <= i < n", "n >= 1", "p == 4*i", "x + y == 3*i", "i <= k <= 2*i", "x == -3"];
    let more = ["0 <= i < n <= 100", "-5 <= x <= 5", "i <= n - 2", "i != n", "j == i + 1"];
    for text in texts.into_iter().chain(more) {
        let written = describe(&constraints(text), name);
        assert_eq!(written, [text]);
    }
    assert_eq!(sum("2*i - n + 1").describe(name), "2*i - n + 1");
}

#[test]
fn two_variables_with_one_name_form_no_chain() {
    assert_eq!(describe(&constraints("0 <= a, b < c"), |_| "x".into()), ["x >= 0", "x < x"]);
}

#[test]
fn elements_leave_out_what_follows() {
    for_each!(Zones, Octagons, Polyhedra, WithEqualities<Zones> => {
        assert_eq!(element::<D>("i < n, 0 <= i, n <= 100").describe(name), "0 <= i < n <= 100");
        assert_eq!(D::top(()).describe(name), "true");
        assert_eq!(D::bottom(()).describe(name), "false");
    });
    let product: WithEqualities<Zones> = element("0 <= i < n; p := 4*i");
    assert_eq!(product.describe(name), "p == 4*i, 0 <= i < n");
    let union: Disjunction<Zones, 2> = element("x != 0");
    assert_eq!(union.describe(name), "(x <= -1) or (x >= 1)");
}

#[test]
fn elements_come_back_from_json() {
    for_each!(Zones, Octagons, Equalities, Polyhedra, WithEqualities<Zones>, Disjunction<Zones, 2> => {
        let mixed = element("0 <= i < n <= 18446744073709551615, i + j <= 9, j != 3; p := 4*i");
        for element in [mixed, D::top(()), D::bottom(())] {
            let json = serde_json::to_value(&element).unwrap();
            assert_eq!(serde_json::from_value::<D>(json).unwrap(), element);
        }
    });
}

#[test]
fn bad_json_names_its_fault() {
    let json = r#"[{"expression": {"terms": [[0, "1.5"]], "constant": "0"}, "comparison": "<="}]"#;
    let error = serde_json::from_str::<Zones>(json).unwrap_err().to_string();
    assert!(error.starts_with(r#""1.5" is not an integer of 128 bits"#), "{error}");
    let zone: Zones = serde_json::from_str(&json.replace("1.5", "2")).unwrap();
    assert_eq!(zone.to_string(), "v0 <= 0");
}
