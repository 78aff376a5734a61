//! The subcommands, one to a file.

mod analyze;
mod compare;
mod completions;
mod graph;
mod instrument;
mod opt;
mod report;
mod why;

use crate::Analysis;
use crate::command::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Analyze(analyze::Analyze),
    Opt(opt::Opt),
    Why(why::Why),
    Graph(graph::Graph),
    Report(report::Report),
    Compare(compare::Compare),
    Instrument(instrument::Instrument),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, analysis: Analysis) -> Result {
        match self {
            Self::Analyze(command) => command.run(analysis),
            Self::Opt(command) => command.run(analysis),
            Self::Why(command) => command.run(analysis),
            Self::Graph(command) => command.run(analysis),
            Self::Report(command) => command.run(analysis),
            Self::Compare(command) => command.run(analysis),
            Self::Instrument(command) => command.run(analysis),
            Self::Completions(command) => command.run(),
        }
    }
}
