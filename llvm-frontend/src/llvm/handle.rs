//! References to libLLVM's objects, and how values cross the C boundary.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::NonNull;

/// A Rust value that is passed to C.
pub(crate) trait Argument {
    type C;
    fn into_c(self) -> Self::C;
}

/// A Rust value that comes back from C.
pub(crate) trait Returned {
    type C;
    fn from_c(raw: Self::C) -> Self;
}

macro_rules! passed_as_is {
    ($([$($generic:ident)?] $ty:ty),*) => {$(
        impl<$($generic)?> Argument for $ty {
            type C = Self;
            #[inline(always)]
            fn into_c(self) -> Self { self }
        }
        impl<$($generic)?> Returned for $ty {
            type C = Self;
            #[inline(always)]
            fn from_c(raw: Self) -> Self { raw }
        }
    )*};
}
passed_as_is!([] (), [] u16, [] u32, [] u64, [] i64, [] usize, [] DiagnosticHandler, [T] *const T, [T] *mut T);

pub(crate) type DiagnosticHandler = unsafe extern "C" fn(Diagnostic, *mut c_void);

impl Argument for bool {
    type C = c_int;
    #[inline(always)]
    fn into_c(self) -> c_int {
        self.into()
    }
}

impl Returned for bool {
    type C = c_int;
    #[inline(always)]
    fn from_c(raw: c_int) -> Self {
        raw != 0
    }
}

impl Argument for Name {
    type C = *const c_char;
    #[inline(always)]
    fn into_c(self) -> *const c_char {
        self.as_ptr()
    }
}

pub(crate) type Name = &'static CStr;

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub(crate) struct $name(pub(crate) NonNull<c_void>);
        passed_as_is!([] $name, [] Option<$name>);
    )*};
}

handles! {
    /// `LLVMContextRef`
    Context
    /// `LLVMModuleRef`
    RawModule
    /// `LLVMValueRef`
    Val
    /// `LLVMTypeRef`
    Ty
    /// `LLVMBasicBlockRef`
    Block
    /// `LLVMUseRef`
    RawUse
    /// `LLVMAttributeRef`
    Attribute
    /// `LLVMMetadataRef`
    Metadata
    /// `LLVMValueMetadataEntry *`
    MetadataEntries
    /// `LLVMDbgRecordRef`
    Record
    /// `LLVMOperandBundleRef`
    RawBundle
    /// `LLVMComdatRef`
    Comdat
    /// `LLVMTargetDataRef`
    Layout
    /// `LLVMBuilderRef`
    RawBuilder
    /// `LLVMMemoryBufferRef`
    Buffer
    /// `LLVMDiagnosticInfoRef`
    Diagnostic
    /// `LLVMPassBuilderOptionsRef`
    PassOptions
    /// `LLVMTargetMachineRef`
    TargetMachine
    /// `LLVMErrorRef`
    Failure
    /// A C string that `LLVMDisposeMessage` must free.
    Message
}
