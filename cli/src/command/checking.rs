//! The steps of a command that judges obligations.

use crate::check::{Checked, Checks};
use crate::command::failure::{Failure, Result};
use crate::command::filter;
use crate::command::output;
use crate::command::session::Session;
use crate::command::stats::Phase;
use crate::{Names, Solution};

#[derive(clap::Args)]
#[command(next_help_heading = "Checks")]
pub struct CheckOptions {
    /// A call of this function is a failed assertion; a name or a glob, and may be repeated
    #[arg(long, value_name = "NAME")]
    fail: Vec<String>,
}

impl CheckOptions {
    /// Solves a session that was opened for checking, and judges the kinds in `only`, or else all.
    pub fn judge(
        &self,
        session: &mut Session,
        names: Names,
        checks: Checks,
        only: &[String],
    ) -> Result<(Checked, Solution)> {
        let kinds: Vec<_> = checks.iter().map(|check| check.kind()).collect();
        if let Some(name) = only.iter().find(|name| !kinds.contains(&name.as_str())) {
            return Err(Failure::new(
                format!("there is no kind of obligation `{name}`"),
                format!("the kinds are {}", kinds.join(", ")),
            ));
        }
        let mut checks =
            checks.retain(|kind| only.is_empty() || only.iter().any(|name| name == kind));
        for pattern in &self.fail {
            checks = checks.failing(filter::matching(&names, pattern)?);
        }
        let checks = checks.optimized(session.is_optimized);
        let solution = session.solve()?;
        let obligations =
            session.clock.time(Phase::Solve, |_| checks.judge(&solution, names.source_map()));
        Ok((Checked { obligations, names, checks }, solution))
    }
}

/// Tells the user which faults the module cannot show, and says whether it is optimised.
pub fn note_blind_spots(module: &crate::Module) -> bool {
    let is_optimized = module.is_optimized();
    if is_optimized {
        output::note(
            "this code is optimised, so a compiler may have erased its undefined behaviour; \
             panics and traps are still judged in full",
        );
    } else if matches!(module.unoptimized(), Some(crate::llvm::Unoptimized::Optnone)) {
        output::note(
            "-O0 code does not show a use after a block's scope, a signed shift that overflows, or an \
             index that leaves its array but not the struct; for those, compile with\n\
             -g -O1 -Xclang -disable-llvm-passes -fsanitize=shift-base,array-bounds -fsanitize-trap=all \
             -fno-sanitize-merge",
        );
    }
    is_optimized
}
