//! Reads, lowers, edits and writes LLVM modules for Tarski.
//!
//! LLVM does the parsing, verifying and writing. Its shared library, of version 22 or 23, is loaded on
//! first use: see [`Library::find`].
//!
//! ```
//! use tarski_ir::{Claim, Edit, Edits, FunctionEdits, Position};
//! use tarski_llvm::Module;
//!
//! let mut module = Module::parse("id.ll", b"define i8 @id(i8 %x) { ret i8 %x }")?;
//! let function = module.lower().function_named("id").unwrap();
//!
//! let edit = Edit::SetAttribute(Position::argument(function, 0), Claim::Returned);
//! let mut edits = Edits::default();
//! edits.functions.push(FunctionEdits { function, edits: vec![edit] });
//! module.apply(&edits)?;
//! assert!(String::from_utf8_lossy(&module.to_text()).contains("@id(i8 returned %x)"));
//! # Ok::<(), tarski_llvm::Error>(())
//! ```
//!
//! # Untrusted files
//!
//! libLLVM's bitcode reader is not hardened. On corrupt bitcode it may crash, end the process or
//! use a great deal of memory, and this crate cannot catch that. Read files that you do not trust
//! in a process of their own, with limits on its time and memory.
#![warn(missing_debug_implementations, unnameable_types)]

mod apply;
mod builds;
mod error;
mod freeing;
#[doc(hidden)] // Not part of the API.
pub mod guard;
mod input;
mod instrument;
mod llvm;
mod lower;
mod module;
mod output;
mod promotion;
mod scopes;
mod source;
mod tables;
mod unoptimized;
mod wrappers;

pub use error::Error;
#[doc(hidden)] // Not part of the API.
pub use input::{
    MAX_SIZE, check_size, is_bitcode, latest_producer, newer_bitcode, with_fitting_library,
};
pub use llvm::Library;
#[doc(hidden)] // Not part of the API.
pub use llvm::version::VERSIONS;
pub use module::Module;
#[doc(hidden)] // Not part of the API.
pub use output::write_file;
#[doc(hidden)] // Not part of the API.
pub use unoptimized::Unoptimized;
