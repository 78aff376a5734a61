//! A small domain of integers, for trials that run a product.

use std::fmt;

use tarski_lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Lattice, Predicate, WrappedRange};

/// The unsigned integers that fit in so many `bits`, or none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Magnitude {
    width: u32,
    bits: Option<u32>,
}

fn bits_of(value: Int) -> u32 {
    u128::BITS - value.unsigned().leading_zeros()
}

impl Magnitude {
    fn new(width: u32, bits: Option<u32>) -> Self {
        Self { width, bits: bits.map(|bits| bits.min(width)) }
    }
}

impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bits {
            Some(bits) => write!(f, "below 2^{bits}"),
            None => f.write_str("nothing"),
        }
    }
}

impl Lattice for Magnitude {
    fn join(&mut self, other: &Self) -> bool {
        let grows = other.bits > self.bits;
        self.bits = self.bits.max(other.bits);
        grows
    }
}

impl IntDomain for Magnitude {
    const NAME: &'static str = "magnitude";

    fn empty(width: u32) -> Self {
        Self::new(width, None)
    }

    fn full(width: u32) -> Self {
        Self::new(width, Some(width))
    }

    fn constant(value: Int) -> Self {
        Self::new(value.width(), Some(bits_of(value)))
    }

    fn contains(&self, value: Int) -> bool {
        Some(bits_of(value)) <= self.bits
    }

    fn to_range(&self) -> Option<WrappedRange> {
        let bits = self.bits.filter(|&bits| bits < self.width)?;
        let int = |value| Int::new(self.width, value);
        Some(WrappedRange { first: int(0), last: int((1 << bits) - 1) })
    }

    fn binary(op: BinaryOp, _: Flags, width: u32, left: &Self, right: &Self) -> Self {
        let bits = left.bits.zip(right.bits).map(|(left, right)| match op {
            BinaryOp::Add => left.max(right) + 1,
            BinaryOp::Mul => left + right,
            BinaryOp::And | BinaryOp::URem => left.min(right),
            BinaryOp::Or | BinaryOp::Xor => left.max(right),
            BinaryOp::LShr | BinaryOp::UDiv => left,
            _ => width,
        });
        Self::new(width, bits)
    }

    fn cast(op: CastOp, _: Flags, from: u32, to: u32, operand: &Self) -> Self {
        let may_be_negative = operand.bits == Some(from);
        if op == CastOp::SExt && may_be_negative {
            Self::full(to)
        } else {
            Self::new(to, operand.bits)
        }
    }

    fn refine(&self, predicate: Predicate, _: u32, other: &Self) -> Self {
        match predicate {
            Predicate::Eq | Predicate::Ult | Predicate::Ule => {
                Self { bits: self.bits.min(other.bits), ..*self }
            }
            _ => *self,
        }
    }
}
