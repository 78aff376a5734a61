//! Response files, the `@FILE` arguments of clang and lld.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::command::process::path_of;

/// A file may name another, or itself.
const MAX_NESTING: u32 = 8;

/// The words, with each response file replaced by those in it. One that cannot be read stays as it is.
pub fn expand(words: &[OsString], folder: &Path) -> Vec<OsString> {
    expand_within(words.to_vec(), folder, MAX_NESTING)
}

fn expand_within(words: Vec<OsString>, folder: &Path, depth: u32) -> Vec<OsString> {
    let contents = |word: &OsString| {
        let name = word.as_encoded_bytes().strip_prefix(b"@").filter(|_| depth > 0)?;
        Some(expand_within(split(&fs::read(folder.join(path_of(name))).ok()?), folder, depth - 1))
    };
    words.into_iter().flat_map(|word| contents(&word).unwrap_or_else(|| vec![word])).collect()
}

/// Unlike a shell, LLVM knows no comments, and takes a backslash within any quotes as an escape.
fn split(text: &[u8]) -> Vec<OsString> {
    let (mut words, mut word, mut quote) = (Vec::new(), Vec::new(), None);
    let mut bytes = text.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => word.extend(bytes.next()),
            _ if quote == Some(byte) => quote = None,
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if quote.is_none() && byte.is_ascii_whitespace() => {
                words.push(std::mem::take(&mut word));
            }
            _ => word.push(byte),
        }
    }
    words.push(word);
    words.iter().filter(|word| !word.is_empty()).map(|word| path_of(word).into()).collect()
}

/// The text of a file that stands for these words.
pub fn join(words: &[OsString]) -> Vec<u8> {
    let mut text = Vec::new();
    for word in words {
        for &byte in word.as_encoded_bytes() {
            if byte.is_ascii_whitespace() || b"\\\"'".contains(&byte) {
                text.push(b'\\');
            }
            text.push(byte);
        }
        text.push(b'\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_read_as_llvm_reads_them_and_survive_a_round_trip() {
        let words = split(b"-o \"a b\"\r\n#c 'd\\'e' f\\ g \"\\\\\"");
        assert_eq!(words, ["-o", "a b", "#c", "d'e", "f g", "\\"]);
        assert_eq!(split(&join(&words)), words);
    }

    #[test]
    fn a_file_that_names_itself_or_is_missing_ends_the_expansion() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("loop"), "@loop").unwrap();
        fs::write(folder.path().join("outer"), "a @loop @none").unwrap();
        assert_eq!(expand(&["@outer".into()], folder.path()), ["a", "@loop", "@none"]);
    }
}
