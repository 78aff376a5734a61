//! The steps that commands share: reading, lowering and solving.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tarski::{Analysis, Module, Names, Program, Solution, Stop, llvm};

use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::output;
use crate::stats::{Clock, Phase};

/// What a command does with the module.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It only looks, so its copy of -O0 code is prepared without being asked.
    Inspect,
    /// It writes the module out.
    Rewrite,
}

/// A module that was read and lowered, and how to analyse it.
pub struct Session<'a> {
    pub module: Module,
    pub program: Arc<Program>,
    /// What [`solve`](Self::solve) runs. A command may adjust it first.
    pub analysis: Analysis,
    pub clock: Clock,
    options: &'a Options,
}

impl<'a> Session<'a> {
    pub fn open(inputs: &[PathBuf], options: &'a Options, purpose: Purpose) -> Result<Self> {
        let mut clock = Clock::start();
        let mut module = clock.time(Phase::Read, |_| read(inputs))?;
        module.warnings().iter().for_each(|warning| output::warn(warning));
        if options.prepare || prepares_unasked(&module, purpose) {
            clock.time(Phase::Read, |_| module.prepare())?;
        }
        let program = Arc::new(clock.time(Phase::Lower, |_| module.lower()));
        start_threads(options.threads)?;
        let analysis = options.analysis().report_contexts(purpose == Purpose::Inspect);
        Ok(Self { module, program, analysis, clock, options })
    }

    /// Names for positions with no context; `Names::with_contexts` adds a solution's.
    pub fn names(&mut self) -> Names {
        let sources = self.clock.time(Phase::Lower, |_| self.module.source_map());
        Names::new(self.program.clone(), sources)
    }

    pub fn solve(&mut self) -> Result<Solution> {
        let solution = self.clock.time(Phase::Solve, |progress| match progress {
            Some(it) => self.analysis.clone().progress(it.watcher()).run(self.program.clone()),
            None => self.analysis.run(self.program.clone()),
        })?;
        if solution.stop() != Stop::Converged {
            output::warn("stopped early, at the budget: the facts hold, but there may be more");
        }
        Ok(solution)
    }

    /// Prints `--stats`, and leaves the memory to the system, which frees it far more quickly.
    pub fn finish(self, solution: Solution) {
        if self.options.stats {
            output::to_stderr(&self.clock.report(&solution));
        }
        std::mem::forget((self, solution));
    }
}

/// Tells the user what becomes of code from -O0.
fn prepares_unasked(module: &Module, purpose: Purpose) -> bool {
    if !module.is_unoptimized() {
        return false;
    }
    match purpose {
        Purpose::Inspect => output::note(
            "every function is `optnone`, as after -O0; analysing a copy with that lifted, \
             after LLVM's `sroa` and `inferattrs`",
        ),
        Purpose::Rewrite => output::warn(
            "every function is `optnone`, as after -O0, and was skipped; \
             add --prepare, or compile with -O1",
        ),
    }
    purpose == Purpose::Inspect
}

fn read(inputs: &[PathBuf]) -> Result<Module> {
    let files = inputs.iter().map(|path| read_file(path)).collect::<Result<Vec<_>>>()?;
    let files: Vec<_> = files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
    Ok(Module::parse_all(&files)?)
}

fn read_file(path: &Path) -> Result<(String, Vec<u8>)> {
    let failed = |cause| llvm::Error::Read { path: path.to_owned(), cause };
    if output::is_standard(path) {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map_err(failed)?;
        return Ok(("<stdin>".into(), bytes));
    }
    Ok((path.display().to_string(), std::fs::read(path).map_err(failed)?))
}

/// The main thread is one of the workers, so that a small run never waits for another to wake.
fn start_threads(count: Option<u16>) -> Result {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from));
    pool.use_current_thread().build_global().map_err(|cause| {
        Failure::new(format!("cannot start threads: {cause}"), "ask for fewer with --threads")
    })
}
