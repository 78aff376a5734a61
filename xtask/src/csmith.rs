//! Runs random C programs before and after a rewrite.
//!
//! The rewritten module goes through `-O2` with no inlining, so that a wrong attribute has its effect.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use tempfile::tempdir;

use crate::process::{Run, command, tally};
use crate::project::{Project, keep_on_failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// The first seed.
    first: u64,
    /// The last seed.
    last: u64,
    /// What Tarski is called with, before `IN.bc -o OUT.bc`.
    #[arg(last = true, default_value = "opt")]
    arguments: Vec<String>,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<()> {
    let tarski = project.tarski()?;
    let results: Vec<_> = ((arguments.first..=arguments.last).par_bridge())
        .map(|seed| {
            compare(&tarski, &arguments.arguments, seed).with_context(|| format!("seed {seed}"))
        })
        .collect();
    let skipped = results.iter().filter(|result| matches!(result, Ok(None))).count();
    println!("{skipped} programs were left out, as they do not finish within a second untouched");
    tally("programs", results.into_iter().filter_map(Result::transpose).collect())
}

/// Gives `None` for a program that has no output to compare with.
fn compare(tarski: &Path, arguments: &[String], seed: u64) -> Result<Option<()>> {
    let folder = tempdir()?;
    let shell =
        |line: &str| command!("timeout", "120").args(line.split(' ')).current_dir(&folder).text();
    shell(&format!("csmith --seed {seed} --no-packed-struct -o p.c"))?;
    shell(
        "clang-22 -w -I/usr/include/csmith -O2 -Xclang -disable-llvm-passes -emit-llvm -c p.c -o p.bc",
    )?;
    shell(
        "opt-22 p.bc -force-attribute=noinline -passes=forceattrs,inferattrs,function(sroa,early-cse,simplifycfg) -o in.bc",
    )?;
    shell("clang-22 -w -O2 in.bc -o before")?;
    let Ok(expected) = shell("timeout 1 ./before") else { return Ok(None) };

    let check = || {
        let mut rewrite = command!("timeout", "60", tarski);
        rewrite.args(arguments).args(["in.bc", "-o", "out.bc"]).current_dir(&folder).succeed()?;
        shell("clang-22 -w -O2 out.bc -o after")?;
        let printed = shell("timeout 10 ./after")?;
        ensure!(printed == expected, "it prints {printed:?} instead of {expected:?}");
        Ok(())
    };
    keep_on_failure(check(), &folder.path().join("in.bc"), &format!("csmith-{seed}.bc")).map(Some)
}
