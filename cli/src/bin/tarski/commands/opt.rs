//! `tarski opt`

use std::mem::ManuallyDrop;

use crate::failure::Result;
use crate::options::{Inputs, Options};
use crate::output::ModuleOutput;
use crate::session::{Purpose, Session};
use crate::stats::Phase;

/// Rewrite a module: add attributes, fold constants and branches, and delete dead code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski opt program.bc -o better.bc
  tarski opt main.o util.a --whole-program --context 1 -S -o -")]
pub struct Opt {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: ModuleOutput,
    #[command(flatten)]
    options: Options,
}

impl Opt {
    pub fn run(self) -> Result {
        self.output.check()?;
        let mut session = Session::open(&self.inputs.paths, &self.options, Purpose::Rewrite)?;
        let solution = session.solve()?;
        let edits = session.clock.time(Phase::Rewrite, |_| ManuallyDrop::new(solution.edits()));
        session.with_module(Phase::Rewrite, |module| module.apply(&edits))?;
        session.with_module(Phase::Write, |module| self.output.write(module))?;
        session.finish(solution);
        Ok(())
    }
}
