//! What can go wrong in a run.

use tarski_ir::ProgramIds;

/// Why a run gave no solution.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// [`Analysis::only`](crate::Analysis::only) named a kind that no deduction has.
    #[error("there is no kind of fact called `{name}`; the kinds are {}", known.join(", "))]
    #[non_exhaustive]
    UnknownKind {
        /// That name.
        name: String,
        /// The kinds that there are.
        known: Vec<&'static str>,
    },
    /// [`Analysis::domains`](crate::Analysis::domains) named a domain that was never added.
    #[error("there is no domain called `{name}`; the domains are {}", known.join(", "))]
    #[non_exhaustive]
    UnknownDomain {
        /// That name.
        name: String,
        /// The domains that there are.
        known: Vec<&'static str>,
    },
    /// A kind of fact was asked about at a position that it cannot be about.
    #[error("`{kind}` does not apply to that position; the kinds that do: {}", if fitting.is_empty() { "none".into() } else { fitting.join(", ") })]
    #[non_exhaustive]
    WrongKind {
        /// That kind.
        kind: &'static str,
        /// The kinds that can.
        fitting: Vec<&'static str>,
    },
    /// A [`ProgramOracle`](crate::ProgramOracle), or a domain that it ran, panicked.
    #[error("the oracle `{name}` panicked: {message}")]
    #[non_exhaustive]
    Oracle {
        /// Its name.
        name: &'static str,
        /// What the panic said.
        message: String,
    },
    /// A deduction panicked, failed the solution check, or never stopped rising.
    #[error("{source}{}", function.as_ref().map(|name| format!(" (in the function {name:?})")).unwrap_or_default())]
    #[non_exhaustive]
    Deduction {
        /// Which one, where, and how.
        source: tarski_solver::Error<ProgramIds>,
        /// The name of the function that its position lies in.
        function: Option<String>,
    },
}
