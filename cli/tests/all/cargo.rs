//! `cargo tarski`, on a copy of the example workspace. `cargo xtask builds` tests what links.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::command::{fails, path};

struct Workspace {
    folder: PathBuf,
    _parent: TempDir,
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
    } else if !from.ends_with("target") {
        fs::create_dir(to).unwrap();
        fs::read_dir(from)
            .unwrap()
            .map(Result::unwrap)
            .for_each(|it| copy(&it.path(), &to.join(it.file_name())));
    }
}

impl Workspace {
    fn new() -> Self {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("my project");
        copy(&path("examples/builds/cargo"), &folder);
        Self { folder, _parent: parent }
    }

    fn write(&self, file: &str, text: &str) {
        let file = self.folder.join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-tarski"));
        command.arg("tarski").args(line.split(' ')).current_dir(&self.folder);
        command
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CLICOLOR_FORCE")
            .env("CARGO_TERM_COLOR", "never");
        command
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> String {
        ends_with(&mut self.command(line), status)
    }
}

/// All that a command prints.
#[track_caller]
fn ends_with(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
fn assert_has(printed: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(printed.contains(part), "no `{part}` in:\n{printed}"));
}

#[test]
fn each_program_of_a_workspace_is_checked_with_its_libraries() {
    let workspace = Workspace::new();
    let printed = workspace.run("check", 3);
    assert_has(
        &printed,
        &["Analysing bin faulty", "Analysing bin sum", "sum / count", "faulty.rs:5"],
    );
    // This panic is raised inside `std`.
    assert_has(&printed, &["panic (expect) is reached", "--> app/src/bin/faulty.rs:6"]);
    assert!(!printed.contains("Analysing lib"), "{printed}");
    assert_eq!(
        fs::read_dir(workspace.folder.join("target")).unwrap().count(),
        1,
        "it keeps to its own folder"
    );

    assert!(!workspace.run("check --bin sum", 0).contains("Compiling"));
    assert_has(&workspace.run("check --format sarif", 1), &["the build has 2", "--bin"]);
    assert_has(
        &workspace.run("check --bin faulty --format=sarif", 3),
        &["\"ruleId\":\"assertion\""],
    );
    // A library may get any arguments, in its inline functions too.
    assert_has(
        &workspace.run("check -p ring --deny unknown", 3),
        &["panic (division) may be reached"],
    );

    workspace.write(
        "app/src/bin/faulty.rs",
        "fn main() { let list = vec![1]; ring::mean(list[list.len() - 1], 1); }",
    );
    workspace.run("check --bin faulty", 0);
    workspace.write("app/src/bin/faulty.rs", "fn main() { mistake }");
    assert_has(&workspace.run("check", 101), &["cannot find value `mistake`"]);
}

#[test]
fn facts_are_shown_for_the_users_crates_unless_a_filter_says_otherwise() {
    let workspace = Workspace::new();
    let printed = workspace.run("analyze --bin sum --target-dir out", 0);
    assert_has(&printed, &["\nring::Ring::push  ring/src/lib.rs"]);
    assert!(!printed.contains("\ncore::"), "{printed}");
    assert_has(
        &workspace.run("analyze --bin sum --target-dir out --function core::*", 0),
        &["\ncore::"],
    );
    let mut remapped = workspace.command("analyze --lib --target-dir out");
    let flag = format!("--remap-path-prefix={}=/elsewhere", workspace.folder.display());
    assert_has(&ends_with(remapped.env("CARGO_ENCODED_RUSTFLAGS", flag), 0), &["\nring::mean"]);
    workspace.run("report --lib --check --target-dir out", 0);
    assert!(workspace.folder.join("out/tarski/report/ring.lib.html").is_file());
    assert!(!workspace.folder.join("target").exists());
}

#[test]
fn a_whole_program_has_all_the_callers_of_the_users_code() {
    let workspace = Workspace::new();
    // `outer` is no member, and calls one. So does C, by name. The build script and the macro are no programs.
    workspace.write(
        "Cargo.toml",
        "[workspace]\nresolver = '3'\nmembers = ['app', 'ring', 'macros']\nexclude = ['outer']",
    );
    let manifest = |name, rest| format!("[package]\nname = '{name}'\nedition = '2024'\n{rest}");
    let ring = "[dependencies]\nring.path = '../ring'\n";
    workspace.write("outer/Cargo.toml", &manifest("outer", ring.to_owned()));
    workspace.write(
        "macros/Cargo.toml",
        &manifest("macros", format!("[lib]\nproc-macro = true\n{ring}")),
    );
    workspace.write("macros/src/lib.rs", "");
    workspace.write(
        "app/Cargo.toml",
        &manifest("app", format!("{ring}outer.path = '../outer'\nmacros.path = '../macros'")),
    );
    workspace.write("app/build.rs", "fn main() {}");
    workspace.write("ring/src/lib.rs", "pub fn share(by: u32) -> u32 {\n 9 / by }\n#[unsafe(no_mangle)] pub fn named(by: u32) -> u32 {\n 8 / by }");
    workspace.write("outer/src/lib.rs", "pub fn run() { ring::share(0); }");
    workspace.write("app/src/bin/sum.rs", "fn main() { ring::named(1); outer::run() }");
    fs::remove_file(workspace.folder.join("app/src/bin/faulty.rs")).unwrap();

    let printed = workspace.run("check --unknown", 3);
    assert_eq!(printed.matches("Analysing").count(), 1, "{printed}");
    assert_has(
        &printed,
        &["is reached\n --> ring/src/lib.rs:2", "may be reached\n --> ring/src/lib.rs:4"],
    );
}

#[cfg(unix)]
#[test]
fn a_toolchain_with_another_llvm_is_named() {
    let workspace = Workspace::new();
    let with_llvm = |version: u32, line: &str| {
        let script = format!(
            "#!/bin/sh\nrustc \"$@\" | sed 's/^LLVM version.*/LLVM version: {version}.0.1/'"
        );
        // A child writes it, since a file that any process has open for writing cannot be run.
        let write = "printf %s \"$0\" > rustc-fake && chmod +x rustc-fake";
        ends_with(
            Command::new("sh").args(["-c", write, &script]).current_dir(&workspace.folder),
            0,
        );
        ends_with(workspace.command(line).env("RUSTC", workspace.folder.join("rustc-fake")), 1)
    };
    assert_has(
        &with_llvm(99, "check"),
        &["uses LLVM 99, and Tarski reads up to", "rustup toolchain install"],
    );
    assert_has(&with_llvm(19, "build"), &["uses LLVM 19, which cannot read what Tarski writes"]);
}

#[test]
fn mistakes_are_explained() {
    let workspace = Workspace::new();
    assert_has(&workspace.run("chekc", 2), &["similar subcommand", "check"]);
    assert_has(&workspace.run("check --context many", 2), &["invalid value 'many'"]);
    assert_has(&workspace.run("check --bin none", 101), &["no bin target named `none`"]);
    assert_has(
        &workspace.run("check --manifest-path none/Cargo.toml", 1),
        &["does not exist", "help: "],
    );
    for project in ["Cargo.toml", "."] {
        assert_has(&fails(&["analyze", project], b""), &["is a Cargo project", "cargo tarski"]);
    }
}
