//! `tarski summarize`

use std::path::PathBuf;

use crate::Analysis;
use crate::command::failure::{Failure, Result};
use crate::command::options::{Inputs, Options};
use crate::command::overwrite;
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::command::{output, summary};
use crate::ir::Linkage;

/// Write what holds of a module's exports for any caller, as a file for --assume
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tarski summarize util.bc -o util.summary && tarski opt main.bc --assume util.summary -o better.bc

A file that already says the same is left alone, so that a build tool can skip what depends on it.")]
#[command(mut_arg("whole_program", |it| it.hide(true)), mut_arg("export", |it| it.hide(true)))]
#[command(mut_arg("prepare", |it| it.hide(true)))]
pub struct Summarize {
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "OUTPUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    options: Options,
}

impl Summarize {
    pub fn run(self, analysis: Analysis) -> Result {
        let (inputs, path) = (&self.inputs.paths, &self.output);
        let read = [&inputs[..], &self.options.assume].concat();
        overwrite::check(path, overwrite::Kind::Summary, &[], &read)?;
        if self.options.prepare {
            return Err(Failure::new(
                "a summary of a prepared copy need not hold of the module itself",
                "summarize and link the output of `tarski opt --prepare`",
            ));
        }
        let mut session = Session::open(inputs, &self.options, analysis, Purpose::Summarize)?;
        let solution = session.solve()?;
        // Only in a whole program is a weak definition final. A binary's own analysis may ask for one too.
        if solution.env().is_final(Linkage::Replaceable) {
            return Err(Failure::new(
                "a summary is for any caller, and a whole program has only its own",
                "take out --whole-program",
            ));
        }
        let text = session.clock.time(Phase::Write, |_| summary::write(&solution));
        let is_same = !output::is_standard(path)
            && path.is_file()
            && std::fs::read(path).is_ok_and(|old| old == text.as_bytes());
        if !is_same {
            output::to_path(path, text.as_bytes())?;
        }
        session.finish(solution);
        Ok(())
    }
}
