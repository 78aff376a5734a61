//! Puts an installed Tarski into builds, as a user would.

mod links;
pub mod ninja;
mod recipes;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tempfile::TempDir;

use crate::process::{Run, command, tally};
use crate::project::root;

/// `tarski` has `cargo-tarski` beside it.
pub fn run(tarski: &Path) -> Result<()> {
    type Scenario = fn(&Shell) -> Result<()>;
    let scenarios: [(&str, Scenario); 7] = [
        ("examples/builds/cargo", recipes::cargo),
        ("examples/builds/c", recipes::make),
        ("examples/builds/c", recipes::cmake),
        ("examples/builds/c", recipes::meson),
        ("examples/builds/c", recipes::database),
        ("corpus/links", links::resolve_as_without_tarski),
        ("corpus/links", links::fail_with_a_cause),
    ];
    let run = |&(folder, scenario): &(&str, Scenario)| {
        scenario(&Shell::in_copy_of(&root().join(folder), tarski)?).context(folder.to_owned())
    };
    tally("builds", scenarios.par_iter().map(run).collect())
}

/// A user's shell, in a folder with a space in its name. Tarski and LLVM 22 are on its path.
struct Shell {
    folder: PathBuf,
    path: OsString,
    _parent: TempDir,
}

impl Shell {
    fn in_copy_of(project: &Path, tarski: &Path) -> Result<Self> {
        let parent = tempfile::tempdir()?;
        let folder = parent.path().join("my project");
        command!("cp", "-R", project, &folder).succeed()?;
        let llvm = command!("llvm-config-22", "--bindir").text()?;
        let first = [tarski.parent().context("a binary has a folder")?, llvm.trim_end().as_ref()];
        let rest = env::var_os("PATH").unwrap_or_default();
        let path =
            env::join_paths(first.map(Into::into).into_iter().chain(env::split_paths(&rest)))?;
        Ok(Self { folder, path, _parent: parent })
    }

    fn command(&self, script: &str) -> Command {
        let mut bash = command!("bash", "-euo", "pipefail", "-c", script);
        bash.current_dir(&self.folder).env("PATH", &self.path);
        bash.env_remove("CARGO_TARGET_DIR").env_remove("LD_LIBRARY_PATH");
        bash
    }

    /// What a script prints to both streams. It must end with `status`.
    fn ends_with(&self, status: i32, script: &str) -> Result<String> {
        let output = self.command(&format!("exec 2>&1\n{script}")).output()?;
        let printed = String::from_utf8_lossy(&output.stdout).into_owned();
        ensure!(
            output.status.code() == Some(status),
            "`{script}` ends with {}:\n{printed}",
            output.status
        );
        Ok(printed)
    }

    fn run(&self, script: &str) -> Result<String> {
        self.ends_with(0, script)
    }

    fn has_text(&self, file: &str, text: &str) -> Result<bool> {
        let bytes = fs::read(self.folder.join(file)).with_context(|| file.to_owned())?;
        Ok(bytes.windows(text.len()).any(|window| window == text.as_bytes()))
    }
}

/// The first block of shell under a heading of the manual.
fn documented(heading: &str) -> Result<&'static str> {
    let manual = include_str!("../../../docs/builds.md");
    let block = || {
        manual.split_once(&format!("# {heading}\n"))?.1.split_once("```sh\n")?.1.split("```").next()
    };
    block().with_context(|| format!("the manual has no commands under `{heading}`"))
}

fn expect(printed: &str, parts: &[&str]) -> Result<()> {
    match parts.iter().find(|part| !printed.contains(**part)) {
        Some(part) => bail!("`{part}` is missing from:\n{printed}"),
        None => Ok(()),
    }
}
