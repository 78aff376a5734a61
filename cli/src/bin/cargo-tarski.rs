//! `cargo tarski`, which Cargo finds by this name. The work is done by the `tarski` beside it.
#![forbid(unsafe_code)]

use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> ExitCode {
    run().unwrap_or_else(|cause| {
        eprintln!("error: cannot run the `tarski` beside `cargo-tarski`: {cause}");
        eprintln!("  help: keep the two in one folder, as `cargo install` does");
        ExitCode::FAILURE
    })
}

fn run() -> io::Result<ExitCode> {
    // Cargo repeats the subcommand's name.
    let mut words = env::args_os().skip(1).peekable();
    words.next_if(|word| word == "tarski");
    let name = format!("tarski{}", env::consts::EXE_SUFFIX);
    let mut tarski = Command::new(env::current_exe()?.with_file_name(name));
    tarski.arg("cargo").args(words);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut tarski));
    #[cfg(not(unix))]
    Ok(ExitCode::from(tarski.status()?.code().and_then(|it| it.try_into().ok()).unwrap_or(1)))
}
