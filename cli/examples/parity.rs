//! Which integers are even, and which odd. See `docs/tutorials/parity.md`.
use tarski::lattice::{BinaryOp, BinaryOp::*, Flags, Flat, FlatIntDomain, Int};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Parity {
    Even,
    Odd,
}

impl FlatIntDomain for Parity {
    const NAME: &'static str = "parity";
    fn of(value: Int) -> Self {
        if value.unsigned() & 1 == 0 { Self::Even } else { Self::Odd }
    }
    fn binary(op: BinaryOp, _: Flags, a: Option<Self>, b: Option<Self>) -> Option<Self> {
        match op {
            Add | Sub | Xor => Some(if a? == b? { Self::Even } else { Self::Odd }),
            Mul | And if [a, b].contains(&Some(Self::Even)) => Some(Self::Even),
            Mul | And => a.and(b),
            _ => None,
        }
    }
}

fn main() -> std::process::ExitCode {
    tarski::main(tarski::Analysis::standard().with_values::<Flat<Parity>>())
}

#[test]
fn is_lawful_and_sound() {
    tarski::lattice::laws::check_domain::<Flat<Parity>>();
    tarski::lattice::laws::check_operations::<Flat<Parity>>(4);
}

#[test]
fn knows_an_odd_sum_and_no_mixed_one() {
    let mut module = tarski::load("../examples/parity.ll").unwrap();
    module.prepare().unwrap();
    let analysis = tarski::Analysis::standard().with_values::<Flat<Parity>>().only(["parity"]);
    let results = tarski::analyze(&mut module, &analysis).unwrap().results();
    assert!(results.at("odd:return").any(|fact| fact.text == "parity: Odd"));
    assert_eq!(results.at("either:return").count(), 0);
}
