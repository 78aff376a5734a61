//! Checks many generated programs, and shrinks those that show a violation.
#![forbid(unsafe_code)]

use std::io::{Write, stderr, stdout};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tarski_fuzz::{Domains, Tally, Trial, Violation};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PROGRESS_EVERY: u64 = 10_000;

/// Checks Tarski's facts and rewrites by running generated programs.
#[derive(Parser)]
struct Options {
    /// Modules in LLVM's textual form, to check in place of generated ones
    #[arg(conflicts_with_all = ["seeds", "threads", "print"])]
    files: Vec<PathBuf>,
    /// The seeds to try, up to but not including B
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, default_value = "0..10000")]
    seeds: Range<u64>,
    /// How many programs to check at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Stop after so many violations
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    max_violations: u64,
    /// The domains to run [default: chosen by each seed]
    #[arg(long)]
    domains: Option<Domains>,
    /// Also prove relations
    #[arg(long)]
    deep: bool,
    /// Test the verdicts of `tarski check` on strict runs, in place of facts and rewrites
    #[arg(long)]
    check: bool,
    /// Print the programs, and check nothing
    #[arg(long)]
    print: bool,
}

impl Options {
    fn test(&self, trial: &Trial, tally: &mut Tally) -> Result<(), Violation> {
        if self.check { trial.check_verdicts(tally) } else { trial.check(tally) }
    }

    fn generate(&self, seed: u64) -> Trial {
        let trial = self.adjust(Trial::from_seed(seed));
        if self.check { trial.with_faults(seed) } else { trial }
    }

    fn adjust(&self, mut trial: Trial) -> Trial {
        trial.domains = self.domains.unwrap_or(trial.domains);
        trial.is_deep |= self.deep;
        trial
    }
}

fn parse_seeds(text: &str) -> Result<Range<u64>> {
    let (start, end) = text.split_once("..").context("expected a range such as 0..1000")?;
    let seeds = start.parse()?..end.parse()?;
    ensure!(!seeds.is_empty(), "the range is empty");
    Ok(seeds)
}

/// The options of a trial and a note as comments, and then its module.
fn listing(seed: u64, trial: &Trial, note: &str) -> String {
    let mut options = trial.clone();
    options.text.clear();
    let comments: String = format!("seed {seed}: {options:?}\n{note}")
        .lines()
        .map(|line| format!("; {line}\n"))
        .collect();
    comments + &trial.text
}

/// The work that all threads share.
struct Batch {
    options: Options,
    seeds: Mutex<Range<u64>>,
    violations: AtomicU64,
    started: Instant,
}

impl Batch {
    fn next_seed(&self) -> Option<u64> {
        let is_wanted = self.violations.load(Ordering::Relaxed) < self.options.max_violations;
        self.seeds.lock().ok()?.next().filter(|_| is_wanted)
    }

    fn work(&self) -> Result<Tally> {
        let mut tally = Tally::default();
        while let Some(seed) = self.next_seed() {
            let trial = self.options.generate(seed);
            if let Err(violation) = self.options.test(&trial, &mut tally) {
                self.violations.fetch_add(1, Ordering::Relaxed);
                let (trial, violation) = trial
                    .shrink(|trial, tally| self.options.test(trial, tally))
                    .unwrap_or((trial, violation));
                writeln!(stdout(), "{}", listing(seed, &trial, &violation.to_string()))?;
            }
            let done = seed - self.options.seeds.start + 1;
            if done.is_multiple_of(PROGRESS_EVERY) {
                let violations = self.violations.load(Ordering::Relaxed);
                writeln!(
                    stderr(),
                    "{done} programs, {violations} violations, {:.0?}",
                    self.started.elapsed()
                )?;
            }
        }
        Ok(tally)
    }
}

fn check_files(options: &Options) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in &options.files {
        let name = path.display();
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        let mut tally = Tally::default();
        let check = |trial| options.test(&options.adjust(trial), &mut tally);
        let given = Trial::new(text);
        let mut trials = given.variants().zip(0..).map(|(mut trial, number)| {
            // For a check, the seed also says how the module is prepared and entered.
            trial.seed = if options.check { number / 2 % 4 } else { 0 };
            trial
        });
        match trials.try_for_each(check) {
            Ok(()) => {
                writeln!(stdout(), "{name}: no violation in {} defined runs", tally.defined_runs())?
            }
            Err(violation) => {
                writeln!(stdout(), "{name}: {violation}")?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn main() -> Result<ExitCode> {
    let options = Options::parse();
    if options.print {
        options.seeds.clone().try_for_each(|seed| {
            writeln!(stdout(), "{}", listing(seed, &options.generate(seed), ""))
        })?;
        return Ok(ExitCode::SUCCESS);
    }
    tarski_llvm::Library::find()?;
    if !options.files.is_empty() {
        return check_files(&options);
    }
    // A panic is reported as a violation, once, and not again for each step of shrinking.
    std::panic::set_hook(Box::new(|_| {}));
    let threads = options.threads.map_or_else(std::thread::available_parallelism, Ok)?;
    let batch = Batch {
        seeds: options.seeds.clone().into(),
        options,
        violations: 0.into(),
        started: Instant::now(),
    };
    // Each worker has a pool of its own, so that an analysis never waits for another thread.
    let work = || rayon::ThreadPoolBuilder::new().num_threads(1).build()?.install(|| batch.work());
    let mut tally = Tally::default();
    std::thread::scope(|scope| {
        for worker in (0..threads.get()).map(|_| scope.spawn(work)).collect::<Vec<_>>() {
            tally += worker.join().ok().context("the generator or the shrinker panicked")??;
        }
        anyhow::Ok(())
    })?;
    let violations = batch.violations.into_inner();
    writeln!(
        stdout(),
        "{tally}{violations} violations in {} programs, {:.1?}",
        tally.programs,
        batch.started.elapsed()
    )?;
    Ok(if violations == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
