//! Uses the crates and the command as someone outside the checkout would.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tempfile::tempdir;

use crate::builds;
use crate::process::{Run, command};
use crate::project::{cargo, root, target};

const MODULE: &str = "define i32 @answer() {\n  ret i32 42\n}\n";

#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// The registries that it may go to, if not to all.
    publish: Option<Vec<String>>,
}

pub fn run() -> Result<()> {
    let folder = tempdir()?;
    let folder = folder.path();

    let patches = unpack_packages(folder)?;
    let version = format!("version = \"{}\"", env!("CARGO_PKG_VERSION"));
    build_user(folder, &version, &patches).context("against the packages")?;
    println!("a new crate builds and runs against the packages");

    let url = commit_working_tree(&folder.join("repository"))?;
    build_user(folder, &format!("git = \"{url}\""), "").context("against a git URL")?;
    println!("a new crate builds and runs against a git URL");

    fs::write(folder.join("answer.ll"), MODULE)?;
    for source in [&["--path", "cli"][..], &["--git", &url, "tarski"]] {
        let home = tempdir()?;
        outside(["install", "--debug", "--locked", "--root"])
            .arg(home.path())
            .args(source)
            .succeed()?;
        let tarski = home.path().join("bin/tarski");
        // Without what cargo sets up, as in a user's shell.
        let mut analyze = command!(&tarski, "analyze", "answer.ll");
        let report = analyze.current_dir(folder).env_remove("LD_LIBRARY_PATH").text()?;
        ensure!(report.contains("nounwind"), "the installed command misses a fact:\n{report}");
        println!("`cargo install {}` gives a command that works from another folder", source[0]);
        if source[0] == "--path" {
            builds::run(&tarski)?;
        }
    }
    Ok(())
}

/// Cargo, with one folder for all these builds, so that they share their dependencies.
fn outside<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut cargo = cargo(arguments);
    cargo.env("CARGO_TARGET_DIR", target().join("outside"));
    cargo
}

/// Makes and unpacks the packages, and gives the manifest section that stands them in for a registry's.
fn unpack_packages(folder: &Path) -> Result<String> {
    let metadata = cargo(["metadata", "--no-deps", "--format-version=1"]).text()?;
    let (public, private): (Vec<_>, Vec<_>) = (serde_json::from_str::<Workspace>(&metadata)?
        .packages)
        .into_iter()
        .partition(|package| package.publish.is_none());
    // The new crate builds every package, which is all that verifying them would do.
    outside(["package", "--workspace", "--allow-dirty", "--no-verify"])
        .args(private.iter().map(|package| format!("--exclude={}", package.name)))
        .succeed()?;

    let mut patches = "[patch.crates-io]\n".to_owned();
    for Package { name, version, .. } in public {
        let archive = target().join(format!("outside/package/{name}-{version}.crate"));
        command!("tar", "--touch", "-xzf", archive, "-C", folder).succeed()?;
        patches += &format!("{name} = {{ path = \"../{name}-{version}\" }}\n");
    }
    Ok(patches)
}

/// Makes a repository of the files as they are now, committed or not, and gives its URL.
fn commit_working_tree(repository: &Path) -> Result<String> {
    let list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    let files = command!("git", "-C", root()).args(list).text()?;
    for file in files.split('\0').filter(|file| root().join(file).is_file()) {
        let copy = repository.join(file);
        fs::create_dir_all(copy.parent().context("a file has a folder")?)?;
        fs::copy(root().join(file), copy)?;
    }
    let identity = ["-c", "user.name=xtask", "-c", "user.email=xtask@localhost"];
    for arguments in [&["init"][..], &["add", "--all"], &["commit", "--message=Snapshot"]] {
        command!("git", "-C", repository).args(identity).args(arguments).succeed()?;
    }
    Ok(format!("file://{}", repository.display()))
}

/// Runs two examples in a new crate whose dependencies come from `source`.
fn build_user(folder: &Path, source: &str, patches: &str) -> Result<()> {
    let user = folder.join("user");
    fs::create_dir_all(user.join("src"))?;
    let dependencies = ["tarski", "tarski-lattice", "tarski-solver"]
        .map(|name| format!("{name} = {{ {source} }}\n"));
    let header = "[package]\nname = \"user\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n";
    fs::write(user.join("Cargo.toml"), [header, &dependencies.concat(), patches].concat())?;
    fs::copy(root().join("Cargo.lock"), user.join("Cargo.lock"))?;

    fs::copy(root().join("solver/examples/own-ir.rs"), user.join("src/main.rs"))?;
    let printed = outside(["run"]).current_dir(&user).text()?;
    ensure!(printed.contains("with contexts: positive"), "the own-ir example prints\n{printed}");

    let library = fs::read_to_string(root().join("cli/src/lib.rs"))?;
    let front_page: Vec<_> = library.lines().filter(|line| line.starts_with("//!")).collect();
    fs::write(user.join("src/lib.rs"), front_page.join("\n"))?;
    let printed = outside(["test", "--doc"]).current_dir(&user).text()?;
    ensure!(printed.contains("... ok"), "the front page of `tarski` has no example that runs");
    Ok(())
}
