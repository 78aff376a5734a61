//! The built-in oracles, one to a file.

mod quiet_calls;
mod relations;

pub(crate) use quiet_calls::QuietCalls;
pub(crate) use relations::{MixedRelations, Relations};
