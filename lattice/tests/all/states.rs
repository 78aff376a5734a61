//! The lattices of one word, and the pair of known and assumed.

use proptest::prelude::*;
use tarski_lattice::{
    BinaryOp, BitSet, Boolean, Flags, Growing, Int, IntDomain, Lattice, PotentialValues, Shrinking,
    State,
};

use crate::combinators::check;

#[test]
fn words_are_lattices() {
    let words = || (any::<u64>(), 0..64).prop_map(|(word, cut)| word >> cut);
    check(any::<bool>().prop_map(Boolean::new), ());
    check(words().prop_map(BitSet::new), ());
    check(words().prop_map(Growing::new), ());
    check(words().prop_map(Shrinking::new), ());
}

#[test]
fn a_state_is_fixed_from_either_end() {
    let open = State::new(Growing::new(9), Growing::new(2));
    let (mut hopeful, mut wary) = (open, open);
    assert!(!open.is_fixed() && hopeful.fix_optimistically() && wary.fix_pessimistically());
    assert_eq!([hopeful, wary], [2, 9].map(|bound| State::fixed(Growing::new(bound))));
    assert_eq!(State::new(Growing::new(9), Growing::new(10)), wary);
    assert!(wary.is_valid() && !State::fixed(Boolean::FAILS).is_valid());
}

#[test]
fn a_clamp_moves_one_half() {
    let other = State::new(Growing::new(9), Growing::new(2));
    let mut state = State::optimistic(());
    assert!(state.clamp_assumed(&other) && !state.clamp_assumed(&other));
    assert_eq!(state.known().get(), u64::MAX);
    assert!(state.clamp_known(&other));
    assert_eq!(state, other);
    assert!(state.widen_assumed(&Growing::new(3)));
    assert_eq!(state.to_string(), "at most 9 / at most 9");
}

#[test]
fn proved_guarantees_stay_assumed() {
    let mut state = State::new(BitSet::new(0b1111), BitSet::new(0));
    assert!(state.add_known(0b0011) && state.remove_assumed(0b0110));
    assert_eq!(state.to_string(), "0b1100 / 0b100");
    assert!(state.remove_known(0b0001) && state.intersect_assumed(0b1000));
    assert_eq!(state.to_string(), "0b1101 / 0b101");
}

#[test]
fn an_operation_on_a_lone_undef_waits() {
    type Values = PotentialValues<Int>;
    let int = |value| Int::new(8, value);
    let next =
        |x: &Values| Values::binary(BinaryOp::Add, Flags::empty(), 8, x, &Values::constant(int(1)));
    let mut values = Values::undef();
    assert_eq!(next(&values).to_string(), "{undef}");
    assert!(values.resolve_undef(int(0)) && !values.resolve_undef(int(5)));
    assert_eq!(next(&values).to_string(), "{1, undef}");
    assert_eq!(values.as_constant(), Some(int(0)));
    assert_ne!(values, Values::constant(int(0)));
    assert!(values.join(&(1..=8).map(int).collect()));
    assert_eq!(values.to_string(), "any");
}

#[test]
fn a_state_that_is_read_keeps_assumed_within_known() {
    let read = |json| serde_json::from_str::<State<tarski_lattice::Growing>>(json).unwrap();
    assert_eq!(read(r#"{"known": 8, "assumed": 2}"#).to_string(), "at most 8 / at most 2");
    assert_eq!(read(r#"{"known": 2, "assumed": 8}"#).to_string(), "at most 2 / at most 2");
}
