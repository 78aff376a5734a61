//! What the pointer deductions share: walks to a pointer's uses and origins, and what accesses show.

mod demands;
mod frees;
mod guarantee;
mod origins;
mod uses;

pub(crate) use demands::{Demand, Demands};
pub(crate) use frees::{Frees, MayFree, MayLose};
pub(crate) use guarantee::{Guarantee, Search};
pub(crate) use origins::{Origin, origins};
pub(crate) use uses::{PointerUse, operand_captures, pointer_uses};
