//! The footprint of an object: every access to it.
//!
//! An object has no footprint if its address goes anywhere that is not followed, such as into memory.

use super::{Group, MemoryAccess};

pub(crate) struct Footprint {
    /// Sorted by `via`.
    pub accesses: Vec<MemoryAccess>,
    pub groups: Vec<Group>,
    /// Whether code of the module may get its address as an argument.
    pub is_passed: bool,
    /// Whether the program may learn where it lies, beyond whether that is null.
    pub shows_address: bool,
}
