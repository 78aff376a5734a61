//! What a rule tells explanations as data, so that they need not read its words or know its name.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// What a deduction or view is to someone who reads an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It says something of the program, and may be a step in a chain of causes.
    Fact,
    /// Many facts consult it, as they do the liveness of a function. A graph shows it, but no chain
    /// of causes leads through it.
    Table,
    /// It only hands on what it reads, so its inputs count as its reader's.
    Relay,
    /// It only helps to get to the result. Neither it nor its inputs are shown.
    Plumbing,
}

/// A type whose values say why a rule looks at a place, or gives up there. The solver only carries
/// them from the rule to whatever words the explanation.
pub trait Reason: Copy + Debug + Eq + Send + Sync + RefUnwindSafe + 'static {}

trait AnyReason: Any + Debug + Send + Sync + RefUnwindSafe {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<R: Reason> AnyReason for R {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What a rule says happens, in words and as a [`Reason`].
#[derive(Clone, Debug)]
pub struct Remark {
    /// The words.
    pub what: &'static str,
    reason: Arc<dyn AnyReason>,
}

impl Remark {
    /// Pairs words with a reason.
    pub fn new(what: &'static str, reason: impl Reason) -> Self {
        Self { what, reason: Arc::new(reason) }
    }

    /// The reason, if it is of this type.
    pub fn reason<R: Reason>(&self) -> Option<R> {
        (&*self.reason as &dyn Any).downcast_ref().copied()
    }
}

impl PartialEq for Remark {
    fn eq(&self, other: &Self) -> bool {
        self.what == other.what && AnyReason::equals(&*self.reason, &*other.reason)
    }
}

impl Eq for Remark {}
