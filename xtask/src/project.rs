//! Finds or builds the binary and the corpus.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::command;

pub const PROGRAMS: [&str; 5] = ["regex", "sqlite", "leveldb", "zstd", "lua"];

#[derive(clap::Args)]
pub struct Project {
    /// Where the corpus is cached [default: target/corpus]
    #[arg(long, global = true, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// Use only these programs of the corpus.
    #[arg(long, global = true, value_delimiter = ',', value_parser = PROGRAMS, default_values = PROGRAMS)]
    programs: Vec<String>,
    /// Use this binary, and build none.
    #[arg(long, global = true, value_name = "PATH")]
    tarski: Option<PathBuf>,
}

/// One program of the corpus.
pub struct Program {
    pub name: String,
    pub module: PathBuf,
    /// The file with what it prints.
    pub expected: PathBuf,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn cargo<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).current_dir(root());
    cargo
}

/// Copies the input of a failed check to where it outlives the run, and adds that to the error.
pub fn keep_on_failure(result: Result<()>, input: &Path, name: &str) -> Result<()> {
    let Err(error) = result else { return Ok(()) };
    let folder = target().join("failures");
    std::fs::create_dir_all(&folder)?;
    std::fs::copy(input, folder.join(name))?;
    Err(error.context(folder.join(name).display().to_string()))
}

impl Project {
    pub fn tarski(&self) -> Result<PathBuf> {
        if let Some(path) = &self.tarski {
            ensure!(path.is_file(), "there is no binary at {}", path.display());
            return Ok(absolute(path)?);
        }
        let status = cargo(["build", "--release", "-p", "tarski", "--bin", "tarski"]).status()?;
        ensure!(status.success(), "tarski does not build");
        Ok(target().join("release/tarski"))
    }

    /// The chosen programs, by default the largest first.
    pub fn programs(&self) -> Result<Vec<Program>> {
        self.programs.iter().map(|name| self.program(name)).collect()
    }

    pub fn program(&self, name: &str) -> Result<Program> {
        let folder = absolute(self.corpus.clone().unwrap_or_else(|| target().join("corpus")))?;
        let module = folder.join(name).with_extension("bc");
        let expected = module.with_extension("expected");
        if !expected.exists() {
            let status = command!(root().join("corpus/build"), &folder).status()?;
            ensure!(status.success(), "the corpus does not build");
        }
        Ok(Program { name: name.to_owned(), module, expected })
    }
}

/// What `--stats` printed.
pub struct Stats(BTreeMap<String, String>);

impl Stats {
    pub fn parse(text: &str) -> Self {
        let pairs = text.lines().filter_map(|line| line.split_once(':'));
        Self(pairs.map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned())).collect())
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        self.0.get(name).map(String::as_str).with_context(|| format!("--stats gave no `{name}`"))
    }

    /// The number that a value starts with.
    pub fn number(&self, name: &str) -> Result<f64> {
        let text = self.text(name)?;
        let number = text.split(' ').next().unwrap_or_default();
        number.parse().with_context(|| format!("`{name}: {text}` is not a number"))
    }
}
