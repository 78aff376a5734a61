//! The solver's facts about values: what enters a function, its table, what leaves it, and what
//! memory holds. Each is generic over a type that only names the [`Instance`] that it belongs to.

mod arguments;
mod body;
mod contents;
mod control;
mod instance;
mod summary;

pub(crate) use body::Outcomes;
pub(crate) use instance::{Instance, Recurrence, Standard};
use summary::Summary;
