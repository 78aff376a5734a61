//! Memory whose every access can be seen: stack slots, private globals and fresh heap blocks.

mod constants;
mod footprint;
mod groups;
mod objects;
mod reaching;
mod walk;

pub(crate) use constants::TableCache;
pub(crate) use footprint::{Footprint, Footprints, Touch, TouchKind};
pub(crate) use reaching::Reaching;
