//! The wrapper through which Cargo runs rustc.

use std::env;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use serde::{Deserialize, Serialize};

use super::building::Linker;
use super::rustc::Invocation;
use super::units::Recorder;
use crate::command::failure::{Failure, Result};
use crate::command::process;

/// The word after which `cargo tarski` acts as the wrapper.
pub const NAME: &str = "rustc-wrapper";
const TASK: &str = "TARSKI_CARGO_TASK";
/// A crate that depends on this variable is compiled again when the task changes.
const STAMP: &str = "TARSKI_CARGO_STAMP";
/// The user's own wrapper, such as sccache.
const OUTER: &str = "TARSKI_CARGO_WRAPPER";

#[derive(Hash, Serialize, Deserialize)]
pub enum Task {
    Link(Linker),
    Record(Recorder),
}

impl Task {
    /// Makes Cargo hand this task to the wrapper.
    pub fn install(&self, cargo: &mut Command, folder: &Path) -> Result {
        let script = folder.join(NAME);
        process::write_script(&script, &[process::own_path()?, super::NAME.into(), NAME.into()])?;
        let task = serde_json::to_string(self).map_err(|cause| {
            Failure::new(format!("cannot pass the options on: {cause}"), "use paths that are UTF-8")
        })?;
        let mut stamp = DefaultHasher::new();
        self.hash(&mut stamp);
        // A program that `cargo tarski run` starts may run it again.
        if env::var_os(TASK).is_none() {
            cargo.env(OUTER, env::var_os("RUSTC_WRAPPER").unwrap_or_default());
        }
        cargo.env("RUSTC_WRAPPER", script).env(TASK, task).env(STAMP, stamp.finish().to_string());
        Ok(())
    }
}

/// Runs `words`, which start with rustc.
pub fn run(words: &[OsString]) -> Result<ExitCode> {
    let task = env::var(TASK).ok().and_then(|task| serde_json::from_str::<Task>(&task).ok());
    let (Some(task), Some((program, arguments))) = (task, words.split_first()) else {
        return Err(Failure::new(
            format!("`{NAME}` is only for Cargo to call"),
            "see `cargo tarski --help`",
        ));
    };
    let mut rustc = Command::new(program);
    rustc.args(arguments);
    let outer = env::var_os(OUTER).filter(|it| !it.is_empty()).map(|outer| {
        let mut outer = Command::new(outer);
        outer.args(words);
        outer
    });
    let invocation = Invocation::new(arguments);
    // Build scripts try out code through the wrapper too, and lack this variable.
    let Some((folder, stem)) =
        invocation.stem().filter(|_| env::var_os("CARGO_CRATE_NAME").is_some())
    else {
        return process::hand_over(&mut outer.unwrap_or(rustc));
    };
    let changed = match &task {
        Task::Link(linker) => linker.compile(&mut rustc, &invocation, &folder)?,
        Task::Record(recorder) => recorder.compile(&mut rustc, &invocation, &folder, &stem)?,
    };
    // Cargo caps the lints of all but local packages, which may yet join the workspace.
    let depends =
        changed.is_some() || matches!(task, Task::Record(_)) && !invocation.has("--cap-lints");
    let status = changed.map_or_else(|| process::status(&mut outer.unwrap_or(rustc)), Ok)?;
    if depends && status == ExitCode::SUCCESS {
        depend_on_stamp(folder.join(format!("{stem}.d")))?;
    }
    Ok(status)
}

/// Adds the line by which rustc tells Cargo of an `env!`.
fn depend_on_stamp(path: PathBuf) -> Result {
    let line = format!("\n# env-dep:{STAMP}={}\n", env::var(STAMP).unwrap_or_default());
    process::write(&path, &[process::read(&path)?, line.into_bytes()].concat())
}
