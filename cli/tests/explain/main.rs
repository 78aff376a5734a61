//! Tests of `why`, `graph` and `report`.

mod causes;
mod chains;
mod commands;
mod domains;
mod extensions;
mod graphs;
mod naming;
mod oracles;
mod rules;

use std::path::{Path, PathBuf};

use tarski::{Analysis, Analyzed, Module};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn analyze_text(text: &str, analysis: &Analysis) -> Analyzed {
    tarski::analyze(&mut Module::parse("test.ll", text.as_bytes()).unwrap(), analysis).unwrap()
}

/// One function for each way to lose a fact.
const CAUSES: &str = include_str!("causes.ll");
