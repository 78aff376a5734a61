//! The binding to libLLVM's C API.
//!
//! Calls that take only handles and numbers are not marked `unsafe`, though each needs live handles
//! of the right kind. This crate as a whole answers for that: no handle can be made outside it
//! but through [`Module::from_raw`](crate::Module::from_raw), and none outlives its module.

mod api;
mod attributes;
mod builder;
mod handle;
mod library;
mod places;
pub(crate) mod version;
mod walk;

pub(crate) use api::Api;
pub(crate) use attributes::{Holder, Kinds, Slot};
pub(crate) use builder::Builder;
pub(crate) use handle::*;
pub use library::Library;
