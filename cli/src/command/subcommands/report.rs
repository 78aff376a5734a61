//! `tarski report`

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;

use crate::check::Checks;
use crate::command::checking::CheckOptions;
use crate::command::failure::Result;
use crate::command::options::{Inputs, Options};
use crate::command::output;
use crate::command::overwrite::{self, Kind};
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::explain::Page;
use crate::{Analysis, sources};

/// The kinds that are read off the values that a check needs anyway, and so rest on no later fault.
const SHOWN_BESIDE_VERDICTS: [&str; 7] =
    ["liveness", "constant", "range", "values", "objects", "targets", "relation"];

/// Write one page, which works offline, with the code, its facts and their explanations
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski report demo.bc -o report.html
  tarski report app.bc --whole-program --check -o findings.html
  tarski report app.bc --ir -o report.html")]
#[command(mut_arg("fail", |fail| fail.requires("check")))]
pub struct Report {
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "OUTPUT")]
    output: PathBuf,
    /// Show IR, and copy nothing from the source files that debug information names
    #[arg(long)]
    ir: bool,
    /// Judge obligations as `check` does, and open on the findings
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    checks: CheckOptions,
    #[command(flatten)]
    options: Options,
}

impl Report {
    pub fn run(self, analysis: Analysis, checks: Checks) -> Result {
        overwrite::check(&self.output, Kind::Page, &self.inputs.paths, &self.options.assume)?;
        let purpose = if self.check { Purpose::Check } else { Purpose::Inspect };
        let mut session = Session::open(&self.inputs.paths, &self.options, analysis, purpose)?;
        let names = session.names();
        let (names, solution, obligations, unassumed) = if self.check {
            session.analysis = session.analysis.clone().only(SHOWN_BESIDE_VERDICTS);
            let (checked, solution) =
                self.checks.judge(&mut session, names, checks, &self.options.only)?;
            (checked.names, solution, Some(checked.obligations), None)
        } else {
            (names, session.solve()?, None, session.solve_unassumed()?)
        };
        let names = names.with_contexts(solution.contexts());
        let listing = session.with_module(Phase::Lower, |module| module.listing());
        let inputs: Vec<_> = self.inputs.paths.iter().map(|path| file_name(path)).collect();
        let mut page = Page::new(&solution, &names, &listing)
            .title(inputs.join(" "))
            .unassumed(unassumed.as_ref());
        page = self.notes(&session).iter().fold(page, |page, note| page.note(note));
        if let Some(obligations) = &obligations {
            page = page.obligations(obligations);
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

    /// How the page is made.
    fn notes(&self, session: &Session) -> Vec<String> {
        let made =
            format!("Made by `{}`, with Tarski {}.", command_line(), env!("CARGO_PKG_VERSION"));
        let notes = [
            (true, &*made),
            (
                session.is_prepared,
                "The code was prepared first: `optnone` was lifted, and variables were \
                 taken out of their stack slots.",
            ),
            (
                session.is_optimized,
                "The code came optimised, so a compiler may have erased its undefined behaviour.",
            ),
            (
                self.check && !self.options.assume.is_empty(),
                "The verdicts and the facts rest on the assumptions.",
            ),
        ];
        notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.into()).collect()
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
