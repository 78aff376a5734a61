//! Sets of bytes in the objects of a program.

use tarski_ir::Object;

use super::points_to::{Graph, Length, ObjectId, Source, Target};
use crate::memory::Offsets;

/// How many spans the effects of a function list.
const MAX_SPANS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    object: ObjectId,
    origin: Object,
    offsets: Offsets,
    size: u32,
    is_shared: bool,
    is_escaped: bool,
}

/// The bytes that a pointer may point to, or that an instruction may read or write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// Sorted by object.
    spans: Vec<Span>,
    pub(super) rest: Rest,
}

/// What a region holds besides its spans. Each holds the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rest {
    #[default]
    Nothing,
    /// What is outside the module, or has escaped.
    Outside,
    /// What can be reached from a global.
    Shared,
    Everything,
}

impl Region {
    /// The objects that it lists, with the offsets at which its bytes start. An allocation comes
    /// once for each call of its wrappers that is told apart.
    pub fn objects(&self) -> impl Iterator<Item = (Object, Offsets)> {
        self.spans.iter().map(|span| (span.origin, span.offsets))
    }

    /// Whether it holds no more than [`objects`](Self::objects) lists. Otherwise it holds at least
    /// all that is outside the module, and each object whose address has gone there.
    pub fn is_known(&self) -> bool {
        self.rest == Rest::Nothing
    }

    /// Whether the two may have a byte in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        let meets = |own: &Span| {
            let same = &other.spans[other.spans.partition_point(|it| it.object < own.object)..];
            let mut same = same.iter().take_while(|it| it.object == own.object);
            same.any(|it| own.offsets.past(own.size, it.offsets, it.size).is_some())
        };
        !self.is_known() && !other.is_known()
            || other.spans.iter().any(|span| self.rest.holds(span))
            || self.spans.iter().any(|span| other.rest.holds(span) || meets(span))
    }

    pub(super) fn add(&mut self, graph: &Graph, pointer: Source, length: Length) {
        self.widen(if graph.is_unknown(pointer) { Rest::Outside } else { Rest::Nothing });
        graph
            .accessed(pointer, length)
            .for_each(|target| self.add_target(graph, target, length.most));
    }

    pub(super) fn add_target(
        &mut self,
        graph: &Graph,
        Target { object, offsets }: Target,
        size: u32,
    ) {
        let it = graph.object(object);
        let (origin, is_shared, is_escaped) =
            (it.origin, it.is_shared, it.escape.is_some() || it.is_shown);
        self.insert(Span { object, origin, offsets, size, is_shared, is_escaped });
    }

    pub(super) fn widen(&mut self, rest: Rest) {
        if rest > self.rest {
            self.rest = rest;
            self.spans.retain(|span| !rest.holds(span));
        }
    }

    fn insert(&mut self, span: Span) {
        let start = self.spans.partition_point(|it| it.object < span.object);
        let mut same = self.spans[start..].iter().take_while(|it| it.object == span.object);
        if !self.rest.holds(&span)
            && !same.any(|it| it.size >= span.size && it.offsets.covers(span.offsets))
        {
            self.spans.insert(start, span);
        }
    }

    pub(super) fn include(&mut self, other: &Self) {
        self.widen(other.rest);
        other.spans.iter().for_each(|&span| self.insert(span));
    }

    /// Keeps the list short, by giving up first on what is shared and then on all.
    pub(super) fn limit(&mut self) {
        for rest in [Rest::Shared, Rest::Everything] {
            if self.spans.len() > MAX_SPANS {
                self.widen(rest);
            }
        }
    }

    pub(super) fn drop_private(&mut self, is_dropped: impl Fn(Object) -> bool) {
        self.spans.retain(|span| span.is_shared || !is_dropped(span.origin));
    }
}

impl Rest {
    fn holds(self, span: &Span) -> bool {
        match self {
            Self::Nothing => false,
            Self::Outside => span.is_escaped,
            Self::Shared => span.is_shared,
            Self::Everything => true,
        }
    }
}
