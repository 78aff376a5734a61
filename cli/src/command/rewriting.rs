//! What the commands that write a module share.

use std::io::{self, IsTerminal};
use std::mem::{self, ManuallyDrop};
use std::path::PathBuf;

use crate::command::failure::{Failure, Result};
use crate::command::options::{Inputs, Options};
use crate::command::output::{is_standard, to_path, to_stdout, warn};
use crate::command::overwrite::{self, Kind};
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;
use crate::{Analysis, Module, Solution, llvm};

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
    /// Reads and solves the inputs, lets `change` edit the module by a `plan`, and writes it.
    pub fn run<P, T>(
        &self,
        analysis: Analysis,
        plan: impl FnOnce(&Solution) -> P,
        change: impl FnOnce(&mut Module, &P) -> std::result::Result<T, llvm::Error>,
    ) -> Result<T> {
        if is_standard(&self.output) && !self.is_text() && io::stdout().is_terminal() {
            return Err(Failure::new(
                "bitcode would garble the terminal",
                "add -S, or name a file",
            ));
        }
        let kind = if self.is_text() { Kind::Text } else { Kind::Bitcode };
        overwrite::check(&self.output, kind, &self.inputs.paths, &self.options.assume)?;
        let mut session =
            Session::open(&self.inputs.paths, &self.options, analysis, Purpose::Rewrite)?;
        self.warn_of_linking(&session.module);
        let solution = session.solve()?;
        let plan = ManuallyDrop::new(session.clock.time(Phase::Rewrite, |_| plan(&solution)));
        let mut solution = Some(solution);
        if !self.options.stats {
            // An idle core frees the facts, so that writing can use their memory.
            let unneeded = solution.take();
            rayon::spawn(|| drop(unneeded));
        }
        let outcome = session.with_module(Phase::Rewrite, |module| change(module, &plan))?;
        session.with_module(Phase::Write, |module| self.write(module))?;
        match solution {
            Some(solution) => session.finish(solution),
            None => mem::forget(session),
        }
        Ok(outcome)
    }

    /// Says where the output cannot stand in for an input in its build.
    fn warn_of_linking(&self, module: &Module) {
        if module.needs_lto_summary() {
            warn(
                "the input was compiled for whole-program vtables, CFI, or split or unified LTO, \
                 and its LTO summary cannot be written back\n\
                 linked with untouched objects, the output may be refused or miscompiled\n\
                 give all of the program's objects as inputs, or compile the output again with \
                 `clang -c -x ir` and the same LTO options",
            );
        }
        let is_named_alike = |input: &PathBuf| {
            input.extension().is_some_and(|it| Some(it) == self.output.extension())
        };
        if self.inputs.paths.iter().any(|it| is_named_alike(it) && overwrite::is_container(it)) {
            warn(
                "the output is one LLVM module, not an object file or archive as the input is\n\
                 link it with -flto, or compile it with `clang -c -x ir`",
            );
        }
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
