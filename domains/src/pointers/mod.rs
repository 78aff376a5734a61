//! What the pointer deductions share: walks to a pointer's uses and origins, and what accesses show.

mod after_free;
mod demand;
mod demands;
mod frees;
mod guarantee;
mod origins;
mod search;
mod uses;

pub(crate) use after_free::UnusedAfterFree;
pub use demand::Demand;
pub(crate) use demands::Demands;
pub(crate) use frees::{MayFree, MayLose};
pub(crate) use guarantee::Guarantee;
pub(crate) use origins::{Origin, origins};
pub(crate) use search::Search;
pub(crate) use uses::{PointerUse, operand_captures, pointer_uses};
