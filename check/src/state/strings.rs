//! Where the string at a pointer ends.

use tarski_lattice::{Int, IntDomain};

use super::object::Span;
use super::{END, Lost, Object, Pointer, State, Undefined, World};

/// How many different bytes are looked at.
const MAX_STEPS: usize = 512;

/// From `start` on, bytes are initialised up to a first zero, which is between `first` and `last`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Terminator {
    pub start: u64,
    pub first: u64,
    pub last: u64,
}

/// What a function finds that reads a string, or at most so many bytes of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scan {
    /// The least and the greatest length, without the zero.
    pub lengths: (u64, u64),
    pub may_end_inside: bool,
    pub may_run_out: bool,
    pub undefined: Undefined,
}

impl Object {
    /// Looks at the bytes from `start` to `end`. Gives the first that may be zero, and one by which
    /// a zero is certain.
    fn find_zero(&self, start: u64, end: u64) -> (u64, Option<u64>, Undefined) {
        let (mut at, mut first, mut undefined) = (start, None, Undefined::NONE);
        for _ in 0..MAX_STEPS {
            if at >= end {
                return (first.unwrap_or(end), None, undefined);
            }
            let byte = self.contents.read(at, 1, &mut Lost::new());
            let own = if first.is_none() { byte.undefined } else { byte.undefined.uncertain() };
            undefined = undefined.and(own);
            if byte.as_int().is_none_or(|it| it.contains(Int::new(it.width(), 0))) {
                first.get_or_insert(at);
            }
            if byte.is_zero() || undefined.is_certain() {
                return (first.unwrap_or(at), Some(at), undefined);
            }
            at = self.contents.same_until(at, 1, 1) + 1;
        }
        (first.unwrap_or(at), None, undefined.and(Undefined::MAYBE))
    }

    fn terminator_from(&self, start: u64, end: u64) -> (u64, Option<u64>, Undefined) {
        let (first, last, undefined) = self.find_zero(start, end);
        match self.terminator.filter(|it| (it.start..=it.first).contains(&start)) {
            Some(known) => {
                let last = last.filter(|_| !undefined.is_possible()).unwrap_or(END).min(known.last);
                (first.max(known.first).min(last), Some(last), Undefined::NONE)
            }
            None => (first, last, undefined),
        }
    }

    /// A zero that is written at one of several offsets can only cut a string short, or else end one.
    pub(super) fn note_zero(&mut self, at: Span, is_certain: bool, before: Option<Terminator>) {
        let is_written =
            || !self.contents.blur(0, at.high, &mut Lost::new()).undefined.is_possible();
        if let Some(known) = before {
            let first = known.first.min(at.low.max(known.start));
            self.terminator = Some(Terminator { first, ..known });
        } else if is_certain && at.low < at.high && is_written() {
            self.terminator = Some(Terminator { start: 0, first: 0, last: at.high });
        }
    }

    pub(super) fn common_terminator(&self, other: &Self, widens: bool) -> Option<Terminator> {
        // A loop must not find anew what it has given up.
        let known = self.terminator.or(other.terminator.filter(|_| !widens))?;
        let find = |object: &Self| match object.terminator_from(known.start, object.sizes().1) {
            (first, Some(last), undefined) if !undefined.is_possible() => Some((first, last)),
            _ => None,
        };
        let (own, theirs) = (find(self)?, find(other)?);
        let (first, last) = (own.0.min(theirs.0), own.1.max(theirs.1));
        if widens {
            let first = if first < known.first { known.start } else { known.first };
            return (last <= known.last).then_some(Terminator { first, ..known });
        }
        Some(Terminator { first, last, ..known })
    }
}

impl State {
    /// `limit` is the least and the most bytes that are read if none is zero.
    pub fn scan(&self, world: &World, pointer: &Pointer, limit: (u64, u64)) -> Scan {
        let unknown = pointer.unknown.map(|facts| Scan {
            lengths: (0, limit.1),
            may_end_inside: true,
            may_run_out: limit.1 > 0 && (facts.start > 0 || i128::from(facts.end) < limit.1.into()),
            undefined: Undefined::maybe_if(self.is_tainted()),
        });
        let known = pointer.objects().filter_map(|(id, offsets)| {
            let object = self.object(world, id)?;
            let span = object.span(offsets, 1)?;
            let (least, most) = object.sizes();
            let reach = span.high.saturating_add(limit.1);
            let (first, last, mut undefined) = object.terminator_from(span.high, most.min(reach));
            let is_exact = span.exact().is_some();
            if !is_exact {
                let before = object.contents.blur(span.low, span.high, &mut Lost::new());
                undefined = undefined.and(before.undefined).uncertain();
            } else if limit.0 <= first - span.low {
                undefined = undefined.uncertain();
            }
            let shortest = if is_exact { first - span.low } else { 0 };
            let longest = last.map_or(END, |last| last - span.low);
            Some(Scan {
                lengths: (shortest.min(limit.0), longest.min(limit.1)),
                may_end_inside: !is_exact
                    || first < most
                    || span.low.saturating_add(limit.0) <= most,
                may_run_out: last.is_none_or(|last| last >= least) && reach > least,
                undefined,
            })
        });
        let all = known.chain(unknown).reduce(|a, b| Scan {
            lengths: (a.lengths.0.min(b.lengths.0), a.lengths.1.max(b.lengths.1)),
            may_end_inside: a.may_end_inside || b.may_end_inside,
            may_run_out: a.may_run_out || b.may_run_out,
            undefined: a.undefined.or(b.undefined),
        });
        let none = Undefined::NONE;
        all.unwrap_or(Scan {
            lengths: (0, 0),
            may_end_inside: true,
            may_run_out: false,
            undefined: none,
        })
    }
}
