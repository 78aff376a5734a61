//! Operations on sets of integers.

use super::wide::product::storage;
use super::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers, Predicate, UnaryOp, WrappedRange};
use crate::{Bounded, Lattice, PotentialValues};

impl<const MAX: usize> PotentialValues<Int, MAX> {
    fn integers(&self, width: u32) -> Integers {
        self.values().map_or(Integers::full(width), |members| {
            storage::of_values(width, &mut members.iter().map(|member| member.unsigned()).collect())
        })
    }

    fn of_integers(integers: &Integers, undef: bool) -> Self {
        let mut set = integers.members(MAX).map_or(Self::top(()), Self::from_iter);
        if undef {
            set.join(&Self::undef());
        }
        set
    }
}

/// An operation works on the members and keeps the undef flag, so on a lone undef it waits.
impl<const MAX: usize> IntDomain for PotentialValues<Int, MAX> {
    const NAME: &'static str = "potential-values";

    fn empty(_: u32) -> Self {
        Self::bottom(())
    }
    fn full(_: u32) -> Self {
        Self::top(())
    }
    fn constant(value: Int) -> Self {
        Self::from_iter([value])
    }
    fn contains(&self, value: Int) -> bool {
        self.values().is_none_or(|members| members.contains(&value))
    }
    fn as_constant(&self) -> Option<Int> {
        if let Some(&[only]) = self.values() { Some(only) } else { None }
    }
    fn from_range(range: WrappedRange) -> Self {
        Self::of_integers(&Integers::from_range(range), false)
    }
    fn to_range(&self) -> Option<WrappedRange> {
        self.integers(self.values()?.first()?.width()).to_range()
    }
    fn members(&self, limit: usize) -> Option<Vec<Int>> {
        self.values().filter(|members| members.len() <= limit).map(<[Int]>::to_vec)
    }
    fn trailing_zeros(&self) -> u32 {
        let zeros = |member: &Int| member.unsigned().trailing_zeros().min(member.width());
        self.values().and_then(|members| members.iter().map(zeros).min()).unwrap_or(0)
    }

    fn binary(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        let results =
            Integers::binary(op, flags, width, &left.integers(width), &right.integers(width));
        Self::of_integers(&results, left.has_undef() || right.has_undef())
    }
    fn unary(op: UnaryOp, flags: Flags, width: u32, operand: &Self) -> Self {
        let results = Integers::unary(op, flags, width, &operand.integers(width));
        Self::of_integers(&results, operand.has_undef())
    }
    fn cast(op: CastOp, flags: Flags, from: u32, to: u32, operand: &Self) -> Self {
        let results = Integers::cast(op, flags, from, to, &operand.integers(from));
        Self::of_integers(&results, operand.has_undef())
    }
    fn compare(test: Predicate, flags: Flags, width: u32, a: &Self, b: &Self) -> Option<bool> {
        Integers::compare(test, flags, width, &a.integers(width), &b.integers(width))
    }
    fn overflows(op: BinaryOp, flags: Flags, width: u32, a: &Self, b: &Self) -> Option<bool> {
        Integers::overflows(op, flags, width, &a.integers(width), &b.integers(width))
    }

    fn refine(&self, predicate: Predicate, width: u32, other: &Self) -> Self {
        // An undef on either side may be any value that makes the comparison hold.
        let candidates = |set: &Self| {
            if set.has_undef() { Integers::full(width) } else { set.integers(width) }
        };
        if predicate == Predicate::Eq {
            let is_free =
                (self.is_top() || other.is_top()) && self.has_undef() && other.has_undef();
            return if is_free { Self::top(()) } else { self.refined_by(other) };
        }
        let kept = candidates(self).refine(predicate, width, &candidates(other));
        Self::of_integers(&kept, self.has_undef()).intersect(self)
    }
    fn intersect(&self, other: &Self) -> Self {
        crate::met(self, other)
    }
    fn limit(&mut self, max_values: usize) {
        PotentialValues::limit(self, max_values);
    }
}
