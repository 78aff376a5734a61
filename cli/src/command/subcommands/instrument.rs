//! `tarski instrument`

use crate::command::failure::Result;
use crate::command::output;
use crate::command::rewriting::Rewriting;
use crate::{Analysis, Solution};

/// Add a run-time check for each fact that can be seen while the program runs
///
/// A failed check prints the fact and its source line, and aborts.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tarski instrument program.bc -o checked.bc && clang checked.bc -o checked && ./checked")]
pub struct Instrument {
    #[command(flatten)]
    rewriting: Rewriting,
}

impl Instrument {
    pub fn run(self, analysis: Analysis) -> Result {
        let plan = |solution: &Solution| (solution.facts(), solution.env().hidden_symbols());
        let checks = self.rewriting.run(analysis, plan, |module, (facts, hidden)| {
            module.internalize(hidden)?;
            module.instrument(facts)
        })?;
        if self.rewriting.options.stats {
            output::to_stderr(&format!("checks: {checks}\n"));
        }
        Ok(())
    }
}
