//! Tarski as a pass plugin for `opt`, clang and lld. `shim.cpp` says where the pass runs.
//!
//! No module is taken for a whole program. Under LTO the linker has made internal what nothing
//! else uses, and that is all the knowledge there is.

mod checks;
mod options;
mod pass;

use std::any::Any;
use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;
use std::panic;
use std::ptr::{self, NonNull};

/// LLVM's `PassPluginLibraryInfo`, which only the shim looks into.
#[repr(C)]
struct Info(MaybeUninit<[*const c_void; 5]>);

unsafe extern "C" {
    fn tarski_describe(info: *mut Info);
}

/// What a host looks for. It is here because a `cdylib` exports only Rust's symbols.
#[unsafe(export_name = "llvmGetPassPluginInfo")]
extern "C" fn describe() -> Info {
    let mut info = Info(MaybeUninit::uninit());
    // SAFETY: the shim asserts that its type has this size.
    unsafe { tarski_describe(&raw mut info) };
    info
}

/// Rewrites a module, and gives null. Otherwise it gives a message, which is never freed, and the
/// module is unfit for use.
///
/// # Safety
/// As for [`pass::run`].
#[unsafe(no_mangle)]
unsafe extern "C" fn tarski_run(module: NonNull<c_void>, is_parallel: bool) -> *const c_char {
    // SAFETY: as the caller promises.
    let cause = match panic::catch_unwind(|| unsafe { pass::run(module, is_parallel) }) {
        Ok(Ok(())) => return ptr::null(),
        Ok(Err(error)) => error.to_string(),
        Err(payload) => format!("panicked, which is a bug in Tarski: {}", text_of(&*payload)),
    };
    let message = format!("tarski: {cause}").replace('\0', "\\0");
    CString::new(message).unwrap_or_default().into_raw()
}

fn text_of(payload: &dyn Any) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| payload.downcast_ref().copied()).unwrap_or("no message")
}
