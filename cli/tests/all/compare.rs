//! `tarski compare`, and picking domains by name.

use tarski::compare::{Comparison, Verdict};
use tarski::lattice::{BinaryOp, Flags, Flat, FlatIntDomain, Int, KnownBits, Range};
use tarski::{Analysis, Module};

use crate::command::{fails, fixture, run_with, stdout, succeeds};
use crate::product::Aligned;
use crate::product::residues::Residues;

const PERCENT: &str = "examples/percent.ll";

const MODULE: &str = "
declare void @fail()
define void @f(i32 noundef %x, i1 noundef %c, ptr noundef align 8 %p) {
  %small = urem i32 %x, 100
  %even = mul i32 %x, 2
  %both = mul i32 %small, 2
  %byte = and i32 %x, 255
  %high = mul i32 %x, 8
  %one = or i32 %high, 1
  %two = or i32 %high, 2
  %word = select i1 %c, i32 %one, i32 %two
  %is_large = icmp ugt i32 %small, 100
  br i1 %is_large, label %fail, label %next
next:
  %is_odd = icmp eq i32 %even, 1
  br i1 %is_odd, label %fail, label %last
last:
  %is_wide = icmp ugt i32 %byte, 255
  br i1 %is_wide, label %fail, label %ok
fail:
  call void @fail()
  br label %ok
ok:
  ret void
}";

fn compare(first: Analysis, second: Analysis) -> Comparison {
    let mut module = Module::parse("compare.ll", MODULE.as_bytes()).unwrap();
    Comparison::new(&mut module, [&first, &second]).unwrap()
}

/// `None` stands for equal.
fn verdicts<const N: usize>(comparison: &Comparison, names: [&str; N]) -> [Option<Verdict>; N] {
    let mut all = names.map(|_| None);
    for it in &comparison.differences {
        if let Some(index) = names.iter().position(|name| it.position == format!("f:%{name}")) {
            all[index] = Some(it.verdict);
        }
    }
    all
}

#[test]
fn two_domains_are_compared_by_their_members() {
    let comparison = compare(
        Analysis::standard().with_integers::<Range>().alone(true),
        Analysis::standard().with_integers::<KnownBits>().alone(true),
    );
    let expected = [Some(Verdict::First), Some(Verdict::Second), Some(Verdict::Incomparable), None];
    assert_eq!(verdicts(&comparison, ["small", "even", "both", "byte"]), expected, "{comparison}");
    let branches = comparison.decided_branches;
    assert_eq!([branches.first, branches.second, branches.both, branches.neither], [1, 1, 1, 0]);
    assert_eq!((&*comparison.first.name, &*comparison.second.name), ("range", "known-bits"));
}

#[test]
fn a_product_gains_only_where_the_built_in_domain_lacks_what_it_says() {
    for analysis in [
        Analysis::standard().with_integers::<Residues>(),
        Analysis::standard().with_values::<Residues>(),
    ] {
        let comparison = compare(analysis.clone(), Analysis::standard());
        let counts = comparison.integers;
        assert_eq!(
            [counts.first, counts.second, counts.incomparable, counts.unknown],
            [1, 0, 0, 0]
        );
        assert_eq!(verdicts(&comparison, ["word", "even"]), [Some(Verdict::First), None]);
        assert_eq!(compare(Analysis::standard(), analysis).integers.second, 1);
    }
}

#[test]
fn the_same_members_in_another_form_are_equal() {
    let alone = Analysis::standard().with_integers::<Residues>().alone(true);
    let comparison = compare(alone, Analysis::standard());
    let expected = [None, None, Some(Verdict::Second)];
    assert_eq!(verdicts(&comparison, ["even", "high", "small"]), expected, "{comparison}");
}

#[test]
fn a_pointer_domain_is_compared_too() {
    let aligned = || Analysis::standard().with_pointers::<Aligned>();
    assert_eq!(verdicts(&compare(aligned(), Analysis::standard()), ["p"]), [Some(Verdict::First)]);
    assert_eq!(compare(aligned(), aligned()).differences, []);
}

/// Says what the built-in domain does of an even number, but cannot be told so by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct IsEven(bool);

impl FlatIntDomain for IsEven {
    const NAME: &'static str = "is-even";

    fn of(value: Int) -> Self {
        Self(value.unsigned() & 1 == 0)
    }
    fn binary(op: BinaryOp, _: Flags, _: Option<Self>, right: Option<Self>) -> Option<Self> {
        right.filter(|right| op == BinaryOp::Mul && right.0)
    }
}

#[test]
fn what_can_be_neither_proved_nor_refuted_is_unknown() {
    let comparison =
        compare(Analysis::standard().with_integers::<Flat<IsEven>>(), Analysis::standard());
    assert_eq!(verdicts(&comparison, ["even", "both"]), [Some(Verdict::Unknown), None]);
}

#[test]
fn float_intervals_are_off_until_they_are_picked() {
    let opt =
        |more: &[&str]| stdout(&[&["opt", PERCENT, "--prepare", "-S", "-o", "-"], more].concat());
    assert!(opt(&[]).contains("call void @overflow"));
    assert!(!opt(&["--domains", "float-intervals"]).contains("call void @overflow"));
    let facts = stdout(&["analyze", PERCENT, "--domains", "float-intervals"]);
    assert!(facts.contains("float-intervals: 0.0..=1.0"), "{facts}");
}

#[test]
fn the_list_has_source_names() {
    let text = stdout(&["compare", PERCENT, "--domains", "float-intervals", "--list"]);
    let entry = "percent  share  percent.c:4  the first is more precise";
    assert!(text.contains(entry) && text.contains("a branch  percent.c:5"), "{text}");
    let text = stdout(&["compare", PERCENT, "--against", "float-intervals"]);
    assert!(text.starts_with("first:  built-in\nsecond: built-in + float-intervals\n"), "{text}");
}

#[test]
fn the_formats_agree() {
    let run = |more: &[&str]| {
        stdout(&[&["compare", &fixture("contexts.ll"), "--against", "--context 2"], more].concat())
    };
    let json: serde_json::Value = serde_json::from_str(&run(&["--format=json", "--list"])).unwrap();
    let better = json["integers"]["second"].as_u64().unwrap();
    assert!(better > 0 && json["integers"]["first"] == 0, "{json}");
    assert_eq!(json["second"]["name"], "built-in --context 2");

    let table = run(&["--format=csv"]);
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let row: std::collections::BTreeMap<String, String> =
        reader.deserialize().next().unwrap().unwrap();
    assert_eq!(row["integers.second"], better.to_string());
    assert_eq!(row["second.updates"], json["second"]["updates"].to_string());
    let listed = run(&["--format=csv", "--list"]).lines().count() - 1;
    assert_eq!(listed, json["differences"].as_array().unwrap().len());
    let line = format!("integers 0 {better} {} 0 0", json["integers"]["equal"]);
    let text = run(&[]);
    assert!(text.lines().any(|it| it.split_whitespace().eq(line.split(' '))), "{text}");
}

#[test]
fn names_stay_text() {
    let text = r#"define float @"=A1\1B[2J"(i8 %x) { %f = uitofp i8 %x to float  ret float %f }"#;
    for format in ["text", "csv", "json"] {
        let line = ["compare", "-", "--domains=float-intervals", "--list", "--format", format];
        let printed = String::from_utf8(run_with(&line, text.as_bytes()).stdout).unwrap();
        assert!(printed.contains("=A1") && !printed.contains('\x1b'), "{printed}");
        assert_eq!(printed.contains(",'=A1"), format == "csv", "{printed}");
    }
}

#[test]
fn mistakes_are_named() {
    let known = "there is no domain called `zone`; the domains are built-in, float-intervals";
    assert!(fails(&["compare", PERCENT, "--against", "zone"], b"").contains(known));
    assert!(fails(&["analyze", PERCENT, "--domains", "zone"], b"").contains(known));
    assert!(fails(&["analyze", PERCENT, "--alone"], b"").contains("--alone has no domain"));
    for (against, cause) in [("--context", "one pair of quotes"), ("--prepare", "cannot differ")] {
        let output = run_with(&["compare", PERCENT, "--against", against], b"");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert!(succeeds(&["compare", PERCENT]).1.contains("both runs have the same domains"));
}
