//! The footprint of an object: every access to it.
//!
//! An object has no footprint if its address goes anywhere that is not followed, such as into memory.

use std::sync::OnceLock;

use tarski_ir::{FunctionId, GlobalId, InstId, Object, Op, Program, Site, Symbol, TypeId};

use super::groups::Group;
use crate::Env;
use crate::values::Offsets;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TouchKind {
    Load(TypeId),
    /// Any other read.
    Read,
    Store(TypeId),
    /// Sets the bytes to zero.
    Clear,
    /// Copies from this offset of a constant global.
    Copy(GlobalId, i64),
    /// Makes the contents meaningless.
    Reset,
    /// Any other write.
    Write,
    Free,
}

impl TouchKind {
    pub fn reads(self) -> bool {
        matches!(self, Self::Load(_) | Self::Read)
    }

    pub fn writes(self) -> bool {
        !self.reads() && self != Self::Free
    }
}

/// One instruction that may access an object.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub kind: TouchKind,
    pub function: FunctionId,
    pub inst: InstId,
    pub offsets: Offsets,
    /// In bytes, or `u64::MAX` for all that follow.
    pub size: u64,
    /// The instruction, in the function that names the object, through which this one is run.
    pub via: Place,
    /// How many calls lie between the two.
    pub depth: u8,
    /// Whether the pointer is certain to be into this object, and into its latest instance.
    pub is_direct: bool,
    /// For a write, the index of its group.
    pub group: u8,
}

pub(crate) struct Footprint {
    /// Sorted by `via`.
    pub touches: Vec<Touch>,
    pub groups: Vec<Group>,
    /// Whether code of the module may get its address as an argument.
    pub is_passed: bool,
}

pub(super) type Place = (FunctionId, InstId);
type Lazy = OnceLock<Option<Footprint>>;

/// The footprints of all objects, each made when first asked for.
pub(crate) struct Footprints {
    globals: Vec<Lazy>,
    /// By function: its allocas and calls to allocators, in order.
    locals: Vec<OnceLock<Vec<(InstId, Lazy)>>>,
}

impl Footprints {
    pub fn new(program: &Program) -> Self {
        Self {
            globals: program.globals().map(|_| Lazy::new()).collect(),
            locals: program.functions().map(|_| OnceLock::new()).collect(),
        }
    }
}

impl Env {
    fn local_objects(&self, function: FunctionId) -> &[(InstId, Lazy)] {
        self.footprints.locals[function.index()].get_or_init(|| {
            let body = self.body(function);
            let is_object = |&inst: &InstId| match body.inst(inst).op {
                Op::Alloca { is_reserved, .. } => !is_reserved,
                op => {
                    op.call().is_some()
                        && self.program().ty(body.inst(inst).ty).is_pointer()
                        && self.allocation(Site { caller: function, call: inst }).is_some()
                }
            };
            body.insts().filter(is_object).map(|inst| (inst, Lazy::new())).collect()
        })
    }

    pub(crate) fn footprint(&self, object: Object) -> Option<&Footprint> {
        let lazy = match object {
            Object::Symbol(Symbol::Global(global)) => &self.footprints.globals[global.index()],
            Object::Stack(function, inst) | Object::Heap(function, inst) => {
                let objects = self.local_objects(function);
                &objects[objects.binary_search_by_key(&inst, |&(inst, _)| inst).ok()?].1
            }
            _ => return None,
        };
        lazy.get_or_init(|| self.find_footprint(object)).as_ref()
    }
}
