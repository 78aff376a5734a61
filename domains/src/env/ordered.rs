//! The calls that may lead to an ordered load or store in this module.

use tarski_ir::{FunctionId, Op, Ordering, Site, Symbol};
use tarski_solver::Calls;

use super::Env;

impl Env {
    /// Whether a call may run an atomic load or store that is stronger than `unordered`.
    pub(crate) fn may_order(&self, site: Site) -> bool {
        let (by_function, by_pointer) = self.ordering.get_or_init(|| self.find_ordering());
        self.program().callee(site).map_or(*by_pointer, |callee| by_function[callee.index()])
    }

    /// The answer for each function, and for a call through a pointer.
    fn find_ordering(&self) -> (Vec<bool>, bool) {
        let program = self.program();
        let bodies = || program.functions().filter(|&it| program.function(it).body().is_some());
        let has_access = |&function: &FunctionId| {
            let body = self.body(function);
            body.insts().any(|inst| {
                matches!(body.inst(inst).op, Op::Load(access, _) | Op::Store(access)
                    if access.ordering > Ordering::Unordered)
            })
        };
        let calls_pointer = |&caller: &FunctionId| {
            let mut calls = self.body(caller).calls().iter();
            calls.any(|&call| program.callee(Site { caller, call }).is_none())
        };
        let (mut by_function, mut by_pointer) = (vec![false; program.functions().len()], false);
        let mut pending: Vec<_> = bodies().filter(has_access).collect();
        while let Some(function) = pending.pop() {
            if std::mem::replace(&mut by_function[function.index()], true) {
                continue;
            }
            pending.extend(self.uses.calls(function).iter().map(|site| site.caller));
            if !by_pointer && !self.uses.mentions(Symbol::Function(function)).is_empty() {
                by_pointer = true;
                pending.extend(bodies().filter(calls_pointer));
            }
        }
        (by_function, by_pointer)
    }
}
