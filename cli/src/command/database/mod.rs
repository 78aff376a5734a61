//! Compiles the sources of a `compile_commands.json` to bitcode that can be checked.

mod entry;
mod needs;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tempfile::TempDir;

use self::entry::Entry;
use crate::command::failure::{Failure, Result};
use crate::command::options::Options;
use crate::command::{output, process};

pub const NAME: &str = "compile_commands.json";

/// The modules of one program, which last as long as this does.
pub struct Compiled {
    pub modules: Vec<PathBuf>,
    _folder: TempDir,
}

/// Compiles the sources under `wanted` and those that they need, or all if that is empty.
pub fn compile(database: &Path, wanted: &[PathBuf], options: &Options) -> Result<Compiled> {
    let database = if database.is_dir() { database.join(NAME) } else { database.to_owned() };
    let entries = read(&database)?;
    let mut is_root = vec![wanted.is_empty(); entries.len()];
    for path in wanted {
        let whole = path.canonicalize().unwrap_or_else(|_| path.clone());
        let found: Vec<_> =
            (0..entries.len()).filter(|&at| entries[at].source.starts_with(&whole)).collect();
        if found.is_empty() {
            return Err(Failure::new(
                format!("{} has no source at {}", database.display(), path.display()),
                format!("its sources have paths such as {}", entries[0].source.display()),
            ));
        }
        found.into_iter().for_each(|at| is_root[at] = true);
    }

    let (folder, clang) = (process::scratch()?, entry::default_clang());
    let compile = |(index, entry): (usize, &Entry)| -> Result<_> {
        // Messages name the module, so it is called after its source.
        let mut name = entry.source.file_name().unwrap_or_default().to_owned();
        name.push(format!(".{index}.bc"));
        let module = folder.path().join(name);
        let left_out = entry.compile(&clang, &module)?;
        Ok((needs::Unit::read(&entry.source, &module)?, module, left_out))
    };
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from));
    let threads = threads.build().map_err(|cause| {
        Failure::new(format!("cannot start threads: {cause}"), "ask for fewer with --threads")
    })?;
    // All are compiled, so that the error that is shown does not depend on the threads.
    let compiled: Vec<_> =
        threads.install(|| entries.par_iter().enumerate().map(compile).collect());
    let (units, modules, left_out): (Vec<_>, Vec<_>, Vec<_>) =
        compiled.into_iter().collect::<Result<_>>()?;
    for option in left_out.into_iter().flatten().collect::<BTreeSet<_>>() {
        output::warn(&format!("clang does not know `{}`, which is left out", option.display()));
    }
    let taken = needs::program(&units, is_root)?;
    Ok(Compiled {
        modules: taken.into_iter().map(|at| modules[at].clone()).collect(),
        _folder: folder,
    })
}

/// The entries for C and C++. Of several for one source, as for a static and a shared library, the first is taken.
fn read(database: &Path) -> Result<Vec<Entry>> {
    let help = "make it with `cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON`, Meson, or `bear -- make`";
    let refuse = |cause: String| Failure::new(format!("{}: {cause}", database.display()), help);
    let bytes = std::fs::read(database).map_err(|cause| refuse(cause.to_string()))?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let mut entries =
        Entry::parse_all(text, database.parent().unwrap_or(database)).map_err(refuse)?;
    let mut seen = BTreeSet::new();
    entries.retain(|entry| entry.is_c_family() && seen.insert(entry.source.clone()));
    if entries.is_empty() {
        return Err(refuse("it lists no source in C or C++".into()));
    }
    Ok(entries)
}
