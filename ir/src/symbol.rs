//! Functions and global variables.

use crate::{Body, ConstId, FunctionAttributesId, FunctionId, GlobalId, TypeId, ValueAttributesId};

/// Something that has an address when the program is linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    /// A function.
    Function(FunctionId),
    /// A global variable, alias or ifunc.
    Global(GlobalId),
}

/// Who can see a symbol, and whether its definition is the one that will be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Linkage {
    /// Only this module can name it.
    Internal,
    /// Others can name it, and a definition here is final.
    External,
    /// The linker may take another translation of the same source (`linkonce_odr`, `weak_odr`).
    Equivalent,
    /// Its real definition is elsewhere, and this one is equivalent (`available_externally`).
    Copy,
    /// The linker may take any other definition (`weak`, `linkonce`, `common`, `appending`).
    Replaceable,
    /// It may not exist, and then its address is null (`extern_weak`).
    Optional,
}

/// The intrinsics that stay calls, and that mean more than their attributes say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intrinsic {
    /// `llvm.assume(condition)`
    Assume,
    /// `llvm.expect` and its kin, which give back their first operand.
    Expect,
    /// `llvm.lifetime.start(slot)` or `llvm.lifetime.end(slot)`
    Lifetime,
    /// `llvm.memcpy` or `llvm.memmove(to, from, length, volatile)`, also in the inline form.
    MemoryCopy,
    /// `llvm.memset(to, byte, length, volatile)`, also in the inline form.
    MemorySet,
    /// One that looks at the frame or at its operands as written, so that they must stay as they
    /// are: `llvm.localescape`, `llvm.stackrestore`, `llvm.gcroot`, coroutines, statepoints.
    Delicate,
    /// Any other.
    Other,
    /// `llvm.threadlocal.address(global)`
    ThreadLocalAddress,
}

/// A promise by `!callback` that a function only hands certain operands on to one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Callback {
    /// The parameter that is called.
    pub callee: u32,
    /// For each of its parameters, the broker's parameter that it gets, if known.
    pub arguments: Vec<Option<u32>>,
    /// Whether the broker's variadic operands follow those.
    pub passes_variadic: bool,
}

impl Callback {
    /// A promise to call the parameter `callee` with `arguments`.
    pub fn new(callee: u32, arguments: Vec<Option<u32>>, passes_variadic: bool) -> Self {
        Self { callee, arguments, passes_variadic }
    }
}

/// One parameter of a function. [`Function::new`] makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its type.
    pub ty: TypeId,
    /// What is declared about it.
    pub attributes: ValueAttributesId,
}

/// A function, defined or only declared.
#[derive(Debug)]
#[non_exhaustive]
pub struct Function {
    /// Its symbol name, which need not be UTF-8, and is empty if it has none.
    pub name: Box<[u8]>,
    /// Who can see it.
    pub linkage: Linkage,
    /// Its parameters.
    pub parameters: Vec<Parameter>,
    /// Whether it takes more operands than it has parameters.
    pub is_variadic: bool,
    /// The type of its result.
    pub result: TypeId,
    /// What is declared about its result.
    pub result_attributes: ValueAttributesId,
    /// What is declared about it.
    pub attributes: FunctionAttributesId,
    /// A number that is the same for the same function type and calling convention.
    pub signature: u32,
    /// Which intrinsic it is, if any.
    pub intrinsic: Option<Intrinsic>,
    /// The calls that it makes on its callers' behalf.
    pub callbacks: Vec<Callback>,
    /// Whether its handlers also catch hardware faults, as under Windows' SEH.
    pub catches_asynchronously: bool,
    /// Whether it is reached in a way that no constant shows, or must not be deleted: it is named
    /// in assembly or is a personality, or shares a comdat with other symbols.
    pub is_pinned: bool,
    /// Whether a library or the code generator may use it by name, with no mention in the module.
    /// It then counts as exported, even if it is internal or the program is whole.
    pub is_implicitly_exported: bool,
    /// Constants that it refers to outside its body: its personality, prefix and prologue.
    pub attachments: Vec<ConstId>,
    pub(crate) body: Option<Body>,
}

impl Function {
    /// An external declaration with no attributes.
    pub fn new(name: impl Into<Box<[u8]>>, result: TypeId, parameters: &[TypeId]) -> Self {
        Self {
            name: name.into(),
            linkage: Linkage::External,
            parameters: parameters
                .iter()
                .map(|&ty| Parameter { ty, attributes: ValueAttributesId::NONE })
                .collect(),
            is_variadic: false,
            result,
            result_attributes: ValueAttributesId::NONE,
            attributes: FunctionAttributesId::NONE,
            signature: 0,
            intrinsic: None,
            callbacks: Vec::new(),
            catches_asynchronously: false,
            is_pinned: false,
            is_implicitly_exported: false,
            attachments: Vec::new(),
            body: None,
        }
    }

    /// Its code, unless it is only declared.
    #[inline]
    pub fn body(&self) -> Option<&Body> {
        self.body.as_ref()
    }
}

/// A global variable, or an alias or ifunc.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Global {
    /// Its symbol name, which need not be UTF-8, and is empty if it has none.
    pub name: Box<[u8]>,
    /// Who can see it.
    pub linkage: Linkage,
    /// Whether this is an alias or ifunc. Its `initializer` is then its target or resolver.
    pub is_alias: bool,
    /// Whether it is an alias for certain, and so no ifunc.
    pub is_plain_alias: bool,
    /// What it holds at the start, unless it is only declared.
    pub initializer: Option<ConstId>,
    /// Whether it is never written.
    pub is_constant: bool,
    /// Whether it is reached or filled in a way that no constant shows: it is thread-local,
    /// `externally_initialized`, named in assembly, or in a section of its own.
    pub is_pinned: bool,
    /// Whether a library or the code generator may use it by name, with no mention in the module.
    /// It then counts as exported, even if it is internal or the program is whole.
    pub is_implicitly_exported: bool,
    /// Whether it is pinned only in that each thread has its own.
    pub is_per_thread: bool,
    /// Whether its address may be null, as that of an absolute symbol may.
    pub may_be_null: bool,
    /// Its size in bytes, if known. Unless its definition here is final, it may be larger.
    pub size: Option<u64>,
    /// Its stated alignment, as a power of two.
    pub align_log2: u8,
}

impl Global {
    /// An external declaration of unknown size.
    pub fn new(name: impl Into<Box<[u8]>>) -> Self {
        Self {
            name: name.into(),
            linkage: Linkage::External,
            is_alias: false,
            is_plain_alias: false,
            initializer: None,
            is_constant: false,
            is_pinned: false,
            is_implicitly_exported: false,
            is_per_thread: false,
            may_be_null: false,
            size: None,
            align_log2: 0,
        }
    }
}
