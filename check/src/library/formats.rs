//! The conversions in a format of `printf` or `scanf`.

/// A number that a conversion is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Count {
    None,
    Fixed(u64),
    /// `*`
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Conversion<'f> {
    /// Whether a flag may add a sign or a prefix.
    pub has_flags: bool,
    pub width: Count,
    pub precision: Count,
    /// Such as `ll`.
    pub modifier: &'f [u8],
    pub letter: u8,
}

/// The conversions of a format and how many bytes lie between them, unless it has one that takes its
/// argument by number or has no end.
pub(super) fn parse(mut format: &[u8], is_scan: bool) -> Option<(Vec<Conversion<'_>>, u64)> {
    let (mut conversions, mut plain) = (Vec::new(), 0);
    while let Some(&byte) = format.split_off_first() {
        if byte != b'%' || format.strip_prefix(b"%").map(|rest| format = rest).is_some() {
            plain += 1;
            continue;
        }
        let has_flags =
            take(&mut format, |it| b"+ #'-0".contains(&it)).iter().any(|it| b"+ #'".contains(it));
        let width = count(&mut format)?;
        // In a format of `scanf`, a width may follow the star.
        let precision = match format.strip_prefix(b".") {
            Some(rest) => {
                format = rest;
                Some(count(&mut format)?).filter(|&it| it != Count::None).unwrap_or(Count::Fixed(0))
            }
            None => count(&mut format)?,
        };
        let modifier = take(&mut format, |it| b"hlLqjzt".contains(&it));
        let letter = *format.split_off_first().filter(|&&it| it != b'$')?;
        if is_scan && letter == b'[' {
            let first = usize::from(format.starts_with(b"^")) + 1;
            format = &format[first + format.get(first..)?.iter().position(|&it| it == b']')? + 1..];
        }
        conversions.push(Conversion { has_flags, width, precision, modifier, letter });
    }
    Some((conversions, plain))
}

fn take<'f>(format: &mut &'f [u8], accepts: impl Fn(u8) -> bool) -> &'f [u8] {
    let (taken, rest) = format.split_at(format.iter().take_while(|&&it| accepts(it)).count());
    *format = rest;
    taken
}

fn count(format: &mut &[u8]) -> Option<Count> {
    if let Some(rest) = format.strip_prefix(b"*") {
        *format = rest;
        return Some(Count::Star);
    }
    match take(format, |it| it.is_ascii_digit()) {
        [] => Some(Count::None),
        digits => Some(Count::Fixed(str::from_utf8(digits).ok()?.parse::<u32>().ok()?.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conversions_are_told_from_text() {
        let (conversions, plain) = parse(b"a%%%-8.*s:%+lld", false).unwrap();
        let found: Vec<_> = conversions
            .iter()
            .map(|it| (it.has_flags, it.width, it.precision, it.letter))
            .collect();
        assert_eq!(
            found,
            [(false, Count::Fixed(8), Count::Star, b's'), (true, Count::None, Count::None, b'd')]
        );
        assert_eq!(plain, 3);
        assert_eq!(parse(b"%9[^]%]%d", true).unwrap().0.len(), 2);
    }

    #[test]
    fn odd_formats_are_refused() {
        for format in [&b"%"[..], b"%1$s", b"%99999999999d", b"%[", b"%[^"] {
            assert_eq!(parse(format, true), None);
        }
    }
}
