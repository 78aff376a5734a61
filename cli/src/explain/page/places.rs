//! How the page writes a place: with no more of its file's path than it takes to tell the file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Page;
use super::data::Link;
use crate::ir::SourceFile;
use crate::{Position, printable};

/// A relative path of up to so many bytes is shown whole.
const LONGEST_WHOLE: usize = 24;

/// What the page calls each file, by the name that its compiler gave it.
pub struct FileNames<'a>(FxHashMap<&'a str, &'a str>);

impl<'a> FileNames<'a> {
    pub fn new(files: &'a [SourceFile]) -> Self {
        let names: FxHashSet<&str> = files.iter().map(|file| &*file.name).collect();
        let mut sharers = FxHashMap::<_, usize>::default();
        names
            .iter()
            .flat_map(|name| endings(name))
            .for_each(|it| *sharers.entry(it).or_default() += 1);
        let shorten = |name: &'a str| {
            let is_short = name.len() <= LONGEST_WHOLE && std::path::Path::new(name).is_relative();
            (
                name,
                endings(name)
                    .find(|it| !is_short && sharers[it] == 1)
                    .unwrap_or(name.trim_start_matches("./")),
            )
        };
        Self(names.iter().map(|name| shorten(name)).collect())
    }

    pub fn of(&self, name: &str) -> String {
        printable(self.0.get(name).copied().unwrap_or(name)).into()
    }
}

/// The last part of a path, the last two, and so on.
fn endings(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices(['/', '\\']).map(|(at, _)| &path[at + 1..]).chain([path])
}

impl Page<'_> {
    /// A position's file and line, if it has any.
    pub(super) fn line_of(&self, at: Position) -> Option<String> {
        let location = self.names.nearest_location(at)?;
        Some(format!("{}:{}", self.files.of(&location.file), location.line))
    }

    pub(super) fn place(&self, at: Position) -> String {
        self.line_of(at).unwrap_or_else(|| printable(&self.names.readable_name(at)).into())
    }

    pub(super) fn link(&self, at: Position, text: &str) -> Link {
        let shown = at.scope().filter(|&it| self.names.program().function(it).body().is_some());
        Link {
            to: shown.map(|function| (function.index(), self.layout(function).nearest(at))),
            place: self.place(at),
            text: printable(text).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_cut_as_far_as_it_stays_its_own() {
        let paths = ["./src/main.rs", "/home/a/x/lib.rs", "/home/a/y/lib.rs", "/home/a/sqlite3.c"];
        let files = paths.map(|path| SourceFile::new(path, ""));
        let names = FileNames::new(&files);
        assert_eq!(
            paths.map(|it| names.of(it)),
            ["src/main.rs", "x/lib.rs", "y/lib.rs", "sqlite3.c"]
        );
    }
}
