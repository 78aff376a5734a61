//! The calls that may lead to an ordered load or store.

use tarski_ir::{Access, FunctionId, Location, Op, Ordering, Position, Site, Symbol};
use tarski_solver::Calls;

use super::Env;

/// The functions of the C library that read through one pointer and write through another.
const STRING_FUNCTIONS: &str = "memcpy memmove mempcpy memccpy bcopy strcpy stpcpy strncpy stpncpy strcat strncat strdup strndup";

impl Env {
    /// Whether a call may run an atomic load or store that is stronger than `unordered`.
    pub(crate) fn may_order(&self, site: Site) -> bool {
        let (by_function, by_pointer) = self.ordering.get_or_init(|| self.find_ordering());
        self.program().callee(site).map_or(*by_pointer, |callee| by_function[callee.index()])
            || self.hides_access(site)
    }

    /// Whether a pointer is `readonly` or `writeonly`, which an ordered access leaves it.
    fn is_one_way(&self, at: Position) -> bool {
        [Access::READ, Access::WRITE].contains(&self.value_attributes(at).access)
    }

    /// Whether a function may hide an ordered access, and writes too little to keep its order anyway.
    fn is_unseen(&self, id: FunctionId) -> bool {
        let (function, memory) = (self.program().function(id), self.function_attributes(id).memory);
        !self.is_exact(id)
            && function.intrinsic.is_none()
            && !memory.at(Location::Other).contains(Access::WRITE)
            && !STRING_FUNCTIONS.split(' ').any(|name| *name.as_bytes() == *function.name)
    }

    /// Whether a call itself says so of an operand for unseen code.
    fn hides_access(&self, site: Site) -> bool {
        self.program().callee(site).is_none_or(|callee| self.is_unseen(callee))
            && (0..self.body(site.caller).arguments(site.call).len() as u32)
                .any(|index| self.is_one_way(Position::CallSiteArgument(site, index)))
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
            }) || body
                .calls()
                .iter()
                .any(|&call| self.hides_access(Site { caller: function, call }))
        };
        let may_hide = |&function: &FunctionId| {
            self.is_unseen(function)
                && self.function_attributes(function).memory.anywhere() == Access::all()
                && (0..program.function(function).parameters.len() as u32)
                    .any(|index| self.is_one_way(Position::argument(function, index)))
        };
        let calls_pointer = |&caller: &FunctionId| {
            let mut calls = self.body(caller).calls().iter();
            calls.any(|&call| program.callee(Site { caller, call }).is_none())
        };
        let (mut by_function, mut by_pointer) = (vec![false; program.functions().len()], false);
        let mut pending: Vec<_> = bodies().filter(has_access).collect();
        pending.extend(program.functions().filter(may_hide));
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
