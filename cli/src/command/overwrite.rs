//! Keeps an output from replacing an input of another kind, which could not be had back from it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::command::failure::{Failure, Result};
use crate::command::output::is_standard;

/// What a command writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Bitcode,
    Text,
    Page,
    Summary,
}

/// Lets a module be rewritten in place, as long as it keeps its form.
pub fn check(output: &Path, kind: Kind, modules: &[PathBuf], others: &[PathBuf]) -> Result {
    let Some(written) = regular_file(output).filter(|_| !is_standard(output)) else {
        return Ok(());
    };
    let is_written = |input: &PathBuf| {
        let read = if is_standard(input) { Handle::stdin().ok() } else { regular_file(input) };
        read.is_some_and(|read| read == written)
    };
    if !(others.iter().any(is_written)
        || modules.iter().any(is_written) && kind_of(written.as_file()) != Some(kind))
    {
        return Ok(());
    }
    let kind = match kind {
        Kind::Bitcode => "bitcode",
        Kind::Text => "textual IR",
        Kind::Page => "a web page",
        Kind::Summary => "a summary",
    };
    Err(Failure::new(
        format!("{} is an input of another kind, and {kind} would replace it", output.display()),
        "give -o another name",
    ))
}

/// Whether a file is an object file or an archive.
pub fn is_container(path: &Path) -> bool {
    regular_file(path).is_some_and(|file| kind_of(file.as_file()).is_none())
}

/// Opening a pipe could block.
fn regular_file(path: &Path) -> Option<Handle> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).and_then(|_| Handle::from_path(path).ok())
}

/// An object file or an archive is of no kind that a command writes.
fn kind_of(file: &File) -> Option<Kind> {
    let mut start = Vec::new();
    file.take(64).read_to_end(&mut start).ok()?;
    if crate::llvm::is_bitcode(&start) {
        Some(Kind::Bitcode)
    } else {
        (!start.contains(&0) && !start.starts_with(b"!<")).then_some(Kind::Text)
    }
}
