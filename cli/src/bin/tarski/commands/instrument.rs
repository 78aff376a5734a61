//! `tarski instrument`

use crate::failure::Result;
use crate::options::{Inputs, Options};
use crate::output::{self, ModuleOutput};
use crate::session::{Purpose, Session};
use crate::stats::Phase;

/// Add a run-time check for each fact that can be seen while the program runs
///
/// A failed check prints the fact and its source line, and aborts.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tarski instrument program.bc -o checked.bc && clang checked.bc -o checked && ./checked")]
pub struct Instrument {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: ModuleOutput,
    #[command(flatten)]
    options: Options,
}

impl Instrument {
    pub fn run(self) -> Result {
        self.output.check()?;
        let mut session = Session::open(&self.inputs.paths, &self.options, Purpose::Rewrite)?;
        let solution = session.solve()?;
        let facts = solution.facts();
        let checks = session.with_module(Phase::Rewrite, |module| module.instrument(&facts))?;
        session.with_module(Phase::Write, |module| self.output.write(module))?;
        session.finish(solution);
        if self.options.stats {
            output::to_stderr(&format!("checks: {checks}\n"));
        }
        Ok(())
    }
}
