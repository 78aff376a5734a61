//! Inputs that are broken or strange.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use tempfile::tempdir;

use crate::process::{Run, TIMED_OUT, command, tally};
use crate::project::{Project, keep_on_failure, root};

const SECONDS: u32 = 10;
const MEBIBYTES: u64 = 4096;

/// Checks the input that `make` writes for each seed, and keeps those that fail.
fn check_seeds(
    name: &str,
    count: u64,
    make: impl Fn(u64, &Path) -> Result<()> + Sync,
    check: impl Fn(&Path, &Path) -> Result<()> + Sync,
) -> Result<()> {
    let results = (1..=count).into_par_iter().map(|seed| {
        let (folder, name) = (tempdir()?, format!("{seed}-{name}"));
        let input = folder.path().join(&name);
        make(seed, &input)?;
        keep_on_failure(check(&input, &folder.path().join("out.bc")), &input, &name)
    });
    tally("files", results.collect())
}

pub fn corrupt(project: &Project, count: u64) -> Result<()> {
    let tarski = project.tarski()?;
    // With no folder name in it, a seed gives the same file everywhere.
    let intact = command!("clang-22", "-g", "-O1", "-fdebug-compilation-dir=.", "-emit-llvm", "-c")
        .args(["sample.c", "-o", "-"])
        .current_dir(root().join("xtask/data"))
        .succeed()?
        .stdout;

    // A binary that refuses every file must not pass.
    let folder = tempdir()?;
    fs::write(folder.path().join("in.bc"), &intact)?;
    command!(&tarski, "opt", "in.bc", "-o", "out.bc").current_dir(&folder).succeed()?;

    let make = |seed, input: &Path| {
        let (mut random, mut bytes) = (fastrand::Rng::with_seed(seed), intact.clone());
        bytes[random.usize(..intact.len())] ^= random.u8(1..);
        Ok(fs::write(input, bytes)?)
    };
    check_seeds("corrupt.bc", count, make, |input, output| {
        // Twice the limit lets an excess show, yet spares the machine.
        let guard = command!("prlimit", format!("--data={}", (2 * MEBIBYTES) << 20));
        let run = command!(&tarski, "opt", input, "-o", output)
            .inside(guard)
            .within(SECONDS)
            .measure()?;
        ensure!(run.status != TIMED_OUT, "it takes more than {SECONDS} s");
        ensure!(run.status <= 1, "it ends with status {}\n{}", run.status, run.errors);
        ensure!(!run.errors.contains("the command aborted"), "it aborts\n{}", run.errors);
        ensure!(run.cost.mebibytes <= MEBIBYTES as f64, "it takes {:.0} MiB", run.cost.mebibytes);
        ensure!(output.exists() == (run.status == 0), "its status and its output file disagree");
        ensure!(run.status == 0 || !run.errors.is_empty(), "it fails with no message");
        Ok(())
    })
}

pub fn stress(project: &Project, count: u64) -> Result<()> {
    let tarski = project.tarski()?;
    let make = |seed: u64, input: &Path| {
        let size = 50 << (seed % 5);
        let options = [format!("--seed={seed}"), format!("--size={size}")];
        command!("llvm-stress-22", "-o", input).args(options).succeed().map(drop)
    };
    check_seeds("stress.ll", count, make, |input, output| {
        command!(&tarski, "opt", input, "-o", output).within(SECONDS).succeed()?;
        command!("opt-22", "-passes=verify", "-disable-output", output).succeed()?;
        command!(&tarski, "analyze", input).within(SECONDS).succeed().map(drop)
    })
}
