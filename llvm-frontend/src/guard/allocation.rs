//! Hears of failed allocations, before Rust or libLLVM print their own words and abort.

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::{c_char, c_void};

use crate::Library;

/// An allocator whose failures end a guarded command.
#[derive(Debug)]
pub struct Guarded<A>(pub A);

#[cold]
fn failed() {
    #[cfg(unix)]
    super::signals::out_of_memory();
}

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        failed();
    }
    block
}

// SAFETY: each call is passed on as it is, and so is its result.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Guarded<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { self.0.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { self.0.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { self.0.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.dealloc(block, layout) }
    }
}

/// The C++ functions by which a libLLVM reports failed allocations. The C API has none for that.
pub(crate) struct Hooks {
    set_handler: unsafe extern "C" fn(extern "C" fn(*mut c_void, *const c_char, bool), *mut c_void),
    /// Makes `new` call that handler too, where it would throw.
    cover_new: unsafe extern "C" fn(),
}

impl Hooks {
    /// A library that exports only the C API has none.
    ///
    /// # Safety
    /// `library` is a libLLVM of a supported version, and is never unloaded.
    pub(crate) unsafe fn find(library: &libloading::Library) -> Option<Self> {
        use crate::llvm::version::{INSTALL_BAD_ALLOC_HANDLER, INSTALL_NEW_HANDLER};
        // SAFETY: the names spell the signatures.
        unsafe {
            let set_handler = *library.get(INSTALL_BAD_ALLOC_HANDLER).ok()?;
            Some(Self { set_handler, cover_new: *library.get(INSTALL_NEW_HANDLER).ok()? })
        }
    }
}

/// Makes the library's failed allocations end a guarded command. Call it once.
pub fn cover(Library(api): Library) {
    extern "C" fn handler(_: *mut c_void, _: *const c_char, _: bool) {
        failed();
        std::process::abort();
    }
    if let Some(hooks) = &api.allocation_hooks {
        // SAFETY: the handler never returns, as LLVM demands.
        unsafe {
            (hooks.set_handler)(handler, std::ptr::null_mut());
            (hooks.cover_new)();
        }
    }
}
