//! What the commands that write a module share.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use tarski::{Module, Solution};

use crate::failure::{Failure, Result};
use crate::options::{Inputs, Options};
use crate::output::{is_standard, to_path, to_stdout};
use crate::session::{Purpose, Session};
use crate::stats::Phase;

#[derive(clap::Args)]
pub struct Rewriting {
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "OUTPUT")]
    output: PathBuf,
    /// Write textual IR, as for a name that ends in .ll, rather than bitcode
    #[arg(short = 'S')]
    text: bool,
    #[command(flatten)]
    pub options: Options,
}

impl Rewriting {
    /// Reads and solves the inputs, lets `change` edit the module, and writes it.
    pub fn run<T>(&self, change: impl FnOnce(&mut Session, &Solution) -> Result<T>) -> Result<T> {
        if is_standard(&self.output) && !self.is_text() && io::stdout().is_terminal() {
            return Err(Failure::new(
                "bitcode would garble the terminal",
                "add -S, or name a file",
            ));
        }
        let mut session = Session::open(&self.inputs.paths, &self.options, Purpose::Rewrite)?;
        let solution = session.solve()?;
        let outcome = change(&mut session, &solution)?;
        session.with_module(Phase::Write, |module| self.write(module))?;
        session.finish(solution);
        Ok(outcome)
    }

    fn is_text(&self) -> bool {
        self.text || self.output.extension().is_some_and(|extension| extension == "ll")
    }

    fn write(&self, module: &Module) -> Result {
        if self.is_text() {
            to_path(&self.output, &module.to_text())
        } else if is_standard(&self.output) {
            to_stdout(&module.to_bitcode())
        } else {
            Ok(module.write_bitcode(&self.output)?)
        }
    }
}
