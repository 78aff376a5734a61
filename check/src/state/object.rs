//! One slot, global or block, and reads and writes of it at any set of offsets.

use tarski_ir::Site;
use tarski_lattice::{IntDomain, Integers, Predicate};

use super::strings::Terminator;
use super::{Contents, END, Lost, Rise, Val, WORD, word};
use crate::Cause;

/// How many different cells one access may touch, before they are taken as mere bytes.
const MAX_CELLS: u64 = 64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Object {
    pub size: Integers,
    /// Why no more is known of the size.
    pub cause: Cause,
    pub contents: Contents,
    /// Whether a pointer that is not followed may point to it.
    pub is_escaped: bool,
    pub may_be_alive: bool,
    /// Where it may have been freed, or have gone out of scope.
    pub ending: Option<Site>,
    pub terminator: Option<Terminator>,
    /// The `realloc` that gave it its size.
    pub moved_at: Option<Site>,
}

/// The offsets from `low` to `high` that are `stride` apart.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub low: u64,
    pub high: u64,
    pub stride: u64,
}

impl Span {
    pub fn exact(self) -> Option<u64> {
        (self.low == self.high).then_some(self.low)
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Object {
    pub fn new(size: Integers, contents: Contents) -> Self {
        Self {
            size,
            cause: Cause::Paths,
            contents,
            is_escaped: false,
            may_be_alive: true,
            ending: None,
            terminator: None,
            moved_at: None,
        }
    }

    /// The least and the greatest size.
    pub fn sizes(&self) -> (u64, u64) {
        let (least, most) = self.size.unsigned_bounds();
        (least.min(END.into()) as u64, most.min(END.into()) as u64)
    }

    /// The offsets at which `length` bytes may lie inside.
    pub fn fitting(&self, offsets: &Integers, length: u64) -> Integers {
        match self.sizes().1.checked_sub(length) {
            Some(last) if offsets.unsigned_bounds().1 <= last.into() => offsets.clone(),
            Some(last) => offsets.refine(Predicate::Ule, WORD, &word(last.into())),
            None => Integers::empty(WORD),
        }
    }

    /// Covers [`fitting`](Self::fitting), unless there is no such offset.
    pub fn span(&self, offsets: &Integers, length: u64) -> Option<Span> {
        let offsets = self.fitting(offsets, length);
        let last = self.sizes().1.checked_sub(length)?;
        let (low, high) = offsets.unsigned_bounds();
        if !self.may_be_alive || low > high || low > last.into() {
            return None;
        }
        let (low, high) = (low as u64, (high as u64).min(last));
        if low == high {
            return Some(Span { low, high, stride: length.max(1) });
        }
        let stride = match offsets.potential_values() {
            Some(members) => members.iter().fold(0, |all, it| gcd(all, it.unsigned() as u64 - low)),
            None => {
                let bits = offsets.known_bits();
                let aligned = 1u64 << (bits.zeros() | bits.ones()).trailing_ones().min(32);
                let (modulus, remainder) = offsets.congruence().unwrap_or((1, 0));
                let fits = u128::from(low) % modulus == remainder && modulus < 1 << 30;
                let modulus = if fits { modulus as u64 } else { 1 };
                let fits = (u128::from(low) ^ bits.ones()) as u64 & (aligned - 1) == 0;
                let aligned = if fits { aligned } else { 1 };
                aligned / gcd(aligned, modulus) * modulus
            }
        };
        Some(Span { low, high: high - (high - low) % stride, stride })
    }

    pub fn read(&self, span: Span, size: u64, lost: &mut Lost) -> Val {
        let (mut all, mut at) = (Val::NOTHING, span.low);
        for count in 0..MAX_CELLS {
            let val = self.contents.read(at, size, lost);
            if count == 0 {
                all = val;
            } else {
                all.join(&val, Rise::Join, lost);
            }
            let same = self.contents.same_until(at, size, span.stride);
            at = same - (same - at) % span.stride + span.stride;
            if at > span.high {
                return all;
            }
        }
        let byte = self.contents.blur(span.low, span.high + size, lost);
        Val::any(byte.undefined.spread(), byte.cause.max(Cause::Memory))
    }

    /// Writes at one of the offsets, or if it is not `certain` perhaps at none.
    pub fn write(&mut self, span: Span, size: u64, val: &Val, is_certain: bool, lost: &mut Lost) {
        let (Span { low, high, stride }, before) = (span, self.terminator);
        self.update(low, high + size, is_certain && low == high, lost, |contents, lost| {
            if stride == size {
                contents.fill(low, high + size, size, val.clone(), lost);
            } else if stride > size && (high - low) / stride < MAX_CELLS {
                for at in (low..=high).step_by(stride as usize) {
                    contents.fill(at, at + size, size, val.clone(), lost);
                }
            } else {
                val.lose(lost);
                let byte = Val::any(val.undefined.uncertain(), val.cause.max(Cause::Memory));
                contents.fill(low, high + size, 1, byte, lost);
            }
        });
        if size == 1 && val.is_zero() && !val.undefined.is_possible() {
            self.note_zero(span, is_certain, before);
        }
    }

    /// Changes a range of bytes. If that is not `certain`, each cell may also stay as it was.
    pub fn update(
        &mut self,
        start: u64,
        end: u64,
        is_certain: bool,
        lost: &mut Lost,
        change: impl FnOnce(&mut Contents, &mut Lost),
    ) {
        self.terminator.take_if(|it| start <= it.last && it.start < end);
        if is_certain {
            return change(&mut self.contents, lost);
        }
        let mut changed = self.contents.clone();
        change(&mut changed, lost);
        self.contents.join(&changed, Rise::Join, lost);
    }

    /// Says whether it changed. The caller sees to whether it has escaped.
    pub fn join(&mut self, other: &Self, rise: Rise, lost: &mut Lost) -> bool {
        let before = (self.may_be_alive, self.ending.is_some(), self.terminator);
        let mut has_changed = rise.integers(&mut self.size, &other.size);
        if other.may_be_alive && self.may_be_alive {
            self.terminator = self.common_terminator(other, rise.widens());
            has_changed |= self.contents.join(&other.contents, rise, lost);
        } else if other.may_be_alive {
            (self.contents, self.terminator) = (other.contents.clone(), other.terminator);
        }
        self.may_be_alive |= other.may_be_alive;
        (self.ending, self.cause) = (self.ending.or(other.ending), self.cause.max(other.cause));
        has_changed || before != (self.may_be_alive, self.ending.is_some(), self.terminator)
    }

    /// Whether some byte of it may never have been written.
    pub fn may_be_undefined(&self) -> bool {
        let size = self.sizes().1;
        self.may_be_alive
            && size > 0
            && self.contents.values().any(|val| val.undefined.is_possible())
            && self.contents.blur(0, size, &mut Lost::new()).undefined.is_possible()
    }
}
