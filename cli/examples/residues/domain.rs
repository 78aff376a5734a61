//! Sets of remainders on division by 16.

use std::fmt;

use tarski::lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Lattice, Predicate};

/// Bit `r` is set if a member may leave the remainder `r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Residues(u16);

impl Residues {
    fn of(members: impl IntoIterator<Item = Int>) -> Self {
        Self(members.into_iter().fold(0, |bits, member| bits | 1 << (member.unsigned() % 16)))
    }

    /// The least member with each remainder.
    fn samples(self, width: u32) -> impl Iterator<Item = Int> {
        (0..16).filter(move |bit| self.0 >> bit & 1 == 1).map(move |bit| Int::new(width, bit))
    }
}

impl Lattice for Residues {
    fn join(&mut self, other: &Self) -> bool {
        let old = self.0;
        self.0 |= other.0;
        self.0 != old
    }
}

impl IntDomain for Residues {
    const NAME: &'static str = "residues";

    fn empty(_: u32) -> Self {
        Self(0)
    }

    fn full(width: u32) -> Self {
        Self::of(Self(u16::MAX).samples(width))
    }

    fn constant(value: Int) -> Self {
        Self::of([value])
    }

    fn contains(&self, value: Int) -> bool {
        Self::constant(value).leq(self)
    }

    fn intersect(&self, other: &Self) -> Self {
        Self(self.0 & other.0)
    }

    /// In these operations the low bits of the result depend only on those of the operands.
    fn binary(op: BinaryOp, _: Flags, width: u32, left: &Self, right: &Self) -> Self {
        use BinaryOp::{Add, And, Mul, Or, Sub, Xor};
        if !matches!(op, Add | Sub | Mul | And | Or | Xor) {
            return Self::full(width);
        }
        let pairs = left.samples(width).flat_map(|a| right.samples(width).map(move |b| (a, b)));
        Self::of(pairs.filter_map(|(a, b)| op.evaluate(Flags::empty(), a, b)))
    }

    fn cast(op: CastOp, _: Flags, from: u32, to: u32, operand: &Self) -> Self {
        Self::of(operand.samples(from).filter_map(|it| op.evaluate(Flags::empty(), to, it)))
    }

    fn compare(predicate: Predicate, _: Flags, _: u32, left: &Self, right: &Self) -> Option<bool> {
        let is_equality = matches!(predicate, Predicate::Eq | Predicate::Ne);
        (is_equality && left.0 & right.0 == 0).then_some(predicate == Predicate::Ne)
    }
}

impl fmt::Display for Residues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remainders: Vec<_> = self.samples(8).map(|it| it.to_string()).collect();
        write!(f, "{{{}}} mod 16", remainders.join(", "))
    }
}
