//! The `tarski` command.
#![deny(unsafe_code)]

mod commands;
mod failure;
mod filter;
mod guard;
mod input;
mod options;
mod output;
mod progress;
mod rewriting;
mod session;
mod stats;
mod trace;

use std::process::ExitCode;

use clap::Parser;

/// It replaces `malloc` too, on which libLLVM spends much of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Deduces facts about LLVM modules, and rewrites them by those facts.
#[derive(Parser)]
#[command(name = "tarski", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  clang -g -c -emit-llvm demo.c && tarski analyze demo.bc
  tarski opt program.bc -o better.bc";

fn main() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.print();
            ExitCode::FAILURE
        }
    }
}
