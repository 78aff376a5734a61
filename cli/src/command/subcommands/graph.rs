//! `tarski graph`

use crate::command::failure::Result;
use crate::command::options::{Inputs, Options};
use crate::command::output;
use crate::command::session::{Purpose, Session};
use crate::{Analysis, explain};

/// Write the part of the dependency graph that lies behind a position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski graph demo.bc --for entry:keep | dot -Tsvg > keep.svg
  tarski graph demo.bc --for entry --kind nounwind --depth 4 --format json")]
pub struct Graph {
    #[command(flatten)]
    inputs: Inputs,
    /// The position whose facts to start from, such as `entry` or `entry:keep`
    #[arg(long = "for", value_name = "POSITION")]
    position: String,
    /// Start from only this kind of fact
    #[arg(long)]
    kind: Option<String>,
    /// How many reads to follow
    #[arg(long, value_name = "N", default_value_t = 2)]
    depth: usize,
    /// How to write the graph
    #[arg(long, default_value = "dot")]
    format: Format,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Dot,
    Json,
}

impl Graph {
    pub fn run(self, analysis: Analysis) -> Result {
        let mut session =
            Session::open(&self.inputs.paths, &self.options, analysis, Purpose::Inspect)?;
        let names = session.names();
        names.scope(&self.position)?;
        let mut solution = session.solve()?;
        let names = names.with_contexts(solution.contexts());
        let graph = explain::Graph::ask(
            &mut solution,
            &names,
            &self.position,
            self.kind.as_deref(),
            self.depth,
        )?;
        match self.format {
            Format::Dot => output::to_stdout(graph.to_dot().as_bytes())?,
            Format::Json => output::json_to_stdout(&graph)?,
        }
        session.finish(solution);
        Ok(())
    }
}
