//! Interval arithmetic, done for each pair of pieces so that both signs are known.

use super::word::{divide, mask, smear};
use super::{Cover, Span, Spans, Word, concrete};
use crate::{BinaryOp, CastOp, Flags, Predicate, UnaryOp};

impl Spans {
    pub fn binary(op: BinaryOp, flags: Flags, left: &Self, right: &Self) -> Self {
        let mut cover = Cover::new(left.width);
        for a in left.pieces() {
            right.pieces().for_each(|b| cover.binary(op, flags, a, b));
        }
        cover.finish(left.has_hole() || right.has_hole())
    }

    pub fn unary(&self, op: UnaryOp, flags: Flags) -> Self {
        let mut cover = Cover::new(self.width);
        self.pieces().for_each(|piece| cover.unary(op, flags, piece));
        cover.finish(self.has_hole())
    }

    pub fn cast(&self, op: CastOp, flags: Flags, to: u32) -> Self {
        let mut cover = Cover::new(to);
        let all = mask(self.width);
        for piece in self.pieces() {
            let negative = piece.lo > all >> 1;
            match op {
                CastOp::ZExt if negative && flags.contains(Flags::NNEG) => {}
                CastOp::SExt if negative => {
                    let extension = cover.mask & !all;
                    cover.add(Span { lo: piece.lo | extension, hi: piece.hi | extension });
                }
                CastOp::ZExt | CastOp::SExt => cover.add(piece),
                CastOp::Trunc => {
                    let mut kept = piece;
                    if flags.contains(Flags::NUW) {
                        kept = kept.meet(Span { lo: 0, hi: cover.mask });
                    }
                    if flags.contains(Flags::NSW) {
                        let lo = if negative { all - (cover.sign - 1) } else { 0 };
                        kept = kept.meet(Span { lo, hi: lo + (cover.sign - 1) });
                    }
                    if !kept.is_empty() {
                        cover.add_run(kept.lo, Some(kept.hi - kept.lo));
                    }
                }
            }
        }
        cover.finish(self.has_hole())
    }

    pub fn compare(predicate: Predicate, flags: Flags, left: &Self, right: &Self) -> Option<bool> {
        let mut seen = [false; 2];
        for a in left.pieces() {
            for b in right.pieces() {
                let corners = [(a.lo, b.hi), (a.hi, b.lo)];
                for (x, y) in corners {
                    if let Some(outcome) = concrete::compare(predicate, flags, left.width, x, y) {
                        seen[usize::from(outcome)] = true;
                    }
                }
                if matches!(predicate, Predicate::Eq | Predicate::Ne) && a.overlaps(b) {
                    seen[usize::from(predicate == Predicate::Eq)] = true;
                }
                if seen == [true; 2] {
                    return None;
                }
            }
        }
        (seen[0] != seen[1]).then_some(seen[1])
    }

    /// Whether some members wrap, divide by zero or shift too far: if any do, ends of pieces do.
    pub fn may_fail(op: BinaryOp, flags: Flags, left: &Self, right: &Self) -> bool {
        let ends = |spans: &Self| spans.pieces().flat_map(|piece| [piece.lo, piece.hi]);
        ends(left)
            .any(|x| ends(right).any(|y| concrete::binary(op, flags, left.width, x, y).is_none()))
    }
}

impl Cover {
    fn is_negative(&self, piece: Span) -> bool {
        piece.lo >= self.sign
    }

    fn negate(&self, value: Word) -> Word {
        value.wrapping_neg() & self.mask
    }

    fn complement(&self, piece: Span) -> Span {
        Span { lo: piece.hi ^ self.mask, hi: piece.lo ^ self.mask }
    }

    fn magnitude(&self, piece: Span) -> Span {
        if self.is_negative(piece) {
            Span { lo: self.negate(piece.hi), hi: self.negate(piece.lo) }
        } else {
            piece
        }
    }

    /// The greatest magnitude of a sign.
    fn limit(&self, negative: bool) -> Word {
        self.sign - Word::from(!negative)
    }

    /// Adds the values of one sign whose magnitudes are given, as far as they fit.
    fn add_signed(&mut self, negative: bool, magnitude: Span) {
        let fitting = magnitude.meet(Span { lo: 0, hi: self.limit(negative) });
        if negative && !fitting.is_empty() {
            self.add_wrapped(self.negate(fitting.hi), self.negate(fitting.lo));
        } else {
            self.add(fitting);
        }
    }

    /// Adds `first` and the `length` values after it. No length stands for one beyond the word.
    fn add_run(&mut self, first: Word, length: Option<Word>) {
        match length.filter(|&length| length < self.mask) {
            Some(length) => {
                self.add_wrapped(first & self.mask, first.wrapping_add(length) & self.mask);
            }
            None => self.add(Span { lo: 0, hi: self.mask }),
        }
    }

    #[inline]
    fn binary(&mut self, op: BinaryOp, flags: Flags, a: Span, b: Span) {
        use BinaryOp::*;
        let (a_negative, b_negative) = (self.is_negative(a), self.is_negative(b));
        let exact = flags.contains(Flags::EXACT);
        match op {
            Add | Sub | UAddSat | SAddSat | USubSat | SSubSat => self.sum(op, flags, a, b),
            Mul if flags.contains(Flags::NUW) && b_negative => self.add_times_zero_or_one(b, a),
            Mul => self.product(flags, a, b_negative, self.magnitude(b)),
            UDiv => self.add(quotients(a, b, exact)),
            URem => self.add(remainders(a, b)),
            SDiv => {
                let (dividend, mut divisor) = (self.magnitude(a), self.magnitude(b));
                if dividend.lo == self.sign && b_negative {
                    divisor.lo = divisor.lo.max(2);
                }
                self.add_signed(a_negative != b_negative, quotients(dividend, divisor, exact));
            }
            SRem => self.add_signed(a_negative, remainders(self.magnitude(a), self.magnitude(b))),
            Shl | LShr | AShr | UShlSat | SShlSat => {
                if b.lo < self.width.into() {
                    let most = b.hi.min((self.width - 1).into());
                    self.shift(op, flags, a, b.lo as u32, most as u32);
                }
            }
            And => self.add(self.and(a, b)),
            Or if flags.contains(Flags::DISJOINT) => {
                let sums = Span { lo: a.lo.saturating_add(b.lo), hi: a.hi.saturating_add(b.hi) };
                self.add(or(a, b).meet(sums));
            }
            Or => self.add(or(a, b)),
            Xor => {
                let (only_a, only_b) =
                    (self.and(a, self.complement(b)), self.and(self.complement(a), b));
                let hi = or(Span { lo: 0, ..only_a }, Span { lo: 0, ..only_b }).hi;
                self.add(Span { lo: only_a.lo | only_b.lo, hi });
            }
            SMin if a_negative != b_negative => self.add(a.max(b)),
            SMax if a_negative != b_negative => self.add(a.min(b)),
            UMin | SMin => self.add(Span { lo: a.lo.min(b.lo), hi: a.hi.min(b.hi) }),
            UMax | SMax => self.add(Span { lo: a.lo.max(b.lo), hi: a.hi.max(b.hi) }),
        }
    }

    fn and(&self, a: Span, b: Span) -> Span {
        self.complement(or(self.complement(a), self.complement(b)))
    }

    /// The signs of the operands and of the result decide both kinds of wrapping.
    #[inline]
    fn sum(&mut self, op: BinaryOp, flags: Flags, a: Span, b: Span) {
        use BinaryOp::*;
        let subtracts = matches!(op, Sub | USubSat | SSubSat);
        // a - b is a + !b + 1, and borrows when that does not carry.
        let b = if subtracts { self.complement(b) } else { b };
        let (a_negative, b_negative) = (self.is_negative(a), self.is_negative(b));
        let add = |x: Word, y: Word| x.wrapping_add(y).wrapping_add(subtracts.into()) & self.mask;
        let (first, last) = (add(a.lo, b.lo), add(a.hi, b.hi));
        let parts = if (first ^ last) < self.sign {
            [Span { lo: first, hi: last }, Span::EMPTY]
        } else {
            [
                Span { lo: first, hi: first | (self.sign - 1) },
                Span { lo: last & self.sign, hi: last },
            ]
        };
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            let negative = self.is_negative(part);
            let carries = if a_negative == b_negative { a_negative } else { !negative };
            let unsigned_wrap = carries != subtracts;
            let signed_wrap = a_negative == b_negative && negative != a_negative;
            match op {
                Add | Sub if unsigned_wrap && flags.contains(Flags::NUW) => {}
                Add | Sub if signed_wrap && flags.contains(Flags::NSW) => {}
                UAddSat if unsigned_wrap => self.add(Span::point(self.mask)),
                USubSat if unsigned_wrap => self.add(Span::point(0)),
                SAddSat | SSubSat if signed_wrap => self.add(Span::point(self.limit(a_negative))),
                _ => self.add(part),
            }
        }
    }

    /// Any greater factor makes a value with its top bit set wrap.
    fn add_times_zero_or_one(&mut self, negative: Span, factor: Span) {
        if factor.contains(0) {
            self.add(Span::point(0));
        }
        if factor.contains(1) {
            self.add(negative);
        }
    }

    #[inline(never)]
    fn product(&mut self, flags: Flags, a: Span, factor_negative: bool, factor: Span) {
        let negative = self.is_negative(a) != factor_negative;
        let size = self.magnitude(a);
        if flags.contains(Flags::NUW) && self.is_negative(a) {
            self.add_times_zero_or_one(a, factor);
        } else if flags.contains(Flags::NSW) {
            self.add_signed(negative, products(size, factor));
        } else if flags.contains(Flags::NUW) {
            self.add(products(size, factor).meet(Span { lo: 0, hi: self.mask }));
        } else {
            let length = (size.hi - size.lo)
                .checked_mul(factor.hi)
                .and_then(|part| part.checked_add(size.lo.checked_mul(factor.hi - factor.lo)?));
            let first = if negative {
                size.hi.wrapping_mul(factor.hi).wrapping_neg()
            } else {
                size.lo.wrapping_mul(factor.lo)
            };
            self.add_run(first, length);
        }
    }

    #[inline(never)]
    fn shift(&mut self, op: BinaryOp, flags: Flags, a: Span, least: u32, most: u32) {
        let factor = Span { lo: 1 << least, hi: 1 << most };
        let negative = self.is_negative(a);
        let saturated = |size: Span, limit: Word| {
            let Span { lo, hi } = products(size, factor);
            Span { lo: lo.min(limit), hi: hi.min(limit) }
        };
        let right = |a: Span| Span { lo: a.lo >> most, hi: a.hi >> least };
        match op {
            BinaryOp::Shl => self.product(flags, a, false, factor),
            BinaryOp::UShlSat => self.add(saturated(a, self.mask)),
            BinaryOp::SShlSat => {
                self.add_signed(negative, saturated(self.magnitude(a), self.limit(negative)));
            }
            BinaryOp::AShr if negative => self.add(self.complement(right(self.complement(a)))),
            _ => {
                let rounds_up = flags.contains(Flags::EXACT) && a.lo & (factor.hi - 1) != 0;
                self.add(Span::new(right(a).lo + Word::from(rounds_up), right(a).hi));
            }
        }
    }

    #[inline(never)]
    fn unary(&mut self, op: UnaryOp, flags: Flags, piece: Span) {
        use UnaryOp::*;
        let edge_is_poison = flags.contains(Flags::EDGE_IS_POISON);
        let width = self.width;
        let counts = |lo: u32, hi: u32| Span { lo: lo.into(), hi: hi.into() };
        if piece.lo == 0 && op != Abs {
            match op {
                Ctlz | Cttz if edge_is_poison => {}
                Ctlz | Cttz => self.add(counts(width, width)),
                _ => self.add(Span::point(0)),
            }
            if piece.hi > 0 {
                self.unary(op, flags, Span { lo: 1, ..piece });
            }
            return;
        }
        let Span { lo, hi } = piece;
        let varying = smear(lo ^ hi);
        self.add(match op {
            Abs => self.magnitude(piece).meet(Span { lo: 0, hi: self.limit(!edge_is_poison) }),
            Ctlz => counts(width - 1 - hi.ilog2(), width - 1 - lo.ilog2()),
            Cttz if lo == hi => counts(lo.trailing_zeros(), lo.trailing_zeros()),
            Cttz => counts(0, lo.trailing_zeros().max(varying.ilog2())),
            Ctpop => counts(
                (lo & !varying).count_ones() + u32::from(lo & varying != 0),
                (hi | varying).count_ones() - u32::from(!hi & varying != 0),
            ),
            Bswap | BitReverse => Span { lo: 1, hi: self.mask },
        });
    }
}

fn products(a: Span, b: Span) -> Span {
    Span { lo: a.lo.saturating_mul(b.lo), hi: a.hi.saturating_mul(b.hi) }
}

fn quotients(a: Span, b: Span, exact: bool) -> Span {
    let b = Span::new(b.lo.max(1), b.hi);
    if b.is_empty() {
        return b;
    }
    let (least, rest) = divide(a.lo, b.hi);
    Span::new(least + Word::from(exact && rest != 0), divide(a.hi, b.lo).0)
}

fn remainders(a: Span, b: Span) -> Span {
    if b.hi == 0 {
        return Span::EMPTY;
    }
    let ((least, lo), (most, hi)) = (divide(a.lo, b.hi), divide(a.hi, b.lo.max(1)));
    if least == most { Span { lo, hi } } else { Span { lo: 0, hi: a.hi.min(b.hi - 1) } }
}

/// The exact bounds of `x | y`.
fn or(a: Span, b: Span) -> Span {
    let (free_a, free_b) = (smear(a.lo ^ a.hi), smear(b.lo ^ b.hi));
    // Setting a bit that the other side sets anyway costs nothing, and clears all below it.
    let (raise_a, raise_b) = (smear(!a.lo & b.lo & free_a), smear(a.lo & !b.lo & free_b));
    let lo = if raise_a > raise_b { (a.lo & !raise_a) | b.lo } else { a.lo | (b.lo & !raise_b) };
    // Giving up a bit that both sides set costs nothing, and sets all below it.
    Span { lo, hi: a.hi | b.hi | smear(a.hi & b.hi & (free_a | free_b)) }
}
