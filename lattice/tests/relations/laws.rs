//! Every built-in domain keeps the laws.

use tarski_lattice::laws::{Relations, check_relations};
use tarski_lattice::relational::*;

macro_rules! lawful {
    ($($name:ident: $domain:ty,)*) => {
        $(#[test]
        fn $name() {
            check_relations::<$domain>();
        })*

        mod at_length {
            use super::*;

            $(#[test]
            #[ignore = "takes twenty times as long"]
            fn $name() {
                let outcome = Relations::<$domain>::new().programs(5_000).run();
                outcome.unwrap_or_else(|failure| panic!("{failure}"));
            })*
        }
    };
}

lawful! {
    zones: Zones,
    octagons: Octagons,
    equalities: Equalities,
    polyhedra: Polyhedra,
    zones_with_equalities: WithEqualities<Zones>,
    octagons_with_equalities: WithEqualities<Octagons>,
    zones_with_polyhedra: Reduced<Zones, Polyhedra>,
    disjunctions_of_zones: Disjunction<Zones, 3>,
    disjunctions_of_products: Disjunction<WithEqualities<Zones>, 2>,
    disjunctions_of_polyhedra: Disjunction<Polyhedra, 2>,
}

#[test]
fn zones_and_octagons_are_exact_lattices() {
    Relations::<Zones>::laws().order().join().least_join().meet().greatest_meet().check();
    Relations::<Octagons>::laws().order().join().least_join().meet().greatest_meet().check();
}
