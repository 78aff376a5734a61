//! Packs lists and descriptions into [`Integers`], and unpacks them.

use std::sync::Arc;

use super::word::mask;
use super::{Bits, Class, Facts, Members, Span, Spans, Word, word};
use crate::integer::integers::{Integers, Stored};

/// No list is longer.
const MAX_MEMBERS: usize = 64;
/// A described result with no more members than this is listed.
pub const WORTH_LISTING: usize = 4;

#[inline]
fn words_per_member(width: u32) -> usize {
    if Word::BITS > 64 && width > 64 { 2 } else { 1 }
}

/// The members in rising order, if they are listed.
#[inline]
pub fn listed(integers: &Integers) -> Option<impl ExactSizeIterator<Item = Word> + Clone> {
    let step = words_per_member(integers.width());
    let words = match &integers.0 {
        Stored::Empty { .. } => &[],
        Stored::One { words, .. } => &words[..step],
        Stored::Few { length, words, .. } => &words[..usize::from(*length)],
        Stored::Many { words, .. } => &words[..],
        _ => return None,
    };
    let joined = |member: &[u64]| member.iter().rfold(0, |high, &low| high << 64 | u128::from(low));
    Some(words.chunks_exact(step).map(move |member| word(joined(member))))
}

#[inline]
pub fn of_result(width: u32, result: Option<Word>) -> Integers {
    match result {
        Some(only) => Integers::one(width, only.into()),
        None => Integers(Stored::Empty { width: width as u8 }),
    }
}

/// Covers `values`, which may come in any order and repeat.
pub fn of_values(width: u32, values: &mut Members) -> Integers {
    if !values.is_sorted_by(|a, b| a < b) {
        values.sort_unstable();
        values.dedup();
    }
    let (members, step) = (&values[..], words_per_member(width));
    let length = members.len() * step;
    let stored = |at: usize| (u128::from(members[at / step]) >> (64 * (at % step))) as u64;
    Integers(match members.len() {
        0 | 1 => return of_result(width, members.first().copied()),
        count if count as Word > mask(width) => Stored::Full { width: width as u8 },
        _ if length <= 8 => {
            let words = std::array::from_fn(|at| if at < length { stored(at) } else { 0 });
            Stored::Few { width: width as u8, length: length as u8, words }
        }
        ..=MAX_MEMBERS => {
            Stored::Many { width: width as u8, words: (0..length).map(stored).collect() }
        }
        _ => return of_facts(&Facts::of_members(width, members.iter().copied())),
    })
}

#[inline]
pub fn listing_if_few(facts: &Facts) -> Integers {
    if facts.has_few_members(WORTH_LISTING) {
        of_values(facts.width(), &mut facts.members(WORTH_LISTING))
    } else {
        of_facts(facts)
    }
}

#[inline]
pub fn of_facts(facts: &Facts) -> Integers {
    if facts.is_empty() || facts.as_constant().is_some() {
        return of_result(facts.width(), facts.as_constant());
    }
    pack(facts)
}

/// For two members or more.
#[inline(always)]
pub fn pack(facts: &Facts) -> Integers {
    let Facts { spans, bits, class: Class { modulus, remainder } } = *facts;
    let (width, [low, high], hole) = (facts.width() as u8, spans.halves, spans.hole);
    let words = [low.lo, low.hi, high.lo, high.hi, hole.lo, hole.hi, bits.zeros, bits.ones];
    Integers(match u16::try_from(modulus) {
        _ if spans == Spans::full(facts.width()) => Stored::Full { width },
        Ok(modulus) if width <= 64 => Stored::Packed {
            width,
            modulus,
            remainder: remainder as u16,
            words: words.map(|x| x as u64),
        },
        _ => {
            let mut all = [modulus; 10];
            all[..8].copy_from_slice(&words);
            all[9] = remainder;
            Stored::Boxed { width, words: Arc::new(all.map(u128::from)) }
        }
    })
}

#[inline(always)]
pub fn facts(integers: &Integers) -> Facts {
    let width = integers.width();
    let unpacked = |words: [Word; 8], modulus, remainder| {
        let span = |at: usize| Span { lo: words[at], hi: words[at + 1] };
        Facts {
            spans: Spans { width, halves: [span(0), span(2)], hole: span(4) },
            bits: Bits { width, zeros: words[6], ones: words[7] },
            class: Class { modulus, remainder },
        }
    };
    match (&integers.0, integers.only()) {
        (_, Some(only)) => Facts::point(width, word(only)),
        (Stored::Full { .. }, _) => Facts::any(width),
        (Stored::Packed { modulus, remainder, words, .. }, _) => {
            unpacked(words.map(Word::from), (*modulus).into(), (*remainder).into())
        }
        (Stored::Boxed { words, .. }, _) => {
            unpacked(std::array::from_fn(|at| word(words[at])), word(words[8]), word(words[9]))
        }
        _ => Facts::of_members(width, listed(integers).into_iter().flatten()),
    }
}

/// The intervals alone, which spares a list the work of finding its congruence.
#[inline]
pub fn spans(integers: &Integers) -> Spans {
    let Some(members) = listed(integers) else { return facts(integers).spans };
    let mut spans = Spans::empty(integers.width());
    for member in members {
        let half = &mut spans.halves[usize::from(member > mask(spans.width) >> 1)];
        *half = half.hull(Span::point(member));
    }
    spans
}
