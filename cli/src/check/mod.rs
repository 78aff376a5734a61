//! Proves that a program cannot fail, or shows where it does.
//!
//! ```
//! use tarski::check::{Checks, Verdict};
//! use tarski::{Analysis, Module};
//!
//! let text = b"define i8 @f(i8 noundef %x) {\n %q = udiv i8 %x, 0\n ret i8 %q\n}";
//! let mut module = Module::parse("f.ll", text)?;
//! let checked = tarski::check::run(&mut module, &Analysis::standard(), &Checks::standard())?;
//! let findings = checked.findings(Verdict::Fails);
//! assert_eq!(findings.findings[0].message, "this divisor is zero");
//! # Ok::<(), tarski::Error>(())
//! ```

pub(crate) mod causes;
mod findings;
mod fingerprints;
mod places;
mod sarif;
mod text;

use std::sync::Arc;

pub use findings::{Count, FORMAT_VERSION, Finding, Findings, Note, Place, Reason};
pub use tarski_check::{Cause, Check, Checks, Details, Judgement, Obligation, Point, Verdict};

use crate::{Analysis, Error, Module, Names};

/// The obligations of a module. It does not borrow the module.
#[non_exhaustive]
pub struct Checked {
    /// Each obligation, in the order of the module.
    pub obligations: Vec<Obligation>,
    /// What their instructions are called.
    pub names: Names,
    pub(crate) checks: Checks,
}

impl std::fmt::Debug for Checked {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Checked").field("checks", &self.checks).finish_non_exhaustive()
    }
}

impl Checked {
    /// The counts, and the findings whose verdict is at least this bad.
    pub fn findings(&self, least: Verdict) -> Findings {
        Findings::new(self, least, |_| true)
    }
}

/// [Prepares](Module::prepare_for_checking) a module, analyses it [deeply](Analysis::deep), and judges
/// each of its obligations.
pub fn run(module: &mut Module, analysis: &Analysis, checks: &Checks) -> Result<Checked, Error> {
    let checks = checks.clone().optimized(module.is_optimized());
    module.prepare_for_checking()?;
    let program = Arc::new(module.lower_for_checking());
    let solution = analysis.clone().deep().for_checking().run(program.clone())?;
    let names = Names::new(program, module.source_map());
    Ok(Checked { obligations: checks.judge(&solution, names.source_map()), names, checks })
}
