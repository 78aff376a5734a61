//! Chooses the call-site contexts of a run, before solving, so that they never depend on order.

use tarski_solver::Context;

use super::Env;

/// A function with more contexts of some length than this gets none of that length or longer.
const MAX_CONTEXTS: usize = 8;
/// No context is longer. On real programs longer ones only go round a recursion, which has no end.
const MAX_LENGTH: usize = 16;

impl Env {
    pub(super) fn make_contexts(&mut self) {
        if self.settings.context == 0 {
            return;
        }
        let mut longest = vec![vec![Context::NONE]; self.functions.len()];
        for _ in 0..self.settings.context.min(MAX_LENGTH) {
            let mut longer = vec![Vec::new(); longest.len()];
            for function in self.program.functions() {
                let sites = self.uses.calls(function);
                let count: usize =
                    sites.iter().map(|site| longest[site.caller.index()].len()).sum();
                let is_open = !longest[function.index()].is_empty() && self.is_exact(function);
                if !is_open
                    || count > MAX_CONTEXTS
                    || self.program.function(function).parameters.is_empty()
                {
                    continue;
                }
                // One caller's context says nothing new, unless a longer one is built on it.
                if self.settings.context == 1
                    && self.callers(function).is_some_and(|callers| callers.len() == 1)
                {
                    continue;
                }
                for &site in sites {
                    for &outer in &longest[site.caller.index()] {
                        longer[function.index()].push(self.contexts.intern(site, outer));
                    }
                }
                self.derived[function.index()].contexts.extend(&longer[function.index()]);
            }
            if longer.iter().all(Vec::is_empty) {
                return;
            }
            longest = longer;
        }
    }
}
