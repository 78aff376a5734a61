//! `cargo tarski check`, `analyze` and `report`
//!
//! Each root is linked with the user's other crates in it, and handed to `tarski`. Dependencies and `std` are
//! outside code, but for their generic functions.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use super::arguments::{Arguments, Verb};
use super::blame;
use super::project::Project;
use super::roots::{self, Root};
use super::units::Recorder;
use super::wrapper::Task;
use crate::command::failure::{Failure, Result};
use crate::command::filter::resolve;
use crate::command::output;
use crate::command::process::{self, joined};
use crate::ir::{FunctionId, Linkage};
use crate::{Module, Position, Program};

pub fn run(project: &Project, arguments: &Arguments) -> Result<ExitCode> {
    let folder = project.folder.join("analysis");
    let recorder = || Recorder {
        folder: folder.join("units"),
        members: project
            .metadata
            .packages
            .iter()
            .filter_map(|it| Some(it.manifest_path.parent()?.into()))
            .collect(),
    };
    let profile = arguments.profile().unwrap_or("dev".into());
    let changes = ["lto=\"off\"", "incremental=false"];
    let mut cargo =
        project.cargo("build", &folder, &profile, &changes, Task::Record(recorder()))?;
    cargo.env("CARGO_INCREMENTAL", "0").arg("--message-format=json-render-diagnostics");
    cargo.args(arguments.cargo_except("--target-dir")).args(&arguments.trailing);
    let built = process::output(cargo.stderr(Stdio::inherit()))?;
    if !built.status.success() {
        return process::exit_code(&cargo, built.status);
    }

    let units = recorder().read();
    let roots = roots::find(&built.stdout, &units, &project.metadata, &folder)?;
    check_count(&roots, arguments)?;

    // An error counts for more than findings do.
    let mut worst = ExitCode::SUCCESS;
    for root in &roots {
        output::to_stderr(&format!("{:>12} {}\n", "Analysing", root.label));
        let status = inspect(root, project, arguments)?;
        if status != ExitCode::SUCCESS && worst != ExitCode::FAILURE {
            worst = status;
        }
    }
    Ok(worst)
}

/// Refuses to look at nothing, or to put several documents where one is expected.
fn check_count(roots: &[Root], arguments: &Arguments) -> Result {
    let format =
        arguments.has("format").then(|| arguments.matches.get_raw("format")?.next_back()).flatten();
    let is_document = format.is_some_and(|it| it != "text") || arguments.has("output");
    let help = "choose one with --bin, --lib, --example or -p";
    match roots {
        [] => Err(Failure::new("the build has no program or library of the workspace", help)),
        [_, _, ..] if is_document => {
            let labels: String = roots.iter().map(|root| format!("\n{}", root.label)).collect();
            Err(Failure::new(
                format!("the output holds one target, and the build has {}:{labels}", roots.len()),
                help,
            ))
        }
        _ => Ok(()),
    }
}

fn inspect(root: &Root, project: &Project, arguments: &Arguments) -> Result<ExitCode> {
    let packages: Vec<_> = root.units.iter().filter_map(|unit| unit.package.as_deref()).collect();
    let library = project.library()?;
    let mut module =
        Module::read(&root.units.iter().map(|unit| unit.bitcode()).collect::<Vec<_>>())?;
    let (program, sources) = (module.lower(), module.source_map());
    let folders: Vec<_> = packages.iter().map(|it| resolve(it)).collect();
    let is_under = |path: PathBuf| folders.iter().any(|folder| path.starts_with(folder));
    let own_files: Vec<_> = sources.files.iter().map(|it| is_under(resolve(&it.path()))).collect();
    let is_own = |function: FunctionId| {
        sources.line(Position::function(function)).is_some_and(|it| own_files[it.file as usize])
    };
    if !program.functions().any(is_own) {
        output::warn(
            "it has no code of its own to look at; a generic function has code only where it is used",
        );
        return Ok(ExitCode::SUCCESS);
    }
    if arguments.verb == Verb::Check || arguments.has("check") {
        module.inline(&blame::tracking_functions(&program, is_own))?;
    }
    let path = project.folder.join(format!("analysis/{}.bc", root.name));
    module.write_bitcode(&path)?;

    let mut tarski = Command::new(process::own_path()?);
    tarski
        .arg(arguments.subcommand)
        .arg(path)
        .args(arguments.own_except(&["no_deep", "deep", "prepare"]));
    tarski.envs(library.path().map(|path| ("TARSKI_LIBLLVM", path)));
    tarski.arg("--prepare").args((!arguments.has("no_deep")).then_some("--deep"));
    if root.units[0].is_program && !arguments.has("whole_program") {
        tarski.arg("--whole-program").args(unmangled(&program));
    }
    if arguments.verb != Verb::Report {
        if !["source", "function", "at"].iter().any(|filter| arguments.has(filter)) {
            tarski.args(packages.iter().map(|folder| joined("--source=", folder)));
        }
    } else if !arguments.has("output") {
        return write_page(tarski, &project.folder.join("report"), &root.name);
    }
    process::status(&mut tarski)
}

/// An `--export` for each `#[no_mangle]` definition, which C or a dependency may use by its name.
fn unmangled(program: &Program) -> Vec<OsString> {
    let functions =
        program.functions().map(|it| program.function(it)).filter(|it| it.body().is_some());
    let globals =
        program.globals().map(|it| program.global(it)).filter(|it| it.initializer.is_some());
    let symbols = functions
        .map(|it| (&*it.name, it.linkage))
        .chain(globals.map(|it| (&*it.name, it.linkage)));
    // A name that starts with `_` and is not mangled counts as exported anyway.
    let is_chosen =
        |name: &[u8]| name != b"main" && !name.starts_with(b"_") && !name.starts_with(b"llvm.");
    let exports =
        symbols.filter(|&(name, linkage)| linkage != Linkage::Internal && is_chosen(name));
    exports.map(|(name, _)| joined("--export=", process::path_of(name))).collect()
}

fn write_page(mut tarski: Command, folder: &Path, name: &str) -> Result<ExitCode> {
    let page = folder.join(format!("{name}.html"));
    std::fs::create_dir_all(folder)
        .map_err(|cause| crate::llvm::Error::Write { path: page.clone(), cause })?;
    let status = process::status(tarski.arg("-o").arg(&page))?;
    if status == ExitCode::SUCCESS {
        output::to_stderr(&format!("{:>12} {}\n", "Generated", page.display()));
    }
    Ok(status)
}
