//! Runs other programs: for their output, or for what they cost.

use std::ffi::OsStr;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Makes a command from a program and arguments of mixed types.
macro_rules! command {
    ($program:expr $(, $argument:expr)+ $(,)?) => {{
        let mut command = std::process::Command::new($program);
        command$(.arg($argument))+;
        command
    }};
}
pub(crate) use command;

/// The status with which `timeout` says that time ran out.
pub const TIMED_OUT: i32 = 124;

pub trait Run {
    /// Runs to the end. Any status but 0 is an error, which quotes the command's own.
    fn succeed(&mut self) -> Result<Output>;
    /// As [`succeed`](Self::succeed), for the standard output.
    fn text(&mut self) -> Result<String>;
    /// The same command as the last arguments of `wrapper`.
    fn inside(&self, wrapper: Command) -> Command;
    /// The same command, which is ended after so many seconds.
    fn within(&self, seconds: u32) -> Command;
    /// Runs to the end, whatever the status.
    fn measure(&self) -> Result<Measured>;
}

/// What a run took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub seconds: f64,
    pub mebibytes: f64,
}

pub struct Measured {
    /// The exit status, or 128 plus the signal that ended it.
    pub status: i32,
    pub cost: Cost,
    pub errors: String,
}

impl Run for Command {
    fn succeed(&mut self) -> Result<Output> {
        let output = self.output().with_context(|| format!("cannot start {self:?}"))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{self:?} ended with {}\n{errors}", output.status);
        Ok(output)
    }

    fn text(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.succeed()?.stdout).into_owned())
    }

    fn inside(&self, mut wrapper: Command) -> Command {
        wrapper.arg(self.get_program()).args(self.get_args());
        wrapper.envs(self.get_envs().filter_map(|(name, value)| Some((name, value?))));
        if let Some(folder) = self.get_current_dir() {
            wrapper.current_dir(folder);
        }
        wrapper
    }

    fn within(&self, seconds: u32) -> Command {
        self.inside(command!("timeout", "--kill-after=2", seconds.to_string()))
    }

    fn measure(&self) -> Result<Measured> {
        // A direct child's peak memory would start at that of this process.
        let report = NamedTempFile::new()?;
        let path: &OsStr = report.path().as_ref();
        let mut timed = self.inside(command!("time", "--quiet", "--format=%M", "--output", path));
        let start = Instant::now();
        let output = timed.stdout(Stdio::null()).output().context("cannot start GNU time")?;
        let seconds = start.elapsed().as_secs_f64();
        let kibibytes: f64 = std::fs::read_to_string(path)?.trim().parse()?;
        Ok(Measured {
            status: output.status.code().context("GNU time was killed")?,
            cost: Cost { seconds, mebibytes: kibibytes / 1024.0 },
            errors: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }
}

/// Prints each failure, and fails if there is one or if nothing was checked.
pub fn tally(what: &str, results: Vec<Result<()>>) -> Result<()> {
    let total = results.len();
    let failures: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    failures.iter().for_each(|failure| eprintln!("{failure:#}"));
    ensure!(total > 0, "no {what} were run");
    ensure!(failures.is_empty(), "{} of {total} {what} fail", failures.len());
    println!("all {total} {what} pass");
    Ok(())
}
