//! `tarski report`

use std::path::PathBuf;

use crate::Analysis;
use crate::command::failure::Result;
use crate::command::options::{Inputs, Options};
use crate::command::output;
use crate::command::overwrite::{self, Kind};
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::explain::Page;
use crate::ir::SourceFile;

/// Write one page, which works offline, with the code, its facts and their explanations
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski report demo.bc -o report.html
  tarski report app.bc --whole-program --ir -o report.html")]
pub struct Report {
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "OUTPUT")]
    output: PathBuf,
    /// Show IR, and copy nothing from the source files that debug information names
    #[arg(long)]
    ir: bool,
    #[command(flatten)]
    options: Options,
}

impl Report {
    pub fn run(self, analysis: Analysis) -> Result {
        overwrite::check(&self.output, Kind::Page, &self.inputs.paths, &self.options.assume)?;
        let mut session =
            Session::open(&self.inputs.paths, &self.options, analysis, Purpose::Inspect)?;
        let names = session.names();
        let solution = session.solve()?;
        let names = names.with_contexts(solution.contexts());
        let unassumed = session.solve_unassumed()?;
        let listing = session.with_module(Phase::Lower, |module| module.listing());
        let inputs = self.inputs.paths.iter().filter_map(|path| path.file_name());
        let title = inputs.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let mut sources = Vec::new();
        let page = Page::new(&solution, &names, &listing)
            .title(title)
            .unassumed(unassumed.as_ref())
            .sources(|file| self.read(file, &mut sources));
        let html = session.clock.time(Phase::Write, |_| page.to_html())?;
        overwrite::check(&self.output, Kind::Page, &[], &sources)?;
        output::to_path(&self.output, html.as_bytes())?;
        session.finish(solution);
        Ok(())
    }

    /// A source file, from where it was compiled or else from beside an input. Its path is noted.
    fn read(&self, file: &SourceFile, paths: &mut Vec<PathBuf>) -> Option<String> {
        let beside = self.inputs.paths.iter().map(|input| input.with_file_name(&file.name));
        let path =
            std::iter::once(file.path()).chain(beside).find(|path| !self.ir && path.is_file())?;
        paths.push(path.clone());
        Some(String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned())
    }
}
