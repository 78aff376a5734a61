//! Where a libLLVM may be installed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

use super::version;

/// The files to try for one version, the best first. `tool` is a program that is built on it.
pub(super) fn candidates(major: u32, tool: Option<&Path>) -> impl Iterator<Item = PathBuf> {
    let within = move |prefix: PathBuf| {
        // A library cannot be unloaded, so one that is named for another version is not opened.
        let mut files = entries_in(&prefix.join("lib"), "libLLVM");
        files.retain(|file| version_in_name(file).is_none_or(|it| it == major));
        files
    };
    let built_with = option_env!("TARSKI_BUILD_SYSROOT").map(PathBuf::from);
    let sysroots = built_with.into_iter().chain(iter::once_with(current_sysroot).flatten());
    let clangs = [format!("clang-{major}"), "clang".into()].into_iter();
    (tool.and_then(prefix_of).into_iter())
        .chain(sysroots.flat_map(with_pinned_siblings))
        .flat_map(within)
        .chain(version::system_libraries(major).into_iter().map(PathBuf::from))
        .chain(clangs.filter_map(|clang| prefix_of(clang.as_ref())).flat_map(within))
}

fn version_in_name(file: &Path) -> Option<u32> {
    let mut numbers = file.file_name()?.to_str()?.split(|it: char| !it.is_ascii_digit());
    numbers.find_map(|number| number.parse().ok())
}

/// The folder that holds the `bin` and `lib` of a program, which may be named as a shell would find it.
fn prefix_of(program: &Path) -> Option<PathBuf> {
    let file = if program.components().count() > 1 {
        program.to_owned()
    } else {
        let path = env::var_os("PATH")?;
        let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
        folders.map(|folder| folder.join(program)).find(|file| file.is_file())?
    };
    let file = file.canonicalize().ok()?;
    // Rust keeps its linker deeper down.
    let rust = file.ancestors().find(|folder| folder.ends_with("lib/rustlib"));
    let inner = rust.unwrap_or(&file).parent().filter(|it| rust.is_some() || it.ends_with("bin"));
    Some(inner?.parent()?.to_owned())
}

fn current_sysroot() -> Option<PathBuf> {
    // Without the variable, rustup would download a toolchain that the working folder names.
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_leads_to_its_own_library_of_that_version() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let tools = ["bin/ld.lld", "lib/rustlib/host/bin/gcc-ld/ld.lld"];
        let libraries = ["lib/libLLVM.so.22.1-rust-1.95.0", "lib/libLLVM.so.23.1"];
        for file in tools.iter().chain(&libraries).map(|it| root.join(it)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        for tool in tools {
            for (major, library) in version::VERSIONS.zip(libraries) {
                let first = candidates(major, Some(&root.join(tool))).next();
                assert_eq!(first, Some(root.join(library)), "{tool}");
            }
        }
    }
}
