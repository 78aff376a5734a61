//! The subcommands, one to a file.

mod analyze;
mod completions;
mod graph;
mod instrument;
mod opt;
mod report;
mod why;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Analyze(analyze::Analyze),
    Opt(opt::Opt),
    Why(why::Why),
    Graph(graph::Graph),
    Report(report::Report),
    Instrument(instrument::Instrument),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Analyze(command) => command.run(),
            Self::Opt(command) => command.run(),
            Self::Why(command) => command.run(),
            Self::Graph(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Instrument(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
