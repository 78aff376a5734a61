//! Turns the bytes of a symbol into text: for a position name, for a reader, and for a terminal.

use std::borrow::Cow;
use std::fmt::Write;

use cpp_demangle::DemangleOptions;

/// Text with each control character, and each that reorders text, written as `\u{1b}` is.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let spell = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// A name with each byte other than letters, digits and `_.$-` written as `\XX`, as LLVM does.
pub(super) fn escape(name: &[u8]) -> String {
    let mut text = String::with_capacity(name.len());
    let hex = |text: &mut String, bytes: &[u8]| {
        bytes.iter().for_each(|byte| _ = write!(text, "\\{byte:02X}"));
    };
    for chunk in name.utf8_chunks() {
        for c in chunk.valid().chars() {
            if c.is_alphanumeric() || "_.$-".contains(c) {
                text.push(c);
            } else {
                hex(&mut text, c.encode_utf8(&mut [0; 4]).as_bytes());
            }
        }
        hex(&mut text, chunk.invalid());
    }
    text
}

/// A Rust or C++ symbol as its source spells it. Any other is given back as it is.
pub(super) fn demangle(symbol: &[u8]) -> String {
    demangle_with(symbol, DemangleOptions::new())
}

/// As [`demangle`], without a C++ function's parameters.
pub(super) fn demangle_path(symbol: &[u8]) -> String {
    demangle_with(symbol, DemangleOptions::new().no_params())
}

fn demangle_with(symbol: &[u8], options: DemangleOptions) -> String {
    let text = String::from_utf8_lossy(symbol);
    if let Ok(rust) = rustc_demangle::try_demangle(&text) {
        return format!("{rust:#}");
    }
    // Without the prefix, a C name such as `f` would be read as a type.
    let cpp = symbol.starts_with(b"_Z").then(|| cpp_demangle::Symbol::new(symbol).ok()).flatten();
    cpp.and_then(|cpp| cpp.demangle_with_options(&options.no_return_type()).ok())
        .unwrap_or_else(|| text.into_owned())
}
