//! Builds the small programs of `corpus/programs` as users would, with and without `tarski opt`,
//! and compares what they print.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tempfile::tempdir;

use crate::process::{Run, TIMED_OUT, command, tally};
use crate::project::{Project, root};

const TIME_LIMIT: u32 = 60;

/// Before LLVM's passes and after them: the options of clang, and those of Tarski.
const STAGES: [(&[&str], &[&str]); 2] =
    [(&["-Xclang", "-disable-llvm-passes"], &["--prepare"]), (&[], &[])];

#[derive(clap::Args)]
pub struct Arguments {
    /// C and C++ files [default: all of corpus/programs]
    sources: Vec<PathBuf>,
    /// Further options for `tarski opt`.
    #[arg(last = true)]
    options: Vec<String>,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<()> {
    let (tarski, mut sources) = (project.tarski()?, arguments.sources.clone());
    if sources.is_empty() {
        for entry in fs::read_dir(root().join("corpus/programs"))? {
            sources.push(entry?.path());
        }
        sources.sort();
    }
    let jobs = sources.iter().flat_map(|source| STAGES.map(|stage| (source, stage)));
    let results = jobs.par_bridge().map(|(source, (flags, options))| {
        let more = arguments.options.iter().map(String::as_str);
        let options: Vec<_> = options.iter().copied().chain(more).collect();
        compare(&tarski, source, flags, &options).with_context(|| source.display().to_string())
    });
    tally("builds", results.collect())
}

fn compare(tarski: &Path, source: &Path, flags: &[&str], options: &[&str]) -> Result<()> {
    let standard = match source.extension().and_then(|it| it.to_str()) {
        Some("c") => "-std=gnu17",
        Some("cpp") => "-std=c++20",
        _ => bail!("its name ends in neither .c nor .cpp"),
    };
    let folder = tempdir()?;
    let [input, output] = ["in.bc", "out.bc"].map(|name| folder.path().join(name));
    command!("clang-22", "-w", standard, "-O2", "-c", "-emit-llvm", source, "-o", &input)
        .args(flags)
        .succeed()?;
    let expected = behaviour(&input)?;
    ensure!(expected.0.is_some_and(|it| it < TIMED_OUT), "untouched, it ends with {expected:?}");

    let mut faults = Vec::new();
    for closed in [&[][..], &["--whole-program"]] {
        let options = [options, closed].concat();
        command!(tarski, "opt", &input, "-o", &output)
            .args(&options)
            .within(TIME_LIMIT)
            .succeed()?;
        let found = behaviour(&output)?;
        if found != expected {
            faults.push(format!("after opt {options:?} it gives {found:?}"));
        }
    }
    ensure!(faults.is_empty(), "it should give {expected:?}\n{}", faults.join("\n"));
    Ok(())
}

/// Compiles and runs a module, for its status and what it prints.
fn behaviour(module: &Path) -> Result<(Option<i32>, String)> {
    let binary = module.with_file_name("program");
    command!("clang++-22", "-w", "-O2", module, "-o", &binary, "-lpthread").succeed()?;
    let output = Command::new(binary).within(TIME_LIMIT).output()?;
    Ok((output.status.code(), String::from_utf8_lossy(&output.stdout).into_owned()))
}
