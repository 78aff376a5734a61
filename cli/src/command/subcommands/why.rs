//! `tarski why`

use std::path::PathBuf;

use crate::Analysis;
use crate::command::failure::Result;
use crate::command::options::{Format, Options};
use crate::command::output;
use crate::command::session::{Purpose, Session};
use crate::explain::{self, Blockers};

/// Say what a fact rests on, or what lost it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski why demo.bc entry:keep captures
  tarski why demo.bc clamp:return range
  tarski why app.bc --blockers --top 10")]
pub struct Why {
    /// IR, bitcode, or an object or archive that holds bitcode; `-` is standard input
    input: PathBuf,
    /// A function or a part of one, such as `entry`, `entry:keep`, `entry:%5` or `entry:return`
    #[arg(required_unless_present = "blockers")]
    position: Option<String>,
    /// A kind of fact, such as `nounwind`, `captures`, `range` or `liveness`
    #[arg(required_unless_present = "blockers")]
    kind: Option<String>,
    /// Rank the declarations and instructions that cost the most facts
    #[arg(long, conflicts_with_all = ["position", "kind"])]
    blockers: bool,
    /// How many blockers to list
    #[arg(long, value_name = "N", default_value_t = 20, conflicts_with = "position")]
    top: usize,
    /// A further input, to link with the first
    #[arg(long, value_name = "INPUT")]
    link: Vec<PathBuf>,
    /// How to print the answer
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: Options,
}

impl Why {
    pub fn run(self, analysis: Analysis) -> Result {
        let inputs: Vec<_> = std::iter::once(&self.input).chain(&self.link).cloned().collect();
        let mut session = Session::open(&inputs, &self.options, analysis, Purpose::Inspect)?;
        let names = session.names();
        // A mistyped name need not wait for the run.
        self.position.as_ref().map(|position| names.scope(position)).transpose()?;
        let mut solution = session.solve()?;
        let names = names.with_contexts(solution.contexts());
        match self.position.as_ref().zip(self.kind.as_ref()) {
            Some((position, kind)) => {
                let mut why = explain::Why::ask(&mut solution, &names, position, kind)?;
                if let Some(mut unassumed) = session.solve_unassumed()? {
                    why.mark_assumed(&explain::Why::ask(&mut unassumed, &names, position, kind)?);
                }
                self.print(&why)?
            }
            None => self.print(&Blockers::new(&names, &solution.blockers()?, self.top))?,
        }
        session.finish(solution);
        Ok(())
    }

    fn print(&self, answer: &(impl ToString + serde::Serialize)) -> Result {
        match self.format {
            Format::Text => output::to_stdout(answer.to_string().as_bytes()),
            Format::Json => output::json_to_stdout(answer),
        }
    }
}
