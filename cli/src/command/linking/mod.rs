//! Rewrites a program in the middle of its link.
//!
//! lld runs twice on the same arguments. The first run resolves symbols, and stops once it has merged the
//! bitcode and made internal what nothing else uses. The second is given the rewritten module, and copies of
//! its inputs without their bitcode. So only lld has to understand libraries, scripts and options.

mod clang;
mod dependencies;
mod inputs;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

pub use self::clang::through_clang;
use self::inputs::Inputs;
use crate::command::failure::{Failure, Result};
use crate::command::process::{self, joined};
use crate::command::{output, response};
use crate::{Module, llvm};

/// Whether a program is lld for ELF, such as `ld.lld-22`.
pub fn is_lld(program: &OsStr) -> bool {
    Path::new(program).file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"ld.lld"))
}

/// With ThinLTO, lld writes one of the inputs over the merged module.
pub fn require_full_lto(written: &Module) -> Result {
    if written.is_merged_by_linker() {
        return Ok(());
    }
    Err(Failure::new(
        "an input was compiled for ThinLTO, so the linker does not merge the program",
        "compile with -flto in place of -flto=thin, which CMake's INTERPROCEDURAL_OPTIMIZATION adds",
    ))
}

/// One link command.
pub struct Lld<'a> {
    program: &'a OsStr,
    arguments: &'a [OsString],
    /// The arguments, with those in response files.
    words: Vec<OsString>,
}

impl<'a> Lld<'a> {
    pub fn new(program: &'a OsStr, arguments: &'a [OsString]) -> Result<Self> {
        let words = response::expand(arguments, Path::new(""));
        // lld lists its inputs line by line.
        if let Some(word) = words.iter().find(|word| word.as_encoded_bytes().contains(&b'\n')) {
            let cause = format!("the linker's argument {word:?} has a line break");
            return Err(Failure::new(cause, "rename the file or folder"));
        }
        Ok(Self { program, arguments, words })
    }

    /// Links, and lets `rewrite` change the file of the merged module on the way.
    ///
    /// That also gets the symbols by which machine code was taken from archives. The module must go on asking
    /// for them, or a member whose callers are gone would be left out, and its constructors with it.
    pub fn link(&self, rewrite: impl FnOnce(&Path, &[Vec<u8>]) -> Result) -> Result<ExitCode> {
        let major = self.version()?;
        let scratch = process::scratch()?;
        let folder = scratch.path();
        let (merged, reasons) = (folder.join("program.bc"), folder.join("extracted"));

        let mut first = Command::new(self.program);
        first.args(self.arguments).args(["--lto-emit-llvm", "--trace", "-o"]).arg(&merged);
        first.arg(joined("--why-extract=", &reasons)).arg("--no-demangle");
        // So that `require_full_lto` sees a whole module, even if a cache has its code.
        first.args(["--thinlto-jobs=1", "--thinlto-cache-dir="]);
        let resolved = process::output(&mut first)?;
        if !resolved.status.success() {
            // Once more, for messages that people can read.
            let again = process::output(first.arg("--demangle"))?;
            output::to_stderr(&String::from_utf8_lossy(&again.stderr));
            return process::exit_code(&first, resolved.status);
        }

        let inputs = Inputs::find(&resolved.stdout, self.takes_fat_objects(), folder)?;
        if inputs.replaced.is_empty() {
            // Without any input, the command only asks for the version or the like.
            if reasons.exists() {
                output::warn(
                    "no input has LLVM bitcode, so nothing is rewritten; compile with -flto",
                );
            }
            return process::status(Command::new(self.program).args(self.arguments));
        }
        // No other version writes what this linker is sure to read.
        let linker = Path::new(self.program);
        llvm::Library::of_version(major, &linker.display().to_string(), Some(linker))?;
        rewrite(&merged, &inputs.needed(&process::read(&reasons)?))?;

        let options = folder.join("options");
        process::write(&options, &response::join(&inputs.options()))?;
        // The module comes first, so that each definition that prevailed does so again. A version
        // script may name what is now internal, and the first run has checked those names.
        let mut second = Command::new(self.program);
        second.arg(&merged).args(self.arguments).arg(joined("@", &options));
        let status = process::status(second.arg("--undefined-version"))?;
        if let Some(path) = self.dependency_file().filter(|_| status == ExitCode::SUCCESS) {
            let originals = inputs.replaced.iter().map(|(original, _)| &**original);
            dependencies::mend(&path, folder, originals)?;
        }
        Ok(status)
    }

    /// The major version of its LLVM, which must be a supported one.
    fn version(&self) -> Result<u32> {
        let printed = process::output(Command::new(self.program).arg("--version"))?.stdout;
        let printed = String::from_utf8_lossy(&printed);
        let major =
            printed.split_once("LLD ").and_then(|(_, it)| it.split('.').next()?.parse().ok());
        let program = self.program.display();
        let cause = match major {
            Some(major) if llvm::VERSIONS.contains(&major) => return Ok(major),
            Some(major) => format!("{program} is from LLVM {major}, which Tarski cannot link with"),
            None => format!("{program} does not say that it is lld"),
        };
        let (oldest, newest) = llvm::VERSIONS.into_inner();
        Err(Failure::new(cause, format!("use clang and lld {oldest} or {newest}")))
    }

    /// The long options, without their dashes, of which lld takes one or two.
    fn options(&self) -> impl DoubleEndedIterator<Item = (usize, &[u8])> {
        self.words.iter().enumerate().filter_map(|(index, word)| {
            let name = word.as_encoded_bytes().strip_prefix(b"-")?;
            Some((index, name.strip_prefix(b"-").unwrap_or(name)))
        })
    }

    fn takes_fat_objects(&self) -> bool {
        let last = self
            .options()
            .rfind(|(_, it)| matches!(*it, b"fat-lto-objects" | b"no-fat-lto-objects"));
        last.is_some_and(|(_, it)| !it.starts_with(b"no-"))
    }

    fn dependency_file(&self) -> Option<PathBuf> {
        self.options().rev().find_map(|(index, it)| match it.strip_prefix(b"dependency-file")? {
            [] => self.words.get(index + 1).map(PathBuf::from),
            rest => rest.strip_prefix(b"=").map(process::path_of),
        })
    }
}
