//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Error;

/// Replaces a file whole, or leaves it as it was.
///
/// The file keeps its permissions, and a link is followed, even to a file that is not there yet.
/// A device, a pipe or an open descriptor such as `/dev/stdout` is written in place.
pub fn write_file(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    write(path.to_owned(), bytes).map_err(|cause| Error::Write { path: path.to_owned(), cause })
}

fn write(mut path: PathBuf, bytes: &[u8]) -> io::Result<()> {
    // This also refuses a circle of links.
    let existing = match fs::metadata(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    loop {
        #[cfg(unix)]
        if let Some(file) = open_descriptor(&path) {
            return file?.write_all(bytes);
        }
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return replace(&path, existing, bytes),
        }
    }
}

/// The descriptor that a path such as `/dev/fd/1` stands for. It knows where the shell wants the
/// bytes, which opening the path again would forget.
#[cfg(unix)]
fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    let number: u16 = path.file_name()?.to_str()?.parse().ok()?;
    let is_open =
        path.parent()?.canonicalize().ok()? == fs::canonicalize("/dev/fd").ok()? && path.exists();
    // SAFETY: the descriptor is open, and is only duplicated.
    let descriptor = is_open.then(|| unsafe { std::os::fd::BorrowedFd::borrow_raw(number.into()) });
    Some(descriptor?.try_clone_to_owned().map(File::from))
}

fn replace(path: &Path, existing: Option<fs::Metadata>, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    #[cfg(unix)]
    let mut _unfinished = None;
    let mut file = tempfile::Builder::new().prefix(".tarski").make_in(folder, |path| {
        #[cfg(unix)]
        {
            _unfinished = None;
            _unfinished = Some(crate::guard::Unfinished::new(path)?);
        }
        // Made as any new file is, it gets the usual permissions rather than private ones.
        File::create_new(path)
    })?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
