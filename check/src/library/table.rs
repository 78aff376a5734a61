//! What the common functions of the C and C++ libraries do with memory.

use super::Gives::*;
use super::Length::*;
use super::Touch::*;
use super::{Fresh, Heap, Model};

const INT_MAX: i64 = i32::MAX as i64;

/// `types` has a letter for the result and then for each parameter: `p`ointer, `i`nteger or `_`.
const fn pure(
    names: &'static str,
    types: &'static str,
    touches: &'static [super::Touch],
    gives: super::Gives,
) -> Model {
    Model { names, types, touches, gives, heap: None, synchronizes: false }
}

/// One that locks a stream or calls the kernel, so that other threads may have written or freed.
const fn io(
    names: &'static str,
    types: &'static str,
    touches: &'static [super::Touch],
    gives: super::Gives,
) -> Model {
    Model { synchronizes: true, ..pure(names, types, touches, gives) }
}

const fn heap(
    names: &'static str,
    types: &'static str,
    size: Option<super::Length>,
    frees: Option<u32>,
) -> Model {
    let allocates = match size {
        Some(size) => Some((size, Fresh::Undefined)),
        None => None,
    };
    Model {
        heap: Some(Heap { allocates, frees, may_fail: false }),
        ..pure(names, types, &[], Anything)
    }
}

/// `malloc` and its kin are known by their attributes.
pub(super) const MODELS: &[Model] = &[
    heap(
        "_Znwm _Znam _Znwj _Znaj _ZnwmSt11align_val_t _ZnamSt11align_val_t",
        "pi",
        Some(Operand(0)),
        None,
    ),
    heap(
        "_ZdlPv _ZdaPv _ZdlPvm _ZdaPvm _ZdlPvj _ZdaPvj _ZdlPvSt11align_val_t _ZdlPvmSt11align_val_t",
        "_p",
        None,
        Some(0),
    ),
    heap("__cxa_allocate_exception", "pi", Some(Operand(0)), None),
    pure("memcpy memmove", "pppi", &[Copies { to: 0, from: 1, length: 2 }], Argument),
    pure("memset", "ppii", &[Sets { to: 0, byte: Some(1), length: 2 }], Argument),
    pure("bzero explicit_bzero", "_pi", &[Sets { to: 0, byte: None, length: 1 }], Anything),
    pure("memcmp bcmp", "ippi", &[Reads(0, Operand(2)), Reads(1, Operand(2))], Anything),
    pure("memchr memrchr", "ppii", &[Reads(0, Operand(2))], Within(Some(2))),
    pure("strlen", "ip", &[Scans(0, None)], StringLength),
    pure("strnlen", "ipi", &[Scans(0, Some(1))], StringLength),
    pure("strspn strcspn", "ipp", &[Scans(0, None), Scans(1, None)], PrefixLength),
    pure("strcmp strcasecmp strcoll", "ipp", &[Scans(0, None), Scans(1, None)], Anything),
    pure("strncmp strncasecmp", "ippi", &[Compares(0, 2), Compares(1, 2)], Anything),
    pure("strchr strrchr", "ppi", &[Scans(0, None)], Within(None)),
    pure("strstr strpbrk", "ppp", &[Scans(0, None), Scans(1, None)], Within(None)),
    pure("strcpy", "ppp", &[CopiesString { limit: None, appends: false }], Argument),
    pure("strcat", "ppp", &[CopiesString { limit: None, appends: true }], Argument),
    pure("strncat", "pppi", &[CopiesString { limit: Some(2), appends: true }], Argument),
    pure("strncpy", "pppi", &[PadsString], Argument),
    pure("strdup", "pp", &[Scans(0, None)], Duplicate),
    pure("strndup", "ppi", &[Scans(0, Some(1))], Duplicate),
    pure("atoi atol atoll atof", "_p", &[Scans(0, None)], Anything),
    pure(
        "strtol strtoll strtoul strtoull strtod strtof __isoc23_strtol __isoc23_strtoll \
         __isoc23_strtoul __isoc23_strtoull",
        "_pp",
        &[Scans(0, None), StoresEnd],
        Anything,
    ),
    pure("sprintf", "ipp", &[Prints { format: 1, to: Some((0, None)) }], Anything),
    pure("snprintf", "ipip", &[Prints { format: 2, to: Some((0, Some(1))) }], Anything),
    pure("sscanf __isoc99_sscanf __isoc23_sscanf", "ipp", &[Scans(0, None), Parses(1)], Anything),
    pure("rand random", "i", &[], Between(0, INT_MAX)),
    pure("__errno_location __error", "p", &[], Errno),
    io("printf", "ip", &[Prints { format: 0, to: None }], Anything),
    io("fprintf dprintf", "i_p", &[Prints { format: 1, to: None }], Anything),
    io("scanf __isoc99_scanf __isoc23_scanf", "ip", &[Parses(0)], Anything),
    io("fscanf __isoc99_fscanf __isoc23_fscanf", "ipp", &[Parses(1)], Anything),
    io("puts fputs", "ip", &[Scans(0, None)], Anything),
    io("fopen", "ppp", &[Scans(0, None), Scans(1, None)], Anything),
    io("getchar getc fgetc", "i", &[], Between(-1, 255)),
    io("putchar putc fputc", "ii", &[], Between(-1, 255)),
    io("fgets", "ppip", &[Fills(0, Operand(1))], Line(Some(1))),
    io("gets", "pp", &[Fills(0, Unbounded)], Line(None)),
    io("fread", "ipiip", &[Fills(0, Product(1, 2))], UpTo(0, 2)),
    io("fwrite", "ipiip", &[Sends(0, Product(1, 2))], UpTo(0, 2)),
    io("read pread pread64", "iipi", &[Fills(1, Operand(2))], UpTo(-1, 2)),
    io("recv", "iipii", &[Fills(1, Operand(2))], Received),
    io("write pwrite pwrite64 send", "iipi", &[Sends(1, Operand(2))], UpTo(-1, 2)),
];
