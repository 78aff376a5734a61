//! Makes clang call this binary as its linker. It then sees lld's own arguments, and objects that clang has just compiled.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, ExitCode};

use crate::command::failure::{Failure, Result};
use crate::command::process::{self, joined};
use crate::command::response;

const LINKER: &str = "--ld-path=";

/// Runs clang. Its linker is this binary, with the words of `again` and then lld's command.
pub fn through_clang(
    program: &OsStr,
    arguments: &[OsString],
    again: impl Iterator<Item = OsString>,
) -> Result<ExitCode> {
    let mut clang = Command::new(program);
    clang.args(arguments);
    let words = response::expand(arguments, Path::new(""));
    if only_compiles(&words) {
        return process::hand_over(&mut clang);
    }
    let mut callback = vec![process::own_path()?.into()];
    callback.extend(again.chain(["--".into(), find_lld(program, &words)?]));
    let scratch = process::scratch()?;
    let script = scratch.path().join("ld.lld");
    process::write_script(&script, &callback)?;
    // The command may still not link, as with -E.
    clang.args(["--start-no-unused-arguments", "-fuse-ld=lld"]).arg(joined(LINKER, &script));
    process::status(clang.arg("--end-no-unused-arguments"))
}

/// This only saves time on the commonest command, so it says no when in doubt.
fn only_compiles(words: &[OsString]) -> bool {
    let is_value = |at: usize| at > 0 && words[at - 1].as_encoded_bytes().starts_with(b"-X");
    (0..words.len()).any(|at| words[at] == "-c" && !is_value(at))
}

/// The lld that the command names, or else the one that goes with its clang.
fn find_lld(program: &OsStr, words: &[OsString]) -> Result<OsString> {
    let named =
        words.iter().rev().find_map(|it| it.as_encoded_bytes().strip_prefix(LINKER.as_bytes()));
    if let Some(named) = named.map(process::path_of) {
        if super::is_lld(named.as_ref()) {
            return Ok(named.into());
        }
        let cause = format!("the command links with {}, and Tarski needs ld.lld", named.display());
        return Err(Failure::new(cause, "take out --ld-path"));
    }
    // The compiler may follow a launcher, such as ccache.
    let ask = |question| {
        let rest = words.iter().take_while(|word| !word.as_encoded_bytes().starts_with(b"-"));
        process::output(Command::new(program).args(rest).arg(question)).map(|it| it.stdout)
    };
    if !String::from_utf8_lossy(&ask("--version")?).contains("clang version") {
        return Err(Failure::new(
            format!("`{}` is neither clang nor ld.lld", program.display()),
            "compile and link with clang, and with -flto",
        ));
    }
    // Anything but lld would come back here, and so on for ever.
    let path = process::path_of(ask("-print-prog-name=ld.lld")?.trim_ascii_end());
    Ok(if super::is_lld(path.as_ref()) { path.into() } else { "ld.lld".into() })
}
