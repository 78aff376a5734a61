//! What a program declares about its functions and values. Each means what it does in LLVM.

pub use tarski_lattice::FloatClasses;
use tarski_lattice::WrappedRange;

use crate::{Access, AllocFamilyId, Captures, MemoryEffects};

bitflags::bitflags! {
    /// The yes-or-no attributes of a function or call.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FunctionFlags: u32 {
        /// `noreturn`
        const NO_RETURN = 1;
        /// `nounwind`
        const NO_UNWIND = 1 << 1;
        /// `nosync`
        const NO_SYNC = 1 << 2;
        /// `nofree`
        const NO_FREE = 1 << 3;
        /// `norecurse`
        const NO_RECURSE = 1 << 4;
        /// `willreturn`
        const WILL_RETURN = 1 << 5;
        /// `mustprogress`
        const MUST_PROGRESS = 1 << 6;
        /// `nocallback`
        const NO_CALLBACK = 1 << 7;
        /// `returns_twice`
        const RETURNS_TWICE = 1 << 8;
        /// `convergent`
        const CONVERGENT = 1 << 9;
        /// `naked`
        const NAKED = 1 << 10;
        /// `optnone`
        const OPT_NONE = 1 << 11;
        /// `null_pointer_is_valid`
        const NULL_IS_VALID = 1 << 12;
        /// `presplitcoroutine`: its body is not yet the code that will run.
        const COROUTINE = 1 << 13;
        /// `strictfp`, or a denormal mode other than IEEE's.
        const UNUSUAL_FLOATS = 1 << 14;
        /// `nobuiltin`
        const NO_BUILTIN = 1 << 15;
        /// `builtin`
        const BUILTIN = 1 << 16;
        /// `speculatable`: a call may be moved to where its operands are anything.
        const SPECULATABLE = 1 << 17;
        /// `"loader-replaceable"` or `noipa`: another function may take its place, even in a whole program.
        const LOADER_REPLACEABLE = 1 << 18;
    }

    /// The yes-or-no attributes of a parameter or result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ValueFlags: u16 {
        /// `nonnull`
        const NON_NULL = 1;
        /// `noundef`
        const NO_UNDEF = 1 << 1;
        /// `noalias`
        const NO_ALIAS = 1 << 2;
        /// `nofree`
        const NO_FREE = 1 << 3;
        /// `returned`
        const RETURNED = 1 << 4;
        /// `byval`: the callee gets a pointer to a copy.
        const BY_VALUE = 1 << 5;
        /// `inalloca`, `preallocated` or `swifterror`: the pointer is part of the calling
        /// convention, so it is never replaced and nothing is deduced about it.
        const RESERVED = 1 << 6;
        /// `allocptr`
        const ALLOC_POINTER = 1 << 7;
        /// `allocalign`
        const ALLOC_ALIGN = 1 << 8;
        /// `writable`
        const WRITABLE = 1 << 9;
        /// `initializes`, `dead_on_unwind` or `dead_on_return`: the call may leave other contents
        /// behind than its stores would.
        const CLOBBERED = 1 << 10;
        /// `!invariant.load`: what is loaded never changes while its object lives.
        const INVARIANT = 1 << 11;
    }

    /// The parts of `allockind`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct AllocKind: u8 {
        /// `alloc`
        const ALLOC = 1;
        /// `realloc`
        const REALLOC = 2;
        /// `free`
        const FREE = 4;
        /// `uninitialized`
        const UNINITIALIZED = 8;
        /// `zeroed`
        const ZEROED = 16;
        /// `aligned`
        const ALIGNED = 32;
    }
}

/// The attributes of a function or call. The default says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FunctionAttributes {
    /// Those that are there or not.
    pub flags: FunctionFlags,
    /// `memory`
    pub memory: MemoryEffects,
    /// `allockind`
    pub alloc_kind: AllocKind,
    /// `allocsize`: the parameter that gives the size, and the one that multiplies it.
    pub alloc_size: Option<(u32, Option<u32>)>,
    /// `"alloc-family"`
    pub alloc_family: Option<AllocFamilyId>,
}

impl Default for FunctionAttributes {
    fn default() -> Self {
        Self {
            flags: FunctionFlags::empty(),
            memory: MemoryEffects::ANY,
            alloc_kind: AllocKind::empty(),
            alloc_size: None,
            alloc_family: None,
        }
    }
}

/// The attributes of a parameter or result, or the metadata of a load. The default says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ValueAttributes {
    /// Those that are there or not.
    pub flags: ValueFlags,
    /// `align`, as a power of two.
    pub align_log2: u8,
    /// `dereferenceable`, or zero.
    pub dereferenceable: u64,
    /// `dereferenceable_or_null`, or zero.
    pub dereferenceable_or_null: u64,
    /// The size of what `byval` copies, or zero.
    pub copied_size: u64,
    /// What `readnone`, `readonly` or `writeonly` allow.
    pub access: Access,
    /// `captures`
    pub captures: Captures,
    /// `range`, for a single integer of up to 128 bits.
    pub range: Option<WrappedRange>,
    /// `nofpclass`
    pub excluded_classes: FloatClasses,
    /// Whether an attribute that is not modelled here, such as a wider `range`, may yield poison.
    pub may_poison_otherwise: bool,
}

impl Default for ValueAttributes {
    fn default() -> Self {
        Self {
            flags: ValueFlags::empty(),
            align_log2: 0,
            dereferenceable: 0,
            dereferenceable_or_null: 0,
            copied_size: 0,
            access: Access::all(),
            captures: Captures::ANY,
            range: None,
            excluded_classes: FloatClasses::empty(),
            may_poison_otherwise: false,
        }
    }
}

impl ValueAttributes {
    /// Whether undef or poison here is undefined behaviour.
    #[inline]
    pub fn is_noundef(&self) -> bool {
        self.flags.contains(ValueFlags::NO_UNDEF) || self.dereferenceable > 0
    }
}
