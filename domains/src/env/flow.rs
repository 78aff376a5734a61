//! Whether control can come back to a place in a function.

use tarski_ir::{BlockId, FunctionFlags, FunctionId, Site};

use super::Env;

/// Past this many blocks, one is taken to lie on a cycle.
const MAX_BLOCKS: usize = 1024;

impl Env {
    /// Whether a function makes a call that may return again, along no edge of its graph.
    pub(crate) fn returns_twice_into(&self, caller: FunctionId) -> bool {
        let is_twice =
            |&call| self.call_flags(Site { caller, call }).contains(FunctionFlags::RETURNS_TWICE);
        *self.derived[caller.index()]
            .returns_twice_into
            .get_or_init(|| self.body(caller).calls().iter().any(is_twice))
    }

    /// Whether a call in a function may return twice, now or once LLVM has inlined others into it.
    /// LLVM inlines no call of `setjmp`, but does not know that its own intrinsic is one.
    pub(crate) fn may_be_returned_into(&self, function: FunctionId) -> bool {
        self.has_builtin_setjmp || self.returns_twice_into(function)
    }

    /// Whether every instruction runs at most once in a call, in the order of the blocks' ranks.
    pub(crate) fn runs_forward(&self, function: FunctionId) -> bool {
        self.is_analyzed(function)
            && !self.graph(function).has_loops
            && !self.returns_twice_into(function)
    }

    /// Whether a block may run twice in one call of its function.
    pub(crate) fn may_repeat(&self, function: FunctionId, block: BlockId) -> bool {
        let body = self.body(function);
        let mut seen = rustc_hash::FxHashSet::default();
        let mut stack = vec![block];
        while let Some(next) = stack.pop().filter(|_| seen.len() <= MAX_BLOCKS) {
            stack.extend(
                body.cfg()
                    .predecessors(next)
                    .iter()
                    .map(|&(from, _)| from)
                    .filter(|&from| seen.insert(from)),
            );
        }
        seen.contains(&block) || seen.len() > MAX_BLOCKS || self.returns_twice_into(function)
    }
}
