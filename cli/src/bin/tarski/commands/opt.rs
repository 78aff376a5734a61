//! `tarski opt`

use tarski::{Module, Solution};

use crate::failure::Result;
use crate::rewriting::Rewriting;

/// Rewrite a module: add attributes, fold constants and branches, and delete dead code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski opt program.bc -o better.bc
  tarski opt main.o util.a --whole-program --context 1 -S -o -")]
pub struct Opt {
    #[command(flatten)]
    rewriting: Rewriting,
}

impl Opt {
    pub fn run(self) -> Result {
        self.rewriting.run(Solution::edits, Module::apply)
    }
}
