//! The solver's facts about values: what enters a function, its table, what leaves it, and what
//! memory holds. Each is generic over a type that only names the [`Instance`](super::Instance) that it belongs to.

mod arguments;
mod body;
mod contents;
mod control;
mod register;
mod summary;

pub(crate) use body::Outcomes;
use summary::Summary;
