//! `tarski::main` in a user's crate. Started under the name `digits`, this binary is that crate's.

use std::path::PathBuf;
use std::process::{Command, ExitCode, Output};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use tarski::Analysis;
use tarski::lattice::{Flat, FlatIntDomain, Int};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Digit(u128);

impl FlatIntDomain for Digit {
    const NAME: &'static str = "digit";

    fn of(value: Int) -> Self {
        Self(value.unsigned() % 10)
    }
}

const MODULE: &str = "
    define internal i8 @same(i8 %x) { ret i8 %x }
    define i8 @first() { %r = call i8 @same(i8 13) ret i8 %r }
    define i8 @second() { %r = call i8 @same(i8 23) ret i8 %r }";

fn main() -> ExitCode {
    if env::current_exe().unwrap().file_stem().is_some_and(|name| name == "digits") {
        return tarski::main(Analysis::standard().with_values::<Flat<Digit>>().context(1));
    }
    let tests: &[(_, fn(&User))] = &[
        ("every_subcommand_has_the_users_domain", every_subcommand_has_the_users_domain),
        ("an_option_replaces_only_its_own_setting", an_option_replaces_only_its_own_setting),
        ("compare_is_against_the_built_in_domain", compare_is_against_the_built_in_domain),
        ("help_has_the_users_name", help_has_the_users_name),
        #[cfg(unix)]
        ("corrupt_bitcode_is_guarded_against", corrupt_bitcode_is_guarded_against),
    ];
    let trials = tests.iter().map(|&(name, test)| {
        Trial::test(name, move || {
            test(&User::new());
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// A folder with the binary and a module.
struct User(tempfile::TempDir);

impl User {
    fn new() -> Self {
        let user = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::hard_link(env::current_exe().unwrap(), user.binary()).unwrap();
        fs::write(user.0.path().join("in.ll"), MODULE).unwrap();
        user
    }

    fn binary(&self) -> PathBuf {
        self.0.path().join("digits").with_extension(env::consts::EXE_EXTENSION)
    }

    fn run(&self, line: &str) -> Output {
        Command::new(self.binary()).args(line.split(' ')).current_dir(&self.0).output().unwrap()
    }

    #[track_caller]
    fn prints(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

fn every_subcommand_has_the_users_domain(user: &User) {
    for line in ["analyze in.ll", "why in.ll same:return digit"] {
        let text = user.prints(&format!("{line} --only digit"));
        assert!(text.contains("Digit(3)"), "{line}: {text}");
    }
    // A kind that the analysis lacks is an error.
    for line in ["opt -o out", "instrument -o out", "report -o out", "graph --for same"] {
        user.prints(&format!("{line} in.ll --only digit"));
        assert_eq!(user.run(&format!("{line} in.ll --only letter")).status.code(), Some(1));
    }
}

fn an_option_replaces_only_its_own_setting(user: &User) {
    assert!(user.prints("analyze in.ll --max-values 4").contains("when called from"));
    assert!(!user.prints("analyze in.ll --context 0").contains("when called from"));
}

fn compare_is_against_the_built_in_domain(user: &User) {
    let text = user.prints("compare in.ll");
    assert!(text.starts_with("first:  built-in + digit\nsecond: built-in\n"), "{text}");
    assert!(user.prints("compare in.ll --alone").starts_with("first:  digit\nsecond: built-in\n"));
    assert!(!user.prints("analyze in.ll --domains built-in").contains("Digit"));
}

fn help_has_the_users_name(user: &User) {
    for line in ["--help", "why --help", "completions bash"] {
        let text = user.prints(line);
        assert!(text.contains("digits ") && !text.contains("tarski"), "{text}");
    }
    assert!(user.prints("--version").starts_with("digits (tarski "));
}

#[cfg(unix)]
fn corrupt_bitcode_is_guarded_against(user: &User) {
    let text = include_bytes!("../../examples/demo.ll");
    let bitcode = tarski::Module::parse("demo", text).unwrap().to_bitcode();
    let crashes = |step: usize| {
        let mut corrupt = bitcode.clone();
        corrupt[step * 7919 % bitcode.len()] ^= 1 << (step % 8);
        fs::write(user.0.path().join("in.bc"), corrupt).unwrap();
        let output = user.run("analyze in.bc");
        assert!(matches!(output.status.code(), Some(0 | 1)), "step {step}: {output:?}");
        String::from_utf8_lossy(&output.stderr).contains("libLLVM crashed")
    };
    assert!((1..=48).any(crashes), "no corruption reached the guard");
}
