//! The subcommands, one to a file.

mod analyze;
mod check;
mod compare;
mod completions;
mod graph;
mod instrument;
mod link;
mod opt;
mod report;
mod summarize;
mod why;

use std::process::ExitCode;

use crate::Analysis;
use crate::check::Checks;
use crate::command::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Check),
    Analyze(analyze::Analyze),
    Opt(opt::Opt),
    Link(link::Link),
    Summarize(summarize::Summarize),
    Why(why::Why),
    Graph(graph::Graph),
    Report(report::Report),
    Compare(compare::Compare),
    Instrument(instrument::Instrument),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, analysis: Analysis, checks: Checks) -> Result<ExitCode> {
        match self {
            Self::Check(command) => return command.run(analysis, checks),
            Self::Analyze(command) => command.run(analysis),
            Self::Opt(command) => command.run(analysis),
            Self::Link(command) => return command.run(analysis),
            Self::Summarize(command) => command.run(analysis),
            Self::Why(command) => command.run(analysis),
            Self::Graph(command) => command.run(analysis),
            Self::Report(command) => command.run(analysis, checks),
            Self::Compare(command) => command.run(analysis),
            Self::Instrument(command) => command.run(analysis),
            Self::Completions(command) => command.run(),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
