//! `tarski summarize`

use std::fs::{self, File};
use std::time::SystemTime;

use insta::assert_snapshot;

use crate::command::{fails, fixture, path, run_with, stdout};

#[test]
fn only_final_definitions_are_summarised_and_for_any_caller() {
    let module = fixture("exports.ll");
    assert_snapshot!(stdout(&["summarize", &module]));
    assert!(fails(&["summarize", &module, "--whole-program"], b"").contains("for any caller"));
    assert!(
        fails(&["summarize", &module, "-o", &module], b"").contains("a summary would replace it")
    );
}

#[test]
fn a_summary_informs_a_caller_and_is_written_only_when_it_changes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("summary");
    let name = file.to_str().unwrap();
    let is_written_for = |module: &str| {
        File::options()
            .append(true)
            .create(true)
            .open(&file)
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
        assert!(run_with(&["summarize", "-", "-o", name], module.as_bytes()).status.success());
        file.metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH
    };
    let caller = || {
        let text = b"declare i32 @low(i32) define i32 @f(i32 %x) { %y = call i32 @low(i32 %x) ret i32 %y }";
        let output = run_with(&["analyze", "-", "--assume", name], text);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let module = fs::read_to_string(path(&fixture("exports.ll"))).unwrap();
    assert!(is_written_for(&module));
    assert!(caller().contains("0..=15"));
    assert!(!is_written_for(&module.replace("and i32 %x, 15", "lshr i32 %x, 28")));
    assert!(is_written_for(&module.replace("and i32 %x, 15", "and i32 %x, 7")));
    assert!(caller().contains("0..=7"));
    assert!(is_written_for("@no_function = global i8 0"));
    assert!(!caller().contains("0..="));
}

#[test]
fn the_summary_of_each_case_can_be_read_back() {
    let mut count = 0;
    for folder in ["cli/tests/cases/prove", "cli/tests/cases/traps", "examples"] {
        let files = fs::read_dir(path(folder)).unwrap().map(|it| it.unwrap().path());
        for file in files.filter(|it| it.extension().is_some_and(|it| it == "ll")) {
            let summary = stdout(&["summarize", file.to_str().unwrap()]);
            let assumptions = tarski::Assumptions::parse("summary", summary.as_bytes());
            let assumptions = assumptions.unwrap_or_else(|error| panic!("{file:?}: {error}"));
            // This compares the types with those of the definitions.
            assumptions.apply_for_checking(&mut tarski::load(&file).unwrap().lower()).unwrap();
            count += summary.lines().count() - 1;
        }
    }
    assert!(count > 100, "only {count} functions were summarised");
}

#[test]
fn a_prepared_copy_is_never_summarised() {
    // Preparing makes this return 1 always.
    let module = b"define i32 @f(i1 noundef %set) noinline optnone {
          %slot = alloca i32
          br i1 %set, label %write, label %read
        write:
          store i32 1, ptr %slot
          br label %read
        read:
          %value = load i32, ptr %slot
          ret i32 %value
        }";
    assert!(fails(&["summarize", "-", "--prepare"], module).contains("prepared copy"));
    let output = run_with(&["summarize", "-"], module);
    assert!(!String::from_utf8_lossy(&output.stdout).contains("range"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("output of `tarski opt --prepare`"));
}
