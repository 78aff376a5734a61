//! Rewrites each module in `tests/cases`, and matches the result against its `CHECK` lines.
//!
//! Those in `prove`, `relations` and `heap` say what must be deduced, and those in `traps` what must not.
//! Those in `llvm23` are about what that version changed.

use std::fs;

use tarski::{Analysis, Module};

use crate::command::path;
use crate::filecheck::filecheck;

/// Adds the options of a `; FLAGS:` line.
fn with_flags(mut analysis: Analysis, case: &str) -> Analysis {
    let lines = case.lines().filter_map(|line| line.strip_prefix("; FLAGS:"));
    let mut words = lines.flat_map(str::split_whitespace);
    while let Some(flag) = words.next() {
        let mut number = || words.next().and_then(|word| word.parse().ok()).expect("a number");
        analysis = match flag {
            "--context" => analysis.context(number()),
            "--deep" => analysis.deep(),
            "--max-values" => analysis.max_values(number()),
            "--whole-program" => analysis.whole_program([""; 0]),
            "--export" => analysis.whole_program(words.next().expect("names").split(',')),
            _ => panic!("cases cannot use {flag}"),
        };
    }
    analysis
}

fn check(case: &str, analysis: &Analysis) -> Result<(), Box<dyn std::error::Error>> {
    let mut module = Module::parse("case", case.as_bytes())?;
    tarski::optimize(&mut module, &with_flags(analysis.clone().check(true), case))?;
    let text = String::from_utf8_lossy(&module.to_text()).into_owned();
    let is_header =
        |line: &&str| line.starts_with("; ModuleID") || line.starts_with("source_filename");
    let text: String = text.split_inclusive('\n').filter(|line| !is_header(line)).collect();
    Ok(filecheck(case, &text).map_err(|failure| format!("{failure}\n{text}"))?)
}

/// The `.ll` files of a folder of cases, with their names.
pub fn cases(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(path("cli/tests/cases").join(folder)).unwrap();
    let mut cases: Vec<_> = (entries.map(|entry| entry.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|extension| extension == "ll"))
        .map(|path| {
            (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
        })
        .collect();
    assert!(!cases.is_empty());
    cases.sort();
    cases
}

pub fn check_all(folder: &str, analysis: Analysis) {
    let failures: Vec<_> = (cases(folder).iter())
        .filter_map(|(name, case)| {
            Some(format!("FAILED {name}: {}", check(case, &analysis).err()?))
        })
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn proofs() {
    check_all("prove", Analysis::standard());
}

#[test]
fn unrelated_code_changes_nothing() {
    let padding = format!(
        "define void @padding(ptr %code) {{\n{}ret void }}",
        "call void %code()\n".repeat(3000)
    );
    for (name, case) in cases("prove") {
        let facts = |text: &str| {
            let program = Module::parse("case", text.as_bytes()).unwrap().lower();
            let padding = program.function_named("padding");
            let mut facts =
                with_flags(Analysis::standard(), &case).run(program.into()).unwrap().facts();
            facts.retain(|fact| fact.position.scope() != padding);
            facts
        };
        assert_eq!(facts(&case), facts(&format!("{case}\n{padding}")), "{name}");
    }
}

#[test]
fn traps() {
    check_all("traps", Analysis::standard());
}

#[test]
fn relations() {
    check_all("relations", Analysis::standard());
    check_all("traps", Analysis::standard().deep());
}

#[test]
fn heap() {
    check_all("heap", Analysis::standard());
}

#[test]
#[ignore = "needs libLLVM 23"]
fn llvm23() {
    check_all("llvm23", Analysis::standard());
    check_all("llvm23", Analysis::standard().deep());
}

#[test]
fn traps_under_contexts() {
    check_all("traps", Analysis::standard().context(2));
}

#[test]
fn proofs_fail_with_no_deductions() {
    for (name, case) in cases("prove") {
        let failure = check(&case, &Analysis::standard().only(["nosync"])).expect_err(&name);
        assert!(failure.to_string().starts_with("failed"), "{name}: {failure}");
    }
}

#[test]
fn no_case_lies_outside_the_folders() {
    let entries = fs::read_dir(path("cli/tests/cases")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["check", "heap", "llvm23", "prove", "relations", "traps"]);
}
