//! `cargo tarski`
//!
//! It runs Cargo with a target folder of its own, and with this binary as the wrapper of rustc. Unlike
//! `RUSTFLAGS`, a wrapper leaves the user's flags as they are, and can treat each crate in its own way.

mod arguments;
mod blame;
mod building;
mod inspecting;
mod project;
mod roots;
mod rustc;
mod units;
mod wrapper;

use std::ffi::OsString;
use std::process::ExitCode;

use self::arguments::{Arguments, Verb};
use self::project::Project;
use crate::command::failure::Result;

/// The word after which this binary acts as `cargo tarski`.
pub const NAME: &str = "cargo";

pub fn run(words: &[OsString]) -> Result<ExitCode> {
    if let Some((first, rest)) = words.split_first()
        && first == wrapper::NAME
    {
        return wrapper::run(rest);
    }
    let arguments = Arguments::parse(words);
    let project = Project::find(&arguments)?;
    match arguments.verb {
        Verb::Build | Verb::Run => building::run(&project, &arguments),
        Verb::Check | Verb::Analyze | Verb::Report => inspecting::run(&project, &arguments),
    }
}
