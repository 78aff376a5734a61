//! One command of a compilation database, and the command that makes bitcode in its place.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::command::failure::{Failure, Result};
use crate::command::{process, response};
use crate::llvm;

/// What shows every fault that `check` knows. They come last, so that they win.
const FOR_CHECKING: &str = "-g -O1 -Xclang -disable-llvm-passes -fno-lto -fno-sanitize=all \
    -fsanitize=shift-base,array-bounds -fsanitize-trap=all -fno-sanitize-merge -U_FORTIFY_SOURCE \
    -w -Qunused-arguments -c -emit-llvm";

/// Options that would write other files, add code, or move the sources. Each stands for all that it starts.
#[rustfmt::skip]
const DROPPED: &[&str] = &[
    "-M", "-Wp,-M", "-Wp,-D_FORTIFY_SOURCE", "-o", "-save-temps", "--save-temps", "-gsplit-dwarf", "-ftime-trace",
    "--coverage", "-coverage", "-fcoverage-", "-ftest-coverage", "-fprofile-", "-fsanitize", "-flto",
    "-fwhole-program-vtables", "-fvirtual-function-elimination", "-ffile-prefix-map", "-fdebug-prefix-map",
    "-ffile-compilation-dir", "-fdebug-compilation-dir",
];
const DROPPED_WITH_VALUE: [&str; 6] = ["-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics"];
const LAUNCHERS: [&str; 4] = ["ccache", "sccache", "distcc", "icecc"];
const EXTENSIONS: [&str; 8] = ["c", "cc", "cp", "cpp", "cxx", "c++", "C", "CPP"];

#[derive(Deserialize)]
struct Listed {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

pub struct Entry {
    pub source: PathBuf,
    directory: PathBuf,
    compiler: PathBuf,
    arguments: Vec<OsString>,
}

/// The clang that stands in for another compiler: the oldest that Tarski supports, if it goes by its version.
pub fn default_clang() -> PathBuf {
    let exists = |name: &String| Command::new(name).arg("--version").output().is_ok();
    llvm::VERSIONS
        .map(|major| format!("clang-{major}"))
        .find(exists)
        .unwrap_or("clang".into())
        .into()
}

impl Entry {
    /// Reads a database that lies in `folder`.
    pub fn parse_all(json: &[u8], folder: &Path) -> std::result::Result<Vec<Self>, String> {
        let entry = |Listed { directory, file, arguments, command }| {
            let words = arguments.or_else(|| shlex::split(&command?)).unwrap_or_default();
            // Whatever comes before `--` and the compiler is a launcher too, such as `tarski link`.
            let start = words.windows(2).position(|it| it[0] == "--" && is_clang(it[1].as_ref()));
            let is_launcher =
                |it: &String| LAUNCHERS.iter().any(|name| Path::new(it).ends_with(name));
            let mut words =
                words.into_iter().skip(start.map_or(0, |at| at + 1)).skip_while(is_launcher);
            let compiler =
                words.next().ok_or_else(|| format!("{} has no valid command", file.display()))?;
            let directory = folder.join(directory);
            let source = directory.join(&file);
            Ok(Self {
                source: source.canonicalize().unwrap_or(source),
                compiler: if compiler.contains('/') {
                    directory.join(compiler)
                } else {
                    compiler.into()
                },
                arguments: response::expand(&words.map(Into::into).collect::<Vec<_>>(), &directory),
                directory,
            })
        };
        let listed: Vec<Listed> =
            serde_json::from_slice(json).map_err(|cause| cause.to_string())?;
        listed.into_iter().map(entry).collect()
    }

    /// A precompiled header is built from a source that is not part of the program.
    pub fn is_c_family(&self) -> bool {
        self.source.extension().is_some_and(|it| EXTENSIONS.iter().any(|known| it == *known))
            && !self
                .arguments
                .iter()
                .any(|it| it.as_encoded_bytes().ends_with(b"-header") && !is_option(it))
    }

    /// Writes the bitcode to `module`. A compiler other than clang is replaced by `clang`.
    ///
    /// GCC has options that clang lacks. Those are left out, and given back.
    pub fn compile(&self, clang: &Path, module: &Path) -> Result<Vec<OsString>> {
        if !self.directory.is_dir() {
            let cause = format!("the build folder {} does not exist", self.directory.display());
            return Err(Failure::new(cause, "make compile_commands.json again"));
        }
        let (mut arguments, mut left_out) = (self.kept_arguments(), Vec::new());
        loop {
            let mut command =
                Command::new(if is_clang(&self.compiler) { &self.compiler } else { clang });
            if self.compiler.file_name().is_some_and(|it| it.to_string_lossy().contains("++")) {
                command.arg("--driver-mode=g++");
            }
            command.current_dir(&self.directory).args(&arguments).args(FOR_CHECKING.split(' '));
            let compiled =
                process::output(command.arg("-fno-color-diagnostics").arg("-o").arg(module))?;
            if compiled.status.success() {
                return Ok(left_out);
            }
            let (errors, count) = (String::from_utf8_lossy(&compiled.stderr), arguments.len());
            let unknown = |it: &OsString| {
                let quoted = format!(" '{}'", it.display());
                errors.lines().any(|line| {
                    line.split_once("unknown argument")
                        .is_some_and(|(_, rest)| rest.trim_start_matches(':').starts_with(&quoted))
                })
            };
            left_out.extend(arguments.extract_if(.., |it| unknown(it)));
            if arguments.len() == count {
                return Err(Failure::new(
                    format!(
                        "clang cannot compile {}:\n{}",
                        self.source.display(),
                        errors.trim_end()
                    ),
                    "build the project first, so that its generated files exist",
                ));
            }
        }
    }

    fn kept_arguments(&self) -> Vec<OsString> {
        let (mut kept, mut words) = (Vec::new(), self.arguments.iter());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if DROPPED_WITH_VALUE.contains(&&*text) {
                words.next();
            } else if text.starts_with("-X") || text == "-mllvm" {
                match words.next() {
                    // The header is included as text too, and was precompiled with other options.
                    Some(value) if value == "-include-pch" => _ = words.nth(1),
                    value => kept.extend([word].into_iter().chain(value).cloned()),
                }
            } else if text != "--" && !DROPPED.iter().any(|start| text.starts_with(start)) {
                kept.push(word.clone());
            }
        }
        kept
    }
}

fn is_option(word: &OsString) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}

fn is_clang(compiler: &Path) -> bool {
    compiler.file_name().is_some_and(|name| name.to_string_lossy().contains("clang"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(command: &str) -> Entry {
        let json = serde_json::json!([{ "directory": "/b", "file": "a.c", "command": command }]);
        Entry::parse_all(json.to_string().as_bytes(), Path::new("")).unwrap().remove(0)
    }

    #[test]
    fn what_decides_the_meaning_stays_and_what_writes_files_goes() {
        let entry = entry(
            "ccache tools/gcc '-DNAME=\"a b\"' -MD -MF a.d -flto=thin -Xclang -opt -Xclang -include-pch \
             -Xclang a.pch -fsanitize=address -oa.o -c a.c",
        );
        assert_eq!(entry.compiler, Path::new("/b/tools/gcc"));
        assert_eq!(entry.kept_arguments(), ["-DNAME=\"a b\"", "-Xclang", "-opt", "-c", "a.c"]);
    }

    #[test]
    fn launchers_and_precompiled_headers_are_passed_over() {
        assert_eq!(entry("tarski link -- clang-22 -c a.c").compiler, Path::new("clang-22"));
        assert!(entry("cc -c a.c").is_c_family());
        assert!(!entry("cc -x c-header -c a.c").is_c_family());
    }
}
