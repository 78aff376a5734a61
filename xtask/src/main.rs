//! Corpus checks and benchmarks. Run `cargo xtask --help`.

mod bench;
mod builds;
mod chart;
mod corpus;
mod csmith;
mod facts;
mod package;
mod peers;
mod ppl;
mod process;
mod programs;
mod project;
mod robustness;
mod scaling;
mod semver;
mod shapes;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use crate::project::Project;

/// Tarski's long checks and benchmarks.
///
/// Most need Debian's clang-22, llvm-22 and time.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    project: Project,
    /// How many checks run at a time. Benchmarks always run alone.
    #[arg(long, global = true, default_value_t = 2)]
    jobs: usize,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Rewrite and instrument real programs, and run them.
    Corpus(corpus::Arguments),
    /// Run small C and C++ programs before and after a rewrite, built as users build them.
    Programs(programs::Arguments),
    /// Run the commands of docs/builds.md, and hold `tarski link` against lld. Needs lld-22, make, bear, cmake and meson.
    Builds,
    /// Build leveldb module by module, and check what runs again after an edit. Needs ninja-build.
    Ninja(builds::ninja::Arguments),
    /// Count the attributes that rewritten modules add to their input.
    Facts(facts::Arguments),
    /// Compare time, memory and facts with LLVM's passes, and draw the chart.
    Bench(bench::Arguments),
    /// Measure how time and memory grow when a hard module grows tenfold.
    Shapes(scaling::Arguments),
    /// Run random C programs before and after a rewrite. Needs csmith and libcsmith-dev.
    Csmith(csmith::Arguments),
    /// Check that bitcode with one wrong byte ends in status 0 or 1, within 10 s and 4 GiB.
    Corrupt {
        /// How many files to try.
        #[arg(long, default_value_t = 1000)]
        count: u64,
    },
    /// Put modules from llvm-stress through `opt` and `analyze`.
    Stress {
        /// How many modules to try.
        #[arg(long, default_value_t = 500)]
        count: u64,
    },
    /// Hold the relational domains against the Parma Polyhedra Library. Needs libppl-dev.
    Ppl {
        /// How many programs to try on each domain.
        #[arg(long, default_value_t = 10_000)]
        count: u64,
    },
    /// Use the crates and the command from outside the checkout, as packages and through git. Includes `builds`.
    Package,
    /// Check that the API keeps that of each released commit. Installs cargo-semver-checks in target/tools.
    Semver,
    /// Run the fuzzer with these arguments.
    #[command(disable_help_flag = true)]
    Fuzz {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    let Arguments { project, jobs, task } = Arguments::parse();
    rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global()?;
    match task {
        Task::Corpus(arguments) => corpus::run(&project, &arguments),
        Task::Programs(arguments) => programs::run(&project, &arguments),
        Task::Builds => builds::run(&project.tarski()?),
        Task::Ninja(arguments) => builds::ninja::run(&project, &arguments),
        Task::Facts(arguments) => facts::run(&arguments),
        Task::Bench(arguments) => bench::run(&project, &arguments),
        Task::Shapes(arguments) => scaling::run(&project, &arguments),
        Task::Csmith(arguments) => csmith::run(&project, &arguments),
        Task::Corrupt { count } => robustness::corrupt(&project, count),
        Task::Stress { count } => robustness::stress(&project, count),
        Task::Ppl { count } => ppl::run(count),
        Task::Package => package::run(),
        Task::Semver => semver::run(),
        Task::Fuzz { arguments } => {
            let mut cargo = project::cargo(["run", "--release", "-p", "tarski-fuzz", "--"]);
            ensure!(cargo.args(arguments).status()?.success(), "the fuzzer failed");
            Ok(())
        }
    }
}
