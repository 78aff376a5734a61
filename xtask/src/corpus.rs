//! The corpus check: rewritten programs still work, threads change nothing, and work does not grow.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use tempfile::tempdir;

use crate::process::{Run, command, tally};
use crate::project::{Program, Project, Stats, root};

/// The number of updates for each program and set of options.
const BASELINE: &str = "corpus/updates.json";
const ALLOWED_GROWTH: f64 = 1.1;
const TIME_LIMIT: u32 = 120;
const DEEP: &[&str] = &["--deep"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Record the numbers of updates as the new baseline, if every other check passes.
    #[arg(long)]
    bless: bool,
    /// Check the four programs that have run-time checks and are fully optimised, not the plain five.
    #[arg(long, conflicts_with = "bless")]
    hardened: bool,
    /// Also compile each program as it is, and print the size of its code with and without Tarski.
    #[arg(long)]
    sizes: bool,
}

#[derive(Clone, Copy)]
enum Check {
    /// `opt` with these options, on any number of threads and within the baseline of updates.
    Rewrite(&'static [&'static str]),
    /// `opt --whole-program` on a module in which the libraries can still bind to any symbol.
    AsLinked(&'static [&'static str]),
    /// The same, after LLVM has optimised that module.
    BetweenOptimisers,
    /// `opt --whole-program` on a hardened program.
    Hardened(&'static [&'static str]),
    Instrument(&'static [&'static str]),
    Untouched,
}

struct Checker<'a> {
    tarski: &'a Path,
    arguments: &'a Arguments,
    updates: Mutex<BTreeMap<String, u64>>,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<()> {
    let tarski = project.tarski()?;
    let programs =
        if arguments.hardened { project.hardened_programs() } else { project.programs() }?;
    let baseline = root().join(BASELINE);
    let updates =
        serde_json::from_slice(&fs::read(&baseline).context(BASELINE)?).context(BASELINE)?;
    let checker = Checker { tarski: &tarski, arguments, updates: Mutex::new(updates) };

    let jobs = programs.iter().flat_map(|program| {
        checks(program, arguments).into_iter().map(move |check| (program, check))
    });
    tally(
        "checks",
        jobs.par_bridge().map(|(program, check)| checker.check(program, check)).collect(),
    )?;

    if arguments.bless {
        fs::write(baseline, serde_json::to_string_pretty(&checker.updates)? + "\n")?;
    }
    Ok(())
}

fn checks(program: &Program, arguments: &Arguments) -> Vec<Check> {
    let mut checks = Vec::new();
    if arguments.hardened {
        checks.extend([Check::Hardened(&[]), Check::Hardened(DEEP)]);
    } else {
        if program.linked.is_some() {
            checks.extend([Check::BetweenOptimisers, Check::AsLinked(&[]), Check::AsLinked(DEEP)]);
        }
        checks.extend([
            Check::Rewrite(&[]),
            Check::Rewrite(DEEP),
            Check::Rewrite(&["--context", "1", "--whole-program"]),
        ]);
    }
    checks.extend([Check::Instrument(&[]), Check::Instrument(DEEP)]);
    checks.extend(arguments.sizes.then_some(Check::Untouched));
    checks
}

impl Checker<'_> {
    fn check(&self, program: &Program, check: Check) -> Result<()> {
        let folder = tempdir()?;
        let (input, output) = (&program.module, folder.path().join("out.bc"));
        let with = |what, options: &[&str]| [&[what], options].concat().join(" ");
        let what = match check {
            Check::Rewrite(options) => with("opt", options),
            Check::AsLinked(options) => with("as linked", options),
            Check::BetweenOptimisers => "between two runs of -O2".to_owned(),
            Check::Hardened(options) => with("hardened", options),
            Check::Instrument(options) => with("instrument", options),
            Check::Untouched => "without Tarski".to_owned(),
        };
        let title = format!("{} {what}", program.name);
        let linked = || program.linked.as_ref().context("it is not linked from C or C++");
        let as_whole_program = |input: &Path, options: &[&str]| {
            let mut opt = command!(self.tarski, "opt", "--whole-program", input, "-o", &output);
            opt.args(options).within(TIME_LIMIT).succeed()?;
            self.execute(program, &output, "-O2")
        };
        let outcome = || -> Result<String> {
            Ok(match check {
                Check::Rewrite(options) => {
                    let stats = self.rewrite(input, options, &output)?;
                    let size = self.execute(program, &output, "-O2")?;
                    let updates = stats.number("updates")? as u64;
                    self.compare_updates(&title, updates)?;
                    format!(", {updates} updates, {}{size}", stats.text("stopped")?)
                }
                Check::AsLinked(options) => {
                    as_whole_program(linked()?, &[options, &["--prepare"]].concat())?
                }
                Check::BetweenOptimisers => {
                    let optimised = folder.path().join("optimised.bc");
                    command!("opt-22", "-O2", linked()?, "-o", &optimised).succeed()?;
                    as_whole_program(&optimised, &[])?
                }
                Check::Hardened(options) => as_whole_program(input, options)?,
                Check::Instrument(options) => {
                    command!(self.tarski, "instrument", input, "-o", &output)
                        .args(options)
                        .within(TIME_LIMIT)
                        .succeed()?;
                    // An optimiser could only remove checks.
                    self.execute(program, &output, "-O0")?;
                    String::new()
                }
                Check::Untouched => self.execute(program, input, "-O2")?,
            })
        };
        println!("{title}: ok{}", outcome().with_context(|| title.clone())?);
        Ok(())
    }

    /// Runs `opt` and `analyze` on 1, 2 and 8 threads, which must all give the same bytes.
    fn rewrite(&self, input: &Path, options: &[&str], output: &Path) -> Result<Stats> {
        let run = |threads: &str| -> Result<_> {
            let tarski = |name| {
                let mut command = command!(self.tarski, name, input);
                // Unlike --threads, the variable can ask for more threads than there are cores.
                command.env("RAYON_NUM_THREADS", threads).args(options).within(TIME_LIMIT)
            };
            let errors = tarski("opt").arg("--stats").arg("-o").arg(output).succeed()?.stderr;
            let results = [
                ("opt", fs::read(output)?),
                ("analyze", tarski("analyze").succeed()?.stdout),
                (
                    "analyze --format json",
                    tarski("analyze").args(["--format", "json"]).succeed()?.stdout,
                ),
            ];
            Ok((results, Stats::parse(&String::from_utf8_lossy(&errors))))
        };
        let (first, stats) = run("1")?;
        for threads in ["2", "8"] {
            fs::remove_file(output)?;
            for ((name, one), (_, many)) in first.iter().zip(run(threads)?.0) {
                ensure!(!one.is_empty(), "`{name}` gives nothing");
                ensure!(*one == many, "`{name}` differs between 1 and {threads} threads");
            }
        }
        Ok(stats)
    }

    /// Compiles and runs a module, which must print what the program does. Gives a note on its size.
    fn execute(&self, program: &Program, module: &Path, level: &str) -> Result<String> {
        let folder = tempdir()?;
        let binary = folder.path().join(&program.name);
        command!("clang++-22", "-w", level, module, "-o", &binary, "-lm", "-lpthread", "-ldl")
            .succeed()?;
        let printed = Command::new(&binary).current_dir(&folder).within(TIME_LIMIT).text()?;
        let expected = fs::read_to_string(&program.expected)?;
        ensure!(printed == expected, "it prints\n{printed}instead of\n{expected}");
        if !self.arguments.sizes {
            return Ok(String::new());
        }
        let sections = command!("llvm-size-22", "-A", &binary).text()?;
        let size = sections
            .lines()
            .find_map(|line| line.strip_prefix(".text ")?.split_whitespace().next());
        Ok(format!(", {} bytes of code", size.context("the binary has no code")?))
    }

    fn compare_updates(&self, title: &str, updates: u64) -> Result<()> {
        let mut baseline = self.updates.lock().expect("no check panics");
        if self.arguments.bless {
            baseline.insert(title.to_owned(), updates);
        }
        let remedy = "if that is as it should be, run `cargo xtask corpus --bless`";
        let allowed =
            *baseline.get(title).with_context(|| format!("it is not in {BASELINE}; {remedy}"))?;
        ensure!(
            updates as f64 <= allowed as f64 * ALLOWED_GROWTH,
            "it takes {updates} updates, and {BASELINE} has {allowed}; {remedy}"
        );
        Ok(())
    }
}
