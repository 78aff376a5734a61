//! Why a pointer is unknown: the chain of escapes that leads to it.

use tarski_ir::{FunctionId, InstId, Object, Value};

use super::Heap;
use super::points_to::{Reason, Source, Why};

/// How long a chain is at most.
const MAX_LINKS: usize = 12;

/// Where a chain ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Link {
    /// An instruction computes a number, or computes with a pointer's bits.
    Number(FunctionId, InstId),
    /// It calls or is code that is not seen.
    Outside(FunctionId, InstId),
    Volatile(FunctionId, InstId),
    Exported,
    Constant,
    Limit,
}

#[derive(Debug)]
pub(crate) struct Loss {
    /// Each escapes because the next does.
    pub escaped: Vec<Object>,
    pub end: Link,
}

impl Heap {
    /// It is `None` if the pointer's targets are all known.
    pub(crate) fn loss(&self, function: FunctionId, pointer: Value) -> Option<Loss> {
        let mut reason = self.graph.sources(function, pointer).find_map(|source| match source {
            Source::Node(node, _) => self.graph.sets[node as usize].unknown,
            Source::Unknown => Some(
                pointer
                    .as_inst()
                    .map_or(Reason::Constant, |it| Reason::At(function, it, Why::Number)),
            ),
            Source::Nothing => None,
        })?;
        let mut escaped = Vec::new();
        let end = loop {
            match reason {
                Reason::Escape(object) => {
                    if escaped.len() == MAX_LINKS {
                        escaped.pop();
                    }
                    escaped.push(self.graph.object(object).origin);
                    reason = self.graph.object(object).escape.expect("it has escaped");
                }
                Reason::At(function, inst, Why::Number) => break Link::Number(function, inst),
                Reason::At(function, inst, Why::Outside) => break Link::Outside(function, inst),
                Reason::At(function, inst, Why::Volatile) => break Link::Volatile(function, inst),
                Reason::Exported => break Link::Exported,
                Reason::Constant => break Link::Constant,
                Reason::Limit => break Link::Limit,
            }
        };
        Some(Loss { escaped, end })
    }
}
