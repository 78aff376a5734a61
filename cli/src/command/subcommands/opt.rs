//! `tarski opt`

use crate::command::failure::Result;
use crate::command::rewriting::Rewriting;
use crate::{Analysis, Module, Solution};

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
    pub fn run(self, analysis: Analysis) -> Result {
        self.rewriting.run(analysis.for_rewrite(), Solution::edits, Module::apply)
    }
}
