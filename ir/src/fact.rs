//! What is deduced about a program, as plain data.

use tarski_lattice::{Int, WrappedRange};

use crate::{
    Access, BlockId, Captures, FloatClasses, FunctionId, InstId, Literal, MemoryEffects, Position,
    Relation, Symbol,
};

/// A claim about a position. Under a context it holds whenever the call stack ends with that context.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    /// What it is about.
    pub position: Position,
    /// What it says.
    pub claim: Claim,
}

/// Where an allocated object comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Object {
    /// No object: the null pointer.
    Null,
    /// A function or global. The pointer may also be null, if the symbol is optional.
    Symbol(Symbol),
    /// Any run of this `alloca`.
    Stack(FunctionId, InstId),
    /// Any run of this call to an allocator. The pointer may also be null, if that call fails.
    Heap(FunctionId, InstId),
}

/// What a fact says, of every run that has no undefined behaviour.
///
/// One named after an LLVM attribute means what that does. A claim about a value allows poison in
/// its place unless it implies `NoUndef`, and holds for every choice of what an undef is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// The function is never entered; or the instruction, with the rest of its block, is never reached.
    Dead,
    /// The terminator never goes to this block.
    DeadEdge(BlockId),
    /// Reaching the instruction is undefined behaviour, for the reason given.
    UndefinedBehaviour(&'static str),
    /// `noreturn`
    NoReturn,
    /// `nounwind`
    NoUnwind,
    /// `nosync`
    NoSync,
    /// `nofree`, of a function or a pointer.
    NoFree,
    /// `norecurse`
    NoRecurse,
    /// `willreturn`
    WillReturn,
    /// `mustprogress`
    MustProgress,
    /// `memory`
    Memory(MemoryEffects),
    /// `returned`
    Returned,
    /// `captures`
    Captures(Captures),
    /// `readnone`, `readonly` or `writeonly`
    Access(Access),
    /// `nonnull`
    NonNull,
    /// `align`, as a power of two.
    Align(u8),
    /// `dereferenceable`
    Dereferenceable(u64),
    /// `dereferenceable_or_null`
    DereferenceableOrNull(u64),
    /// `noalias`
    NoAlias,
    /// `noundef`
    NoUndef,
    /// `nofpclass`
    NoFloatClass(FloatClasses),
    /// `range`
    Range(WrappedRange),
    /// The integer is one of these.
    Values(Vec<Int>),
    /// The integer has these bits clear and those set.
    KnownBits {
        /// The bits that are clear.
        zeros: Int,
        /// The bits that are set.
        ones: Int,
    },
    /// The integer, read as unsigned, leaves this remainder.
    Congruence {
        /// What it is divided by.
        modulus: Int,
        /// What is left.
        remainder: Int,
    },
    /// The value is this constant.
    Constant(Literal),
    /// The value may be replaced by this constant, by a choice of what some undef is. Where no
    /// undef reaches it, it is that constant.
    FoldsTo(Literal),
    /// The pointer is based on one of these objects.
    Objects(Vec<Object>),
    /// The indirect call goes to one of these functions.
    Targets(Vec<FunctionId>),
    /// Nothing that stays in the program reads what the store writes.
    DeadStore,
    /// The allocation of so many bytes can be a stack slot.
    FitsOnStack(u64),
    /// It holds whenever the instruction is reached, the function is entered, or its result is returned.
    Relation(Relation),
    /// What a user's deduction or domain says. Made by [`custom`](Self::custom).
    #[non_exhaustive]
    Custom {
        /// The name of the deduction or domain.
        kind: &'static str,
        /// Its value, as it prints.
        text: String,
    },
}

impl Claim {
    /// What the deduction or domain called `kind` says.
    pub fn custom(kind: &'static str, text: impl Into<String>) -> Self {
        Self::Custom { kind, text: text.into() }
    }
}
