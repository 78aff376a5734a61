//! The subcommands, one to a file.

mod analyze;
mod completions;
mod instrument;
mod opt;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Analyze(analyze::Analyze),
    Opt(opt::Opt),
    Instrument(instrument::Instrument),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Analyze(command) => command.run(),
            Self::Opt(command) => command.run(),
            Self::Instrument(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
