//! Holds the public API against each released commit, with `cargo-semver-checks`.

use anyhow::{Context, Result, ensure};

use crate::process::{Run, command, tally};
use crate::project::{cargo, root, target};

const RELEASES: &str = include_str!("../data/releases.txt");
/// It must read the rustdoc JSON of the pinned toolchain.
const TOOL: &str = "cargo-semver-checks@0.51.0";
/// Optimising its dependencies, as its manifest asks, would take far longer than running it does.
const QUICK_TO_BUILD: [&str; 3] = [
    "--config=profile.dev.debug=false",
    r#"--config=profile.dev.package."*".opt-level=0"#,
    r#"--config=profile.dev.package."*".debug-assertions=false"#,
];

pub fn run() -> Result<()> {
    let tools = target().join("tools");
    let mut install = cargo(["install", "--locked", "--debug", TOOL, "--root"]);
    let status = install.arg(&tools).args(QUICK_TO_BUILD).status()?;
    ensure!(status.success(), "{TOOL} cannot be installed");

    let check = |release: &str| {
        let (commit, libraries) = release.split_once(' ').context("a release has no libraries")?;
        command!("git", "-C", root(), "cat-file", "-e", commit)
            .succeed()
            .with_context(|| format!("this clone lacks the released commit {commit}"))?;
        // Whatever the version numbers say, things may be added and nothing may break.
        let status = command!(tools.join("bin/cargo-semver-checks"), "semver-checks")
            .args(["--all-features", "--release-type=minor", "--baseline-rev", commit])
            .args(libraries.split(' ').map(|name| format!("--package={name}")))
            .current_dir(root())
            .status()?;
        ensure!(status.success(), "the API is not shown to keep that of {commit}");
        Ok(())
    };
    tally("releases", RELEASES.lines().filter(|line| !line.starts_with('#')).map(check).collect())
}
