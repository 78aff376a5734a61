//! Finds the inputs of a link that have bitcode, and what stands in for them once that is merged.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use object::Object;
use object::read::archive::ArchiveFile;

use crate::command::failure::{Failure, Result};
use crate::command::process::{self, path_of};
use crate::llvm;

#[derive(Default)]
pub struct Inputs {
    /// Each file as lld names it, and a file with only its machine code.
    pub replaced: Vec<(PathBuf, PathBuf)>,
    /// The members that are bitcode, as `archive(member)`.
    merged_members: BTreeSet<Vec<u8>>,
    takes_fat_objects: bool,
}

impl Inputs {
    /// Reads what `--trace` printed, and writes the stand-ins to `folder`.
    pub fn find(trace: &[u8], takes_fat_objects: bool, folder: &Path) -> Result<Self> {
        let mut inputs = Self { takes_fat_objects, ..Self::default() };
        let files: BTreeSet<_> = trace.split(|&byte| byte == b'\n').filter_map(file_in).collect();
        for (index, file) in files.into_iter().enumerate() {
            let (path, bytes) = (path_of(file), process::read(&path_of(file))?);
            let rest = if bytes.starts_with(b"!<") {
                inputs.without_bitcode(&path, &bytes)?
            } else {
                inputs.is_bitcode(&bytes).then(Vec::new)
            };
            let Some(rest) = rest else { continue };
            // `--exclude-libs` goes by the name. To lld, an empty file is a script that does nothing.
            let stand_in =
                folder.join(index.to_string()).join(path.file_name().unwrap_or_default());
            process::write(&stand_in, &rest)?;
            inputs.replaced.push((path, stand_in));
        }
        Ok(inputs)
    }

    /// The options by which lld reads the stand-ins, however it comes to the files.
    pub fn options(&self) -> Vec<OsString> {
        let option = |(original, stand_in): &(PathBuf, PathBuf)| {
            let words =
                [b"--remap-inputs=", &*pattern(bytes_of(original)), b"=", bytes_of(stand_in)];
            path_of(&words.concat()).into()
        };
        self.replaced.iter().map(option).collect()
    }

    /// The symbols for which machine code was taken from an archive, by the table of `--why-extract`.
    pub fn needed(&self, table: &[u8]) -> Vec<Vec<u8>> {
        let symbol = |row: &[u8]| {
            let mut cells = row.rsplit(|&byte| byte == b'\t');
            let (symbol, taken) = (cells.next()?, cells.next()?);
            let is_merged = self.merged_members.contains(taken)
                || self.replaced.iter().any(|(file, _)| bytes_of(file) == taken);
            (!is_merged).then(|| symbol.to_vec())
        };
        table.split(|&byte| byte == b'\n').skip(1).filter_map(symbol).collect()
    }

    fn is_bitcode(&self, bytes: &[u8]) -> bool {
        let is_fat = |file: object::File| file.section_by_name(".llvm.lto").is_some();
        llvm::is_bitcode(bytes)
            || self.takes_fat_objects && object::File::parse(bytes).is_ok_and(is_fat)
    }

    /// An archive of the other members, if some are bitcode. lld needs no index.
    fn without_bitcode(&mut self, path: &Path, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
        let corrupt = |cause| {
            Failure::new(
                format!("cannot read {}: {cause}", path.display()),
                "make the archive again",
            )
        };
        let (mut rest, mut has_bitcode) = (b"!<arch>\n".to_vec(), false);
        for member in ArchiveFile::parse(bytes).map_err(corrupt)?.members() {
            let member = member.map_err(corrupt)?;
            let (name, elsewhere) = (member.name(), path.with_file_name(path_of(member.name())));
            let thin = member.is_thin().then(|| process::read(&elsewhere)).transpose()?;
            let data = thin.as_deref().map_or_else(|| member.data(bytes), Ok).map_err(corrupt)?;
            if self.is_bitcode(data) {
                has_bitcode = true;
                let names = [name, bytes_of(&elsewhere)];
                self.merged_members
                    .extend(names.map(|it| [bytes_of(path), b"(", it, b")"].concat()));
            } else {
                append(&mut rest, name, data);
            }
        }
        Ok(has_bitcode.then_some(rest))
    }
}

fn bytes_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The file on a line that reads `file` or `archive(member)`. Either name may have brackets of its own.
fn file_in(line: &[u8]) -> Option<&[u8]> {
    let brackets = (0..line.len()).filter(|&at| line[at] == b'(' && line.ends_with(b")"));
    brackets.chain([line.len()]).map(|end| &line[..end]).find(|file| path_of(file).is_file())
}

/// lld takes a name with `*`, `?` or `[` for a glob, and has no way to escape `=`.
fn pattern(name: &[u8]) -> Vec<u8> {
    if !name.iter().any(|byte| b"*?[=".contains(byte)) {
        return name.to_vec();
    }
    let escape = |&byte: &u8| match byte {
        b'=' => b"[^\x01-<>-~]".to_vec(),
        b'*' | b'?' | b'[' | b'\\' => vec![b'\\', byte],
        _ => vec![byte],
    };
    name.iter().flat_map(escape).collect()
}

/// Adds a member in BSD's format, where the name comes before the data.
fn append(archive: &mut Vec<u8>, name: &[u8], data: &[u8]) {
    const HEADER: usize = 60;
    // Padding the name aligns the data.
    let start = (archive.len() + HEADER + name.len()).next_multiple_of(8);
    let padded = start - archive.len() - HEADER;
    let size = padded + data.len();
    archive.extend(format!("#1/{padded:<13}{:<12}{0:<6}{0:<6}{:<8}{size:<10}`\n", 0, 644).bytes());
    archive.extend(name);
    archive.resize(start, 0);
    archive.extend(data);
    archive.resize(archive.len().next_multiple_of(2), b'\n');
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_archive_loses_its_bitcode_and_keeps_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let (mixed, plain) = (folder.path().join("a(1).a"), folder.path().join("plain.o"));
        let mut archive = b"!<arch>\n".to_vec();
        append(&mut archive, b"ir.o", b"BC\xC0\xDE");
        append(&mut archive, b"a name of (some) length.o", b"odd");
        fs::write(&mixed, archive).unwrap();
        fs::write(&plain, "code").unwrap();

        let (a, trace) = (mixed.display(), plain.display());
        let trace = format!("{trace}\n{a}(ir.o)\n{a}(a name of (some) length.o)\nno file\n");
        let inputs = Inputs::find(trace.as_bytes(), false, folder.path()).unwrap();
        let [(original, stand_in)] = &inputs.replaced[..] else { panic!("one file has bitcode") };
        assert_eq!(original, &mixed);
        let rest = fs::read(stand_in).unwrap();
        let members = ArchiveFile::parse(&*rest).unwrap().members().map(|it| it.unwrap());
        let members: Vec<_> = members.map(|it| (it.name(), it.data(&*rest).unwrap())).collect();
        assert_eq!(members, [(&b"a name of (some) length.o"[..], &b"odd"[..])]);

        let table = format!("reference\textracted\tsymbol\nm.o\t{a}(ir.o)\tf\nm.o\t{a}(x.o)\tg\n");
        assert_eq!(inputs.needed(table.as_bytes()), [b"g"]);
    }
}
