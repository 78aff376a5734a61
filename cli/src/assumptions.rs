//! Facts that a user supplies about functions that have no body.

use std::path::Path;

use crate::{Error, Module, Program};

/// LLVM `declare` lines whose attributes are taken on trust.
///
/// ```
/// use std::sync::Arc;
/// use tarski::{Analysis, Assumptions, Claim, Module};
///
/// let text = b"declare void @log() define void @f() { call void @log() ret void }";
/// let mut program = Module::parse("f.ll", text)?.lower();
/// Assumptions::parse("log.ll", b"declare void @log() nounwind")?.apply(&mut program)?;
/// let solution = Analysis::standard().run(Arc::new(program))?;
/// assert!(solution.facts().iter().any(|fact| fact.claim == Claim::NoUnwind));
/// # Ok::<(), tarski::Error>(())
/// ```
#[derive(Debug)]
pub struct Assumptions(Program);

impl Assumptions {
    /// Reads a file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(crate::load(path)?)
    }

    /// Reads a file that is in memory. The name is for messages.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::new(Module::parse(name, bytes)?)
    }

    fn new(mut module: Module) -> Result<Self, Error> {
        let program = module.lower();
        match program.functions().map(|it| program.function(it)).find(|it| it.body().is_some()) {
            Some(defined) => Err(refusal(&defined.name, "the assumptions define it")),
            None => Ok(Self(program)),
        }
    }

    /// Adds them to a program's declarations, and gives the symbols that the program lacks.
    ///
    /// After an error, some of them may have been added.
    pub fn apply(&self, program: &mut Program) -> Result<Vec<String>, Error> {
        self.add_to(program, false)
    }

    /// As [`apply`](Self::apply), and to definitions too. The attributes of their parameters are
    /// preconditions: a check trusts callers outside the module, and judges those inside.
    pub fn apply_for_checking(&self, program: &mut Program) -> Result<Vec<String>, Error> {
        self.add_to(program, true)
    }

    fn add_to(&self, program: &mut Program, may_be_defined: bool) -> Result<Vec<String>, Error> {
        let symbols: rustc_hash::FxHashMap<_, _> =
            program.functions().map(|it| (program.function(it).name.clone(), it)).collect();
        let mut unused = Vec::new();
        for model in self.0.functions() {
            let name = &self.0.function(model).name;
            let Some(&function) = symbols.get(name).filter(|_| !name.is_empty()) else {
                unused.push(String::from_utf8_lossy(name).into_owned());
                continue;
            };
            if program.function(function).body().is_some() && !may_be_defined {
                return Err(refusal(name, "the program defines it"));
            }
            if !program.assume(function, &self.0, model) {
                return Err(refusal(name, "the program declares it with another type"));
            }
        }
        Ok(unused)
    }
}

fn refusal(function: &[u8], reason: &'static str) -> Error {
    Error::Assumption { function: String::from_utf8_lossy(function).into_owned(), reason }
}
