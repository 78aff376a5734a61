//! A whole domain, as a user would write it.

use tarski_lattice::laws::{check_domain, check_operations};
use tarski_lattice::{BinaryOp, CastOp, Flags, Flat, FlatIntDomain, Int};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    Even,
    Odd,
}

impl FlatIntDomain for Parity {
    const NAME: &'static str = "parity";

    fn of(value: Int) -> Self {
        if value.unsigned() & 1 == 0 { Self::Even } else { Self::Odd }
    }

    fn binary(op: BinaryOp, _: Flags, a: Option<Self>, b: Option<Self>) -> Option<Self> {
        use {BinaryOp::*, Parity::*};
        match op {
            Add | Sub | Xor => Some(if a? == b? { Even } else { Odd }),
            Mul | And if a == Some(Even) || b == Some(Even) => Some(Even),
            Mul | And => a.and(b),
            _ => None,
        }
    }

    fn cast(_: CastOp, _: Flags, operand: Option<Self>) -> Option<Self> {
        operand
    }
}

#[test]
fn is_lawful_and_sound() {
    check_domain::<Flat<Parity>>();
    check_operations::<Flat<Parity>>(4);
}
