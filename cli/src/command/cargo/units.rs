//! Keeps the bitcode of the user's crates, and which of them use which.
//!
//! Cargo tells neither, so the wrapper leaves a record for each crate that it compiles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::rustc::Invocation;
use crate::command::failure::Result;
use crate::command::process;

/// One compiled crate.
#[derive(Serialize, Deserialize)]
pub struct Unit {
    /// The folder of its package, if that is in the workspace.
    pub package: Option<PathBuf>,
    pub is_program: bool,
    /// The units that it uses, by their stems.
    pub uses: Vec<String>,
    /// Whether it is loaded by the compiler, and so is no part of what uses it.
    is_macro: bool,
    /// Where its outputs are.
    folder: PathBuf,
    stem: String,
}

#[derive(Hash, Serialize, Deserialize)]
pub struct Recorder {
    /// Where the records go.
    pub folder: PathBuf,
    /// The folders of the workspace's packages.
    pub members: Vec<PathBuf>,
}

impl Recorder {
    /// Runs `rustc` for bitcode too, if the crate is the user's.
    ///
    /// A crate that uses one of those counts as well, since a whole program must have all their callers.
    pub fn compile(
        &self,
        rustc: &mut Command,
        invocation: &Invocation,
        folder: &Path,
        stem: &str,
    ) -> Result<Option<ExitCode>> {
        let package = env::var_os("CARGO_MANIFEST_DIR")
            .map(PathBuf::from)
            .filter(|it| self.members.contains(it));
        let uses: Vec<_> =
            invocation.dependencies().filter(|it| self.record(it).exists()).collect();
        if package.is_none() && uses.is_empty() {
            return Ok(None);
        }
        let (is_program, is_macro) = (invocation.is_program(), invocation.makes("proc-macro"));
        rustc.args(["--emit=llvm-bc", "-Ccodegen-units=1", "-Cdebuginfo=2"]);
        // Otherwise a library has no code for its `#[inline]` functions.
        rustc.args(
            (invocation.makes("lib") || invocation.makes("rlib")).then_some("-Clink-dead-code"),
        );
        // The user's code is told by its paths. Of several mappings, the last one counts.
        if invocation.has("--remap-path-prefix") {
            for folder in env::current_dir().iter().chain(&package) {
                rustc.arg(format!("--remap-path-prefix={0}={0}", folder.display()));
            }
        }
        // It comes first, as Cargo starts on the users of a library before rustc has ended.
        let unit =
            Unit { package, is_program, uses, is_macro, folder: folder.into(), stem: stem.into() };
        process::write(
            &self.record(stem),
            &serde_json::to_vec(&unit).expect("Cargo's paths are UTF-8"),
        )?;
        process::status(rustc).map(Some)
    }

    fn record(&self, stem: &str) -> PathBuf {
        self.folder.join(format!("{stem}.json"))
    }

    /// The records of this build and of earlier ones.
    pub fn read(&self) -> Units {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let units = files
            .filter_map(|file| serde_json::from_slice::<Unit>(&fs::read(file.path()).ok()?).ok());
        Units(units.map(|unit| (unit.stem.clone(), unit)).collect())
    }
}

pub struct Units(BTreeMap<String, Unit>);

impl Unit {
    pub fn bitcode(&self) -> PathBuf {
        self.folder.join(format!("{}.bc", self.stem))
    }

    pub fn is_used_by(&self, other: &Self) -> bool {
        other.uses.contains(&self.stem)
    }

    fn outputs(&self) -> impl Iterator<Item = PathBuf> {
        let libraries =
            ["rlib", "so", "a", "dylib"].map(|ending| format!("lib{}.{ending}", self.stem));
        let others = ["", ".exe", ".wasm"].map(|ending| format!("{}{ending}", self.stem));
        libraries.into_iter().chain(others).map(|name| self.folder.join(name))
    }
}

impl Units {
    /// The unit that made a file. Cargo links outputs to other names, or copies them where it cannot.
    pub fn maker_of(&self, file: &Path) -> Option<&Unit> {
        let find = |is_it: &dyn Fn(&Path) -> Option<bool>| {
            self.0.values().find(|unit| unit.outputs().any(|output| is_it(&output) == Some(true)))
        };
        find(&|output| same_file::is_same_file(output, file).ok()).or_else(|| {
            let bytes = fs::read(file).ok()?;
            find(&|output| {
                Some(
                    output.metadata().ok()?.len() == bytes.len() as u64
                        && fs::read(output).ok()? == bytes,
                )
            })
        })
    }

    /// A unit and all that are linked into it, each before those that it uses.
    pub fn linked_into<'a>(&'a self, root: &'a Unit) -> Vec<&'a Unit> {
        let mut order = Vec::new();
        self.visit(root, &mut BTreeSet::new(), &mut order);
        order.reverse();
        order
    }

    fn visit<'a>(
        &'a self,
        unit: &'a Unit,
        seen: &mut BTreeSet<&'a str>,
        order: &mut Vec<&'a Unit>,
    ) {
        if seen.insert(&unit.stem) {
            let used = unit.uses.iter().filter_map(|stem| self.0.get(stem));
            used.filter(|it| !it.is_macro).for_each(|it| self.visit(it, seen, order));
            order.push(unit);
        }
    }
}
