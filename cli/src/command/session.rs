//! The steps that commands share: reading, lowering and solving.

use std::path::PathBuf;
use std::sync::Arc;

use crate::command::failure::{Failure, Result};
use crate::command::guard::Guard;
use crate::command::options::Options;
use crate::command::stats::{Clock, Phase};
use crate::command::{checking, input, output, trace};
use crate::{Analysis, Assumptions, Module, Names, Program, Solution, Stop, llvm};

/// What a command does with the module.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It only looks, so its copy of -O0 code is prepared without being asked.
    Inspect,
    /// It writes the module out.
    Rewrite,
    /// It writes facts that others rely on, so they must be about the module as it is.
    Summarize,
    /// It judges obligations, so nothing may erase a fault or assume it away.
    Check,
}

/// A module that was read and lowered, and how to analyse it.
pub struct Session<'a> {
    pub module: Module,
    pub program: Arc<Program>,
    /// What [`solve`](Self::solve) runs. A command may adjust it first.
    pub analysis: Analysis,
    pub clock: Clock,
    /// Whether the module has been through `--prepare`, asked or unasked.
    pub is_prepared: bool,
    /// Whether a module that is checked came optimised.
    pub is_optimized: bool,
    guard: Guard,
    options: &'a Options,
}

impl<'a> Session<'a> {
    pub fn open(
        inputs: &[PathBuf],
        options: &'a Options,
        analysis: Analysis,
        purpose: Purpose,
    ) -> Result<Self> {
        let analysis =
            options.apply(analysis)?.spin(true).report_contexts(purpose == Purpose::Inspect);
        let mut clock = Clock::start();
        let (mut module, guard) = clock.time(Phase::Read, |_| {
            input::read(inputs, !options.no_limits, purpose == Purpose::Rewrite)
        })?;
        module.warnings().iter().for_each(|warning| output::warn(warning));
        let is_check = purpose == Purpose::Check;
        let is_optimized = is_check && checking::note_blind_spots(&module);
        let is_prepared = is_check || options.prepare || prepares_unasked(&module, purpose);
        if is_prepared {
            let prepare = if is_check { Module::prepare_for_checking } else { Module::prepare };
            clock.time(Phase::Read, |_| guard.using(|| prepare(&mut module)))?;
        }
        let lower = if is_check { Module::lower_for_checking } else { Module::lower };
        let mut program = clock.time(Phase::Lower, |_| guard.reading(|| lower(&mut module)));
        let analysis = if is_check { analysis.deep().for_checking() } else { analysis };
        assume(&mut program, &options.assume, &guard, is_check)?;
        check_exports(&program, options);
        start_threads(options.threads)?;
        Ok(Self {
            module,
            program: Arc::new(program),
            analysis,
            clock,
            is_prepared,
            is_optimized,
            guard,
            options,
        })
    }

    /// Times work on the module, and guards it against crashes of libLLVM.
    pub fn with_module<T>(&mut self, phase: Phase, work: impl FnOnce(&mut Module) -> T) -> T {
        self.clock.time(phase, |_| self.guard.using(|| work(&mut self.module)))
    }

    /// Names for positions with no context; `Names::with_contexts` adds a solution's.
    pub fn names(&mut self) -> Names {
        Names::new(self.program.clone(), self.with_module(Phase::Lower, |it| it.source_map()))
    }

    pub fn solve(&mut self) -> Result<Solution> {
        if let Some(position) = &self.options.trace {
            let names = self.names();
            trace::print(&self.analysis, &self.program, names, position)?;
        }
        let solution = self.run(self.program.clone())?;
        if solution.stop() != Stop::Converged {
            let why = if solution.stop() == Stop::Cancelled { "as asked" } else { "at the budget" };
            output::warn(&format!("stopped early, {why}: the facts hold, but there may be more"));
        }
        Ok(solution)
    }

    /// The solution without `--assume`, if that was given.
    pub fn solve_unassumed(&mut self) -> Result<Option<Solution>> {
        if self.options.assume.is_empty() {
            return Ok(None);
        }
        let program = self.with_module(Phase::Lower, Module::lower);
        self.run(Arc::new(program)).map(Some)
    }

    fn run(&mut self, program: Arc<Program>) -> Result<Solution> {
        Ok(self.clock.time(Phase::Solve, |progress| match progress {
            Some(progress) => self.analysis.clone().progress(progress.watcher()).run(program),
            None => self.analysis.run(program),
        })?)
    }

    /// Prints `--stats`, and leaves the memory to the system, which frees it far more quickly.
    pub fn finish(self, solution: Solution) {
        if self.options.stats {
            output::to_stderr(&self.clock.report(&solution));
        }
        std::mem::forget((self, solution));
    }
}

/// Tells the user what becomes of unoptimised code.
fn prepares_unasked(module: &Module, purpose: Purpose) -> bool {
    use llvm::Unoptimized::*;
    let Some(unoptimized) = module.unoptimized() else { return false };
    match (unoptimized, purpose) {
        (Optnone | DebugBuild, Purpose::Summarize) => output::warn(
            "the code is not optimised, so little can be deduced; \
             compile with -O1, or summarize and link the output of `tarski opt --prepare`",
        ),
        (Optnone, Purpose::Rewrite) => output::warn(
            "every function is `optnone`, as after -O0, and was skipped; \
             add --prepare, or compile with -O1",
        ),
        (Optnone, _) => output::note(
            "every function is `optnone`, as after -O0; analysing a copy with that lifted, \
             after LLVM's `sroa` and `inferattrs`",
        ),
        (DebugBuild, Purpose::Rewrite) => output::warn(
            "variables are in stack slots, as in a debug build, so little can be deduced; \
             add --prepare, or compile with -C opt-level=1",
        ),
        (DebugBuild, _) => output::note(
            "variables are in stack slots, as in a debug build; analysing a copy \
             after LLVM's `sroa` and `inferattrs`, as --prepare does",
        ),
        // Its author may want such a function left alone.
        (Partly(_), Purpose::Rewrite | Purpose::Summarize) => {}
        (Partly(1), _) => output::note("one function is `optnone`; add --prepare to analyse it"),
        (Partly(count), _) => {
            output::note(&format!(
                "{count} functions are `optnone`; add --prepare to analyse them"
            ));
        }
    }
    purpose == Purpose::Inspect && !matches!(unoptimized, Partly(_))
}

fn assume(program: &mut Program, paths: &[PathBuf], guard: &Guard, is_check: bool) -> Result {
    for path in paths {
        let assumptions = guard.using(|| Assumptions::read(path)).map_err(|error| match error {
            crate::Error::Module(llvm::Error::SourceCode { name, .. }) => Failure::new(
                format!("{name} has no `declare` line"),
                "write assumptions as in `declare i32 @rand() nounwind`",
            ),
            error => error.into(),
        })?;
        let apply = if is_check { Assumptions::apply_for_checking } else { Assumptions::apply };
        let (unused, path) = (apply(&assumptions, program)?, path.display());
        output::note(&format!("the results rest on the assumptions in {path}"));
        if let [first, rest @ ..] = &unused[..] {
            let more =
                if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            output::warn(&format!("{path} declares `{first}`{more}, which the program lacks"));
        }
    }
    Ok(())
}

/// A mistyped or forgotten export would have live code taken for dead.
fn check_exports(program: &Program, options: &Options) {
    let has = |name: &[u8]| {
        program.function_named(name).is_some()
            || program.globals().any(|global| *program.global(global).name == *name)
    };
    for export in options.export.iter().filter(|export| !has(export.as_encoded_bytes())) {
        output::warn(&format!("--export names `{}`, which is no symbol here", export.display()));
    }
    if options.whole_program && options.export.is_empty() && !has(b"main") {
        output::warn("there is no `main` and no --export, so nothing is called from outside");
    }
}

/// The main thread is one of the workers, so that a small run never waits for another to wake.
/// Threads beyond the cores would only take turns.
fn start_threads(most: Option<u16>) -> Result {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let count = most.map_or(0, |most| cores().min(most.into()));
    // The global pool may be in use by the crate that calls the command.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread().build();
    pool.map(std::mem::forget).map_err(|cause| {
        Failure::new(format!("cannot start threads: {cause}"), "ask for fewer with --threads")
    })
}
