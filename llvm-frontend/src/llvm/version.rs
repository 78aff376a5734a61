//! All that depends on LLVM's version: the numbers of its enums, how it packs attributes, and what
//! they mean. The rest of the crate sees the numbers of LLVM 22.

use std::ops::RangeInclusive;

use tarski_ir::{Access, Captures, Components, Dialect, Location, MemoryEffects};

use super::RawModule;

pub(crate) const OLDEST: u32 = 22;
pub(crate) const NEWEST: u32 = 23;
/// The major versions of libLLVM that can be used. The bitcode of older ones can only be read.
pub const VERSIONS: RangeInclusive<u32> = OLDEST..=NEWEST;

/// Where systems keep a version, as names for the dynamic loader.
pub(crate) fn system_libraries(major: u32) -> Vec<String> {
    let names: &[&str] = if cfg!(target_os = "macos") {
        &[
            "/opt/homebrew/opt/llvm@#/lib/libLLVM.dylib",
            "/usr/local/opt/llvm@#/lib/libLLVM.dylib",
            "libLLVM.dylib",
        ]
    } else if cfg!(windows) {
        &["LLVM-C.dll"]
    } else {
        &["libLLVM.so.#.1", "libLLVM-#.so", "/usr/lib/llvm-#/lib/libLLVM.so", "libLLVM.so"]
    };
    names.iter().map(|name| name.replace('#', &major.to_string())).collect()
}

pub(crate) fn dialect(major: u32) -> Dialect {
    Dialect { counts_other_threads: major >= 23, volatile_loads_may_trap: major >= 23 }
}

/// LLVM 23 has one opcode for a branch with a condition, and one for a branch without.
#[inline(always)]
pub(crate) fn common_opcode(code: u32) -> u32 {
    if matches!(code, 70 | 71) { opcode::BR } else { code }
}

/// LLVM 23 puts constant bytes in the middle of the list.
#[inline(always)]
pub(crate) fn common_value_kind(major: u32, kind: u32) -> u32 {
    match kind {
        _ if major < 23 => kind,
        ..19 => kind,
        19 => value_kind::BYTE,
        _ => kind - 1,
    }
}

/// Whether calls may have `!inline_history`.
pub(crate) fn has_inline_history(major: u32) -> bool {
    major >= 23
}

/// Whether a module's assembly is in several parts, each for other features of the target.
/// `LLVMGetModuleInlineAsm` then ends the process, and the C API has no way to ask first.
pub(crate) fn has_assembly_in_parts(major: u32, module: RawModule) -> bool {
    /// A module starts with its context, five lists of two words, and the address of the parts.
    const WORDS_BEFORE_COUNT: usize = 12;
    // SAFETY: a module is larger than that, and the releases of one version share its layout.
    major >= 23
        && unsafe { module.0.cast::<usize>().add(WORDS_BEFORE_COUNT).cast::<u32>().read() } > 1
}

/// `llvm::install_bad_alloc_error_handler`
pub(crate) const INSTALL_BAD_ALLOC_HANDLER: &[u8] =
    b"_ZN4llvm31install_bad_alloc_error_handlerEPFvPvPKcbES0_\0";
/// `llvm::install_out_of_memory_new_handler`
pub(crate) const INSTALL_NEW_HANDLER: &[u8] = b"_ZN4llvm33install_out_of_memory_new_handlerEv\0";

macro_rules! enums {
    ($($(#[$doc:meta])* $module:ident { $($name:ident = $value:expr),* })*) => {$(
        $(#[$doc])*
        pub(crate) mod $module { $(pub(crate) const $name: u32 = $value;)* }
    )*};
}

enums! {
    /// `LLVMOpcode`
    opcode {
        RET = 1, BR = 2, SWITCH = 3, INDIRECT_BR = 4, INVOKE = 5, UNREACHABLE = 7, ADD = 8, FADD = 9,
        SUB = 10, FSUB = 11, MUL = 12, FMUL = 13, UDIV = 14, SDIV = 15, FDIV = 16, UREM = 17,
        SREM = 18, FREM = 19, SHL = 20, LSHR = 21, ASHR = 22, AND = 23, OR = 24, XOR = 25,
        ALLOCA = 26, LOAD = 27, STORE = 28, GEP = 29, TRUNC = 30, ZEXT = 31, SEXT = 32,
        FP_TO_UI = 33, FP_TO_SI = 34, UI_TO_FP = 35, SI_TO_FP = 36, FP_TRUNC = 37, FP_EXT = 38,
        PTR_TO_INT = 39, INT_TO_PTR = 40, BITCAST = 41, ICMP = 42, FCMP = 43, PHI = 44, CALL = 45,
        SELECT = 46, VA_ARG = 49, EXTRACT_ELEMENT = 50, INSERT_ELEMENT = 51, SHUFFLE_VECTOR = 52,
        EXTRACT_VALUE = 53, INSERT_VALUE = 54, FENCE = 55, CMPXCHG = 56, ATOMIC_RMW = 57,
        RESUME = 58, LANDING_PAD = 59, ADDRSPACE_CAST = 60, CLEANUP_RET = 61, CATCH_RET = 62,
        CATCH_PAD = 63, CLEANUP_PAD = 64, CATCH_SWITCH = 65, FNEG = 66, CALL_BR = 67, FREEZE = 68,
        PTR_TO_ADDR = 69
    }
    /// `LLVMTypeKind`
    type_kind {
        VOID = 0, HALF = 1, FLOAT = 2, DOUBLE = 3, X86_FP80 = 4, FP128 = 5, PPC_FP128 = 6,
        INTEGER = 8, STRUCT = 10, ARRAY = 11, POINTER = 12, VECTOR = 13, SCALABLE_VECTOR = 17,
        BFLOAT = 18, BYTE = 21
    }
    /// `LLVMValueKind`
    value_kind {
        ARGUMENT = 0, FUNCTION = 5, ALIAS = 6, VARIABLE = 8, BLOCK_ADDRESS = 9, EXPRESSION = 10, ARRAY = 11,
        STRUCT = 12, VECTOR = 13, UNDEF = 14, ZERO = 15, DATA_ARRAY = 16, DATA_VECTOR = 17, INT = 18,
        FLOAT = 19, NULL = 20, INLINE_ASM = 23, POISON = 25, BYTE = u32::MAX
    }
    /// `LLVMLinkage`
    linkage {
        EXTERNAL = 0, AVAILABLE_EXTERNALLY = 1, LINK_ONCE = 2, LINK_ONCE_ODR = 3, WEAK = 5, WEAK_ODR = 6,
        APPENDING = 7, INTERNAL = 8, PRIVATE = 9, EXTERNAL_WEAK = 12
    }
    /// `LLVMIntPredicate`
    predicate {
        EQ = 32, NE = 33, UGT = 34, UGE = 35, ULT = 36, ULE = 37, SGT = 38, SGE = 39, SLT = 40, SLE = 41
    }
    /// `LLVMAtomicOrdering`
    ordering { NOT_ATOMIC = 0, UNORDERED = 1, MONOTONIC = 2 }
    /// `LLVMTailCallKind`
    tail { NONE = 0, MAY = 1, MUST = 2 }
    /// `LLVMFastMathFlags`
    fast_math { NO_NAN = 2, NO_INFINITY = 4 }
    /// `LLVMMetadataKind`
    node_kind { STRING = 0, TUPLE = 4, GLOBAL_EXPRESSION = 7, BASIC_TYPE = 11, DERIVED_TYPE = 12, COMPOSITE_TYPE = 13 }
    /// `LLVMDbgRecordKind`
    record_kind { LABEL = 0, DECLARE = 1 }
    /// `LLVMDIFlags`
    member_flag { STATIC = 1 << 12, BIT_FIELD = 1 << 19 }
    /// Single members of other enums.
    misc {
        NAMED_ADDRESS = 0, LOCALLY_UNNAMED_ADDRESS = 1, DLL_EXPORT = 2,
        DEFAULT_VISIBILITY = 0, BIG_ENDIAN = 0, WARNING = 1, RETURN_STATUS = 2
    }
}

/// The calling conventions of GPU kernels and interrupt handlers, which no code calls.
pub(crate) const ENTRY_CONVENTIONS: [u32; 7] = [69, 71, 76, 83, 84, 85, 91];

/// Which operand of a node of debug information is what.
pub(crate) mod operand {
    pub(crate) const FILE_CHECKSUM: usize = 2;
    pub(crate) const EXPRESSION_VARIABLE: usize = 0;
    pub(crate) const VARIABLE_NAME: usize = 1;
    pub(crate) const VARIABLE_TYPE: usize = 3;
    pub(crate) const TYPE_NAME: usize = 2;
    pub(crate) const TYPE_BASE: usize = 5;
    pub(crate) const TYPE_ELEMENTS: usize = 6;
}

/// The number in `denormal_fpenv` where no type flushes its inputs or its results.
pub(crate) const IEEE_DENORMALS: u64 = 0;

/// The locations of `memory`, each with two bits, from the lowest.
const LOCATIONS: [Location; 6] = [
    Location::Argument,
    Location::Inaccessible,
    Location::Errno,
    Location::Other,
    Location::Target0,
    Location::Target1,
];

pub(crate) fn unpack_memory(bits: u64) -> MemoryEffects {
    LOCATIONS.iter().enumerate().fold(MemoryEffects::NONE, |effects, (index, &location)| {
        effects.with(location, Access::from_bits_truncate((bits >> (2 * index)) as u8))
    })
}

pub(crate) fn pack_memory(effects: MemoryEffects) -> u64 {
    LOCATIONS.iter().rfold(0, |bits, &location| bits << 2 | u64::from(effects.at(location).bits()))
}

pub(crate) fn unpack_captures(bits: u64) -> Captures {
    let components = |bits: u64| Components::from_bits_truncate(bits as u8);
    Captures::new(components(bits >> 4), components(bits))
}

pub(crate) fn pack_captures(captures: Captures) -> u64 {
    (captures.otherwise().bits() << 4 | captures.by_return().bits()).into()
}

pub(crate) fn unpack_alloc_size(bits: u64) -> (u32, Option<u32>) {
    ((bits >> 32) as u32, Some(bits as u32).filter(|&count| count != u32::MAX))
}
