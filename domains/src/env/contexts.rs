//! Chooses the call-site contexts of a run, before solving, so that they never depend on order.

use tarski_solver::Context;

use super::Env;

/// A function with more contexts of some length than this gets none of that length or longer.
const MAX_CONTEXTS: usize = 8;
/// No context is longer. On real programs longer ones only go round a recursion, which has no end.
const MAX_LENGTH: usize = 16;

pub(super) fn make_contexts(env: &mut Env) {
    if env.settings.context == 0 {
        return;
    }
    let mut longest = vec![vec![Context::NONE]; env.functions.len()];
    for _ in 0..env.settings.context.min(MAX_LENGTH) {
        let mut longer = vec![Vec::new(); longest.len()];
        for function in env.program.functions() {
            let sites = env.uses.calls(function);
            let count: usize = sites.iter().map(|site| longest[site.caller.index()].len()).sum();
            let is_open = !longest[function.index()].is_empty() && env.is_exact(function);
            if !is_open
                || count > MAX_CONTEXTS
                || env.program.function(function).parameters.is_empty()
            {
                continue;
            }
            // One caller's context says nothing new, unless a longer one is built on it.
            if env.settings.context == 1
                && env.callers(function).is_some_and(|callers| callers.len() == 1)
            {
                continue;
            }
            for &site in sites {
                for &outer in &longest[site.caller.index()] {
                    longer[function.index()].push(env.contexts.intern(site, outer));
                }
            }
            env.derived[function.index()].contexts.extend(&longer[function.index()]);
        }
        if longer.iter().all(Vec::is_empty) {
            return;
        }
        longest = longer;
    }
}
