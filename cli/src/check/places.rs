//! Where in the source an instruction is reported.

use super::Place;
use crate::Names;
use crate::ir::{Site, SourceLine, ValueSource};

/// Code from here is reported at the call that it was inlined into.
const LIBRARY_FOLDERS: [&str; 5] =
    ["/rustc/", "/rustlib/", "/.cargo/registry/", "/usr/include/", "/usr/lib/"];

/// The line and column of an instruction. One that has none gets those of a neighbour.
pub(super) fn line_of(names: &Names, site: Site) -> Option<(SourceLine, Option<u32>)> {
    let (sources, function) = (names.source_map(), site.caller);
    let (source, body) = (sources.function(function)?, names.program().function(function).body()?);
    let own = source.instructions.get(site.call.index())?;
    if let Some(line) = own.declared.as_ref().and_then(|it| it.line).filter(|_| own.line.is_none())
    {
        return Some((SourceLine::new(source.line?.file, line), None));
    }
    let is_library = |line| {
        let path = sources.file(line).path();
        LIBRARY_FOLDERS.iter().any(|folder| path.to_string_lossy().contains(folder))
    };
    let written = |it: &ValueSource| match it.inlined_at {
        // Clang gives a sanitizer's trap no line, but inlines it at that of the check.
        Some(call) if it.line.is_none_or(|line| is_library(line) && !is_library(call)) => {
            Some((call, it.inlined_at_column))
        }
        _ => Some((it.line?, it.column)),
    };
    let function_line = source.line?;
    let mut neighbours = body
        .insts_in(body.inst(site.call).block)
        .filter_map(|it| source.instructions.get(it.index()));
    written(own).or_else(|| neighbours.find_map(written)).or(Some((function_line, None)))
}

pub(super) fn place(names: &Names, site: Site) -> Option<Place> {
    let (line, column) = line_of(names, site)?;
    let file = names.source_map().file(line);
    Some(Place {
        file: file.name.clone(),
        directory: file.directory.clone(),
        line: line.line,
        column,
    })
}
