//! Tries laws on samples.

use std::cell::{Cell, OnceCell};

use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestCaseError, TestError, TestRng, TestRunner};

use super::chains::{Chain, MAX_RISES};
use super::{Failure, or_panic};
use crate::Lattice;

/// A law with more tuples of elements than this is sampled instead.
const MAX_TUPLES: usize = 1 << 18;
/// How many samples a rising chain is picked from.
const CHAIN_POOL: usize = 512;

/// Whether the law holds of some values, or `None` if they miss its premise.
type Test<L> = Box<dyn Fn(&[&L]) -> Option<bool>>;
type Widening<L> = Box<dyn Fn(&mut L, &L) -> bool>;

enum Law<L> {
    Holds { arity: usize, test: Test<L> },
    Ends(Widening<L>),
}

/// Samples of a lattice, and the groups of laws to try on them.
#[must_use = "nothing is tried before `check` or `run`"]
pub struct Laws<L> {
    strategy: BoxedStrategy<L>,
    elements: Option<Vec<L>>,
    laws: Vec<(&'static str, Law<L>)>,
    /// Where a widening must end, beside the chain through the samples.
    chains: Vec<Chain<L>>,
    cases: u32,
    max_widenings: usize,
}

impl<L> std::fmt::Debug for Laws<L> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names: Vec<_> = self.laws.iter().map(|(name, _)| name).collect();
        f.debug_struct("Laws").field("laws", &names).finish_non_exhaustive()
    }
}

/// Three samples and their joins. Independent samples would almost never be ordered or equal.
struct Family<L>([L; 7]);

impl<L: Lattice> Family<L> {
    fn of([a, b, c]: [L; 3]) -> Self {
        let (ab, ba) = (joined(&a, &b), joined(&b, &a));
        let (abc, cab) = (joined(&ab, &c), joined(&joined(&c, &a), &b));
        Self([a, b, c, ab, ba, abc, cab])
    }

    fn triples(&self) -> [[&L; 3]; 5] {
        let [a, b, c, ab, ba, abc, cab] = &self.0;
        [[a, b, c], [a, ab, abc], [a, b, cab], [abc, ab, a], [ab, ba, a]]
    }
}

fn seeded_runner() -> TestRunner {
    let config = Config { failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift))
}

/// The same samples on every call, each able to shrink.
fn trees<S: Strategy>(strategy: &S, count: usize) -> impl Iterator<Item = S::Tree> {
    let mut runner = seeded_runner();
    (0..count).filter_map(move |_| strategy.new_tree(&mut runner).ok())
}

pub(super) fn draw<S: Strategy>(strategy: &S, count: usize) -> Vec<S::Value> {
    trees(strategy, count).map(|tree| tree.current()).collect()
}

pub(super) fn joined<L: Lattice>(a: &L, b: &L) -> L {
    after(a, b, L::join)
}

/// What `change` makes of `a`.
pub(super) fn after<L: Clone>(a: &L, b: &L, change: impl Fn(&mut L, &L) -> bool) -> L {
    let mut result = a.clone();
    change(&mut result, b);
    result
}

impl<L: Lattice + 'static> Laws<L> {
    /// Tries values drawn from `strategy`, and the chains and joins that are built from them.
    pub fn sampled(strategy: impl Strategy<Value = L> + 'static) -> Self {
        let strategy = strategy.boxed();
        Self {
            strategy,
            elements: None,
            laws: Vec::new(),
            chains: Vec::new(),
            cases: 256,
            max_widenings: 160,
        }
    }

    /// Tries every pair and triple of `elements`. Past 64 elements triples are sampled, and past
    /// 512 pairs are.
    ///
    /// # Panics
    /// If there is no element.
    pub fn exhaustive(elements: impl IntoIterator<Item = L>) -> Self {
        let elements = Vec::from_iter(elements);
        assert!(!elements.is_empty(), "laws need at least one element to be tried on");
        Self {
            elements: Some(elements.clone()),
            ..Self::sampled(proptest::sample::select(elements))
        }
    }

    /// Sets how many samples each law gets. The default is 256.
    pub fn cases(self, cases: u32) -> Self {
        Self { cases, ..self }
    }

    /// Sets how many steps a widening may take through the samples before it counts as endless. The
    /// default is 160. On the chains that the kit builds for a domain, it may take at least 10,000.
    pub fn max_widenings(self, max_widenings: usize) -> Self {
        Self { max_widenings, ..self }
    }

    /// Adds a law of up to three values. `test` gives `None` where they miss its premise.
    pub fn law<const N: usize>(
        mut self,
        name: &'static str,
        test: impl Fn([&L; N]) -> Option<bool> + 'static,
    ) -> Self {
        const { assert!(N <= 3, "a law takes at most three values") };
        let test: Test<L> =
            Box::new(move |values| test(std::array::from_fn(|index| values[index])));
        self.laws.push((name, Law::Holds { arity: N, test }));
        self
    }

    pub(super) fn with_chains(self, chains: Vec<Chain<L>>) -> Self {
        Self { chains, ..self }
    }

    pub(super) fn ends(mut self, widen: impl Fn(&mut L, &L) -> bool + 'static) -> Self {
        self.laws.push(("widening ends", Law::Ends(Box::new(widen))));
        self
    }

    /// Tries the laws.
    ///
    /// # Panics
    /// With the name of the first broken law, and a counterexample.
    #[track_caller]
    pub fn check(&self) {
        or_panic(self.run());
    }

    /// Tries the laws, and returns the first failure.
    pub fn run(&self) -> Result<(), Failure> {
        self.outcomes().find_map(Result::err).map_or(Ok(()), Err)
    }

    /// Tries the laws, and returns every failure.
    pub fn failures(&self) -> Vec<Failure> {
        self.outcomes().filter_map(Result::err).collect()
    }

    fn outcomes(&self) -> impl Iterator<Item = Result<(), Failure>> {
        assert!(!self.laws.is_empty(), "choose a group of laws, such as `order`, before checking");
        let families = OnceCell::new();
        self.laws.iter().map(move |(name, law)| {
            let met = match law {
                Law::Holds { arity, test } => self.try_law(*arity, test, &families),
                Law::Ends(widen) => (self.chains.iter())
                    .try_for_each(|chain| chain.follow(widen, self.max_widenings.max(MAX_RISES)))
                    .and_then(|()| self.try_chain(widen)),
            };
            match met {
                Ok(true) => Ok(()),
                Ok(false) => Err(Failure { law: (*name).into(), counterexample: None }),
                Err(values) => Err(Failure::new(*name, values)),
            }
        })
    }

    /// Whether the premise was ever met, or else a counterexample.
    fn try_law(
        &self,
        arity: usize,
        test: &Test<L>,
        families: &OnceCell<Vec<Family<L>>>,
    ) -> Result<bool, String> {
        let met = Cell::new(false);
        let attempt = |values: &[&L]| match test(values) {
            Some(false) => Err(describe(values)),
            outcome => {
                met.set(met.get() || outcome.is_some());
                Ok(())
            }
        };
        let tuples = |elements: &Vec<L>| elements.len().saturating_pow(arity as u32);
        if let Some(elements) = self.elements.as_ref().filter(|all| tuples(all) <= MAX_TUPLES) {
            let count = elements.len();
            for index in 0..tuples(elements) {
                let digits = [index, index / count, index / count / count];
                attempt(&digits.map(|digit| &elements[digit % count])[..arity])?;
            }
            return Ok(met.get());
        }
        let strategy = [(); 3].map(|()| self.strategy.clone());
        let attempt_all = |family: &Family<L>| {
            family.triples().iter().try_for_each(|values| attempt(&values[..arity]))
        };
        let drawn = || {
            trees(&strategy, self.cases as usize).map(|tree| Family::of(tree.current())).collect()
        };
        let Some((index, unshrunk)) = (families.get_or_init(drawn).iter().enumerate())
            .find_map(|(index, family)| Some((index, attempt_all(family).err()?)))
        else {
            return Ok(met.get());
        };
        let test = |values| attempt_all(&Family::of(values)).map_err(TestCaseError::fail);
        match trees(&strategy, self.cases as usize)
            .nth(index)
            .map(|tree| seeded_runner().run_one(tree, test))
        {
            Some(Err(TestError::Fail(shrunk, _))) => Err(shrunk.to_string()),
            _ => Err(unshrunk),
        }
    }

    /// Widens by the smallest rise that any sample offers, until none offers one.
    fn try_chain(&self, widen: &Widening<L>) -> Result<bool, String> {
        let pool = self.elements.clone().unwrap_or_else(|| draw(&self.strategy, CHAIN_POOL));
        let lower = |a: L, b: L| if b.leq(&a) { b } else { a };
        let Some(start) = pool.iter().cloned().reduce(lower) else { return Ok(false) };
        let mut current = start.clone();
        for step in 0..=self.max_widenings {
            let rises = pool.iter().filter(|sample| !sample.leq(&current));
            match rises.map(|sample| joined(&current, sample)).reduce(lower) {
                Some(next) => widen(&mut current, &next),
                None => return Ok(step > 0),
            };
        }
        let steps = self.max_widenings;
        Err(format!("a chain from {start:?} that still rises at {current:?} after {steps} steps"))
    }
}

fn describe<L: Lattice>(values: &[&L]) -> String {
    let named =
        ["a", "b", "c"].iter().zip(values).map(|(name, value)| format!("{name} = {value:?}"));
    if values.is_empty() { "its constants".into() } else { named.collect::<Vec<_>>().join(", ") }
}
