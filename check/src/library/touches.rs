//! The accesses that a call of a library function makes.

use tarski_ir::Value;

use super::formats::{self, Conversion, Count};
use super::{Length, Touch};
use crate::Cause;
use crate::demands::{Access, Effect, Gatherer, Mode};
use crate::state::{END, Origin, Scan};

const NO_LIMIT: (u64, u64) = (END, END);

fn sum(a: (u64, u64), b: (u64, u64)) -> (u64, u64) {
    ((a.0 + b.0).min(END), (a.1 + b.1).min(END))
}

impl Gatherer<'_> {
    fn argument(&self, index: u32) -> Value {
        self.scope.body.arguments(self.inst)[index as usize]
    }

    /// An access of a length that the arguments give.
    fn sized(&self, mode: Mode, pointer: u32, length: Length) -> Access {
        let (lengths, cause) = self.scope.lengths(self.state, self.inst, length);
        let count =
            if let Length::Operand(index) = length { Some(self.argument(index)) } else { None };
        Access { count, cause, ..Access::new(mode, self.argument(pointer), lengths) }
    }

    fn limit(&self, limit: Option<u32>) -> (u64, u64) {
        limit
            .map_or(NO_LIMIT, |it| self.scope.lengths(self.state, self.inst, Length::Operand(it)).0)
    }

    /// Reads a string, and gives its least and greatest length.
    fn scans(&mut self, pointer: Value, limit: (u64, u64)) -> (u64, u64) {
        let val = self.scope.address(self.state, pointer);
        let scan = val.as_pointer().map(|it| self.state.scan(self.scope.world, it, limit));
        let first = (limit.0.min(1), limit.1.min(1));
        self.demands.accesses.push(Access { scan, ..Access::new(Mode::Inspect, pointer, first) });
        scan.map_or((0, 0), |it: Scan| it.lengths)
    }

    /// Writes a string of these lengths, and its zero.
    fn writes_text(&mut self, pointer: Value, lengths: (u64, u64), cause: Cause) {
        let access = Access::new(Mode::Write, pointer, sum(lengths, (1, 1)));
        self.demands.accesses.push(Access { effect: Effect::Text(lengths), cause, ..access });
    }

    pub fn touch(&mut self, touch: Touch) {
        let write = |this: &Self, to, length, effect| Access {
            effect,
            ..this.sized(Mode::Write, to, length)
        };
        let access = match touch {
            Touch::Reads(from, length) => self.sized(Mode::Inspect, from, length),
            Touch::Sends(from, length) => {
                Access { effect: Effect::Send, ..self.sized(Mode::Read, from, length) }
            }
            Touch::Fills(to, length) => write(self, to, length, Effect::Fill),
            Touch::Copies { to, from, length } => {
                self.demands.accesses.push(self.sized(Mode::Read, from, Length::Operand(length)));
                write(self, to, Length::Operand(length), Effect::Copy(self.argument(from)))
            }
            Touch::Sets { to, byte, length } => write(
                self,
                to,
                Length::Operand(length),
                Effect::Set(byte.map(|it| self.argument(it))),
            ),
            Touch::Scans(from, limit) => {
                self.scans(self.argument(from), self.limit(limit));
                return;
            }
            Touch::Compares(from, limit) => {
                let (least, most) = self.limit(Some(limit));
                self.scans(self.argument(from), (least.min(1), most));
                return;
            }
            Touch::CopiesString { limit, appends } => {
                let (to, from) = (self.argument(0), self.argument(1));
                let added = self.scans(from, self.limit(limit));
                let kept = if appends { self.scans(to, NO_LIMIT) } else { (0, 0) };
                return self.writes_text(
                    to,
                    sum(kept, added),
                    self.scope.get(self.state, from).cause,
                );
            }
            Touch::PadsString => {
                let limit = self.limit(Some(2));
                let lengths = self.scans(self.argument(1), limit);
                write(
                    self,
                    0,
                    Length::Operand(2),
                    if lengths.1 < limit.0 { Effect::Text(lengths) } else { Effect::Fill },
                )
            }
            Touch::StoresEnd => {
                let size = u64::from(self.scope.program.index_width() / 8);
                let access = Access::new(Mode::Write, self.argument(1), (size, size));
                Access { effect: Effect::Expose(self.argument(0)), is_optional: true, ..access }
            }
            Touch::Prints { format, to } => return self.prints(format, to),
            Touch::Parses(format) => {
                self.demands.is_opaque |= self.parses(format).is_none();
                return;
            }
        };
        self.demands.accesses.push(access);
    }

    /// Reads a format, and gives its text if it is a constant.
    fn format(&mut self, index: u32) -> Option<Vec<u8>> {
        self.scans(self.argument(index), NO_LIMIT);
        let val = self.scope.get(self.state, self.argument(index));
        let (object, offset) = val.as_pointer()?.sole_object()?;
        let Origin::Global(id) = object.origin else { return None };
        let text =
            self.scope.world.text(id).filter(|_| self.scope.program.global(id).is_constant)?;
        let (start, end) = offset.unsigned_bounds();
        Some(text.get(usize::try_from(start).ok().filter(|_| start == end)?..)?.to_vec())
    }

    fn is_pointer(&self, value: Value) -> bool {
        self.scope.type_of(value).is_pointer()
    }

    fn prints(&mut self, format: u32, to: Option<(u32, Option<u32>)>) {
        let printed = self.printed(format);
        self.demands.is_opaque |= printed.is_none();
        let lengths = printed.unwrap_or((0, END));
        match to {
            Some((to, Some(size))) => {
                let room = self.limit(Some(size));
                let kept = (
                    lengths.0.min(room.0.saturating_sub(1)),
                    lengths.1.min(room.1.saturating_sub(1)),
                );
                let effect = if room.0 > 0 { Effect::Text(kept) } else { Effect::Fill };
                self.demands
                    .accesses
                    .push(Access { effect, ..self.sized(Mode::Write, to, Length::Operand(size)) });
            }
            Some((to, None)) => {
                let causes = self
                    .scope
                    .body
                    .arguments(self.inst)
                    .iter()
                    .map(|&it| self.scope.get(self.state, it).cause);
                self.writes_text(self.argument(to), lengths, causes.max().unwrap_or(Cause::Paths));
            }
            None => {}
        }
    }

    /// Reads the strings that a format prints, and gives the least and greatest length of the output.
    fn printed(&mut self, format: u32) -> Option<(u64, u64)> {
        let text = self.format(format)?;
        let (conversions, plain) = formats::parse(&text, false)?;
        let mut arguments =
            self.scope.body.arguments(self.inst)[format as usize + 1..].iter().copied();
        let mut total = (plain, plain);
        // `%c` may print a zero, which ends the string.
        let has_byte = conversions.iter().any(|it| it.letter == b'c');
        for conversion in conversions {
            let mut bounds = |count| match count {
                Count::None => Some(None),
                Count::Fixed(count) => Some(Some((count, count))),
                // A negative one stands for none, or for its magnitude.
                Count::Star => Some(Some(
                    match self.scope.get(self.state, arguments.next()?).as_int()?.signed_bounds() {
                        (low @ 0.., high) => {
                            (low.min(END.into()) as u64, high.min(END.into()) as u64)
                        }
                        _ => (0, END),
                    },
                )),
            };
            let (width, precision) =
                (bounds(conversion.width)?.unwrap_or((0, 0)), bounds(conversion.precision)?);
            let own = self.converted(conversion, arguments.next()?, precision)?;
            total = sum(total, (own.0.max(width.0), own.1.max(width.1)));
        }
        Some((if has_byte { 0 } else { total.0 }, total.1))
    }

    fn converted(
        &mut self,
        how: Conversion,
        value: Value,
        precision: Option<(u64, u64)>,
    ) -> Option<(u64, u64)> {
        let digits = precision.map_or(6, |it| it.1);
        let radix = match how.letter {
            b's' if how.modifier.is_empty() && self.is_pointer(value) => {
                return Some(self.scans(value, precision.unwrap_or(NO_LIMIT)));
            }
            b'c' => return Some((1, if how.modifier.is_empty() { 1 } else { 16 })),
            b'p' => {
                // The pointer can be read back, so it must escape.
                self.demands.is_opaque = true;
                return Some((1, 20));
            }
            b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => return Some(sum((1, 40), (0, digits))),
            b'f' | b'F' => {
                return Some(sum((1, if how.modifier == b"L" { 6700 } else { 420 }), (0, digits)));
            }
            b'd' | b'i' | b'u' => 10,
            b'x' | b'X' => 16,
            b'o' => 8,
            _ => return None,
        };
        let val = self.scope.get(self.state, value);
        let members = val.as_int()?;
        let count = |magnitude: u128| u64::from(magnitude.max(1).ilog(radix)) + 1;
        let signed = |it: i128| count(it.unsigned_abs()) + u64::from(it < 0);
        let most = match (how.letter, members.signed_bounds()) {
            (b'd' | b'i', (low, high)) => signed(low).max(signed(high)),
            _ => count(members.unsigned_bounds().1),
        };
        let (low, high) = members.unsigned_bounds();
        let is_plain = precision.is_none() && !how.modifier.starts_with(b"h");
        let least = if low == high && is_plain { most } else { u64::from(is_plain) };
        let extra = if how.has_flags { most / 3 + 2 } else { 0 } + u64::from(!is_plain);
        Some((least, (most.max(precision.map_or(0, |it| it.1)) + extra).min(END)))
    }

    fn parses(&mut self, format: u32) -> Option<()> {
        let text = self.format(format)?;
        let mut arguments =
            self.scope.body.arguments(self.inst)[format as usize + 1..].iter().copied();
        let word = u64::from(self.scope.program.index_width() / 8);
        for how in formats::parse(&text, true)?.0.into_iter().filter(|it| it.width != Count::Star) {
            let pointer = arguments.next().filter(|&it| self.is_pointer(it))?;
            self.demands.conversions += u64::from(how.letter != b'n');
            let width = if let Count::Fixed(width) = how.width { Some(width) } else { None };
            let is_integer = b"diuxXon".contains(&how.letter);
            let size = match (how.letter, how.modifier) {
                (b's' | b'[', b"") => {
                    let (lengths, callee) = ((0, width.unwrap_or(END)), self.demands.callee);
                    self.writes_text(pointer, lengths, callee.map_or(Cause::Paths, Cause::Outside));
                    continue;
                }
                (b'c', b"") => width.unwrap_or(1),
                (b'p', b"") => word,
                (b'e' | b'f' | b'g', b"") => 4,
                (b'e' | b'f' | b'g', b"l") => 8,
                (_, b"hh") if is_integer => 1,
                (_, b"h") if is_integer => 2,
                (_, b"") if is_integer => 4,
                (_, b"l" | b"z" | b"t") if is_integer => word,
                (_, b"ll" | b"j") if is_integer => 8,
                _ => return None,
            };
            self.demands.accesses.push(Access {
                effect: Effect::Fill,
                ..Access::new(Mode::Write, pointer, (size, size))
            });
        }
        Some(())
    }
}
