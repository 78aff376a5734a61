//! What an object holds: segments of bytes, each a row of equal cells.

use std::rc::Rc;

use smallvec::SmallVec;

use super::bytes::{self, MAX_INT};
use super::{Data, Lost, Pointer, Rise, Val};

/// Past every offset. Contents go on to here, whatever the size of their object.
pub(crate) const END: u64 = 1 << 62;
/// Rows of cells that do not line up are joined one cell at a time, up to this many.
const MAX_CELLS: u64 = 64;

#[derive(Clone, Debug, PartialEq)]
struct Segment {
    start: u64,
    /// The size of each cell. The next segment starts at a multiple of it.
    unit: u64,
    /// What each cell may hold, independently of the others.
    val: Val,
}

impl Segment {
    fn new(start: u64, unit: u64, mut val: Val) -> Self {
        val.undefined = val.undefined.within(unit.saturating_mul(8));
        Self { start, unit, val }
    }

    /// The bytes from an offset to the end of its cell.
    fn rest_of_cell(&self, at: u64) -> u64 {
        self.unit - (at - self.start) % self.unit
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents {
    segments: Rc<Vec<Segment>>,
    is_big_endian: bool,
}

impl Contents {
    /// Contents in which each byte is `byte`.
    pub fn uniform(byte: Val, is_big_endian: bool) -> Self {
        Self { segments: Rc::new(vec![Segment::new(0, 1, byte)]), is_big_endian }
    }

    pub fn values(&self) -> impl Iterator<Item = &Val> {
        self.segments.iter().map(|segment| &segment.val)
    }

    fn index(&self, at: u64) -> usize {
        self.segments.partition_point(|segment| segment.start <= at) - 1
    }

    /// The segment that holds an offset, and where it ends.
    fn segment(&self, at: u64) -> (&Segment, u64) {
        let index = self.index(at);
        (&self.segments[index], self.segments.get(index + 1).map_or(END, |next| next.start))
    }

    /// Up to which offset reads of `size` bytes, `stride` apart, give what the one at `at` does.
    pub fn same_until(&self, at: u64, size: u64, stride: u64) -> u64 {
        let (segment, end) = self.segment(at);
        let repeats = stride.is_multiple_of(segment.unit) && at + size <= end;
        if repeats { end - size } else { at }
    }

    fn slice(&self, segment: &Segment, at: u64, size: u64, lost: &mut Lost) -> Val {
        let rest = segment.rest_of_cell(at);
        let low = if self.is_big_endian { rest - size } else { segment.unit - rest };
        bytes::slice(&segment.val, segment.unit, low, size, lost)
    }

    pub fn read(&self, start: u64, size: u64, lost: &mut Lost) -> Val {
        let (first, _) = self.segment(start);
        if size <= first.rest_of_cell(start) {
            return self.slice(first, start, size, lost);
        }
        if size > MAX_INT {
            let byte = self.blur(start, start + size, lost);
            return Val { undefined: byte.undefined.spread(), ..byte };
        }
        let (mut parts, mut at) = (SmallVec::<[_; 8]>::new(), start);
        while at < start + size {
            let (segment, _) = self.segment(at);
            let taken = segment.rest_of_cell(at).min(start + size - at);
            parts.push((self.slice(segment, at, taken, lost), taken));
            at += taken;
        }
        if self.is_big_endian {
            parts.reverse();
        }
        bytes::compose(&parts, lost)
    }

    /// A byte that covers all those in a range that is not empty.
    pub fn blur(&self, start: u64, end: u64, lost: &mut Lost) -> Val {
        let segments = &self.segments[self.index(start)..=self.index(end - 1)];
        bytes::blur(segments.iter().map(|segment| (&segment.val, segment.unit)), lost)
    }

    /// Makes a segment start at an offset, and gives its index.
    fn split(&mut self, at: u64, lost: &mut Lost) -> usize {
        if at >= END {
            return self.segments.len();
        }
        let index = self.index(at);
        let segment = &self.segments[index];
        if segment.start == at {
            return index;
        }
        let (segment, rest) = (segment.clone(), segment.rest_of_cell(at));
        if rest == segment.unit {
            Rc::make_mut(&mut self.segments).insert(index + 1, Segment { start: at, ..segment });
            return index + 1;
        }
        let cell = at + rest - segment.unit;
        let (first, last) = (self.split(cell, lost), self.split(at + rest, lost));
        let halves = [(cell, at - cell), (at, rest)].map(|(start, size)| {
            Segment::new(start, size, self.slice(&segment, start, size, lost))
        });
        Rc::make_mut(&mut self.segments).splice(first..last, halves);
        first + 1
    }

    fn splice(&mut self, start: u64, end: u64, new: &[Segment], lost: &mut Lost) {
        let (first, last) = (self.split(start, lost), self.split(end, lost));
        let segments = Rc::make_mut(&mut self.segments);
        segments.splice(first..last, new.iter().cloned());
        for index in [first + new.len(), first] {
            if let Some([before, after]) = segments.get(index.wrapping_sub(1)..=index)
                && (before.unit, &before.val) == (after.unit, &after.val)
            {
                segments.remove(index);
            }
        }
    }

    /// Sets each cell of `unit` bytes in a range, whose length is a multiple of that.
    pub fn fill(&mut self, start: u64, end: u64, unit: u64, val: Val, lost: &mut Lost) {
        if start < end {
            self.splice(start, end, &[Segment::new(start, unit, val)], lost);
        }
    }

    pub fn copy(&mut self, to: u64, source: &Self, from: u64, length: u64, lost: &mut Lost) {
        let mut source = source.clone();
        let (first, last) = (source.split(from, lost), source.split(from + length, lost));
        let moved = |it: &Segment| Segment { start: it.start - from + to, ..it.clone() };
        let new: Vec<_> = source.segments[first..last].iter().map(moved).collect();
        if !new.is_empty() {
            self.splice(to, to + length, &new, lost);
        }
    }

    /// Says whether it changed. Where the cells of the two differ in size, the larger is kept.
    pub fn join(&mut self, other: &Self, rise: Rise, lost: &mut Lost) -> bool {
        if Rc::ptr_eq(&self.segments, &other.segments) {
            return false;
        }
        let (mut joined, mut at, mut has_changed) = (Vec::<Segment>::new(), 0, false);
        while at < END {
            let ((own, own_end), (theirs, their_end)) = (self.segment(at), other.segment(at));
            let (mut unit, end) =
                (own.rest_of_cell(at).max(theirs.rest_of_cell(at)), own_end.min(their_end));
            let is_row =
                |it: &Segment, unit| it.unit == 1 || (it.unit, it.rest_of_cell(at)) == (unit, unit);
            let mut count = (end - at) / unit;
            let (mut val, their_val) = if is_row(own, unit) && is_row(theirs, unit)
                || count <= MAX_CELLS
            {
                count = if is_row(own, unit) && is_row(theirs, unit) { count.max(1) } else { 1 };
                (self.read(at, unit, lost), other.read(at, unit, lost))
            } else {
                (unit, count) = (1, end - at);
                (self.blur(at, end, lost), other.blur(at, end, lost))
            };
            // Otherwise `val` says less than the old cells did, even if the join adds nothing to it.
            let is_faithful = is_row(own, unit)
                && at + unit <= own_end
                && (own.unit == unit
                    || matches!(own.val.data, Data::Any | Data::Nothing)
                    || own.val.as_constant().is_some()
                        && !own.val.undefined.is_possible()
                        && unit <= MAX_INT);
            has_changed |= val.join(&their_val, rise, lost) | !is_faithful;
            let segment = Segment::new(at, unit, val);
            if joined.last().is_none_or(|last| (last.unit, &last.val) != (unit, &segment.val)) {
                joined.push(segment);
            }
            at += unit * count;
        }
        if has_changed {
            self.segments = Rc::new(joined);
            if let Rise::GiveUp = rise {
                *self = Self::uniform(self.blur(0, END, lost), self.is_big_endian);
            }
        }
        has_changed
    }

    /// The contents with their pointers changed, if `change` changes one.
    pub fn with_pointers(&self, change: &impl Fn(&Pointer) -> Option<Pointer>) -> Option<Self> {
        let mut changed = None;
        for (index, segment) in self.segments.iter().enumerate() {
            if let Some(val) = segment.val.with_pointers(change) {
                Rc::make_mut(&mut changed.get_or_insert_with(|| self.clone()).segments)[index]
                    .val = val;
            }
        }
        changed
    }
}
