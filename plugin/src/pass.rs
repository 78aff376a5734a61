//! One run on one module. ThinLTO makes several at once, which share only LLVM's functions.

use std::error::Error;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::{Arc, LazyLock};

use rayon::{ThreadBuilder, ThreadPoolBuilder};
use tarski_ir::{Edits, Position, Program};
use tarski_llvm::{Library, Module};

use crate::checks;
use crate::options::Options;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

unsafe extern "C" {
    fn tarski_remark(branch: NonNull<c_void>, failure: NonNull<c_void>);
}

static HOST: LazyLock<std::result::Result<Library, String>> = LazyLock::new(|| {
    Library::in_process()
        .map_err(|error| format!("{error}; the host must be linked with a shared libLLVM"))
});

/// Solves and rewrites a module. Only the calling thread uses LLVM.
///
/// # Safety
/// `raw` is an `LLVMModuleRef` of the host's, and nothing else uses its context meanwhile.
pub unsafe fn run(raw: NonNull<c_void>, is_parallel: bool) -> Result<()> {
    let options = Options::from_environment()?;
    // SAFETY: as the caller promises.
    let mut module = unsafe { Module::from_raw(HOST.clone()?, raw) }?;
    let program = Arc::new(module.lower());
    let edits = plan(&program, &options, is_parallel)?;
    // The edits delete the instructions whose locations the remarks need.
    for check in checks::removed(&program, &edits) {
        let [branch, failure] = [check.branch, check.failure].map(|inst| {
            let position = Position::floating(check.function, inst.into());
            module.value_at(position).expect("the module is as it was lowered")
        });
        // SAFETY: both are instructions of the module, and the second is a call.
        unsafe { tarski_remark(branch, failure) };
    }
    Ok(module.apply(&edits)?)
}

/// The pool is this run's own, so that no thread stays behind in the host.
fn plan(program: &Arc<Program>, options: &Options, is_parallel: bool) -> Result<Edits> {
    let solve = || {
        assert!(!options.panics, "as --panic asks");
        options.analysis().run(program.clone()).map(|solution| solution.edits())
    };
    let pool = ThreadPoolBuilder::new().num_threads(options.threads(is_parallel));
    let edits = pool.build_scoped(ThreadBuilder::run, |pool| pool.install(solve));
    Ok(edits.map_err(|cause| format!("cannot start threads: {cause}"))??)
}
