//! Runs the command, from the root of the repository.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const DEMO: &str = "examples/demo.ll";

/// A path from the root of the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

pub fn fixture(name: &str) -> String {
    format!("cli/tests/fixtures/{name}")
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tarski"));
    command
        .args(arguments)
        .current_dir(path(""))
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_with(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    // A command that fails early never reads it.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// Standard output and standard error of a run that must succeed.
#[track_caller]
pub fn succeeds(arguments: &[&str]) -> (String, String) {
    let Output { status, stdout, stderr } = run_with(arguments, b"");
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(status.success(), "{arguments:?}: {stderr}");
    (String::from_utf8(stdout).unwrap(), stderr)
}

#[track_caller]
pub fn stdout(arguments: &[&str]) -> String {
    succeeds(arguments).0
}

/// The message of a run that must end with status 1, and print nothing else.
#[track_caller]
pub fn fails(arguments: &[&str], input: &[u8]) -> String {
    let Output { status, stdout, stderr } = run_with(arguments, input);
    let stderr = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), &*stdout), (Some(1), &[][..]), "{arguments:?}: {stderr}");
    stderr[stderr.find("error: ").expect("there is a message")..].to_owned()
}
