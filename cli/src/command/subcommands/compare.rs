//! `tarski compare`

use clap::Parser;
use tarski_domains::compare::Runs;

use crate::Analysis;
use crate::command::failure::{Failure, Result};
use crate::command::filter::Filters;
use crate::command::options::{Inputs, Options};
use crate::command::output;
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::compare::Comparison;

/// Compare two domains or settings: their precision, the branches that they decide, and their cost
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski compare app.bc --domains float-intervals --list
  tarski compare app.bc --against '--context 1' --format csv")]
pub struct Compare {
    #[command(flatten)]
    inputs: Inputs,
    /// How the second run differs from the first: other domains, options of the analysis, or both
    #[arg(
        long,
        value_name = "'NAME,... OPTION...'",
        default_value = Analysis::BUILT_IN,
        allow_hyphen_values = true,
        value_parser = Against::parse_words
    )]
    against: std::sync::Arc<Against>,
    /// List the values and branches that differ; as CSV, in place of the counts
    #[arg(long)]
    list: bool,
    /// How to print the table
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

#[derive(Parser)]
#[command(name = "--against", no_binary_name = true, disable_help_flag = true)]
struct Against {
    #[arg(value_name = "NAME", value_delimiter = ',', num_args = 1)]
    names: Vec<String>,
    #[command(flatten)]
    options: Options,
    /// The options, as they were written.
    #[arg(skip)]
    words: Vec<String>,
}

impl Against {
    fn parse_words(text: &str) -> std::result::Result<std::sync::Arc<Self>, String> {
        let mut against = Self::try_parse_from(text.split_whitespace()).map_err(|error| {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            let cause = cause.trim_start_matches("error: ");
            format!(
                "{}\nput its options in one pair of quotes, as in --against '--context 1'",
                cause.trim_end()
            )
        })?;
        let Options { prepare, assume, threads, no_limits, stats, trace, .. } = &against.options;
        if *prepare
            || *no_limits
            || *stats
            || !assume.is_empty()
            || threads.is_some()
            || trace.is_some()
        {
            return Err("both runs share the program and the process, so --prepare, --assume, \
                 --threads, --no-limits, --stats and --trace cannot differ"
                .into());
        }
        let words = text.split_whitespace().skip_while(|word| !word.starts_with('-'));
        against.words = words.map(Into::into).collect();
        Ok(against.into())
    }

    fn apply(&self, mut analysis: Analysis) -> Result<Analysis> {
        if !self.names.is_empty() {
            analysis = analysis.domains(&self.names)?;
        }
        self.options.apply(analysis)
    }
}

impl Compare {
    pub fn run(self, analysis: Analysis) -> Result {
        if self.options.stats || self.options.trace.is_some() {
            return Err(Failure::new(
                "--stats and --trace are about one run, and `compare` makes two",
                "give them to `analyze`",
            ));
        }
        let second = self.against.apply(self.options.apply(analysis.clone())?)?.spin(true);
        let mut session =
            Session::open(&self.inputs.paths, &self.options, analysis, Purpose::Inspect)?;
        let names = session.names();
        let selection = self.filters.select(&names)?;
        let analyses = [&session.analysis, &second];
        let runs =
            session.clock.time(Phase::Solve, |_| Runs::new(session.program.clone(), analyses))?;
        let mut comparison = session.clock.time(Phase::Solve, |_| {
            Comparison::of(&runs, analyses, &names, &|at| selection.contains(&names, at))
        });
        for word in &self.against.words {
            comparison.second.name += &format!(" {word}");
        }
        if comparison.first.name == comparison.second.name {
            output::note("both runs have the same domains; see --domains and --against");
        }
        if !self.list {
            comparison.differences.clear();
        }
        match self.format {
            Format::Text => output::to_stdout(comparison.to_string().as_bytes()),
            Format::Csv if self.list => {
                output::to_stdout(comparison.differences_to_csv().as_bytes())
            }
            Format::Csv => output::to_stdout(comparison.to_csv().as_bytes()),
            Format::Json => output::json_to_stdout(&comparison),
        }?;
        std::mem::forget((session, runs));
        Ok(())
    }
}
