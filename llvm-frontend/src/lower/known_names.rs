//! The names that compilers and standard libraries use with no mention in a module.
//!
//! A name too many only costs facts about a definition that bears it.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

type Names = LazyLock<FxHashSet<&'static [u8]>>;

fn names(text: &'static str) -> FxHashSet<&'static [u8]> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .map(str::as_bytes)
        .collect()
}

/// What operations on floats are lowered or simplified to, without the suffix for the format.
const MATH: &str = "\
    acos acosh asin asinh atan atan2 atanh cabs cbrt ceil copysign cos cosh cospi erf exp exp10 \
    exp2 expm1 fabs fdim floor fma fmax fmaximum fmaximum_num fmin fminimum fminimum_num fmod \
    frexp ilogb ldexp llrint llround log log10 log1p log2 logb lrint lround modf nan nearbyint \
    nextafter nexttoward pow remainder remquo rint round roundeven scalbln scalbn sin sincos \
    sincospi sinh sinpi sqrt tan tanh tgamma trunc";

/// What other operations are lowered to, and calls of the C library simplified to.
const CALLS: &str = "\
    abort atexit bcmp bcopy bzero calloc emscripten_return_address fegetenv fegetmode fesetenv \
    fesetmode fiprintf fputc fputc_unlocked fputs fputs_unlocked free fwrite fwrite_unlocked \
    gc.safepoint_poll iprintf malloc mcount memccpy memchr memcmp memcpy memmove mempcpy memrchr \
    memset putc putchar puts siprintf snprintf sprintf stpcpy stpncpy strcat strchr strcmp strcpy \
    strdup strlcat strlcpy strlen strncat strncmp strncpy strnlen strrchr vsnprintf vsprintf \
    wcslen .div .mcount .mul .rem .udiv .umul .urem _alldiv _allmul _alloca _allrem _aulldiv \
    _aullrem _chkstk _fltused _mcount _tls_array _tls_index";

/// The prefixes of the helpers of single targets and of vector libraries.
const HELPERS: &str = "\
    @@ Sleef_ _GLOBAL_OFFSET _Q_ _Qp_ _Unwind_ _ZGVb _ZGVc _ZGVd _ZGVe _ZGVn _ZGVr _ZGVs _simd_ \
    amd_vr armpl_ hexagon_memcpy memset_pattern objc_";

static MATH_NAMES: Names = LazyLock::new(|| names(MATH));
static C_LIBRARY: Names = LazyLock::new(|| names(include_str!("c_library_names.txt")));

fn starts_with_any(name: &[u8], prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.starts_with(prefix.as_bytes()))
}

/// Whether `name` is in `names` once a suffix for a format or a variant is taken off.
fn has_stem(names: &Names, name: &[u8], suffixes: &[&str]) -> bool {
    let mut stems = suffixes.iter().filter_map(|suffix| name.strip_suffix(suffix.as_bytes()));
    names.contains(name) || stems.any(|stem| names.contains(stem))
}

const FORMATS: &[&str] = &["f", "l", "f16", "f32", "f32x", "f64", "f64x", "f128"];

/// Clang's own local helpers have reserved names, which nothing else uses.
fn is_local_helper(name: &[u8]) -> bool {
    name.contains(&b'.') || starts_with_any(name, &["__clang_", "__cxx_", "_GLOBAL__"])
}

/// Whether LLVM, for some target, may add a use of this name.
pub(super) fn is_used_by_compiler(name: &[u8]) -> bool {
    static CALL_NAMES: Names = LazyLock::new(|| names(CALLS));
    static PREFIXES: LazyLock<Vec<&str>> = LazyLock::new(|| HELPERS.split_whitespace().collect());
    // Windows on ARM puts a `#` before a name, and Apple's vector library a `v`.
    let name = name.strip_prefix(b"#").unwrap_or(name);
    let scalar = name.strip_prefix(b"v").filter(|_| name.ends_with(b"f")).unwrap_or(name);
    name.starts_with(b"__") && !is_local_helper(name)
        || CALL_NAMES.contains(name)
        || has_stem(&MATH_NAMES, scalar, FORMATS)
        || starts_with_any(name, &PREFIXES)
}

/// Whether the C library or the start-up code has or uses this name. Other libraries then bind to
/// the program's definition of it.
pub(super) fn is_used_by_c_library(name: &[u8]) -> bool {
    let is_mangled = starts_with_any(name, &["_Z", "_RN", "_RI"]);
    name.starts_with(b"_") && !is_mangled && !is_local_helper(name)
        || starts_with_any(name, &["LLVMFuzzer", "argp_", "malloc_", "posix_", "pthread_"])
        || has_stem(&C_LIBRARY, name, FORMATS)
        || has_stem(&C_LIBRARY, name, &["64", "64_r", "_l", "_r", "_unlocked"])
}

/// Whether the name is known to be the C library's, and does not just look so.
pub(super) fn is_in_c_library(name: &[u8]) -> bool {
    C_LIBRARY.contains(name) || has_stem(&MATH_NAMES, name, FORMATS)
}

/// Whether a definition of this name replaces one that the library of C++ or Rust calls.
pub(super) fn is_used_by_language_runtime(name: &[u8]) -> bool {
    const ALLOCATORS: &[&str] = &["_Znw", "_Zna", "_Zdl", "_Zda", "??2@", "??3@", "??_U@", "??_V@"];
    const NAMESPACES: &[&str] = &["_ZSt", "_ZNSt", "_ZNKSt", "_ZN9__gnu_cxx", "_ZN10__cxxabiv1"];
    const RUSTC: &[u8] = b"7___rustc";
    starts_with_any(name, ALLOCATORS)
        || starts_with_any(name, NAMESPACES)
        || name.starts_with(b"rust_")
        || name.starts_with(b"_RN") && name.windows(RUSTC.len()).any(|part| part == RUSTC)
}

/// The other names that may stand for the same symbol of the object file.
///
/// A first byte of 1 asks for a name to be used with no prefix, so that it may spell the target's
/// own. What follows an `@` is a version or a calling convention.
pub(super) fn other_spellings(name: &[u8]) -> Vec<&[u8]> {
    const TARGETS: &[&str] = &["", "_", ".", "@", "#", ".L", "L", "L_", "l_", "L.."];
    const LINKERS: &[&str] = &["__real_", "__wrap_", "__imp_", "___real_", "___wrap_", "__imp__"];
    let (bare, prefixes) = match name.strip_prefix(b"\x01") {
        Some(bare) => (bare, TARGETS),
        None if name.starts_with(b"?") => return Vec::new(),
        None if name.contains(&b'@') => (name, &TARGETS[..1]),
        None if name.starts_with(b"__") => (name, &[][..]),
        None => return Vec::new(),
    };
    let rests = prefixes.iter().chain(LINKERS).filter_map(|it| bare.strip_prefix(it.as_bytes()));
    let unversioned = |rest: &[u8]| rest.iter().position(|&byte| byte == b'@');
    rests
        .flat_map(|rest| {
            [
                rest,
                &rest
                    [..unversioned(rest).filter(|_| !rest.starts_with(b"?")).unwrap_or(rest.len())],
            ]
        })
        .filter(|rest| !rest.is_empty())
        .collect()
}
