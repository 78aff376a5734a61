//! Why facts hold or fail, in the user's terms: as text, as a graph, and as a page.
//!
//! ```
//! use tarski::{Analysis, Module};
//!
//! let text = "declare void @log()\ndefine void @run() {\n call void @log()\n ret void\n}";
//! let mut module = Module::parse("run.ll", text.as_bytes())?;
//! let why = tarski::analyze(&mut module, &Analysis::standard())?.why("run", "nounwind")?;
//! println!("{why}");
//! assert_eq!((why.holds, why.chain[0].text.as_str()), (false, "it calls log"));
//! # Ok::<(), tarski::Error>(())
//! ```
//!
//! [`Solution::explain`] gives the same by positions and ids, in the types of [`by_id`].

mod blockers;
#[cfg(feature = "command")]
mod calls;
mod graph;
mod page;
mod why;

#[doc(inline)]
pub use tarski_domains::explain as by_id;

#[cfg(feature = "command")]
pub(crate) use self::calls::CallGraph;
pub use self::graph::{Edge, Graph, Node};
pub use blockers::{Blocker, Blockers};
pub use page::Page;
pub use why::{Step, Why};

use crate::names::unknown;
use crate::{AnalysisError, Analyzed, Error, Names, Position, Solution};

impl Analyzed {
    /// Why a [kind](crate::Analysis::kinds) of fact holds or fails at a [named](Names) position.
    pub fn why(&mut self, position: &str, kind: &str) -> Result<Why, Error> {
        Why::ask(&mut self.solution, &self.names, position, kind)
    }
}

/// Finds a position, and solves the facts there of one kind or of all.
///
/// The name of a call stands for its result, or for the call itself, as the kind needs.
fn prepare(
    solution: &mut Solution,
    names: &Names,
    position: &str,
    kind: Option<&str>,
) -> Result<Position, Error> {
    let mut at = names.position(position)?;
    if let Some(kind) = kind {
        let parts = ["call", "return"].map(|part| names.position(&format!("{position}/{part}")));
        let mut parts = std::iter::once(at).chain(parts.into_iter().flatten());
        at = parts.find(|&part| solution.kinds_at(part).contains(&kind)).unwrap_or(at);
    }
    let mut kinds = solution.kinds_at(at);
    kinds.retain(|&known| kind.is_none_or(|kind| kind == known));
    for kind in kinds {
        solution.ask_kind(kind, at)?;
    }
    Ok(at)
}

/// Suggests kinds for one that is mistyped. With none like it, the error lists them all.
fn with_suggestions(error: AnalysisError) -> Error {
    if let AnalysisError::UnknownKind { name, known, .. } = &error {
        let suggested = unknown("kind of fact", name, known.iter().map(ToString::to_string));
        if suggested.help().is_some() {
            return suggested;
        }
    }
    error.into()
}
