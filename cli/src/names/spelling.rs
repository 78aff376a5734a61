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

/// The last part of a function's path, without generic arguments: what a call of it is written as.
pub(super) fn short_name(symbol: &[u8]) -> String {
    let path = demangle_path(symbol);
    // The name of an operator may hold brackets of its own.
    if let Some(at) = path.rfind("operator").filter(|_| symbol.starts_with(b"_Z"))
        && !path[at + "operator".len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_')
    {
        return path[at..].to_owned();
    }
    let (mut plain, mut depth) = (String::new(), 0u32);
    for c in path.replace("->", "").chars() {
        match c {
            '<' | '[' => depth += 1,
            '>' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 => plain.push(c),
            _ => {}
        }
    }
    let last = plain.rsplit("::").find(|part| !part.is_empty());
    last.filter(|_| path.as_bytes() != symbol).map_or(path.clone(), Into::into)
}

/// A line of IR, with each symbol of C++ or Rust demangled.
pub(crate) fn demangle_within(line: &str) -> String {
    let mut parts = line.split('@');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (quote, rest) = part.split_at(usize::from(part.starts_with('"')));
        let is_end = |c: char| !(c.is_ascii_alphanumeric() || "_.$".contains(c));
        let (symbol, rest) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
        match (demangle_path(symbol.as_bytes()), rest.strip_prefix(quote)) {
            (path, Some(rest)) if path != symbol => text.extend(["@", &path, rest]),
            _ => text.extend(["@", part]),
        }
    }
    text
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_name_is_what_a_call_is_written_as() {
        for (symbol, short) in [
            ("a<b>::c", "a<b>::c"),
            ("_ZNSt6vectorIiSaIiEE9push_backERKi", "push_back"),
            ("_ZNKSt6vectorIiSaIiEEixEm", "operator[]"),
            ("_Z3maxIiET_S0_S0_", "max"),
            ("_ZN4core3str21_$LT$impl$u20$str$GT$8is_empty17hb5aa2e02ffae8e5cE", "is_empty"),
            ("_RINvNtC3std3mem8align_ofjE", "align_of"),
        ] {
            assert_eq!(short_name(symbol.as_bytes()), short);
        }
    }

    #[test]
    fn symbols_in_ir_are_demangled_and_nothing_else_changes() {
        let line =
            r#"call void @_Z6reporti(ptr @"_ZN1a9$LT$T$GT$17hb5aa2e02ffae8e5cE", ptr @"x y")"#;
        assert_eq!(demangle_within(line), r#"call void @report(ptr @a::<T>, ptr @"x y")"#);
    }
}
