//! Finds and loads libLLVM.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fmt, fs, iter};

use super::{Api, version};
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
    /// The library that [`Module`](crate::Module) uses unless it is given one: the file named by
    /// `TARSKI_LIBLLVM`, else the Rust toolchain's copy, else the system's. It is sought only once.
    pub fn find() -> Result<Self, Error> {
        static FOUND: OnceLock<Result<Library, String>> = OnceLock::new();
        FOUND.get_or_init(search).clone().map_err(|reason| Error::NoLibrary { reason })
    }

    /// Loads the shared library at `path`. A host that has loaded that file shares its copy.
    ///
    /// # Safety
    /// Loading runs the file's code, so it must be a true libLLVM.
    pub unsafe fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        // SAFETY: the caller vouches for the file.
        unsafe { load(path.as_ref()) }.map_err(|reason| Error::NoLibrary { reason })
    }

    /// The LLVM that the running program is linked with, if it exports the C API.
    #[cfg(unix)]
    pub fn in_process() -> Result<Self, Error> {
        // SAFETY: nothing new is loaded, and a program that exports LLVM's names means LLVM by them.
        unsafe { bind(libloading::os::unix::Library::this().into()) }
            .map_err(|reason| Error::NoLibrary { reason: format!("this process: {reason}") })
    }
}

fn search() -> Result<Library, String> {
    if let Some(path) = env::var_os("TARSKI_LIBLLVM").filter(|path| !path.is_empty()) {
        // SAFETY: the user vouches for the file.
        return unsafe { load(path.as_ref()) }
            .map_err(|reason| format!("TARSKI_LIBLLVM: {reason}"));
    }
    let built_with = option_env!("TARSKI_BUILD_SYSROOT").map(PathBuf::from);
    let sysroots = built_with.into_iter().chain(iter::once_with(current_sysroot).flatten());
    let candidates = sysroots
        .flat_map(with_pinned_siblings)
        .flat_map(|sysroot| entries_in(&sysroot.join("lib"), "libLLVM"))
        .chain(version::SYSTEM_LIBRARIES.iter().map(PathBuf::from));
    let mut reasons = String::from("tried the Rust toolchain's and the system's");
    for path in candidates {
        // SAFETY: these are the places where libLLVM is installed.
        match unsafe { load(&path) } {
            Ok(library) => return Ok(library),
            Err(reason) => reasons.extend(["\n  ", &reason]),
        }
    }
    Err(reasons)
}

fn current_sysroot() -> Option<PathBuf> {
    // Without the variable, rustup would download a toolchain that the working folder names.
    let mut rustc = Command::new("rustc");
    let output =
        rustc.args(["--print", "sysroot"]).env("RUSTUP_AUTO_INSTALL", "0").output().ok()?;
    let sysroot = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim_end());
    sysroot.is_absolute().then_some(sysroot)
}

/// A toolchain, and then those that rustup keeps beside it of the version whose LLVM is known to fit.
fn with_pinned_siblings(sysroot: PathBuf) -> Vec<PathBuf> {
    let toolchains = sysroot.parent().filter(|parent| parent.ends_with("toolchains"));
    let pinned = toolchains.map(|it| entries_in(it, env!("CARGO_PKG_RUST_VERSION")));
    let mut all = pinned.unwrap_or_default();
    all.retain(|sibling| *sibling != sysroot);
    all.insert(0, sysroot);
    all
}

/// What `folder` holds under names that start with `prefix`, in falling order. That puts the true
/// libLLVM before the linker script beside it.
fn entries_in(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named =
        entries.filter(|it| it.file_name().as_encoded_bytes().starts_with(prefix.as_bytes()));
    let mut paths: Vec<_> = named.map(|entry| entry.path()).collect();
    paths.sort_by(|left, right| right.cmp(left));
    paths
}

/// # Safety
/// The file is a libLLVM, or no library at all.
unsafe fn load(path: &Path) -> Result<Library, String> {
    // SAFETY: as the caller promises.
    unsafe {
        let library = libloading::Library::new(path).map_err(|error| error.to_string())?;
        bind(library).map_err(|reason| format!("{}: {reason}", path.display()))
    }
}

/// # Safety
/// What `library` exports under LLVM's names is LLVM's C API.
unsafe fn bind(library: libloading::Library) -> Result<Library, String> {
    // LLVM cannot be unloaded safely, whatever its version.
    let library = std::mem::ManuallyDrop::new(library);
    type GetVersion = unsafe extern "C" fn(&mut u32, &mut u32, &mut u32);
    // SAFETY: the function has had this signature since it was added.
    let get_version = unsafe { library.get::<GetVersion>(b"LLVMGetVersion\0") }
        .map_err(|_| "it is not libLLVM, or is older than LLVM 16")?;
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: it only writes the three numbers.
    unsafe { get_version(&mut major, &mut minor, &mut patch) };
    if major != version::MAJOR {
        return Err(format!("it is LLVM {major}.{minor}.{patch}, not {}", version::MAJOR));
    }
    // SAFETY: the version is right, and the library is never dropped.
    let api = unsafe { Api::new(&library) }.map_err(|error| error.to_string())?;
    Ok(Library(Box::leak(Box::new(api))))
}
