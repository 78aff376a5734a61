//! The options that every analysing command takes.

use std::path::PathBuf;

use clap::value_parser;

use crate::Analysis;
use crate::command::failure::{Failure, Result};
use crate::lattice::relational::{Equalities, Octagons, Polyhedra, Zones};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Relations {
    Zones,
    Octagons,
    Equalities,
    Polyhedra,
}

/// The inputs, for a command that has no other positional argument.
#[derive(clap::Args)]
pub struct Inputs {
    /// IR, bitcode, or objects and archives that hold bitcode, linked into one program; `-` is standard input
    #[arg(value_name = "INPUT", required = true)]
    pub paths: Vec<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Analysis")]
pub struct Options {
    /// Report, and rewrite by, only these kinds of fact; for `check`, judge only these kinds of obligation
    #[arg(long, value_name = "KIND,...", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Run only these of the binary's domains, such as `float-intervals`; `built-in` stands for none
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub domains: Vec<String>,
    /// Run the domains of integers and floats in place of the built-in ones, not beside them
    #[arg(long)]
    pub alone: bool,
    /// Also follow pointers through the heap, and prove relations such as `i < n`; this takes longer
    #[arg(long)]
    pub deep: bool,
    /// Prove relations in this domain alone
    #[arg(long, value_name = "NAME")]
    pub relations: Option<Relations>,
    /// Analyse a callee apart for each of its last K call sites [default: 0]
    #[arg(long, value_name = "K")]
    pub context: Option<usize>,
    /// Only `main` and the exports are used from outside, and each definition is the one that runs
    #[arg(long)]
    pub whole_program: bool,
    /// Symbols besides `main` that are used from outside
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', requires = "whole_program")]
    pub export: Vec<std::ffi::OsString>,
    /// Lift `optnone` and run LLVM's `sroa` and `inferattrs` first, as code from -O0 needs
    #[arg(long)]
    pub prepare: bool,
    /// Trust the attributes on this file's `declare` lines; may be repeated
    #[arg(long, value_name = "FILE")]
    pub assume: Vec<PathBuf>,
    /// The most members that a set of potential values may have [default: 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=64))]
    pub max_values: Option<u8>,
    /// Stop after about this many updates; the facts found by then still hold
    #[arg(long, value_name = "UPDATES")]
    pub budget: Option<u64>,
    /// The most threads to use, which never changes the output [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print times and counts to standard error
    #[arg(long)]
    pub stats: bool,
    /// Print each change of the states at a position, such as `entry:keep`, to standard error
    #[arg(long, value_name = "POSITION")]
    pub trace: Option<String>,
    /// Read bitcode with no limit on time or memory
    #[arg(long)]
    pub no_limits: bool,
}

impl Options {
    /// Changes only the settings whose options were given.
    pub fn apply(&self, mut analysis: Analysis) -> Result<Analysis> {
        if !self.domains.is_empty() {
            analysis = analysis.domains(&self.domains)?;
        }
        if self.alone {
            analysis = analysis.alone(true);
            if analysis.domain_names().contains(&Analysis::BUILT_IN) {
                return Err(Failure::new(
                    "--alone has no domain to run",
                    "pick one of integers or floats with --domains",
                ));
            }
        }
        analysis = match self.relations {
            Some(Relations::Zones) => analysis.with_relations::<Zones>(),
            Some(Relations::Octagons) => analysis.with_relations::<Octagons>(),
            Some(Relations::Equalities) => analysis.with_relations::<Equalities>(),
            Some(Relations::Polyhedra) => analysis.with_relations::<Polyhedra>(),
            None if self.deep => analysis.deep(),
            None => analysis,
        };
        if let Some(depth) = self.context {
            analysis = analysis.context(depth);
        }
        if !self.only.is_empty() {
            analysis = analysis.only(&self.only);
        }
        if self.whole_program {
            analysis = analysis.whole_program(self.export.iter().map(|it| it.as_encoded_bytes()));
        }
        if let Some(count) = self.max_values {
            analysis = analysis.max_values(count.into());
        }
        if let Some(updates) = self.budget {
            analysis = analysis.budget(updates);
        }
        Ok(analysis)
    }
}
