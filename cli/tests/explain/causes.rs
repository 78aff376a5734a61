//! Each sort of cause is found, at the right place and with the right remedy.

use tarski::Analysis;

use crate::{CAUSES, analyze_text};

/// A position and kind; the cause and where it is; and a part of the remedy.
#[rustfmt::skip]
const LOST: &[(&str, &str, &str, &str, &str)] = &[
    ("declared", "nounwind", "declaration", "foreign", "--assume"),
    ("declared:return", "range", "declaration", "foreign", "--assume"),
    ("foreign:arg#0", "captures", "declaration", "foreign", "--assume"),
    ("replaceable:return", "constant", "replaceable", "weak", "--whole-program"),
    ("unanalyzed", "memory", "unanalyzed", "skipped", "--prepare"),
    ("loads:far", "range", "load", "loads:%far", ""),
    ("loads:shared", "values", "exported", "loads:%shared", "--whole-program"),
    ("loads:escaped", "known-bits", "escape", "loads:%escaped", ""),
    ("loads:return", "congruence", "exported", "loads", "--whole-program"),
    ("fills:return", "range", "load", "fills:%byte", ""),
    ("indirect", "nosync", "indirect-call", "indirect:%r", ""),
    ("indirect:r", "targets", "exported", "indirect", "--whole-program"),
    ("unmodelled:return", "range", "unmodelled", "unmodelled:%r", ""),
    ("twice:return", "constant", "merge", "twice:%x", "--context"),
    ("twice:x", "values", "limit", "twice:%x", "--max-values"),
    ("twice", "liveness", "exported", "callers", "--whole-program"),
    ("counts:return", "range", "widening", "counts:%i", ""),
    ("counts", "willreturn", "instruction", "counts:%i", ""),
    ("pong:m", "range", "widening", "pong:%m", ""),
    ("serve:ball", "captures", "instruction", "pong:#1", ""),
    ("ping:p", "nonnull", "exported", "serve", "--whole-program"),
    ("ping", "norecurse", "instruction", "ping:#2", ""),
    ("dies:sum", "noundef", "instruction", "dies:%sum", ""),
    ("dies:scaled", "nofpclass", "exported", "dies", "--whole-program"),
    ("dies:block", "heap-to-stack", "instruction", "dies:%block", ""),
];

#[test]
fn chains_end_where_the_fact_was_lost() {
    for rounds in [0, 3] {
        let mut analyzed = analyze_text(CAUSES, &Analysis::standard().max_values(2).rounds(rounds));
        for &(position, kind, cause, end, remedy) in LOST {
            let why = analyzed.why(position, kind).unwrap();
            let last = why.chain.last().map(|line| line.position.as_str());
            assert_eq!(
                (why.holds, why.cause, last),
                (false, Some(cause), Some(end)),
                "{position} {kind}: {why}"
            );
            assert_eq!(why.remedy.is_some(), !remedy.is_empty(), "{position} {kind}: {why}");
            assert!(why.remedy.unwrap_or_default().contains(remedy));
        }
    }
}

#[test]
fn dead_code_rests_on_what_stops_control() {
    let mut analyzed = analyze_text(CAUSES, &Analysis::standard());
    let mut first = |position, kind| {
        let why = analyzed.why(position, kind).unwrap();
        assert!(why.holds, "{why}");
        why.support[0].text.clone()
    };
    assert_eq!(first("dies:late", "liveness"), "the call to abort never returns");
    assert_eq!(first("dies:late", "range"), "the call to abort never returns");
    assert_eq!(first("dies:quotient", "undefined-behaviour"), "it is division by zero");
}

#[test]
fn a_spent_budget_is_a_cause() {
    let mut analyzed = analyze_text(CAUSES, &Analysis::standard().budget(1));
    for (position, kind) in [("twice:return", "range"), ("twice", "nounwind")] {
        let why = analyzed.why(position, kind).unwrap();
        assert_eq!(why.cause, Some("stopped"), "{why}");
        assert!(why.remedy.unwrap().contains("--budget"));
    }
}

#[test]
fn a_context_keeps_the_other_callers_out() {
    let mut analyzed = analyze_text(CAUSES, &Analysis::standard().context(1));
    let why = analyzed.why("twice:x@callers:#1", "constant").unwrap();
    let support: Vec<_> = why.support.iter().map(|line| line.text.as_str()).collect();
    assert_eq!((why.verdict.as_str(), support), ("`%x` is 5", vec!["callers passes 5 as `%x`"]));
}

#[test]
fn blockers_count_each_failure_once() {
    let solution = analyze_text(CAUSES, &Analysis::standard()).solution;
    let blockers = solution.blockers().unwrap();
    let failures = solution.program().functions().map(|it| solution.failures(it).unwrap().len());
    assert_eq!(blockers.iter().map(|it| it.count()).sum::<usize>(), failures.sum::<usize>());
    assert!(blockers.is_sorted_by_key(|it| std::cmp::Reverse(it.count())));
}
