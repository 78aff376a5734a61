//! Ends a command with a message and status 1 where memory runs out, or libLLVM crashes or hangs.
//!
//! Its bitcode reader trusts its input. Signal handlers and resource limits cost a few system
//! calls, where a second process would have to read the input twice. They belong to the whole
//! process, so only the command sets them. Elsewhere than on Unix there is no guard.

mod allocation;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use allocation::Hooks;
pub use allocation::{Guarded, cover};
#[cfg(unix)]
pub(crate) use signals::Unfinished;

/// What watched work may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time, so that a busy machine does not fail a sound input.
    pub cpu_seconds: u64,
    /// Memory beyond what the process has already.
    pub bytes: u64,
}

/// What is printed when watched work fails. They are made beforehand, as a handler cannot allocate.
#[derive(Debug, Default)]
pub struct Messages {
    /// For a crash, an abort or an exit.
    pub crash: String,
    /// For going beyond [`Limits::bytes`].
    pub beyond_memory: String,
    /// For going beyond [`Limits::cpu_seconds`].
    pub beyond_time: String,
}

/// From now on a failed allocation prints the first of these, and any other abort the second.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn install(out_of_memory: String, aborted: String) {
    #[cfg(unix)]
    signals::install(out_of_memory, aborted);
}

/// Runs work that calls libLLVM. Only one thread may do so at a time.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn watch<T>(messages: Messages, limits: Option<Limits>, work: impl FnOnce() -> T) -> T {
    #[cfg(unix)]
    let _in_force = {
        let room = limits.and_then(|limits| limits::memory_limit(limits.bytes));
        let watch = signals::Watch::start(messages, room.is_some());
        (limits.map(|limits| limits::InForce::new(limits.cpu_seconds, room)), watch)
    };
    work()
}
