//! The user's workspace and toolchain, and how Cargo is run on them.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use cargo_metadata::{Metadata, MetadataCommand};

use super::arguments::Arguments;
use super::wrapper::Task;
use crate::command::failure::{Failure, Result};
use crate::command::process;
use crate::llvm;

pub struct Project {
    pub metadata: Metadata,
    /// Where all that Tarski builds goes, so that it never disturbs a plain build.
    pub folder: PathBuf,
    /// The major version of the toolchain's LLVM.
    pub llvm: u32,
    /// The toolchain's version and commit.
    pub toolchain: String,
    pub host: String,
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// What rustc prints for these arguments.
pub fn ask_rustc(arguments: &[&str]) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let answer = process::output(rustc.args(arguments).stderr(Stdio::inherit()))?;
    Ok(String::from_utf8_lossy(&answer.stdout).trim_end().to_owned())
}

impl Project {
    pub fn find(arguments: &Arguments) -> Result<Self> {
        let version = ask_rustc(&["-vV"])?;
        let field = |name| version.lines().find_map(|line| line.strip_prefix(name));
        let toolchain = version.lines().next().unwrap_or("rustc").to_owned();
        let Some(llvm) = field("LLVM version: ").and_then(|it| it.split('.').next()?.parse().ok())
        else {
            return Err(wrong_toolchain(format!("`{toolchain}` does not say which LLVM it uses")));
        };
        if llvm > *llvm::VERSIONS.end() {
            let newest = llvm::VERSIONS.end();
            return Err(wrong_toolchain(format!(
                "{toolchain} uses LLVM {llvm}, and Tarski reads up to LLVM {newest}"
            )));
        }

        let mut cargo = cargo();
        cargo.args(["metadata", "--no-deps", "--format-version=1"]);
        for option in ["--manifest-path", "--config", "-Z"] {
            arguments
                .cargo_values(option)
                .into_iter()
                .for_each(|value| _ = cargo.arg(option).arg(value));
        }
        let printed = process::output(&mut cargo)?;
        let metadata =
            MetadataCommand::parse(String::from_utf8_lossy(&printed.stdout)).map_err(|cause| {
                let errors = String::from_utf8_lossy(&printed.stderr);
                let cause = if printed.status.success() {
                    cause.to_string()
                } else {
                    errors.replacen("error: ", "", 1)
                };
                Failure::new(
                    cause.trim_end(),
                    "run it where `cargo build` works, or give --manifest-path",
                )
            })?;
        let given =
            arguments.cargo_values("--target-dir").pop().and_then(|it| path::absolute(it).ok());
        let folder =
            given.unwrap_or_else(|| metadata.target_directory.clone().into()).join("tarski");
        Ok(Self {
            metadata,
            folder,
            llvm,
            toolchain,
            host: field("host: ").unwrap_or_default().into(),
        })
    }

    /// Loads the toolchain's own libLLVM, or else one that reads what it writes.
    pub fn library(&self) -> Result<llvm::Library> {
        if !llvm::VERSIONS.contains(&self.llvm) {
            return Ok(llvm::Library::find()?);
        }
        let rustc = Path::new(&ask_rustc(&["--print", "sysroot"])?).join("bin/rustc");
        Ok(llvm::Library::of_version(self.llvm, &self.toolchain, Some(&rustc))?)
    }

    /// `cargo VERB` in the target folder `folder`, with changes to the chosen profile. The user's options are still to come.
    pub fn cargo(
        &self,
        verb: &str,
        folder: &Path,
        profile: &str,
        changes: &[&str],
        task: Task,
    ) -> Result<Command> {
        let mut cargo = cargo();
        cargo.arg(verb).arg("--target-dir").arg(folder);
        // Otherwise the crates of a plain build would pass for fresh.
        if self
            .metadata
            .build_directory
            .as_ref()
            .is_some_and(|it| *it != self.metadata.target_directory)
        {
            cargo.env("CARGO_BUILD_BUILD_DIR", folder);
        }
        cargo.args(
            changes
                .iter()
                .map(|change| OsString::from(format!("--config=profile.{profile}.{change}"))),
        );
        task.install(&mut cargo, folder)?;
        Ok(cargo)
    }
}

pub fn wrong_toolchain(cause: String) -> Failure {
    let version = env!("CARGO_PKG_RUST_VERSION");
    Failure::new(
        cause,
        format!("run `rustup toolchain install {version}`, and then `cargo +{version} tarski`"),
    )
}
