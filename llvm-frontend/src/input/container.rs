//! Tells the kind of a file by its content, and finds the modules in it.

use object::read::archive::ArchiveFile;
use object::{FileKind, Object, ObjectSection};

use super::bitstream::{self, SIGNATURE, is_bitcode};
use super::{Unit, check_size, text};
use crate::Error;

/// Where `-ffat-lto-objects` and `-fembed-bitcode` put bitcode, the last on Mach-O.
const SECTIONS: [&str; 3] = [".llvm.lto", ".llvmbc", "__bitcode"];

/// The text or the bitcode files in a file. There is at least one.
pub(crate) fn unpack<'a>(
    name: &str,
    bytes: &'a [u8],
    warnings: &mut Vec<String>,
) -> Result<Vec<Unit<'a>>, Error> {
    check_size(name, bytes.len() as u64)?;
    let (units, kind) = if bytes.starts_with(b"!<thin>\n") {
        return Err(Error::ThinArchive { name: name.to_owned() });
    } else if bytes.starts_with(b"!<arch>\n") {
        (archive(name, bytes, warnings)?, "an archive")
    } else if is_bitcode(bytes) || is_object(bytes) {
        (bitcode_in(name, bytes)?, "an object file")
    } else if !bytes.is_empty() && SIGNATURE.starts_with(bytes) {
        return Err(corrupt(name, "it ends within the bitcode's signature"));
    } else {
        return Ok(vec![text::unit(name, bytes)?]);
    };
    if units.is_empty() { Err(Error::NoBitcode { name: name.to_owned(), kind }) } else { Ok(units) }
}

/// Some formats have a signature of only two letters, but no text has a zero byte.
fn is_object(bytes: &[u8]) -> bool {
    FileKind::parse(bytes).is_ok() && bytes.contains(&0)
}

fn corrupt(name: &str, reason: impl ToString) -> Error {
    Error::Corrupt { name: name.to_owned(), reason: reason.to_string() }
}

fn archive<'a>(
    name: &str,
    bytes: &'a [u8],
    warnings: &mut Vec<String>,
) -> Result<Vec<Unit<'a>>, Error> {
    let corrupt = |error| corrupt(name, error);
    let mut units = Vec::new();
    for member in ArchiveFile::parse(bytes).map_err(corrupt)?.members() {
        let member = member.map_err(corrupt)?;
        let data = member.data(bytes).map_err(corrupt)?;
        // An rlib keeps Rust's own metadata beside the code.
        if member.name().starts_with(b"lib.rmeta") || !(is_bitcode(data) || is_object(data)) {
            continue;
        }
        let name = format!("{name}({})", String::from_utf8_lossy(member.name()));
        let found = bitcode_in(&name, data)?;
        if found.is_empty() {
            warnings.push(format!("{name} has no LLVM bitcode in it, and was left out"));
        }
        units.extend(found);
    }
    Ok(units)
}

/// The bitcode files that are joined in a file, or in a section of an object file.
fn bitcode_in<'a>(name: &str, bytes: &'a [u8]) -> Result<Vec<Unit<'a>>, Error> {
    let unit =
        |bytes: &'a [u8]| Unit { name: name.to_owned(), bytes: bytes.into(), is_text: false };
    let mut rest = if is_bitcode(bytes) { bytes } else { embedded(name, bytes)? };
    let mut units = Vec::new();
    // A linker joins the sections of its inputs, with zeros between them.
    while is_bitcode(rest) {
        let (first, after) = rest.split_at(bitstream::length(rest).unwrap_or(rest.len()));
        units.push(unit(first));
        rest = &after[after.iter().take_while(|&&byte| byte == 0).count()..];
    }
    if !units.is_empty() && !rest.trim_ascii().is_empty() {
        return Err(corrupt(name, "what follows the bitcode is not bitcode"));
    }
    Ok(units)
}

fn embedded<'a>(name: &str, bytes: &'a [u8]) -> Result<&'a [u8], Error> {
    let file = object::File::parse(bytes).map_err(|error| corrupt(name, error))?;
    let section = SECTIONS.iter().find_map(|section| file.section_by_name(section));
    section.map_or(Ok(&[]), |section| section.data().map_err(|error| corrupt(name, error)))
}
