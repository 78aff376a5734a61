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

fn parities(path: &str) -> Result<tarski::Results, tarski::Error> {
    let mut module = tarski::load(path)?;
    module.prepare()?;
    let analysis = tarski::Analysis::standard().with_values::<Flat<Parity>>().only(["parity"]);
    Ok(tarski::analyze(&mut module, &analysis)?.results())
}

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("usage: parity MODULE")?;
    print!("{}", parities(&path).map_err(|error| error.to_string())?);
    Ok(())
}

#[test]
fn is_lawful_and_sound() {
    tarski::lattice::laws::check_domain::<Flat<Parity>>();
    tarski::lattice::laws::check_operations::<Flat<Parity>>(4);
}

#[test]
fn knows_an_odd_sum_and_no_mixed_one() {
    let results = parities("../examples/parity.ll").unwrap();
    assert!(results.at("odd:return").any(|fact| fact.text == "parity: Odd"));
    assert_eq!(results.at("either:return").count(), 0);
}
