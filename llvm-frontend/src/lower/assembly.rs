//! Finds the symbols that assembly, or the text of an attribute, may name.

use rustc_hash::FxHashSet;

use crate::llvm::{Api, RawModule, version};

/// All such text of a module.
#[derive(Default)]
pub(super) struct Mentions {
    text: Vec<u8>,
    words: FxHashSet<Box<[u8]>>,
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$') || !byte.is_ascii()
}

/// Undoes the escapes of textual IR: a backslash before two hexadecimal digits, or before another.
fn unescaped(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let [first, rest @ ..] = text {
        let code = || u8::from_str_radix(str::from_utf8(rest.get(..2)?).ok()?, 16).ok();
        let (byte, skipped) = match (first, rest.first()) {
            (b'\\', Some(b'\\')) => (b'\\', 1),
            (b'\\', _) => code().map_or((*first, 0), |code| (code, 2)),
            _ => (*first, 0),
        };
        bytes.push(byte);
        text = &rest[skipped..];
    }
    bytes
}

impl Mentions {
    /// Adds the assembly that stands outside functions.
    pub(super) fn add_module(&mut self, api: &Api, module: RawModule) {
        if !version::has_assembly_in_parts(api.major, module) {
            return self.add(api.sole_assembly(module));
        }
        // Only printing shows it then, as indented strings.
        let text = api.take(api.print_module(module));
        let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
        let strings = lines.skip_while(|line| !line.starts_with(b"module asm"));
        strings.filter(|line| line.starts_with(b"\"")).for_each(|line| self.add(&unescaped(line)));
    }

    pub(super) fn add(&mut self, text: &[u8]) {
        /// What targets put before a symbol's name.
        const PREFIXES: [&str; 6] = ["", "_", ".", ".L", "L", "L_"];
        self.text.extend(text.iter().chain(b"\n"));
        for word in text.split(|&byte| !is_word(byte)) {
            // A dollar sign may be part of a name, or mark an immediate or an operand beside it.
            let unmarked = &word[word.iter().take_while(|&&byte| byte == b'$').count()..];
            for word in word.split(|&byte| byte == b'$').chain([word, unmarked]) {
                let names =
                    PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix.as_bytes()));
                self.words.extend(names.map(Box::from));
            }
        }
    }

    pub(super) fn contains(&self, name: &[u8]) -> bool {
        // A first byte of 1 asks for the name to be used with no prefix.
        let name = name.strip_prefix(b"\x01").unwrap_or(name);
        if name.is_empty() || self.words.is_empty() {
            false
        } else if name.iter().all(|&byte| is_word(byte)) {
            self.words.contains(name)
        } else {
            // Only a name whose every word occurs is worth a search.
            let mut words = name.split(|&byte| !is_word(byte));
            words.all(|word| word.is_empty() || self.words.contains(word))
                && self.text.windows(name.len()).any(|window| window == name)
        }
    }
}
