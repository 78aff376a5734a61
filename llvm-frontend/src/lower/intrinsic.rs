//! Tells intrinsics apart by name. Names here lack the leading `llvm.`.

use tarski_ir::{FloatOp, FunctionAttributes, FunctionFlags, Intrinsic};
use tarski_lattice::{BinaryOp, Flags, UnaryOp};

/// What a call to an intrinsic is lowered to.
#[derive(Clone, Copy)]
pub(super) enum Operation {
    Binary(BinaryOp),
    /// With a second argument, that says whether the edge case is poison.
    Unary(UnaryOp),
    WithOverflow(BinaryOp, Flags),
    Float(FloatOp),
    /// It computes its result from a pointer that it is declared not to capture.
    Derived,
    /// It does more than its attributes say.
    Unknown,
    /// It does so where this operand, its volatile flag, is set.
    Volatile(u32),
}

/// Whether `name` is `family`, or one of its overloads or members.
fn is_in(name: &[u8], family: &str) -> bool {
    name.strip_prefix(family.as_bytes()).is_some_and(|rest| matches!(rest, [] | [b'.', ..]))
}

/// Which operand says that an access is volatile, in those that are no plain copy or fill.
pub(crate) fn volatile_flag(name: &[u8]) -> Option<u32> {
    const FLAGS: [(&str, u32); 3] = [
        ("experimental.memset.pattern", 3),
        ("matrix.column.major.load", 2),
        ("matrix.column.major.store", 3),
    ];
    FLAGS.iter().find(|(family, _)| is_in(name, family)).map(|&(_, flag)| flag)
}

/// Adds what a function's attributes leave out, and takes back what they wrongly promise.
pub(super) fn correct(name: &[u8], attributes: &mut FunctionAttributes) {
    match name {
        // Under `-fno-builtin` the C library's are not marked either.
        b"llvm.eh.sjlj.setjmp"
        | b"setjmp"
        | b"_setjmp"
        | b"_setjmp3"
        | b"_setjmpex"
        | b"sigsetjmp"
        | b"__sigsetjmp"
        | b"getcontext"
        | b"savectx"
        | b"vfork" => attributes.flags |= FunctionFlags::RETURNS_TWICE,
        // The first calls one of its operands, and a call may be patched in for the second.
        b"llvm.icall.branch.funnel" | b"llvm.experimental.stackmap" => {
            *attributes = FunctionAttributes::default()
        }
        _ => {}
    }
}

pub(super) fn operation(name: &[u8]) -> Option<Operation> {
    use Operation::*;
    let is_any = |families: &[&str]| families.iter().any(|family| is_in(name, family));
    if is_any(&["coro.promise", "experimental.gc.get.pointer"]) {
        return Some(Derived);
    }
    // These give back a pointer that is not captured, unwind, and read what is declared unread.
    if is_any(&["coro.free", "eh.return", "xray.customevent", "xray.typedevent"]) {
        return Some(Unknown);
    }
    if let Some(flag) = volatile_flag(name) {
        return Some(Volatile(flag));
    }
    // Each of these is overloaded on one type, which ends its name.
    let family = &name[..name.iter().rposition(|&byte| byte == b'.')?];
    Some(match family {
        b"umin" => Binary(BinaryOp::UMin),
        b"umax" => Binary(BinaryOp::UMax),
        b"smin" => Binary(BinaryOp::SMin),
        b"smax" => Binary(BinaryOp::SMax),
        b"uadd.sat" => Binary(BinaryOp::UAddSat),
        b"sadd.sat" => Binary(BinaryOp::SAddSat),
        b"usub.sat" => Binary(BinaryOp::USubSat),
        b"ssub.sat" => Binary(BinaryOp::SSubSat),
        b"ushl.sat" => Binary(BinaryOp::UShlSat),
        b"sshl.sat" => Binary(BinaryOp::SShlSat),
        b"abs" => Unary(UnaryOp::Abs),
        b"ctpop" => Unary(UnaryOp::Ctpop),
        b"ctlz" => Unary(UnaryOp::Ctlz),
        b"cttz" => Unary(UnaryOp::Cttz),
        b"bswap" => Unary(UnaryOp::Bswap),
        b"bitreverse" => Unary(UnaryOp::BitReverse),
        b"uadd.with.overflow" => WithOverflow(BinaryOp::Add, Flags::NUW),
        b"sadd.with.overflow" => WithOverflow(BinaryOp::Add, Flags::NSW),
        b"usub.with.overflow" => WithOverflow(BinaryOp::Sub, Flags::NUW),
        b"ssub.with.overflow" => WithOverflow(BinaryOp::Sub, Flags::NSW),
        b"umul.with.overflow" => WithOverflow(BinaryOp::Mul, Flags::NUW),
        b"smul.with.overflow" => WithOverflow(BinaryOp::Mul, Flags::NSW),
        b"fabs" => Float(FloatOp::Abs),
        b"sqrt" => Float(FloatOp::Sqrt),
        b"copysign" => Float(FloatOp::CopySign),
        _ => return None,
    })
}

const DELICATE: &[&str] = &[
    "addressofreturnaddress",
    "call.preallocated",
    "callbr",
    "coro",
    "eh",
    "experimental.deoptimize",
    "experimental.gc",
    "experimental.guard",
    "experimental.patchpoint",
    "experimental.stackmap",
    "frameaddress",
    "gcread",
    "gcroot",
    "gcwrite",
    "icall.branch.funnel",
    "localaddress",
    "localescape",
    "localrecover",
    "returnaddress",
    "seh",
    "sponentry",
    "stackaddress",
    "stackprotector",
    "stackrestore",
    "stacksave",
    "structured.alloca",
    "x86.seh",
];

pub(super) fn classify(name: &[u8]) -> Intrinsic {
    let is = |family| is_in(name, family);
    if is("assume") {
        Intrinsic::Assume
    } else if is("expect") {
        Intrinsic::Expect
    } else if is("threadlocal.address") {
        Intrinsic::ThreadLocalAddress
    } else if is("lifetime") {
        Intrinsic::Lifetime
    } else if is("memcpy.element") || is("memmove.element") || is("memset.element") {
        Intrinsic::Other
    } else if is("memcpy") || is("memmove") {
        Intrinsic::MemoryCopy
    } else if is("memset") {
        Intrinsic::MemorySet
    } else if DELICATE.iter().any(|family| is_in(name, family)) {
        Intrinsic::Delicate
    } else {
        Intrinsic::Other
    }
}
