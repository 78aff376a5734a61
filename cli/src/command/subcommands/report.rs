//! `tarski report`

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;

use crate::command::failure::Result;
use crate::command::options::{Inputs, Options};
use crate::command::output;
use crate::command::overwrite::{self, Kind};
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::explain::Page;
use crate::{Analysis, sources};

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
        let inputs: Vec<_> = self.inputs.paths.iter().map(|path| file_name(path)).collect();
        let mut page = Page::new(&solution, &names, &listing)
            .title(inputs.join(" "))
            .note(&format!(
                "Made by `{}`, with Tarski {}.",
                command_line(),
                env!("CARGO_PKG_VERSION")
            ))
            .unassumed(unassumed.as_ref());
        if session.is_prepared {
            page = page.note(
                "The code was prepared first: `optnone` was lifted, and variables were \
                 taken out of their stack slots.",
            );
        }
        if !self.ir {
            let files = names.source_map().files.iter();
            let paths = files.flat_map(|file| sources::candidates(file, &self.inputs.paths));
            overwrite::check(&self.output, Kind::Page, &[], &paths.collect::<Vec<_>>())?;
            page = page.find_sources(&self.inputs.paths);
        }
        if let Some(warning) = page.source_warning() {
            output::warn(&format!("{warning}; compile it again to see the source"));
        }
        let html = session.clock.time(Phase::Write, |_| page.to_html())?;
        output::to_path(&self.output, html.as_bytes())?;
        session.finish(solution);
        Ok(())
    }
}

/// A page may be shared, so it names no folder of the user's.
fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The command line, without the options that cannot change the page.
fn command_line() -> String {
    const NEUTRAL: [&str; 5] = ["output", "threads", "stats", "trace", "no_limits"];
    let mut definition = crate::command::definition();
    let matches = definition.get_matches_mut();
    let mut words = vec![crate::command::name()];
    let Some((name, given)) = matches.subcommand() else { return words.join(" ") };
    words.push(name.into());
    for argument in definition.find_subcommand(name).into_iter().flat_map(|it| it.get_arguments()) {
        let id = argument.get_id().as_str();
        if NEUTRAL.contains(&id) || given.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        let flag = argument.get_long().map(|long| format!("--{long}"));
        if !argument.get_action().takes_values() {
            words.extend(flag);
            continue;
        }
        for value in given.get_raw(id).into_iter().flatten() {
            words.extend(flag.clone().into_iter().chain([file_name(value.as_ref())]));
        }
    }
    words.join(" ")
}
