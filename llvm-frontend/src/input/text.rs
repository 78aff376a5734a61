//! Textual IR.

use super::Unit;
use crate::Error;
use crate::error::excerpt;

/// How deep brackets may nest. LLVM's parser recurses on them, and would overflow the stack.
const MAX_NESTING: usize = 256;

/// The text with plain line ends and no byte-order mark.
pub(super) fn unit(name: &str, bytes: &[u8]) -> Result<Unit<'static>, Error> {
    let name = name.to_owned();
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if bytes.trim_ascii().is_empty() {
        return Err(Error::Empty { name });
    }
    if bytes.contains(&0) {
        return Err(Error::UnknownFormat { name });
    }
    if nests_too_deeply(bytes) {
        return Err(Error::TooLarge { name, limit: format!("{MAX_NESTING} nested brackets") });
    }
    let mut text = Vec::with_capacity(bytes.len() + 1);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(line) => text.extend(line.iter().chain(b"\n")),
            None => text.extend_from_slice(line),
        }
    }
    text.push(0);
    Ok(Unit { name, bytes: text.into(), is_text: true })
}

fn nests_too_deeply(text: &[u8]) -> bool {
    let mut depth = 0usize;
    let mut bytes = text.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'(' | b'[' | b'{' | b'<' if depth == MAX_NESTING => return true,
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b')' | b']' | b'}' | b'>' => depth = depth.saturating_sub(1),
            b'"' => _ = bytes.find(|&&byte| byte == b'"'),
            b';' => _ = bytes.find(|&&byte| matches!(byte, b'\n' | b'\r')),
            b'/' if bytes.as_slice().starts_with(b"*") => {
                let comment = &bytes.as_slice()[1..];
                let end = comment.windows(2).position(|pair| pair == b"*/");
                bytes = end.map_or(&[][..], |end| &comment[end + 2..]).iter();
            }
            _ => {}
        }
    }
    false
}

/// The error for text that did not parse: it is faulty IR if any line starts as IR does.
pub(super) fn explain(name: String, text: &[u8], message: &str) -> Error {
    const STARTS: [&str; 6] =
        ["define", "declare", "target ", "source_filename", "attributes #", "module asm"];
    let is_ir = |line: &[u8]| {
        let defines_name = matches!(line.first(), Some(b'@' | b'%' | b'!' | b'$'))
            && line.windows(3).any(|window| window == b" = ");
        defines_name || STARTS.iter().any(|start| line.starts_with(start.as_bytes()))
    };
    if text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start).any(is_ir) {
        Error::Syntax { message: excerpt(&message.replacen(" error:", "", 1)) }
    } else {
        Error::SourceCode { name }
    }
}

/// The latest major version of LLVM that the metadata names. Clang and Flang are numbered as LLVM
/// is, except by Apple.
pub(super) fn producer_version(text: &[u8]) -> Option<u32> {
    let version = |line: &str| {
        let (vendor, rest) = line.split_once("lang version ")?;
        let is_llvms = vendor.ends_with(['c', 'f']) && !vendor.contains("Apple");
        rest.split('.').next().filter(|_| is_llvms)?.parse().ok()
    };
    let lines = text.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b"!"));
    lines.filter_map(|line| version(&String::from_utf8_lossy(line))).max()
}
