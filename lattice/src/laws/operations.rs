//! Checks the operations of an integer domain against concrete arithmetic.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use super::catalogue::{Answer, Operation, operations};
use super::runner::{draw, joined};
use super::samples::{MAX_EXHAUSTIVE_WIDTH, Sample, covering, enumerated, every_integer, sampled};
use super::{Failure, or_panic};
use crate::{Int, IntDomain};

/// How often one operation gave the best result: no more members than the join of the true results.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The operation with its flags, such as `add nsw`.
    pub operation: String,
    /// How many results were the best.
    pub best: usize,
    /// How many choices of operands were tried.
    pub tried: usize,
}

/// The score of each operation. It prints as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Precision {
    /// Empty above 5 bits, where the best result is not known.
    pub scores: Vec<Score>,
    /// Whether every pair of elements was tried.
    pub is_exhaustive: bool,
}

/// A percentage, rounded down so that `100%` means always.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.best * 100 / self.tried.max(1))
    }
}

impl fmt::Display for Precision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.scores.iter().try_for_each(|score| writeln!(f, "{:24}{score}", score.operation))
    }
}

/// A check of every operation, comparison, refinement and query of `D` at one width.
///
/// Up to 5 bits, each pair of elements is tried on all its members. Above, on members near edges.
#[must_use = "nothing is tried before `check` or `run`"]
#[derive(Clone, Debug)]
pub struct Operations<D> {
    width: u32,
    max_pairs: usize,
    monotone: bool,
    domain: PhantomData<D>,
}

impl<D: IntDomain> Operations<D> {
    /// A check at `width` bits.
    ///
    /// # Panics
    /// If `width` is not from 1 to 128.
    pub fn new(width: u32) -> Self {
        assert!((1..=Int::MAX_WIDTH).contains(&width), "a width of {width} is not from 1 to 128");
        let max_pairs = if width <= MAX_EXHAUSTIVE_WIDTH { 2048 } else { 256 };
        Self { width, max_pairs, monotone: true, domain: PhantomData }
    }

    /// Sets how many pairs of elements are drawn if there are too many to try them all. The default
    /// is 2,048 up to 5 bits, and 256 above.
    pub fn max_pairs(self, max_pairs: usize) -> Self {
        Self { max_pairs: max_pairs.max(1), ..self }
    }

    /// Checks soundness alone, for a domain that has no best abstraction.
    pub fn without_monotonicity(self) -> Self {
        Self { monotone: false, ..self }
    }

    /// Runs the check.
    ///
    /// # Panics
    /// With the name of the first faulty operation, and a counterexample.
    #[track_caller]
    pub fn check(&self) -> Precision {
        or_panic(self.run())
    }

    /// Runs the check, and returns the first failure.
    pub fn run(&self) -> Result<Precision, Failure> {
        let small = self.width <= MAX_EXHAUSTIVE_WIDTH;
        let (samples, closed) = if small {
            enumerated::<D>(self.width)
        } else {
            (sampled(self.width, self.max_pairs), false)
        };
        self.check_constants()?;
        samples.iter().try_for_each(check_queries)?;
        let count = samples.len();
        let all_pairs = small && count * count <= self.max_pairs;
        let mut pairs = if all_pairs {
            (0..count).flat_map(|a| (0..count).map(move |b| (a, b))).collect()
        } else {
            draw(&(0..count, 0..count), self.max_pairs)
        };
        // Small elements come first, and so the first counterexample is a small one.
        pairs.sort_by_key(|&(a, b)| samples[a].members.len() + samples[b].members.len());
        let singles: Vec<_> = (0..count).map(|a| (a, a)).collect();
        let mut scores = Vec::new();
        for operation in operations::<D>(self.width) {
            let pairs = if operation.is_unary { &singles } else { &pairs };
            let best = self.check_operation(&operation, &samples, pairs)?;
            if Table::fits(&operation, self.width) && operation.is_transfer {
                scores.push(Score { operation: operation.name, best, tried: pairs.len() });
            }
        }
        Ok(Precision { scores, is_exhaustive: closed && all_pairs })
    }

    /// Everything else trusts `contains`, so it is tied to constants and bounds first.
    fn check_constants(&self) -> Result<(), Failure> {
        let width = self.width;
        let values = (-32..32).map(|value| Int::from_signed(width, value));
        for value in values.flat_map(|x| [x, Int::new(width, x.unsigned() ^ 1 << (width - 1))]) {
            let holds = |element: D| element.contains(value);
            if !holds(D::constant(value)) || !holds(D::full(width)) || holds(D::empty(width)) {
                return Err(Failure::new("contains is sound", format!("i{width} {value}")));
            }
        }
        Ok(())
    }

    /// Returns how many results were the best.
    fn check_operation(
        &self,
        operation: &Operation<D>,
        samples: &[Sample<D>],
        pairs: &[(usize, usize)],
    ) -> Result<usize, Failure> {
        let mut table =
            Table::fits(operation, self.width).then(|| Table::new(operation, self.width));
        let mut best = 0;
        for (turn, &(left, right)) in pairs.iter().enumerate() {
            let (a, b) = (&samples[left], &samples[right]);
            let answer = (operation.apply)(&a.element, &b.element);
            let fail = |law: &str, detail: String| {
                let operands = match operation.is_unary {
                    true => format!("{:?}", a.element),
                    false => format!("{:?} and {:?}", a.element, b.element),
                };
                let widths = match (&answer, self.width, operation.result_width) {
                    (Answer::Element(_), from, to) if from != to => format!("from {from} to {to}"),
                    (_, width, _) => format!("at {width}"),
                };
                let values = format!("{operands} {widths} bits, giving {answer:?}, {detail}");
                Err(Failure::new(format!("{} is {law}", operation.name), values))
            };
            let mut results = (a.members.iter())
                .flat_map(|&x| b.members.iter().map(move |&y| (x, y)))
                .filter_map(|(x, y)| Some((x, y, (operation.concrete)(x, y)?)));
            let has_results = results.clone().next().is_some();
            if let Some(is_best) = table.as_mut().and_then(|table| table.judge(a, b, &answer)) {
                best += usize::from(is_best);
            } else if let Some((x, y, z)) = results.find(|&(_, _, z)| !answer.contains(z)) {
                let inputs =
                    if operation.is_unary { format!("{x}") } else { format!("{x} and {y}") };
                return fail("sound", format!("though the result on {inputs} is {z}"));
            }
            // A test that never has an outcome may answer anything.
            let is_free = matches!(answer, Answer::Truth(_)) && !has_results;
            if self.monotone && operation.is_transfer && !is_free {
                let extra = &samples[turn * 7 % samples.len()].element;
                let (mut x, mut y) = (a.element.clone(), b.element.clone());
                let raised = if turn % 2 == 0 || operation.is_unary { &mut x } else { &mut y };
                *raised = joined(raised, extra);
                let larger = (operation.apply)(&x, &y);
                if !answer.leq(&larger) {
                    return fail("monotone", format!("though {x:?} and {y:?} give {larger:?}"));
                }
            }
        }
        Ok(best)
    }
}

fn check_queries<D: IntDomain>(Sample { element, members }: &Sample<D>) -> Result<(), Failure> {
    let (constant, range, list) = (element.as_constant(), element.to_range(), element.members(8));
    for &member in members {
        let zeros = member.unsigned().trailing_zeros();
        let listed =
            |list: &Vec<Int>| list.len() <= 8 && list.is_sorted() && list.contains(&member);
        let verdicts = [
            ("as_constant", constant.is_none_or(|only| only == member)),
            ("to_range", range.is_none_or(|range| range.contains(member))),
            ("members", list.as_ref().is_none_or(listed)),
            ("trailing_zeros", element.trailing_zeros() <= zeros),
        ];
        if let Some((query, _)) = verdicts.iter().find(|(_, sound)| !sound) {
            let values = format!("{element:?}, which holds {member}");
            return Err(Failure::new(format!("{query} is sound"), values));
        }
    }
    Ok(())
}

/// One operation at a small width, with sets of results as bit masks.
struct Table {
    width: u32,
    result_width: u32,
    results: Vec<u128>,
    /// The members of the best element, for each set of results met so far.
    best: BTreeMap<u128, u128>,
}

impl Table {
    fn fits<D>(operation: &Operation<D>, width: u32) -> bool {
        width <= MAX_EXHAUSTIVE_WIDTH && operation.result_width <= u128::BITS.ilog2()
    }

    fn new<D>(operation: &Operation<D>, width: u32) -> Self {
        let results = every_integer(width)
            .flat_map(|x| every_integer(width).map(move |y| (operation.concrete)(x, y)))
            .map(|result| result.map_or(0, |result| 1 << result.unsigned()))
            .collect();
        Self { width, result_width: operation.result_width, results, best: BTreeMap::new() }
    }

    /// Whether `answer` is the best, or `None` if it misses a result.
    fn judge<D: IntDomain>(
        &mut self,
        a: &Sample<D>,
        b: &Sample<D>,
        answer: &Answer<D>,
    ) -> Option<bool> {
        let mut truth = 0;
        for x in &a.members {
            let row = &self.results[(x.unsigned() as usize) << self.width..];
            b.members.iter().for_each(|y| truth |= row[y.unsigned() as usize]);
        }
        let width = self.result_width;
        let members = |answer: &Answer<D>| {
            let held = every_integer(width).filter(|&value| answer.contains(value));
            held.fold(0u128, |mask, value| mask | 1 << value.unsigned())
        };
        let best = match answer {
            Answer::Truth(_) if truth == 0 => u128::MAX,
            Answer::Truth(_) => truth,
            Answer::Element(_) => *self.best.entry(truth).or_insert_with(|| {
                let results =
                    every_integer(width).filter(|value| truth >> value.unsigned() & 1 == 1);
                members(&Answer::Element(covering(width, results)))
            }),
        };
        let given = members(answer);
        (truth & !given == 0).then_some(given & !best == 0)
    }
}
