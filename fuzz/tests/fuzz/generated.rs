//! A short seeded batch of generated programs.

use tarski_fuzz::{Tally, Trial, Violation};
use tarski_ir::ClaimKind;
use tarski_lattice::{BinaryOp, Flags, Flat, FlatIntDomain, Int};

#[test]
fn show_no_violation_and_test_every_kind_of_fact() {
    let mut tally = Tally::default();
    for seed in 0..300 {
        if let Err(violation) = Trial::from_seed(seed).check(&mut tally) {
            panic!("seed {seed}: {violation}");
        }
    }
    assert!(tally.refined * 2 > tally.runs, "{tally}");
    for kind in
        ClaimKind::ALL.iter().map(|kind| kind.name()).chain(["magnitude", "float-intervals"])
    {
        assert!(tally.facts.contains_key(kind), "no run tested {kind}\n{tally}");
    }
}

#[test]
fn follow_from_their_seed() {
    assert_eq!(Trial::from_seed(7).text, Trial::from_seed(7).text);
    assert_ne!(Trial::from_seed(7).text, Trial::from_seed(8).text);
}

/// Parity, with a rule for sums that is right or wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odd<const IS_RIGHT: bool>(bool);

impl<const IS_RIGHT: bool> FlatIntDomain for Odd<IS_RIGHT> {
    const NAME: &'static str = "parity";

    fn of(value: Int) -> Self {
        Self(value.unsigned() & 1 == 1)
    }

    fn binary(op: BinaryOp, _: Flags, a: Option<Self>, b: Option<Self>) -> Option<Self> {
        (op == BinaryOp::Add).then_some(Self(if IS_RIGHT { a?.0 != b?.0 } else { a?.0 || b?.0 }))
    }
}

fn check_parity<const IS_RIGHT: bool>(trial: &Trial, tally: &mut Tally) -> Result<(), Violation> {
    trial.check_with::<Flat<Odd<IS_RIGHT>>>(tally)
}

#[test]
fn pass_a_sound_domain() {
    let mut tally = Tally::default();
    (0..40).try_for_each(|seed| check_parity::<true>(&Trial::from_seed(seed), &mut tally)).unwrap();
    assert!(tally.facts.contains_key("parity"));
}

#[test]
fn refute_an_unsound_domain_and_shrink() {
    let mut trials = (0..2000).map(Trial::from_seed);
    let failing = trials.find(|trial| check_parity::<false>(trial, &mut Tally::default()).is_err());
    let failing = failing.expect("some program adds two odd numbers");
    let (small, violation) = failing.shrink(check_parity::<false>).unwrap();
    assert_eq!(violation.kind, "parity");
    assert!(
        small.text.contains("add") && small.text.len() * 2 < failing.text.len(),
        "{}",
        small.text
    );
}
