//! Runs the other programs of a build, and writes the scripts by which they call back.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Output};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::command::failure::{Failure, Result};
use crate::llvm;

/// This binary.
pub fn own_path() -> Result<PathBuf> {
    env::current_exe().map_err(|cause| {
        Failure::new(format!("cannot find this binary: {cause}"), "check that /proc is mounted")
    })
}

pub fn cannot_start(command: &Command, cause: io::Error) -> Failure {
    Failure::new(
        format!("cannot run `{}`: {cause}", command.get_program().display()),
        "check that it is installed, and on the PATH",
    )
}

/// Runs a program to its end, and keeps what it prints.
pub fn output(command: &mut Command) -> Result<Output> {
    command.output().map_err(|cause| cannot_start(command, cause))
}

/// Runs a program to its end, and lets it print.
pub fn status(command: &mut Command) -> Result<ExitCode> {
    let status = command.status().map_err(|cause| cannot_start(command, cause))?;
    exit_code(command, status)
}

/// A program that fails has said why, unless a signal ended it.
pub fn exit_code(command: &Command, status: ExitStatus) -> Result<ExitCode> {
    let code = status.code().ok_or_else(|| {
        Failure::new(
            format!("`{}` ended with {status}", command.get_program().display()),
            "it may have run out of memory",
        )
    })?;
    Ok(u8::try_from(code).unwrap_or(1).into())
}

/// Lets a program take this process's place, so that it gets the signals and gives the status.
pub fn hand_over(command: &mut Command) -> Result<ExitCode> {
    #[cfg(unix)]
    {
        let cause = std::os::unix::process::CommandExt::exec(command);
        Err(cannot_start(command, cause))
    }
    #[cfg(not(unix))]
    status(command)
}

/// A new folder in `parent`, which goes when it is dropped.
pub fn scratch_in(parent: &Path) -> Result<TempDir> {
    let made = tempfile::Builder::new().prefix("tarski-").tempdir_in(parent);
    Ok(made.map_err(|cause| llvm::Error::Write { path: parent.to_owned(), cause })?)
}

pub fn scratch() -> Result<TempDir> {
    scratch_in(&env::temp_dir())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(fs::read(path).map_err(|cause| llvm::Error::Read { path: path.to_owned(), cause })?)
}

/// Writes a file whole, and the folders that lead to it.
pub fn write(path: &Path, bytes: &[u8]) -> Result {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|cause| llvm::Error::Write { path: path.to_owned(), cause })?;
    Ok(llvm::write_file(path, bytes)?)
}

/// A shell script that runs `words`, followed by its own arguments.
pub fn write_script(path: &Path, words: &[impl AsRef<OsStr>]) -> Result {
    let words = shlex::bytes::try_join(words.iter().map(|it| it.as_ref().as_encoded_bytes()));
    let words = words.expect("neither a path nor an argument has a zero byte");
    write(path, &[b"#!/bin/sh\nexec ", &*words, b" \"$@\"\n"].concat())?;
    #[cfg(unix)]
    let made = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755));
    #[cfg(not(unix))]
    let made = Err(io::Error::other("builds need a Unix shell"));
    Ok(made.map_err(|cause| llvm::Error::Write { path: path.to_owned(), cause })?)
}

/// A path as another program printed it.
pub fn path_of(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// One word from two, such as an option and its path.
pub fn joined(start: &str, end: impl AsRef<OsStr>) -> std::ffi::OsString {
    [start.as_ref(), end.as_ref()].into_iter().collect()
}
