//! Memory whose every access can be seen: stack slots, private globals and fresh heap blocks.

mod constants;
mod crossing;
mod footprint;
mod groups;
mod objects;
mod reaching;
mod repeats;
mod walk;

pub(crate) use constants::TableCache;
pub(crate) use crossing::{Crossing, on_globals};
pub(crate) use footprint::{Footprint, Footprints, Touch, TouchKind};
pub(crate) use reaching::Reaching;
pub(crate) use repeats::{Repeat, repeated_loads};
