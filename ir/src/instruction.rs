//! Instructions. Each variant of [`Op`] lists its operands in brackets, and its successors.

use tarski_lattice::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};

use crate::{BlockId, CallId, GepId, Strides, TypeId, ValueAttributesId};

/// One instruction, without its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instruction {
    /// What it does.
    pub op: Op,
    /// The type of its result.
    pub ty: TypeId,
    /// Where it is.
    pub block: BlockId,
}

/// What an instruction does. Arithmetic, casts and `Select` may work on vectors too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Op {
    /// `[left, right]`
    Binary(BinaryOp, Flags),
    /// `[operand]`
    Unary(UnaryOp, Flags),
    /// `[operand]`
    Cast(CastOp, Flags),
    /// `[left, right]`, integers or pointers.
    Compare(Predicate, Flags),
    /// `[left, right]`: the wrapped result, and whether `NSW` or `NUW`, as given, was broken.
    WithOverflow(BinaryOp, Flags),
    /// One or two operands, as the operation needs.
    Float(FloatOp, FloatFlags),
    /// `[base, index...]`, with the indices that are not constant.
    Gep(GepId),
    /// `[pointer]`
    PtrToInt,
    /// `[pointer]`
    PtrToAddr,
    /// `[integer]`
    IntToPtr,
    /// `[operand]`
    BitCast,
    /// `[pointer]`
    AddrSpaceCast,
    /// `[condition, if_true, if_false]`
    Select(FloatFlags),
    /// One operand for each of [`Body::incoming_blocks`](crate::Body::incoming_blocks).
    Phi(FloatFlags),
    /// `[operand]`
    Freeze,
    /// `[aggregate]`, with one index. A longer path is `Pure`.
    ExtractValue(u32),
    /// `[aggregate, field]`, with one index. A longer path is `Pure`.
    InsertValue(u32),
    /// Any other computation with no effect. It may yield poison, and passes pointers on unseen.
    Pure,
    /// `[count]`. Made by [`alloca`](Self::alloca).
    #[non_exhaustive]
    Alloca {
        /// The size of one element in bytes, if it is constant and fits.
        size: Option<u32>,
        /// The alignment, as a power of two.
        align_log2: u8,
        /// Whether it is `inalloca` or `swifterror`.
        is_reserved: bool,
    },
    /// `[pointer]`, with what its metadata says of the result.
    Load(MemoryOp, ValueAttributesId),
    /// `[value, pointer]`
    Store(MemoryOp),
    /// `[pointer, operand]` for `atomicrmw`, or `[pointer, expected, new]` for `cmpxchg`, with the
    /// stronger of its two orderings.
    AtomicUpdate(MemoryOp),
    /// A fence, and whether it orders only against signal handlers of its own thread.
    Fence(bool),
    /// `[list]`
    VaArg,
    /// `[argument..., bundle operand..., callee]`
    Call(CallId),
    /// Takes an exception, and says whether it catches every one. A cleanup alone catches none.
    LandingPad(bool),
    /// Anything else that is no terminator. It may do whatever an unknown function may.
    Unknown,

    /// `[value]`, or no operand.
    Return,
    /// Goes to the one successor.
    Jump,
    /// `[condition]`, with the successors for true and for false.
    Branch,
    /// `[value, case...]`, with the default successor first and then one for each case.
    Switch,
    /// `[address]`
    IndirectBranch,
    /// As `Call`, with the successors for returning and for unwinding.
    Invoke(CallId),
    /// `[exception]`: unwinds to the caller.
    Resume,
    /// Is never reached.
    Unreachable,
    /// Does what `Unknown` may, and then goes to any successor or unwinds.
    UnknownTerminator,
}

impl Op {
    /// An [`Alloca`](Self::Alloca).
    #[inline]
    pub fn alloca(size: Option<u32>, align_log2: u8, is_reserved: bool) -> Self {
        Self::Alloca { size, align_log2, is_reserved }
    }

    /// The details, if this is a call or an invoke.
    #[inline]
    pub fn call(self) -> Option<CallId> {
        if let Self::Call(call) | Self::Invoke(call) = self { Some(call) } else { None }
    }
}

/// Floating-point operations, in the default environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FloatOp {
    /// `fadd`
    Add,
    /// `fsub`
    Sub,
    /// `fmul`
    Mul,
    /// `fdiv`
    Div,
    /// `frem`
    Rem,
    /// `fneg`
    Neg,
    /// `llvm.fabs`
    Abs,
    /// `llvm.sqrt`
    Sqrt,
    /// `llvm.copysign`
    CopySign,
    /// `fpext`
    Extend,
    /// `fptrunc`
    Truncate,
    /// `sitofp`
    FromSigned,
    /// `uitofp` without `nneg`. With it, the operation is `Pure`.
    FromUnsigned,
    /// `fptosi`
    ToSigned,
    /// `fptoui`
    ToUnsigned,
    /// `fcmp`, true for the outcomes in a mask: 1 equal, 2 greater, 4 less, 8 unordered.
    Compare(u8),
}

bitflags::bitflags! {
    /// Fast-math flags.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FloatFlags: u8 {
        /// `nnan`
        const NO_NAN = 1;
        /// `ninf`
        const NO_INFINITY = 2;
        /// Any flag that allows another result than the exact one, such as `nsz` or `reassoc`.
        const INEXACT = 4;
    }

    /// Promises on an address computation. Where one is broken, the result is poison.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct GepFlags: u8 {
        /// `inbounds`
        const IN_BOUNDS = 1;
        /// `nusw`
        const NUSW = 2;
        /// `nuw`
        const NUW = 4;
    }
}

/// A single pointer plus bytes. Any other `getelementptr` is [`Op::Pure`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gep {
    /// The sum of the constant parts.
    pub offset: i64,
    /// What each index operand, read as signed, is multiplied by.
    pub strides: Strides,
    /// Its promises.
    pub flags: GepFlags,
}

impl Gep {
    /// The pointer plus `offset`, with no index yet.
    #[inline]
    pub fn new(offset: i64, flags: GepFlags) -> Self {
        Self { offset, strides: Strides::default(), flags }
    }
}

/// How strongly an access is ordered with those of other threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Ordering {
    /// It is not atomic.
    #[default]
    NotAtomic,
    /// `unordered`
    Unordered,
    /// `monotonic`
    Monotonic,
    /// `acquire`, `release` or stronger.
    Synchronizing,
}

/// How memory is accessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryOp {
    /// The alignment that the address must have, as a power of two.
    pub align_log2: u8,
    /// Whether it is volatile.
    pub is_volatile: bool,
    /// Its ordering.
    pub ordering: Ordering,
}

impl MemoryOp {
    /// An access. The default is a simple one that needs no alignment.
    #[inline]
    pub fn new(align_log2: u8, is_volatile: bool, ordering: Ordering) -> Self {
        Self { align_log2, is_volatile, ordering }
    }

    /// Whether it is neither volatile nor atomic.
    #[inline]
    pub fn is_simple(self) -> bool {
        !self.is_volatile && self.ordering == Ordering::NotAtomic
    }
}
