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

/// What is now exported from another crate, which the tool takes to be gone. A test in
/// `cli/tests/all/released.rs` uses each by its released path.
const MOVED: [&str; 1] = ["struct tarski_ir::FloatClasses,"];

fn has_only_moved(report: &str) -> bool {
    let lists = report.split("Failed in:\n").skip(1);
    let items: Vec<_> =
        lists.flat_map(|list| list.lines().take_while(|it| !it.is_empty())).collect();
    !items.is_empty()
        && items.iter().all(|it| MOVED.iter().any(|moved| it.trim().starts_with(moved)))
}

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
        for library in libraries.split(' ') {
            let output = command!(tools.join("bin/cargo-semver-checks"), "semver-checks")
                .args(["--all-features", "--release-type=minor", "--baseline-rev", commit])
                .args(["--color=never", "--package", library])
                // The tool ignores the lock file, and the newest dependencies may need a newer Rust.
                .env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback")
                .current_dir(root())
                .output()?;
            let report = String::from_utf8_lossy(&output.stdout);
            ensure!(
                output.status.success() || has_only_moved(&report),
                "{library} is not shown to keep the API of {commit}\n{report}{}",
                String::from_utf8_lossy(&output.stderr)
            );
            println!("{library}: ok");
        }
        Ok(())
    };
    tally("releases", RELEASES.lines().filter(|line| !line.starts_with('#')).map(check).collect())
}

#[test]
fn only_a_moved_item_is_excused() {
    let moved = "Failed in:\n  struct tarski_ir::FloatClasses, previously in file a.rs:9\n";
    assert!(has_only_moved(moved));
    assert!(!has_only_moved(&format!("{moved}  struct tarski_ir::Body, previously in file\n")));
    assert!(!has_only_moved(&format!("{moved}\nFailed in:\n  function tarski::load\n")));
    assert!(!has_only_moved(""));
}
