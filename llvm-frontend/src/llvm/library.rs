//! Loads libLLVM, each version once.

use std::path::Path;
use std::sync::OnceLock;
use std::{env, fmt};

use super::version::{NEWEST, OLDEST, VERSIONS};
use super::{Api, places};
use crate::Error;

/// A loaded libLLVM. It stays loaded until the process ends.
#[derive(Clone, Copy)]
pub struct Library(pub(crate) &'static Api);

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").finish_non_exhaustive()
    }
}

impl Library {
    /// The file named by `TARSKI_LIBLLVM`, else libLLVM 22, else 23: the Rust toolchain's copy, the
    /// system's, or that of a `clang` on the path. Each version is sought only once.
    ///
    /// [`Module`](crate::Module) uses this one, unless it is given another or an input needs a later.
    pub fn find() -> Result<Self, Error> {
        let mut reasons = Vec::new();
        for major in VERSIONS {
            match Self::seek(major, None) {
                Ok(library) => return Ok(library),
                Err(reason) => reasons.push(reason),
            }
        }
        reasons.dedup();
        Err(unusable(reasons.join("\n")))
    }

    /// The library of one version, for the sake of `user`. The first call for that version decides
    /// which copy it is, and prefers the one that `tool` is installed with.
    #[doc(hidden)] // Not part of the API.
    pub fn of_version(major: u32, user: &str, tool: Option<&Path>) -> Result<Self, Error> {
        Self::seek(major, tool)
            .map_err(|reason| Error::NoLibrary { reason, need: Some((major, user.to_owned())) })
    }

    fn seek(major: u32, tool: Option<&Path>) -> Result<Self, String> {
        const COUNT: usize = (NEWEST - OLDEST + 1) as usize;
        static FOUND: [OnceLock<Result<Library, String>>; COUNT] = [const { OnceLock::new() }; _];
        let found = FOUND.get(major.wrapping_sub(OLDEST) as usize).ok_or("it is not supported")?;
        found.get_or_init(|| search(major, tool)).clone()
    }

    /// Loads the shared library at `path`. A host that has loaded that file shares its copy.
    ///
    /// # Safety
    /// Loading runs the file's code, so it must be a true libLLVM.
    pub unsafe fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the file.
        unsafe { load(path.as_ref()) }.map_err(unusable)
    }

    /// The LLVM that the running program is linked with, if it exports the C API.
    #[cfg(unix)]
    pub fn in_process() -> Result<Self, Error> {
        // SAFETY: nothing new is loaded, and a program that exports LLVM's names means LLVM by them.
        unsafe { bind(libloading::os::unix::Library::this().into(), None) }
            .map_err(|reason| unusable(format!("this process: {reason}")))
    }

    /// Its major version.
    #[doc(hidden)] // Not part of the API.
    pub fn version(self) -> u32 {
        self.0.major
    }

    /// The name that it was loaded by.
    #[doc(hidden)] // Not part of the API.
    pub fn path(self) -> Option<&'static Path> {
        self.0.path.as_deref()
    }
}

fn unusable(reason: String) -> Error {
    Error::NoLibrary { reason, need: None }
}

fn search(major: u32, tool: Option<&Path>) -> Result<Library, String> {
    let load = |path: &Path| {
        // SAFETY: the user vouches for the file, or it is in a place where libLLVM is installed.
        let library = unsafe { load(path) }?;
        match library.version() {
            found if found == major => Ok(library),
            found => Err(format!("{}: it is LLVM {found}", path.display())),
        }
    };
    if let Some(path) = env::var_os("TARSKI_LIBLLVM").filter(|path| !path.is_empty()) {
        return load(path.as_ref()).map_err(|reason| format!("TARSKI_LIBLLVM: {reason}"));
    }
    let mut reasons = format!("tried the Rust toolchain's, the system's and clang's for {major}");
    for path in places::candidates(major, tool) {
        match load(&path) {
            Ok(library) => return Ok(library),
            Err(reason) => reasons.extend(["\n  ", &reason]),
        }
    }
    Err(reasons)
}

/// # Safety
/// The file is a libLLVM, or no library at all.
unsafe fn load(path: &Path) -> Result<Library, String> {
    // SAFETY: as the caller promises.
    unsafe {
        let library = libloading::Library::new(path).map_err(|error| error.to_string())?;
        bind(library, Some(path)).map_err(|reason| format!("{}: {reason}", path.display()))
    }
}

/// # Safety
/// What `library` exports under LLVM's names is LLVM's C API.
unsafe fn bind(library: libloading::Library, path: Option<&Path>) -> Result<Library, String> {
    // LLVM cannot be unloaded safely, whatever its version.
    let library = std::mem::ManuallyDrop::new(library);
    type GetVersion = unsafe extern "C" fn(&mut u32, &mut u32, &mut u32);
    // SAFETY: the function has had this signature since it was added.
    let get_version = unsafe { library.get::<GetVersion>(b"LLVMGetVersion\0") }
        .map_err(|_| "it is not libLLVM, or is older than LLVM 16")?;
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: it only writes the three numbers.
    unsafe { get_version(&mut major, &mut minor, &mut patch) };
    if !VERSIONS.contains(&major) {
        return Err(format!("it is LLVM {major}.{minor}.{patch}, not {OLDEST} or {NEWEST}"));
    }
    // SAFETY: the version is right, and the library is never dropped.
    let api = unsafe { Api::new(&library, major, path.map(Into::into)) }
        .map_err(|error| error.to_string())?;
    Ok(Library(Box::leak(Box::new(api))))
}
