//! The signal handler, and what it needs to know.

use std::ffi::{CString, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicPtr};
use std::{io, mem, ptr};

use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGTRAP, c_int};

use super::Messages;

/// What is caught only while work is watched.
const SIGNALS: [c_int; 6] = [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGPROF];

/// The messages for running out of memory, and for any other abort.
static ALWAYS: OnceLock<(String, String)> = OnceLock::new();
// What these two point to is never freed, as a handler on another thread may be reading it.
static WATCHED: AtomicPtr<Watched> = AtomicPtr::new(ptr::null_mut());
static UNFINISHED: AtomicPtr<c_char> = AtomicPtr::new(ptr::null_mut());

struct Watched {
    messages: Messages,
    is_memory_limited: bool,
}

/// Returns only if the guard is not installed.
pub(super) fn out_of_memory() {
    give_up(SIGABRT, true);
}

extern "C" fn on_signal(signal: c_int) {
    // A user's binary has its own allocator, whose failure shows only as an abort.
    give_up(signal, io::Error::last_os_error().raw_os_error() == Some(libc::ENOMEM));
}

fn give_up(signal: c_int, lacks_memory: bool) {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    let Some((out_of_memory, aborted)) = ALWAYS.get() else { return };
    // SAFETY: the pointer is null or leaked.
    let message = match unsafe { WATCHED.load(SeqCst).as_ref() } {
        Some(it) if signal == SIGPROF => &it.messages.beyond_time,
        Some(it) if lacks_memory && it.is_memory_limited => &it.messages.beyond_memory,
        _ if lacks_memory => out_of_memory,
        Some(it) => &it.messages.crash,
        None => aborted,
    };
    // SAFETY: the path is null or leaked, and a signal handler may call these functions.
    unsafe {
        // Another signal could bring this thread here again, to wait for itself.
        let mut all = mem::zeroed();
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_BLOCK, &all, ptr::null_mut());
        // Threads tend to run out of memory together, and the first one speaks for all.
        while IS_ENDING.swap(true, SeqCst) {
            libc::pause();
        }
        let unfinished = UNFINISHED.load(SeqCst);
        if !unfinished.is_null() {
            libc::unlink(unfinished);
        }
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::_exit(1);
    }
}

/// On some fatal errors LLVM calls `exit`.
extern "C" fn on_exit() {
    if !WATCHED.load(SeqCst).is_null() {
        on_signal(SIGABRT);
    }
}

/// Gives the action that was in force before.
fn catch(signal: c_int) -> libc::sigaction {
    // SAFETY: all zeros is valid for this struct, and each call gets pointers to whole ones.
    unsafe {
        let (mut action, mut before): (libc::sigaction, _) = mem::zeroed();
        action.sa_sigaction = on_signal as extern "C" fn(c_int) as usize;
        // The stack that Rust sets aside lets the handler run after an overflow.
        action.sa_flags = libc::SA_ONSTACK;
        libc::sigaction(signal, &action, &mut before);
        before
    }
}

pub(super) fn install(out_of_memory: String, aborted: String) {
    ALWAYS.get_or_init(|| (out_of_memory, aborted));
    catch(SIGABRT);
    // SAFETY: neither call takes a pointer to data.
    unsafe {
        libc::atexit(on_exit);
        // A file that grows beyond the user's limit is then an error of `write`.
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// Catches crashes until it is dropped.
pub(super) struct Watch {
    before: [libc::sigaction; SIGNALS.len()],
}

impl Watch {
    pub(super) fn start(messages: Messages, is_memory_limited: bool) -> Self {
        assert!(ALWAYS.get().is_some(), "the guard is installed before it watches");
        WATCHED.store(Box::into_raw(Box::new(Watched { messages, is_memory_limited })), SeqCst);
        Self { before: SIGNALS.map(catch) }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        for (signal, before) in SIGNALS.into_iter().zip(&self.before) {
            // SAFETY: this is the value that the system gave.
            unsafe { libc::sigaction(signal, before, ptr::null_mut()) };
        }
        WATCHED.store(ptr::null_mut(), SeqCst);
    }
}

/// A temporary file, which is removed if the guard ends the process before this is dropped.
pub(crate) struct Unfinished(());

impl Unfinished {
    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        if ALWAYS.get().is_some() {
            UNFINISHED.store(CString::new(path.as_os_str().as_bytes())?.into_raw(), SeqCst);
        }
        Ok(Self(()))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        UNFINISHED.store(ptr::null_mut(), SeqCst);
    }
}
