//! The command, for the `tarski` binary and for users' own.

mod baseline;
mod cargo;
mod checking;
mod database;
mod failure;
mod filter;
mod guard;
mod input;
mod linking;
mod options;
mod output;
mod overwrite;
mod process;
mod progress;
mod response;
mod rewriting;
mod session;
mod stats;
mod subcommands;
mod summary;
mod trace;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::Analysis;
use crate::check::Checks;

/// Checks LLVM modules for faults, deduces facts about them, and rewrites them by those facts.
#[derive(clap::Parser)]
#[command(name = TARSKI, version, after_help = EXAMPLES, args_override_self = true)]
struct Arguments {
    #[command(subcommand)]
    command: subcommands::Command,
}

const TARSKI: &str = "tarski";
const EXAMPLES: &str = "\
Examples:
  clang -g -c -emit-llvm demo.c && tarski analyze demo.bc
  tarski check program.bc --whole-program
  tarski opt program.bc -o better.bc

In a Cargo project, use `cargo tarski`.";

/// Runs the whole `tarski` command on the process's arguments, under the name of its binary.
///
/// Every subcommand uses the deductions, domains and settings of `analysis`. An option on the
/// command line replaces the setting that it stands for.
///
/// ```no_run
/// use tarski::Analysis;
///
/// fn main() -> std::process::ExitCode {
///     tarski::main(Analysis::standard().context(1))
/// }
/// ```
///
/// Call it once, from `main`, and return its result. It takes over the process: it prints, starts
/// threads, leaves its memory to the system, and exits where libLLVM crashes or memory runs out.
pub fn main(analysis: Analysis) -> ExitCode {
    main_with_checks(analysis, Checks::standard())
}

/// As [`main`], with the kinds of obligation that `check` judges.
pub fn main_with_checks(analysis: Analysis, checks: Checks) -> ExitCode {
    guard::install();
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match words.split_first() {
        // Most of these words are Cargo's or rustc's, which clap cannot know.
        Some((first, rest)) if first == cargo::NAME => cargo::run(rest),
        _ => Arguments::from_arg_matches(&definition().get_matches())
            .unwrap_or_else(|error| error.exit())
            .command
            .run(analysis, checks),
    };
    match outcome {
        Ok(status) => status,
        Err(failure) => {
            failure.print();
            ExitCode::FAILURE
        }
    }
}

/// The name by which the binary was started.
fn name() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or(TARSKI);
    name.strip_suffix(std::env::consts::EXE_SUFFIX).unwrap_or(name).to_owned()
}

/// The command line, whose help speaks of this binary.
fn definition() -> clap::Command {
    let name = name();
    if name == TARSKI {
        return Arguments::command();
    }
    let rename_examples = |command: clap::Command| {
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples = examples.replace(TARSKI, &name);
        command.after_help(examples.replace(&format!("cargo {name}"), &format!("{name} cargo")))
    };
    rename_examples(Arguments::command())
        .mut_subcommands(rename_examples)
        .name(&name)
        .version(concat!("(tarski ", env!("CARGO_PKG_VERSION"), ")"))
}
