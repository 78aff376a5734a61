//! Limits on the process's CPU time and memory.

use std::{mem, ptr};

use libc::{RLIMIT_AS, RLIMIT_DATA, rlim_t, rlimit};

/// The limit on data that allows so many more bytes, unless the user's own limits allow fewer.
pub(super) fn memory_limit(bytes: u64) -> Option<rlim_t> {
    // An allocator may map far more than it uses, and that already counts.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let after = |field: &str| {
        let size = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
        let kibibytes: u64 = size.and_then(|size| size.trim().parse().ok()).unwrap_or(0);
        ((kibibytes << 10) + bytes) as rlim_t
    };
    let [data, addresses] = current();
    (after("VmData:") < data.rlim_cur && after("VmSize:") < addresses.rlim_cur)
        .then(|| after("VmData:"))
}

/// The limits on data and on the address space.
fn current() -> [rlimit; 2] {
    [RLIMIT_DATA, RLIMIT_AS].map(|resource| {
        let mut limit = rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it writes one whole struct.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit
    })
}

/// Limits that hold until this is dropped.
pub(super) struct InForce {
    before: rlimit,
}

impl InForce {
    pub(super) fn new(cpu_seconds: u64, memory: Option<rlim_t>) -> Self {
        let [before, _] = current();
        set(cpu_seconds, rlimit { rlim_cur: memory.unwrap_or(before.rlim_cur), ..before });
        Self { before }
    }
}

impl Drop for InForce {
    fn drop(&mut self) {
        set(0, self.before);
    }
}

/// Zero seconds stop the timer.
fn set(cpu_seconds: u64, data: rlimit) {
    // SAFETY: all zeros is a timer that is off, and each call gets a pointer to a whole struct.
    unsafe {
        let mut timer: libc::itimerval = mem::zeroed();
        timer.it_value.tv_sec = cpu_seconds as _;
        libc::setitimer(libc::ITIMER_PROF, &timer, ptr::null_mut());
        libc::setrlimit(RLIMIT_DATA, &data);
    }
}
