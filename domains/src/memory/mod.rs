//! Memory whose every access can be seen: stack slots, private globals and fresh heap blocks.

mod access;
mod cache;
mod crossing;
mod footprint;
mod groups;
mod objects;
mod offsets;
mod reaching;
mod repeats;
mod walk;

pub(crate) use access::{AccessKind, MemoryAccess};
pub(crate) use cache::Footprints;
pub(crate) use crossing::{Crossing, on_globals};
pub(crate) use footprint::Footprint;
pub(crate) use groups::Group;
pub(crate) use objects::{object_at, object_position, root_of};
pub use offsets::Offsets;
pub(crate) use offsets::Overlap;
pub(crate) use reaching::{Reaching, reaching_stores};
pub(crate) use repeats::{Repeat, repeated_loads};
