//! Call-site contexts: the last few calls on the stack.

use rustc_hash::FxHashMap;

use crate::{Ids, Site};

/// The last call sites through which a function was entered, as interned by [`Contexts`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Context(u32);

impl Context {
    /// No call site: what holds under it holds always.
    pub const NONE: Self = Self(0);
}

/// The contexts of one run. They are made before solving, so their ids never depend on threads.
#[derive(Clone, Debug)]
pub struct Contexts<I: Ids> {
    /// The innermost call of each context, and its caller's context.
    links: Vec<(Site<I>, Context)>,
    ids: FxHashMap<(Site<I>, Context), Context>,
}

impl<I: Ids> Default for Contexts<I> {
    fn default() -> Self {
        Self { links: Vec::new(), ids: FxHashMap::default() }
    }
}

impl<I: Ids> Contexts<I> {
    /// The context of a function entered through `site`, from a caller that runs under `outer`.
    pub fn intern(&mut self, site: Site<I>, outer: Context) -> Context {
        *self.ids.entry((site, outer)).or_insert_with(|| {
            self.links.push((site, outer));
            Context(self.links.len() as u32)
        })
    }

    /// The innermost call of a context, and the context of its caller.
    pub fn leave(&self, context: Context) -> Option<(Site<I>, Context)> {
        self.links.get(context.0.checked_sub(1)? as usize).copied()
    }

    /// The calls of a context, innermost first.
    pub fn sites(&self, context: Context) -> impl Iterator<Item = Site<I>> {
        std::iter::successors(self.leave(context), |&(_, outer)| self.leave(outer))
            .map(|(site, _)| site)
    }

    /// The longest interned context that describes a call through `site` made under `outer`.
    #[inline]
    pub fn enter(&self, site: Site<I>, outer: Context) -> Context {
        if self.links.is_empty() {
            return Context::NONE;
        }
        let sites: Vec<_> = std::iter::once(site).chain(self.sites(outer)).collect();
        (1..=sites.len()).rev().find_map(|length| self.find(&sites[..length])).unwrap_or_default()
    }

    /// The context that consists of exactly these calls, innermost first.
    pub fn find(&self, sites: &[Site<I>]) -> Option<Context> {
        sites
            .iter()
            .rev()
            .try_fold(Context::NONE, |outer, &site| self.ids.get(&(site, outer)).copied())
    }
}
