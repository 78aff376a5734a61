//! Finds or builds the binary and the corpus.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::command;

pub const PROGRAMS: [&str; 5] = ["regex", "sqlite", "leveldb", "zstd", "lua"];

/// A set of real programs, and the script that builds it.
struct Corpus {
    script: &'static str,
    /// Where in `target` it is cached.
    folder: &'static str,
    /// The largest comes first.
    names: &'static [&'static str],
}

const PLAIN: Corpus = Corpus { script: "corpus/build", folder: "corpus", names: &PROGRAMS };
const HARDENED: Corpus = Corpus {
    script: "corpus/build-hardened",
    folder: "hardened",
    names: &["regex", "zstd", "png", "lua"],
};
const IN_RUST: [&str; 2] = ["regex", "png"];

#[derive(clap::Args)]
pub struct Project {
    /// Where the corpus is cached [default: target/corpus, or target/hardened]
    #[arg(long, global = true, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// Use only these programs of the corpus.
    #[arg(long, global = true, value_delimiter = ',')]
    programs: Vec<String>,
    /// Use this binary, and build none.
    #[arg(long, global = true, value_name = "PATH")]
    tarski: Option<PathBuf>,
}

/// One program of the corpus.
pub struct Program {
    pub name: String,
    pub module: PathBuf,
    /// For C and C++, the module as it was linked: no pass has run, and its symbols are still visible.
    pub linked: Option<PathBuf>,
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
        let status = cargo(["build", "--release", "-p", "tarski", "--bins"]).status()?;
        ensure!(status.success(), "tarski does not build");
        Ok(target().join("release/tarski"))
    }

    /// The chosen programs, by default the largest first.
    pub fn programs(&self) -> Result<Vec<Program>> {
        self.chosen(&PLAIN)
    }

    /// The same for the programs that have run-time checks, and are fully optimised.
    pub fn hardened_programs(&self) -> Result<Vec<Program>> {
        self.chosen(&HARDENED)
    }

    pub fn program(&self, name: &str) -> Result<Program> {
        self.build(&PLAIN, name)
    }

    fn chosen(&self, corpus: &Corpus) -> Result<Vec<Program>> {
        match &self.programs[..] {
            [] => corpus.names.iter().map(|name| self.build(corpus, name)).collect(),
            names => names.iter().map(|name| self.build(corpus, name)).collect(),
        }
    }

    fn build(&self, corpus: &Corpus, name: &str) -> Result<Program> {
        ensure!(corpus.names.contains(&name), "`{name}` is none of {}", corpus.names.join(", "));
        let folder = absolute(self.corpus.clone().unwrap_or_else(|| target().join(corpus.folder)))?;
        let module = folder.join(name).with_extension("bc");
        let expected = module.with_extension("expected");
        if !expected.exists() {
            let status = command!(root().join(corpus.script), &folder).status()?;
            ensure!(status.success(), "the corpus does not build");
        }
        let linked = (!IN_RUST.contains(&name)).then(|| folder.join(format!("src/{name}.obj.bc")));
        Ok(Program { name: name.to_owned(), module, linked, expected })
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
