//! `tarski graph`

use crate::command::failure::Result;
use crate::command::options::{Inputs, Options};
use crate::command::output;
use crate::command::session::{Purpose, Session};
use crate::{Analysis, explain};

/// Write the part of the dependency graph that lies behind a position, or the call graph
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski graph demo.bc --for entry:keep | dot -Tsvg > keep.svg
  tarski graph demo.bc --for entry --kind nounwind --depth 4 --format json
  tarski graph demo.bc --calls --deep")]
pub struct Graph {
    #[command(flatten)]
    inputs: Inputs,
    /// The position whose facts to start from, such as `entry` or `entry:keep`
    #[arg(long = "for", value_name = "POSITION", required_unless_present = "calls")]
    position: Option<String>,
    /// Write the call graph instead
    #[arg(long, conflicts_with_all = ["position", "kind", "depth"])]
    calls: bool,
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

impl Format {
    fn write<G: serde::Serialize>(self, graph: &G, to_dot: fn(&G) -> String) -> Result {
        match self {
            Self::Dot => output::to_stdout(to_dot(graph).as_bytes()),
            Self::Json => output::json_to_stdout(graph),
        }
    }
}

impl Graph {
    pub fn run(self, analysis: Analysis) -> Result {
        let mut session =
            Session::open(&self.inputs.paths, &self.options, analysis, Purpose::Inspect)?;
        let names = session.names();
        self.position.iter().try_for_each(|position| names.scope(position).map(drop))?;
        let mut solution = session.solve()?;
        let names = names.with_contexts(solution.contexts());
        match &self.position {
            Some(position) => {
                let graph = explain::Graph::ask(
                    &mut solution,
                    &names,
                    position,
                    self.kind.as_deref(),
                    self.depth,
                )?;
                self.format.write(&graph, explain::Graph::to_dot)?
            }
            None => self
                .format
                .write(&explain::CallGraph::new(&solution, &names), explain::CallGraph::to_dot)?,
        }
        session.finish(solution);
        Ok(())
    }
}
