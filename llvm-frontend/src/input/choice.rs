//! Chooses the libLLVM for some inputs.
//!
//! It is the oldest that is no older than any input. Attributes then mean what their producer meant
//! by them, and the producer can read the output.

use super::{text, unpack};
use crate::llvm::version::{NEWEST, OLDEST};
use crate::{Error, Library};

/// The latest version of LLVM that one of the inputs says it is from, and that input's name.
pub fn latest_producer<'a>(inputs: &[(&'a str, &[u8])]) -> Option<(u32, &'a str)> {
    let producer = |&(name, bytes): &(&'a str, &[u8])| {
        let version = if bytes.contains(&0) {
            unpack(name, bytes, &mut Vec::new()).ok()?.iter().filter_map(|it| it.producer()).max()
        } else {
            text::producer_version(bytes)
        };
        Some((version?, name))
    };
    inputs.iter().filter_map(producer).max_by_key(|&(version, _)| version)
}

/// Runs `parse` with the library for a [`latest_producer`], and with a later one if that refuses the IR.
pub fn with_fitting_library<T>(
    producer: Option<(u32, &str)>,
    mut parse: impl FnMut(Library) -> Result<T, Error>,
) -> Result<T, Error> {
    let later = |major| Library::of_version(major, "", None).ok();
    let library = match producer {
        // Reading it says that it is newer.
        Some((version, _)) if version > NEWEST => later(NEWEST).map_or_else(Library::find, Ok),
        Some((version, name)) if version > OLDEST => Library::of_version(version, name, None),
        _ => Library::find(),
    }?;
    let mut parsed = parse(library);
    // Text need not name its producer.
    for major in library.version() + 1..=NEWEST {
        if matches!(parsed, Err(Error::Syntax { .. } | Error::Invalid { .. }))
            && let Some(library) = later(major)
        {
            parsed = parse(library);
        }
    }
    parsed
}
