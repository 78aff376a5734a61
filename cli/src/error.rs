//! What can go wrong, and what to do about it.

use crate::{AnalysisError, llvm};

/// Why a step failed. It prints the cause, and [`help`](Self::help) gives the remedy.
///
/// Messages quote the input as it is: pass them through [`printable`](crate::printable) for a terminal.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A module could not be read, changed or written.
    #[error(transparent)]
    Module(#[from] llvm::Error),
    /// The analysis was set up wrongly, or a deduction is at fault.
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    /// A name stands for nothing in the program.
    #[error("there is no {what} `{name}`")]
    #[non_exhaustive]
    UnknownName {
        /// What was looked for, such as "function".
        what: &'static str,
        /// The name as it was given.
        name: String,
        /// Names like it, the closest first.
        suggestions: Vec<String>,
    },
    /// A name stands for several things.
    #[error("`{name}` is ambiguous")]
    #[non_exhaustive]
    AmbiguousName {
        /// The name as it was given.
        name: String,
        /// An exact name for each of them.
        candidates: Vec<String>,
    },
    /// A file of assumptions does not fit the program.
    #[error("cannot assume anything of `{function}`: {reason}")]
    #[non_exhaustive]
    Assumption {
        /// The function that it declares.
        function: String,
        /// What is wrong.
        reason: &'static str,
    },
}

impl Error {
    /// What the user can do about it.
    pub fn help(&self) -> Option<String> {
        match self {
            Self::Module(error) => error.help(),
            Self::Analysis(_) => None,
            Self::UnknownName { suggestions, .. } => {
                (!suggestions.is_empty()).then(|| format!("did you mean {}?", one_of(suggestions)))
            }
            Self::AmbiguousName { candidates, .. } => Some(format!("write {}", one_of(candidates))),
            Self::Assumption { .. } => Some(
                "assumptions are `declare` lines, copied from the module, with attributes added"
                    .into(),
            ),
        }
    }
}

fn one_of(names: &[String]) -> String {
    const MOST: usize = 8;
    let mut quoted: Vec<_> = names.iter().take(MOST).map(|name| format!("`{name}`")).collect();
    if names.len() > MOST {
        quoted.push(format!("one of {} more", names.len() - MOST));
    }
    match quoted.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}
