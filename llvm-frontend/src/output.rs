//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::Error;

/// Replaces a file whole, or leaves it as it was.
///
/// The file keeps its permissions, and a link to it is followed. A device or pipe is written in place.
pub fn write_file(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    replace(path, bytes).map_err(|cause| Error::Write { path: path.to_owned(), cause })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let path = match &existing {
        Some(existing) if !existing.is_file() => return fs::write(path, bytes),
        Some(_) => &fs::canonicalize(path)?,
        None => path,
    };
    let folder = path.parent().unwrap_or(path);
    // Made as any new file is, it gets the usual permissions rather than private ones.
    let mut file = tempfile::Builder::new()
        .prefix(".tarski")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
