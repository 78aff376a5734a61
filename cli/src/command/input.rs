//! Reads the inputs into one module.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::command::failure::{Failure, Result};
use crate::command::guard::Guard;
use crate::command::{database, output};
use crate::{Module, llvm};

/// The linked module, and the guard for further work on it.
pub fn read(paths: &[PathBuf], is_limited: bool, is_written: bool) -> Result<(Module, Guard)> {
    let files = paths.iter().map(|path| read_file(path)).collect::<Result<Vec<_>>>()?;
    let files: Vec<_> = files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
    let (producer, guard) = (llvm::latest_producer(&files), Guard::new(&files, is_limited));
    let (module, used) = llvm::with_fitting_library(producer, |library| {
        llvm::guard::cover(library);
        Ok((guard.reading(|| Module::parse_with(library, &files))?, library.version()))
    })?;
    let oldest = *llvm::VERSIONS.start();
    if let Some((version, name)) = producer.filter(|it| is_written && it.0.max(oldest) < used) {
        output::warn(&format!(
            "{name} is from LLVM {version}, but only LLVM {used} or later can read the output; \
             libLLVM {oldest} would write for LLVM {oldest}"
        ));
    }
    Ok((module, guard))
}

fn read_file(path: &Path) -> Result<(String, Vec<u8>)> {
    refuse_project(path)?;
    let failed = |cause| llvm::Error::Read { path: path.to_owned(), cause };
    let (name, source, size): (_, Box<dyn Read>, _) = if output::is_standard(path) {
        ("<stdin>".into(), Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        (path.display().to_string(), Box::new(file), size)
    };
    llvm::check_size(&name, size)?;
    // A pipe has no size, and may have no end.
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(llvm::MAX_SIZE + 1).read_to_end(&mut bytes).map_err(failed)?;
    llvm::check_size(&name, bytes.len() as u64)?;
    Ok((name, bytes))
}

/// Says what to run instead, for a folder or a build's own file.
fn refuse_project(path: &Path) -> Result {
    let is = |name: &str| path.ends_with(name) && path.is_file() || path.join(name).is_file();
    let (what, help) = if is("Cargo.toml") {
        (
            "a Cargo project",
            "in its folder, run `cargo tarski check`, `analyze`, `report` or `build`",
        )
    } else if is(database::NAME) {
        ("a build of C or C++", "give it to `tarski check -p`")
    } else if path.is_dir() && !output::is_standard(path) {
        (
            "a folder",
            "name the modules in it; for a whole project, use `cargo tarski`, `tarski check -p` or `tarski link`",
        )
    } else {
        return Ok(());
    };
    Err(Failure::new(format!("{} is {what}, not an LLVM module", path.display()), help))
}
