//! Tells intrinsics apart by name. Names here lack the leading `llvm.`.

use tarski_ir::{FloatOp, Intrinsic};
use tarski_lattice::{BinaryOp, Flags, UnaryOp};

/// What a call to an intrinsic is lowered to.
#[derive(Clone, Copy)]
pub(super) enum Operation {
    Binary(BinaryOp),
    /// With a second argument, that says whether the edge case is poison.
    Unary(UnaryOp),
    WithOverflow(BinaryOp, Flags),
    Float(FloatOp),
}

/// Whether `name` is `family`, or one of its overloads or members.
fn is_in(name: &[u8], family: &str) -> bool {
    name.strip_prefix(family.as_bytes()).is_some_and(|rest| matches!(rest, [] | [b'.', ..]))
}

pub(super) fn operation(name: &[u8]) -> Option<Operation> {
    use Operation::*;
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
    "x86.seh",
];

pub(super) fn classify(name: &[u8]) -> Intrinsic {
    let is = |family| is_in(name, family);
    if is("assume") {
        Intrinsic::Assume
    } else if is("expect") {
        Intrinsic::Expect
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
