//! What the commands print for the C, C++ and Rust examples, and for names that look like syntax.

use std::process::Command;

use crate::root;

fn tarski(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_tarski"))
        .args(arguments)
        .current_dir(root())
        .output()
        .unwrap();
    let is_done = output.status.success();
    assert!(is_done || output.status.code() == Some(1), "{output:?}");
    (is_done, String::from_utf8(if is_done { output.stdout } else { output.stderr }).unwrap())
}

/// Each command line and its output, without the note on -O0.
fn session(lines: &[&str], succeeds: bool) -> String {
    let run = |line: &&str| {
        let (is_done, text) = tarski(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(is_done, succeeds, "{line}: {text}");
        let text: String =
            text.split_inclusive('\n').filter(|it| !it.starts_with("note:")).collect();
        format!("$ tarski {line}\n{text}\n")
    };
    lines.iter().map(run).collect()
}

#[test]
fn c() {
    let lines = [
        "why examples/demo.ll entry:keep captures",
        "why examples/demo.ll entry:table captures",
        "why examples/demo.ll entry:table access",
        "why examples/demo.ll entry:off range",
        "why examples/demo.ll entry:return range",
        "why examples/demo.ll clamp:low constant",
        "why examples/demo.ll complain liveness",
        "why examples/demo.ll entry nounwind",
        "why examples/demo.ll relay memory",
        "why examples/demo.ll sum:items nonnull",
        "why examples/demo.ll sum:items noalias",
        "why examples/demo.ll stash:q captures --format json",
        "why examples/demo.ll --blockers --top 3",
        "graph examples/demo.ll --for entry:keep --kind captures",
        "graph examples/demo.ll --for stash --kind mustprogress --depth 1 --format json",
    ];
    insta::assert_snapshot!(session(&lines, true));
}

#[test]
fn cpp() {
    let lines = [
        "why examples/shapes.ll index nounwind",
        "why examples/shapes.ll index:cell range",
        "why examples/shapes.ll index:row range",
        "graph examples/shapes.ll --for index:row --depth 3",
    ];
    insta::assert_snapshot!(session(&lines, true));
}

#[test]
fn rust() {
    let lines = [
        "why examples/digits.ll nibble:return range",
        "why examples/digits.ll digit:return range",
        "why examples/digits.ll digit nounwind",
        "graph examples/digits.ll --for digit --kind willreturn",
    ];
    insta::assert_snapshot!(session(&lines, true));
}

#[test]
fn a_fact_that_needs_an_assumption_says_so() {
    let why = |function| {
        let assume = "--assume=cli/tests/explain/assumed.ll";
        tarski(&["why", "cli/tests/explain/causes.ll", function, "nounwind", assume]).1
    };
    assert!(why("declared").ends_with("would not be found without the assumptions\n"));
    assert!(why("twice").starts_with("twice has `nounwind`") && !why("twice").contains("assum"));
}

#[test]
fn mistakes() {
    let lines = [
        "why examples/demo.ll entri:keep captures",
        "why examples/demo.ll entry:kept captures",
        "why examples/demo.ll entry:keep capture",
        "why examples/demo.ll entry:keep zzz",
        "why examples/demo.ll entry:keep range",
        "why examples/demo.ll @saved range",
        "graph examples/demo.ll --for entry --kind nounwnd",
    ];
    insta::assert_snapshot!(session(&lines, false));
}

#[test]
fn names_stay_text() {
    let input = "cli/page/names.ll";
    let lines = [
        &*format!("why {input} main nosync"),
        &*format!("why {input} --blockers --top 1"),
        &*format!("graph {input} --for main --kind nosync"),
        &*format!("graph {input} --for main --kind nosync --format json"),
    ];
    let text = session(&lines, true);
    assert!(!text.contains(['\x1b', '\u{202e}']));
    insta::assert_snapshot!(text);
    let (is_done, page) = tarski(&["report", input, "-o", "-"]);
    assert!(is_done && page.starts_with("<!doctype html>") && !page.contains("<b>"));
}

#[test]
fn a_source_that_was_edited_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let (module, source) = (folder.path().join("demo.ll"), folder.path().join("demo.c"));
    std::fs::copy(root().join("examples/demo.ll"), &module).unwrap();
    let warns = |start: &str| {
        let text = std::fs::read_to_string(root().join("examples/demo.c")).unwrap();
        std::fs::write(&source, start.to_owned() + &text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tarski"));
        let output = command.arg("report").arg(&module).args(["-o", "-"]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap().contains("warning: demo.c is not the file")
    };
    assert!(!warns("") && warns("\n"));
}

#[test]
fn the_page_is_the_same_for_any_number_of_threads() {
    let page = |threads| tarski(&["report", "examples/demo.ll", "-o", "-", "--threads", threads]);
    assert!(page("1").0 && page("1") == page("3"));
    let checked = |threads| {
        tarski(&["report", "examples/demo.ll", "--check", "-o", "-", "--threads", threads])
    };
    assert!(checked("1").0 && checked("1") == checked("3") && checked("1") != page("1"));
}
