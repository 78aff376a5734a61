//! Times Tarski and LLVM's passes as whole processes, bitcode to bitcode, on the same libLLVM.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::process::{Measured, Run, command};
use crate::project::Project;

const TIME_LIMIT: u32 = 300;

#[derive(Clone, Copy)]
pub enum Tool {
    /// `opt-22` with these passes.
    Passes(&'static str),
    /// `tarski opt` with these options.
    Tarski(&'static [&'static str]),
}

/// Only reads, verifies and writes.
pub const FLOOR: Tool = Tool::Passes("no-op-module");

/// A tool's fastest run, or how it failed.
pub type Outcome = Result<Measured>;

pub struct Timer {
    tarski: PathBuf,
    library: String,
    runs: u32,
}

impl Timer {
    pub fn new(project: &Project, runs: u32) -> Result<Self> {
        let libraries = command!("sh", "-c", r#"ldd "$(command -v opt-22)""#).text()?;
        let library = (libraries.split_whitespace())
            .find(|word| word.starts_with('/') && word.contains("libLLVM"))
            .context("opt-22 does not use a shared libLLVM")?;
        Ok(Self { tarski: project.tarski()?, library: library.to_owned(), runs })
    }

    /// Runs the tools in turn, so that all meet the same noise. Each leaves its [`output`] in `folder`.
    pub fn race<const N: usize>(
        &self,
        tools: [Tool; N],
        input: &Path,
        folder: &Path,
    ) -> [Outcome; N] {
        let run = |index| self.run(tools[index], input, &output(folder, index));
        let mut best = std::array::from_fn(run);
        for _ in 1..self.runs {
            for (index, best) in best.iter_mut().enumerate() {
                let Ok(before) = best else { continue };
                match run(index) {
                    Ok(next) if next.cost.seconds >= before.cost.seconds => {}
                    next => *best = next,
                }
            }
        }
        best
    }

    fn run(&self, tool: Tool, input: &Path, output: &Path) -> Outcome {
        let mut command = match tool {
            Tool::Passes(passes) => command!("opt-22", format!("-passes={passes}")),
            Tool::Tarski(options) => {
                let mut tarski = command!(&self.tarski, "opt");
                tarski.args(options).env("TARSKI_LIBLLVM", &self.library);
                tarski
            }
        };
        if output.exists() {
            std::fs::remove_file(output)?;
        }
        let run = command.arg(input).arg("-o").arg(output).within(TIME_LIMIT).measure()?;
        if run.status != 0 || !output.exists() {
            return Err(anyhow!("{command:?} failed with status {}\n{}", run.status, run.errors));
        }
        Ok(run)
    }
}

/// Where the tool with this index in a race writes.
pub fn output(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("{index}.bc"))
}
