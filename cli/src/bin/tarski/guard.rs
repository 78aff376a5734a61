//! Ends the command with a message and status 1 where libLLVM crashes, hangs or eats memory.
//!
//! Its bitcode reader trusts its input. Signal handlers and resource limits cost a few system
//! calls, where a second process would have to read the input twice.

use crate::failure::Failure;

/// What reading may use, for any input and for each MiB of it. Real modules take under a fifth.
const SECONDS: (f64, f64) = (4.0, 0.5);
const MEBIBYTES: (f64, f64) = (1024.0, 160.0);

/// Guards the calls into libLLVM for one set of inputs.
pub struct Guard {
    inputs: String,
    limits: Option<Limits>,
}

#[derive(Clone, Copy)]
struct Limits {
    cpu_seconds: u64,
    bytes: u64,
}

impl Guard {
    /// Only binary inputs are limited: the parser of text checks what it reads.
    pub fn new(files: &[(&str, &[u8])], is_limited: bool) -> Self {
        let size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
        let allow = |(base, rate): (f64, f64)| (base + rate * size as f64 / 1048576.0) as u64;
        let is_binary = files.iter().any(|(_, bytes)| bytes.iter().take(64).any(|&it| it == 0));
        let limits = Limits { cpu_seconds: allow(SECONDS), bytes: allow(MEBIBYTES) << 20 };
        let inputs = match files {
            [(name, _)] => (*name).to_owned(),
            _ => "an input".to_owned(),
        };
        Self { inputs, limits: (is_limited && is_binary).then_some(limits) }
    }

    /// Runs work whose cost is in proportion to the input, within limits.
    pub fn reading<T>(&self, work: impl FnOnce() -> T) -> T {
        let failure = |what: &str| {
            let cause = format!("{} is corrupt: libLLVM {what} while reading it", self.inputs);
            let help =
                "make the file again; if it is sound but very costly to read, add --no-limits";
            Failure::new(cause, help).message()
        };
        let messages = [failure("crashed or ran out of memory"), failure("ran out of time")];
        system::watch(messages, self.limits, work)
    }

    /// Runs other work on the module. Corrupt bitcode may pass the verifier and crash only here.
    pub fn using<T>(&self, work: impl FnOnce() -> T) -> T {
        let cause = format!("{} may be corrupt: libLLVM crashed on it", self.inputs);
        let help = "make the file again; if LLVM's `opt` takes it, please report a bug in Tarski";
        system::watch([Failure::new(cause, help).message(), String::new()], None, work)
    }
}

#[cfg(not(unix))]
mod system {
    pub(super) fn watch<T>(
        _: [String; 2],
        _: Option<super::Limits>,
        work: impl FnOnce() -> T,
    ) -> T {
        work()
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use std::sync::Once;
    use std::sync::atomic::{AtomicPtr, Ordering};
    use std::{mem, ptr};

    use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGTRAP, c_int};

    const SIGNALS: [c_int; 7] = [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGPROF];

    /// The messages for a crash and for a timeout, while work is watched. They are never freed.
    static MESSAGES: AtomicPtr<[String; 2]> = AtomicPtr::new(ptr::null_mut());

    extern "C" fn give_up(signal: c_int) {
        // SAFETY: the pointer is null or leaked, and a signal handler may call `write` and `_exit`.
        unsafe {
            if let Some(messages) = MESSAGES.load(Ordering::Acquire).as_ref() {
                let message = &messages[usize::from(signal == SIGPROF)];
                libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
                libc::_exit(1);
            }
        }
    }

    /// On some fatal errors LLVM calls `exit`.
    extern "C" fn on_exit() {
        give_up(SIGABRT);
    }

    /// The timer counts CPU time, so that a busy machine does not fail a sound input.
    fn set_timer(seconds: u64) {
        // SAFETY: all zeros is a timer that is off.
        unsafe {
            let mut timer: libc::itimerval = mem::zeroed();
            timer.it_value.tv_sec = seconds as _;
            libc::setitimer(libc::ITIMER_PROF, &timer, ptr::null_mut());
        }
    }

    /// What already counts against the limit: an allocator may map far more than it uses.
    fn mapped_bytes() -> u64 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let size = status.lines().find_map(|line| line.strip_prefix("VmData:")?.strip_suffix("kB"));
        size.and_then(|size| size.trim().parse::<u64>().ok()).unwrap_or(0) << 10
    }

    /// What was in force before, which comes back when this is dropped.
    struct Before {
        actions: [libc::sigaction; SIGNALS.len()],
        memory: libc::rlimit,
    }

    pub(super) fn watch<T>(
        messages: [String; 2],
        limits: Option<super::Limits>,
        work: impl FnOnce() -> T,
    ) -> T {
        static AT_EXIT: Once = Once::new();
        MESSAGES.store(Box::into_raw(Box::new(messages)), Ordering::Release);
        // SAFETY: all zeros is valid for these C structs, and each call gets pointers to whole ones.
        let _before = unsafe {
            AT_EXIT.call_once(|| _ = libc::atexit(on_exit));
            let mut before: Before = mem::zeroed();
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = give_up as extern "C" fn(c_int) as usize;
            // The stack that Rust sets aside lets the handler run after an overflow.
            action.sa_flags = libc::SA_ONSTACK;
            for (signal, old) in SIGNALS.into_iter().zip(&mut before.actions) {
                libc::sigaction(signal, &action, old);
            }
            libc::getrlimit(libc::RLIMIT_DATA, &mut before.memory);
            if let Some(limits) = limits {
                let rlim_cur = before.memory.rlim_cur.min((mapped_bytes() + limits.bytes) as _);
                libc::setrlimit(libc::RLIMIT_DATA, &libc::rlimit { rlim_cur, ..before.memory });
                set_timer(limits.cpu_seconds);
            }
            before
        };
        work()
    }

    impl Drop for Before {
        fn drop(&mut self) {
            set_timer(0);
            // SAFETY: these are the values that the system gave.
            unsafe {
                libc::setrlimit(libc::RLIMIT_DATA, &self.memory);
                for (signal, old) in SIGNALS.into_iter().zip(&self.actions) {
                    libc::sigaction(signal, old, ptr::null_mut());
                }
            }
            MESSAGES.store(ptr::null_mut(), Ordering::Release);
        }
    }

    #[cfg(test)]
    mod tests {
        use std::hint::black_box;
        use std::process::Command;

        const FAULT: &str = "TARSKI_TEST_FAULT";

        /// Runs itself again as a child for each fault, since the guard ends the process.
        #[test]
        fn each_fault_ends_in_a_message_and_status_1() {
            if let Ok(fault) = std::env::var(FAULT) {
                let _mapped_before = black_box(Vec::<u8>::with_capacity(1 << 30));
                let limits = super::super::Limits { cpu_seconds: 1, bytes: 256 << 20 };
                return super::watch(["crashed".into(), "timed out".into()], Some(limits), || {
                    // SAFETY: the block is never used. This is how libLLVM allocates.
                    assert!(!black_box(unsafe { libc::malloc(64 << 20) }).is_null());
                    commit(&fault)
                });
            }
            for (fault, message) in [
                ("abort", "crashed"),
                ("exit", "crashed"),
                ("overflow", "crashed"),
                ("allocate", "crashed"),
                ("hang", "timed out"),
            ] {
                let mut child = Command::new(std::env::current_exe().unwrap());
                let output = child.arg("each_fault").env(FAULT, fault).output().unwrap();
                assert_eq!(output.status.code(), Some(1), "{fault}");
                assert!(output.stderr.ends_with(message.as_bytes()), "{fault}: {output:?}");
            }
        }

        fn commit(fault: &str) {
            match fault {
                "abort" => std::process::abort(),
                "exit" => std::process::exit(3),
                "overflow" => commit(black_box(fault)),
                "allocate" => drop(black_box(Vec::<u8>::with_capacity(3 << 30))),
                _ => while black_box(true) {},
            }
            black_box(());
        }
    }
}
