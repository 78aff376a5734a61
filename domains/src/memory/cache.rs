//! Keeps the footprint of each object, from when it is first asked for.

use std::sync::OnceLock;

use tarski_ir::{FunctionId, InstId, Object, Op, Program, Site, Symbol};

use super::Footprint;
use super::walk::find_footprint;
use crate::Env;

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

fn local_objects(env: &Env, function: FunctionId) -> &[(InstId, Lazy)] {
    env.footprints.locals[function.index()].get_or_init(|| {
        let body = env.body(function);
        let is_object = |&inst: &InstId| match body.inst(inst).op {
            Op::Alloca { is_reserved, .. } => !is_reserved,
            op => {
                op.call().is_some()
                    && env.program().ty(body.inst(inst).ty).is_pointer()
                    && env.allocation(Site { caller: function, call: inst }).is_some()
            }
        };
        body.insts().filter(is_object).map(|inst| (inst, Lazy::new())).collect()
    })
}

impl Footprint {
    /// The footprint of an object, if all its accesses can be seen.
    pub fn of(env: &Env, object: Object) -> Option<&Self> {
        let lazy = match object {
            Object::Symbol(Symbol::Global(global)) => &env.footprints.globals[global.index()],
            Object::Stack(function, inst) | Object::Heap(function, inst) => {
                let objects = local_objects(env, function);
                &objects[objects.binary_search_by_key(&inst, |&(inst, _)| inst).ok()?].1
            }
            _ => return None,
        };
        lazy.get_or_init(|| find_footprint(env, object)).as_ref()
    }
}
