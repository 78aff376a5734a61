//! The built-in oracles, one to a file.

mod quiet_calls;

pub(crate) use quiet_calls::QuietCalls;
