//! The domain that the value analysis runs on, and how it is stored.

use std::fmt;
use std::sync::Arc;

use super::congruence::Class;
use super::facts::{Facts, Members};
use super::spans::{Span, Spans};
use super::wire::Wire;
use super::word::mask;
use super::{Int, KnownBits};

/// The reduced product of potential values, ranges, known bits and congruences.
///
/// An element either lists its members, up to 64, or describes them: by a signed and an unsigned
/// interval, one excluded interval, known bits and a congruence, each tightened by the others.
/// A list lies below any description that covers it, and never above one.
///
/// There is room for one excluded interval only. So join is an upper bound but neither least nor
/// associative, meet covers the common members and lies within its left operand, and an operation
/// on more members may choose to exclude another interval.
///
/// ```
/// use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, Predicate};
///
/// let constant = |value| Integers::constant(Int::new(32, value));
/// let index = Integers::full(32).refine(Predicate::Ult, 32, &constant(100));
/// let offset = Integers::binary(BinaryOp::Mul, Flags::empty(), 32, &index, &constant(12));
/// assert_eq!(offset.to_string(), "0..=1188, 0 mod 12");
/// ```
#[derive(Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct Integers(pub(super) Stored);

/// Each element has one form: the first that can hold it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Stored {
    Full { width: u8 },
    Empty { width: u8 },
    One { width: u8, value: [u64; 2] },
    Few { width: u8, count: u8, members: [u64; INLINE_MEMBERS] },
    Many { width: u8, members: Arc<[u128]> },
    Packed { width: u8, modulus: u16, remainder: u16, words: [u64; 8] },
    Boxed { width: u8, facts: Arc<Facts> },
}

const INLINE_MEMBERS: usize = 8;
/// No list is longer.
const MAX_MEMBERS: usize = 64;
/// A described result with no more members than this is listed.
const WORTH_LISTING: usize = 4;

/// The members of a list, in rising order.
#[derive(Clone)]
pub(super) struct Listed<'a> {
    stored: &'a Stored,
    indices: std::ops::Range<usize>,
}

impl Iterator for Listed<'_> {
    type Item = u128;

    #[inline]
    fn next(&mut self) -> Option<u128> {
        let index = self.indices.next()?;
        match self.stored {
            Stored::One { value, .. } => Some(unsplit(*value)),
            Stored::Few { members, .. } => Some(members[index].into()),
            Stored::Many { members, .. } => Some(members[index]),
            _ => None,
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Listed<'_> {}

/// Two words, unlike a `u128`, do not raise the alignment and so the size of the whole.
#[inline]
fn unsplit([low, high]: [u64; 2]) -> u128 {
    u128::from(low) | u128::from(high) << 64
}

impl Integers {
    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        use Stored::*;
        let (Full { width }
        | Empty { width }
        | One { width, .. }
        | Few { width, .. }
        | Many { width, .. }
        | Packed { width, .. }
        | Boxed { width, .. }) = self.0;
        width.into()
    }

    /// The bits that are the same in every member.
    pub fn known_bits(&self) -> KnownBits {
        let width = self.width();
        let Some(members) = self.listed() else { return self.facts().bits };
        let all = mask(width);
        let (zeros, ones) = members.fold((all, all), |(zeros, ones), x| (zeros & !x, ones & x));
        KnownBits { width, zeros, ones }
    }

    /// A modulus and the remainder of every member read as unsigned, unless known bits say as much.
    pub fn congruence(&self) -> Option<(u128, u128)> {
        let facts = self.facts();
        (facts.class.modulus > 1).then(|| (facts.stride(), facts.least() % facts.stride()))
    }

    /// The members in rising unsigned order, if they are listed rather than described.
    pub fn potential_values(&self) -> Option<Vec<Int>> {
        Some(self.listed()?.map(|member| Int::new(self.width(), member)).collect())
    }

    /// The least and the greatest member, read as unsigned. With no member the first is greater.
    pub fn unsigned_bounds(&self) -> (u128, u128) {
        self.spans().unsigned_bounds()
    }

    /// The least and the greatest member, read as signed. With no member the first is greater.
    pub fn signed_bounds(&self) -> (i128, i128) {
        self.spans().signed_bounds()
    }

    #[inline]
    pub(super) fn one(width: u32, value: u128) -> Self {
        Self(Stored::One { width: width as u8, value: [value as u64, (value >> 64) as u64] })
    }

    #[inline]
    pub(super) fn only(&self) -> Option<u128> {
        if let Stored::One { value, .. } = self.0 { Some(unsplit(value)) } else { None }
    }

    #[inline]
    pub(super) fn listed(&self) -> Option<Listed<'_>> {
        let count = match &self.0 {
            Stored::Empty { .. } => 0,
            Stored::One { .. } => 1,
            Stored::Few { count, .. } => usize::from(*count),
            Stored::Many { members, .. } => members.len(),
            _ => return None,
        };
        Some(Listed { stored: &self.0, indices: 0..count })
    }

    /// Covers `values`, which may come in any order and repeat.
    #[inline]
    pub(super) fn of_values(width: u32, values: impl IntoIterator<Item = u128>) -> Self {
        let mut members = Members::new();
        values.into_iter().for_each(|value| members.push(value));
        if !members.is_sorted_by(|a, b| a < b) {
            members.sort_unstable();
            members.dedup();
        }
        Self::of_members(width, &members)
    }

    fn of_members(width: u32, members: &[u128]) -> Self {
        let (count, narrow) = (members.len(), width as u8);
        Self(match *members {
            [] => Stored::Empty { width: narrow },
            [only] => return Self::one(width, only),
            _ if count as u128 > mask(width) => Stored::Full { width: narrow },
            _ if count <= INLINE_MEMBERS && width <= 64 => Stored::Few {
                width: narrow,
                count: count as u8,
                members: std::array::from_fn(|index| members.get(index).map_or(0, |&x| x as u64)),
            },
            _ if count <= MAX_MEMBERS => Stored::Many { width: narrow, members: members.into() },
            _ => return Self::of_facts(&Facts::of_members(width, members.iter().copied())),
        })
    }

    #[inline]
    pub(super) fn listing_if_few(facts: &Facts) -> Self {
        match facts.members(WORTH_LISTING) {
            Some(members) => Self::of_members(facts.width(), &members),
            None => Self::of_facts(facts),
        }
    }

    #[inline]
    pub(super) fn of_facts(facts: &Facts) -> Self {
        let Facts { spans, bits, class } = facts;
        let width = facts.width() as u8;
        let ([low, high], hole) = (spans.halves, spans.hole);
        Self(match (u16::try_from(class.modulus), class.remainder) {
            _ if facts.is_empty() => Stored::Empty { width },
            (Ok(0), only) => return Self::one(facts.width(), only),
            _ if *spans == Spans::full(facts.width()) => Stored::Full { width },
            (Ok(modulus), remainder) if width <= 64 => {
                let words =
                    [low.lo, low.hi, high.lo, high.hi, hole.lo, hole.hi, bits.zeros, bits.ones];
                let (remainder, words) = (remainder as u16, words.map(|word| word as u64));
                Stored::Packed { width, modulus, remainder, words }
            }
            _ => Stored::Boxed { width, facts: Arc::new(*facts) },
        })
    }

    #[inline]
    pub(super) fn facts(&self) -> Facts {
        let width = self.width();
        match &self.0 {
            Stored::Full { .. } => Facts::any(width),
            Stored::One { value, .. } => Facts::point(width, unsplit(*value)),
            Stored::Boxed { facts, .. } => **facts,
            Stored::Packed { modulus, remainder, words, .. } => {
                let span = |at: usize| Span { lo: words[at].into(), hi: words[at + 1].into() };
                Facts {
                    spans: Spans { width, halves: [span(0), span(2)], hole: span(4) },
                    bits: KnownBits { width, zeros: words[6].into(), ones: words[7].into() },
                    class: Class { modulus: (*modulus).into(), remainder: (*remainder).into() },
                }
            }
            _ => Facts::of_members(width, self.listed().into_iter().flatten()),
        }
    }

    /// The intervals alone, which spares a list the work of finding its congruence.
    #[inline]
    pub(super) fn spans(&self) -> Spans {
        let Some(members) = self.listed() else { return self.facts().spans };
        let mut spans = Spans::empty(self.width());
        for member in members {
            let half = &mut spans.halves[usize::from(member > mask(spans.width) >> 1)];
            *half = half.hull(Span::point(member));
        }
        spans
    }
}

/// `none`, `any`, a constant, a list such as `{-1, 4}`, or a description.
impl fmt::Display for Integers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.potential_values().filter(|members| members.len() > 1) {
            Some(mut members) => {
                members.sort_by_key(|member| member.signed());
                crate::write_set(f, members)
            }
            None => self.facts().fmt(f),
        }
    }
}

impl fmt::Debug for Integers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "i{} {self}", self.width())
    }
}
