//! Chooses the facts to show.

use std::path::{self, Path, PathBuf};

use wildmatch::WildMatch;

use crate::command::failure::{Failure, Result};
use crate::ir::{FunctionId, SourceLine, SourceMap};
use crate::{Names, Position};

#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// Only this function: its symbol, its demangled name, or a glob with * and ?; may be repeated
    #[arg(long, value_name = "NAME")]
    function: Vec<String>,
    /// Only facts on this line; FILE may be just the end of a path
    #[arg(long, value_name = "FILE:LINE", value_parser = file_and_line)]
    at: Option<(PathBuf, u32)>,
    /// Only functions that were written under this folder, which hides library code; may be repeated
    #[arg(long, value_name = "DIR")]
    source: Vec<PathBuf>,
}

fn file_and_line(text: &str) -> std::result::Result<(PathBuf, u32), &'static str> {
    let parsed =
        text.rsplit_once(':').and_then(|(file, line)| Some((file.into(), line.parse().ok()?)));
    parsed.ok_or("write a file and a line, as in demo.c:34")
}

/// The filters, applied to one program.
pub struct Selection {
    functions: Vec<bool>,
    lines: Option<Vec<SourceLine>>,
}

impl Filters {
    /// Fails if a filter names nothing, since an empty answer would pass for "no facts".
    pub fn select(&self, names: &Names) -> Result<Selection> {
        let (program, sources) = (names.program(), names.source_map());
        let mut functions = vec![self.function.is_empty(); program.functions().len()];
        for pattern in &self.function {
            matching(names, pattern)?
                .iter()
                .for_each(|function| functions[function.index()] = true);
        }
        if !self.source.is_empty() {
            let folders: Vec<_> = self.source.iter().map(|it| (it, resolve(it))).collect();
            let listed: Vec<_> = self.source.iter().map(|it| it.display().to_string()).collect();
            let files = files(sources, &format!("under {}", listed.join(" or ")), |name, path| {
                let path = resolve(path);
                folders.iter().any(|(it, whole)| name.starts_with(it) || path.starts_with(whole))
            })?;
            for (is_shown, source) in functions.iter_mut().zip(&sources.functions) {
                *is_shown &= source.line.is_some_and(|line| files.contains(&line.file));
            }
        }
        let lines = self.at.as_ref().map(|&(ref wanted, line)| -> Result<_> {
            let files = files(sources, &format!("called {}", wanted.display()), |name, path| {
                path.ends_with(wanted) || wanted.ends_with(name) || resolve(path) == resolve(wanted)
            })?;
            Ok(files.into_iter().map(|file| SourceLine::new(file, line)).collect())
        });
        Ok(Selection { functions, lines: lines.transpose()? })
    }
}

impl Selection {
    /// Inlined code is also on the line of the call that it came from.
    pub fn contains(&self, names: &Names, position: Position) -> bool {
        let Some(function) = position.scope() else { return true };
        let is_on = |lines: &Vec<SourceLine>| {
            let value = position.anchor(names.program());
            let call =
                value.and_then(|value| names.source_map().value(function, value)?.inlined_at);
            names.source_map().line(position).into_iter().chain(call).any(|it| lines.contains(&it))
        };
        self.functions[function.index()] && self.lines.as_ref().is_none_or(is_on)
    }
}

/// A name comes before a glob, since a C++ name may have a `*` in it.
pub fn matching(names: &Names, pattern: &str) -> Result<Vec<FunctionId>> {
    let mut found = names.functions_named(pattern);
    if found.is_empty() {
        let glob = WildMatch::new(pattern);
        found.extend(names.program().functions().filter(|&function| {
            glob.matches(names.demangled(function))
                || glob.matches(&names.name(Position::function(function)))
        }));
    }
    // That lookup fails too, and says what is close.
    if found.is_empty() { Ok(vec![names.function(pattern)?]) } else { Ok(found) }
}

/// The files that pass a test of their name and their whole path.
fn files(sources: &SourceMap, what: &str, test: impl Fn(&Path, &Path) -> bool) -> Result<Vec<u32>> {
    let passing = (0..).zip(&sources.files).filter(|(_, it)| test(it.name.as_ref(), &it.path()));
    let found: Vec<_> = passing.map(|(index, _)| index).collect();
    match sources.files.first() {
        None => Err(Failure::new("the input has no debug information", "compile with -g")),
        Some(first) if found.is_empty() => Err(Failure::new(
            format!("the input has no source file {what}"),
            format!("its files have paths such as {}", first.path().display()),
        )),
        Some(_) => Ok(found),
    }
}

/// The source need not be on this machine.
pub fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}
