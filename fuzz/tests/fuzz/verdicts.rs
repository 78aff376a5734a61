//! Strict runs refuse false verdicts, and the checker gives them none to refuse.

use std::path::Path;

use tarski_check::{Obligation, Verdict};
use tarski_fuzz::{Tally, Trial};

#[test]
fn generated_programs_fail_only_where_the_checker_says() {
    let mut tally = Tally::default();
    for seed in 0..200 {
        if let Err(violation) = Trial::from_seed(seed).with_faults(seed).check_verdicts(&mut tally)
        {
            panic!("seed {seed}: {violation}");
        }
    }
    for kind in ["bounds", "null", "freed", "uninitialized", "overflow", "shift"] {
        assert!(tally.facts.contains_key(kind), "no run has a fault of {kind}");
    }
}

#[test]
fn a_false_verdict_of_each_kind_is_refused() {
    for (kind, code) in [
        ("bounds", "%at = getelementptr i8, ptr %slot, i1 %c\n store i8 0, ptr %at"),
        ("null", "%at = select i1 %c, ptr null, ptr %slot\n store i8 0, ptr %at"),
        (
            "freed",
            "%gone = call ptr @dangling()\n %at = select i1 %c, ptr %gone, ptr %slot\n store i8 0, ptr %at",
        ),
        ("uninitialized", "%n = select i1 %c, i8 undef, i8 1\n %other = alloca i8, i8 %n"),
        ("division", "%n = zext i1 %c to i8\n %q = udiv i8 1, %n"),
        ("overflow", "%n = zext i1 %c to i8\n %q = add nsw i8 127, %n"),
        ("shift", "%n = sext i1 %c to i8\n %q = lshr i8 1, %n"),
    ] {
        let trial = Trial::new(format!(
            "define internal ptr @dangling() {{\n %slot = alloca i8\n ret ptr %slot\n}}
             define void @f(i1 noundef %c) {{\n %slot = alloca i8\n {code}\n ret void\n}}"
        ));
        assert_eq!(trial.check_verdicts(&mut Tally::default()), Ok(()));
        for verdict in [Verdict::Proved, Verdict::Unreachable, Verdict::Fails] {
            let falsify = |mut all: Vec<Obligation>| {
                all.iter_mut()
                    .filter(|it| it.verdict == Verdict::Unknown)
                    .for_each(|it| it.verdict = verdict);
                all
            };
            let outcome = trial.check_obligations(falsify, &mut Tally::default());
            assert_eq!(outcome.map_err(|violation| violation.kind), Err(kind), "{verdict:?}");
        }
    }
}

#[test]
fn no_module_that_once_got_a_false_verdict_does_now() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("verdicts");
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let mut trial = Trial::new(std::fs::read_to_string(&path).unwrap());
        for bits in 0..8 {
            (trial.seed, trial.is_deep, trial.runs) = (bits & 3, bits & 4 != 0, 24);
            if let Err(violation) = trial.check_verdicts(&mut Tally::default()) {
                panic!("{}: {violation}", path.display());
            }
        }
    }
}

#[test]
fn a_replaced_function_acts_the_same_once_optnone_is_lifted() {
    let mut trial = Trial::new(
        "define i64 @export0(ptr %p) {
           %amount = call i8 @f1(ptr %p, i8 2)
           shl i8 %amount, %amount
           ret i64 0
         }
         define weak i8 @f1(ptr %p, i8 %x) noinline optnone {
           ret i8 %x
         }"
        .to_owned(),
    );
    (trial.seed, trial.runs) = (99, 16);
    trial.check_verdicts(&mut Tally::default()).unwrap();
}
