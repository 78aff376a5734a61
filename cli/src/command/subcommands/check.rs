//! `tarski check`

use std::path::PathBuf;
use std::process::ExitCode;

use crate::check::{Checks, Findings, Verdict};
use crate::command::checking::CheckOptions;
use crate::command::failure::Result;
use crate::command::filter::Filters;
use crate::command::options::{Inputs, Options};
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::command::{baseline, database, output};
use crate::ir::Site;
use crate::{Analysis, Position};

/// The status for findings. An error has 1, and a mistake on the command line 2.
const FINDINGS: u8 = 3;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Denied {
    Fails,
    Unknown,
}

/// Prove that a program cannot fail, or show where it does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clang -g -c -emit-llvm stack.c && tarski check stack.bc --whole-program
  tarski check -p build --whole-program
  tarski check app.bc --source src --only bounds,freed --unknown
  tarski check app.bc --deny unknown --baseline known.json --format sarif

The exit status is 3 if there are findings.")]
#[command(mut_arg("paths", |paths| paths.required(false).required_unless_present("database")))]
#[command(mut_arg("deep", |it| it.hide(true)), mut_arg("prepare", |it| it.hide(true)))]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// Compile the sources in this compile_commands.json, or in this folder's; an INPUT is then a source file or folder
    #[arg(short = 'p', value_name = "PATH")]
    database: Option<PathBuf>,
    /// How to print the findings
    #[arg(long, default_value = "text")]
    format: Format,
    /// List what is unknown too, and not only what fails
    #[arg(long)]
    unknown: bool,
    /// The least verdict that makes the exit status 3; `unknown` also lists those
    #[arg(long, value_name = "VERDICT", default_value = "fails")]
    deny: Denied,
    /// Hide the findings that are in this JSON or SARIF of an earlier check
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    checks: CheckOptions,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    options: Options,
}

impl Check {
    pub fn run(self, analysis: Analysis, checks: Checks) -> Result<ExitCode> {
        let known = self.baseline.as_deref().map(baseline::read).transpose()?.unwrap_or_default();
        let compile = |path| database::compile(path, &self.inputs.paths, &self.options);
        let compiled = self.database.as_deref().map(compile).transpose()?;
        let inputs = compiled.as_ref().map_or(&self.inputs.paths, |it| &it.modules);
        let mut session = Session::open(inputs, &self.options, analysis, Purpose::Check)?;
        let names = session.names();
        let selection = self.filters.select(&names)?;
        let (checked, solution) =
            self.checks.judge(&mut session, names, checks, &self.options.only)?;

        let denied = if self.deny == Denied::Unknown { Verdict::Unknown } else { Verdict::Fails };
        let (least, names) = (if self.unknown { Verdict::Unknown } else { denied }, &checked.names);
        let is_selected =
            |it: Site| selection.contains(names, Position::floating(it.caller, it.call.into()));
        let mut findings =
            session.clock.time(Phase::Write, |_| Findings::new(&checked, least, is_selected));
        findings.hide(|fingerprint| known.contains(fingerprint));
        session.clock.time(Phase::Write, |_| match self.format {
            Format::Json => output::json_to_stdout(&findings),
            Format::Sarif => output::json_to_stdout(&findings.sarif(names, inputs)),
            Format::Text => {
                output::to_stdout(findings.text(names, inputs, output::has_colour()).as_bytes())
            }
        })?;
        if matches!(self.format, Format::Text)
            && least == Verdict::Fails
            && findings.counts.iter().any(|it| it.unknown > 0)
        {
            output::note("--unknown lists what is not proved, and why");
        }
        session.finish(solution);
        let is_denied = findings.findings.iter().any(|finding| finding.verdict >= denied);
        std::mem::forget(checked);
        Ok(if is_denied { FINDINGS.into() } else { ExitCode::SUCCESS })
    }
}
