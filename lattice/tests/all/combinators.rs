//! The combinators and the derives.

use std::hash::Hash;

use proptest::collection::vec;
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tarski_lattice::laws::{Laws, Operations, check_domain, check_lattice};
use tarski_lattice::{
    BitSet, Boolean, Bounded, Dual, Flat, Growing, Int, IntDomain, Lattice, Lifted, Map, Meet,
    Narrow, PotentialValues, Powerset, Predicate, Product, Range, ReducedProduct, Reduction,
    Shrinking, Widen, WrappedRange,
};

use crate::parity::Parity;

/// Every law, on `strategy` and the bounds, and a round trip through JSON.
pub fn check<L>(strategy: impl Strategy<Value = L> + 'static, shape: L::Shape)
where
    L: Bounded + Widen + Narrow + Eq + Hash + Serialize + DeserializeOwned + 'static,
{
    let samples = prop_oneof![8 => strategy, 1 => Just(L::bottom(shape)), 1 => Just(L::top(shape))];
    check_lattice(serialising(Laws::sampled(samples)), shape);
}

pub fn serialising<L: Lattice + Serialize + DeserializeOwned + 'static>(laws: Laws<L>) -> Laws<L> {
    laws.law("serialising loses nothing", |[a]| {
        Some(serde_json::from_str::<L>(&serde_json::to_string(a).ok()?).ok().as_ref() == Some(a))
    })
}

fn growing() -> impl Strategy<Value = Growing> + Clone {
    (0..10_000u64).prop_map(Growing::new)
}

#[test]
fn combinators_are_lattices() {
    check((0..3u8).prop_map(Flat::Value), ());
    check(growing().prop_map(Lifted::Value), ());
    check(growing().prop_map(Dual), ());
    check((growing(), any::<u64>()).prop_map(|(a, b)| Product(a, BitSet::new(b))), ((), ()));
    check(vec(0..1000u16, 0..4).prop_map(Powerset::from_iter), ());
    check(vec((0..3u8, (0..4u64).prop_map(Growing::new)), 0..4).prop_map(Map::from_iter), ());
}

#[test]
fn potential_values_are_a_lattice_with_undef() {
    let with_undef = |(members, undef)| {
        let mut values = PotentialValues::<u8, 3>::from_iter(members);
        if undef {
            values.join(&PotentialValues::undef());
        }
        values
    };
    check((vec(0..5u8, 0..3), any::<bool>()).prop_map(with_undef), ());
}

#[test]
fn combinators_print_their_parts() {
    let mut map =
        Map::from_iter([("x", Product(Flat::Value(1), Dual(Powerset::from_iter([2, 3]))))]);
    map.set("y", Product::top(((), ())));
    assert_eq!(map.to_string(), "{x: (1; {2, 3}), y: (any; {})}");
    assert!(map.get(&"z", ((), ())).is_bottom());
    assert!(Map::<u8, Boolean>::top(()).get(&0, ()).is_top());
}

#[derive(
    Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Lattice, Meet, Bounded, Widen, Narrow,
)]
struct Access<T> {
    #[lattice(shape = 8)]
    offset: Range,
    alignment: Shrinking,
    extra: T,
}

#[test]
fn a_derived_struct_is_a_lattice() {
    let access = |(offset, alignment, extra)| Access {
        offset: Range::constant(Int::new(8, offset)),
        alignment: Shrinking::new(alignment),
        extra,
    };
    check((0..256u128, 0..100u64, growing()).prop_map(access), ());
}

#[test]
fn a_derive_forwards_widening_and_narrowing() {
    let with = |extra| Access { extra: Growing::new(extra), ..Access::bottom(()) };
    let mut access = with(1);
    assert!(access.widen(&with(2)) && access.extra.is_top());
    assert!(access.narrow(&with(5)));
    assert!(!access.narrow(&with(4)), "a meet would go on falling");
    assert_eq!(access, with(5));
}

/// A range with one member tells the parity, and a parity can rule that member out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RangeAndParity;

impl Reduction for RangeAndParity {
    type Left = Range;
    type Right = Flat<Parity>;

    fn reduce(range: &mut Range, parity: &mut Flat<Parity>) {
        if let Some(only) = range.as_constant() {
            parity.meet(&Flat::constant(only));
        }
        if range.is_bottom() || parity.is_bottom() {
            (*range, *parity) = (Range::empty(range.width()), Flat::Bottom);
        }
    }
}

#[test]
fn a_reduced_product_is_a_domain() {
    type Both = ReducedProduct<RangeAndParity>;
    check_domain::<Both>();
    check_lattice(Laws::<Both>::of_width(4), (4, ()));
    Operations::<Both>::new(3).check();

    let int = |value| Int::new(8, value);
    let even = Both::new(
        Range::from_range(WrappedRange { first: int(2), last: int(9) }),
        Flat::Value(Parity::Even),
    );
    assert_eq!(even.to_string(), "(2..=9; Even)");
    assert!(even.refine(Predicate::Ugt, 8, &Both::constant(int(8))).is_bottom());
}

#[test]
fn the_debug_form_is_for_people() {
    use tarski_lattice::{Boolean, Congruence, Int, PotentialValues};

    let mut small: PotentialValues<Int> = [Int::from_signed(8, -1)].into_iter().collect();
    small.join(&PotentialValues::undef());
    let pair = Product(Lifted::Value(Boolean::HOLDS), Dual(Powerset::from_iter(["a", "b"])));
    let map = Map::from_iter([(1, Flat::Value('x')), (2, Flat::Top)]);
    assert_eq!(format!("{small:?}"), "{i8 -1, undef}");
    assert_eq!(format!("{pair:?}"), r#"(holds; {"a", "b"})"#);
    assert_eq!(format!("{map:?}"), "{1: 'x', 2: any}");
    assert_eq!(format!("{:?}", Congruence::new(32, 4, 1)), "i32 1 mod 4");
}
