//! What the reduced product must be able to tell.

use tarski_lattice::BinaryOp::*;
use tarski_lattice::Predicate::*;
use tarski_lattice::{
    BinaryOp, CastOp, Congruence, Flags, Int, IntDomain, Integers, Lattice, Meet, Predicate,
    WrappedRange,
};

fn int(value: i128) -> Int {
    Int::from_signed(32, value)
}

fn range(first: i128, last: i128) -> Integers {
    Integers::from_range(WrappedRange { first: int(first), last: int(last) })
}

fn set(values: impl IntoIterator<Item = i128>) -> Integers {
    let mut set = Integers::empty(32);
    for value in values {
        set.join(&range(value, value));
    }
    set
}

fn apply(left: &Integers, op: BinaryOp, right: i128) -> Integers {
    Integers::binary(op, Flags::empty(), 32, left, &set([right]))
}

fn given(left: &Integers, predicate: Predicate, right: i128) -> Integers {
    left.refine(predicate, 32, &set([right]))
}

#[test]
fn the_parts_tighten_each_other() {
    let any = Integers::full(32);
    let twelves = apply(&range(0, 99), Mul, 12);
    for (value, expected) in [
        (given(&any, Ne, 0), "not 0"),
        (given(&any, Ne, 4), "not 4"),
        (given(&given(&any, Ne, 4), Ne, 5), "not 4..=5"),
        (apply(&given(&any, Ne, 4), Sub, 4), "not 0"),
        (given(&range(0, 9), Ne, 4), "0..=9, not 4"),
        (given(&range(-9, 9), Ne, 0), "-9..=9, not 0"),
        (apply(&any, Shl, 2), "0 mod 4"),
        (apply(&any, And, 0x90), "{0, 16, 128, 144}"),
        (apply(&any, And, 0xf0f), "0..=3855, bits 0xf0 clear"),
        (given(&apply(&any, Shl, 3), Ult, 20), "{0, 8, 16}"),
        (given(&apply(&twelves, Add, 5), Ugt, 100), "101..=1193, 5 mod 12"),
        (apply(&twelves, URem, 3), "0"),
        (apply(&twelves, SDiv, 4), "0..=297, 0 mod 3"),
        (twelves.intersect(&apply(&range(0, 999), Mul, 35)), "{0, 420, 840}"),
        (apply(&any, SRem, 10), "-9..=9"),
        (apply(&any, UDiv, 0), "none"),
        (Integers::cast(CastOp::ZExt, Flags::empty(), 1, 32, &Integers::full(1)), "{0, 1}"),
    ] {
        assert_eq!(value.to_string(), expected);
    }
    assert_eq!(Integers::compare(Eq, Flags::empty(), 32, &twelves, &set([16, 20])), Some(false));
    assert_eq!(Integers::overflows(Add, Flags::NSW, 32, &twelves, &twelves), Some(false));
    assert_eq!((twelves.congruence(), twelves.trailing_zeros()), (Some((12, 0)), 2));
    assert_eq!(apply(&any, Shl, 2).congruence(), None);
}

#[test]
fn a_limit_keeps_what_a_description_can() {
    let mut values = set([-7, 3, 13]);
    assert_eq!(values.signed_bounds(), (-7, 13));
    assert_eq!(values.unsigned_bounds(), (3, (1 << 32) - 7));
    values = set([3, 13, 43]);
    values.limit(3);
    assert_eq!(values.potential_values(), Some([3, 13, 43].map(int).to_vec()));
    values.limit(2);
    assert_eq!(values.potential_values(), None);
    assert_eq!(values.to_string(), "3..=43, 3 mod 10, bits 0x10 clear");
    assert_eq!(set(0..64).potential_values().map(|members| members.len()), Some(64));
    assert_eq!(set(0..65), range(0, 64));
}

fn every_range(width: u32) -> impl Iterator<Item = WrappedRange> {
    let all = move || (0..1 << width).map(move |bits| Int::new(width, bits));
    all().flat_map(move |first| all().map(move |last| WrappedRange { first, last }))
}

fn members(range: WrappedRange) -> impl Iterator<Item = Int> + Clone {
    (0..16).map(|bits| Int::new(4, bits)).filter(move |&value| range.contains(value))
}

#[test]
fn a_wrapped_range_survives_a_round_trip() {
    for range in every_range(4) {
        let expected = (members(range).count() < 16).then_some(range);
        assert_eq!(Integers::from_range(range).to_range(), expected);
    }
}

/// For these a wrapped range can be exact, so anything larger would be a loss against one.
#[test]
fn sums_and_joins_give_the_smallest_wrapped_range() {
    let size = |integers: &Integers| integers.to_range().map_or(16, |range| members(range).count());
    let described = |range| {
        let mut integers = Integers::from_range(range);
        integers.limit(1);
        integers
    };
    for (a, b) in every_range(4).flat_map(|a| every_range(4).map(move |b| (a, b))) {
        let (left, right) = (described(a), described(b));
        let expected = (size(&left) + size(&right) - 1).min(16);
        for op in [Add, Sub] {
            let result = Integers::binary(op, Flags::empty(), 4, &left, &right);
            assert_eq!(size(&result), expected, "{a} {op:?} {b}");
        }
        let (mut joined, mut exact) = (left, Integers::empty(4));
        joined.join(&right);
        for member in members(a).chain(members(b)) {
            exact.join(&Integers::constant(member));
        }
        assert_eq!(size(&joined), size(&exact), "{a} joined with {b}");
    }
}

/// The values at the head of a loop, and how often they were widened.
fn widened(
    start: i128,
    thresholds: &[Int],
    body: impl Fn(&Integers) -> Integers,
) -> (String, usize) {
    let mut head = set([start]);
    let steps = (0..100).take_while(|_| head.widen_towards(&body(&head), 32, thresholds)).count();
    (head.to_string(), steps)
}

#[test]
fn widening_finds_the_bound_of_a_loop_in_a_few_steps() {
    let up = |step| move |i: &Integers| apply(&given(i, Slt, 100), Add, step);
    assert_eq!(widened(0, &[int(100)], up(1)), ("0..=100".into(), 2));
    assert_eq!(widened(0, &[int(100)], up(4)), ("0..=100, 0 mod 4".into(), 2));
    assert_eq!(widened(1, &[int(100)], up(3)), ("1..=100, 1 mod 3".into(), 2));
    assert_eq!(widened(0, &[], up(1)), ("0..=2147483647".into(), 1));
    assert_eq!(widened(9, &[int(0)], |i| apply(&given(i, Sge, 0), Sub, 1)), ("-1..=9".into(), 3));
    assert_eq!(widened(0, &[], |i| apply(i, Add, 1)), ("any".into(), 3));
    assert_eq!(widened(1 << 30, &[], |i| apply(i, LShr, 1)), ("0..=1073741824".into(), 6));
}

#[test]
fn congruences_meet_at_128_bits() {
    let (p, q, common) = ((1 << 100) + 277, (1 << 89) - 1, u128::MAX / 7);
    let mut congruence = Congruence::new(128, p, common);
    congruence.meet(&Congruence::new(128, q, common));
    assert_eq!(congruence.modulus_and_remainder(), Some((0, common)));
}

#[test]
fn ranges_print_in_the_reading_that_does_not_wrap() {
    let print = |first, last| {
        WrappedRange { first: Int::new(8, first), last: Int::new(8, last) }.to_string()
    };
    assert_eq!(
        [print(10, 17), print(250, 3), print(100, 200), print(5, 3), print(9, 3), print(1, 255)],
        ["10..=17", "-6..=3", "100..=200", "not 4", "not 4..=8", "not 0"]
    );
    assert_eq!(Int::new(1, 1).to_string(), "true");
}

#[test]
fn bad_serialised_input_is_an_error() {
    let error = serde_json::from_str::<Int>(r#"{"bits":0,"width":0}"#).unwrap_err();
    assert!(error.to_string().starts_with("a width of 0 is not from 1 to 128"));
    let error = serde_json::from_str::<Integers>(r#"{"listed":{"width":4,"members":[16]}}"#);
    assert!(error.unwrap_err().to_string().starts_with("16 does not fit in 4 bits"));
}

#[test]
fn an_element_is_small() {
    assert_eq!(size_of::<Integers>(), 72);
}
