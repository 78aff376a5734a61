//! The outer blocks of a bitcode file: where it ends, its modules, and who wrote it.

use std::borrow::Cow;

pub(super) const SIGNATURE: &[u8] = b"BC\xC0\xDE";
/// The header that Apple's targets put before bitcode. It holds the offset and the size.
const WRAPPER: &[u8] = b"\xDE\xC0\x17\x0B";

const MODULE: usize = 8;
const IDENTIFICATION: usize = 13;
const STRING_TABLE: usize = 23;

/// Whether a file starts as bitcode does.
pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) || bytes.starts_with(WRAPPER)
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// The bitcode without its wrapper, if it has one.
fn unwrapped(bytes: &[u8]) -> &[u8] {
    let offset = word(bytes, 8).filter(|_| bytes.starts_with(WRAPPER));
    offset.and_then(|offset| bytes.get(offset..)).unwrap_or(bytes)
}

/// Each whole block after the signature, with its id. A block starts with a word that has the bits
/// 01, the id and the width of its abbreviation ids, and then its length in words.
fn blocks(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut rest = bytes.strip_prefix(SIGNATURE).unwrap_or_default();
    std::iter::from_fn(move || {
        let header = word(rest, 0).filter(|header| header & 3 == 1)?;
        let block;
        (block, rest) = rest.split_at_checked(word(rest, 4)?.checked_add(2)?.checked_mul(4)?)?;
        Some((header >> 2 & 0xff, block))
    })
}

/// The length of the bitcode file that `bytes` starts with, unless it is cut off.
pub(super) fn length(bytes: &[u8]) -> Option<usize> {
    if bytes.starts_with(WRAPPER) {
        let end = word(bytes, 8)?.checked_add(word(bytes, 12)?)?.max(WRAPPER.len());
        return (end <= bytes.len()).then_some(end);
    }
    let end = SIGNATURE.len() + blocks(bytes).map(|(_, block)| block.len()).sum::<usize>();
    word(bytes, end).is_none_or(|header| header & 3 != 1).then_some(end)
}

/// A file for each module of a bitcode file, as libLLVM's C API reads only files with one.
///
/// A module follows its identification, and keeps its names in the next string table.
pub(super) fn modules(file: &[u8]) -> Vec<Cow<'_, [u8]>> {
    let blocks: Vec<_> = blocks(unwrapped(file)).collect();
    let starts: Vec<_> = (0..blocks.len()).filter(|&at| blocks[at].0 == MODULE).collect();
    if starts.len() < 2 {
        return vec![file.into()];
    }
    let alone = |at: usize| {
        let identification = blocks[..at].last().filter(|(id, _)| *id == IDENTIFICATION);
        let strings = blocks[at..].iter().find(|(id, _)| *id == STRING_TABLE);
        let parts = [identification, Some(&blocks[at]), strings].into_iter().flatten();
        std::iter::once(SIGNATURE).chain(parts.map(|it| it.1)).collect::<Vec<_>>().concat().into()
    };
    starts.into_iter().map(alone).collect()
}

/// The major version of the LLVM that wrote a file, from a name such as `LLVM23.1.0`.
pub(super) fn producer_version(file: &[u8]) -> Option<u32> {
    let (_, block) = blocks(unwrapped(file)).next().filter(|(id, _)| *id == IDENTIFICATION)?;
    let name = first_string(Bits { bytes: &block[8..], at: 0 }, word(block, 0)? >> 10 & 7)?;
    str::from_utf8(name.strip_prefix(b"LLVM")?.split(|&byte| byte == b'.').next()?)
        .ok()?
        .parse()
        .ok()
}

/// The start of a block's first record, which is either spelt out or an array of characters.
fn first_string(mut bits: Bits<'_>, id_width: usize) -> Option<Vec<u8>> {
    const DEFINE_ABBREVIATION: usize = 2;
    const UNABBREVIATED: usize = 3;
    const SIX_BIT_CHARACTERS: &[u8; 64] =
        b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    let mut id = bits.fixed(id_width)?;
    if id == DEFINE_ABBREVIATION {
        // A count, a literal code, and two encodings: an array, of six-bit characters.
        for width in [5, 9, 4, 4] {
            bits.fixed(width)?;
        }
        id = bits.fixed(id_width)?;
    }
    if id == UNABBREVIATED {
        bits.variable()?;
    }
    let character = |bits: &mut Bits<'_>| match id {
        UNABBREVIATED => bits.variable()?.try_into().ok(),
        _ => Some(SIX_BIT_CHARACTERS[bits.fixed(6)?]),
    };
    (0..bits.variable()?.min(16)).map(|_| character(&mut bits)).collect()
}

/// Reads bits, the lowest first.
struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn fixed(&mut self, width: usize) -> Option<usize> {
        self.at += width;
        (self.at - width..self.at).try_rfold(0, |value, at| {
            Some(value << 1 | usize::from(self.bytes.get(at / 8)? >> (at % 8) & 1))
        })
    }

    /// A small number in chunks of five bits, each with a sixth that says whether more follow.
    fn variable(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in [0, 5, 10] {
            let chunk = self.fixed(6)?;
            value |= (chunk & 31) << shift;
            if chunk < 32 {
                return Some(value);
            }
        }
        None
    }
}
