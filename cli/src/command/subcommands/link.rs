//! `tarski link`

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use crate::Analysis;
use crate::command::failure::Result;
use crate::command::linking::{self, Lld};
use crate::command::options::Options;
use crate::command::session::{Purpose, Session};
use crate::command::stats::Phase;

/// Run a link command, and rewrite the program as the linker resolved it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tarski link -- clang -O2 -flto main.o util.a -o app
  make CC='tarski link -- clang -flto'
  cmake -B build -DCMAKE_C_FLAGS=-flto -DCMAKE_C_LINKER_LAUNCHER='tarski;link;--'

The objects must be compiled with -flto. A command that does not link runs as it is.")]
#[command(mut_arg("deep", |deep| deep.hide(true)))]
pub struct Link {
    /// clang or ld.lld, and its arguments
    #[arg(value_name = "COMMAND", required = true, last = true)]
    command: Vec<OsString>,
    /// Leave out relations and the heap, which takes less time
    #[arg(long, conflicts_with = "deep")]
    no_deep: bool,
    #[command(flatten)]
    options: Options,
}

impl Link {
    pub fn run(mut self, analysis: Analysis) -> Result<ExitCode> {
        self.options.deep = !self.no_deep;
        let (program, arguments) = self.command.split_first().expect("a command is required");
        if !linking::is_lld(program) {
            // Clang calls this command back as its linker, with the same options.
            let again = std::env::args_os().skip(1).take_while(|word| word != "--");
            return linking::through_clang(program, arguments, again);
        }
        Lld::new(program, arguments)?
            .link(|merged, needed| rewrite(merged, needed, &self.options, analysis))
    }
}

/// Rewrites the merged module in place, and makes it ask for the symbols that are `needed`.
fn rewrite(merged: &Path, needed: &[Vec<u8>], options: &Options, analysis: Analysis) -> Result {
    let inputs = [merged.to_owned()];
    let mut session = Session::open(&inputs, options, analysis.for_rewrite(), Purpose::Rewrite)?;
    linking::require_full_lto(&session.module)?;
    let solution = session.solve()?;
    let edits = session.clock.time(Phase::Rewrite, |_| solution.edits());
    session.with_module(Phase::Rewrite, |module| module.apply(&edits))?;
    session.with_module(Phase::Write, |module| {
        module.mention(needed.iter().map(Vec::as_slice));
        module.write_bitcode(merged)
    })?;
    session.finish(solution);
    Ok(())
}
