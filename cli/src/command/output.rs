//! Writes to files, standard output and standard error. Nothing here panics on a closed pipe.

use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use crate::command::failure::{Failure, Result};
use crate::printable;

/// Whether a path stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Replaces a file whole or not at all, or writes to standard output for `-`.
pub fn to_path(path: &Path, bytes: &[u8]) -> Result {
    if is_standard(path) { to_stdout(bytes) } else { Ok(crate::llvm::write_file(path, bytes)?) }
}

/// A reader that leaves early, as `head` does, is no failure.
pub fn to_stdout(bytes: &[u8]) -> Result {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Failure::new(
            format!("cannot write to standard output: {cause}"),
            "check that the disk has room",
        )),
        _ => Ok(()),
    }
}

/// Writes a value as one line of JSON, in which nothing can act on a terminal.
pub fn json_to_stdout(value: &impl serde::Serialize) -> Result {
    let json = serde_json::to_string(value).expect("the value has only strings for keys");
    let mut safe = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        if c < '\x7f' || printable(c.encode_utf8(&mut [0; 4])).starts_with(c) {
            safe.push(c);
        } else {
            safe += &format!("\\u{:04x}", c as u32);
        }
    }
    safe.push('\n');
    to_stdout(safe.as_bytes())
}

/// Whether standard output is a terminal that takes colour, as `NO_COLOR` and its kin allow.
pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

pub fn to_stderr(text: &str) {
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// `label: text`, safe for a terminal. Later lines are indented, so that none can pose as a message.
pub fn labelled(label: &str, text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    format!("{label}: {}\n", lines.join("\n    "))
}

pub fn warn(text: &str) {
    to_stderr(&labelled("warning", text));
}

pub fn note(text: &str) {
    to_stderr(&labelled("note", text));
}
