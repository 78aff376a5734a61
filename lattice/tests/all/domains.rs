//! The built-in domains of integers, through the law kit.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tarski_lattice::laws::{Laws, Operations, check_domain, check_lattice, check_operations};
use tarski_lattice::{Congruence, Int, IntDomain, Integers, KnownBits, PotentialValues, Range};

const WIDTHS: [u32; 3] = [1, 6, 128];

/// Reading reduces again, so this also shows that reduction has nothing left to do.
fn samples<D: IntDomain + Serialize + DeserializeOwned>(width: u32) -> Laws<D> {
    crate::combinators::serialising(Laws::of_width(width))
}

macro_rules! true_lattice {
    ($module:ident, $domain:ty, $shape:expr) => {
        mod $module {
            use super::*;

            #[test]
            fn laws() {
                for width in WIDTHS {
                    check_lattice(samples::<$domain>(width).domain(width), $shape(width));
                }
            }

            #[test]
            fn operations() {
                check_operations::<$domain>(4);
                for width in [1, 2] {
                    assert!(Operations::<$domain>::new(width).check().is_exhaustive);
                }
            }
        }
    };
}

true_lattice!(range, Range, |width| width);
true_lattice!(known_bits, KnownBits, |width| width);
true_lattice!(congruence, Congruence, |width| width);
true_lattice!(potential_values, PotentialValues<Int>, |_| ());

#[test]
fn every_pair_of_small_elements_is_sound_and_monotone() {
    assert!(Operations::<Range>::new(3).max_pairs(usize::MAX).check().is_exhaustive);
    assert!(Operations::<KnownBits>::new(4).max_pairs(usize::MAX).check().is_exhaustive);
    assert!(Operations::<Congruence>::new(4).max_pairs(usize::MAX).check().is_exhaustive);
}

#[test]
fn integers_keep_the_laws_of_upper_bounds() {
    check_domain::<Integers>();
    for width in WIDTHS {
        let laws = samples::<Integers>(width).cases(2000).order().join().meet().bounds(width);
        laws.hashing().max_widenings(16).widening().narrowing().states(width).check();
    }
}

#[test]
fn integers_are_sound() {
    for width in [1, 2, 3, 4, 8, 32, 64, 65, 128] {
        Operations::<Integers>::new(width).without_monotonicity().check();
    }
}
