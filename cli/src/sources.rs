//! Finds the source files that debug information names, and reads them as they were saved.

use std::path::{Path, PathBuf};

use md5::{Digest, Md5};
use sha1::Sha1;
use sha2::Sha256;

use crate::ir::SourceFile;
use crate::printable;

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// What a search for a source file came to.
#[derive(Debug)]
pub(crate) enum Source {
    /// It is the file that was compiled, or there is no checksum to say that it is not.
    Found(SourceText),
    /// There is a file of its name, but another text was compiled.
    Changed,
    Missing,
}

impl Source {
    /// Looks for a file where it was compiled, and beside the modules that were read.
    pub(crate) fn find(file: &SourceFile, inputs: &[PathBuf]) -> Self {
        let mut source = Self::Missing;
        for path in candidates(file, inputs).into_iter().filter(|path| path.is_file()) {
            let Ok(bytes) = std::fs::read(&path) else { continue };
            if file.checksums.iter().all(|checksum| has_checksum(&bytes, checksum)) {
                return Self::Found(SourceText::new(file, bytes));
            }
            source = Self::Changed;
        }
        source
    }

    pub(crate) fn text(&self) -> Option<&SourceText> {
        if let Self::Found(text) = self { Some(text) } else { None }
    }
}

/// Where a file may be, the likeliest place first.
pub(crate) fn candidates(file: &SourceFile, inputs: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths: Vec<_> = inputs.iter().map(|input| input.with_file_name(&file.name)).collect();
    // A relative path starts where the compiler ran, which need not be where the command runs.
    let compiled = file.path();
    paths.insert(if compiled.is_absolute() { 0 } else { paths.len() }, compiled);
    paths
}

/// A checkout may have turned the line ends into CRLF, which moves no line or column.
fn has_checksum(bytes: &[u8], checksum: &str) -> bool {
    let matches = |bytes: &[u8]| {
        let digest = match checksum.len() {
            32 => Md5::digest(bytes).to_vec(),
            40 => Sha1::digest(bytes).to_vec(),
            _ => Sha256::digest(bytes).to_vec(),
        };
        digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>() == checksum
    };
    matches(bytes) || matches(&bytes.iter().copied().filter(|&it| it != b'\r').collect::<Vec<_>>())
}

/// The lines of a file. One that is not UTF-8 is read as Latin-1.
#[derive(Debug)]
pub(crate) struct SourceText {
    bytes: Vec<u8>,
    lines: Vec<std::ops::Range<usize>>,
    /// The bytes before the first line that its compiler counts among the columns.
    hidden: usize,
}

impl SourceText {
    pub(crate) fn new(file: &SourceFile, bytes: Vec<u8>) -> Self {
        let mark = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let (mut lines, mut start) = (Vec::new(), mark);
        while start < bytes.len() {
            let length = bytes[start..].iter().take_while(|it| !b"\r\n".contains(it)).count();
            lines.push(start..start + length);
            start += length + if bytes[start + length..].starts_with(b"\r\n") { 2 } else { 1 };
        }
        let is_rust = Path::new(&file.name).extension().is_some_and(|it| it == "rs");
        Self { bytes, lines, hidden: if is_rust { 0 } else { mark } }
    }

    pub(crate) fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// A line, counted from one. Each character other than a tab that would act on a terminal or
    /// reorder the text is replaced by one that does not, so columns stay as they are.
    pub(crate) fn line(&self, line: u32) -> Option<String> {
        let bytes = self.bytes_of(line)?;
        let harmless = |c: char| match c {
            '\t' | ' '..='~' => c,
            '\x0c' => ' ',
            _ if printable(c.encode_utf8(&mut [0; 4])).starts_with(c) => c,
            _ => char::REPLACEMENT_CHARACTER,
        };
        Some(match str::from_utf8(bytes) {
            Ok(text) => text.chars().map(harmless).collect(),
            Err(_) => bytes.iter().map(|&byte| harmless(byte.into())).collect(),
        })
    }

    /// How many characters of a line come before a compiler's column, which counts bytes from one.
    pub(crate) fn characters_before(&self, line: u32, column: u32) -> Option<usize> {
        let bytes = self.bytes_of(line)?;
        let before = (column as usize).checked_sub(1 + if line == 1 { self.hidden } else { 0 })?;
        bytes.get(before)?;
        match str::from_utf8(bytes) {
            Ok(text) => Some(text.get(..before)?.chars().count()),
            Err(_) => Some(before),
        }
    }

    fn bytes_of(&self, line: u32) -> Option<&[u8]> {
        Some(&self.bytes[self.lines.get((line as usize).checked_sub(1)?)?.clone()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_columns_are_the_same_however_a_file_was_saved() {
        for (name, bytes, column) in [
            ("a.c", "\u{e9} x\n\ty\n".as_bytes(), 4),
            ("a.c", "\u{e9} x\r\n\ty\r\n".as_bytes(), 4),
            ("a.c", "\u{e9} x\r\ty".as_bytes(), 4),
            ("a.c", "\u{feff}\u{e9} x\n\ty".as_bytes(), 7),
            ("a.rs", "\u{feff}\u{e9} x\n\ty".as_bytes(), 4),
            ("a.c", b"\xe9 x\n\ty", 3),
        ] {
            let text = SourceText::new(&SourceFile::new(name, ""), bytes.into());
            let lines: Vec<_> = (0..4).filter_map(|line| text.line(line)).collect();
            assert_eq!(lines, ["\u{e9} x", "\ty"], "{bytes:?}");
            assert_eq!(text.characters_before(1, column), Some(2), "{bytes:?}");
            assert_eq!(text.characters_before(2, 3), None);
        }
    }

    #[test]
    fn a_line_cannot_act_on_a_terminal() {
        let text = SourceText::new(&SourceFile::new("a.c", ""), "a\x1b\u{202e}b".into());
        assert_eq!(text.line(1).unwrap(), "a\u{fffd}\u{fffd}b");
    }

    #[test]
    fn a_file_is_taken_only_if_it_has_each_checksum() {
        let folder = tempfile::tempdir().unwrap();
        let inputs = [folder.path().join("a.bc")];
        let find = |text: &str, checksums: &[&str]| {
            std::fs::write(folder.path().join("a.c"), text).unwrap();
            let mut file = SourceFile::new("a.c", "elsewhere");
            file.checksums = checksums.iter().map(ToString::to_string).collect();
            Source::find(&file, &inputs)
        };
        let checksums = [
            "60b725f10c9c85c70d97880dfe8191b3",
            "3f786850e387550fdab836ed7e6dc881de23001b",
            "87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7",
        ];
        assert!(find("a\n", &checksums).text().is_some());
        assert!(find("a\r\n", &checksums).text().is_some());
        assert!(find("b\n", &[]).text().is_some());
        for checksum in checksums {
            assert!(matches!(find("b\n", &[checksum]), Source::Changed));
        }
        assert!(matches!(Source::find(&SourceFile::new("b.c", ""), &inputs), Source::Missing));
    }
}
