//! `cargo tarski build` and `run`
//!
//! With fat LTO and `-Clinker-plugin-lto`, rustc gives its linker one module, `std` included. That linker is
//! `tarski link` around the toolchain's own lld, which optimises the module again.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::SystemTime;

use cargo_metadata::TargetKind;
use serde::{Deserialize, Serialize};

use super::arguments::{Arguments, Verb};
use super::project::{self, Project};
use super::rustc::Invocation;
use super::wrapper::Task;
use crate::command::failure::{Failure, Result};
use crate::command::output;
use crate::command::process::{self, joined};
use crate::llvm;

pub fn run(project: &Project, arguments: &Arguments) -> Result<ExitCode> {
    if !llvm::VERSIONS.contains(&project.llvm) {
        let Project { toolchain, llvm, .. } = project;
        let cause = format!("{toolchain} uses LLVM {llvm}, which cannot read what Tarski writes");
        return Err(project::wrong_toolchain(cause));
    }
    let is_linked = |kind: &TargetKind| {
        matches!(kind, TargetKind::Bin | TargetKind::CDyLib | TargetKind::Example)
    };
    let mut targets = project.metadata.packages.iter().flat_map(|package| &package.targets);
    if !targets.any(|target| target.kind.iter().any(is_linked)) {
        output::note("a library is rewritten only as a part of a program, such as a test");
    }
    let verb = if arguments.verb == Verb::Run { "run" } else { "build" };
    let (profile, task) = (arguments.profile(), Task::Link(Linker::new(project, arguments)?));
    let name = profile.as_deref().unwrap_or("release");
    let mut cargo = project.cargo(verb, &project.folder, name, &["lto=\"fat\""], task)?;
    cargo.args(profile.is_none().then_some("--release"));
    process::hand_over(cargo.args(arguments.cargo_except("--target-dir")).args(&arguments.trailing))
}

/// How programs are linked.
#[derive(Hash, Serialize, Deserialize)]
pub struct Linker {
    /// `tarski link`, up to the arguments of lld.
    command: Vec<OsString>,
    host: String,
    /// When this binary and the assumptions last changed, so that a change links again.
    ages: Vec<Option<SystemTime>>,
}

impl Linker {
    fn new(project: &Project, arguments: &Arguments) -> Result<Self> {
        // rustc runs in another folder.
        let assumed = arguments.matches.get_many::<PathBuf>("assume").into_iter().flatten();
        let assumed: Vec<_> =
            assumed.map(|it| path::absolute(it).unwrap_or_else(|_| it.clone())).collect();
        let tarski = process::own_path()?;
        let ages =
            assumed.iter().chain([&tarski]).map(|it| it.metadata().ok()?.modified().ok()).collect();

        // A distribution's Rust may come without lld.
        let libraries = project::ask_rustc(&["--print", "target-libdir"])?;
        let lld = Some(Path::new(&libraries).with_file_name("bin/gcc-ld/ld.lld"))
            .filter(|it| it.is_file());
        let mut command = vec![tarski.into(), arguments.subcommand.into()];
        command.extend(arguments.own_except(&["assume"]));
        command.extend(assumed.iter().map(|it| joined("--assume=", it)));
        command.extend(["--".into(), lld.map_or("ld.lld".into(), Into::into)]);
        Ok(Self { command, host: project.host.clone(), ages })
    }

    /// Runs `rustc` if it links a whole program.
    pub fn compile(
        &self,
        rustc: &mut Command,
        invocation: &Invocation,
        folder: &Path,
    ) -> Result<Option<ExitCode>> {
        let is_library = invocation.makes("cdylib") || invocation.makes("staticlib");
        // Cargo leaves LTO off for what runs during the build, and for a library that is also an rlib.
        if invocation.codegen("lto") != Some("fat") || invocation.makes("staticlib") {
            if is_library && env::var_os("CARGO_PRIMARY_PACKAGE").is_some() {
                let name = env::var("CARGO_CRATE_NAME").unwrap_or_default();
                output::warn(&format!(
                    "`{name}` is not rewritten: a library must have the one crate type `cdylib`"
                ));
            }
            return Ok(None);
        }
        let target = invocation.values("--target").last().unwrap_or(&self.host);
        if !target.contains("-linux-") {
            let cause = format!("Tarski links only for Linux, and the target is {target}");
            return Err(Failure::new(
                cause,
                "`cargo tarski check` and `analyze` work for any target",
            ));
        }

        // rustc links through a C compiler, which takes its linker from the first folder that -B names.
        let scratch = process::scratch_in(folder)?;
        let (cc, lld) = (scratch.path().join("tarski-gcc"), scratch.path().join("ld.lld"));
        let users = invocation.codegen("linker").unwrap_or("cc");
        process::write_script(&cc, &[users.into(), joined("-B", scratch.path())])?;
        // The script deletes itself, which shows that it ran.
        let first = ["sh", "-c", "rm \"$0\" && exec \"$@\""].map(OsString::from);
        process::write_script(&lld, &[&first[..], &[lld.clone().into()], &self.command].concat())?;
        rustc
            .args(["-Clinker-plugin-lto", "-Clink-arg=-fuse-ld=lld"])
            .arg(joined("-Clinker=", &cc));
        // Otherwise rustc hides what Tarski prints.
        let status = process::status(rustc.args(["--force-warn", "linker-messages"]))?;
        if status == ExitCode::SUCCESS && lld.exists() {
            return Err(Failure::new(
                format!("`{users}` linked without Tarski"),
                "take out the option that chooses another linker, such as --ld-path",
            ));
        }
        Ok(Some(status))
    }
}
