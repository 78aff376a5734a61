//! The rules on which the versions of LLVM differ.

/// What a program's attributes and instructions mean. The default is as in LLVM 22.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// `memory` and `nofree` also cover what other threads do while the function synchronises with
    /// them, and an ordered access both reads and writes through its pointer.
    pub counts_other_threads: bool,
    /// Control need not get past a volatile load, as it need not get past a volatile store.
    pub volatile_loads_may_trap: bool,
}
