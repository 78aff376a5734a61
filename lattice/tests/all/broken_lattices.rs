//! The law kit, given a lattice that is broken for each of its laws.

use std::hash::{Hash, Hasher};

use proptest::prelude::*;
use tarski_lattice::laws::Laws;
use tarski_lattice::{Bounded, Growing, Lattice, Meet, Narrow, Widen};

/// Sets of three bits, with the fault that is meant to break the law `breaks`.
#[derive(Clone, Copy, Debug)]
struct Faulty {
    bits: u8,
    breaks: &'static str,
}

impl Faulty {
    fn store(&mut self, bits: u8, method: &str) -> bool {
        let changed = std::mem::replace(&mut self.bits, bits) != bits;
        changed || self.breaks.strip_suffix(" reports change") == Some(method)
    }
}

impl PartialEq for Faulty {
    fn eq(&self, other: &Self) -> bool {
        self.bits == other.bits
            || (self.breaks == "equal values hash alike" && self.bits ^ other.bits == 1)
    }
}

impl Eq for Faulty {}

impl Hash for Faulty {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits.hash(state);
    }
}

impl Lattice for Faulty {
    fn join(&mut self, other: &Self) -> bool {
        let (a, b) = (self.bits, other.bits);
        let bits = match self.breaks {
            "join is idempotent" | "join covers both sides" => a ^ b,
            "join is commutative" | "assumed only rises" => b,
            "join is associative" | "join is least" if (a, b) == (1, 2) || (a, b) == (2, 1) => 7,
            "order agrees with join" | "join absorbs meet" => 7,
            _ => a | b,
        };
        self.store(bits, "join")
    }

    fn leq(&self, other: &Self) -> bool {
        let (a, b) = (self.bits, other.bits);
        match self.breaks {
            "order is reflexive" if a == b => false,
            "order is antisymmetric" => a.count_ones() <= b.count_ones(),
            "order is transitive" if (a, b) == (1, 7) => false,
            _ => a & !b == 0,
        }
    }
}

impl Meet for Faulty {
    fn meet(&mut self, other: &Self) -> bool {
        let (a, b) = (self.bits, other.bits);
        let bits = match self.breaks {
            "meet lowers" => a | b,
            "meet is commutative" | "order agrees with meet" => a,
            "assumed stays within known" | "known only falls" => b,
            "meet is associative" => a & !b,
            "meet absorbs join" | "meet keeps what is below both sides" => 0,
            "a fixed state stays fixed" => 0,
            _ => a & b,
        };
        self.store(bits, "meet")
    }
}

impl Bounded for Faulty {
    type Shape = &'static str;

    fn bottom(breaks: Self::Shape) -> Self {
        Self { bits: u8::from(breaks == "bottom is least"), breaks }
    }
    fn top(breaks: Self::Shape) -> Self {
        Self { bits: 7 - u8::from(breaks == "top is greatest"), breaks }
    }
    fn is_bottom(&self) -> bool {
        self.bits == 0
    }
    fn is_top(&self) -> bool {
        self.bits == 7 && self.breaks != "bounds are recognised"
    }
}

impl Widen for Faulty {
    fn widen(&mut self, newer: &Self) -> bool {
        let bits = match self.breaks {
            "widening covers both sides" | "widening ends" => self.bits,
            "widening rests when covered" => 7,
            _ => self.bits | newer.bits,
        };
        self.store(bits, "widening")
    }
}

impl Narrow for Faulty {
    fn narrow(&mut self, newer: &Self) -> bool {
        let bits = match self.breaks {
            "narrowing lowers" => newer.bits,
            "narrowing stays above the meet" => 0,
            _ => self.bits & newer.bits,
        };
        self.store(bits, "narrowing")
    }
}

const LAWS: [&str; 33] = [
    "order is reflexive",
    "order is antisymmetric",
    "order is transitive",
    "join is idempotent",
    "join is commutative",
    "join covers both sides",
    "order agrees with join",
    "join reports change",
    "join is associative",
    "join is least",
    "meet lowers",
    "meet keeps what is below both sides",
    "meet absorbs join",
    "join absorbs meet",
    "meet reports change",
    "meet is commutative",
    "meet is associative",
    "order agrees with meet",
    "bottom is least",
    "top is greatest",
    "bounds are recognised",
    "equal values hash alike",
    "widening covers both sides",
    "widening rests when covered",
    "widening reports change",
    "widening ends",
    "narrowing lowers",
    "narrowing stays above the meet",
    "narrowing reports change",
    "assumed stays within known",
    "assumed only rises",
    "known only falls",
    "a fixed state stays fixed",
];

fn broken(samples: Laws<Faulty>, breaks: &'static str) -> Vec<String> {
    let lattice = samples.order().join().least_join().meet().greatest_meet().bounds(breaks);
    let failures = lattice.hashing().widening().narrowing().states(breaks).failures();
    failures.into_iter().filter(|failure| failure.counterexample.is_some()).map(|f| f.law).collect()
}

#[test]
fn each_law_catches_its_fault() {
    for breaks in LAWS.into_iter().chain(["nothing"]) {
        let faulty = move |bits| Faulty { bits, breaks };
        for samples in
            [Laws::exhaustive((0..8).map(faulty)), Laws::sampled((0..8u8).prop_map(faulty))]
        {
            let broken = broken(samples.cases(1000), breaks);
            let expected = broken.iter().any(|law| law == breaks);
            assert!(if breaks == "nothing" { broken.is_empty() } else { expected }, "{breaks}");
        }
    }
}

#[derive(Clone, Debug, PartialEq, Lattice)]
struct Endless(Growing);

impl Widen for Endless {}

#[test]
fn a_join_is_no_widening_on_a_tall_lattice() {
    let samples = any::<u64>().prop_map(|bound| Endless(Growing::new(bound)));
    assert_eq!(Laws::sampled(samples).widening().run().unwrap_err().law, "widening ends");
}

#[test]
fn a_counterexample_is_shrunk() {
    let laws = Laws::sampled(any::<u64>().prop_map(Growing::new));
    let failure = laws.law("all are small", |[a]| Some(a.get() < 1000)).run().unwrap_err();
    assert_eq!(failure.to_string(), "the law \"all are small\" is broken by a = at most 1000");
}

#[test]
#[should_panic = "no sample met the premise of the law \"order is antisymmetric\""]
fn a_law_that_is_only_met_vacuously_fails() {
    Laws::exhaustive([Growing::new(1)]).order().check();
}
