//! The short ways from a file to facts, or to a rewritten module.

use std::path::Path;
use std::sync::Arc;

use crate::results::Finding;
use crate::{Analysis, Error, Module, Names, Results, Solution, Stop};

/// Reads one file of IR or bitcode, or an object file or archive that holds bitcode.
///
/// [`Module::read`] links several.
pub fn load(path: impl AsRef<Path>) -> Result<Module, Error> {
    Ok(Module::read(&[path])?)
}

/// A solved module. It does not borrow the module.
#[non_exhaustive]
pub struct Analyzed {
    /// The facts, by position.
    pub solution: Solution,
    /// What the positions are called.
    pub names: Names,
}

impl std::fmt::Debug for Analyzed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Analyzed").field("stop", &self.solution.stop()).finish_non_exhaustive()
    }
}

impl Analyzed {
    /// Every new fact, in the user's terms.
    pub fn results(&self) -> Results {
        Results::new(&self.names, &self.solution.facts(), self.solution.stop())
    }
}

/// Deduces facts about a module, which stays as it is.
///
/// Code from `-O0` gives none until it is [prepared](Module::prepare).
pub fn analyze(module: &mut Module, analysis: &Analysis) -> Result<Analyzed, Error> {
    let program = Arc::new(module.lower());
    let solution = analysis.run(program.clone())?;
    let names = Names::new(program, module.source_map()).with_contexts(solution.contexts());
    Ok(Analyzed { solution, names })
}

/// The new facts at one [named](Names) position. Only what its function needs is solved.
pub fn query(
    module: &mut Module,
    analysis: &Analysis,
    position: &str,
) -> Result<Vec<Finding>, Error> {
    let program = Arc::new(module.lower());
    let names = Names::new(program.clone(), module.source_map());
    let function = names.scope(position)?;
    let solution = analysis.clone().focus(function).run(program)?;
    let names = names.with_contexts(solution.contexts());
    let position = names.position(position)?;
    let facts = solution.facts();
    let here = facts.iter().filter(|fact| fact.position == position);
    Ok(here.map(|fact| Finding::new(&names, fact)).collect())
}

/// Rewrites a module by its facts, and says why the solver stopped.
pub fn optimize(module: &mut Module, analysis: &Analysis) -> Result<Stop, Error> {
    let solution = analysis.clone().for_rewrite().run(Arc::new(module.lower()))?;
    module.apply(&solution.edits())?;
    Ok(solution.stop())
}
