//! `tarski analyze`

use crate::command::failure::Result;
use crate::command::filter::{Filters, Selection};
use crate::command::options::{Format, Inputs, Options};
use crate::command::output;
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::{Analysis, Names, Results, Solution};

/// Print the facts that a module does not yet state
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski analyze demo.bc --function entry
  tarski analyze app.bc --source src --only liveness,undefined-behaviour
  tarski analyze app.bc --context 1 --format json")]
pub struct Analyze {
    #[command(flatten)]
    inputs: Inputs,
    /// How to print the facts
    #[arg(long, default_value = "text")]
    format: Format,
    /// Show minor facts in the text too, such as those about temporaries; JSON always has them
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    options: Options,
}

impl Analyze {
    pub fn run(self, analysis: Analysis) -> Result {
        let mut session =
            Session::open(&self.inputs.paths, &self.options, analysis, Purpose::Inspect)?;
        let names = session.names();
        let selection = self.filters.select(&names)?;
        let solution = session.solve()?;
        let names = names.with_contexts(solution.contexts());
        let mut results =
            session.clock.time(Phase::Write, |_| selected(&names, &solution, &selection));
        if let Some(unassumed) = session.solve_unassumed()? {
            let names = names.with_contexts(unassumed.contexts());
            results.mark_assumed(&selected(&names, &unassumed, &selection));
        }
        session.clock.time(Phase::Write, |_| match self.format {
            Format::Json => output::json_to_stdout(&results),
            Format::Text => {
                let text = results.text().all(self.all).colour(output::has_colour());
                output::to_stdout(text.to_string().as_bytes())
            }
        })?;
        session.finish(solution);
        Ok(())
    }
}

fn selected(names: &Names, solution: &Solution, selection: &Selection) -> Results {
    let mut facts = solution.facts();
    facts.retain(|fact| selection.contains(names, fact.position));
    Results::new(names, &facts, solution.stop())
}
